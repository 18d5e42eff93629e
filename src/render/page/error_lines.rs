//! The lines of a source that a compiler's messages or a traceback name.

use crate::check::{Report, Verdict};
use crate::source::{Source, regex};

const MAX_LINES: usize = 3;

/// The first error or the innermost call comes first.
pub fn of(report: &Report, source: &Source) -> Vec<usize> {
    let messages = match (&report.compiler, &report.counterexample) {
        (Some(compiler), _) => &compiler.stderr.head,
        (_, Some(shown)) if report.verdict == Verdict::RuntimeError => {
            &shown.record.run.stderr.tail
        }
        _ => return Vec::new(),
    };
    let names = [&source.name, &source.copy().main.name].map(|name| regex_lite::escape(name));
    let mut lines = named(&String::from_utf8_lossy(messages), &names.join("|"));
    lines.retain(|line| (1..=source.text.lines().count()).contains(line));
    lines
}

fn named(messages: &str, file: &str) -> Vec<usize> {
    let place = regex(&format!(r#"(?:^|[\s/\\"(@])(?:{file})(?:", line |:|\()(\d+)"#));
    let aside = regex(r"\d\)? ?: (warning|note)\b|included from");
    let errors = messages.lines().filter(|line| !aside.is_match(line));
    let mut found = Vec::from_iter(errors.filter_map(|it| place.captures(it)?[1].parse().ok()));
    // Only Python tells of the outermost call first.
    if messages.contains("\", line ") {
        found.reverse();
    }
    let is_new = |&at: &usize| !found[..at].contains(&found[at]);
    (0..found.len()).filter(is_new).map(|at| found[at]).take(MAX_LINES).collect()
}

#[test]
fn errors_are_found_in_each_toolchain_s_words() {
    let cases = [
        ("a.x:2:1: warning: w\na.x:7:3: error: e\na.x:1:1: note: n\na.x:7:9: error: f", &[7][..]),
        ("In file included from a.x:1:\n/usr/data.x:5:1: error: e", &[]),
        ("a.x(4): error C2065: e\na.x(6): warning C4101: w", &[4]),
        (
            "File \"/run/a.x\", line 9, in g\nFile \"b.x\", line 1\nFile \"a.x\", line 3, in f",
            &[3, 9],
        ),
        ("\tat Main.f(a.x:3)\n\tat Main.main(a.x:9)", &[3, 9]),
    ];
    for (messages, lines) in cases {
        assert_eq!(named(messages, r"a\.x"), lines, "{messages}");
    }
}
