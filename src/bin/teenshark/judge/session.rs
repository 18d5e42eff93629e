//! All the runs of one program.
//!
//! Boards run in waves whose sizes do not depend on the number of cores, and results are looked at
//! only between waves. So the verdict, the board shown and the count of runs are reproducible.

use std::collections::HashSet;
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use teenshark::{Board, Solver, Tree};

use super::reply::Reply;
use super::{End, Error, Limits, Program, Run, Supervisor};

const WAVE: usize = 16;
/// Each may use the whole memory limit.
const MAX_PARALLEL: usize = 8;
/// Once a program has failed, this many boards say enough about how.
const EVIDENCE: usize = 200;
const ENOUGH_FAILURES: usize = 40;
/// After this many runs that hit a limit, no more are made.
const MAX_SLOW_FAILURES: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        ["AC", "WA", "RE", "TLE", "MLE", "OLE", "CE"][self as usize]
    }

    /// Whether each such failure costs a wait.
    pub fn is_slow(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }
}

#[derive(Clone)]
pub struct Record {
    pub board: Board,
    pub expected: u8,
    /// With only the tails of its output.
    pub run: Run,
    reply: Reply,
}

/// The failure to show.
pub struct Failure {
    pub verdict: Verdict,
    pub record: Record,
    /// The answer found in the output.
    pub answer: Option<i64>,
    pub has_extra_output: bool,
    /// Extra output is all that is wrong, on all boards.
    pub logic_is_right: bool,
}

pub struct Session<'a> {
    pub supervisor: &'a Supervisor,
    pub solver: Solver,
    pub limits: Limits,
    pub records: Vec<Record>,
    pub runs: usize,
    program: Program,
    threads: usize,
    on_runs: &'a mut dyn FnMut(usize),
    tried: HashSet<Board>,
    /// How often each of a reply's guesses has been right.
    hits: [usize; 5],
    slow_failures: usize,
}

impl<'a> Session<'a> {
    pub fn new(
        supervisor: &'a Supervisor,
        program: Program,
        limits: Limits,
        solver: Solver,
        on_runs: &'a mut dyn FnMut(usize),
    ) -> Self {
        let threads = solver.thread_count().min(MAX_PARALLEL);
        let (records, runs, tried, hits, slow_failures) = Default::default();
        Self {
            supervisor,
            solver,
            limits,
            records,
            runs,
            program,
            threads,
            on_runs,
            tried,
            hits,
            slow_failures,
        }
    }

    /// Runs boards until they or the runs are used up, or the program has clearly failed.
    pub fn examine(
        &mut self,
        mut boards: impl Iterator<Item = Board>,
        max_runs: usize,
    ) -> Result<(), Error> {
        let (mut failures, mut has_extra) = (0, false);
        while self.runs < max_runs && self.slow_failures == 0 && failures < ENOUGH_FAILURES {
            if (failures > 0 || has_extra) && self.records.len() >= EVIDENCE {
                break;
            }
            // Small waves first: a program that always hangs should not do so sixteen times.
            let size = self.runs.clamp(1, WAVE).min(max_runs - self.runs);
            let start = self.records.len();
            self.wave(&Vec::from_iter(boards.by_ref().take(size)))?;
            failures += self.records[start..].iter().filter(|record| self.fails(record)).count();
            has_extra |= self.records[start..].iter().any(|record| record.reply.has_extra);
        }
        Ok(())
    }

    /// Runs those of these boards that are new, as far as patience allows.
    pub fn try_boards(&mut self, boards: impl IntoIterator<Item = Board>) -> Result<(), Error> {
        let mut boards = boards.into_iter().fuse();
        while self.slow_failures < MAX_SLOW_FAILURES {
            let size = if self.slow_failures > 0 { 1 } else { WAVE };
            let wave = Vec::from_iter(
                boards.by_ref().filter(|&board| self.tried.insert(board)).take(size),
            );
            if wave.is_empty() {
                break;
            }
            self.wave(&wave)?;
        }
        Ok(())
    }

    pub fn has_tried(&self, board: &Board) -> bool {
        self.tried.contains(board)
    }

    /// Runs the program alone, and keeps all that it prints.
    pub fn rerun(&mut self, board: &Board) -> Result<Run, Error> {
        self.runs += 1;
        let run = self.program.run(self.supervisor, board, self.limits);
        self.supervisor.sweep();
        run
    }

    fn wave(&mut self, boards: &[Board]) -> Result<(), Error> {
        let runs = self.run_in_parallel(boards)?;
        self.runs += boards.len();
        // Load may cause a time-out, so it counts only if it also happens alone.
        let was_alone = boards.len() == 1 && self.slow_failures > 0;
        let mut has_confirmed = false;
        for ((&board, expected), (mut run, mut reply)) in
            boards.iter().zip(self.solver.solve_all(boards)).zip(runs)
        {
            if run.end == End::OutOfTime && !was_alone {
                if has_confirmed {
                    continue;
                }
                (run, reply) = digest(self.rerun(&board)?);
                has_confirmed = run.end == End::OutOfTime;
            }
            for (hits, guess) in self.hits.iter_mut().zip(reply.guesses) {
                *hits += usize::from(guess == Some(expected.into()));
            }
            self.slow_failures += usize::from(!matches!(run.end, End::Exited(_)));
            self.tried.insert(board);
            self.records.push(Record { board, expected, run, reply });
        }
        (self.on_runs)(self.runs);
        Ok(())
    }

    fn run_in_parallel(&self, boards: &[Board]) -> Result<Vec<(Run, Reply)>, Error> {
        let mut results = Vec::from_iter(boards.iter().map(|_| Err(Error::Interrupted)));
        let queue = Mutex::new(boards.iter().zip(&mut results));
        let take = || queue.lock().expect("no holder panics").next();
        let Self { program, supervisor, limits, .. } = self;
        let work = || {
            while let Some((board, result)) = take() {
                *result = program.run(supervisor, board, *limits).map(digest);
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.threads.min(boards.len()) {
                scope.spawn(work);
            }
            work();
        });
        self.supervisor.sweep();
        results.into_iter().collect()
    }

    /// The answer in a run's output, taken from where this program's answers are most often found.
    pub fn answer(&self, record: &Record) -> Option<i64> {
        let best = (0..self.hits.len()).rev().max_by_key(|&i| self.hits[i]).unwrap_or(0);
        record.reply.guesses[if record.reply.has_extra { best } else { 0 }]
    }

    /// The verdict on one run, extra output aside.
    pub fn verdict(&self, record: &Record) -> Verdict {
        match record.run.end {
            End::OutOfTime => Verdict::TimeLimit,
            End::OutOfMemory => Verdict::MemoryLimit,
            End::TooMuchOutput => Verdict::OutputLimit,
            End::Exited(status) if !status.success() => Verdict::RuntimeError,
            End::Exited(_) if self.answer(record) == Some(record.expected.into()) => {
                Verdict::Accepted
            }
            End::Exited(_) => Verdict::WrongAnswer,
        }
    }

    pub fn fails(&self, record: &Record) -> bool {
        self.verdict(record) != Verdict::Accepted
    }

    /// Of the runs that failed as the first one did, the one with the simplest board.
    pub fn failure(&self) -> Option<Failure> {
        let first = self
            .records
            .iter()
            .find(|record| self.fails(record))
            .map(|record| self.verdict(record));
        let alike = self.records.iter().filter(|record| match first {
            Some(verdict) => self.verdict(record) == verdict,
            None => record.reply.has_extra,
        });
        let record = alike.min_by_key(|record| {
            let game = Tree::new(&record.board);
            (game.nodes().count(), game.best_path().count())
        })?;
        Some(Failure {
            verdict: first.unwrap_or(Verdict::WrongAnswer),
            record: record.clone(),
            answer: self.answer(record),
            has_extra_output: record.reply.has_extra,
            logic_is_right: first.is_none(),
        })
    }

    pub fn slowest(&self) -> Duration {
        self.records.iter().map(|record| record.run.time).max().unwrap_or_default()
    }
}

/// Reads the reply, and lets go of the bulk of the output.
fn digest(mut run: Run) -> (Run, Reply) {
    let reply =
        Reply::new(if run.end == End::TooMuchOutput { &run.stdout.tail } else { &run.stdout.head });
    (run.stdout.head, run.stderr.head) = Default::default();
    (run, reply)
}
