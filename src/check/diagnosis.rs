//! Why a program fails: from its own variables, its prints, the sanitizers and the models.

use super::evidence::{Record, Verdict};
use super::fit::name_mistakes;
use super::pattern::patterns;
use super::report::{Counterexample, Diagnosis, Prints};
use super::runner::{End, Runner};
use super::sanitizer::SanitizerFinding;
use super::session::{Pace, Session};
use super::warnings::warnings;
use super::watching::Watcher;
use crate::cases::SizedBoard;
use crate::follow::compare;
use crate::map::GameMap;
use crate::source::Source;
use crate::watch::exercise;

/// The simplest board may hide the cause, so boards with trees of at least these sizes are looked
/// at too.
const FURTHER_SIZES: [u8; 3] = [4, 10, 25];

/// The counterexample may be exchanged for one that shows more.
pub async fn diagnose<R: Runner>(
    session: &mut Session<'_, R>,
    mut shown: Counterexample,
    source: Option<&Source>,
    watcher: Option<&mut Watcher<'_>>,
    pool: &[SizedBoard],
    is_brief: bool,
) -> Result<(Counterexample, Diagnosis), R::Error> {
    let mut diagnosis = Diagnosis::default();
    let (is_slow, varies) = (shown.outcome.verdict.is_slow(), shown.other_outcome.is_some());
    let is_logic = !shown.logic_is_right() && !is_slow;
    let mut candidates = vec![shown.record.clone()];
    for size in if is_logic && !varies { &FURTHER_SIZES[..] } else { &[] } {
        let is_larger = |record: &&Record| {
            record.nodes >= *size && candidates.iter().all(|other| record.nodes > other.nodes)
        };
        candidates.extend(session.evidence.counterexamples().into_iter().find(is_larger).cloned());
    }

    if let Some(watcher) = watcher
        && shown.record.run.end != End::Stalled
    {
        let exercise = (is_logic && !pool.is_empty()).then(exercise);
        diagnosis.watch = Some(watcher.watch_boards(session, &candidates, exercise).await?);
    }
    let board_of_cause = diagnosis.cause().map(|cause| cause.board);
    let has_cause = board_of_cause.is_some();
    diagnosis.prints = follow_prints(&shown.record);
    for candidate in &candidates[1..] {
        let shows_more = match board_of_cause {
            Some(board) => board == candidate.board,
            None => diagnosis.prints.is_some() && !diagnosis.has_wrong_print(),
        };
        if shows_more
            && let Some(record) = session.records(&[candidate.board], Pace::Strict).await?.pop()
            && session.evidence.outcome(&record).verdict == shown.outcome.verdict
            && let prints = follow_prints(&record)
            && (has_cause || prints.as_ref().is_some_and(Prints::has_wrong))
        {
            diagnosis.prints = prints;
            shown = Counterexample { outcome: session.evidence.outcome(&record), record, ..shown };
        }
    }
    if let Some(watch) = &mut diagnosis.watch {
        watch.cause.take_if(|cause| cause.board != shown.record.board);
    }
    if is_brief && diagnosis.cause().is_some() {
        return Ok((shown, diagnosis));
    }

    if let Some(source) = source
        && !shown.logic_is_right()
    {
        diagnosis.warnings = warnings(session.runner, source).await?;
    }
    if let Some(source) = source.filter(|source| is_logic && source.language.is_c_family()) {
        diagnosis.sanitizer =
            SanitizerFinding::first(session, source, &[shown.record.board]).await?;
    }
    if is_logic && !pool.is_empty() {
        diagnosis.fits = name_mistakes(session, pool).await?;
        let has_result =
            shown.outcome.answer.is_some() || shown.outcome.verdict != Verdict::WrongAnswer;
        if diagnosis.fits.is_empty() && !has_cause && !varies && has_result {
            diagnosis.patterns = patterns(session, pool).await?;
        }
    }
    Ok((shown, diagnosis))
}

/// What the more telling of stdout and stderr shows, if either has boards.
fn follow_prints(record: &Record) -> Option<Prints> {
    let map = GameMap::new(&record.board);
    let streams = [("stdout", &record.run.stdout), ("stderr", &record.run.stderr)];
    let compared = streams.into_iter().map(|(stream, output)| Prints {
        stream,
        comparison: compare(&map, &output.head[..]).expect("reading memory cannot fail"),
    });
    let telling = compared.filter(|prints| prints.comparison.has_boards());
    telling.max_by_key(|prints| (prints.has_wrong(), prints.comparison.right_boards))
}
