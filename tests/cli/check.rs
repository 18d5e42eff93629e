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
        (
            0,
            serde_json::json!({"source": null, "verdict": "AC", "runs": 200, "mistakes": [], "alternatives": [], "watched": [], "cause": null, "remarks": []})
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
            .says(1, "a.cpp:5 | printf");
    }
}

#[test]
fn errors_of_use_say_what_to_do() {
    check("README.md").says(2, "teenshark check -- COMMAND");
    run(&["examples/wrong.cpp", "--lang", "ko"], "")
        .says(2, "teenshark check --lang ko examples/wrong.cpp");
    run(&["chek", "examples/wrong.cpp"], "").says(2, "did you mean `teenshark check`");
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
        ("beside_script.py", "python3", Some(("reads-file", 20))),
        ("dirname.js", "node", Some(("reads-file", 7))),
        ("mkdirs.py", "python3", None),
        ("big_stack.cpp", "g++", None),
        ("cpp20.cpp", "g++", None),
        ("utf16_header/main.cpp", "g++", Some(("own-header", 1))),
        ("scanf_s.cpp", "g++", Some(("microsoft-function", 15))),
        ("rel_in.cpp", "g++", Some(("reads-file", 46))),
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
        ran.says(0, "Shark.java:1 | package day1;").says(0, "Shark.java:5 | public class Shark");
    }
}

#[test]
fn cpp_in_a_c_file_is_told_its_extension() {
    if has("gcc") {
        check(&Scratch::new().file("a.c", program("shark.cpp")))
            .says(1, "Rename it to end in .cpp");
    }
}

#[cfg(unix)]
#[test]
fn a_broken_tool_first_on_the_path_is_passed_over() {
    use std::os::unix::fs::PermissionsExt;

    for (stub, tool, source) in [("python3", "python3", "shark.py"), ("java", "javac", "Main.java")]
    {
        if has(tool) {
            let scratch = Scratch::new();
            let stub = scratch.file(stub, "#!/bin/sh\necho 'not this one' >&2; exit 9\n");
            fs::set_permissions(stub, fs::Permissions::from_mode(0o755)).unwrap();
            let path = format!("{}:{}", scratch.path(""), std::env::var("PATH").unwrap());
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
    judge(&saved).says(1, SAMPLE).says(1, "| teenshark trace --lang ko");
    assert_eq!(judge(&saved).code, 1);
    assert_eq!(judge(&theirs).code, 2);
    assert_eq!([saved, theirs].map(|path| fs::read_to_string(path).unwrap()), [SAMPLE, "notes"]);
}
