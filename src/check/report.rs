//! The result of a check, as data.

use std::time::Duration;

use super::evidence::{Outcome, Record, Verdict};
use super::fit::Fit;
use super::limits::Limits;
use super::pattern::Pattern;
use super::runner::Run;
use super::sanitizer::SanitizerFinding;
use super::warnings::Warning;
use crate::Board;
use crate::follow::Comparison;
use crate::mistakes::Mistake;
use crate::source::Remark;
use crate::watch::{Cause, Watch};

pub struct Report {
    pub verdict: Verdict,
    pub limits: Limits,
    pub runs: usize,
    pub boards: usize,
    /// Whether those are the whole suite, which has every situation of the game.
    pub is_thorough: bool,
    pub slowest: Duration,
    /// For CE.
    pub compiler: Option<Run>,
    /// For every other verdict but AC.
    pub counterexample: Option<Counterexample>,
    pub diagnosis: Diagnosis,
    /// For AC.
    pub remarks: Vec<Remark>,
}

pub struct Counterexample {
    pub record: Record,
    pub outcome: Outcome,
    /// What another run on the same board gave, if that was different.
    pub other_outcome: Option<Outcome>,
    /// The first official sample that fails, with its number from 1.
    pub failed_sample: Option<(usize, Board)>,
}

impl Counterexample {
    /// Extra output or a needed file is all that is wrong, on all boards.
    pub fn logic_is_right(&self) -> bool {
        self.outcome.verdict == Verdict::Accepted
    }
}

#[derive(Default)]
pub struct Diagnosis {
    pub watch: Option<Watch>,
    /// The models that give the program's answers, best first.
    pub fits: Vec<Fit>,
    pub patterns: Vec<Pattern>,
    pub sanitizer: Option<SanitizerFinding>,
    pub prints: Option<Prints>,
    pub warnings: Vec<Warning>,
}

impl Diagnosis {
    pub fn cause(&self) -> Option<&Cause> {
        self.watch.as_ref()?.cause.as_ref()
    }

    pub fn has_wrong_print(&self) -> bool {
        self.prints.as_ref().is_some_and(Prints::has_wrong)
    }

    /// The catalogue's names for the cause: those whose rule it breaks, and that take the same
    /// steps or give the same answers.
    pub fn mistakes_of_cause(&self) -> Vec<&'static Mistake> {
        let Some(cause) = self.cause() else { return Vec::new() };
        let fitted = self.fits.iter().flat_map(|fit| fit.model.mistakes());
        let mut named = Vec::from_iter(fitted.filter(|mistake| cause.breaks(mistake)));
        named.dedup();
        if named.iter().any(|mistake| cause.mistakes.contains(mistake)) {
            named.retain(|mistake| cause.mistakes.contains(mistake));
        }
        // Of two mistakes of one kind, the answers do not tell which comes first.
        if named.is_empty() || named.len() > self.fits.len() {
            cause.mistakes.clone()
        } else {
            named
        }
    }

    /// Each is the ids of one mistake or two. What merely fits the answers counts only without a cause.
    pub fn explanations(&self) -> Vec<Vec<&'static str>> {
        match self.cause() {
            Some(_) => self.mistakes_of_cause().iter().map(|mistake| vec![mistake.id]).collect(),
            None => self.fits.iter().map(|fit| fit.model.ids()).collect(),
        }
    }
}

impl Prints {
    pub fn has_wrong(&self) -> bool {
        self.comparison.wrong.is_some()
    }
}

/// The boards that the program printed on the counterexample.
pub struct Prints {
    pub stream: &'static str,
    pub comparison: Comparison,
}

impl Report {
    /// The one that it has something to show on.
    pub fn board(&self) -> Option<&Board> {
        let failing = self.counterexample.as_ref().map(|shown| &shown.record.board);
        failing.or(self.diagnosis.cause().map(|cause| &cause.board))
    }

    pub(super) fn new(verdict: Verdict, limits: Limits) -> Self {
        Self {
            verdict,
            limits,
            runs: 0,
            boards: 0,
            is_thorough: false,
            slowest: Duration::ZERO,
            compiler: None,
            counterexample: None,
            diagnosis: Diagnosis::default(),
            remarks: Vec::new(),
        }
    }
}
