//! The one finder of the first wrong snapshot.
//!
//! The follower keeps the moments of the right game that the other game may be at, and narrows them
//! with each sight. When none is left, that sight is the first wrong one. No order of search is
//! assumed, and nothing is judged between two sights, where a swap or a copy may be half done.

use super::snapshot::Snapshot;
use crate::map::{GameMap, Moment, NodeId};

/// What is seen at one time. A program may keep its places or directions twice over; it is on
/// course while one copy of each is right.
#[derive(Clone, Default, PartialEq)]
pub struct Sight(pub Vec<Snapshot>);

impl Sight {
    /// How many fish are misplaced in the best copy, and how many face the wrong way.
    fn misfit(&self, map: &GameMap, moment: Moment) -> (usize, usize) {
        let places = self.0.iter().filter(|copy| copy.places.is_some());
        let directions = self.0.iter().filter(|copy| copy.directions.is_some());
        let misplaced = places.map(|copy| copy.misplaced(map, moment).len()).min();
        let misturned = directions.map(|copy| copy.misturned(map, moment).len()).min();
        (misplaced.unwrap_or(0), misturned.unwrap_or(0))
    }

    /// Orders the moments that it is no sight of. One copy may keep eaten fish, and fit several.
    fn distance(&self, map: &GameMap, moment: Moment) -> [usize; 3] {
        let (misplaced, misturned) = self.misfit(map, moment);
        let in_all_copies = self.0.iter().map(|copy| copy.misplaced(map, moment).len()).sum();
        [misplaced, in_all_copies, misturned]
    }

    /// Those of the moments that it could be a sight of.
    pub fn narrow(&self, map: &GameMap, moments: impl Iterator<Item = Moment>) -> Vec<Moment> {
        moments.filter(|&moment| self.misfit(map, moment) == (0, 0)).collect()
    }
}

/// One pass over the fish.
#[derive(Clone)]
pub struct ObservedRound {
    /// The earlier round that it branches from, if that is known.
    pub parent: Option<usize>,
    /// Before any fish moves, and after each has had its turn.
    pub sights: Vec<Sight>,
    /// False if the run was cut short in it.
    pub is_whole: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Divergence {
    pub round: usize,
    pub sight: usize,
    /// What was due. If the game was already over, its last moment.
    pub expected: Moment,
}

pub struct Course {
    /// For each right round, the nodes that it can be. Late in a game, two may look alike.
    pub nodes: Vec<Vec<NodeId>>,
    pub divergence: Option<Divergence>,
}

impl Course {
    pub fn has_played(&self, node: NodeId) -> bool {
        self.nodes.iter().flatten().any(|&played| played == node)
    }
}

pub fn follow(map: &GameMap, rounds: &[ObservedRound]) -> Course {
    let mut course = Course { nodes: Vec::new(), divergence: None };
    let mut open = vec![NodeId::ROOT];
    for (number, round) in rounds.iter().enumerate() {
        let children = |nodes: &[NodeId]| -> Vec<NodeId> {
            let mut children =
                Vec::from_iter(nodes.iter().flat_map(|&node| map[node].children.clone()));
            // Of those that fit equally badly, one that has not been played was meant.
            children.sort_by_key(|&child| course.has_played(child));
            children
        };
        // A search with a queue, or one that replays routes, goes on from anywhere.
        let attempt = match round.parent.map(|parent| &course.nodes[parent]) {
            Some(parents) => follow_round(map, &children(parents), round).or_else(|failure| {
                follow_round(map, &open, round)
                    .ok()
                    .filter(|nodes| nodes.iter().all(|&node| is_unmistakable(map, node)))
                    .ok_or(failure.or(Some((0, map.end(parents[0])))))
            }),
            None => follow_round(map, &open, round),
        };
        match attempt {
            Ok(nodes) => {
                open.extend(children(&nodes));
                open.sort();
                open.dedup();
                course.nodes.push(nodes);
            }
            Err(failure) => {
                let (sight, expected) = failure.expect("the root is always open");
                course.divergence = Some(Divergence { round: number, sight, expected });
                break;
            }
        }
    }
    course
}

/// Whether a round has so many fish that no wrong one looks like it by chance.
fn is_unmistakable(map: &GameMap, node: NodeId) -> bool {
    map[node].living.len() >= 6
}

/// The candidates that a round plays rightly, or its first wrong sight and what was due then.
pub fn follow_round(
    map: &GameMap,
    candidates: &[NodeId],
    round: &ObservedRound,
) -> Result<Vec<NodeId>, Option<(usize, Moment)>> {
    let mut at = Vec::from_iter(candidates.iter().map(|node| node.start()));
    for (index, sight) in round.sights.iter().enumerate() {
        let next = |moment| map.after(moment).filter(|_| index > 0);
        // A turn may pass without a move: that of a fish that has been eaten.
        let advance = |&moment: &Moment| {
            sight.narrow(map, next(moment).into_iter().chain([moment])).first().copied()
        };
        let reached = Vec::from_iter(at.iter().filter_map(advance));
        if reached.is_empty() {
            let due = at.iter().map(|&moment| next(moment).unwrap_or(moment));
            return Err(due.min_by_key(|&due| sight.distance(map, due)).map(|due| (index, due)));
        }
        at = reached;
    }
    let is_done = |moment: &&Moment| !round.is_whole || map.after(**moment).is_none();
    let done = Vec::from_iter(at.iter().filter(is_done).map(|moment| moment.node));
    if done.is_empty() {
        let furthest = at.iter().max_by_key(|moment| moment.event);
        return Err(furthest.and_then(|&moment| Some((round.sights.len() - 1, map.after(moment)?))));
    }
    Ok(done)
}
