//! Reading the reports of the address and undefined-behaviour sanitizers.

use regex_lite::Regex;

use super::runner::Run;

#[derive(Clone, Debug, PartialEq)]
pub struct SanitizerFinding {
    /// In the sanitizer's words.
    pub what: String,
    pub line: Option<usize>,
}

impl SanitizerFinding {
    /// `file` is the name under which the source was built.
    pub(super) fn of(run: &Run, file: &str) -> Option<Self> {
        let stderr = String::from_utf8_lossy(&run.stderr.head);
        let marks = [": runtime error: ", ": Assertion ", "ERROR: AddressSanitizer: "];
        let (before, after) = marks.iter().find_map(|mark| stderr.split_once(mark))?;
        let what = after.lines().next()?.split(" on ").next()?.to_owned();
        // The first mention of the user's file is the innermost frame in it.
        let report = &stderr[before.rfind('\n').unwrap_or(0)..];
        let place = Regex::new(&format!(r"\b{}:(\d+)", regex_lite::escape(file))).expect("valid");
        Some(Self { what, line: place.captures(report).and_then(|place| place[1].parse().ok()) })
    }
}
