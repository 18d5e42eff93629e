//! The shark's move: its direction, the cells that it looks at, and where it bites.

use super::steering::{is_understood, is_wrong_step, miscounted};
use super::{Lead, Symptom};
use crate::map::NodeId;
use crate::watch::cause::Expected;
use crate::watch::finding::Finding;
use crate::watch::recognise::{Lookup, Play, RoundId, Target, View};
use crate::watch::remedy::Remedy;
use crate::watch::trace::{Period, Time};
use crate::watch::weight;
use crate::{Cell, Sea};

/// The events at a round's position once its fish have moved, up to a time.
pub fn choosing(play: &Play, round: RoundId, until: Time) -> impl Iterator<Item = Time> {
    let after = play.rounds[round].period.end..until.min(play.trace.end());
    after.filter(move |&time| play.search.position(time) == Some(round))
}

/// About the sea as a right round has left it.
pub fn choice(
    play: &Play,
    round: RoundId,
    node: NodeId,
    finding: Finding,
    period: Period,
) -> Symptom {
    let (watched, moment) = (&play.rounds[round], play.map.end(node));
    let is_right = |view: &&View| {
        view.layout.shows_places()
            && view.read(play.trace, watched.period.end).fits(play.map, moment)
    };
    let seas = play.seas(round, watched.period.end, moment, watched.views.iter().find(is_right));
    Symptom::new(finding, period).showing(round, seas, Expected::Choice(node))
}

/// How far a target is from a cell along its direction. None if it is off that line, and 0 if the
/// direction does not change its coordinate.
pub fn distance(play: &Play, target: Target, from: Cell) -> Option<i64> {
    let Some(coordinate) = play.coordinate(target) else { return Some(0) };
    let (offset, step) =
        (coordinate - target.axis.of_cell(from), target.axis.of_direction(target.direction));
    (offset == 0 || offset * step > 0).then_some(offset * step)
}

/// Those that a right round has played, if its steering can be read.
fn understood_nodes<'p>(play: &'p Play, round: RoundId) -> Option<&'p [NodeId]> {
    let nodes = play.matching.nodes.get(round)?;
    is_understood(play, round).then_some(nodes)
}

/// The first direction or cell after a right round that is not on the shark's way.
pub fn wrong_steering(play: &Play, round: RoundId, until: Time) -> Option<Symptom> {
    let (trace, map) = (play.trace, play.map);
    let nodes = understood_nodes(play, round)?;
    let own = Vec::from_iter(nodes.iter().map(|&node| map[node].round.end()));
    // A branch may look ahead before its own fish move, in a deeper call.
    let ahead = Vec::from_iter(
        nodes.iter().flat_map(|&node| &map[node].children).map(|&it| map[it].round.end()),
    );
    let (heading, mut confirmed) = (own[0].heading, Vec::new());
    let has_heading = |seas: &[&Sea], lookup: &Lookup| {
        seas.iter().any(|sea| Some(sea.heading) == lookup.direction)
    };
    // The call that looks along the shark's own direction, which it may do before the round.
    let is_open =
        |lookup: &&Lookup| trace.frame(lookup.time).period.end > play.rounds[round].period.end;
    let earlier = play.steering.lookups(play.approach(round)).iter().filter(is_open);
    let mut caller = earlier.rev().find(|it| has_heading(&own, it)).map(|it| trace.frame(it.time));
    let symptom = |finding, time: Time| {
        choice(play, round, nodes[0], finding, play.rounds[round].period.end..time + 1)
    };
    let misheaded = |lookup: &Lookup, time| {
        let finding = Finding::WrongHeading { tried: lookup.direction, right: heading };
        Symptom { at_bite: weight::AT_TURN, ..symptom(finding, time) }
            .blaming_index(play, *lookup, heading)
            .mended_by(miscounted(play, round, *lookup, heading))
    };
    for time in choosing(play, round, until) {
        if let [lookup] = play.steering.lookups(time..time + 1) {
            if has_heading(&own, lookup) {
                caller = caller.into_iter().chain([trace.frame(time)]).min_by_key(|it| it.depth);
            } else if !caller.is_some_and(|caller| trace.frame(time).depth > caller.depth) {
                return Some(misheaded(lookup, time).confirming(confirmed));
            } else if !has_heading(&ahead, lookup) {
                // After a bite, it is another shark's direction that is wrong.
                let is_branch = caller?.function == trace.frame(time).function;
                return (!is_branch).then(|| misheaded(lookup, time).confirming(confirmed));
            }
            confirmed.push(lookup.index);
        }
        let Some(target) = play.steering.target(trace, time) else { continue };
        let mut sharks =
            own.iter().chain(&ahead).filter(|sea| sea.heading == target.direction).peekable();
        if is_wrong_step(play, target) {
            return Some(
                symptom(Finding::WrongStep(target.direction), time).blaming_table(play, target),
            );
        } else if sharks.peek().is_none() {
            // It was looked up before the round.
            let lookup =
                play.steering.lookups(0..time).iter().rfind(|it| {
                    it.direction == Some(target.direction) && !play.is_in_round(it.time)
                });
            return Some(misheaded(lookup?, time));
        } else if sharks.all(|sea| distance(play, target, sea.shark).is_none()) {
            let symptom = symptom(Finding::WrongRay(heading), time).confirming(confirmed);
            return Some(symptom.blaming_target(play, target, own[0].shark, None));
        }
    }
    None
}

/// What is wrong on the way to a wrong round, if the shark's own move is.
pub fn before_round(play: &Play, round: RoundId) -> Option<Symptom> {
    let (parent, approach, bite) = (play.parent(round)?, play.approach(round), play.bite(round));
    let nodes = understood_nodes(play, parent)?;
    let prey = Vec::from_iter(
        nodes.iter().flat_map(|&node| &play.map[node].round.prey).map(|it| Some(it.cell)),
    );
    if bite.is_some_and(|bite| prey.contains(&bite.cell)) {
        return None;
    }
    let has_looked =
        !play.steering.lookups(play.rounds[parent].period.end..approach.end).is_empty();
    let symptom = |finding, period| choice(play, parent, nodes[0], finding, period);
    let calls = play.trace.stack(approach.end).filter_map(|frame| play.trace.calling_step(frame));
    let going_down = calls.filter(|call| approach.contains(call)).last().map(Lead::ran);
    wrong_steering(play, parent, approach.end).or_else(|| match bite {
        Some(bite) => {
            let decisions = bite.targets[0].min(bite.targets[1])..approach.end;
            let symptom =
                symptom(Finding::ImpossibleBite(bite.cell), decisions.clone()).about(bite.targets);
            let targets = bite.targets.map(|target| Lead::Value(target, None));
            let sea = play.map[nodes[0]].round.end();
            let is_empty = bite.cell.is_some_and(|cell| cell != sea.shark && sea[cell].is_none());
            let at_bite = if is_empty { weight::AT_LEFT_CELL } else { weight::AT_BITE };
            Some(
                Symptom { at_bite, ..symptom }
                    .mended_by(is_empty.then_some(Remedy::BiteOnlyFish))
                    .lead(Lead::Allowed(decisions), weight::CERTAIN)
                    .leads(going_down, weight::GOES_DOWN)
                    .leads(targets, weight::NEARBY),
            )
        }
        None if !has_looked && round == parent + 1 && !has_new_bite(play, round) => {
            let [first, second] = [parent, round].map(|round| {
                let stack = play.trace.stack(play.rounds[round].period.start);
                Vec::from_iter(
                    stack
                        .filter_map(|frame| play.trace.calling_step(frame))
                        .chain([play.rounds[round].period.start]),
                )
            });
            let only = |calls: &[Time], others: &[Time]| {
                Vec::from_iter(
                    calls.iter().filter(|it| !others.contains(it)).map(|&it| Lead::ran(it)),
                )
            };
            let symptom = symptom(Finding::RoundRepeated, approach);
            Some(
                symptom
                    .leads(only(&first, &second), weight::CERTAIN)
                    .leads(only(&second, &first), weight::NEARBY),
            )
        }
        None if prey.is_empty() => {
            let decisions = play.rounds[parent].period.end..approach.end;
            Some(
                symptom(Finding::ImpossibleBite(None), decisions.clone())
                    .leads(going_down, weight::GOES_DOWN)
                    .lead(Lead::Allowed(decisions), weight::CERTAIN),
            )
        }
        None => None,
    })
}

/// Whether the way to a round writes at a cell that its parent's bite has not.
fn has_new_bite(play: &Play, round: RoundId) -> bool {
    let cell = |write| {
        Vec::from_iter(play.trace.keys(write).into_iter().take(2).map(|key| play.trace[key].value))
    };
    let earlier = Vec::from_iter(play.bite_writes(round - 1).into_iter().map(cell));
    play.bite_writes(round)
        .into_iter()
        .map(cell)
        .any(|cell| !cell.is_empty() && !earlier.contains(&cell))
}
