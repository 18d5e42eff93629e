//! Sources as people have them.

use std::fs;

use crate::support::*;

fn check(source: &str) -> Ran {
    run(&["check", "--runs", "6", "--time-limit", "10", source], "")
}

fn program(name: &str) -> String {
    fs::read_to_string(format!("tests/programs/{name}")).unwrap()
}

/// `상어` as CP949 has it.
fn in_cp949(text: &str) -> Vec<u8> {
    Vec::from_iter(text.split("상어").map(str::as_bytes)).join(&b"\xbb\xf3\xbe\xee"[..])
}

#[test]
fn every_language_is_accepted() {
    let tools = [("c", "gcc"), ("cpp", "g++"), ("py", "python3"), ("js", "node"), ("rs", "rustc")];
    for (extension, _) in tools.into_iter().filter(|(_, tool)| has(tool)) {
        check(&format!("tests/programs/shark.{extension}")).says(0, "AC");
    }
}

#[test]
fn a_passing_program_runs_200_times() {
    let ran =
        run(&["check", "--json", "--time-limit", "10", "--", env!("CARGO_BIN_EXE_teenshark")], "");
    assert_eq!(
        (ran.code, ran.json()),
        (0, serde_json::json!({"verdict": "AC", "runs": 200, "mistakes": []}))
    );
}

#[test]
fn java_may_have_any_names_in_any_encoding() {
    if !has("javac") {
        return;
    }
    let source = program("Main.java").replace("Main", "상어풀이").replace("풀이", "2");
    let scratch = Scratch::new();
    check(
        &scratch.file(
            "백준\u{2005}문제/my file.java",
            in_cp949(&format!("package 상어.day1;\n{source}")),
        ),
    )
    .says(0, "AC");
}

#[test]
fn files_named_in_the_source_hold_the_board() {
    if !has("python3") {
        return;
    }
    let scratch = Scratch::new();
    let theirs = scratch.file("input.txt", "mine");
    for name in ["input.txt", "src/19236input.txt", "../상어 in"] {
        let opening = format!("# coding: cp949\nimport sys  # 상어\nsys.stdin = open('{name}')\n");
        check(&scratch.file("풀이 1.py", in_cp949(&(opening + &program("shark.py")))))
            .says(0, "AC");
    }
    assert_eq!(fs::read_to_string(theirs).unwrap(), "mine");
    assert_eq!(fs::read_dir(scratch.0.path()).unwrap().count(), 2);
}

#[test]
fn c_is_built_as_on_the_judge() {
    let guard = "\u{feff}#if !defined(ONLINE_JUDGE) || !defined(BOJ) || !defined(__OPTIMIZE__)\n#error\n#endif\n";
    if has("gcc") {
        check(&Scratch::new().file("-a.c", guard.to_owned() + &program("shark.c"))).says(0, "AC");
    }
}

#[test]
fn a_compile_error_is_ce() {
    for (name, tool) in [("a.cpp", "g++"), ("a.py", "python3")] {
        if has(tool) {
            check(&Scratch::new().file(name, "int main( {")).says(1, "CE").says(1, "int main( {");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_sanitizers_blame_a_line() {
    let source = "#include <cstdio>\nint table[4];\nint main() {\n  int n; scanf(\"%d\", &n);\n  printf(\"%d\", table[n + 3]);\n}\n";
    if has("g++") {
        check(&Scratch::new().file("a.cpp", source))
            .says(1, "out of bounds")
            .says(1, "line 5: printf");
    }
}

#[test]
fn errors_of_use_say_what_to_do() {
    check("README.md").says(2, "teenshark check -- COMMAND");
    check("missing.cpp").says(2, "no such file");
    run(&["check", "--", "./no-such-program"], "").says(2, "no such file");
    finish(teenshark(&["check", "examples/wrong.cpp"]).env("PATH", ""), b"").says(2, "install GCC");
}

#[test]
fn a_failure_is_simple_true_and_the_same_with_any_threads() {
    if !has("g++") {
        return;
    }
    let judge = |threads| {
        run(
            &["check", "examples/wrong.cpp", "--json", "--time-limit", "10", "--threads", threads],
            "",
        )
    };
    let report = judge("1").says(1, "WA").json();
    assert_eq!(report, judge("2").json());
    let board = report["board"].as_str().unwrap();
    assert_eq!(run(&[], board).out.trim(), report["expected"].to_string());
    assert_ne!(report["actual"], report["expected"].to_string());
    run(&["trace", "--tree"], board).says(0, "Nodes: 4.");
}
