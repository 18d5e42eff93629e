//! Which parts of a solution are right so far.

use serde::Serialize;

use super::evidence::Verdict;
use super::report::Report;
use crate::mistakes::Kind;
use crate::source::RemarkKind;
use crate::watch::Watch;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Right,
    Wrong,
    Unseen,
}

pub struct Progress {
    pub parts: [(Kind, Mark); 7],
    /// The fish have moved rightly, but never with a cell empty.
    pub is_first_round_only: bool,
    /// The part that the program does not get to, if that is all that was found.
    pub next: Option<Kind>,
}

impl Progress {
    pub fn of(report: &Report) -> Self {
        let shown = report.counterexample.as_ref();
        let (watch, cause) = (report.diagnosis.watch.as_ref(), report.diagnosis.cause());
        let has_answers =
            shown.map_or(report.verdict == Verdict::Accepted, |it| it.logic_is_right());
        let next = cause.and_then(|cause| cause.finding.missing_part());
        let is_wrong = |part| match part {
            Kind::Input if report.remarks.iter().any(|it| it.kind == RemarkKind::ReadsFile) => true,
            Kind::Output if has_answers => shown.is_some_and(|it| it.record.has_extra_output()),
            _ => next.is_none() && cause.is_some_and(|cause| cause.kind == part),
        };
        let is_right = |part| match watch {
            _ if has_answers && report.is_thorough => true,
            Some(watch) if has_answers || may_clear(watch, part) => {
                // A program that ends after one round never has an empty cell.
                let is_one_round = part == Kind::Move && next == Some(Kind::Bite);
                watch.proofs.show_right(part) || is_one_round && watch.proofs.show_first_round()
            }
            _ => false,
        };
        let mark = |part| match (is_wrong(part), is_right(part)) {
            (true, _) => Mark::Wrong,
            (_, true) => Mark::Right,
            _ => Mark::Unseen,
        };
        let is_first_round_only = mark(Kind::Move) == Mark::Unseen
            && watch.is_some_and(|it| may_clear(it, Kind::Move) && it.proofs.show_first_round());
        Self { parts: Kind::PARTS.map(|part| (part, mark(part))), is_first_round_only, next }
    }

    pub fn marked(&self, mark: Mark) -> impl Iterator<Item = Kind> {
        self.parts.into_iter().filter(move |it| it.1 == mark).map(|it| it.0)
    }
}

/// Whether the failure is known to lie elsewhere. What goes right on one board may fail on another.
fn may_clear(watch: &Watch, part: Kind) -> bool {
    match (part, watch.cause.as_ref().map(|cause| cause.kind)) {
        (Kind::Input, _) => true,
        (Kind::Move, cause) => cause.is_some() || watch.unwatched.is_none(),
        (_, None | Some(Kind::Crash | Kind::Hang)) | (Kind::Output, _) => false,
        (Kind::Score, Some(kind)) => kind == Kind::Output,
        _ => true,
    }
}
