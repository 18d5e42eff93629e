//! Each finding, on a wrong program from `tests/programs/findings.txt`. Its whole report is in
//! `tests/findings`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use strum::VariantNames;
use teenshark::watch::Finding;

use crate::edits::edited;
use crate::support::*;

fn check(path: &str, options: &[&str]) -> Ran {
    run(&[&["check", "--time-limit", "0.5", path], options].concat(), "")
}

fn assert_found(file: &str) {
    if !has(tool_for(file)) {
        return;
    }
    let (scratch, mut boards) = (Scratch::new(), String::new());
    for program in edited("findings.txt").iter().filter(|it| it.file == file) {
        let (path, board) = (scratch.file(file, &program.source), scratch.path(&program.name));
        let text = check(&path, &["--save", &board]).out.replace(&path, file);
        let snapshot = Path::new("tests/findings").join(&program.name).with_extension("txt");
        snapbox::assert_data_eq!(text, snapbox::Data::read_from(&snapshot, None).raw());
        let report = check(&path, &["--json", "--input", &board]).json();
        assert_eq!(report["cause"]["finding"], program.name, "{report}");
        assert!(is_shown(&report, &program.lines), "{}: {report}", program.name);
        boards += &fs::read_to_string(board).unwrap();
    }
    // The fix of each is its edit undone.
    let fixed = format!("tests/programs/{file}");
    let report = run(&["check", "--json", "--input", "-", &fixed], boards).json();
    assert_eq!((&report["verdict"], &report["cause"]), (&json!("AC"), &Value::Null));
}

/// Whether one of these lines is, or the one beside it.
pub fn is_shown(report: &Value, lines: &[usize]) -> bool {
    let mut shown =
        report["cause"]["lines"].as_array().into_iter().flatten().filter_map(Value::as_u64);
    shown.any(|shown| lines.iter().any(|&line| shown.abs_diff(line as u64) <= 1))
}

#[test]
fn every_finding_has_a_wrong_program() {
    assert_eq!(
        Vec::from_iter(edited("findings.txt").into_iter().map(|it| it.name)),
        Finding::VARIANTS
    );
}

#[test]
fn findings_in_python_are_reported_and_go_with_the_fix() {
    assert_found("shark.py");
}

#[test]
fn findings_in_c_and_cpp_are_reported_and_go_with_the_fix() {
    assert_found("shark.c");
    assert_found("shark.cpp");
}

#[test]
fn a_fault_is_followed_back_from_where_it_shows() {
    let cases: [(&str, &str, &[usize]); _] = [
        ("CopyDropsAlive.java", "eaten-fish-moves", &[11]),
        ("NeverSorted.java", "out-of-turn", &[63, 66]),
        ("debug_helper_shown.py", "turn-not-kept", &[20]),
        ("deep_backup_aliased.py", "changed-by-branch", &[35]),
        ("displaced_fish_stale_direction.py", "swap-not-kept", &[20]),
        ("docstring_input.py", "board-misread", &[52]),
        ("extra_round.py", "round-repeated", &[53]),
        ("first_heading_from_one.py", "wrong-heading", &[35]),
        ("global_counter.c", "prey-repeated", &[5]),
        ("greedy_bites_empty_cell.py", "impossible-bite", &[25]),
        ("guard_always_true.py", "wrongly-blocked", &[22]),
        ("leaf_not_kept.py", "best-not-kept", &[44]),
        ("looks_before_round.py", "prey-untried", &[50]),
        ("meal_not_added.py", "wrong-total", &[41]),
        ("misread_direction.py", "wrong-direction", &[53]),
        ("missing_global.py", "no-value", &[13]),
        ("no_break.py", "moves-again", &[30]),
        ("no_maximum.cpp", "best-not-kept", &[38]),
        ("one_marker.py", "wrongly-blocked", &[22]),
        ("root_copy_blamed.py", "changed-by-branch", &[16, 24]),
        ("search_never_called.py", "no-fish-moves", &[41]),
        ("short_backup.cpp", "changed-by-branch", &[30]),
        ("sizeof_parameter.c", "wrong-start", &[9, 10]),
        ("stale_positions.py", "swap-not-kept", &[14, 16]),
        ("typo_in_dx.py", "wrong-step", &[5]),
        ("wrap_at_seven_wrong_rule.py", "wrong-direction", &[13]),
    ];
    let mut missed = Vec::new();
    for (file, finding, lines) in cases.into_iter().filter(|(file, ..)| has(tool_for(file))) {
        let report = check(&format!("tests/data/lines/{file}"), &["--json"]).json();
        if report["cause"]["finding"] != finding || !is_shown(&report, lines) {
            missed.push(format!("{file}: {}", report["cause"]));
        }
    }
    assert_eq!(missed, [""; 0]);
}

#[test]
fn what_looks_like_another_fault_is_told_as_what_it_is() {
    let mut missed = Vec::new();
    for program in edited("lookalikes.txt").iter().filter(|it| has(tool_for(&it.file))) {
        let report =
            check(&Scratch::new().file(&program.file, &program.source), &["--json"]).json();
        // The last edit is the fault.
        let fault = &program.lines[program.lines.len() - 1..];
        if report["cause"]["finding"] != program.name || !is_shown(&report, fault) {
            missed.push(format!("{} at {fault:?}: {}", program.name, report["cause"]));
        }
    }
    assert_eq!(missed, [""; 0]);
}

#[test]
fn a_line_is_shown_for_what_was_recorded_of_it() {
    let mut missed = Vec::new();
    for program in edited("reasons.txt").iter().filter(|it| has(tool_for(&it.file))) {
        let name = Path::new(&program.file).file_name().unwrap().to_str().unwrap();
        let report = check(&Scratch::new().file(name, &program.source), &[]).out;
        let (words, is_wanted) = match program.name.strip_prefix("not: ") {
            Some(words) => (words, false),
            None => (program.name.as_str(), true),
        };
        if !report.contains(&format!("{name}:"))
            || report.replace('\n', " ").contains(words) != is_wanted
        {
            missed.push(format!("{}: {report}", program.name));
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

#[test]
fn the_print_of_the_answer_is_no_debug_print() {
    if has("python3") {
        let chatty =
            format!("print('start')\n{}print('end')\n", include_str!("../programs/shark.py"));
        let ran = check(&Scratch::new().file("a.py", chatty), &[]);
        assert!(
            !ran.says(1, "print('start')").says(1, "print('end')").out.contains("dfs("),
            "{ran:?}"
        );
    }
}

#[test]
fn a_rule_is_named_only_if_it_is_broken() {
    if !has("python3") {
        return;
    }
    for file in ["wrap_at_seven_wrong_rule.py", "deep_backup_aliased.py"] {
        assert_eq!(
            check(&format!("tests/data/lines/{file}"), &["--json"]).json()["mistakes"],
            json!([]),
            "{file}"
        );
    }
}

#[test]
fn a_prompt_is_the_extra_output_and_not_the_answers_print() {
    if has("python3") {
        let ran = check("tests/data/lines/input_prompt_blamed_on_print.py", &[]);
        assert_eq!(ran.says(1, ".py:30:").out.matches(".py:").count(), 1);
    }
}
