//! What can be said of the failures when their cause is not found.

use std::cmp::Ordering;

use super::evidence::Verdict;
use super::runner::Runner;
use super::session::Session;
use crate::cases::SizedBoard;
use crate::{Board, Tree};

/// The fewest failures that make a pattern.
const MIN_FAILURES: usize = 4;
const PROBES: usize = 24;
/// A game is long if some route has this many bites.
const LONG: usize = 8;

#[derive(Debug, PartialEq)]
pub enum Pattern {
    AlwaysLow,
    AlwaysHigh,
    /// Even when the game ends at the first bite.
    FirstBite,
    /// Only where some route has at least this many bites.
    LongGames(usize),
    /// Only where the best route passes over a cell.
    Jumps,
    /// Only where the shark has a choice.
    Choices,
}

struct Shape {
    longest: usize,
    has_choice: bool,
    jumps: bool,
}

impl Shape {
    fn of(board: &Board) -> Self {
        let game = Tree::new(board);
        let jumps = |node: &Tree| {
            let sea = node.round.end();
            node.best_branch()
                .is_some_and(|next| sea.shark.step(sea.heading) != Some(next.round.bite.cell))
        };
        Self {
            longest: game.nodes().map(|node| node.round.bites()).max().unwrap_or(1),
            has_choice: game.nodes().any(|node| node.branches.len() > 1),
            jumps: game.best_path().any(jumps),
        }
    }
}

pub async fn patterns<R: Runner>(
    session: &mut Session<'_, R>,
    pool: &[SizedBoard],
) -> Result<Vec<Pattern>, R::Error> {
    // Hard boards nearly all have jumps, so "only after a jump" needs some without to mean anything.
    let without_jumps =
        pool.iter().rev().map(|entry| entry.board).filter(|board| !Shape::of(board).jumps);
    session.try_boards(&Vec::from_iter(without_jumps.take(PROBES))).await?;

    let evidence = &session.evidence;
    let shapes = |failed| {
        let records = evidence.records.iter().filter(|record| evidence.fails(record) == failed);
        Vec::from_iter(records.map(|record| Shape::of(&record.board)))
    };
    let (failures, passes) = (shapes(true), shapes(false));
    let only = |trait_of: fn(&Shape) -> bool| {
        let with = failures.len() + passes.iter().filter(|shape| trait_of(shape)).count();
        let without = passes.iter().filter(|shape| shape.longest > 1 && !trait_of(shape)).count();
        // A rare fault may have missed the others by chance: at its rate, several had to fail.
        failures.iter().all(trait_of) && without * failures.len() >= MIN_FAILURES * with
    };
    let outcomes =
        evidence.records.iter().map(|record| (evidence.outcome(record), record.expected));
    let signs: Vec<_> = outcomes
        .filter(|(outcome, _)| outcome.verdict == Verdict::WrongAnswer)
        .map(|(outcome, expected)| Some(outcome.answer?.cmp(&expected.into())))
        .collect();
    let always = |sign| signs.len() >= MIN_FAILURES && signs.iter().all(|&seen| seen == Some(sign));

    let shortest = failures.iter().map(|shape| shape.longest).min().unwrap_or(0);
    let when = match shortest {
        1 => Some(Pattern::FirstBite),
        _ if failures.len() < MIN_FAILURES => None,
        LONG.. => Some(Pattern::LongGames(shortest)),
        _ if only(|shape| shape.jumps) => Some(Pattern::Jumps),
        _ => only(|shape| shape.has_choice).then_some(Pattern::Choices),
    };
    let low = always(Ordering::Less).then_some(Pattern::AlwaysLow);
    let high = always(Ordering::Greater).then_some(Pattern::AlwaysHigh);
    Ok([low, high, when].into_iter().flatten().collect())
}
