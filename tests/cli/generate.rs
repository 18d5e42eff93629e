use std::collections::BTreeSet;
use std::fs;

use teenshark::{Board, Reader, Tree};

use crate::support::*;

fn generate(kind: &str, count: usize) -> Vec<Board> {
    let text = run(&["gen", "--seed", "7", "--kind", kind, "--count", &count.to_string()], "").out;
    let boards: Vec<_> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
    assert_eq!(boards.len(), count);
    boards
}

#[test]
fn a_seed_fixes_the_boards() {
    assert_eq!(
        run(&["gen", "--seed", "1"], "").out,
        "16 8 13 3 1 4 3 4\n14 2 10 1 9 6 2 3\n8 8 6 1 5 8 12 7\n7 6 15 3 4 8 11 8\n"
    );
    assert_eq!(generate("uniform", 3000)[..5], generate("uniform", 5));
    assert_ne!(run(&["gen"], "").out, run(&["gen"], "").out);
}

#[test]
fn uniform_boards_put_any_fish_anywhere_equally_often() {
    let mut counts = [[0; 128]; 16];
    for board in generate("uniform", 128_000) {
        for (counts, fish) in counts.iter_mut().zip(board.fish()) {
            counts[usize::from((fish.number() - 1) * 8 + fish.direction().number() - 1)] += 1;
        }
    }
    // Five standard deviations.
    assert!(counts.as_flattened().iter().all(|count| (842..1158).contains(count)));
}

#[test]
fn live_and_deep_boards_are_what_they_say() {
    let nodes = |board: &Board| Tree::new(board).nodes().count();
    assert!(generate("live", 500).iter().all(|board| nodes(board) > 1));
    assert!(generate("deep", 10).iter().all(|board| nodes(board) >= 100));
}

#[test]
fn the_suite_is_written_whole_and_overwrites_only_when_told() {
    let scratch = Scratch::new();
    let args = ["gen", "--suite", &scratch.path("test")];
    let theirs = scratch.file("test/suite-100.out", "mine");
    run(&args, "").says(2, "--force");
    assert_eq!(fs::read_dir(scratch.path("test")).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(theirs).unwrap(), "mine");

    run(&[&args[..], &["--force"]].concat(), "").says(0, "");
    let (mut lengths, mut first_directions) = (BTreeSet::new(), BTreeSet::new());
    for entry in fs::read_dir(scratch.path("test")).unwrap() {
        let read = |extension| {
            fs::read_to_string(entry.as_ref().unwrap().path().with_extension(extension)).unwrap()
        };
        let game = Tree::new(&read("in").parse().unwrap());
        assert_eq!(read("out"), format!("{}\n", game.best));
        lengths.insert(game.best_path().count());
        first_directions.insert(game.round.bite.fish.direction());
    }
    assert_eq!((lengths.len(), first_directions.len()), (16, 8));
}
