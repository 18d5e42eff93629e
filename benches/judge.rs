//! `check` beside a build and `oj test`: `cargo bench --bench judge -- [OJ [SOURCE]...]`
//!
//! `check` and `oj`, of online-judge-tools, get the same fixed boards. `check` is also timed as by
//! default, with its hard boards. Either way it builds C and C++ a second time, with sanitizers.
//! A first check is one that finds nothing kept.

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

use std::fs::{self, File};
use std::path::{self, Path};
use std::process::Command;
use std::thread;
use std::time::Duration;

use serde_json::json;
use support::{arguments, median, teenshark, time};
use teenshark::cases::suite;
use teenshark::source::{Language, Source, decode};
use toolchain::Toolchain;

const SOURCES: [&str; 4] = ["shark.py", "Main.java", "shark.cpp", "shapes/containers.cpp"];
const RUNS: usize = 5;

fn main() {
    let mut args = arguments();
    let oj = args.next().map(|oj| which::which(oj).expect("the peer exists"));
    let scratch = tempfile::tempdir().unwrap();
    let home = scratch.path();
    let mut sources = Vec::from_iter(args);
    if sources.is_empty() {
        let bits = home.join("bits.cpp");
        let text = include_str!("../tests/programs/shapes/containers.cpp");
        fs::write(&bits, format!("#include <bits/stdc++.h>\n{text}")).unwrap();
        sources.extend(SOURCES.map(|name| format!("tests/programs/{name}")));
        sources.push(bits.display().to_string());
    }
    run(teenshark(["gen", "--suite", "test"]).current_dir(home));
    skip_update_check(home);
    let fixed_boards = suite().count().to_string();

    println!(
        "| Seconds | A first `check` | `check` | `check` on the fixed boards | A build alone \
         | Build and `oj test` | Ratio |\n|---|---|---|---|---|---|---|"
    );
    for source in &sources {
        let check = |options: &[&str], no_cache| {
            let mut command = teenshark(["check", "--threads", "2", source]);
            command.args(options).env("XDG_CACHE_HOME", home).env("TEENSHARK_NO_CACHE", no_cache);
            time(1, || run(&mut command))
        };
        check(&[], "");
        await_cache(home);
        // In turn, so that a busy moment slows all.
        let round = |_| {
            let (build, test) = time_peer(oj.as_deref(), source.as_ref(), home);
            let fixed = check(&["--runs", &fixed_boards], "");
            [check(&[], "1"), check(&[], ""), fixed, build, build + test]
        };
        let rounds = Vec::from_iter((0..RUNS).map(round));
        let [first, later, fixed, build, theirs] =
            std::array::from_fn(|i| median(rounds.iter().map(|round| round[i]).collect()));
        let name = Path::new(source).file_name().unwrap().display();
        print!("| `{name}` | {first:.2} | {later:.2} | {fixed:.2} | {build:.2} |");
        match oj {
            Some(_) => println!(" {theirs:.2} | {:.1}× |", theirs / fixed),
            None => println!(" | |"),
        }
    }
}

/// The process that fills the cache takes its lock at once, and holds it to its end.
fn await_cache(home: &Path) {
    thread::sleep(Duration::from_secs(1));
    if let Ok(lock) = File::open(home.join("teenshark/lock")) {
        lock.lock().unwrap();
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
fn time_peer(oj: Option<&Path>, source: &Path, home: &Path) -> (f64, f64) {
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
        "{classes}" => ".".into(),
        "{origin}" => source.parent().unwrap().display().to_string(),
        "{sources}" | "{script}" => code.main.name.clone(),
        "{class}" => code.class.clone(),
        _ => arg.replace("{stack}", "1024").replace("{node_stack}", "4096"),
    };
    let (tool, mut python) = (toolchain.names[0], String::new());
    let flags = toolchain.build.iter().chain(toolchain.dialects.first());
    let mut build = Command::new(tool);
    build.args(flags.map(|arg| expand(arg, tool))).current_dir(home);
    let building = time(1, || python = run(&mut build));
    // Python prints its own path, which spares each run a version manager's launcher.
    let tool = if language == Language::Python { python.trim() } else { tool };
    let words = Vec::from_iter(toolchain.run.iter().map(|arg| format!("'{}'", expand(arg, tool))));
    let test = |oj| {
        let mut oj = Command::new(oj);
        oj.args(["test", "-j", "2", "-c", &words.join(" ")]);
        time(1, || run(oj.env("XDG_CACHE_HOME", home).current_dir(home)))
    };
    (building, oj.map_or(0.0, test))
}

/// What a command prints. It has to succeed, which for a judge is to accept.
fn run(command: &mut Command) -> String {
    let output = command.output().expect("the command starts");
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|text| decode(text));
    assert!(output.status.success(), "{command:?} failed:\n{stdout}{stderr}");
    stdout
}
