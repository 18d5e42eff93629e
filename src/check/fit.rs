//! Matching a program's answers to the models. One board that disagrees rules a model out.

use std::cmp::Reverse;

use super::evidence::{Evidence, Record, Verdict};
use super::runner::Runner;
use super::session::Session;
use crate::Board;
use crate::cases::SizedBoard;
use crate::mistakes::{Halt, Model};

/// The fewest failures that a model must have foretold exactly.
const MIN_EXPLAINED: usize = 6;
/// Further boards of each kind that a surviving model is tried on.
const FRESH: usize = 12;
/// Rounds of telling candidates apart and confirming the first.
const MAX_ROUNDS: usize = 6;
/// How many of the pool's boards are searched for one that tells two candidates apart.
const SEPARATOR_SEARCH: usize = 400;

pub struct Fit {
    pub model: Model,
    /// The boards on which the program did just what the model foretold.
    agreed: usize,
    /// The failures among them.
    explained: usize,
    /// The boards on which the model indexes out of range, and the failures among those.
    undefined: usize,
    undefined_failures: usize,
}

/// The models that fit, best first. Two mistakes are considered only if no single one will do.
pub async fn name_mistakes<R: Runner>(
    session: &mut Session<'_, R>,
    pool: &[SizedBoard],
) -> Result<Vec<Fit>, R::Error> {
    for models in [Model::singles(), Model::pairs()] {
        let mut fits = fitting(&session.evidence, models);
        let mut confirmed = Vec::new();
        for _ in 0..MAX_ROUNDS {
            let Some(fit) = fits.iter().find(|fit| !confirmed.contains(&fit.model.ids())) else {
                break;
            };
            confirmed.push(fit.model.ids());
            let untried =
                pool.iter().map(|entry| entry.board).filter(|board| !session.has_tried(board));
            session.try_boards(&tests_of(&fit.model, &fits, &Vec::from_iter(untried))).await?;
            fits = fitting(&session.evidence, fits.into_iter().map(|fit| fit.model));
        }
        fits.retain(|fit| fit.is_convincing() && confirmed.contains(&fit.model.ids()));
        fits.dedup_by_key(|fit| fit.model.ids());
        // What is foretold exactly beats what is merely allowed.
        let least_undefined = fits.iter().map(|fit| fit.undefined_failures).min();
        fits.retain(|fit| Some(fit.undefined_failures) == least_undefined);
        if !fits.is_empty() {
            return Ok(fits);
        }
    }
    Ok(Vec::new())
}

fn fitting(evidence: &Evidence, models: impl IntoIterator<Item = Model>) -> Vec<Fit> {
    // Failures rule most models out at once, and small games take least time.
    let mut records: Vec<&Record> = evidence.records.iter().collect();
    records.sort_by_key(|record| (!evidence.fails(record), record.nodes));
    let mut fits: Vec<Fit> =
        models.into_iter().filter_map(|model| fit(evidence, &records, model)).collect();
    fits.sort_by_key(|fit| Reverse(fit.explained));
    fits
}

fn fit(evidence: &Evidence, records: &[&Record], model: Model) -> Option<Fit> {
    let mut fit = Fit { model, agreed: 0, explained: 0, undefined: 0, undefined_failures: 0 };
    for record in records {
        let (seen, failed) = (evidence.outcome(record), usize::from(evidence.fails(record)));
        let agrees = match fit.model.predict(&record.board) {
            Ok(answer) => seen.answer == Some(answer),
            Err(Halt::Crash) => seen.verdict == Verdict::RuntimeError,
            Err(Halt::OutOfRange) => {
                fit.undefined += 1;
                fit.undefined_failures += failed;
                continue;
            }
            // The model has given up, which says nothing for it or against it.
            Err(Halt::Endless) => continue,
        };
        if !agrees {
            return None;
        }
        fit.agreed += 1;
        fit.explained += failed;
    }
    Some(fit)
}

impl Fit {
    /// Whether the answers are the model's, and not just wrong where the model is undefined.
    pub fn is_exact(&self) -> bool {
        self.undefined_failures == 0
    }

    fn is_convincing(&self) -> bool {
        // Undefined behaviour excuses anything, so it has to show often where it can, and never
        // on the many boards where it cannot.
        let fails_where_undefined = self.undefined_failures >= MIN_EXPLAINED
            && self.undefined_failures * 3 >= self.undefined;
        match self.undefined_failures {
            0 => self.explained >= MIN_EXPLAINED,
            _ => fails_where_undefined && self.agreed >= 3 * FRESH,
        }
    }
}

/// Boards that could prove a model wrong: the simplest on which it shows, the largest on which it
/// does not, and some that set it apart from its rivals.
fn tests_of(model: &Model, rivals: &[Fit], untried: &[Board]) -> Vec<Board> {
    let fresh = || untried.iter().copied();
    let mut boards: Vec<Board> =
        fresh().filter(|board| model.shows_on(board)).take(FRESH).collect();
    let is_ever_undefined =
        rivals.iter().any(|fit| fit.undefined > 0 && fit.model.ids() == model.ids());
    let controls = if is_ever_undefined { 4 * FRESH } else { FRESH };
    boards.extend(fresh().rev().filter(|board| !model.shows_on(board)).take(controls));
    for rival in rivals.iter().filter(|rival| rival.model.ids() != model.ids()).take(FRESH) {
        let separates = |board: &Board| model.predict(board) != rival.model.predict(board);
        boards.extend(fresh().rev().take(SEPARATOR_SEARCH).find(separates));
    }
    boards
}
