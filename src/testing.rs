//! Boards for the unit tests.

use std::array;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::board::{Board, Direction, Fish};

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(19236);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn any_board() -> impl Strategy<Value = Board> {
    let numbers = Just(Vec::from_iter(1..=16)).prop_shuffle();
    (numbers, prop::array::uniform16(1..=8_u8)).prop_map(|(numbers, directions)| {
        let fish = |i: usize| Fish::new(numbers[i], Direction::new(directions[i])?);
        Board::new(array::from_fn(|i| fish(i).unwrap())).unwrap()
    })
}

/// The boards and answers of a table in `tests/data`.
pub fn table(tsv: &str) -> (Vec<Board>, Vec<u8>) {
    let rows = tsv.lines().skip(1).map(|row| row.split_once('\t').unwrap());
    rows.map(|(board, answer)| (board.parse::<Board>().unwrap(), answer.parse::<u8>().unwrap()))
        .unzip()
}
