//! Whether a program gets by on stdin alone, as it must on a judge.

use super::evidence::{Record, Verdict};
use super::report::{Counterexample, Report};
use super::runner::{Edition, End, Job, Runner};
use super::session::Session;
use crate::source::{NamedFile, Remark, RemarkKind};

/// Adds the file that the program needs, if any, to its report. Where its logic is right, the
/// verdict becomes that of a run without the file.
pub async fn withhold_files<R: Runner>(
    session: &mut Session<'_, R>,
    report: &mut Report,
) -> Result<(), R::Error> {
    let (files, evidence) = (session.files, &session.evidence);
    let finished = evidence.records.iter().filter(|record| record.run.end == End::Exited(0));
    let best = finished.min_by_key(|it| (evidence.fails(it), report.board() != Some(&it.board)));
    let (Some(record), Some(mut needed)) = (best.cloned(), files.first()) else { return Ok(()) };
    let Some(verdict) = new_failure(session, &record, &[]).await? else { return Ok(()) };
    if files.len() > 1 {
        for file in files {
            let others = Vec::from_iter(files.iter().filter(|&other| other != file).cloned());
            if new_failure(session, &record, &others).await?.is_some() {
                needed = file;
                break;
            }
        }
    }
    let (line, subject) = (Some(needed.line), needed.path.clone());
    report.remarks.insert(0, Remark { kind: RemarkKind::ReadsFile, line, subject });
    let outcome = session.evidence.outcome(&record);
    let passed = Counterexample { record, outcome, other_outcome: None, failed_sample: None };
    if report.counterexample.get_or_insert(passed).logic_is_right() {
        report.verdict = verdict;
    }
    Ok(())
}

/// How a board fails with only these files, unless it did so with all.
async fn new_failure<R: Runner>(
    session: &mut Session<'_, R>,
    with_all: &Record,
    files: &[NamedFile],
) -> Result<Option<Verdict>, R::Error> {
    let &Record { board, expected, nodes, .. } = with_all;
    let (boards, limits) = (&[board], session.limits);
    let job = Job { edition: Edition::Judged, boards, limits, files, may_share: false };
    let record =
        session.runner.run(job).await?.pop().map(|it| Record::new(board, expected, nodes, it));
    let verdict = |record: &Record| session.evidence.outcome(record).verdict;
    let is_new = |failure: &Verdict| ![Verdict::Accepted, verdict(with_all)].contains(failure);
    Ok(record.as_ref().map(verdict).filter(is_new))
}
