//! What a program has been seen to do rightly. A part of a solution counts as right only once it has
//! met each situation that it must handle.

use std::collections::BTreeSet;
use std::iter;

use super::recognise::{Play, RoundId, View};
use crate::map::{GameMap, NodeId};
use crate::mistakes::Kind;
use crate::{Board, Direction, Obstacle, Swim};

/// A game of seven rounds with every situation in it. The first has all that a first round can.
pub fn exercise() -> Board {
    const BOARD: &str = "12 7 11 1 2 6 1 2 5 6 3 2 10 5 7 2 6 6 8 4 15 8 14 4 16 6 4 5 13 5 9 6";
    BOARD.parse().expect("it is a board")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Proof {
    HoldsBoard,
    WholeRound,
    Swims(Direction),
    TurnsFrom(Direction),
    TurnsAtShark,
    Swaps,
    EntersEmptyCell,
    BitesNeighbour,
    BitesFarther,
    /// In a game with a choice, a prey behind an empty cell, and one across the sea.
    TriesEveryPrey,
    /// After a branch that went deeper than one bite.
    ReturnsToFork,
    /// In such a game too.
    FindsAnswer,
}

#[derive(Default)]
pub struct Proofs {
    seen: BTreeSet<Proof>,
    /// The parts in which some board has shown a wrong step.
    doubted: Vec<Kind>,
}

impl Proofs {
    pub(super) fn of(play: &Play, has_answer: bool, mut doubted: Vec<Kind>) -> Self {
        let (map, mut seen) = (play.map, BTreeSet::new());
        let right = 0..play.matching.nodes.len();
        for moment in right.clone().flat_map(|round| play.moments(round)) {
            seen.extend(map.swim(*moment).into_iter().flat_map(of_swim));
        }
        // The follower is content with one right copy of the places. And with no table of steps, each
        // direction has code of its own, which no board runs all of.
        let has_no_table = !play.rounds.is_empty() && !play.steering.is_known();
        if has_no_table || right.clone().position(|round| loses_a_copy(play, round)) > Some(0) {
            doubted.push(Kind::Move);
        }
        let whole = right.filter(|&round| play.rounds[round].observed.is_whole);
        let played = Vec::from_iter(whole.filter_map(|round| play.node(round)));
        seen.extend(of_search(map, &played, has_answer));
        if !played.is_empty() || holds_board(play) {
            seen.insert(Proof::HoldsBoard);
        }
        Self { seen, doubted }
    }

    pub fn add(&mut self, other: Self) {
        self.seen.extend(other.seen);
        self.doubted.extend(other.doubted);
    }

    pub fn show_right(&self, part: Kind) -> bool {
        use Proof::*;
        let needed: &[_] = match part {
            Kind::Input => &[HoldsBoard],
            Kind::Move => return self.show_first_round() && self.seen.contains(&EntersEmptyCell),
            // A fish must be let into the cell that the shark has left.
            Kind::Bite => &[BitesNeighbour, BitesFarther, EntersEmptyCell],
            Kind::Branch => &[TriesEveryPrey],
            Kind::Restore => &[ReturnsToFork],
            Kind::Score | Kind::Output => &[FindsAnswer],
            Kind::Crash | Kind::Hang => return false,
        };
        !self.doubted.contains(&part) && needed.iter().all(|proof| self.seen.contains(proof))
    }

    /// The fish move rightly as long as no cell is empty.
    pub fn show_first_round(&self) -> bool {
        let ways = Direction::all().flat_map(|way| [Proof::Swims(way), Proof::TurnsFrom(way)]);
        let mut needed = ways.chain([Proof::WholeRound, Proof::TurnsAtShark, Proof::Swaps]);
        !self.doubted.contains(&Kind::Move) && needed.all(|proof| self.seen.contains(&proof))
    }
}

/// Both its places and its directions, and those as its table of steps counts them.
pub(super) fn holds_board(play: &Play) -> bool {
    let first = play.rounds.first().map(|round| (round.views.clone(), round.period.start));
    let is_right = |view: &View| {
        first.as_ref().is_none_or(|&(_, time)| {
            view.read(play.trace, time).fits(play.map, NodeId::ROOT.start())
        })
    };
    let views = first.as_ref().map_or_else(|| play.holders(), |(views, _)| views.clone());
    let has_moved = !play.rounds.is_empty() && play.moments(0).iter().any(|it| it.event > 1);
    let has_directions = |view: &View| {
        !view.layout.shows_places() && (has_moved || !play.steering.miscounts(&view.layout))
    };
    views.iter().any(|view| view.layout.shows_places() && is_right(view))
        && views.iter().any(|view| has_directions(view) && is_right(view))
}

/// Whether a copy of the places is right as a round begins, and wrong as it ends.
fn loses_a_copy(play: &Play, round: RoundId) -> bool {
    let checkpoints =
        Vec::from_iter(iter::zip(&play.rounds[round].observed.checkpoints, play.moments(round)));
    let [(first, start), .., (last, end)] = checkpoints[..] else { return false };
    iter::zip(&first.0, &last.0).any(|(before, after)| {
        before.places.is_some() && before.fits(play.map, *start) && !after.fits(play.map, *end)
    })
}

fn of_swim(swim: &Swim) -> impl Iterator<Item = Proof> {
    let at_shark = swim.turns.iter().any(|turn| turn.obstacle == Obstacle::Shark);
    // What is never set is 0, and so is right by luck for the first cell.
    let empty = (swim.to.index() > 0).then_some(Proof::EntersEmptyCell);
    let target = swim.swapped.map(|_| Proof::Swaps).or(empty);
    let turns = swim.turns.iter().map(|turn| Proof::TurnsFrom(turn.from));
    let moves = [Some(Proof::Swims(swim.fish.direction())), target];
    turns.chain(moves.into_iter().flatten()).chain(at_shark.then_some(Proof::TurnsAtShark))
}

/// `played` are the nodes of the right rounds, in their order.
fn of_search(map: &GameMap, played: &[NodeId], has_answer: bool) -> Vec<Proof> {
    // For each cell that the shark passes on its way to a node, whether it is empty.
    let passed = |node: NodeId| {
        let (sea, prey) = (map[map[node].parent?].round.end(), map[node].round.bite.cell);
        let way = iter::successors(sea.shark.step(sea.heading), |cell| cell.step(sea.heading));
        Some(Vec::from_iter(way.take_while(|&cell| cell != prey).map(|cell| sea[cell].is_none())))
    };
    let ways = Vec::from_iter(played.iter().filter_map(|&node| passed(node)));
    let has_returned = |(index, &node): (usize, &NodeId)| {
        let grandparent = |&earlier: &NodeId| map[map[earlier].parent?].parent;
        played[..index].iter().filter_map(grandparent).any(|fork| map[node].parent == Some(fork))
    };
    let is_thorough = map.ids().all(|node| played.contains(&node))
        && map.ids().any(|node| map[node].children.len() > 1)
        && ways.iter().any(|way| way.contains(&true))
        && ways.iter().any(|way| way.len() == 2);
    let proofs = [
        (Proof::WholeRound, !played.is_empty()),
        (Proof::BitesNeighbour, ways.iter().any(Vec::is_empty)),
        (Proof::BitesFarther, ways.iter().any(|way| !way.is_empty())),
        (Proof::ReturnsToFork, played.iter().enumerate().any(has_returned)),
        (Proof::TriesEveryPrey, is_thorough),
        (Proof::FindsAnswer, is_thorough && has_answer),
    ];
    proofs.into_iter().filter(|&(_, is_seen)| is_seen).map(|(proof, _)| proof).collect()
}

#[test]
fn the_exercise_has_every_situation_and_a_lone_round_proves_only_itself() {
    let map = GameMap::new(&exercise());
    let of_playing = |nodes: &[NodeId]| {
        let swims = nodes.iter().flat_map(|&node| map.moments(node)).filter_map(|it| map.swim(it));
        let seen = swims.flat_map(of_swim).chain(of_search(&map, nodes, true));
        Proofs { seen: seen.collect(), doubted: Vec::new() }
    };
    let (all, first) = (of_playing(&Vec::from_iter(map.ids())), of_playing(&[NodeId::ROOT]));
    assert!(first.show_first_round());
    for part in &Kind::PARTS[1..] {
        assert!(all.show_right(*part) && !first.show_right(*part), "{part:?}");
    }
}
