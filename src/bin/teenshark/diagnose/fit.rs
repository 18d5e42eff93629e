//! Matching a program's answers to the models. One board that disagrees rules a model out.

use teenshark::Board;

use crate::judge::{Error, Record, Session, Verdict};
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
    pub agreed: usize,
    /// The failures among them.
    pub explained: usize,
    /// The boards on which the model is undefined, and the failures among those.
    pub undefined: usize,
    pub undefined_failures: usize,
}

/// The models that fit, best first. Two mistakes are considered only if no single one will do.
pub fn name_mistakes(session: &mut Session, pool: &[(u8, Board)]) -> Result<Vec<Fit>, Error> {
    for models in [Model::singles(), Model::pairs()] {
        let mut fits = fitting(session, models);
        let mut confirmed = Vec::new();
        for _ in 0..MAX_ROUNDS {
            let Some(fit) = fits.iter().find(|fit| !confirmed.contains(&fit.model.ids())) else {
                break;
            };
            confirmed.push(fit.model.ids());
            session.try_boards(tests_of(&fit.model, &fits, session, pool))?;
            fits = fitting(session, fits.into_iter().map(|fit| fit.model));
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

fn fitting(session: &Session, models: impl IntoIterator<Item = Model>) -> Vec<Fit> {
    // Failures rule most models out at once.
    let mut records: Vec<&Record> = session.records.iter().collect();
    records.sort_by_key(|record| !session.fails(record));
    let mut fits: Vec<Fit> =
        models.into_iter().filter_map(|model| fit(session, &records, model)).collect();
    fits.sort_by_key(|fit| std::cmp::Reverse(fit.explained));
    fits
}

fn fit(session: &Session, records: &[&Record], model: Model) -> Option<Fit> {
    let mut fit = Fit { model, agreed: 0, explained: 0, undefined: 0, undefined_failures: 0 };
    for record in records {
        let failed = usize::from(session.fails(record));
        let seen = match session.verdict(record) {
            Verdict::Accepted | Verdict::WrongAnswer => {
                session.answer(record).ok_or(Halt::Undefined)
            }
            _ => Err(Halt::Crash),
        };
        match fit.model.predict(&record.board) {
            Err(Halt::Undefined) => {
                fit.undefined += 1;
                fit.undefined_failures += failed;
            }
            foretold if foretold == seen => {
                fit.agreed += 1;
                fit.explained += failed;
            }
            _ => return None,
        }
    }
    Some(fit)
}

impl Fit {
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

/// New boards that could prove a model wrong: the simplest on which it shows, the largest on which
/// it does not, and some that set it apart from its rivals.
fn tests_of(model: &Model, rivals: &[Fit], session: &Session, pool: &[(u8, Board)]) -> Vec<Board> {
    let fresh = || pool.iter().map(|entry| entry.1).filter(|board| !session.has_tried(board));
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
