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

/// The official samples and the curated boards, each with a name.
pub fn suite() -> impl Iterator<Item = (String, Board)> {
    let named = |name, text: &'static str| {
        let boards = Reader::new(text.as_bytes()).map(|board| board.expect("tested"));
        boards.zip(1..).map(move |(board, n)| (format!("{name}-{n:03}"), board))
    };
    named("sample", SAMPLES).chain(named("suite", include_str!("suite.txt")))
}

/// Endless boards, in turn the one with the largest tree and the one with the highest answer of
/// many. The first 32 are the pick of two million; later ones are cheaper and more varied.
pub fn hard(seed: u64, solver: Solver) -> impl Iterator<Item = Board> {
    let mut generator = Generator::new(seed);
    (0..).map(move |n: u64| {
        let rivals = generator.boards(if n < 32 { 65_536 } else { 1024 }, Kind::Live);
        let measure = [Solver::tree_sizes, Solver::solve_all][n as usize % 2];
        let best = iter::zip(measure(&solver, &rivals), &rivals).max_by_key(|&(score, _)| score);
        *best.expect("there are rivals").1
    })
}

#[derive(Clone, Copy)]
pub struct SizedBoard {
    pub board: Board,
    /// In its search tree, up to 255.
    pub nodes: u8,
}

/// Some thousands of boards of all kinds, the smallest tree first.
pub fn by_simplicity(solver: Solver) -> Vec<SizedBoard> {
    // Any seed will do, but not the default of `check`: these boards should be new to a program.
    const SEED: u64 = 19236;
    let mut generator = Generator::new(SEED);
    let mut boards = generator.boards(128, Kind::Uniform);
    boards.extend(generator.boards(4096, Kind::Live));
    boards.extend(hard(SEED, solver).take(16));
    let sizes = iter::zip(solver.tree_sizes(&boards), boards);
    let mut sized: Vec<_> = sizes.map(|(nodes, board)| SizedBoard { board, nodes }).collect();
    sized.sort_by_key(|entry| entry.nodes);
    sized
}
