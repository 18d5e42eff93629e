//! Reading the reports of the address and undefined-behaviour sanitizers.

use super::runner::{Edition, Run, Runner};
use super::session::Session;
use crate::Board;
use crate::source::{Source, regex};

#[derive(Clone, Debug, PartialEq)]
pub struct SanitizerFinding {
    /// In the sanitizer's words.
    pub what: String,
    pub line: Option<usize>,
}

impl SanitizerFinding {
    /// The first on these boards. They run one by one, as a report takes far longer than a run.
    pub(super) async fn first<R: Runner>(
        session: &mut Session<'_, R>,
        source: &Source,
        boards: &[Board],
    ) -> Result<Option<Self>, R::Error> {
        let file = source.copy().main.name;
        for &board in boards {
            let runs = session.run_copy(Edition::Sanitized, &[board]).await?;
            let Some([run]) = runs.as_deref() else { break };
            let finding = Self::of(run, &file);
            if finding.is_some() || run.end.hit_limit() {
                return Ok(finding);
            }
        }
        Ok(None)
    }

    /// `file` is the name under which the source was built.
    fn of(run: &Run, file: &str) -> Option<Self> {
        let stderr = String::from_utf8_lossy(&run.stderr.head);
        let marks = [": runtime error: ", ": Assertion ", "ERROR: AddressSanitizer: "];
        let (before, after) = marks.iter().find_map(|mark| stderr.split_once(mark))?;
        let what = after.lines().next()?.split(" on ").next()?.to_owned();
        // The first mention of the user's file is the innermost frame in it.
        let report = &stderr[before.rfind('\n').unwrap_or(0)..];
        let place = regex(&format!(r"\b{}:(\d+)", regex_lite::escape(file)));
        Some(Self { what, line: place.captures(report).and_then(|place| place[1].parse().ok()) })
    }
}
