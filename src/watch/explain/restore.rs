//! A value that a branch has left behind, and the copy or undo that should have prevented it.

use std::collections::HashSet;
use std::ops::Range;

use super::case::{Blame, Case};
use super::origin::Hop;
use crate::watch::cause::Finding;
use crate::watch::outline::{Form, Statement, StatementId};
use crate::watch::recording::{Event, Time, VariableId};
use crate::watch::value::{Key, is_large};

impl<'a> Case<'_, 'a> {
    /// Explains a value that is not what it was when the parent's round ended.
    pub fn stale_value(
        &self,
        round: usize,
        parent_round: usize,
        variable: VariableId,
        path: &[Key<'a>],
        time: Time,
    ) -> Blame {
        let hops = self.origin(variable, path, time);
        let approach = self.approach(round);
        let branch = || {
            let mut siblings = (parent_round + 1..round)
                .filter(|&it| self.rounds.all[it].observed.parent == Some(parent_round));
            siblings
                .next_back()
                .or(round.checked_sub(1))
                .map(|sibling| self.map.route(self.course.nodes[sibling][0]))
                .unwrap_or_default()
        };
        let is_write = |hop: &&Hop| self.recording.steps[hop.time].event != Event::Call;
        let hop_lines = || {
            self.lines(
                hops.iter()
                    .filter(is_write)
                    .map(|hop| hop.time)
                    .filter(|&time| !self.is_in_round(time)),
            )
        };
        let Some(&origin) = hops.last() else {
            return Blame::new(Finding::BiteMiswritten, [self.recursive_call(round)])
                .in_variable(variable);
        };
        let forward = self.forward_statements(round);
        let is_undo = |hop: &&Hop| {
            let step = &self.recording.steps[hop.time];
            approach.contains(&hop.time)
                && step.event == Event::Statement
                && step.statement.is_some_and(|id| !forward.contains(&id))
        };
        let is_first_branch = parent_round + 1 == round;
        let copy = self.shallow_copy(origin, path, time).and_then(|time| self.recording.line(time));
        // An undo is not at fault if a move has reached into the backup.
        let is_backup_shared = copy.is_some() && self.is_in_place(origin, path);
        let undo = hops.iter().position(|hop| !is_first_branch && is_undo(&hop));
        if let Some(undo) = undo.filter(|_| !is_backup_shared) {
            let lines = self.lines(
                hops[undo..]
                    .iter()
                    .filter(is_write)
                    .map(|hop| hop.time)
                    .filter(|&time| !self.is_in_round(time)),
            );
            let lines =
                Vec::from_iter(lines.take(2).chain(self.undoing(approach, &forward, &hops)));
            return Blame::new(Finding::WronglyRestored { branch: branch() }, lines)
                .in_variable(hops[undo].variable);
        }
        if approach.contains(&origin.time)
            && self.recording.steps[origin.time].event != Event::Return
        {
            let others = self.writes(origin.variable, approach).rev();
            let lines = Vec::from_iter(self.lines([origin.time].into_iter().chain(others)));
            return Blame::new(Finding::BiteMiswritten, lines).in_variable(origin.variable);
        }
        if origin.time < self.rounds.all[parent_round].end() {
            let lines = Vec::from_iter(hop_lines().chain([self.recursive_call(round)]));
            return Blame::new(Finding::StaleCopy, lines).in_variable(variable);
        }

        let mut lines = Vec::new();

        lines.extend([
            copy,
            self.skipped_undo(approach.clone(), &hops),
            self.recursive_call(round),
        ]);
        lines.extend(self.undoing(approach, &forward, &hops).take(1));
        lines.extend(self.saving(&forward, &hops).chain(hop_lines()));
        lines.push(self.recording.line(origin.time));
        let finding = match copy {
            Some(line) => Finding::SharedByCopy { branch: branch(), line },
            None => Finding::NotRestored { branch: branch() },
        };
        Blame::new(finding, lines).in_variable(variable)
    }

    /// The statements that lead from a round to its first branch, when there is nothing to undo.
    pub fn forward_statements(&self, until: usize) -> HashSet<StatementId> {
        let is_first_branch = |&round: &usize| {
            round == 0
                || self.rounds.all[round].observed.parent.is_none_or(|parent| parent + 1 == round)
        };
        let steps = (0..=until)
            .filter(is_first_branch)
            .flat_map(|round| &self.recording.steps[self.approach(round)]);
        steps.filter_map(|step| step.statement).collect()
    }

    fn concerns(&self, statement: &Statement, hops: &[Hop]) -> bool {
        hops.iter().any(|hop| statement.mentions(self.recording.variable(hop.variable).name))
    }

    /// What was done to these variables on the way back, the last first.
    fn undoing(
        &self,
        span: Range<Time>,
        forward: &HashSet<StatementId>,
        hops: &[Hop],
    ) -> impl Iterator<Item = Option<usize>> {
        let is_undo = move |&(time, statement): &(Time, &Statement)| {
            statement.form == Form::Plain
                && self.recording.steps[time].statement.is_some_and(|id| !forward.contains(&id))
                && !statement.prints()
        };
        let mut all = Vec::from_iter(self.recording.executed(span).rev().filter(is_undo));
        all.sort_by_key(|(_, statement)| !self.concerns(statement, hops));
        all.into_iter().map(|(_, statement)| Some(statement.line))
    }

    /// The statements that copy these variables on the way down.
    fn saving(
        &self,
        forward: &HashSet<StatementId>,
        hops: &[Hop],
    ) -> impl Iterator<Item = Option<usize>> {
        let (outline, start) = (self.recording.outline, self.rounds.all[0].start());
        let is_copy = move |&(time, statement): &(Time, &Statement)| {
            let is_grown = |name: &String| {
                self.recording
                    .named(name, time + 1)
                    .is_some_and(|id| is_large(self.recording.text(id, time + 1)))
            };
            let is_own = |name: &String| {
                hops.iter().any(|hop| self.recording.variable(hop.variable).name == name)
            };
            let is_forward = self.recording.steps[time]
                .statement
                .is_some_and(|id| forward.contains(&id) && outline[id].form == Form::Plain);
            is_forward
                && self.concerns(statement, hops)
                && (statement.copies()
                    || statement
                        .assigned
                        .first()
                        .is_some_and(|name| !is_own(name) && is_grown(name)))
        };
        let until = self.rounds.all.get(1).map_or(start, |round| round.start());
        self.recording
            .executed(0..until)
            .rev()
            .filter(is_copy)
            .map(|(_, statement)| Some(statement.line))
    }

    /// An early return that left a function before it restored these variables.
    fn skipped_undo(&self, span: Range<Time>, hops: &[Hop]) -> Option<usize> {
        let outline = self.recording.outline;
        let outermost = |statement: &Statement| outline.outermost(statement);
        let skips = |jump: &Statement| {
            let later = || {
                outline
                    .statements
                    .iter()
                    .filter(|it| it.function == jump.function && it.line > jump.line)
            };
            let recurses =
                |it: &&Statement| jump.function.is_some_and(|own| it.mentions(&outline[own].name));
            // An undo in the loop over the branches is not due unless a branch was taken.
            let is_due = |undo: &Statement| {
                outermost(undo).is_none()
                    || later().filter(recurses).all(|call| outermost(call) != outermost(undo))
            };
            let last = later().next_back().filter(|it| it.form == Form::Plain && is_due(it));
            jump.text.starts_with("return")
                && self.is_conditional_jump(jump)
                && last.is_some()
                && later().rev().take(3).any(|it| self.concerns(it, hops))
        };
        self.recording
            .executed(span)
            .find(|(_, statement)| skips(statement))
            .map(|(_, jump)| jump.line)
    }
}
