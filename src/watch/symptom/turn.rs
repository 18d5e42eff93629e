//! A pass of the loop over the fish, and whether it is the right fish's.

use super::{Lead, Symptom};
use crate::Swim;
use crate::follow::Snapshot;
use crate::map::Moment;
use crate::watch::cause::{Expected, Reason};
use crate::watch::finding::Finding;
use crate::watch::recognise::{Entry, Play, RoundId, View};
use crate::watch::trace::{Period, Time};
use crate::watch::weight;

#[derive(Clone)]
pub struct FishTurn<'p, 'a> {
    pub play: &'p Play<'a>,
    pub round: RoundId,
    /// The checkpoint that it begins with, and the moment that is.
    pub checkpoint: usize,
    pub before: Moment,
    pub period: Period,
}

/// The first turn of a round after which the sea is wrong, or that should have been and is not.
pub fn wrong_turn(play: &Play, round: RoundId) -> Option<Symptom> {
    let last = FishTurn::at(play, round, play.moments(round).len().checked_sub(1)?)?;
    let due = last.swim().map(|swim| swim.fish.number());
    let moved = play.map.swim(last.before).map(|swim| swim.fish.number());
    Some(match (last.fish(), due) {
        (Some(fish), _) if Some(fish) == due => last.wrong_move()?,
        (Some(fish), _) if Some(fish) == moved => last.unwanted(Finding::MovesAgain(fish)),
        (Some(fish), _) if last.is_eaten(fish) && due.is_none_or(|due| fish < due) => {
            last.unwanted(Finding::EatenFishMoves(fish))
        }
        (Some(0 | 17), _) => {
            let finding = due.map(Finding::OutOfTurn).or(moved.map(Finding::MovesAgain))?;
            let counter = last.counter().map(|counter| Lead::Value(counter, None));
            last.symptom(finding).leads(counter, weight::CERTAIN)
        }
        (_, None) => last.unwanted(Finding::MovesAgain(moved?)),
        (_, Some(due)) => last.missed(due)?,
    })
}

impl<'p, 'a> FishTurn<'p, 'a> {
    /// None if the sea is wrong by that checkpoint.
    pub fn at(play: &'p Play<'a>, round: RoundId, checkpoint: usize) -> Option<Self> {
        let (watched, before) = (&play.rounds[round], *play.moments(round).get(checkpoint)?);
        let end = watched.times.get(checkpoint + 1).copied().unwrap_or(watched.period.end);
        Some(Self { play, round, checkpoint, before, period: watched.times[checkpoint]..end })
    }

    pub fn under_way(play: &'p Play<'a>, round: RoundId, time: Time) -> Option<Self> {
        Self::at(
            play,
            round,
            play.rounds[round].times.partition_point(|&it| it <= time).checked_sub(1)?,
        )
    }

    /// The turns that have moved their fish rightly, in a round and in those that led to it.
    pub fn right_moves(play: &'p Play<'a>, round: RoundId) -> impl Iterator<Item = Self> {
        play.ancestry(round).flat_map(move |round| {
            let pairs = play.moments(round).array_windows().enumerate();
            let moved = pairs.filter(|(_, [before, after])| before != after);
            moved.filter_map(move |(checkpoint, _)| Self::at(play, round, checkpoint))
        })
    }

    /// The move that is due.
    pub fn swim(&self) -> Option<&'p Swim> {
        self.play.map.swim(self.play.map.after(self.before)?)
    }

    /// The fish that the loop has counted to.
    pub fn fish(&self) -> Option<u8> {
        self.play.fish_of_pass(self.round, self.checkpoint)
    }

    pub fn counter(&self) -> Option<Time> {
        self.play.counter(self.round, self.checkpoint)
    }

    pub fn is_eaten(&self, fish: u8) -> bool {
        self.play.map.eaten_at(self.before.node, fish).is_some()
    }

    pub fn views(&self) -> &'p [View<'a>] {
        &self.play.rounds[self.round].views
    }

    /// Of all views, as it begins.
    pub fn entries(&self) -> Vec<Entry<'a>> {
        let (trace, sea) = (self.play.trace, &self.play.map[self.before].sea);
        self.views().iter().flat_map(|view| view.entries(trace, self.period.start, sea)).collect()
    }

    pub fn places(&self, time: Time) -> impl Iterator<Item = Snapshot> {
        let views = self.views().iter().filter(|view| view.layout.shows_places());
        views.map(move |view| view.read(self.play.trace, time))
    }

    pub fn is_still(&self) -> bool {
        self.places(self.period.start).eq(self.places(self.period.end))
    }

    /// About the sea as this turn leaves it, beside what the move that is due leads to.
    pub fn symptom(&self, finding: Finding) -> Symptom {
        self.symptom_in(finding, None)
    }

    pub fn symptom_in(&self, finding: Finding, view: Option<&View<'a>>) -> Symptom {
        let moment = self.play.map.after(self.before).unwrap_or(self.before);
        let seas = self.play.seas(self.round, self.period.end, moment, view);
        Symptom::new(finding, self.period.clone()).showing(self.round, seas, Expected::Move(moment))
    }

    /// Something moves, and nothing should.
    pub fn unwanted(&self, finding: Finding) -> Symptom {
        let first = self.play.steering.lookups(self.period.clone()).first();
        let decisions = self.period.start..first.map_or(self.period.end, |lookup| lookup.time);
        let seas = self.play.seas(self.round, self.period.end, self.before, None);
        let symptom =
            Symptom::new(finding, self.period.clone()).showing(self.round, seas, Expected::Unknown);
        let is_last_prey = self.fish() == Some(self.play.map[self.before.node].prey());
        Symptom { at_bite: if is_last_prey { weight::AT_KILL } else { weight::AT_BITE }, ..symptom }
            .about(self.counter())
            .confirming(self.counter())
            .lead(Lead::Allowed(decisions), weight::CERTAIN)
            .lead(Lead::Step(self.period.start, Reason::Runs), weight::NEARBY)
    }

    /// The fish has had its pass, or should have, and has not moved.
    fn missed(&self, fish: u8) -> Option<Symptom> {
        let (play, round) = (self.play, &self.play.rounds[self.round]);
        let turns =
            (0..=self.checkpoint).filter_map(|checkpoint| Self::at(play, self.round, checkpoint));
        let idle = Vec::from_iter(turns.filter(|turn| turn.before == self.before));
        // A copy of the places that is never written makes a wrong move look like none.
        let is_own =
            |turn: &&Self| turn.fish().map_or_else(|| !turn.is_still(), |counted| counted == fish);
        if let Some(own) = idle.iter().find(is_own) {
            return own.wrong_move();
        }
        if idle.iter().all(|turn| turn.fish().is_none()) && self.checkpoint + 1 < round.times.len()
        {
            let steers = |turn: &&Self| !play.steering.lookups(turn.period.clone()).is_empty();
            return idle.iter().find(steers).unwrap_or(self).wrong_move();
        }
        // The loop passes it by, or ends before it.
        let mut later = (self.checkpoint..round.times.len())
            .map(|checkpoint| play.fish_of_pass(self.round, checkpoint));
        let symptom = match later.any(|other| other == Some(fish)) {
            true => self.symptom(Finding::OutOfTurn(fish)),
            false => Self { period: self.period.start..self.period.start, ..self.clone() }
                .symptom(Finding::FishSkipped(fish)),
        };
        let lead = match self.counter() {
            Some(counter) => Lead::Value(counter, None),
            None => Lead::Prevented(
                round.times[idle[0].checkpoint.saturating_sub(1)]..self.period.start + 1,
            ),
        };
        let head = Lead::Step(round.run.start, Reason::EndsAfter(round.run.passes.len()));
        Some(symptom.lead(lead, weight::CERTAIN).lead(head, weight::LOOP_OVER_FISH))
    }
}
