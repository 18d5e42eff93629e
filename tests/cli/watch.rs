//! Unchanged programs, watched through their own variables.

use std::fs;

use serde_json::{Value, json};

use crate::edits::edited;
use crate::findings::is_shown;
use crate::support::*;

fn check(path: &str, options: &[&str]) -> Value {
    run(&[&["check", "--json", path], options].concat(), "").json()
}

#[test]
fn each_kind_of_cause_is_found_with_its_line() {
    let cases = [
        ("test_count.py", "input", 19),
        ("pasted_board.py", "input", 19),
        ("wrap_one_late.cpp", "move", 9),
        ("prints_but_no_answer.py", "move", 10),
        ("fish_moves_never_undone.py", "restore", 14),
        ("shared_fish_objects.py", "restore", 15),
        ("stop_test_before_fish_move.py", "branch", 5),
        ("sum_never_added.py", "score", 15),
        ("printed_twice.cpp", "output", 16),
        ("output_file.cpp", "output", 14),
        ("shadow.cpp", "output", 55),
    ];
    for (file, kind, line) in cases.into_iter().filter(|(file, ..)| has(tool_for(file))) {
        let cause = &check(&format!("tests/data/programs/{file}"), &[])["cause"];
        assert_eq!((&cause["kind"], &cause["lines"][0]), (&json!(kind), &json!(line)), "{file}");
    }
}

/// Each single mistake must get a line at or beside one that was edited, and no other's name.
fn assert_located(file: &str, least_named: usize) {
    if !has(tool_for(file)) {
        return;
    }
    let (mut missed, mut named) = (Vec::new(), 0);
    for program in
        edited("mistakes.txt").iter().filter(|it| it.file == file && !it.name.contains('+'))
    {
        let report = check(&Scratch::new().file(file, &program.source), &[]);
        let ids =
            [&report["mistakes"]].into_iter().chain(report["alternatives"].as_array().unwrap());
        let ids = Vec::from_iter(ids.flat_map(|it| it.as_array().unwrap()));
        let is_named = ids.contains(&&json!(program.name));
        named += usize::from(is_named);
        if !is_shown(&report, &program.lines) || !is_named && !ids.is_empty() {
            missed.push(format!("{} at {:?}: {report}", program.name, program.lines));
        }
    }
    assert_eq!(missed, [""; 0]);
    assert!(named >= least_named, "only {named} were named");
}

#[test]
fn mistakes_in_cpp_are_located() {
    assert_located("shark.cpp", 15);
}

#[test]
fn mistakes_in_python_are_located() {
    assert_located("shark.py", 6);
}

#[test]
fn mistakes_in_java_are_located() {
    assert_located("Main.java", 4);
}

#[test]
fn right_programs_of_any_shape_are_recognised_and_given_no_cause() {
    // In one round of this game, the fish turn but end in the cells that they began in.
    const STANDSTILL: &str =
        "15 5 3 6 1 5 12 5 2 5 6 1 11 2 10 6 9 3 16 1 13 2 14 5 5 6 7 6 4 6 8 1\n";
    let shapes = [
        ("shark.c", "s.num"),
        ("shark.cpp", "s.grid"),
        ("shark.py", "board"),
        ("Main.java", "fishes"),
        ("shapes/queue.py", "sea"),
        ("shapes/padded.py", "grid"),
        ("shapes/layers.py", "sea[0]"),
        ("shapes/rebound.py", "grid"),
        ("shapes/depths.cpp", "number[k]"),
        ("shapes/containers.cpp", "sea"),
        ("shapes/Listed.java", "school"),
    ];
    let scratch = Scratch::new();
    let boards =
        scratch.file("boards", [STANDSTILL, SAMPLE, rows(DEEP).next().unwrap()[0]].concat());
    for (file, variable) in shapes.into_iter().filter(|(file, _)| has(tool_for(file))) {
        let report = check(&format!("tests/programs/{file}"), &["--input", &boards]);
        assert_eq!((&report["verdict"], &report["cause"]), (&json!("AC"), &Value::Null), "{file}");
        assert!(
            report["watched"].as_array().unwrap().contains(&json!(variable)),
            "{file}: {report}"
        );
    }
}

#[test]
fn the_line_that_makes_a_shallow_copy_is_named() {
    if has("python3") {
        let right = fs::read_to_string("tests/programs/shark.py").unwrap();
        let line = right.lines().position(|line| line.contains("deepcopy(")).unwrap() + 1;
        let scratch = Scratch::new();
        let path = scratch.file("a.py", right.replace("deepcopy(board)", "list(board)"));
        let cause = check(&path, &[])["cause"].take();
        assert_eq!((&cause["kind"], &cause["lines"][0]), (&json!("restore"), &json!(line)));
    }
}

#[test]
fn a_wrong_step_is_shown_even_if_the_answer_is_right() {
    if has("g++") {
        let ends_at_once = SAMPLE.replacen("7 6", "7 1", 1);
        let ran = run(&["check", "examples/wrong.cpp", "--input", "-"], ends_at_once);
        ran.says(0, "AC").says(0, "examples/wrong.cpp:27:");
    }
}

#[test]
fn a_hang_is_shown_its_loop_and_debug_prints_their_lines() {
    if !has("python3") {
        return;
    }
    let (scratch, right) = (Scratch::new(), fs::read_to_string("tests/programs/shark.py").unwrap());
    let hangs =
        right.replace("    targets = []\n", "    targets = []\n    while prey:\n        pass\n");
    let report = check(&scratch.file("a.py", hangs), &["--time-limit", "0.5"]);
    assert_eq!((&report["verdict"], &report["cause"]["kind"]), (&json!("TLE"), &json!("hang")));
    assert_eq!(report["cause"]["lines"][0], 40);

    let chatty = scratch
        .file("b.py", right.replace("    targets = []\n", "    print(x, y)\n    targets = []\n"));
    let ran = run(&["check", &chatty], "");
    assert!(
        !ran.says(1, "The logic is right")
            .says(1, "b.py:39:5\n  | print(x, y)")
            .out
            .contains("trace")
    );
    assert_eq!(check(&chatty, &[])["cause"], Value::Null);
}

#[test]
fn what_cannot_be_watched_is_said_to_be_so() {
    if !has("python3") {
        return;
    }
    let ran = run(&["check", "tests/data/lines/sea_in_a_string.py"], "");
    ran.says(1, "no loop that moves the fish there was");
}

#[test]
fn a_cause_and_its_seas_fit_a_small_terminal() {
    if !has("g++") {
        return;
    }
    for lang in ["en", "ko"] {
        let report = run(&["check", "examples/wrong.cpp", "--lang", lang], "").out;
        assert!(report.lines().all(|line| textwrap::core::display_width(line) <= 80), "{report}");
        assert!(report.split_once("\n\n").unwrap().1.lines().count() < 24, "{report}");
    }
}

#[test]
fn calls_with_no_statement_between_them_do_not_hide_a_shallow_copy() {
    if has("python3") {
        let board = "15 5 4 3 2 7 14 7 9 7 3 4 11 3 12 4 1 5 6 5 13 5 8 3 16 7 5 5 7 8 10 2";
        let report = run(&["check", "--json", "--input", "-", "examples/wrong.py"], board).json();
        assert_eq!(
            (&report["cause"]["kind"], &report["cause"]["lines"][0]),
            (&"restore".into(), &32.into())
        );
    }
}

#[test]
fn state_that_is_not_restored_is_blamed_on_every_board() {
    if !has("python3") {
        return;
    }
    let right = fs::read_to_string("tests/programs/shapes/rebound.py").unwrap();
    // In the last, the name is rebound in the search while the moves go on using the global.
    let faults: [&[_]; 3] = [
        &[("ways[:] = saved_ways", "pass")],
        &[("deepcopy(grid)", "grid[:]")],
        &[
            ("hunt(grid, r, c)", "hunt(grid, r, c, ways)"),
            ("nr, nc))", "nr, nc, ways))"),
            ("0, 0))", "0, 0, ways))"),
            ("ways[:] =", "ways ="),
        ],
    ];
    let boards = run(&["gen", "--kind", "live", "--count", "8", "--seed", "77"], "").out;
    let (boards, scratch) = (Vec::from_iter(boards.split_whitespace()), Scratch::new());
    for fault in faults {
        let path = scratch.file(
            "a.py",
            fault.iter().fold(right.clone(), |text, (old, new)| text.replace(old, new)),
        );
        for board in boards.chunks(32).map(|numbers| numbers.join(" ")) {
            let report = run(&["check", "--json", "--input", "-", &path], &board).json();
            assert_eq!(report["cause"]["kind"], "restore", "{fault:?} on {board}");
        }
    }
}
