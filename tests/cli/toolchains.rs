//! Watching unusual programs, and under other compilers than the system's own.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::{Value, json};
use teenshark::source::{Code, Language, Source};
use teenshark::watch::instrument;

use crate::support::*;

const PROGRAMS: &str = "tests/data/unwatched";
const C_FAMILY: [(&str, &str); 3] = [
    ("nested_macro.cpp", "turn-not-kept"),
    ("no_return.c", "turn-not-kept"),
    ("uncast_malloc.c", "turn-not-kept"),
];

/// A tool from one of the sets that `.ci/toolchains` installs.
fn installed(set: &str, tool: &str) -> String {
    format!("{}/target/tools/{set}/bin/{tool}", env!("CARGO_MANIFEST_DIR"))
}

/// The tools in a folder, if one is given, are preferred to the system's.
fn check(file: &str, options: &[&str], tools: Option<&Path>) -> Value {
    let folders = tools.map(PathBuf::from).into_iter().chain(env::split_paths(&*PATH));
    let mut command = teenshark(&["check", "--json"]);
    command.arg(Path::new(PROGRAMS).join(file)).args(options);
    finish(command.env("PATH", env::join_paths(folders).unwrap()), b"").json()
}

fn assert_found(cases: &[(&str, &str)], tools: Option<&Path>) {
    for (file, finding) in cases {
        assert_eq!(check(file, &[], tools)["cause"]["finding"], json!(finding), "{file}");
    }
}

#[test]
fn unusual_programs_get_their_cause() {
    let python = [
        ("continuation.py", "changed-by-branch"),
        ("dedent_in_brackets.py", "changed-by-branch"),
        ("precomputed_table.py", "changed-by-branch"),
        ("rows_of_eight.py", "not-turned"),
    ];
    let java = [("ForEachRound.java", "turn-not-kept"), ("LateAssignment.java", "turn-not-kept")];
    for (tool, cases) in [("python3", &python[..]), ("javac", &java), ("g++", &C_FAMILY)] {
        if has(tool) {
            assert_found(cases, None);
        }
    }
}

/// A folder in which Clang has GCC's names.
fn clang() -> Scratch {
    let tools = Scratch::new();
    for (name, tool) in [("gcc", "clang"), ("g++", "clang++")] {
        std::os::unix::fs::symlink(which::which(tool).unwrap(), tools.path(name)).unwrap();
    }
    tools
}

#[test]
fn programs_are_watched_under_clang() {
    if has("clang++") {
        assert_found(&C_FAMILY, Some(clang().0.path()));
    }
}

#[test]
fn gcc_and_clang_warn_of_the_same_lines_of_a_failing_program() {
    if !has("g++") || !has("clang++") {
        return;
    }
    let (scratch, clang) = (Scratch::new(), clang());
    let text = fs::read_to_string("tests/data/programs/warned.c").unwrap();
    let marked = text.lines().zip(1..).filter(|(line, _)| line.ends_with("// warned"));
    let marked = Vec::from_iter(marked.map(|(_, number)| json!(number)));
    for file in ["warned.c", "warned.cpp"].map(|name| scratch.file(name, &text)) {
        for tools in [None, Some(clang.0.path())] {
            let report = check(&file, &["--input", "examples/sample1.txt"], tools);
            let warnings = report["warnings"].as_array().unwrap();
            assert_eq!(Vec::from_iter(warnings.iter().map(|it| it["line"].clone())), marked);
            assert_eq!(warnings[0]["name"], "sizeof-array-argument");
            // After a tab, the compilers point at `=` or just before it.
            assert!((6..=8).contains(&warnings[3]["column"].as_u64().unwrap()), "{report}");
        }
    }
    let ran = run(&["check", "--input", "examples/sample1.txt", &scratch.path("warned.c")], "");
    ran.says(1, "The compiler warns").says(1, "if (n = 3)").says(1, "fall");
    ran.says(1, &format!("  {}:{}:", scratch.path("warned.c"), marked[0]));
    let passing = scratch.file("passing.c", text.replace("\"0\"", "\"33\""));
    let report = check(&passing, &["--input", "examples/sample1.txt"], None);
    assert_eq!((&report["verdict"], &report["warnings"]), (&json!("AC"), &json!([])));
}

#[test]
fn programs_are_watched_under_the_newest_toolchains() {
    if has(&installed("newest", "g++")) {
        let others = [("Compact.java", "turn-not-kept"), ("numpy_swap.py", "move-miswritten")];
        assert_found(&[&C_FAMILY[..], &others].concat(), Some(installed("newest", "").as_ref()));
    }
}

#[test]
fn programs_are_judged_and_watched_under_the_oldest_toolchains() {
    if has(&installed("oldest", "g++")) {
        let tools = PathBuf::from(installed("oldest", ""));
        let others = [("LateAssignment.java", "turn-not-kept"), ("rows_of_eight.py", "not-turned")];
        assert_found(&[&C_FAMILY[..2], &others].concat(), Some(&tools));
        let report = check("../../programs/shark.js", &["--runs", "8"], Some(&tools));
        assert_eq!(report["verdict"], "AC");
    }
}

#[test]
fn pypy_is_taken_where_it_is_the_only_python_and_has_a_host() {
    let (pypy, tools) = (installed("pypy", "pypy3"), Scratch::new());
    if has(&pypy) {
        std::os::unix::fs::symlink(pypy, tools.path("pypy3")).unwrap();
        let check = |args: &[&str]| finish(teenshark(args).env("PATH", tools.0.path()), b"");
        // It is wrong on the second board unless it finds itself in a host.
        let end = "import sys; print(dfs(sea, 0, 0) + (sea[0][0][0] == 16 and not sys._getframe().f_back))";
        let source = include_str!("../programs/shark.py").replace("print(dfs(sea, 0, 0))", end);
        check(&["check", "--runs", "2", &tools.file("a.py", source)]).says(0, "AC");
        check(&["check", "--json", "examples/wrong.py"]).says(1, "changed-by-branch");
    }
}

#[test]
fn unusual_right_programs_are_recognised_and_not_blamed() {
    if !has("python3") {
        return;
    }
    for name in ["direction_history", "flat_stack", "round_by_recursion", "total_in_shark_cell"] {
        for board in ["a", "b"].map(|it| format!("{PROGRAMS}/right/board_{it}.txt")) {
            let report = check(&format!("right/{name}.py"), &["--input", &board], None);
            assert_eq!((&report["verdict"], &report["cause"]), (&json!("AC"), &Value::Null));
            assert!(report["watched"][0].is_string(), "{name} on {board}");
        }
    }
}

/// What a shell command prints to stdout and to stderr, in a folder that has this code.
fn output(code: &Code, command: &str) -> [String; 2] {
    let scratch = Scratch::new();
    for file in [&code.main].into_iter().chain(&code.companions) {
        scratch.file(&file.name, &file.text);
    }
    let mut shell = Command::new("sh");
    let output = shell.args(["-c", command]).current_dir(&scratch.0).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(output.status.success() && !out.is_empty(), "{command}: {err}");
    [out, err]
}

/// `command` builds and runs either edition with a tool.
fn assert_copy_behaves_alike(file: &str, tools: &[&str], command: impl Fn(&str, &Code) -> String) {
    let path = PathBuf::from(format!("{PROGRAMS}/syntax/{file}"));
    let source =
        Source::new(file, Language::of_file(&path).unwrap(), fs::read_to_string(path).unwrap());
    let (original, (copy, outline)) = (source.copy(), instrument(&source, &[]).unwrap());
    let digest = outline.text.rfind("digest").unwrap();
    let last = outline.statements.iter().rposition(|it| it.head.contains(&digest)).unwrap();
    let mut own_output = None;
    for tool in tools.iter().filter(|tool| has(tool)) {
        let [due, _] =
            own_output.get_or_insert_with(|| output(&original, &command(tool, &original)));
        let [out, log] = output(&copy, &command(tool, &copy));
        assert_eq!(out, *due, "{tool}");
        assert!(log.contains(&format!("\x1eS{last}\n")), "{tool} logs the print");
    }
}

#[test]
fn the_watched_copy_of_c_and_cpp_behaves_as_the_program() {
    let command = |tool: &str, code: &Code| match code.language {
        Language::C => format!("{tool} -w -xc main.c && ./a.out"),
        _ => format!("{tool} -w -std=gnu++17 -fpermissive -Wno-narrowing *.cpp && ./a.out"),
    };
    for file in ["syntax.c", "syntax.cpp"] {
        assert_copy_behaves_alike(file, &["g++", "clang++", &installed("newest", "g++")], command);
    }
}

#[test]
fn the_watched_copy_of_java_behaves_as_the_program() {
    assert_copy_behaves_alike("Syntax.java", &["java"], |tool, _| {
        format!("javac Syntax.java && {tool} Syntax")
    });
}

#[test]
fn the_watched_copy_of_python_behaves_as_the_program() {
    assert_copy_behaves_alike(
        "syntax.py",
        &["python3", &installed("newest", "python3")],
        |tool, _| format!("{tool} main.py"),
    );
}
