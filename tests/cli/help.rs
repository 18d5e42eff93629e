//! Help and errors in options follow the language.

use crate::support::*;

const COMMANDS: [&str; 8] =
    ["help", "solve", "trace", "check", "compare", "mistakes", "gen", "completions"];

#[test]
fn korean_help_has_no_english_sentence() {
    for command in COMMANDS {
        let args = ["--lang", "ko", command, "--help"];
        let ran = run(&args[..if command == "help" { 3 } else { 4 }], "");
        ran.says(0, "사용법: teenshark");
        for english in
            ["Usage", "Options", "Arguments", "Commands", "Print", "default", "possible", " the "]
        {
            assert!(!ran.out.contains(english), "{}", ran.out);
        }
    }
}

#[test]
fn an_error_in_an_option_names_its_cause() {
    let cases = [
        ("check a.py --runs 0", "from 1 to 100000", "1~100000 사이의 정수"),
        ("check a.py --runs", "needs a value", "값이 필요합니다"),
        ("check a.py --jsno", "Did you mean '--json'?", "비슷한 것: '--json'"),
        ("check", "required: <SOURCE>", "꼭 필요한 인자가 없습니다"),
        ("trace --tree --json", "cannot be used with", "함께 쓸 수 없는"),
        ("trace --tree --tree", "more than once", "한 번만"),
        ("gen --kind big", "uniform, live, deep", "쓸 수 있는 값: uniform"),
    ];
    for (line, english, korean) in cases {
        for (language, text) in [("en", english), ("ko", korean)] {
            run(&Vec::from_iter(["--lang", language].into_iter().chain(line.split(' '))), "")
                .says(2, text);
        }
    }
}

#[test]
fn in_korean_a_mistake_has_a_title_beside_its_id() {
    run(&["mistakes", "--lang", "ko", "greedy"], "").says(0, "가장 큰 물고기만 먹음(greedy)");
}

#[test]
fn suggested_commands_work_in_powershell() {
    if !has("pwsh") || !has("python3") {
        return;
    }
    let scratch = Scratch::new();
    let source = scratch.file("내 풀이.py", include_str!("../../examples/wrong.py"));
    let said = run(&["--lang", "en", &source], "").err;
    let suggested = said.split_once("use: teenshark ").unwrap().1.lines().next().unwrap();
    let line = format!("& '{}' {suggested}", env!("CARGO_BIN_EXE_teenshark"));
    let mut shell = std::process::Command::new("pwsh");
    shell.args(["-NoProfile", "-Command", &line]).env("POWERSHELL_TELEMETRY_OPTOUT", "1");
    let report = String::from_utf8(shell.output().unwrap().stdout).unwrap();
    assert!(report.contains("풀이.py:32:"), "{report}");
}
