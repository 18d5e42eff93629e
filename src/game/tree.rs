use std::cmp::Reverse;
use std::iter;

use super::round::Round;
use crate::board::Board;

/// A round and every way that the game can go on from it.
///
/// ```
/// use teenshark::{Board, Tree};
///
/// let board: Board = "7 6 2 3 15 6 9 8 3 1 1 8 14 7 10 1 6 1 13 6 4 3 11 4 16 1 8 7 5 2 12 2".parse()?;
/// let tree = Tree::new(&board);
/// assert_eq!(tree.best, 33);
/// assert_eq!(tree.branches.len(), 3);
/// # Ok::<(), teenshark::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// What has just happened.
    pub round: Round,
    /// The greatest final score of a game that passes through here.
    pub best: u32,
    /// One for each of the round's prey, in the same order.
    pub branches: Vec<Tree>,
}

impl Tree {
    /// The whole game. Its `best` is the answer.
    pub fn new(board: &Board) -> Self {
        Self::grow(Round::first(board))
    }

    /// The game from this round on, under the round's rules.
    pub fn grow(round: Round) -> Self {
        let next = |&bite| Self::grow(round.rules.round(*round.end(), bite));
        let branches: Vec<Self> = round.prey.iter().map(next).collect();
        let best = branches.iter().map(|branch| branch.best).max().unwrap_or(round.end().score);
        Self { round, best, branches }
    }

    /// The branch with the greatest total; of equals, the one whose prey is nearest.
    pub fn best_branch(&self) -> Option<&Self> {
        self.branches.iter().min_by_key(|branch| Reverse(branch.best))
    }

    /// This node, then the best branch of each in turn.
    pub fn best_path(&self) -> impl Iterator<Item = &Self> {
        iter::successors(Some(self), |tree| tree.best_branch())
    }

    /// The nodes from this one down to the one at this place among [`Tree::nodes`].
    pub fn path_to(&self, place: usize) -> Vec<&Self> {
        let mut path = Vec::new();
        for node in self.nodes().take(place + 1) {
            path.truncate(node.round.bites() - self.round.bites());
            path.push(node);
        }
        path
    }

    /// This node and all below it, depth first, near prey before far.
    pub fn nodes(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        iter::from_fn(move || {
            pending.pop().inspect(|tree| pending.extend(tree.branches.iter().rev()))
        })
    }
}

/// The numbers of the fish eaten in a best game, in order, the first bite included.
///
/// Where several prey lead to the same total, the shark takes the nearest.
pub fn best_route(board: &Board) -> Vec<u8> {
    Tree::new(board).best_path().map(|tree| tree.round.bite.fish.number()).collect()
}
