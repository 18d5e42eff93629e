//! A round that starts from a wrong state: the bite is at fault, or the way back from a branch.

use std::collections::HashSet;
use std::iter;
use std::ops::Range;

use super::case::{Blame, Case};
use super::origin::Hop;
use super::steering::Lookup;
use crate::follow::{Divergence, Snapshot};
use crate::map::{FishSet, NodeId};
use crate::watch::cause::Finding;
use crate::watch::outline::{Form, Statement, StatementId};
use crate::watch::recording::{Event, Time, VariableId};
use crate::watch::value::{self, Key};
use crate::watch::view::View;
use crate::{Cell, Fish};

impl<'a> Case<'_, 'a> {
    pub fn wrong_start(&self, divergence: Divergence) -> Option<Blame> {
        let (round, parent_round) = (divergence.round, self.parent_round(divergence)?);
        let parent = self.node_of(parent_round, Some(divergence.expected.node));
        let before = self.map.end(parent);
        let (view, shown) = self.wrong_view(round, 0, divergence.expected);
        let changed = shown.misplaced(self.map, before) | shown.misturned(self.map, before);
        let cell_of = |fish: u8| self.map[before].sea.find(fish).map(|(cell, _)| cell);
        let is_reachable =
            self.map[parent].round.prey.iter().any(|bite| changed.contains(bite.fish.number()));
        if self.map[parent].children.is_empty() && changed.len() <= 1
            || changed.len() == 1 && !is_reachable && self.is_gone(round, changed)
        {
            // A right program may well move the fish before it finds that a bite was impossible.
            let cell = changed.iter().next().and_then(cell_of);
            return (!self.ending.has_right_answer())
                .then(|| self.impossible_bite(round, parent_round, cell).at(parent));
        }

        let (start, expected) = (self.rounds.all[round].start(), divergence.expected);
        let wrong = shown.misplaced(self.map, expected) | shown.misturned(self.map, expected);
        let leaves = self.recording.leaves(view.variable, start);
        let roles = view.layout.roles;
        let is_wrong = |row: &[Option<i32>]| match view.layout.indices {
            1 if roles.number.is_some() => {
                roles.number(row).is_some_and(|fish| wrong.contains(fish))
            }
            _ => roles
                .cell(row)
                .is_some_and(|cell| self.is_wrong_cell(&shown, cell, wrong, expected.node)),
        };
        let earlier = self.leaves_at_end(parent_round, view.variable);
        let mut paths = view.paths(&leaves, is_wrong);
        paths.sort_by_key(|path| value::at(&leaves, path) == value::at(&earlier, path));
        let blame = self.stale_value(
            round,
            parent_round,
            view.variable,
            paths.first().map_or(&[], |path| path),
            start,
        );
        Some(Blame { scene: Some(self.scene(round, 0, expected)), ..blame.at(expected.node) })
    }

    fn is_wrong_cell(&self, shown: &Snapshot, cell: Cell, wrong: FishSet, node: NodeId) -> bool {
        let due = self.map[node.start()].sea[cell].map(Fish::number);
        due.is_some_and(|fish| {
            wrong.contains(fish) && (shown.places.is_none() || !shown.at(cell).contains(fish))
        }) || (shown.at(cell) & wrong).iter().any(|fish| Some(fish) != due)
    }

    /// Whether these fish are missing, and not just misplaced or turned, as a round starts.
    fn is_gone(&self, round: usize, fish: FishSet) -> bool {
        let sight = &self.rounds.all[round].observed.sights[0];
        sight.0.iter().any(|shown| shown.places.is_some() && (shown.fish() & fish).is_empty())
    }

    /// What the variable of the same name held when a round ended.
    pub fn leaves_at_end(&self, round: usize, variable: VariableId) -> Vec<value::Leaf<'a>> {
        let (recording, round) = (self.recording, &self.rounds.all[round]);
        let known = recording.variable(variable);
        let same = if known.is_global {
            Some(variable)
        } else {
            recording.named(known.name, round.start())
        };
        same.map(|same| recording.leaves(same, round.end())).unwrap_or_default()
    }

    /// From the end of the round before to this one's start.
    pub fn approach(&self, round: usize) -> Range<Time> {
        round.checked_sub(1).map_or(0, |before| self.rounds.all[before].end())
            ..self.rounds.all[round].start()
    }

    pub fn impossible_bite(&self, round: usize, parent_round: usize, cell: Option<Cell>) -> Blame {
        // The shark may have taken a marker that it left for a fish.
        let end = self.map[self.course.nodes[parent_round][0]].round.end();
        let mut ray =
            end.shark.ray(end.heading).filter(|&ahead| cell.is_none_or(|cell| cell == ahead));
        if let Some(blame) = ray.find_map(|ahead| {
            self.marker_left(parent_round, ahead, self.rounds.all[parent_round].end())
        }) {
            return blame;
        }
        let steering =
            self.steering(self.rounds.all[parent_round].end()..self.rounds.all[round].start());
        let last =
            steering.iter().rev().find(|it| self.rounds.context[it.time] == Some(parent_round));
        let Some(&Lookup { time, statement, .. }) = last else {
            return Blame::new(Finding::ImpossibleBite(cell), [self.recursive_call(round)]);
        };
        let mut tests = self
            .recording
            .executed(time..self.rounds.all[round].start())
            .filter(|(_, it)| it.form == Form::Test);
        let test = tests.next().map(|(_, test)| test.line);
        self.wrong_heading(parent_round, time).unwrap_or_else(|| {
            let lines = [Some(statement.line), test, self.heading_source(time)];
            Blame::new(Finding::ImpossibleBite(cell), lines)
        })
    }

    /// Explains the shark's marker in a cell that the shark is not in, if it is there at this time.
    pub fn marker_left(&self, round: usize, cell: Cell, time: Time) -> Option<Blame> {
        let (recording, opening) = (self.recording, self.rounds.all[0].start());
        let grid = |round: usize| {
            self.rounds.all[round]
                .views
                .iter()
                .find(|view| view.layout.indices == 2 && view.layout.shows_places())
        };
        let mark_at = |view: &View<'a>, cell, time| {
            let leaves = recording.leaves(view.variable, time);
            let path =
                view.paths(&leaves, |row| view.layout.roles.cell(row) == Some(cell)).pop()?;
            Some((value::at(&leaves, &path)?, path))
        };
        let (view, first) = (grid(round)?, grid(0)?);
        // 0 is what empty cells hold, so a program that puts it under the shark has no marker.
        let (marker, _) = mark_at(first, Cell::ORIGIN, opening).filter(|&(mark, _)| mark != 0)?;
        let (_, path) = mark_at(view, cell, time).filter(|&(mark, _)| mark == marker)?;
        let origin = *self.origin(view.variable, &path, time).last()?;
        if self.is_in_round(origin.time) || !view.read(recording, time).at(cell).is_empty() {
            return None;
        }
        let marked_for = self.rounds.all.iter().position(|round| round.start() > origin.time)?;
        let mut ancestors =
            iter::successors(Some(round), |&round| self.rounds.all[round].observed.parent);
        let is_forward = recording.steps[origin.time]
            .statement
            .is_some_and(|id| self.forward_statements(round).contains(&id));
        Some(if is_forward && ancestors.any(|round| round == marked_for) {
            Blame::new(Finding::MarkerStays(cell), self.bite_lines(round, view.variable))
                .in_variable(view.variable)
        } else {
            self.stale_value(
                round,
                self.rounds.all[round].observed.parent?,
                view.variable,
                &path,
                time,
            )
        })
    }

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
            let siblings = (parent_round + 1..round)
                .filter(|&it| self.rounds.all[it].observed.parent == Some(parent_round));
            siblings
                .last()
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
        if let Some(undo) = hops.iter().position(|hop| !is_first_branch && is_undo(&hop)) {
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
        let copy = self.shallow_copy(origin, path, time).and_then(|time| self.recording.line(time));
        lines.extend([
            copy,
            self.skipped_undo(approach.clone(), &hops),
            self.recursive_call(round),
        ]);
        lines.extend(self.undoing(approach, &forward, &hops).take(1));
        lines.extend(self.saving(&forward, &hops).chain(hop_lines()));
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
                    .is_some_and(|id| self.recording.text(id, time + 1).len() > 30)
            };
            let is_own = |name: &String| {
                hops.iter().any(|hop| self.recording.variable(hop.variable).name == name)
            };
            let is_forward = self.recording.steps[time]
                .statement
                .is_some_and(|id| forward.contains(&id) && outline[id].form == Form::Plain);
            is_forward
                && self.concerns(statement, hops)
                && (statement.text.contains("cpy")
                    || statement.text.to_lowercase().contains("copy")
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
        let outermost =
            |it: &Statement| it.parent.and_then(|parent| outline.enclosing(parent).last());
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

    /// The call by which the search goes down a branch: the one that it last came back from, or
    /// else the one that it has just made.
    pub fn recursive_call(&self, round: usize) -> Option<usize> {
        let (recording, approach) = (self.recording, self.approach(round));
        let on_stack = |function| {
            recording.stack(approach.end).any(|time| recording.frame(time).function == function)
        };
        let is_way_back = |&time: &Time| {
            recording.steps[time].event == Event::Return
                && on_stack(recording.frame(time - 1).function)
                && time > approach.start + 1
        };
        let way_down =
            || recording.stack(approach.end).skip(1).filter(|time| approach.contains(time)).last();
        recording.line(approach.clone().rev().find(is_way_back).or_else(way_down)?)
    }
}
