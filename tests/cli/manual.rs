//! The manual says what the program does.

use std::fs;

use crate::support::*;

/// The lines of each fenced block in this language.
fn blocks<'a>(markdown: &'a str, language: &'a str) -> impl Iterator<Item = Vec<&'a str>> {
    let fenced = markdown.split("```").skip(1).step_by(2).map(str::lines);
    fenced.filter_map(move |mut lines| (lines.next() == Some(language)).then(|| lines.collect()))
}

/// Runs a command line beside a copy of the examples, with pipes as its only shell syntax.
fn run_as_written(line: &str, scratch: &Scratch) -> Ran {
    let mut last = Ran { code: 0, out: String::new(), err: String::new() };
    for stage in line.split(" #").next().unwrap().split('|') {
        let words = Vec::from_iter(stage.split_whitespace());
        assert_eq!(words[0], "teenshark", "{line}");
        last = finish(teenshark(&words[1..]).current_dir(scratch.0.path()), last.out.as_bytes());
        assert_eq!(last.code, i32::from(stage.contains("wrong")), "{line}: {last:#?}");
        assert!(!last.out.is_empty() || last.err.contains(".html"), "{line}: {last:#?}");
    }
    last
}

#[test]
fn the_readmes_run_as_written() {
    if !has("g++") {
        return;
    }
    let scratch = Scratch::new();
    for entry in fs::read_dir("examples").unwrap().map(Result::unwrap) {
        scratch.file(
            &format!("examples/{}", entry.file_name().display()),
            fs::read(entry.path()).unwrap(),
        );
    }
    let readmes = [include_str!("../../README.md"), include_str!("../../README.ko.md")];
    for readme in readmes {
        let commands = Vec::from_iter(
            blocks(readme, "sh").flatten().filter(|line| line.starts_with("teenshark ")),
        );
        assert!(commands.len() >= 4);
        commands.iter().for_each(|line| _ = run_as_written(line, &scratch));
    }
    for page in readmes.into_iter().chain([include_str!("../../docs/watching.md")]) {
        for session in blocks(page, "console") {
            let ran = run_as_written(session[0].strip_prefix("$ ").unwrap(), &scratch);
            for excerpt in session[1..].join("\n").split("…") {
                assert!(!excerpt.trim().is_empty(), "{}", session[0]);
                ran.says(ran.code, excerpt.trim());
            }
        }
    }
}

#[test]
fn the_docs_list_every_mistake() {
    let docs = include_str!("../../docs/mistakes.md");
    for mistake in teenshark::mistakes::CATALOGUE {
        assert!(docs.contains(&format!("`{}`", mistake.id)), "{}", mistake.id);
    }
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        run(&["completions", shell], "").says(0, "time-limit");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_chooses_the_language_unless_told() {
    let in_korea = |args: &[&str]| finish(teenshark(args).env("LC_ALL", "ko_KR.UTF-8"), b"1 2 3");
    in_korea(&[]).says(2, "입력이 도중에 끝났습니다");
    in_korea(&["--lang", "en"]).says(2, "incomplete");
    let json = |lang| run(&["trace", "--json", "--lang", lang], SAMPLE).out;
    assert_eq!(json("ko"), json("en"));
}
