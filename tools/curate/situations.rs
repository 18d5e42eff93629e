//! The situations that decide a board's answer: a program that slips in one gets it wrong.

use std::collections::{BTreeSet, HashSet};

use teenshark::{Action, Board, Cell, Event, Fish, Obstacle, Round, Rules, Sea, Swim, Tree};

/// A name, and the numbers that set one case of it apart from the others.
pub type Situation = (&'static str, Vec<usize>);

macro_rules! situation {
    ($name:literal $(, $detail:expr)*) => { ($name, vec![$($detail as usize),*]) };
}

pub fn deciding(board: &Board) -> BTreeSet<Situation> {
    let tree = Tree::new(board);
    let path: Vec<&Tree> = tree.best_path().collect();
    // With a single best route, losing any bite of it loses the answer.
    if tree.nodes().filter(|node| node.best == tree.best).count() > path.len() {
        return BTreeSet::new();
    }
    let mut found = BTreeSet::from_iter(whole_game(&tree, &path));
    for (round, node) in (1..).zip(&path) {
        found.extend(node.best_branch().into_iter().flat_map(|next| bite(&path[..round], next)));
        found.extend((1..node.round.events.len()).flat_map(|i| swim(node, round, i)));
    }
    found.extend(meetings(&tree));
    found
}

fn whole_game(tree: &Tree, path: &[&Tree]) -> Vec<Situation> {
    let (first, last) = (tree.round.bite.fish, path[path.len() - 1]);
    let (size, end) = (tree.nodes().count(), last.round.end());
    let found_after = tree.nodes().position(|node| std::ptr::eq(node, last)).unwrap_or(0);
    let longest = tree.nodes().map(|node| node.round.bites()).max().unwrap_or(0);
    let runner_up = tree.nodes().map(|node| node.best).filter(|&best| best < tree.best).max();
    vec![
        situation!("first direction", first.direction().number()),
        situation!("first fish", first.number()),
        situation!("length", path.len()),
        situation!("ending", path.len() / 4, end.shark.step(end.heading).is_some()),
        situation!("answer", tree.best / 16),
        situation!("tree size", (size / 50).min(5)),
        situation!("found late", (found_after / 50).min(4)),
        situation!("found early", ((size - found_after) / 50).min(4)),
        situation!("shorter than the longest", (longest - path.len()).min(3)),
        situation!("close call", runner_up == Some(tree.best - 1), path.len() / 6),
    ]
}

/// The shark's move from the end of `path` to `next`.
fn bite(path: &[&Tree], next: &Tree) -> Vec<Situation> {
    let (node, round) = (path[path.len() - 1], path.len());
    let (sea, bite) = (node.round.end(), next.round.bite);
    let passed: Vec<_> = sea.shark.ray(sea.heading).take_while(|&cell| cell != bite.cell).collect();
    let over_fish =
        passed.iter().fold(1, |bits, &cell| bits * 2 + usize::from(sea[cell].is_some()));
    let visits = path.iter().filter(|node| node.round.bite.cell == bite.cell).count();
    let bigger = node.round.prey.iter().filter(|other| other.fish > bite.fish).count();
    let score = |node: &Tree| node.round.end().score;
    let peers = || path[0].nodes().filter(|peer| peer.round.bites() == next.round.bites());
    let behind = peers().map(score).max().unwrap_or(0) - score(next);
    let rank = peers().filter(|&peer| score(peer) > score(next)).count();
    vec![
        situation!("jump", over_fish, sea.heading.number()),
        situation!("jump late", over_fish, round / 4),
        situation!("distance in round", passed.len(), round),
        situation!("shark's way out", sea.shark.index(), sea.heading.number()),
        situation!("return", visits.min(3), bite.cell == Cell::ORIGIN),
        situation!("small prey", bigger, round / 4),
        situation!("prey late", bite.fish.number(), round > 11),
        situation!("behind", (behind / 10).min(4)),
        situation!("rank", (rank + 1).ilog2()),
    ]
}

/// The fish's move at `events[i]`, if getting it wrong changes the answer.
fn swim(node: &Tree, round: usize, i: usize) -> Vec<Situation> {
    let [before, after] = [&node.round.events[i - 1], &node.round.events[i]];
    let Action::Swim(swim @ Swim { fish, from, to, .. }) = &after.action else { return vec![] };
    let facing = before.sea[*from].expect("the mover").direction();
    let (turns, swaps) = (swim.turns.len(), swim.swapped.is_some());
    let shark =
        swim.turns.iter().position(|turn| turn.obstacle == Obstacle::Shark).map_or(0, |at| at + 1);
    let decides = |sea| finish_round(node, i, sea) != node.best;

    let mut found = Vec::new();
    if decides(before.sea) {
        found.push(situation!("way out", from.index(), facing.number()));
        found.push(situation!("move in round", round, swaps, turns.min(1), shark.min(1)));
        found.push(situation!("mover", fish.number(), round / 6));
        if shark > 0 {
            found.push(situation!("beside the shark", from.index(), after.sea.shark.index()));
            found.push(situation!("turns with the shark", from.index(), turns));
            found.push(situation!("wall and shark", turns, shark));
        }
    }
    let mut unturned = after.sea;
    unturned[*to] = Some(fish.facing(facing));
    if turns > 0 && decides(unturned) {
        found.push(situation!("turn kept", round, shark.min(1)));
    }
    found
}

/// The best total if the sea were this after `events[i]`.
fn finish_round(node: &Tree, i: usize, mut sea: Sea) -> u32 {
    let rules = Rules::STANDARD;
    for event in &node.round.events[i + 1..] {
        let Action::Swim(later) = &event.action else { continue };
        let (cell, fish) = sea.find(later.fish.number()).expect("alive");
        let swim = rules.find_way(&sea, cell, fish, |to| to == sea.shark).expect("a way");
        (rules.swim)(&mut sea, &swim);
    }
    let (bite, prey) = (node.round.bite, (rules.prey)(&sea));
    let events = vec![Event { action: Action::Bite(bite), sea }];
    Tree::grow(Round { bite, events, prey, rules }).best
}

/// The ways to call two states the same by which a search that skips repeats loses the answer.
fn meetings(tree: &Tree) -> Vec<Situation> {
    let keys: [fn(&Sea) -> u128; 5] = [
        |sea| sea.fish().count() as u128,
        |sea| sea.score.into(),
        |sea| sea.fish().map(|(_, fish)| 1 << fish.number()).sum(),
        |sea| sea.fish().map(|(cell, _)| 1 << cell.index()).sum(),
        |sea| {
            sea.grid.iter().fold(0, |key, fish| key * 17 + u128::from(fish.map_or(0, Fish::number)))
        },
    ];
    let mut found = Vec::new();
    for (which, key) in keys.into_iter().enumerate() {
        for (with_shark, far_first) in (0..3).flat_map(|with| [(with, false), (with, true)]) {
            let (mut seen, mut pending, mut best) = (HashSet::new(), vec![tree], 0);
            while let Some(node) = pending.pop() {
                let sea = &node.round.events[0].sea;
                let shark = (
                    (with_shark > 0).then_some(sea.shark),
                    (with_shark > 1).then_some(sea.heading),
                );
                if seen.insert((key(sea), shark)) {
                    best = best.max(sea.score);
                    let start = pending.len();
                    pending.extend(&node.branches);
                    if !far_first {
                        pending[start..].reverse();
                    }
                }
            }
            found.extend(
                (best < tree.best).then(|| situation!("routes meet", which, with_shark, far_first)),
            );
        }
    }
    found
}
