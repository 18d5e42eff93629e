//! One check, from the build to the report.

use super::boards::Boards;
use super::diagnosis::diagnose;
use super::evidence::{Record, Verdict};
use super::files::withhold_files;
use super::limits::Limits;
use super::report::{Counterexample, Report};
use super::runner::{Edition, Runner};
use super::sanitizer::SanitizerFinding;
use super::session::{Pace, Session};
use super::shrink::shrink;
use super::watching::Watcher;
use crate::Solver;
use crate::cases::{OFFICIAL_SAMPLES, suite};
use crate::source::{Remark, RemarkKind, Source};

/// How often a failing board is run again, to see whether the result varies.
const REPEATS: usize = 6;

pub struct Plan<'a> {
    /// None for a program that the runner already has.
    pub source: Option<&'a Source>,
    pub boards: &'a Boards,
    pub limits: Limits,
    pub solver: Solver,
    /// Whether a cause is all that is wanted, without the sanitizers and the models beside it.
    pub is_brief: bool,
}

pub async fn check<R: Runner>(runner: &mut R, plan: &Plan<'_>) -> Result<Report, R::Error> {
    if let Some(source) = plan.source {
        let code = source.copy();
        runner.start_build(Edition::Judged, code.clone());
        if source.language.is_c_family() {
            runner.start_build(Edition::Sanitized, code);
        }
        if let Some(compiler) = runner.finish_build(Edition::Judged).await? {
            return Ok(Report {
                compiler: Some(compiler),
                ..Report::new(Verdict::CompileError, plan.limits)
            });
        }
    }
    let files = plan.source.map_or_default(Source::named_files);
    let mut session = Session::new(runner, plan.solver, plan.limits, &files);
    // It is built while the simplest board is being looked for, and only if it is needed.
    let mut watcher = None;
    let start_watching = |runner: &mut R| Watcher::start(runner, plan.source?);

    let (counterexample, pool) = loop {
        session.examine(plan.boards.iter(plan.solver)).await?;
        if session.evidence.counterexamples().is_empty() {
            if !plan.boards.are_own() {
                return accept(session, plan, None).await;
            }
            watcher = watcher.or_else(|| start_watching(session.runner));
            return accept(session, plan, watcher).await;
        }
        watcher = watcher.or_else(|| start_watching(session.runner));
        let pool = plan.boards.pool(plan.solver);
        if !pool.is_empty() {
            shrink(&mut session, pool).await?;
        }
        match confirm(&mut session).await? {
            Some(counterexample) => break (counterexample, pool),
            None => session = session.start_over(),
        }
    };
    let (counterexample, diagnosis) =
        diagnose(&mut session, counterexample, plan.source, watcher.as_mut(), pool, plan.is_brief)
            .await?;
    let verdict = if counterexample.logic_is_right() {
        Verdict::WrongAnswer
    } else {
        counterexample.outcome.verdict
    };
    let mut report =
        Report { counterexample: Some(counterexample), diagnosis, ..tally(&session, verdict) };
    withhold_files(&mut session, &mut report).await?;
    Ok(report)
}

/// Repeats the simplest failure as a judge would run it. None if it was due to the quick pace.
async fn confirm<R: Runner>(
    session: &mut Session<'_, R>,
) -> Result<Option<Counterexample>, R::Error> {
    let Some(first) = session.evidence.counterexamples().first().copied().cloned() else {
        return Ok(None);
    };
    let outcome = session.evidence.outcome(&first);
    let is_provisional =
        first.run.was_shared || session.pace == Pace::Quick && first.was_cut_short();
    let mut again = Vec::new();
    if is_provisional || !outcome.verdict.is_slow() {
        again = session.records(&[first.board], Pace::Strict).await?;
    }
    let is_same = |session: &Session<R>, record: &Record| {
        session.evidence.outcome(record) == outcome
            && (record.has_extra_output() || outcome.verdict != Verdict::Accepted)
    };
    if !outcome.verdict.is_slow() && again.iter().all(|record| is_same(session, record)) {
        let repeats = session.records(&[first.board; REPEATS], session.pace).await?;
        again.extend(repeats.into_iter().filter(|record| !record.run.end.hit_limit()));
    }
    let other = again.iter().find(|record| !is_same(session, record));
    if is_provisional && other.is_some() {
        return Ok(None);
    }
    let other_outcome = other.map(|record| session.evidence.outcome(record));
    let record = again.into_iter().find(|record| is_same(session, record)).unwrap_or(first);
    let fails_on = |&(_, sample): &_| session.evidence.failures().any(|it| it.board == sample);
    let samples = suite().take(OFFICIAL_SAMPLES).map(|(_, board)| board);
    let failed_sample = (1..).zip(samples).find(fails_on);
    Ok(Some(Counterexample { record, outcome, other_outcome, failed_sample }))
}

/// The report on a program that passed, with whatever a judge would still reject.
async fn accept<R: Runner>(
    mut session: Session<'_, R>,
    plan: &Plan<'_>,
    watcher: Option<Watcher<'_>>,
) -> Result<Report, R::Error> {
    let mut report = tally(&session, Verdict::Accepted);
    let Some(source) = plan.source else { return Ok(report) };
    let first_records =
        Vec::from_iter(session.evidence.records.iter().take(OFFICIAL_SAMPLES).cloned());
    let first_boards = Vec::from_iter(first_records.iter().map(|record| record.board));

    report.remarks.extend(source.remarks());
    if source.language.is_c_family()
        && let Some(SanitizerFinding { what, line }) =
            SanitizerFinding::first(&mut session, source, &first_boards).await?
    {
        report.remarks.push(Remark { kind: RemarkKind::UndefinedBehaviour, line, subject: what });
    }
    if let Some(mut watcher) = watcher {
        let records = session.evidence.records.clone();
        let mut watch = watcher.watch_boards(&mut session, &records, None).await?;
        // A step that never leads to a wrong answer is teenshark's misreading of the program.
        if watch.cause.is_some() && !fails_anywhere(&mut session).await? {
            watch.cause = None;
        }
        report.diagnosis.watch = Some(watch);
    }
    withhold_files(&mut session, &mut report).await?;
    Ok(report)
}

async fn fails_anywhere<R: Runner>(session: &mut Session<'_, R>) -> Result<bool, R::Error> {
    let mut trial = Session::new(session.runner, session.solver, session.limits, session.files);
    trial.pace = Pace::Patient;
    trial.examine(suite().map(|(_, board)| board)).await?;
    Ok(trial.evidence.failures().next().is_some())
}

fn tally<R: Runner>(session: &Session<R>, verdict: Verdict) -> Report {
    let records = &session.evidence.records;
    Report {
        runs: session.runs,
        boards: records.len(),
        is_thorough: suite().all(|(_, board)| session.has_tried(&board)),
        slowest: records.iter().map(|record| record.run.time).max().unwrap_or_default(),
        ..Report::new(verdict, session.limits)
    }
}
