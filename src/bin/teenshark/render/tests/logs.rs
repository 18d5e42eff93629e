//! No log makes `compare` or its report panic.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use teenshark::Tree;

use crate::cases::suite;
use crate::diagnose::compare;
use crate::render::comparison::report;

/// Lines that are nearly rows reach far more of the code than arbitrary bytes do.
fn log() -> impl Strategy<Value = Vec<u8>> {
    let number = prop_oneof![9 => -2..18_i64, 1 => any::<i64>()].prop_map(|n| format!("{n} "));
    let row = |width| {
        prop::collection::vec(number.clone(), width)
            .prop_map(|row| (row.concat() + "\n").into_bytes())
    };
    let shuffled = Just(Vec::from_iter(1..=16))
        .prop_shuffle()
        .prop_map(|fish| format!("{fish:?}\n").into_bytes());
    let line =
        prop_oneof![8 => row(4), 4 => row(8), 1 => row(32), 1 => shuffled, 1 => any::<Vec<u8>>()];
    prop::collection::vec(line, 0..60).prop_map(|lines| lines.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(19236), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_log_gets_a_report(board in 0..100_usize, starts_right: bool, junk in log()) {
        let (_, board) = suite().nth(board).unwrap();
        let log = [if starts_right { board.to_string() } else { String::new() }.into_bytes(), junk].concat();
        let game = Tree::new(&board);
        let found = compare(&board, &game, &log[..]).unwrap();
        prop_assert!(found.boards >= u64::from(starts_right));
        let lines = log.split(|&byte| byte == b'\n').count() as u64;
        prop_assert!(found.wrong.as_ref().is_none_or(|wrong| (1..=lines).contains(&wrong.line)));
        prop_assert!(!report(&found, &game, "log").is_empty());
    }
}
