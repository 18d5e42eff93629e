use std::process::{Command, Stdio};

use crate::edits::Edited;
use crate::support::*;

const BOARD: &str = "examples/sample1.txt";
const FIRST_ROUND: &str = "-1 2 9 10\n6 12 1 14\n16 5 15 13\n3 4 11 8\n";

fn first_wrong_line(board: &str, log: impl AsRef<[u8]>) -> Option<u64> {
    let ran = run(&["compare", board, "--json"], log);
    let line = ran.json()["first_wrong_line"].as_u64();
    assert_eq!(ran.code, i32::from(line.is_some()), "{ran:?}");
    line
}

/// The line found and the true one, for logs in styles that `printer.py` draws from their seeds.
/// Set `STYLES` to try more.
fn styled_logs(mode: &str) -> Vec<(Option<u64>, Option<u64>)> {
    let scratch = Scratch::new();
    let live = run(&["gen", "--kind", "live", "--seed", "3", "--count", "5000"], "").out;
    let pairs = live.as_bytes().chunks(71).zip(rows(DEEP).cycle());
    let boards = pairs.flat_map(|(live, deep)| [live, deep[0].as_bytes()]);
    let styles = std::env::var("STYLES").map_or(50, |count| count.parse().unwrap());
    let judge = |(seed, board): (u32, &[u8])| {
        let mut printer = Command::new("python3");
        printer.args(["tests/programs/printer.py", &seed.to_string(), mode]).env("PATH", &*PATH);
        printer.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let log = finish(&mut printer, board);
        (first_wrong_line(&scratch.file("board", board), &log.out), log.err.trim().parse().ok())
    };
    (0..styles).zip(boards).map(judge).collect()
}

#[test]
fn right_prints_raise_no_alarm_in_any_style() {
    if has("python3") {
        assert_eq!(styled_logs("right").iter().position(|(found, _)| found.is_some()), None);
    }
}

#[test]
fn the_first_wrong_print_is_found_in_any_style() {
    if has("python3") {
        // A print that a right program could also have made is let through; a later one is caught.
        let lines = styled_logs("wrong");
        let exact = lines.iter().filter(|(found, truth)| found == truth).count();
        println!("exact on {exact} of {}", lines.len());
        assert!(exact * 100 >= lines.len() * 95, "{lines:?}");
        assert!(
            lines.iter().all(|(found, truth)| found >= truth && found.is_some() == truth.is_some()),
            "{lines:?}"
        );
    }
}

#[test]
fn flags_and_coordinates_are_no_boards_even_when_one_fish_is_left() {
    let scratch = Scratch::new();
    let text = "6 5 10 5 11 7 1 3 3 6 5 8 12 1 15 2 7 5 14 7 8 8 9 4 2 2 4 7 16 3 13 5";
    let start = "6 10 11 1\n3 5 12 15\n7 14 8 9\n2 4 16 13\n\n";
    for cell in 0..16 {
        let flags =
            (0..16).map(|i| format!("{}{}", u8::from(i == cell), [" ", " ", " ", "\n"][i % 4]));
        let log = start.to_owned() + &flags.collect::<String>();
        assert_eq!(first_wrong_line(&scratch.file("board", text), log), None);
    }
}

#[test]
fn a_wrong_board_is_shown_beside_the_right_one() {
    let log = "after the bite\n-1 2 15 9\n3 1 14 10\n6 13 4 11\n16 8 5 12\n\n-1 1 15 9\n3 2 14 10\n6 13 4 11\n16 8 5 12\n";
    let ran = run(&["compare", BOARD], log);
    ran.says(1, "line 7:")
        .says(1, "The last right board, line 2")
        .says(1, "* 1 *")
        .says(1, "Fish 1 is at (0,1), not (0,2)");
}

#[test]
fn other_ways_to_print_a_board_are_understood() {
    let wrong = FIRST_ROUND.replace("6 12", "12 6");
    let from_zero = |grid: &str| -> String {
        let row = |row: &str| {
            row.split(' ')
                .map(|n| format!("{} ", n.parse::<i32>().unwrap() - 1))
                .collect::<String>()
                + "\n"
        };
        grid.lines().map(row).collect()
    };
    let forms: [&dyn Fn(&str) -> String; 5] = [
        &|grid| grid.replace("-1", "S"),
        &|grid| grid.replace('\n', "\r\n"),
        &|grid| grid.lines().zip(0..).map(|(row, i)| format!("row {i}: {row}\n")).collect(),
        &|grid| {
            format!("depth 1 [[{}]]\n\n\n\n", grid.trim().replace(' ', ", ").replace('\n', "], ["))
        },
        &from_zero,
    ];
    for form in forms {
        assert_eq!(first_wrong_line(BOARD, form(FIRST_ROUND)), None);
        assert_eq!(
            first_wrong_line(BOARD, form(FIRST_ROUND) + &form(&wrong)),
            Some(5),
            "{}",
            form(&wrong)
        );
    }
    let utf16 = Vec::from_iter(
        format!("\u{feff}상어\r\n{wrong}").encode_utf16().flat_map(u16::to_le_bytes),
    );
    assert_eq!(first_wrong_line(BOARD, utf16), Some(2));
}

#[test]
fn right_prints_point_to_what_is_missing() {
    run(&["compare", BOARD], FIRST_ROUND)
        .says(0, "No print shows the branch 7 → 15")
        .says(0, "7 → 15 → 11");
    run(&["compare", BOARD], "33\n").says(2, "for row in grid");
}

#[test]
fn a_log_of_another_board_is_an_error_of_use() {
    run(&["compare", "examples/sample2.txt", "examples/wrong.log"], "").says(2, "another board");
}

#[test]
fn check_follows_prints_on_either_stream() {
    let source = include_str!("../../examples/wrong.cpp");
    for stream in ["stdout", "stderr"].into_iter().filter(|_| has("g++")) {
        let print = format!(
            r#"for (auto& row : sea.at) {{ for (Fish f : row) fprintf({stream}, "%d(%d) ", f.number, f.direction); fputs("\n", {stream}); }}"#
        );
        let source = source.replace("    int best = 0;", &(print + "int best = 0;"));
        let scratch = Scratch::new();
        let exe = Edited { name: String::new(), file: "a.cpp".into(), source, lines: Vec::new() }
            .compile(scratch.0.path());
        let ran = run(&["check", "--", exe.to_str().unwrap()], "");
        ran.says(1, "turn-not-kept").says(1, &format!("{stream}, line 1: the right game never"));
    }
}
