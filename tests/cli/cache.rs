//! What is kept between checks is used, and changes no report.

use std::fs::{self, File};
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::path::PathBuf;

use serde_json::Value;

use crate::support::*;

/// A user with a cache of their own, and a compiler that notes its arguments.
struct User(Scratch);

impl User {
    fn with(name: &str, tool: &str) -> Self {
        let home = Scratch::new();
        let (log, tool) = (home.path("log"), which::which(tool).unwrap());
        let script =
            format!("#!/bin/sh\necho \"$@\" >>'{log}'; exec '{}' \"$@\"\n", tool.display());
        home.script(&format!("bin/{name}"), &script);
        Self(home)
    }

    /// The report, and for each try to build the judged edition, whether it used the cache. Java's
    /// watched edition is built alike, and counts too.
    fn check(&self, name: &str, text: &str) -> (Value, Vec<bool>) {
        let home = &self.0;
        let log = home.file("log", "");
        let mut command = teenshark(&["check", "--json", "--input", "-", &home.file(name, text)]);
        command.env("XDG_CACHE_HOME", home.path("cache"));
        command.env("PATH", format!("{}:{}", home.path("bin"), std::env::var("PATH").unwrap()));
        let report = finish(command.env("CPATH", home.path("include")), SAMPLE.as_bytes()).json();
        let log = fs::read_to_string(log).unwrap();
        let is_other =
            |line: &str| line.split(' ').any(|arg| ["-O0", "-H", "-source"].contains(&arg));
        let judged = log.lines().filter(|line| !is_other(line));
        (report, judged.map(|line| line.contains(&home.path("cache"))).collect())
    }

    /// This file of the entry that has another, once all entries have been made.
    fn kept(&self, other: &str, name: &str) -> PathBuf {
        let root = PathBuf::from(self.0.path("cache/teenshark"));
        let entries = || fs::read_dir(&root).unwrap().map(|it| it.unwrap().path());
        let find = || entries().find(|it| it.join(other).exists() && it.join("seal").exists());
        wait_until(|| find().is_some());
        File::open(root.join("lock")).unwrap().lock().unwrap();
        find().unwrap().join(name)
    }

    /// So that nothing more is made.
    fn hold_lock(&self) -> File {
        let lock = File::open(self.0.path("cache/teenshark/lock")).unwrap();
        lock.lock().unwrap();
        lock
    }
}

#[test]
fn compiled_headers_are_used_while_they_are_whole_fresh_and_private() {
    let program = "#include <cstdio>\n#include <answer>\nint main() { printf(\"%d\", ANSWER); }\n";
    for compiler in ["g++", "clang++"].into_iter().filter(|it| has(it)) {
        let user = User::with("g++", compiler);
        let define =
            |n| user.0.file("include/answer", format!("#pragma once\n#define ANSWER {n}\n"));
        let outcome = |text| {
            let (report, tries) = user.check("a.cpp", text);
            (report["verdict"].as_str().unwrap().to_owned(), tries)
        };
        define(33);
        assert_eq!(outcome(program), ("AC".into(), vec![false]));
        let compiled = user.kept("teenshark_host.o", "headers.h.gch");
        let _lock = user.hold_lock();
        assert_eq!(outcome(program), ("AC".into(), vec![true]), "{compiler}");

        let broken = program.replace("printf", "print");
        let (report, tries) = user.check("a.cpp", &broken);
        assert_eq!(tries[..2], [true, false]);
        let root = user.0.path("cache/teenshark");
        fs::set_permissions(&root, fs::Permissions::from_mode(0o770)).unwrap();
        let (without, tries) = user.check("a.cpp", &broken);
        assert_eq!((report, tries.contains(&true)), (without, false));
        fs::set_permissions(&root, fs::Permissions::from_mode(0o700)).unwrap();

        let whole = fs::read(&compiled).unwrap();
        let file = File::options().write(true).open(&compiled).unwrap();
        file.write_at(&[!whole[9000]], 9000).unwrap();
        assert_eq!(outcome(program), ("AC".into(), vec![false]));
        file.write_at(&[whole[9000]], 9000).unwrap();
        assert_eq!(outcome(program), ("AC".into(), vec![true]));

        define(100);
        assert_eq!(outcome(program), ("WA".into(), vec![false]));
    }
}

#[test]
fn the_recorder_of_cpp_is_built_once() {
    if has("g++") {
        let (user, program) = (User::with("g++", "g++"), include_str!("../../examples/wrong.cpp"));
        let (first, _) = user.check("a.cpp", program);
        assert_eq!(first["cause"]["finding"], "turn-not-kept");
        user.kept("teenshark_recorder.o", "");
        assert_eq!(user.check("a.cpp", program).0, first);
        assert!(!fs::read_to_string(user.0.path("log")).unwrap().contains("recorder.cpp"));
    }
}

/// A class's recipes add up to as much.
#[test]
fn recipes_too_long_for_a_command_line_are_made() {
    if has("g++") {
        let user = User::with("g++", "g++");
        user.check("a.cpp", &("#include <cstddef>\n".repeat(8000) + "int main() {}"));
        user.kept("teenshark_host.o", "");
    }
}

#[test]
fn javas_host_and_recorder_are_built_once() {
    if has("javac") {
        let (user, program) = (User::with("javac", "javac"), include_str!("../programs/Main.java"));
        let (first, tries) = user.check("Main.java", program);
        assert_eq!((&first["watched"][0], tries), (&"fishes".into(), vec![false, false]));
        user.kept("teenshark/Host.class", "");
        user.kept("teenshark/Recorder.class", "");
        let _lock = user.hold_lock();
        let (second, tries) = user.check("Main.java", program);
        assert_eq!((second, tries), (first, vec![true, true]));
    }
}
