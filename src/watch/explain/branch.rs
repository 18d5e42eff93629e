//! A prey that the search never tries, and what is wrong with the shark's heading.

use super::case::{Blame, Case};
use super::steering::Lookup;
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
        Some(Blame { scene: Some(scene), ..blame.at(parent) })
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
    fn computes(&self, time: Time, statement: &Statement, cell: crate::Cell) -> bool {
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

    /// The write that gave a steering statement its direction, followed through calls and copies.
    pub fn heading_source(&self, time: Time) -> Option<usize> {
        let names = &self.steering(time..time + 1).first()?.heading.names;
        let variable = names.iter().find_map(|name| self.recording.named(name, time))?;
        self.recording.line(self.recording.history(variable, time).last()?.0)
    }

    /// What is wrong with the direction by which the shark is steered at this step, if anything.
    pub fn wrong_heading(&self, round: usize, time: Time) -> Option<Blame> {
        let (recording, node) = (self.recording, self.course.nodes[round][0]);
        let lookup = self.steering(time..time + 1).pop()?;
        let (statement, (variable, path, heading)) = (lookup.statement, self.heading(&lookup)?);
        let base = self.step_tables().first()?.base;
        let is_heading_of = |node: NodeId| {
            (heading - base + 1 - i32::from(self.map[node].round.end().heading.number())) % 8 == 0
        };
        let written = recording.last_change(variable, &path, time)?;
        let lines = [recording.line(written), Some(statement.line)];
        if !is_heading_of(node) {
            // It may be looking ahead from a bite that it has just taken.
            let is_ahead = |&child: &NodeId| is_heading_of(child) && !self.course.has_played(child);
            let is_from_branch = self.rounds.all[round + 1..]
                .first()
                .is_some_and(|next| next.start() < time && written > self.rounds.all[round].end());
            let finding = Finding::WrongHeading { is_from_branch };
            return (!self.map[node].children.iter().any(is_ahead))
                .then(|| Blame::new(finding, lines).in_variable(variable));
        }
        if heading < 8 + base {
            return None;
        }
        // It came from the prey, which had turned past the table's end.
        let prey = self.map[node].prey();
        let stored = self
            .course
            .nodes
            .len()
            .min(round)
            .checked_sub(1)
            .and(self.rounds.all[round].observed.parent)
            .map(|parent| {
                let turning =
                    self.turning(self.rounds.all[parent].start()..self.rounds.all[parent].end());
                let view =
                    self.rounds.all[parent].views.iter().find(|view| !view.layout.shows_places());
                let writes = view.into_iter().flat_map(|view| {
                    let is_past = |&time: &Time| {
                        let count = |time| {
                            recording
                                .leaves(view.variable, time)
                                .iter()
                                .filter(|leaf| leaf.value == Some(heading))
                                .count()
                        };
                        count(time + 1) > count(time)
                    };
                    Vec::from_iter(
                        self.writes(view.variable, 0..self.rounds.all[parent].end())
                            .filter(|&it| self.is_in_round(it))
                            .filter(is_past),
                    )
                });
                Vec::from_iter(self.lines(writes.take(1)).chain(turning.into_iter().take(1)))
            });
        let lines = stored.unwrap_or_default().into_iter().chain(lines);
        Some(
            Blame::new(Finding::DirectionPastTable { fish: prey, value: heading }, lines)
                .in_variable(variable),
        )
    }
}
