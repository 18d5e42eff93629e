use std::cmp::Reverse;
use std::iter;
use std::ops::Index;

use serde::Serialize;

use super::fish_set::FishSet;
use crate::{Action, Board, Cell, Event, Fish, Round, Rules, Sea, Swim, Tree};

/// A round of the right game. Ids count depth first, near prey before far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NodeId(usize);

impl NodeId {
    pub const ROOT: Self = Self(0);

    /// Just after its bite.
    pub fn start(self) -> Moment {
        Moment { node: self, event: 0 }
    }
}

/// Just after one of a round's events.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Moment {
    pub node: NodeId,
    pub event: usize,
}

pub struct Node {
    pub round: Round,
    pub best: u32,
    pub parent: Option<NodeId>,
    pub children: Vec<NodeId>,
    pub living: FishSet,
    /// For each event, the grid of a program that leaves eaten fish in it to be swapped with.
    pub with_eaten: Vec<[u8; 16]>,
}

impl Node {
    pub fn prey(&self) -> u8 {
        self.round.bite.fish.number()
    }

    pub fn score(&self) -> u32 {
        self.round.end().score
    }
}

/// A [`Tree`] that can be walked in any direction.
pub struct GameMap {
    pub board: Board,
    nodes: Vec<Node>,
}

impl GameMap {
    pub fn new(board: &Board) -> Self {
        let mut map = Self { board: *board, nodes: Vec::new() };
        map.add(Tree::new(board), None, board.fish().map(Fish::number));
        map
    }

    fn add(&mut self, tree: Tree, parent: Option<NodeId>, mut grid: [u8; 16]) -> NodeId {
        let Tree { round, best, branches } = tree;
        let id = NodeId(self.nodes.len());
        let swap_along = |event: &Event| {
            if let Action::Swim(swim) = &event.action {
                grid.swap(swim.from.index(), swim.to.index());
            }
            grid
        };
        let with_eaten = round.events.iter().map(swap_along).collect();
        let living = round.end().fish().map(|(_, fish)| fish.number()).collect();
        self.nodes.push(Node { round, best, parent, children: Vec::new(), living, with_eaten });
        self.nodes[id.0].children =
            branches.into_iter().map(|branch| self.add(branch, Some(id), grid)).collect();
        id
    }

    pub fn answer(&self) -> u32 {
        self[NodeId::ROOT].best
    }

    /// Before the shark enters.
    pub fn opening(&self) -> Sea {
        (Rules::STANDARD.set_up)(&self.board)
    }

    pub fn ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.nodes.len()).map(NodeId)
    }

    pub fn moments(&self, node: NodeId) -> impl Iterator<Item = Moment> + use<> {
        (0..self[node].round.events.len()).map(move |event| Moment { node, event })
    }

    /// After all the fish have moved.
    pub fn end(&self, node: NodeId) -> Moment {
        Moment { node, event: self[node].round.events.len() - 1 }
    }

    /// The next in the same round.
    pub fn after(&self, moment: Moment) -> Option<Moment> {
        (moment != self.end(moment.node)).then_some(Moment { event: moment.event + 1, ..moment })
    }

    /// The move that led to this moment, unless that was the bite.
    pub fn swim(&self, moment: Moment) -> Option<&Swim> {
        match &self[moment].action {
            Action::Swim(swim) => Some(swim),
            Action::Bite(_) => None,
        }
    }

    /// The node itself, and then up to the root.
    pub fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(node), |&node| self[node].parent)
    }

    /// The fish eaten on the way to a node, its own last.
    pub fn route(&self, node: NodeId) -> Vec<u8> {
        let mut route = Vec::from_iter(self.ancestry(node).map(|node| self[node].prey()));
        route.reverse();
        route
    }

    /// Where on the way to a node this fish was eaten.
    pub fn eaten_at(&self, node: NodeId, number: u8) -> Option<Cell> {
        let meal = self.ancestry(node).find(|&node| self[node].prey() == number)?;
        Some(self[meal].round.bite.cell)
    }

    /// As [`Tree::best_branch`].
    pub fn best_child(&self, node: NodeId) -> Option<NodeId> {
        self[node].children.iter().copied().min_by_key(|&child| Reverse(self[child].best))
    }

    /// The node itself, and then the best child of each.
    pub fn best_path(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(node), |&node| self.best_child(node))
    }

    /// Where a best game through this node ends.
    pub fn best_end(&self, node: NodeId) -> NodeId {
        self.best_path(node).last().unwrap_or(node)
    }
}

impl Index<NodeId> for GameMap {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }
}

impl Index<Moment> for GameMap {
    type Output = Event;

    fn index(&self, moment: Moment) -> &Event {
        &self[moment.node].round.events[moment.event]
    }
}
