//! Running a program on boards, and keeping the evidence.
//!
//! Boards run in waves whose sizes do not depend on the number of cores, and results are looked at
//! only between waves. So the verdict, the board shown and the count of runs are reproducible.

use std::collections::HashSet;
use std::iter;
use std::time::Duration;

use super::evidence::{Evidence, Record};
use super::limits::Limits;
use super::runner::{Edition, Job, LARGEST_WAVE, Run, Runner};
use crate::source::NamedFile;
use crate::{Board, Solver};

/// Once a program has failed, this many boards or failures say enough about how.
const ENOUGH_BOARDS: usize = 200;
const ENOUGH_FAILURES: usize = 40;
/// After waiting this long for runs that hit a limit, no more boards are tried.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// Interpreters are shared, and a run that seems to hang is cut short. A pass at this pace is a
    /// pass on a judge, but a failure has to be confirmed.
    Quick,
    /// Interpreters are shared, under the full limits: for a slow machine.
    Patient,
    /// As on a judge.
    Strict,
}

pub struct Session<'a, R> {
    pub runner: &'a mut R,
    pub solver: Solver,
    pub limits: Limits,
    pub files: &'a [NamedFile],
    pub pace: Pace,
    pub evidence: Evidence,
    pub runs: usize,
    tried: HashSet<Board>,
    waited: Duration,
}

impl<'a, R: Runner> Session<'a, R> {
    pub fn new(runner: &'a mut R, solver: Solver, limits: Limits, files: &'a [NamedFile]) -> Self {
        Self {
            runner,
            solver,
            limits,
            files,
            pace: Pace::Quick,
            evidence: Evidence::default(),
            runs: 0,
            tried: HashSet::new(),
            waited: Duration::ZERO,
        }
    }

    /// Forgets all runs, to make them again without what made one of them fail.
    pub fn start_over(self) -> Self {
        let was_cut_short =
            self.evidence.counterexamples().first().is_some_and(|it| it.was_cut_short());
        let pace =
            if self.pace == Pace::Quick && was_cut_short { Pace::Patient } else { Pace::Strict };
        Self { pace, ..Self::new(self.runner, self.solver, self.limits, self.files) }
    }

    /// Runs boards until they are used up, or the program has clearly failed.
    pub async fn examine(
        &mut self,
        mut boards: impl Iterator<Item = Board>,
    ) -> Result<(), R::Error> {
        loop {
            let size = self.runs.clamp(R::FIRST_WAVE, LARGEST_WAVE);
            let wave = Vec::from_iter(boards.by_ref().take(size));
            self.wave(&wave).await?;
            let evidence = &self.evidence;
            let has_enough = evidence.failures().count() >= ENOUGH_FAILURES
                || self.runs >= ENOUGH_BOARDS && !evidence.counterexamples().is_empty();
            if wave.len() < size || has_enough || !self.waited.is_zero() {
                return Ok(());
            }
        }
    }

    /// Runs those of these boards that are new, as far as patience allows.
    pub async fn try_boards(&mut self, boards: &[Board]) -> Result<(), R::Error> {
        if self.waited >= PATIENCE {
            return Ok(());
        }
        let mut fresh = Vec::new();
        for &board in boards {
            if !self.has_tried(&board) && !fresh.contains(&board) {
                fresh.push(board);
            }
        }
        self.wave(&fresh).await
    }

    pub fn has_tried(&self, board: &Board) -> bool {
        self.tried.contains(board)
    }

    /// Runs boards without adding them to the evidence, and keeps all that is printed.
    pub async fn records(&mut self, boards: &[Board], pace: Pace) -> Result<Vec<Record>, R::Error> {
        let limits = if pace == Pace::Quick { self.limits.quick() } else { self.limits };
        let may_share = pace != Pace::Strict;
        let job = Job { edition: Edition::Judged, boards, limits, files: self.files, may_share };
        let runs = self.runner.run(job).await?;
        self.runs += runs.len();
        Ok(self.as_records(boards, runs))
    }

    pub fn as_records(&self, boards: &[Board], runs: Vec<Run>) -> Vec<Record> {
        let measures = iter::zip(self.solver.solve_all(boards), self.solver.tree_sizes(boards));
        let record = |((&board, (expected, nodes)), run)| Record::new(board, expected, nodes, run);
        boards.iter().zip(measures).zip(runs).map(record).collect()
    }

    /// Runs a sanitized or watched copy. None if it could not be built.
    pub async fn run_copy(
        &mut self,
        edition: Edition,
        boards: &[Board],
    ) -> Result<Option<Vec<Run>>, R::Error> {
        if self.runner.finish_build(edition).await?.is_some() {
            return Ok(None);
        }
        let limits = self.limits.for_copy(edition);
        let job = Job { edition, boards, limits, files: self.files, may_share: false };
        self.runner.run(job).await.map(Some)
    }

    async fn wave(&mut self, boards: &[Board]) -> Result<(), R::Error> {
        if boards.is_empty() {
            return Ok(());
        }
        let records = self.records(boards, self.pace).await?;
        for record in &records {
            self.tried.insert(record.board);
            if record.run.end.hit_limit() {
                self.waited += record.run.time.max(PATIENCE / 4);
            }
        }
        self.evidence.extend(records);
        Ok(())
    }
}
