//! The vector engine against the readable one, with every instruction set that the machine has.

use std::io;

use proptest::prelude::*;

use super::search::{GROUP, Measure};
use super::*;
use crate::board::Board;
use crate::game::{Tree, best_route};
use crate::testing::{any_board, seeded, table};
use crate::text::ReadError;
use crate::vector::InstructionSet;

const SAMPLES: &str = include_str!("../../tests/data/samples.tsv");
const DEEP: &str = include_str!("../../tests/data/deep.tsv");

fn solvers() -> impl Iterator<Item = Solver> {
    InstructionSet::available().into_iter().map(|set| Solver::default().instruction_set(set))
}

fn repeat<T: Copy>(items: &[T], len: usize) -> Vec<T> {
    items.iter().copied().cycle().take(len).collect()
}

#[test]
fn both_engines_give_the_known_answers() {
    for (boards, answers) in [table(SAMPLES), table(DEEP)] {
        for (board, &answer) in boards.iter().zip(&answers) {
            assert_eq!(Tree::new(board).best, u32::from(answer), "{board}");
            assert_eq!(best_route(board).iter().sum::<u8>(), answer, "{board}");
            assert_eq!(solve(board), answer, "{board}");
        }
        for solver in solvers() {
            assert_eq!(solver.solve_all(&boards), answers, "{solver:?}");
        }
    }
}

/// A maximum can hide a wrong node; a count cannot.
#[test]
fn both_engines_visit_equally_many_nodes() {
    let boards = table(DEEP).0;
    let sizes: Vec<u8> =
        boards.iter().map(|board| Tree::new(board).nodes().count() as u8).collect();
    for solver in solvers() {
        assert_eq!(solver.tree_sizes(&boards), sizes, "{solver:?}");
    }
}

#[test]
fn any_batch_size_is_solved_whole() {
    let (boards, answers) = table(DEEP);
    let boundaries = [1, 16, 32, 64, 128, 256, GROUP, 4 * GROUP];
    for set in InstructionSet::available() {
        // One engine for all sizes, so that stale lanes would show.
        let mut engine = search::engine(set, Measure::Answer);
        for len in boundaries.into_iter().rev().flat_map(|size| size - 1..=size + 1) {
            let mut found = vec![0; len];
            engine(&repeat(&boards, len), &mut found);
            assert_eq!(found, repeat(&answers, len), "{len} boards with {set:?}");
        }
    }
    for len in [0, 16 * GROUP - 1, 16 * GROUP, 32 * GROUP + 1] {
        assert_eq!(solve_all(&repeat(&boards, len)), repeat(&answers, len), "{len} boards");
    }
}

#[test]
fn a_stream_stops_exactly_at_bad_input_with_any_threads() {
    let (boards, answers) = table(SAMPLES);
    let text: String = repeat(&boards, 30_000).iter().map(Board::to_string).collect();
    let expected: String = repeat(&answers, 30_000).iter().map(|n| format!("{n}\n")).collect();
    for threads in [1, 2, 8] {
        // The bad row is in a full chunk, so another worker may have read the next one already.
        let input = [&text, "7 6 2 3 x 6 9 8\n", &text].concat();
        let mut output = Vec::new();
        let solver = Solver::default().threads(threads.try_into().unwrap());
        let Err(StreamError::Read(ReadError::Parse(error))) =
            solver.solve_stream(input.as_bytes(), &mut output)
        else {
            panic!("the bad row was accepted");
        };
        assert_eq!(error.place.to_string(), "120001:9");
        assert!(output == expected.as_bytes(), "with {threads} threads");
    }
}

#[test]
fn a_failed_write_stops_the_stream() {
    let text = table(SAMPLES).0[0].to_string().repeat(30_000);
    let result = Solver::default().solve_stream(text.as_bytes(), &mut [0; 10][..]);
    std::assert_matches!(result, Err(StreamError::Write(e)) if e.kind() == io::ErrorKind::WriteZero);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_engines_agree_on_random_boards(boards in prop::collection::vec(any_board(), 0..400)) {
        let expected: Vec<u8> = boards.iter().map(|board| Tree::new(board).best as u8).collect();
        for solver in solvers() {
            prop_assert_eq!(&solver.solve_all(&boards), &expected, "{:?}", solver);
        }
    }
}
