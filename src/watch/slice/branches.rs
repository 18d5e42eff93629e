//! A value that another branch has left behind: how both came to have the same object, and what was
//! meant to undo the change.

use std::iter;

use super::omissions::MAX_SINGLE_WRITES;
use super::{Reach, Walk};
use crate::watch::cause::Reason;
use crate::watch::outline::{Form, Owner};
use crate::watch::recognise::RoundId;
use crate::watch::trace::{Period, Time, What};
use crate::watch::weight::{self, Weight};

/// An object is handed on through so many names at most.
const MAX_HOPS: usize = 40;

/// A branch that the search has left.
#[derive(Clone, Copy)]
struct LeftBranch {
    /// The round that a write belongs to, and the one at which it parts from the symptom's.
    round: RoundId,
    fork: RoundId,
    /// When the search went down it from there.
    begun: Time,
    /// The write comes after its round, on the way back up.
    is_undoing: bool,
}

impl Walk<'_, '_> {
    fn left_branch(&self, write: Time) -> Option<LeftBranch> {
        let (play, own) = (self.play, Vec::from_iter(self.play.ancestry(self.symptom.round?)));
        let next = play.latest_round(write).map_or(0, |round| round + 1);
        let position = play.search.position(write);
        let is_approach = next < play.rounds.len()
            && play.approach(next).contains(&write)
            && (position.is_none() || position == play.parent(next));
        // What follows the return from a branch is still that branch's.
        let returned_from = |&round: &RoundId| play.parent(round) == position;
        let round = match is_approach {
            true => next,
            false => play.ancestry(next.checked_sub(1)?).find(returned_from).or(position)?,
        };
        let first = play.ancestry(round).take_while(|it| !own.contains(it)).last()?;
        let is_undoing = !is_approach && !play.is_in_round(write);
        let branch = LeftBranch {
            round,
            fork: play.parent(first)?,
            begun: play.approach(first).start,
            is_undoing,
        };
        (play.rounds[round].period.start < self.symptom.period.end).then_some(branch)
    }

    /// Whether a write is another branch's, and has changed what this one should have as their
    /// parent left it. If so, the lines that let that happen become suspects.
    pub(super) fn left_over(&mut self, write: Time, reach: &Reach) -> bool {
        let (trace, play) = (self.trace, self.play);
        let (Some(branch), Some(slot)) = (self.left_branch(write), trace[write].slot) else {
            return false;
        };
        let before = trace.held(slot, play.rounds[branch.fork].period.end);
        // The parent's loop over the prey may count with a global, whatever that was before.
        let is_counter = trace.is_global(write) && self.form(write) == Some(Form::Loop);
        let is_older =
            trace.owner(slot).is_some_and(|(object, _)| trace.born(object) < branch.begun);
        let is_local_number = !trace.is_state(write) && trace[write].value.object().is_none();
        if is_local_number
            || before == Some(trace[write].value) && !is_counter
            || before.is_none() && !is_older
            || self.symptom.finding.is_about_total()
        {
            return false;
        }
        // An undoing only passes on what was saved.
        if branch.is_undoing && trace.previous(write).is_some() {
            self.is_wrongly_undone = true;
            let is_save = |&it: &Time| trace[it].what == What::Write && !play.is_in_round(it);
            if let Some(save) = trace.lineage(write).skip(1).find(is_save)
                && let Some(value) = trace.shown(trace[save].value, save + 1)
            {
                self.suspect(save, reach.score * weight::SAVES, Some(Reason::Saves(value)));
            }
            return false;
        }
        if self.symptom.held().any(|held| trace.lineage(held).any(|it| it == write)) {
            self.left_by.get_or_insert(branch.round);
        }
        let (first, container) =
            (self.candidates.len(), trace.container(write).or_else(|| trace.touched(write)));
        let containers = Vec::from_iter(iter::successors(container, |&it| trace.container(it)));
        self.shallow_copies(&containers, write, branch, reach.score);
        self.aliases(container, play.rounds[branch.fork].period.end, reach.score);
        self.undoing(write, self.way_back(branch, reach.used), reach);
        self.global(write, branch, reach.score);
        self.candidates[first..].iter_mut().for_each(|candidate| candidate.is_undo = true);
        true
    }

    /// From the last round that the search has left, until it takes up another prey.
    fn way_back(&self, branch: LeftBranch, used: Time) -> Period {
        let (play, own) = (self.play, self.symptom.round);
        let is_left = |&round: &RoundId| {
            play.rounds[round].period.end <= used
                && !own.is_some_and(|own| play.ancestry(own).any(|it| it == round))
        };
        let last =
            (branch.round..play.rounds.len()).take_while(is_left).last().unwrap_or(branch.round);
        let start = play.rounds[last].period.end;
        let resumed = (last + 1 < play.rounds.len()).then(|| play.approach(last + 1).start);
        start..resumed.filter(|&it| it > start).unwrap_or(used).min(used)
    }

    /// The copies that were given the very object which a write is in, or one around that.
    fn shallow_copies(
        &mut self,
        containers: &[Time],
        write: Time,
        branch: LeftBranch,
        score: Weight,
    ) {
        let (trace, play) = (self.trace, self.play);
        // In C and C++ a copy holds its own contents.
        let since =
            if trace.outline.stores_contents { write } else { play.approach(branch.fork).start };
        for copy in trace
            .all(What::Write, since..write)
            .filter(|&it| trace.is_new(it) || !play.is_in_round(it))
        {
            let Some(&shared) = containers.iter().find(|&&it| trace[it].value == trace[copy].value)
            else {
                continue;
            };
            // Several results of a function are no copy of those of its last call.
            if self.form(copy) == Some(Form::Return) && trace.sources(copy).len() > 1 {
                continue;
            }
            let original = trace.lineage(copy).skip(1).find_map(|it| trace.owner(trace[it].slot?));
            let original = original.or_else(|| trace.home(trace[copy].value.object()?));
            if let Some(((owner, key), (other, same))) =
                trace[copy].slot.and_then(|it| trace.owner(it)).zip(original)
                && key == same
                && trace.entries(owner, write).len() == trace.entries(other, write).len()
                && trace.born(owner) > trace.born(other)
            {
                let weight = if copy < play.rounds[branch.fork].period.start {
                    weight::SHARED_EARLIER
                } else {
                    weight::SHARES
                };
                self.suspect(copy, score * weight, trace.name(shared).map(Reason::Shares));
            }
        }
    }

    /// The names by which a branch came to the object that it wrote in, and to those around that.
    fn aliases(&mut self, container: Option<Time>, forked: Time, score: Weight) {
        let (trace, mut outer) = (self.trace, None);
        let hops = container.into_iter().flat_map(|it| trace.lineage(it)).take(MAX_HOPS);
        for hop in hops.take_while(|&hop| hop >= forked && !trace.is_new(hop)) {
            if trace[hop].what == What::Evaluation {
                outer = outer.or(trace.container(hop));
            }
            let is_binding = trace[hop].what == What::Write
                && trace.keys(hop).is_empty()
                && !self.play.is_in_round(hop);
            let given = trace.previous(hop).filter(|&it| is_binding && trace[it].slot.is_some());
            let Some((given, name)) = given.and_then(|it| Some((it, trace.name(it)?))) else {
                continue;
            };
            self.suspect(
                given,
                score * if trace.is_parameter(hop) { weight::HANDS_ON } else { weight::ALIASES },
                Some(Reason::HandsOn(name)),
            );
            // The copy may be due as a branch's call begins.
            let is_recursive =
                trace.stack(hop).skip(1).any(|it| it.function == trace.frame(hop).function);
            if trace.is_parameter(hop) && is_recursive {
                self.suspect(hop, score * weight::TAKES_ON, trace.name(hop).map(Reason::HandsOn));
            }
        }
        if outer.is_some() {
            self.aliases(outer, forked, score);
        }
    }

    /// What the way back from a branch does instead of undoing a write.
    fn undoing(&mut self, write: Time, way_back: Period, reach: &Reach) {
        let (trace, search) = (self.trace, &self.play.search);
        let Some(left) = &reach.left else { return };
        // A lone number, such as the best total, is no part of putting a table back.
        let is_lone = |it: Time| {
            trace[it].value.object().is_none() && trace.keys(it).is_empty() && trace.is_target(it)
        };
        let writers = self.writers(way_back.clone()).into_iter();
        for (other, count) in writers.filter(|it| !is_lone(it.0) || is_lone(write)) {
            let is_sibling = self.is_sibling(write, other);
            let score =
                reach.score * if is_sibling { weight::AT_UNDO_SIBLING } else { weight::AT_UNDO };
            if is_sibling && count > MAX_SINGLE_WRITES {
                self.passed_over(write, other, reach.used, score);
            }
            self.suspect_beside(write, other, score, reach);
        }
        // The statement that the branch was begun by, and the one that it ends with.
        let steps = way_back.filter(|&it| {
            matches!(trace[it].what, What::Statement | What::Return)
                && trace[it].statement.is_some()
        });
        let outermost = steps.clone().map(|it| trace.frame(it).depth).min();
        let mut steps = steps.filter(|&it| Some(trace.frame(it).depth) == outermost);
        let call = steps.clone().rfind(|&it| {
            trace[it].what == What::Return && search.position(it) != search.position(it - 1)
        });
        for (step, weight) in [(call, weight::AT_CALL), (steps.next_back(), weight::AT_BRANCH_END)]
        {
            step.into_iter()
                .for_each(|step| self.suspect(step, reach.score * weight, Some(left.clone())));
        }
    }

    fn global(&mut self, write: Time, branch: LeftBranch, score: Weight) {
        let (trace, outline) = (self.trace, self.trace.outline);
        // A helper has the global by another name.
        let whole = trace[write].slot.and_then(|slot| trace.owners(slot).last());
        let is_whole =
            |&it: &Time| trace[it].value.object() == whole.map(|it| it.0) && trace.is_global(it);
        let named = whole.and_then(|_| (branch.begun..write).rfind(is_whole)).unwrap_or(write);
        let Some(variable) = trace.root_variable(named).map(|id| &outline[id]) else { return };
        let weight =
            match self.play.rounds[branch.fork].views.iter().any(|view| view.name == variable.name)
            {
                _ if variable.owner != Owner::Program => return,
                _ if self.trace.is_global(write) && self.form(write) == Some(Form::Loop) => {
                    weight::GLOBAL_COUNTER
                }
                _ if self.trace.is_global(write) => weight::GLOBAL_NUMBER,
                true => weight::GLOBAL_SEA,
                false => weight::GLOBAL_BACKUP,
            };
        self.suspect_text(
            variable.declaration.clone(),
            write,
            score * weight,
            Reason::OneForAll(variable.name.clone()),
        );
    }
}
