//! Running the watched copy on one board after another.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use super::evidence::{Evidence, Record, Verdict};
use super::runner::{Edition, Runner};
use super::session::Session;
use crate::Board;
use crate::mistakes::Kind;
use crate::source::Source;
use crate::watch::{Ending, Observation, Outline, Span, Unwatched, Watch, instrument, watch};

/// No further board is watched after this long.
const WATCH_TIME: Duration = Duration::from_millis(700);
/// Loops that are too long to record are left unwatched, one after another.
const MAX_LONG_LOOPS: usize = 3;

/// The watched edition of a source, whose build has been started.
pub struct Watcher<'a> {
    source: &'a Source,
    outline: Result<Outline, Unwatched>,
    long_loops: Vec<Span>,
}

/// A fault of teenshark's own in diagnosis must not cost the verdict.
fn contained<T>(work: impl FnOnce() -> T) -> Result<T, Unwatched> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| Unwatched::Failed)
}

impl<'a> Watcher<'a> {
    /// None if the language has no recorder.
    pub fn start(runner: &mut impl Runner, source: &'a Source) -> Option<Self> {
        source.language.can_be_watched().then(|| Self::leaving(Vec::new(), runner, source))
    }

    fn leaving(long_loops: Vec<Span>, runner: &mut impl Runner, source: &'a Source) -> Self {
        let copy = contained(|| instrument(source, &long_loops)).flatten();
        let outline = copy.map(|(code, outline)| {
            runner.start_build(Edition::Watched, code);
            outline
        });
        Self { source, outline, long_loops }
    }

    /// Goes on until a board shows a wrong state of the game itself. The exercise is run beside the
    /// first, only to see what is right.
    pub async fn watch_boards<R: Runner>(
        &mut self,
        session: &mut Session<'_, R>,
        records: &[Record],
        mut exercise: Option<Board>,
    ) -> Result<Watch, R::Error> {
        let (mut best, mut spent) = (Watch::default(), Duration::ZERO);
        for record in records {
            let (mut seen, mut time) = self.watch_board(session, record, exercise).await?;
            while let Some(Unwatched::LongLoop(head)) = seen.unwatched.clone()
                && self.long_loops.len() < MAX_LONG_LOOPS
            {
                let long_loops = [&self.long_loops[..], &[head]].concat();
                *self = Self::leaving(long_loops, session.runner, self.source);
                (seen, time) = self.watch_board(session, record, exercise).await?;
            }
            let is_hopeless = seen.boards == 0;
            (best, spent, exercise) = (best.or_later(seen), spent + time, None);
            if is_hopeless
                || best.cause.as_ref().is_some_and(|it| it.is_direct())
                || spent > WATCH_TIME
            {
                break;
            }
        }
        Ok(best)
    }

    async fn watch_board<R: Runner>(
        &self,
        session: &mut Session<'_, R>,
        record: &Record,
        exercise: Option<Board>,
    ) -> Result<(Watch, Duration), R::Error> {
        let unwatched = |why| Ok((Watch::unwatched(why), Duration::ZERO));
        let outline = match &self.outline {
            Ok(outline) => outline,
            Err(why) => return unwatched(why.clone()),
        };
        let boards = Vec::from_iter([record.board].into_iter().chain(exercise));
        let runs = session.run_copy(Edition::Watched, &boards).await?.unwrap_or_default();
        let copies = session.as_records(&boards, runs);
        let Some((copy, exercised)) = copies.split_first() else {
            return unwatched(Unwatched::DidNotBuild);
        };
        let observe = |judged: &Record, copy: &Record| {
            let [judged, watched] = [judged, copy].map(|it| ending(&session.evidence, it));
            let observation =
                Observation { board: copy.board, log: &copy.run.stderr.head, judged, watched };
            contained(|| watch(outline, &observation)).unwrap_or_else(Watch::unwatched)
        };
        let mut seen = observe(record, copy);
        let is_lost_at_once = seen.cause.as_ref().is_some_and(|cause| cause.kind == Kind::Move);
        if let ([copy], false) = (exercised, is_lost_at_once) {
            seen.proofs.add(observe(copy, copy).proofs);
        }
        Ok((seen, copy.run.time))
    }
}

fn ending(evidence: &Evidence, record: &Record) -> Ending {
    let outcome = evidence.outcome(record);
    match outcome.verdict {
        Verdict::Accepted if record.has_extra_output() => Ending::ExtraOutput,
        Verdict::Accepted => Ending::Right,
        Verdict::WrongAnswer => Ending::Wrong(outcome.answer),
        Verdict::RuntimeError => Ending::Crash,
        _ => Ending::Limit,
    }
}
