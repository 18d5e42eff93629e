use std::io::{BufRead, BufReader, Write};

use crate::support::*;

#[test]
fn it_is_a_drop_in_for_a_judge() {
    assert_eq!(run(&[], SAMPLE), Ran { code: 0, out: "33\n".into(), err: String::new() });
}

#[test]
fn files_and_stdin_are_answered_in_order() {
    let files = ["examples/sample2.txt", "-", "examples/sample3.txt", "examples/sample4.txt"];
    assert_eq!(run(&files, SAMPLE).out, "43\n33\n76\n39\n");
    assert_eq!(
        run(&[&["--threads", "1", "solve"], &files[..]].concat(), SAMPLE).out,
        "43\n33\n76\n39\n"
    );
}

#[test]
fn an_open_pipe_is_answered_board_by_board() {
    let mut child = teenshark(&[]).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for boards in [1, 1, 900, 5000, 1] {
        child.stdin.as_ref().unwrap().write_all(SAMPLE.repeat(boards).as_bytes()).unwrap();
        assert!(answers.by_ref().take(boards).all(|answer| answer.unwrap() == "33"));
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn bad_input_keeps_earlier_answers_and_names_its_place() {
    let scratch = Scratch::new();
    let file = scratch.file("in.txt", [SAMPLE, &SAMPLE.replace("14", "7"), SAMPLE].concat());
    let ran = run(&[&file, "examples/sample2.txt"], "");
    ran.says(2, "in.txt:6:9: fish 7 appears twice, and fish 14 is missing");
    assert_eq!(ran.out, "33\n");
    run(&["no-such-file"], "").says(2, "no-such-file: no such file");
    run(&["examples"], "").says(2, "examples: this is a folder");
    run(&[], "").says(2, "<stdin>:1:1: the input has no board");
    run(&[], "7 6 2 3 15 \u{9b}2J").says(2, r"\u{9b}2J");
}

#[test]
fn a_closed_stdout_ends_it_quietly() {
    for args in [&[][..], &["gen", "--count", "100000"]] {
        let (_, closed) = std::io::pipe().map(|(reader, writer)| (drop(reader), writer)).unwrap();
        let ran = finish(teenshark(args).stdout(closed), SAMPLE.repeat(100_000).as_bytes());
        assert_eq!((ran.code, &*ran.err), (0, ""));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    finish(teenshark(&[]).stdout(full), SAMPLE.as_bytes()).says(2, "cannot write");
}

#[cfg(target_os = "linux")]
#[test]
fn memory_does_not_grow_with_one_endless_line() {
    let mut child = teenshark(&[]).stdout(std::process::Stdio::null()).spawn().unwrap();
    let boards = SAMPLE.replace('\n', " ").repeat(10_000);
    for _ in 0..150 {
        child.stdin.as_ref().unwrap().write_all(boards.as_bytes()).unwrap();
    }
    assert!(peak_megabytes(&child) < 64);
    assert!(child.wait().unwrap().success());
}
