//! The boards that programs are judged on.

use std::iter;

use super::random::{Generator, Kind};
use crate::{Board, Reader, Solver};

const SAMPLES: &str = concat!(
    include_str!("../../examples/sample1.txt"),
    include_str!("../../examples/sample2.txt"),
    include_str!("../../examples/sample3.txt"),
    include_str!("../../examples/sample4.txt"),
);

pub const OFFICIAL_SAMPLES: usize = 4;

/// Any seed will do, but not the default of `check`: these boards should be new to a program.
const POOL_SEED: u64 = 19236;
/// The first hard boards of two seeds, as picking them takes as long as compiling a program.
const STORED: [(u64, &str); 2] =
    [(0, include_str!("hard.txt")), (POOL_SEED, include_str!("pool.txt"))];

/// The official samples and the curated boards, each with a name.
pub fn suite() -> impl Iterator<Item = (String, Board)> {
    let named = |name, text: &'static str| {
        boards(text).zip(1..).map(move |(board, n)| (format!("{name}-{n:03}"), board))
    };
    named("sample", SAMPLES).chain(named("suite", include_str!("suite.txt")))
}

/// Endless boards, in turn the one with the largest tree and the one with the highest answer of
/// many. The first 32 are the pick of two million; later ones are cheaper and more varied.
fn hard(seed: u64, solver: Solver) -> impl Iterator<Item = Board> {
    let mut generator = Generator::new(seed);
    (0..).map(move |n: u64| {
        let rivals = generator.boards(if n < 32 { 65_536 } else { 1024 }, Kind::Live);
        let measure = [Solver::tree_sizes, Solver::solve_all][n as usize % 2];
        let best = iter::zip(measure(&solver, &rivals), &rivals).max_by_key(|&(score, _)| score);
        *best.expect("there are rivals").1
    })
}

pub fn first_hard(count: usize, seed: u64, solver: Solver) -> Vec<Board> {
    let stored = STORED.iter().filter(|it| it.0 == seed).flat_map(|it| boards(it.1));
    match Vec::from_iter(stored).get(..count) {
        Some(boards) => boards.into(),
        None => hard(seed, solver).take(count).collect(),
    }
}

fn boards(text: &str) -> impl Iterator<Item = Board> {
    Reader::new(text.as_bytes()).map(|board| board.expect("tested"))
}

#[derive(Clone, Copy)]
pub struct SizedBoard {
    pub board: Board,
    /// In its search tree, up to 255.
    pub nodes: u8,
}

/// Some thousands of boards of all kinds, the smallest tree first.
pub fn by_simplicity(solver: Solver) -> Vec<SizedBoard> {
    let mut generator = Generator::new(POOL_SEED);
    let mut boards = generator.boards(128, Kind::Uniform);
    boards.extend(generator.boards(4096, Kind::Live));
    boards.extend(first_hard(16, POOL_SEED, solver));
    let sizes = iter::zip(solver.tree_sizes(&boards), boards);
    let mut sized: Vec<_> = sizes.map(|(nodes, board)| SizedBoard { board, nodes }).collect();
    sized.sort_by_key(|entry| entry.nodes);
    sized
}

#[test]
fn the_stored_hard_boards_are_those_that_would_be_picked() {
    let line = |board: Board| board.to_string().trim_end().replace('\n', " ") + "\n";
    for (seed, stored) in STORED {
        let picked = hard(seed, Solver::default()).take(stored.lines().count());
        assert_eq!(String::from_iter(picked.map(line)), stored);
    }
}
