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
    let parts = ["input", "move", "bite", "branch", "restore", "score", "output"];
    let parts = serde_json::Map::from_iter(parts.map(|part| (part.into(), "right".into())));
    assert_eq!(
        (ran.code, ran.json()),
        (
            0,
            serde_json::json!({"source": null, "verdict": "AC", "runs": 200, "mistakes": [], "alternatives": [], "watched": [], "cause": null, "parts": parts, "remarks": [], "warnings": []})
        )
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
            .says(1, "RE")
            .says(1, "The logic is right")
            .says(1, "풀이 1.py:3:1\n  | sys.stdin");
    }
    let chatty = "import sys\nsys.stdin = open('input.txt')\nprint('start')\n".to_owned();
    check(&scratch.file("풀이 1.py", chatty + &program("shark.py")))
        .says(1, "RE: runtime error\nThat verdict is for a file");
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
            check(&Scratch::new().file(name, "int main( {"))
                .says(1, "CE")
                .says(1, "int main( {")
                .says(1, name);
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
            .says(1, "a.cpp:5:3\n  | printf");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_sanitized_copy_that_hangs_is_given_up() {
    let scratch = Scratch::new();
    let notes = scratch.path("notes");
    let hang = format!(
        "#include <stdlib.h>\n#ifdef __SANITIZE_ADDRESS__\n\
         __attribute__((constructor)) void hang() {{ system(\"(echo on; sleep 3; echo late) >>{notes}\"); }}\n\
         #endif\n"
    );
    if has("gcc") {
        check(&scratch.file("a.c", hang + &program("shark.c"))).says(0, "AC");
        assert_eq!(fs::read_to_string(notes).unwrap(), "on\n");
    }
}

#[test]
fn errors_of_use_say_what_to_do() {
    check("README.md").says(2, "teenshark check -- COMMAND");
    run(&["examples/wrong.cpp", "--lang", "ko"], "")
        .says(2, "teenshark check --lang ko examples/wrong.cpp");
    run(&["chek", "examples/wrong.cpp"], "").says(2, "did you mean `teenshark check`");
    check(&Scratch::new().file("a.py", "\u{feff} \r\n")).says(2, "the file is empty");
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

#[test]
fn what_a_judge_would_accept_is_accepted_with_what_it_would_not_remarked_on() {
    let cases = [
        ("mkdirs.py", "python3", None),
        ("big_stack.cpp", "g++", None),
        ("cpp20.cpp", "g++", None),
        ("utf16_header/main.cpp", "g++", Some(("own-header", 1))),
        ("scanf_s.cpp", "g++", Some(("microsoft-function", 15))),
        #[cfg(target_os = "linux")]
        ("ub_pass.cpp", "g++", Some(("undefined-behaviour", 40))),
    ];
    for (name, _, expected) in cases.into_iter().filter(|(_, tool, _)| has(tool)) {
        let path = format!("tests/data/programs/{name}");
        let report = run(&["check", "--runs", "6", "--json", &path], "").says(0, "AC").json();
        let remarks = report["remarks"].as_array().unwrap().iter();
        let found = remarks.map(|it| (it["kind"].as_str().unwrap(), it["line"].as_u64().unwrap()));
        assert_eq!(Vec::from_iter(found), Vec::from_iter(expected), "{name}");
    }
}

/// The verdict, whether the logic is right, and the line of the file that it needs.
fn without_files(source: &str) -> (String, bool, Option<u64>) {
    let report = run(&["check", "--runs", "6", "--json", source], "").says(1, "reads-file").json();
    let verdict = report["verdict"].as_str().unwrap().into();
    (verdict, report["logic_is_right"] == true, report["remarks"][0]["line"].as_u64())
}

#[test]
fn a_program_that_needs_a_file_gets_the_verdict_of_a_judge() {
    for (name, tool, line) in [("beside_script.py", "python3", 20), ("dirname.js", "node", 7)] {
        if has(tool) {
            let found = without_files(&format!("tests/data/programs/{name}"));
            assert_eq!(found, ("RE".into(), true, Some(line)));
        }
    }
    if has("g++") {
        let (verdict, is_right, line) = without_files("tests/data/programs/rel_in.cpp");
        assert_eq!((verdict == "AC", is_right, line), (false, true, Some(46)));
    }
    if has("python3") {
        let opening = "import sys\nif 0: open('old.txt')\nsys.stdin = open('input.txt')\n";
        let scratch = Scratch::new();
        let judge = |rest: &str| without_files(&scratch.file("a.py", format!("{opening}{rest}")));
        let chatty = format!("print('start')\n{}", program("shark.py"));
        assert_eq!(judge(&chatty), ("RE".into(), true, Some(3)));
        assert_eq!(judge(include_str!("../../examples/wrong.py")), ("WA".into(), false, Some(3)));
    }
}

#[test]
fn a_file_that_is_only_read_at_home_is_not_remarked_on() {
    let guarded =
        "#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\nSea sea = {};";
    if has("g++") {
        let source = program("shark.cpp").replace("Sea sea = {};", &format!("\n{guarded}"));
        assert!(!check(&Scratch::new().file("a.cpp", source)).says(0, "AC").out.contains("submit"));
    }
}

#[test]
fn java_is_told_the_names_that_a_judge_wants() {
    if has("javac") {
        let source = format!("package day1;\n{}", program("Main.java").replace("Main", "Shark"));
        let ran = check(&Scratch::new().file("Shark.java", source));
        ran.says(0, "Shark.java:1:1\n  | package day1;")
            .says(0, "Shark.java:5:1\n  | public class Shark");
    }
}

#[test]
fn cpp_in_a_c_file_is_told_its_extension() {
    if has("gcc") {
        check(&Scratch::new().file("a.c", program("shark.cpp")))
            .says(1, "Rename it to end in .cpp");
    }
}

/// A folder with a tool that only fails, with these words.
#[cfg(unix)]
fn with_stub(name: &str, words: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.script(name, &format!("#!/bin/sh\necho '{words}' >&2; exit 1\n"));
    scratch
}

#[cfg(unix)]
#[test]
fn an_error_of_the_machine_is_no_verdict() {
    let cases = [
        ("javac", "Main.java", "Unable to locate a Java Runtime."),
        ("g++", "shark.cpp", "xcrun: error: invalid active developer path"),
        ("gcc", "shark.c", "main.c:1:10: fatal error: stdio.h: No such file or directory"),
        ("rustc", "shark.rs", "error: linker `cc` not found"),
        ("rustc", "shark.rs", "main.rs:1: error: could not write: No space left on device"),
        ("node", "shark.js", "node: error while loading shared libraries"),
    ];
    for (tool, source, words) in cases {
        let scratch = with_stub(tool, words);
        let mut command = teenshark(&["check", &format!("tests/programs/{source}")]);
        finish(command.env("PATH", scratch.path("")), b"").says(2, words).says(2, "no verdict");
    }
    if has("gcc") {
        // The source fits this limit on file size, and the program does not.
        let script = r#"trap "" XFSZ; ulimit -f 12; exec "$0" check tests/programs/shark.c"#;
        let mut shell = std::process::Command::new("sh");
        let ran = shell.args(["-c", script, env!("CARGO_BIN_EXE_teenshark")]).output().unwrap();
        assert_eq!(ran.status.code(), Some(2), "{ran:?}");
        let quoting = "int main() { return \"No space left on device\" }";
        check(&Scratch::new().file("a.c", quoting)).says(1, "CE");
    }
}

#[cfg(unix)]
#[test]
fn a_broken_tool_first_on_the_path_is_passed_over() {
    let cases = [
        ("python3", "python3", "shark.py"),
        ("java", "javac", "Main.java"),
        ("javac", "javac", "Main.java"),
    ];
    for (stub, tool, source) in cases {
        if has(tool) {
            let scratch = with_stub(stub, "not this one");
            let path = format!("{}:{}", scratch.path(""), PATH.display());
            let args = ["check", "--runs", "2", &format!("tests/programs/{source}")];
            finish(teenshark(&args).env("PATH", path), b"").says(0, "AC");
        }
    }
}

#[test]
fn a_traceback_names_the_users_file() {
    if has("node") {
        let scratch = Scratch::new();
        let path = scratch.file("풀이.js", "Error.stackTraceLimit = 1; throw new Error('no');");
        check(&path).says(1, "RE").says(1, &format!("({path}:1:"));
        let path = scratch.file("풀이.js", "let let;");
        check(&path).says(1, "CE").says(1, &format!("| {path}:1\n"));
    }
}

#[test]
fn an_answer_is_not_buried_by_unsynced_streams() {
    let chatty = r#"std::ios::sync_with_stdio(false); for (int i = 0; i < 2000; i++) printf("%d ", i);
        puts(""); std::cout << best;"#;
    if has("g++") {
        let source = program("shark.cpp").replace(r#"printf("%d\n", best);"#, chatty);
        let ran = check(&Scratch::new().file("a.cpp", format!("#include <iostream>\n{source}")));
        ran.says(1, "The logic is right").says(1, "overtake");
    }
}

#[test]
fn only_the_users_own_boards_are_judged_and_a_saved_one_replaces_nothing() {
    if !has("g++") {
        return;
    }
    let scratch = Scratch::new();
    let (saved, theirs) = (scratch.path("bad.txt"), scratch.file("mine.txt", "notes"));
    let judge = |save: &str| {
        let args = ["check", "examples/wrong.cpp", "--input", "-", "--lang", "ko", "--save", save];
        run(&args, SAMPLE)
    };
    judge(&saved).says(1, SAMPLE).says(1, "`teenshark trace --lang ko`");
    assert_eq!(judge(&saved).code, 1);
    assert_eq!(judge(&theirs).code, 2);
    assert_eq!([saved, theirs].map(|path| fs::read_to_string(path).unwrap()), [SAMPLE, "notes"]);
}
