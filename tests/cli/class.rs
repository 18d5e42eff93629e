//! Checking many sources at once.

use serde_json::{Value, json};

use crate::support::*;

fn homework() -> Scratch {
    let scratch = Scratch::new();
    let wrong = include_str!("../../examples/wrong.py");
    scratch.file("김/main.py", wrong);
    scratch.file("lee.py", include_str!("../programs/shark.py"));
    scratch.file("park.py", format!("\n{wrong}"));
    scratch.file("typo.py", "print(");
    scratch.file("notes.txt", "not a source");
    scratch.file(".git/hook.py", "hidden");
    scratch
}

#[test]
fn a_folder_gives_a_table_and_a_tally() {
    if !has("python3") {
        return;
    }
    let scratch = homework();
    let ran = finish(teenshark(&["check", "--runs", "20", "."]).current_dir(scratch.0.path()), b"");
    let expected = "\
File          Verdict  Cause                          Line
./lee.py      AC
./park.py     WA       restore: branches share state  33
./typo.py     CE       compile error
./김/main.py  WA       restore: branches share state  32

Accepted: 1 of 4
   2  restore: branches share state
   1  compile error
";
    ran.says(1, &expected.replace('/', std::path::MAIN_SEPARATOR_STR));
}

#[test]
fn an_unreadable_file_stops_no_other_and_sets_the_exit_code() {
    if !has("python3") {
        return;
    }
    let scratch = homework();
    let files = ["park.py", "missing.py", "notes.txt", "lee.py"].map(|name| scratch.path(name));
    let options = ["check", "--json", "--runs", "20"];
    let ran = run(&[&options[..], &files.each_ref().map(String::as_str)].concat(), "");
    let summary = |line: &str| {
        let object: Value = serde_json::from_str(line).unwrap();
        json!([object["source"], object["verdict"], object["error"].is_string()])
    };
    let expected = [
        json!([files[0], "WA", false]),
        json!([files[1], null, true]),
        json!([files[2], null, true]),
        json!([files[3], "AC", false]),
    ];
    assert_eq!((ran.code, Vec::from_iter(ran.out.lines().map(summary))), (2, expected.into()));
    assert_eq!(run(&["check", "--runs", "4", &files[3], &files[3]], "").code, 0);
}

#[test]
fn what_cannot_be_done_for_a_class_is_refused() {
    let scratch = Scratch::new();
    run(&["check", &scratch.path("")], "").says(2, "no source file");
    run(&["check", "a.py", "b.py", "--save", &scratch.path("board")], "").says(2, "one source");
}
