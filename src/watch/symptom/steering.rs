//! The directions and cells that the program tries for a fish, against those of the right game.

use super::turn::FishTurn;
use super::{Symptom, fish, shark};
use crate::watch::recognise::{Lookup, Play, RoundId, Target};
use crate::watch::remedy::Remedy;
use crate::watch::trace::{Period, Time, What};
use crate::{Cell, Direction, Swim};

/// Fewer turns than this may all have come out right by luck.
const MIN_TURNS: usize = 4;

pub enum Slip {
    /// With the direction that was due.
    Direction(Lookup, Direction),
    /// The table has a wrong step.
    Step(Target),
    /// With the right value.
    Target(Target, i64),
    /// It goes on to another direction after the right one.
    GoesOn(Lookup),
}

impl Slip {
    pub fn time(&self) -> Time {
        match self {
            Self::Direction(lookup, _) | Self::GoesOn(lookup) => lookup.time,
            Self::Step(target) | Self::Target(target, _) => target.time,
        }
    }
}

/// How far a fish's turn steers rightly.
#[derive(Default)]
pub struct Attempt {
    /// Where it first looks each right direction up, in order.
    pub tried: Vec<Lookup>,
    /// The indices and targets that are right.
    pub confirmed: Vec<Time>,
    pub slip: Option<Slip>,
    /// A direction that the same expression looks up again, where it should have turned.
    pub repeated: Option<Lookup>,
}

pub fn ways(swim: &Swim) -> Vec<Direction> {
    swim.turns.iter().map(|turn| turn.from).chain([swim.fish.direction()]).collect()
}

/// What mends an index that is one lap too far, or that is the input's own number.
pub fn miscounted(play: &Play, round: RoundId, lookup: Lookup, due: Direction) -> Option<Remedy> {
    let (steering, used) = (play.steering, play.trace[lookup.index].value.number()?);
    // A program that subtracts 1 where it uses a direction gets its first one right.
    let earlier = steering.lookups(play.rounds[round].period.start..lookup.time);
    let is_unshifted = steering.index_of(Direction::from_low_bits(0)) == 0
        && earlier.is_empty()
        && play.rounds[round].views.iter().any(|view| steering.miscounts(&view.layout))
        && play.moments(0).iter().all(|moment| moment.event <= 1);
    match used - steering.index_of(due) {
        8 => Some(Remedy::WrapDirection(steering.lowest_index())),
        1 if is_unshifted => Some(Remedy::CountFromZero),
        _ => None,
    }
}

/// Whether a table's entry is another than the step of its direction.
pub fn is_wrong_step(play: &Play, target: Target) -> bool {
    play.trace[target.entry].value.number() != Some(target.axis.of_direction(target.direction))
}

fn wrong_target(play: &Play, target: Target, from: Cell) -> Option<Slip> {
    if is_wrong_step(play, target) {
        return Some(Slip::Step(target));
    }
    let (event, coordinate, from) =
        (&play.trace[target.time], play.coordinate(target)?, target.axis.of_cell(from));
    let right = from + target.axis.of_direction(target.direction);
    // `x -= dx[d]` takes a step back.
    let is_undone = coordinate == from && event.what == What::Write;
    (coordinate != right && !is_undone)
        .then_some(Slip::Target(target, event.value.number()? - coordinate + right))
}

pub fn attempt(play: &Play, swim: &Swim, period: Period) -> Attempt {
    let (trace, ways, mut attempt) = (play.trace, ways(swim), Attempt::default());
    let mut lookups = play.steering.lookups(period.clone()).iter().copied().peekable();
    let mut targets = Vec::<Target>::new();
    for time in period.start..period.end.min(trace.end()) {
        let count = attempt.tried.len();
        let current = attempt.tried.last().copied();
        if let Some(lookup) = lookups.next_if(|lookup| lookup.time == time) {
            match (ways.get(count), current) {
                (Some(&next), _) if lookup.direction == Some(next) => {
                    attempt.tried.push(lookup);
                    attempt.repeated = None;
                }
                (_, Some(current)) if lookup.direction == current.direction => {
                    if trace[time].site == trace[current.time].site {
                        attempt.repeated.get_or_insert(lookup);
                        continue;
                    }
                }
                (Some(&next), _) => attempt.slip = Some(Slip::Direction(lookup, next)),
                (None, _) => attempt.slip = Some(Slip::GoesOn(lookup)),
            }
            attempt.confirmed.extend(
                (attempt.slip.is_none() && attempt.repeated.is_none()).then_some(lookup.index),
            );
        } else if let Some(target) = play.steering.target(trace, time) {
            // The row is worked out for one direction, and the column for the next.
            let mixed = match targets[..] {
                [lone] if lone.direction != target.direction && lone.axis != target.axis => {
                    attempt.tried.pop().map(|lookup| Slip::Direction(lookup, lone.direction))
                }
                _ => None,
            };
            if let Some(Slip::Direction(lookup, _)) = mixed {
                attempt.confirmed.retain(|&it| it != lookup.index);
            }
            targets.retain(|it| it.direction == target.direction);
            targets.push(target);
            attempt.slip = mixed.or_else(|| wrong_target(play, target, swim.from));
            attempt
                .confirmed
                .extend((attempt.slip.is_none() && attempt.repeated.is_none()).then_some(time));
        }
        if attempt.slip.is_some() {
            break;
        }
    }
    attempt
}

/// Whether the program's steering means what it is taken to: some right turn agrees with it.
pub fn is_understood(play: &Play, round: RoundId) -> bool {
    let agrees = |turn: FishTurn| {
        let attempt = turn.swim().map(|swim| attempt(play, swim, turn.period.clone()));
        attempt.is_some_and(|it| it.slip.is_none() && !it.tried.is_empty())
    };
    let turns = || FishTurn::right_moves(play, round);
    play.steering.is_known() && (turns().any(agrees) || turns().count() < MIN_TURNS)
}

/// The first index past a table of steps. In C and C++ that may do no harm until the program is
/// built otherwise, as the copy is.
pub fn past_table(play: &Play) -> Option<Symptom> {
    let lookup =
        play.steering.lookups(0..play.trace.end()).iter().find(|it| it.direction.is_none())?;
    let round = play.search.position(lookup.time)?;
    match play.is_in_round(lookup.time) {
        true => fish::slip_at(play, round, lookup.time),
        false => shark::wrong_steering(play, round, lookup.time + 1),
    }
}
