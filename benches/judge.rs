//! `check` beside a build and `oj test`: `cargo bench --bench judge -- [OJ [SOURCE]...]`
//!
//! `check` and `oj`, of online-judge-tools, get the same fixed boards. `check` is also timed as by
//! default, with its hard boards. Either way it builds C and C++ a second time, with sanitizers.

mod support;
#[expect(dead_code, reason = "the peer only builds and runs")]
#[path = "../src/bin/teenshark/runner/toolchain.rs"]
mod toolchain;

/// What `toolchain` asks of the platform.
mod platform {
    pub const PYTHON_NAMES: &[&str] = &["python3"];
    pub const VISUAL_STUDIO_NAMES: &[&str] = &[];
    pub const GCC_FLAGS: &[&str] = &[];
    pub const SANITIZED_FLAGS: &[&str] = &[];
}

use std::fs;
use std::path::{self, Path};
use std::process::Command;

use serde_json::json;
use support::{arguments, median, teenshark, time};
use teenshark::cases::suite;
use teenshark::source::{Language, Source, decode};
use toolchain::Toolchain;

const SOURCES: [&str; 3] = ["shark.cpp", "shark.py", "Main.java"];
const RUNS: usize = 5;
const OURS: &str = "| Seconds | `check` by default | `check` on the fixed boards |";

fn main() {
    let mut args = arguments();
    let oj = args.next().map(|oj| which::which(oj).expect("the peer exists"));
    let mut sources = Vec::from_iter(args);
    if sources.is_empty() {
        sources.extend(SOURCES.map(|name| format!("tests/programs/{name}")));
    }
    let scratch = tempfile::tempdir().unwrap();
    run(teenshark(["gen", "--suite", "test"]).current_dir(&scratch));
    skip_update_check(scratch.path());
    let fixed_boards = suite().count().to_string();

    match oj {
        Some(_) => {
            println!("{OURS} Build and `oj test` | Ratio |\n|---|---|---|---|---|")
        }
        None => println!("{OURS}\n|---|---|---|"),
    }
    for source in &sources {
        let (mut by_default, mut ours, mut theirs) = (Vec::new(), Vec::new(), Vec::new());
        let check = || teenshark(["check", "--threads", "2", source]);
        // In turn, so that a busy moment slows both.
        for _ in 0..RUNS {
            by_default.push(time(1, || run(&mut check())));
            ours.push(time(1, || run(check().args(["--runs", &fixed_boards]))));
            theirs.extend(oj.as_ref().map(|oj| time_peer(oj, source.as_ref(), scratch.path())));
        }
        let (by_default, ours) = (median(by_default), median(ours));
        print!(
            "| `{}` | {by_default:.2} | {ours:.2} |",
            Path::new(source).file_name().unwrap().display()
        );
        if oj.is_some() {
            let theirs = median(theirs);
            print!(" {theirs:.2} | {:.1}× |", theirs / ours);
        }
        println!();
    }
}

/// `oj` looks for updates over the network as it starts, unless its cache has a recent answer.
/// On Linux, `XDG_CACHE_HOME` leads it to this one.
fn skip_update_check(home: &Path) {
    let answer = json!({ "time": u32::MAX, "version": "0.0.0" });
    let answers = json!({ "online-judge-tools": answer, "online-judge-api-client": answer });
    let cache = home.join("online-judge-tools");
    fs::create_dir(&cache).unwrap();
    fs::write(cache.join("pypi.json"), answers.to_string()).unwrap();
}

/// Seconds to build a source with the commands of `check`, and to pass `oj test` in `home`.
fn time_peer(oj: &Path, source: &Path, home: &Path) -> f64 {
    let source = path::absolute(source).unwrap();
    let language = Language::of_file(&source).expect("the language is known");
    let text = decode(&fs::read(&source).unwrap());
    let code = Source::new(source.to_str().unwrap(), language, text).copy();
    fs::write(home.join(&code.main.name), &code.main.text).unwrap();

    let toolchain = Toolchain::of(language);
    let expand = |arg: &str, tool: &str| match arg {
        "{tool}" => tool.to_owned(),
        "{java}" => "java".into(),
        "{exe}" => "./main".into(),
        "{build}" => ".".into(),
        "{origin}" => source.parent().unwrap().display().to_string(),
        "{sources}" | "{script}" => code.main.name.clone(),
        "{class}" => code.class.clone(),
        _ => arg.replace("{stack}", "1024").replace("{node_stack}", "4096"),
    };
    time(1, || {
        let tool = toolchain.names[0];
        let flags = toolchain.build.iter().chain(toolchain.dialects.first());
        // Python prints its own path, which spares each run a version manager's launcher.
        let python =
            run(Command::new(tool).args(flags.map(|arg| expand(arg, tool))).current_dir(home));
        let tool = if language == Language::Python { python.trim() } else { tool };
        let words = toolchain.run.iter().map(|arg| format!("'{}'", expand(arg, tool)));
        run(Command::new(oj)
            .args(["test", "-j", "2", "-c", &Vec::from_iter(words).join(" ")])
            .env("XDG_CACHE_HOME", home)
            .current_dir(home))
    })
}

/// What a command prints. It has to succeed, which for a judge is to accept.
fn run(command: &mut Command) -> String {
    let output = command.output().expect("the command starts");
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|text| decode(text));
    assert!(output.status.success(), "{command:?} failed:\n{stdout}{stderr}");
    stdout
}
