//! Boards in, answers out.

use std::cell::RefCell;
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

use super::search::{self, Engine, Measure};
use crate::board::Board;
use crate::vector::InstructionSet;

/// The greatest sum of fish numbers that the shark can eat: 1 to 136.
///
/// For many boards, [`solve_all`] is far faster than a loop.
pub fn solve(board: &Board) -> u8 {
    thread_local! {
        // Setting up an engine takes longer than solving most boards.
        static ENGINE: RefCell<Engine> = RefCell::new(search::engine(InstructionSet::narrow(), Measure::Answer));
    }
    let mut answer = [0];
    ENGINE.with_borrow_mut(|engine| engine(&[*board], &mut answer));
    answer[0]
}

/// Each board's answer, in order, on all cores.
///
/// ```
/// use teenshark::{Board, solve_all};
///
/// let board: Board = "16 7 1 4 4 3 12 8 14 7 7 6 3 4 10 2 5 2 15 2 8 3 6 4 11 8 2 4 13 5 9 4".parse()?;
/// assert_eq!(solve_all(&[board; 3]), [43; 3]);
/// # Ok::<(), teenshark::ParseError>(())
/// ```
pub fn solve_all(boards: &[Board]) -> Vec<u8> {
    Solver::default().solve_all(boards)
}

/// The fast engine with settings. By default it uses all cores and the best instruction set.
#[derive(Clone, Copy, Debug, Default)]
pub struct Solver {
    threads: Option<NonZeroUsize>,
    pub(super) set: InstructionSet,
}

impl Solver {
    /// Uses at most this many threads, the caller's included.
    pub fn threads(self, limit: NonZeroUsize) -> Self {
        Self { threads: Some(limit), ..self }
    }

    /// How many threads a large job gets.
    pub fn thread_count(&self) -> usize {
        let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        self.threads.map_or(cores, |limit| limit.min(cores)).get()
    }

    /// Uses these instructions. The answers are the same with all of them.
    pub fn instruction_set(self, set: InstructionSet) -> Self {
        Self { set, ..self }
    }

    /// Each board's answer, in order.
    pub fn solve_all(&self, boards: &[Board]) -> Vec<u8> {
        self.measure(boards, Measure::Answer)
    }

    /// How many nodes each board's [`Tree`](crate::Tree) has, or 255 if it has more. This is the
    /// way to find hard boards among millions.
    pub fn tree_sizes(&self, boards: &[Board]) -> Vec<u8> {
        self.measure(boards, Measure::TreeSize)
    }

    fn measure(&self, boards: &[Board], measure: Measure) -> Vec<u8> {
        let mut answers = vec![0; boards.len()];
        let groups =
            Mutex::new(boards.chunks(search::GROUP).zip(answers.chunks_mut(search::GROUP)));
        let take = || groups.lock().expect("no worker panics").next();
        let work = || {
            let mut engine = search::engine(self.set, measure);
            while let Some((boards, answers)) = take() {
                engine(boards, answers);
            }
        };
        // Starting a thread takes as long as several groups do.
        let worthwhile = boards.len() / (16 * search::GROUP);
        thread::scope(|scope| {
            self.start_helpers(scope, worthwhile, &work);
            work();
        });
        answers
    }

    /// Runs `work` on up to `wanted` further threads, as far as the settings and the system allow.
    pub(super) fn start_helpers<'scope>(
        &self,
        scope: &'scope thread::Scope<'scope, '_>,
        wanted: usize,
        work: &'scope (impl Fn() + Sync),
    ) {
        if wanted == 0 {
            return;
        }
        for _ in 0..wanted.min(self.thread_count() - 1) {
            if thread::Builder::new().spawn_scoped(scope, work).is_err() {
                break;
            }
        }
    }
}
