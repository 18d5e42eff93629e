//! A round that starts from a wrong state: the bite is at fault, or the way back from a branch.

use std::ops::Range;

use super::case::{Blame, Case};
use crate::follow::{Divergence, Snapshot};
use crate::map::{FishSet, NodeId};
use crate::watch::recording::{Event, Time, VariableId};
use crate::watch::value;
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
        // A bite that is made on what a branch has left is not where that went wrong.
        let forward = self.forward_statements(round);
        let is_of_bite = |path: &[value::Key<'a>]| {
            self.origin(view.variable, path, start).last().is_some_and(|hop| {
                let statement = self.recording.steps[hop.time].statement;
                self.approach(round).contains(&hop.time)
                    && statement.is_some_and(|id| forward.contains(&id))
            })
        };
        paths.sort_by_cached_key(|path| {
            (
                value::at(&leaves, path) == value::at(&earlier, path),
                parent_round + 1 < round && is_of_bite(path),
            )
        });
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
