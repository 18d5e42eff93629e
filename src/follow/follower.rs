//! The one finder of the first wrong snapshot.
//!
//! The follower keeps the moments of the right game that the other game may be at, and narrows them
//! at each checkpoint. When none is left, that is the first wrong one. No order of search is assumed,
//! and nothing is judged between two checkpoints, where a swap or a copy may be half done.

use super::snapshot::Snapshot;
use crate::Cell;
use crate::map::{GameMap, Moment, NodeId};

/// What is seen at one time. A program may keep its places or directions twice over; it is right
/// while one copy of each is.
#[derive(Clone, Default, PartialEq)]
pub struct Checkpoint(pub Vec<Snapshot>);

impl Checkpoint {
    /// How many fish are misplaced in the best copy, and how many face the wrong way.
    fn misfit(&self, map: &GameMap, moment: Moment) -> (usize, usize) {
        let places = self.0.iter().filter(|copy| copy.places.is_some());
        let directions = self.0.iter().filter(|copy| copy.directions.is_some());
        let misplaced = places.map(|copy| copy.misplaced(map, moment).len()).min();
        let misturned = directions.map(|copy| copy.misturned(map, moment).len()).min();
        (misplaced.unwrap_or(0), misturned.unwrap_or(0))
    }

    /// Orders the moments that it does not fit. One copy may keep eaten fish, and fit several.
    fn distance(&self, map: &GameMap, moment: Moment) -> [usize; 3] {
        let (misplaced, misturned) = self.misfit(map, moment);
        let in_all_copies = self.0.iter().map(|copy| copy.misplaced(map, moment).len()).sum();
        [misplaced, in_all_copies, misturned]
    }

    /// Those of the moments that it fits.
    pub fn narrow(&self, map: &GameMap, moments: impl Iterator<Item = Moment>) -> Vec<Moment> {
        moments.filter(|&moment| self.misfit(map, moment) == (0, 0)).collect()
    }

    /// The moment that it fits, if that is this one or, after a fish's turn, the next. A turn
    /// may pass without a move: that of a fish that has been eaten.
    pub fn advance(&self, map: &GameMap, moment: Moment, is_after_turn: bool) -> Option<Moment> {
        let next = map.after(moment).filter(|_| is_after_turn);
        self.narrow(map, next.into_iter().chain([moment])).first().copied()
    }
}

/// One pass over the fish.
#[derive(Clone)]
pub struct ObservedRound {
    /// The earlier round that it branches from, if that is known.
    pub parent: Option<usize>,
    /// The cell that the shark was seen to go to before it.
    pub prey: Option<Cell>,
    /// Before any fish moves, and after each has had its turn.
    pub checkpoints: Vec<Checkpoint>,
    /// False if the run was cut short in it.
    pub is_whole: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Divergence {
    pub round: usize,
    pub checkpoint: usize,
    /// What was due. If the game was already over, its last moment.
    pub expected: Moment,
}

/// How the observed rounds match the right game's.
#[derive(Default)]
pub struct Matching {
    /// For each right round, the nodes that it can be. Late in a game, two may look alike.
    pub nodes: Vec<Vec<NodeId>>,
    pub divergence: Option<Divergence>,
    /// The search has been seen to go on from anywhere, as one with a queue does.
    pub is_unordered: bool,
}

impl Matching {
    pub fn has_played(&self, node: NodeId) -> bool {
        self.nodes.iter().flatten().any(|&played| played == node)
    }
}

pub fn follow(map: &GameMap, rounds: &[ObservedRound]) -> Matching {
    let mut matching = Matching { nodes: Vec::new(), divergence: None, is_unordered: false };
    let mut open = vec![NodeId::ROOT];
    for (number, round) in rounds.iter().enumerate() {
        let children = |nodes: &[NodeId]| -> Vec<NodeId> {
            nodes.iter().flat_map(|&node| map[node].children.clone()).collect()
        };
        // Of those that fit equally badly, one that has not been played was meant.
        let follow_any = |mut nodes: Vec<NodeId>| {
            let is_bitten = |node: &NodeId| Some(map[*node].round.bite.cell) == round.prey;
            if nodes.iter().any(is_bitten) {
                nodes.retain(is_bitten);
            }
            nodes.sort_by_cached_key(|&node| matching.has_played(node));
            follow_round(map, &nodes, round)
        };
        let mut is_unordered = matching.is_unordered;
        let parents = round.parent.filter(|_| !is_unordered).map(|it| &matching.nodes[it]);
        let attempt = match parents {
            Some(parents) => follow_any(children(parents)).or_else(|failure| {
                let are_sure = |nodes: &Vec<_>| nodes.iter().all(|&it| is_unmistakable(map, it));
                let elsewhere = follow_any(open.clone()).ok().filter(are_sure);
                is_unordered |= elsewhere.is_some();
                elsewhere.ok_or(failure.or(Some((0, map.end(parents[0])))))
            }),
            None => follow_any(open.clone()),
        };
        matching.is_unordered = is_unordered;
        match attempt {
            Ok(nodes) => {
                open.extend(children(&nodes));
                open.sort();
                open.dedup();
                matching.nodes.push(nodes);
            }
            Err(failure) => {
                let (checkpoint, expected) = failure.expect("the root is always open");
                matching.divergence = Some(Divergence { round: number, checkpoint, expected });
                break;
            }
        }
    }
    matching
}

/// Whether a round has so many fish that no wrong one looks like it by chance.
fn is_unmistakable(map: &GameMap, node: NodeId) -> bool {
    map[node].living.len() >= 6
}

/// The candidates that a round plays rightly, or its first wrong checkpoint and what was due then.
pub fn follow_round(
    map: &GameMap,
    candidates: &[NodeId],
    round: &ObservedRound,
) -> Result<Vec<NodeId>, Option<(usize, Moment)>> {
    let mut at = Vec::from_iter(candidates.iter().map(|node| node.start()));
    for (index, checkpoint) in round.checkpoints.iter().enumerate() {
        let next = |moment| map.after(moment).filter(|_| index > 0);
        let reached =
            Vec::from_iter(at.iter().filter_map(|&it| checkpoint.advance(map, it, index > 0)));
        if reached.is_empty() {
            let due = at.iter().map(|&moment| next(moment).unwrap_or(moment));
            return Err(due
                .min_by_key(|&due| checkpoint.distance(map, due))
                .map(|due| (index, due)));
        }
        at = reached;
    }
    let is_done = |moment: &&Moment| !round.is_whole || map.after(**moment).is_none();
    let done = Vec::from_iter(at.iter().filter(is_done).map(|moment| moment.node));
    if done.is_empty() {
        let furthest = at.iter().max_by_key(|moment| moment.event);
        return Err(
            furthest.and_then(|&moment| Some((round.checkpoints.len() - 1, map.after(moment)?)))
        );
    }
    Ok(done)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cases::suite;

    #[test]
    fn a_search_with_a_queue_is_followed_to_its_last_few_fish() {
        let maps = suite().map(|(_, board)| GameMap::new(&board));
        let map = maps.max_by_key(|map| map.ids().count()).unwrap();
        let mut nodes = Vec::from_iter(map.ids());
        nodes.sort_by_key(|&node| map.ancestry(node).count());
        // All that a queue's code shows of a round's parent is the round before it.
        let observed = |(number, &node): (usize, &NodeId)| ObservedRound {
            parent: number.checked_sub(1),
            prey: None,
            checkpoints: map
                .moments(node)
                .map(|at| Checkpoint(vec![Snapshot::of(&map[at].sea)]))
                .collect(),
            is_whole: true,
        };
        let matching = follow(&map, &Vec::from_iter(nodes.iter().enumerate().map(observed)));
        assert!(matching.is_unordered);
        assert_eq!(matching.nodes.len(), nodes.len());
    }
}
