//! What a report says is right so far, and what to change.

use serde_json::Value;

use crate::edits::edited;
use crate::support::*;

/// A letter for each part, in order: right, wrong or unseen.
fn parts(path: &str, options: &[&str]) -> String {
    let report = run(&[&["check", "--json", path], options].concat(), "").json();
    let names = ["input", "move", "bite", "branch", "restore", "score", "output"];
    assert_eq!(report["parts"].as_object().unwrap().len(), names.len());
    names.iter().filter_map(|name| Value::as_str(&report["parts"][name])?.chars().next()).collect()
}

#[test]
fn what_is_half_written_is_called_right_and_told_what_comes_next() {
    let cases = [
        ("input_only.py", "ruuuuuu", "Right so far: input. Next: fish moves."),
        ("half_written.py", "rruuuuu", "Right so far: input, fish moves. Next: shark's bite."),
    ];
    for (file, marks, line) in cases.into_iter().filter(|(file, ..)| has(tool_for(file))) {
        let path = format!("tests/data/lines/{file}");
        assert_eq!(parts(&path, &[]), marks);
        run(&["check", &path], "").says(1, line);
    }
}

#[test]
fn a_part_is_right_only_if_it_was_seen_to_be() {
    if !has("python3") {
        return;
    }
    let expected = [
        ("board-misread", "wuuuuuu"),
        ("not-turned", "rwuuuuu"),
        ("wrong-heading", "ruwuuuu"),
        ("changed-by-branch", "rruuwuu"),
        ("extra-output", "rrrrrrw"),
    ];
    let (scratch, programs) = (Scratch::new(), edited("findings.txt"));
    for (finding, marks) in expected {
        let program = programs.iter().find(|it| it.name == finding).unwrap();
        assert_eq!(parts(&scratch.file("a.py", &program.source), &[]), marks, "{finding}");
    }
    assert_eq!(parts("tests/data/lines/meal_not_added.py", &[]), "rrrrrwu");
    assert_eq!(parts("tests/programs/shark.py", &[]), "rrrrrrr");
    // The game ends at the first bite, so no fish ever meets an empty cell.
    let short = scratch.file("board", SAMPLE.replacen("7 6", "7 1", 1));
    assert_eq!(parts("tests/programs/shark.py", &["--input", &short]), "ruuuuuu");
}

#[test]
fn what_to_change_is_said_in_the_programs_own_names() {
    let cases = [
        ("root_copy_blamed.py", "`copy.deepcopy(sea)`"),
        ("CopyDropsAlive.java", "`copy()` does not carry `alive` over"),
        ("missing_global.py", "`global answer`"),
        ("global_counter.c", "Make `i` a local variable"),
        ("directions_from_one.py", "Subtract 1"),
    ];
    for (file, remedy) in cases.into_iter().filter(|(file, _)| has(tool_for(file))) {
        let report = run(&["check", &format!("tests/data/lines/{file}")], "").out;
        assert!(report.replace('\n', " ").contains(remedy), "{report}");
    }
}

#[test]
fn a_solution_of_another_problem_is_not_said_to_hold_the_answer() {
    if has("python3") {
        let other =
            "v = [int(t) for _ in range(4) for t in input().split()]\na = v[0]\nprint(sum(v))";
        let report = run(&["check", &Scratch::new().file("a.py", other)], "");
        assert!(!report.says(1, "WA").out.contains("holds the answer"), "{report:?}");
    }
}
