//! Learners' programs that share nothing with the models.

use serde_json::Value;

use crate::edits::{Edited, edited};
use crate::support::*;

/// Without its source, a program is known by its answers alone.
fn check(program: &Edited, options: &[&str]) -> Ran {
    let scratch = Scratch::new();
    let executable = program.compile(scratch.0.path());
    let command = ["--", executable.to_str().unwrap()];
    run(&[&["check", "--time-limit", "3"], options, &command].concat(), "")
}

fn named(program: &Edited) -> Vec<String> {
    let report = check(program, &["--json"]).says(1, "").json();
    let ids = report["mistakes"].as_array().unwrap().iter();
    ids.filter_map(Value::as_str).map(String::from).collect()
}

#[test]
fn mistakes_are_named_from_the_answers() {
    let programs =
        edited("mistakes.txt").into_iter().filter(|it| it.file == "shark.cpp" && has("g++"));
    let misnamed = programs.map(|program| (named(&program), program.name)).filter(|(ids, name)| {
        // This program keeps a third array, which no model has: it must get no name, not a wrong one.
        if name == "shallow-grid-copy" {
            return !ids.is_empty();
        }
        let made = Vec::from_iter(name.split('+'));
        !made.iter().all(|id| ids.iter().take(made.len()).any(|named| named == id))
    });
    assert_eq!(Vec::from_iter(misnamed), []);
}

#[test]
fn faults_outside_the_catalogue_are_caught_and_get_no_name() {
    if has("g++") {
        for program in edited("faults.txt") {
            assert_eq!(named(&program), [""; 0], "{}", program.name);
        }
    }
}

#[test]
fn without_a_name_the_pattern_is_told() {
    let told = [
        ("depth-cap-12", "13 bites or more"),
        ("two-empty-cells-end-the-ray", "has a jump"),
        ("node-cap-64", "always too low"),
    ];
    for program in edited("faults.txt") {
        if let Some((_, text)) = told.iter().find(|(name, _)| *name == program.name && has("g++")) {
            check(&program, &[]).says(1, text).says(1, "teenshark compare");
        }
    }
}

#[test]
fn the_catalogue_explains_each_entry_in_both_languages() {
    let list = run(&["mistakes"], "").out;
    let ids = Vec::from_iter(
        list.lines()
            .filter_map(|line| line.split_once("  "))
            .map(|(id, _)| id)
            .filter(|id| !id.is_empty()),
    );
    assert!(ids.len() > 30);
    for id in ids {
        run(&["mistakes", id, "--lang", "en"], "").says(0, id).says(0, "The answer is");
        run(&["mistakes", id, "--lang", "ko"], "").says(0, id).says(0, "정답은");
    }
    run(&["mistakes", "gready"], "").says(2, "greedy");
}
