//! A move that is steered rightly, and written wrongly.

use super::steering::ways;
use super::turn::FishTurn;
use super::{Lead, Symptom};
use crate::Swim;
use crate::watch::finding::{Finding, Lapse};
use crate::watch::outline::Role;
use crate::watch::recognise::{Entry, Standing, View};
use crate::watch::trace::{Period, Time, Value, What};
use crate::watch::weight;

const MAX_STRAYS: usize = 4;

impl<'a> FishTurn<'_, 'a> {
    /// The entries that this turn has made wrong, or has left behind. `lagging` is the one view and
    /// fish that matter, if others are right.
    pub fn miswritten(&self, swim: &Swim, lagging: Option<(&View<'a>, u8)>) -> Symptom {
        let (play, trace, period) = (self.play, self.play.trace, self.period.clone());
        let sea = &play.map[play.map.after(self.before).unwrap_or(self.before)].sea;
        let with_entries = |view| {
            View::entries(view, trace, period.end, sea).into_iter().map(move |it| (view, it))
        };
        let entries = Vec::from_iter(self.views().iter().flat_map(with_entries));
        let matters = |(view, entry): &&(&View<'a>, Entry)| match lagging {
            Some((lagging, fish)) => lagging == *view && entry.fish == Some(fish),
            None => view.read(trace, period.start).fits(play.map, self.before),
        };
        let mut wrong = Vec::from_iter(entries.iter().filter(|it| it.1.is_wrong()).filter(matters));
        wrong
            .sort_by_key(|(view, it)| (!view.layout.shows_places(), it.leaf.placed < period.start));
        let written =
            || entries.iter().map(|it| &it.1).filter(|entry| period.contains(&entry.leaf.placed));

        let (moving, lookup) =
            (|| play.state_writes(period.clone()), play.steering.lookups(period.clone()).last());
        let decided = lookup.map_or(period.start, |lookup| lookup.time);
        let calling = |write| trace.calling_step(trace.frame(write)).filter(|&call| call > decided);
        let mut symptom =
            self.symptom_in(self.name_the_slip(swim, &wrong), wrong.first().map(|it| it.0));
        for (view, Entry { leaf, standing, fish, .. }) in wrong {
            if let (Standing::Wrong(right), true) = (*standing, period.contains(&leaf.placed)) {
                // An object may be written in, and then moved as a whole.
                let written =
                    period.contains(&leaf.written).then_some(Lead::Value(leaf.written, right));
                let moved = (leaf.placed != leaf.written).then_some(Lead::Value(leaf.placed, None));
                symptom = symptom.leads(written.into_iter().chain(moved), weight::MISWRITTEN);
            }
            if !period.contains(&leaf.written) {
                let beside = |write: Time| Lead::Step(write, Lead::left(trace, view, leaf));
                symptom = symptom
                    .lead(Lead::held(trace, view, leaf, leaf.written), weight::UNWRITTEN)
                    .leads(
                        written().filter(|it| it.fish == *fish).map(|it| beside(it.leaf.placed)),
                        weight::SAME_FISH,
                    )
                    .leads(moving().next_back().map(beside), weight::END_OF_MOVE)
                    .leads(moving().filter_map(calling).map(beside), weight::HELPER_OF_MOVE);
            }
        }
        let is_no_swap = swim.swapped.is_some_and(|other| {
            written().all(|it| it.fish != Some(other.number()) || it.is_wrong())
        });
        symptom
            .confirming(
                written().filter(|it| it.standing == Standing::Right).map(|it| it.leaf.placed),
            )
            .leads(self.strays(swim, decided..period.end), weight::STRAY)
            .lead(Lead::Skipped(decided..period.end), weight::IN_MOVE)
            .leads(self.swap_test(swim, decided).filter(|_| is_no_swap), weight::NO_SWAP)
            .leads(self.unproven_reads(), weight::UNPROVEN_READ)
    }

    /// The last test since the right direction that reads the number of the fish in the way.
    fn swap_test(&self, swim: &Swim, since: Time) -> Option<Lead> {
        let (trace, other) = (self.play.trace, swim.swapped?.number());
        let entries = self.entries();
        let there = Vec::from_iter(
            entries.iter().filter(|it| it.cell == Some(swim.to) && it.fish == Some(other)),
        );
        let reads_it = |time: Time| {
            trace.lineage(time).any(|read| there.iter().any(|it| it.leaf.written == read))
        };
        let tests = trace.all(What::Evaluation, since..self.period.end);
        let mut tests = tests.filter(|&it| trace.role(it) == Some(Role::Condition));
        tests
            .rfind(|&it| trace.operands(it).iter().copied().chain([it]).any(reads_it))
            .map(|it| Lead::Value(it, None))
    }

    /// What the turn reads from a table that is meant to be the sea, and has never been.
    fn unproven_reads(&self) -> impl Iterator<Item = Lead> {
        let (play, trace) = (self.play, self.play.trace);
        let is_unproven = move |&read: &Time| {
            let is_known = |(it, _)| {
                play.steering.is_table(it) || self.views().iter().any(|view| view.object == it)
            };
            let made = trace.lineage(read).last().filter(|&it| it < play.rounds[0].period.start);
            matches!(trace[read].value, Value::Number(_))
                && trace.keys(read).len() >= 2
                && made.is_some()
                && trace[read].slot.is_some_and(|slot| !trace.owners(slot).any(is_known))
        };
        let has_grid =
            self.views().iter().any(|it| it.layout.is_grid() && it.layout.shows_places());
        let reads = trace.all(What::Evaluation, self.period.clone()).filter(is_unproven);
        reads
            .take(if self.round == 0 && !has_grid { MAX_STRAYS } else { 0 })
            .map(|it| Lead::Value(it, None))
    }

    fn name_the_slip(&self, swim: &Swim, wrong: &[&(&View<'a>, Entry)]) -> Finding {
        let fish = swim.fish.number();
        let keeps_direction = |(view, entry): &&(&View<'a>, Entry)| {
            let shown = view.read(self.play.trace, self.period.end).direction(fish, swim.to);
            entry.fish == Some(fish)
                && shown.is_some()
                && shown == swim.turns.first().map(|turn| turn.from)
        };
        let lapse = |(view, entry): &&(&View<'a>, Entry)| {
            let is_stale = !self.period.contains(&entry.leaf.placed);
            Some(Lapse { fish: entry.fish?, is_place: view.layout.shows_places(), is_stale })
        };
        let other = swim.swapped.map(|other| other.number());
        match wrong.first().and_then(lapse) {
            Some(_) if wrong.iter().all(keeps_direction) => {
                Finding::TurnNotKept { fish, right: swim.fish.direction() }
            }
            Some(lapse) if wrong.iter().all(|it| it.1.fish == other) => {
                Finding::SwapNotKept(fish, lapse)
            }
            lapse => Finding::MoveMiswritten(fish, lapse),
        }
    }

    /// What reads or writes a cell of a grid that the move has nothing to do with.
    pub fn strays(&self, swim: &Swim, period: Period) -> Vec<Lead> {
        let trace = self.play.trace;
        let own = Vec::from_iter(
            ways(swim).into_iter().map(|way| swim.from.step(way)).chain([Some(swim.from)]),
        );
        let others = self
            .entries()
            .into_iter()
            .filter(|entry| entry.cell.is_some() && !own.contains(&entry.cell));
        let slots = Vec::from_iter(others.map(|entry| Some(entry.leaf.slot)));
        let strays = Vec::from_iter(
            period.filter(|&time| time < trace.end() && slots.contains(&trace[time].slot)),
        );
        // More are a search through the sea, or a copy of it.
        let few = if strays.len() <= MAX_STRAYS { strays } else { Vec::new() };
        few.into_iter().map(|time| Lead::Value(time, None)).collect()
    }
}
