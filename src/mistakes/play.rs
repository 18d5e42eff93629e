//! One run of a model: its budget, its rounds and its result.

use crate::{Round, Sea};

/// Wrong rules need not end. These are far above the largest right game.
const MAX_ROUNDS: usize = 50_000;
const MAX_DEPTH: usize = 100;

/// What a wrong program prints, or why that cannot be said.
pub type Prediction = Result<i64, Halt>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Halt {
    Crash,
    /// It indexes out of range, so it may do anything, even give the right answer.
    OutOfRange,
    /// Its search outlasts the model's budget.
    Endless,
}

#[derive(Default)]
pub struct Play {
    count: usize,
    /// Depth first. Kept only on request.
    pub rounds: Option<Vec<PlayedRound>>,
}

pub struct PlayedRound {
    /// 0 for the first round.
    pub depth: usize,
    /// After the bite, and after each fish's move.
    pub seas: Vec<Sea>,
}

impl Play {
    pub fn recording() -> Self {
        Self { count: 0, rounds: Some(Vec::new()) }
    }

    pub fn begin_round(&mut self, depth: usize) -> Result<(), Halt> {
        self.count += 1;
        if self.count > MAX_ROUNDS || depth > MAX_DEPTH {
            return Err(Halt::Endless);
        }
        if let Some(rounds) = &mut self.rounds {
            rounds.push(PlayedRound { depth, seas: Vec::new() });
        }
        Ok(())
    }

    pub fn show(&mut self, sea: impl FnOnce() -> Sea) {
        if let Some(round) = self.rounds.as_mut().and_then(|rounds| rounds.last_mut()) {
            round.seas.push(sea());
        }
    }

    pub fn whole_round(&mut self, depth: usize, round: &Round) -> Result<(), Halt> {
        self.begin_round(depth)?;
        round.events.iter().for_each(|event| self.show(|| event.sea));
        Ok(())
    }
}
