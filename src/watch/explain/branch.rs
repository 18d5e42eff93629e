//! A prey that the search never tries.

use super::case::{Blame, Case};
use super::steering::Lookup;
use crate::Cell;
use crate::follow::{Scene, Snapshot};
use crate::map::NodeId;
use crate::watch::cause::Finding;
use crate::watch::outline::{Form, Statement};
use crate::watch::recording::Time;
use crate::watch::value;

impl Case<'_, '_> {
    /// The first bite of a best game that no round follows, if its parent was played.
    pub fn first_untried(&self) -> Option<NodeId> {
        let is_best = |&node: &NodeId| self.map[node].best == self.map.answer();
        let is_finished =
            |node: NodeId| self.map[node].children.is_empty() && self.course.has_played(node);
        if self.map.ids().filter(is_best).any(is_finished) {
            return None;
        }
        self.map
            .ids()
            .filter(is_best)
            .find(|&node| !self.course.has_played(node))
            .filter(|&node| node != NodeId::ROOT)
    }

    pub fn untried(&self, missed: NodeId) -> Option<Blame> {
        let (recording, parent) = (self.recording, self.map[missed].parent?);
        let round = self.course.nodes.iter().position(|nodes| nodes.contains(&parent))?;
        let after = self.rounds.all[round].end()..recording.end();
        let is_choosing = |time: Time| self.rounds.context[time] == Some(round);
        let steering = Vec::from_iter(
            self.steering(after.clone()).into_iter().filter(|it| is_choosing(it.time)),
        );
        if let Some(blame) = steering.last().and_then(|it| self.wrong_heading(round, it.time)) {
            return Some(blame.at(parent));
        }

        // The function that steers, or one that leads to a round, and not a helper such as `inside`.
        let searches = |statement: &Statement| {
            let leads_to_round = |start| {
                recording
                    .stack(start)
                    .any(|time| recording.frame(time).function == statement.function)
            };
            steering.iter().any(|it| it.statement.function == statement.function)
                || self.rounds.all.iter().any(|it| leads_to_round(it.start()))
        };
        let cell = self.map[missed].round.bite.cell;
        let reached = steering.iter().rposition(|it| self.computes(it.time, it.statement, cell));
        let from = match reached {
            Some(index) => steering[index].time,
            None => steering.last().map_or(after.start, |it| it.time),
        };
        let executed = || {
            recording
                .executed(from..after.end)
                .filter(|&(time, it)| is_choosing(time) && searches(it))
        };
        let jump = executed().find(|(_, it)| {
            self.is_conditional_jump(it) && (reached.is_some() || it.leaves_loop())
        });
        let seen_at = jump.map_or(from, |(time, _)| time);
        let jump = jump.map(|(_, jump)| self.jump_lines(jump)).unwrap_or_default();
        let steers =
            steering.get(reached.unwrap_or(steering.len().wrapping_sub(1))).map(|it| it.statement);
        let outline = recording.outline;
        let ray_loop = steers.and_then(|it| {
            outline.enclosing(it.parent?).find(|&id| outline[id].form == Form::Loop)
        });
        let ray = [ray_loop.map(|id| outline[id].line), steers.map(|it| it.line)];
        let test = executed().find(|(_, it)| it.form == Form::Test).map(|(_, it)| it.line);
        let call = self
            .rounds
            .all
            .iter()
            .position(|it| it.observed.parent == Some(round))
            .and_then(|child| self.recursive_call(child));
        // After a branch, the loop may be left under the branch's own context.
        let last_jump = call.and_then(|call| {
            outline.statements.iter().find(|it| {
                it.leaves_loop() && (call..=call + 2).contains(&it.line) && it.parent.is_some()
            })
        });
        let repeats =
            steering.windows(2).any(|pair| pair[0].statement.line == pair[1].statement.line)
                && reached.is_none()
                && self.is_stuck(&steering);
        let lines = match (reached, jump) {
            _ if repeats => vec![ray[1], ray[0], jump[1]],
            (Some(_), [None, _]) => vec![last_jump.map(|it| it.line), test, call, ray[1]],
            (Some(_), _) => vec![jump[0], test, call],
            (None, [None, _]) => vec![last_jump.map(|it| it.line), ray[0], ray[1], test, call],
            (None, _) => vec![jump[1], ray[1], ray[0], jump[0]],
        };
        let fallback = recording.line(after.start.min(recording.end() - 1));
        let moment = self.map.end(parent);
        let scene = Scene { theirs: Snapshot::of(&self.map[moment].sea), moment };
        let blame = Blame::new(
            Finding::Untried(self.map[missed].prey()),
            lines.into_iter().chain(Some(fallback).filter(|_| steers.is_none())),
        );
        Some(Blame { scene: Some(scene), ..blame.at(parent).seen_at(seen_at) })
    }

    /// The numbers that a statement and the one after it assign.
    fn results(&self, time: Time, statement: &Statement) -> Vec<i64> {
        let recording = self.recording;
        let next = recording.executed(time + 1..recording.end()).next();
        let after = next
            .and_then(|(next, _)| recording.executed(next + 1..recording.end()).next())
            .map_or(recording.end() - 1, |(time, _)| time);
        let names = statement.assigned.iter().chain(next.iter().flat_map(|(_, it)| &it.assigned));
        let latest = |name: &String| {
            let variable = (time..=after).find_map(|time| recording.named(name, time))?;
            let (_, text) = recording
                .history(variable, after)
                .iter()
                .rev()
                .find(|(_, text)| !text.is_empty())?;
            Some(value::leaves(text))
        };
        names.filter_map(latest).flatten().filter_map(|leaf| leaf.value.map(i64::from)).collect()
    }

    /// Whether a steering statement comes to this cell.
    fn computes(&self, time: Time, statement: &Statement, cell: Cell) -> bool {
        let base = i64::from(self.coordinate_base());
        let (row, column) = (i64::from(cell.row()) + base, i64::from(cell.column()) + base);
        self.results(time, statement)
            .windows(2)
            .any(|pair| pair == [row, column] || pair == [column, row])
    }

    /// Whether a steering statement comes to the same cell twice running.
    fn is_stuck(&self, steering: &[Lookup]) -> bool {
        let last = steering.last().map(|it| it.statement.line);
        let same = steering.iter().rev().filter(|it| Some(it.statement.line) == last);
        let results = Vec::from_iter(same.take(2).map(|it| self.results(it.time, it.statement)));
        results.len() == 2 && results[0] == results[1] && !results[0].is_empty()
    }
}
