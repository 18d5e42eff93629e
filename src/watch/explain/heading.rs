//! A shark that is steered by a wrong direction.

use super::case::{Blame, Case};
use crate::map::NodeId;
use crate::watch::cause::Finding;
use crate::watch::recording::Time;

impl Case<'_, '_> {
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
                .then(|| Blame::new(finding, lines).in_variable(variable).seen_at(time));
        }
        if heading < 8 + base {
            return None;
        }
        // It came from the prey, which had turned past the table's end.
        let prey = self.map[node].prey();
        let parent = self.rounds.all[round].observed.parent;
        let stored = parent.map(|parent| self.stored_direction(parent, heading));
        let lines = stored.into_iter().flatten().chain(lines);
        Some(
            Blame::new(Finding::DirectionPastTable { fish: prey, value: heading }, lines)
                .in_variable(variable)
                .seen_at(time),
        )
    }

    /// The shark looks its step up past the table's end before this time.
    pub fn heading_past_table(&self, before: Time) -> Option<Blame> {
        let end = self.step_tables().first()?.end;
        let lookups = self.steering(0..before);
        let past = lookups.iter().find(|lookup| {
            self.heading(lookup).is_some_and(|(_, _, heading)| heading >= end)
                && !self.is_in_round(lookup.time)
        })?;
        let round = self.rounds.context[past.time].filter(|&it| it < self.course.nodes.len())?;
        let blame = self.wrong_heading(round, past.time)?;
        Some(blame.at(self.course.nodes[round][0]))
    }

    /// The line that first gave a fish this direction by a round's end, and one that works it out.
    fn stored_direction(&self, round: usize, direction: i32) -> [Option<usize>; 2] {
        let round = &self.rounds.all[round];
        let view = round.views.iter().find(|view| !view.layout.shows_places());
        let write = view.and_then(|view| {
            let count = |time| {
                let leaves = self.recording.leaves(view.variable, time);
                leaves.iter().filter(|leaf| leaf.value == Some(direction)).count()
            };
            let mut writes = self.writes(view.variable, 0..round.end());
            writes.find(|&time| self.is_in_round(time) && count(time + 1) > count(time))
        });
        let turning = self.turning(round.start()..round.end());
        [write.and_then(|time| self.recording.line(time)), turning.first().copied().flatten()]
    }
}
