//! What a program keeps for a fish outside the sea as it was recognised, such as an "eaten" flag.

use super::case::Case;
use super::turn::Turn;
use crate::follow::{Divergence, follow_round};
use crate::map::NodeId;
use crate::watch::recording::VariableId;
use crate::watch::value::{self, Key};
use crate::{Bite, Cell};

impl<'a> Case<'_, 'a> {
    /// The values in scope as a round starts that are not what they were when its parent's ended.
    fn changed_since(
        &self,
        round: usize,
        parent_round: usize,
    ) -> Vec<(VariableId, Vec<Key<'a>>, usize)> {
        let (start, mut changed) = (self.rounds.all[round].start(), Vec::new());
        for variable in self.recording.in_scope(start) {
            let (now, before) = (
                self.recording.leaves(variable, start),
                self.leaves_at_end(parent_round, variable),
            );
            let differing = now.iter().filter(|leaf| {
                now.len() >= 15
                    && before.len() >= 15
                    && value::at(&before, &leaf.path) != leaf.value
            });
            let differing = Vec::from_iter(differing);
            changed.extend(
                differing.iter().map(|leaf| (variable, leaf.path.clone(), differing.len())),
            );
        }
        changed
    }

    /// Whether a path leads to what is kept for this fish, or for the cell that it is in.
    fn is_keyed_by(
        &self,
        (variable, path): (VariableId, &[Key]),
        round: usize,
        fish: u8,
        cell: Cell,
    ) -> bool {
        let leaves = self.recording.leaves(variable, self.rounds.all[round].start());
        let has_index = |index| leaves.iter().any(|leaf| leaf.path.contains(&Key::Index(index)));
        let indices = Vec::from_iter(
            path.iter()
                .filter_map(|key| if let Key::Index(index) = key { Some(*index) } else { None }),
        );
        match indices[..] {
            [index, ..] if has_index(15) && leaves.len() < 400 => {
                index + i32::from(!has_index(16)) == i32::from(fish)
            }
            [down, across, ..] => (down, across) == (cell.row().into(), cell.column().into()),
            _ => false,
        }
    }

    /// What is kept for the fish outside the sea as it was recognised, such as a flag that calls it
    /// eaten, if that has changed since the parent's round.
    pub fn stale_entry(
        &self,
        turn: &Turn,
        parent_round: usize,
    ) -> Option<(VariableId, Vec<Key<'a>>)> {
        let fish = turn.due.fish.number();
        let (cell, _) = self.map[turn.moment.node.start()].sea.find(fish)?;
        let is_read = |variable: VariableId| {
            let name = self.recording.variable(variable).name;
            self.recording
                .executed(turn.span.clone())
                .any(|(_, statement)| statement.mentions(name))
        };
        // A variable in which much differs is a backup, or the state before the parent's round.
        let mut changed = self.changed_since(turn.round, parent_round).into_iter();
        let found = changed.find(|(variable, path, _)| {
            is_read(*variable) && self.is_keyed_by((*variable, path), turn.round, fish, cell)
        });
        found.map(|(variable, path, _)| (variable, path))
    }

    /// Where eaten fish stay in the grid, the moves may not tell which was eaten. A flag does.
    pub fn by_evident_prey(&self, divergence: Divergence, parent_round: usize) -> Divergence {
        let parent = self.node_of(parent_round, Some(divergence.expected.node));
        let changed = self.changed_since(divergence.round, parent_round);
        let is_evident = |&child: &NodeId| {
            let Bite { cell, fish } = self.map[child].round.bite;
            changed.iter().any(|(variable, path, count)| {
                *count <= 8
                    && self.is_keyed_by((*variable, path), divergence.round, fish.number(), cell)
            })
        };
        let evident = self.map[parent].children.iter().copied().filter(is_evident);
        let candidates =
            Vec::from_iter(evident.filter(|&child| !self.course.has_played(child)).take(1));
        match follow_round(self.map, &candidates, &self.rounds.all[divergence.round].observed) {
            Err(Some((sight @ 1.., expected))) if sight <= divergence.sight => {
                Divergence { sight, expected, ..divergence }
            }
            _ => divergence,
        }
    }
}
