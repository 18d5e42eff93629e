//! Learners' programs that share nothing with the models.

use serde_json::Value;

use crate::edits::{Edited, edited};
use crate::support::*;

fn check(program: &Edited, options: &[&str]) -> Ran {
    let scratch = Scratch::new();
    let target = match &*program.file {
        "shark.cpp" => {
            vec!["--".into(), program.compile(scratch.0.path()).to_str().unwrap().into()]
        }
        _ => vec![scratch.file(&program.file, &program.source)],
    };
    let target = Vec::from_iter(target.iter().map(String::as_str));
    run(&[&["check", "--time-limit", "3"], options, &target].concat(), "")
}

fn named(program: &Edited) -> Vec<String> {
    let report = check(program, &["--json"]).says(1, "").json();
    let ids = report["mistakes"].as_array().unwrap().iter();
    ids.filter_map(Value::as_str).map(String::from).collect()
}

fn assert_named(file: &str, tool: &str) {
    let programs =
        edited("mistakes.txt").into_iter().filter(|program| program.file == file && has(tool));
    let misnamed = programs.map(|program| (named(&program), program.name)).filter(|(ids, name)| {
        // This program keeps a third array, which no model has: it must get no name, not a wrong one.
        if (file, &**name) == ("shark.cpp", "shallow-grid-copy") {
            return !ids.is_empty();
        }
        let made = Vec::from_iter(name.split('+'));
        !made.iter().all(|id| ids.iter().take(made.len()).any(|named| named == id))
    });
    assert_eq!(Vec::from_iter(misnamed), []);
}

#[test]
fn mistakes_in_cpp_are_named() {
    assert_named("shark.cpp", "g++");
}

#[test]
fn mistakes_in_python_are_named() {
    assert_named("shark.py", "python3");
}

#[test]
fn mistakes_in_java_are_named() {
    assert_named("Main.java", "javac");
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
