//! The boards that a check may use. They are picked once, however many programs are checked.

use std::iter;
use std::sync::OnceLock;

use crate::cases::{SizedBoard, by_simplicity, first_hard, suite};
use crate::{Board, Solver};

pub struct Boards {
    fixed: Vec<Board>,
    count: usize,
    /// Of the hard boards that follow the fixed ones. None if the boards are the user's own.
    seed: Option<u64>,
    hard: OnceLock<Vec<Board>>,
    pool: OnceLock<Vec<SizedBoard>>,
}

impl Boards {
    pub const DEFAULT_COUNT: usize = 200;

    /// The suite, and then hard boards.
    pub fn standard(count: usize, seed: u64) -> Self {
        let fixed = suite().map(|(_, board)| board).take(count).collect();
        Self { count, seed: Some(seed), ..Self::own(fixed) }
    }

    /// These, and no others.
    pub fn own(fixed: Vec<Board>) -> Self {
        Self { count: fixed.len(), fixed, seed: None, hard: OnceLock::new(), pool: OnceLock::new() }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub(super) fn are_own(&self) -> bool {
        self.seed.is_none()
    }

    /// Hard boards take a while to pick, so that waits until a program gets to them.
    pub(super) fn iter(&self, solver: Solver) -> impl Iterator<Item = Board> {
        let pick =
            move || first_hard(self.count - self.fixed.len(), self.seed.unwrap_or(0), solver);
        let hard = iter::once_with(move || self.hard.get_or_init(pick)).flatten();
        self.fixed.iter().chain(hard).copied()
    }

    /// The further boards that may be tried on a program that fails.
    pub(super) fn pool(&self, solver: Solver) -> &[SizedBoard] {
        if self.are_own() { &[] } else { self.pool.get_or_init(|| by_simplicity(solver)) }
    }
}
