//! A fish whose turn it is: whether it is found, which way it tries, and where it is let go.

use std::iter;

use super::steering::{Attempt, Slip, attempt, is_understood, miscounted, ways};
use super::turn::FishTurn;
use super::{Lead, Symptom};
use crate::watch::cause::Reason;
use crate::watch::finding::Finding;
use crate::watch::recognise::{Play, RoundId};
use crate::watch::remedy::Remedy;
use crate::watch::trace::{Period, Time, What};
use crate::watch::weight;
use crate::{Obstacle, Swim};

/// A wrong detail in the steering of the turn that is under way at a time.
pub fn slip_at(play: &Play, round: RoundId, time: Time) -> Option<Symptom> {
    let turn = FishTurn::under_way(play, round, time)?;
    let swim = turn.swim().filter(|swim| turn.fish().is_none_or(|it| it == swim.fish.number()))?;
    let symptom = turn.wrong_steering(swim, attempt(play, swim, turn.period.clone()))?;
    Some(Symptom { seas: None, ..symptom })
}

impl FishTurn<'_, '_> {
    pub fn wrong_move(&self) -> Option<Symptom> {
        let (play, trace, swim, period) =
            (self.play, self.play.trace, self.swim()?, self.period.clone());
        let fish = swim.fish.number();
        let own =
            Vec::from_iter(self.entries().into_iter().filter(|entry| entry.fish == Some(fish)));
        let is_own =
            |&time: &Time| own.iter().any(|entry| Some(entry.leaf.slot) == trace[time].slot);
        let reads = Vec::from_iter(trace.all(What::Evaluation, period.clone()).filter(is_own));
        let is_still = self.is_still();
        let attempt = attempt(play, swim, period.clone());
        let (confirmed, tried) =
            (attempt.confirmed.clone(), attempt.tried.last().map(|it| it.time));
        // A copy of the fish is read without any of its entries.
        let is_found = !reads.is_empty() || tried.is_some() || self.has_moved(fish, period.end);
        let first_lookup = play.steering.lookups(period.clone()).first().copied();

        let is_ghost = |&it: &u8| self.is_eaten(it) && self.has_moved(it, period.end);
        if !is_found && let Some(ghost) = (1..=16).find(is_ghost) {
            return Some(self.unwanted(Finding::EatenFishMoves(ghost)));
        }
        if !is_found || is_still && first_lookup.is_none() {
            let finding =
                if is_still { Finding::FishSkipped(fish) } else { Finding::OutOfTurn(fish) };
            let indices = own.iter().flat_map(|entry| entry.leaf.indices());
            let (subject, unreached) = match is_found {
                true => (reads, Vec::new()),
                false => (Vec::from_iter(self.counter()), indices.collect()),
            };
            let search = period.start..first_lookup.map_or(period.end, |lookup| lookup.time);
            let symptom = Symptom { unreached, ..self.symptom(finding) }
                .about(subject)
                .confirming(self.counter());
            let index = first_lookup.map(|lookup| Lead::Value(lookup.index, None));
            return Some(
                symptom
                    .lead(Lead::Prevented(search), weight::CERTAIN)
                    .leads(index, weight::OTHER_FISH),
            );
        }
        self.wrong_steering(swim, attempt).or_else(|| match tried {
            Some(tried) if is_still && play.state_writes(tried..period.end).next().is_none() => {
                Some(
                    self.undecided(swim, swim.turns.len(), tried..period.end).confirming(confirmed),
                )
            }
            _ => Some(self.miswritten(swim, None).confirming(confirmed)),
        })
    }

    fn has_moved(&self, fish: u8, time: Time) -> bool {
        iter::zip(self.places(self.period.start), self.places(time))
            .any(|(before, now)| !before.cells_of(fish).eq(now.cells_of(fish)))
    }

    fn wrong_steering(&self, swim: &Swim, attempt: Attempt) -> Option<Symptom> {
        let (play, fish, ways) = (self.play, swim.fish.number(), ways(swim));
        let Attempt { tried, confirmed, slip, repeated } = attempt;
        let is_still = !self.has_moved(fish, self.period.end);
        let unturned = if is_still { repeated.zip(ways.get(tried.len())) } else { None };
        let slip = slip.or(unturned.map(|(lookup, &next)| Slip::Direction(lookup, next)));
        let at = slip.as_ref().map_or(self.period.end, Slip::time);
        let so_far =
            |finding| Symptom { period: self.period.start..at + 1, ..self.symptom(finding) };
        let symptom =
            match (slip, tried.last()) {
                _ if !is_understood(play, self.round) => return None,
                (slip, Some(last))
                    if tried.len() < ways.len() && (slip.is_none() || self.has_moved(fish, at)) =>
                {
                    self.undecided(swim, tried.len() - 1, last.time..at)
                }
                (Some(_), Some(last)) if self.has_moved(fish, at) => {
                    self.moves_again(fish, last.time..at)?
                }
                (Some(Slip::GoesOn(_)), Some(last)) => {
                    self.undecided(swim, swim.turns.len(), last.time..at)
                }
                (Some(Slip::Direction(lookup, right)), last) => {
                    let finding = Finding::WrongDirection { fish, tried: lookup.direction, right };
                    // With the same direction again, the turning may be missing.
                    let same = last.filter(|last| last.direction == lookup.direction);
                    let ends = same
                        .into_iter()
                        .flat_map(|last| Lead::ends_of_passes(play.trace, last.time..at));
                    so_far(finding)
                        .blaming_index(play, lookup, right)
                        .leads(ends, weight::UNTURNED)
                        .mended_by(miscounted(play, self.round, lookup, right))
                }
                (Some(Slip::Step(target)), _) => {
                    self.symptom(Finding::WrongStep(target.direction)).blaming_table(play, target)
                }
                (Some(Slip::Target(target, right)), _) => {
                    so_far(Finding::WrongTarget { fish, direction: target.direction })
                        .blaming_target(play, target, swim.from, Some(right))
                }
                _ => return None,
            };
        Some(symptom.confirming(confirmed))
    }

    /// `period` is from the right direction up to the next.
    fn moves_again(&self, fish: u8, period: Period) -> Option<Symptom> {
        let trace = self.play.trace;
        let moved = self.play.state_writes(period.clone()).next_back()?;
        let symptom = Symptom {
            period: self.period.start..period.end,
            ..self.symptom(Finding::MovesAgain(fish))
        };
        Some(
            symptom
                .leads(Lead::ends_of_passes(trace, moved..period.end), weight::LAST_WRITE)
                .lead(Lead::Step(moved, Reason::GoesOn), weight::END_OF_WRITES)
                .lead(Lead::Allowed(moved..period.end), weight::AFTER_MOVE)
                .mended_by(Remedy::LeaveLoop),
        )
    }

    /// The cell is the right one to try, and the tests on it decide wrongly. `way` counts the turns
    /// made by then.
    fn undecided(&self, swim: &Swim, way: usize, decisions: Period) -> Symptom {
        let (play, trace, fish) = (self.play, self.play.trace, swim.fish.number());
        let finding = match swim.turns.get(way) {
            Some(turn) => Finding::NotTurned { fish, obstacle: turn.obstacle },
            None => Finding::WronglyBlocked { fish, direction: swim.fish.direction() },
        };
        let mut targets =
            Vec::from_iter(decisions.clone().filter_map(|time| play.steering.target(trace, time)));
        let is_outside =
            |target: &_| play.coordinate(*target).is_some_and(|it| !(0..4).contains(&it));
        if targets.iter().any(is_outside) {
            targets.retain(is_outside);
        }
        let was_sharks = play
            .map
            .ancestry(self.before.node)
            .any(|node| play.map[node].round.bite.cell == swim.to);
        let mut there = self.entries();
        there.retain(|entry| entry.cell == Some(swim.to));
        // A 0 seldom marks the shark.
        let is_blank = there.first().is_some_and(|entry| entry.leaf.value.number() == Some(0));
        let has_gone_on =
            play.state_writes(decisions.clone()).next().is_some() || decisions.end > trace.last();
        let (at_bite, is_allowed) = match finding {
            Finding::NotTurned { obstacle: Obstacle::Shark, .. } => (weight::AT_MARK, has_gone_on),
            Finding::NotTurned { .. } => (weight::AT_BITE, has_gone_on),
            _ if was_sharks && !is_blank => (weight::AT_VACATED, false),
            _ => (weight::AT_BITE, false),
        };
        // No fish has been in that cell since the shark.
        let is_marked = matches!(finding, Finding::WronglyBlocked { .. })
            && was_sharks
            && swim.swapped.is_none()
            && there.iter().all(|it| !play.is_in_round(it.leaf.placed));
        let lead = if is_allowed { Lead::Allowed } else { Lead::Prevented };
        // Past the wall, an index may land on any cell.
        let strays =
            if finding.is_at_wall() { Vec::new() } else { self.strays(swim, decisions.clone()) };
        let cleared = self.as_before(swim, way, decisions.clone());
        Symptom {
            at_bite,
            cleared,
            period: self.period.start..decisions.end,
            ..self.symptom(finding)
        }
        .about(targets.iter().map(|target| target.time))
        .leads(strays, weight::STRAY)
        .lead(lead(decisions), weight::CERTAIN)
        .mended_by(is_marked.then_some(Remedy::FreeOldCell))
    }
}
