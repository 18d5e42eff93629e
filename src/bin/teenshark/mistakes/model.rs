//! A wrong program: the right one with a part or two replaced.

use std::mem::discriminant;

use teenshark::{Bite, Board, Cell, Direction, Fish, Round, Rules, Sea, Swim};

use super::{CATALOGUE, Mistake};

/// Wrong rules need not end. This is far above the largest right game.
const MAX_ROUNDS: usize = 50_000;
const MAX_DEPTH: usize = 100;

/// What a wrong program prints, or why it prints nothing.
pub type Prediction = Result<i64, Halt>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Halt {
    /// It crashes or hangs.
    Crash,
    /// It may do anything, even give the right answer.
    Undefined,
}

/// The replacement for one part. The first seven are the clauses of [`Rules`].
#[derive(Clone, Copy)]
pub enum Flaw {
    SetUp(fn(&Board) -> Sea),
    Eat(fn(&mut Sea, Bite)),
    Order(fn(&Sea) -> Vec<u8>),
    Blocks(fn(&Sea, Cell) -> bool),
    Turn(fn(Direction, i8) -> Direction),
    Move(fn(&mut Sea, &Swim)),
    Prey(fn(&Sea) -> Vec<Bite>),
    /// Which of the prey are tried.
    Choose(fn(&Sea, Vec<Bite>) -> Vec<Bite>),
    /// What is printed, given the first fish and the best total.
    Report(fn(Fish, i64) -> Prediction),
    /// The whole search, for mistakes in backtracking and bookkeeping. These combine with nothing.
    Search(fn(&mut Log, &Board) -> Prediction),
}

/// The rounds that a model plays, depth first.
#[derive(Default)]
pub struct Log {
    count: usize,
    /// Kept only on request.
    pub rounds: Option<Vec<Played>>,
}

pub struct Played {
    /// 0 for the first round.
    pub depth: usize,
    /// After the bite, and after each fish's move.
    pub seas: Vec<Sea>,
}

impl Log {
    pub fn recording() -> Self {
        Self { count: 0, rounds: Some(Vec::new()) }
    }

    pub fn begin_round(&mut self, depth: usize) -> Result<(), Halt> {
        self.count += 1;
        if self.count > MAX_ROUNDS || depth > MAX_DEPTH {
            return Err(Halt::Undefined);
        }
        self.rounds.iter_mut().for_each(|rounds| rounds.push(Played { depth, seas: Vec::new() }));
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

#[derive(Clone)]
pub struct Model(Vec<(&'static Mistake, Flaw)>);

impl Mistake {
    /// One for each of its forms.
    pub fn models(&'static self) -> impl Iterator<Item = Model> {
        self.forms.iter().map(move |&flaw| Model(vec![(self, flaw)]))
    }
}

impl Model {
    pub fn singles() -> Vec<Self> {
        CATALOGUE.iter().flat_map(Mistake::models).collect()
    }

    /// Every two mistakes that replace different parts.
    pub fn pairs() -> Vec<Self> {
        let singles = Self::singles().into_iter().flat_map(|model| model.0);
        let parts: Vec<_> = singles.filter(|part| !matches!(part.1, Flaw::Search(_))).collect();
        let pairs = (0..parts.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        pairs
            .filter(|&(a, b)| discriminant(&parts[a].1) != discriminant(&parts[b].1))
            .map(|(a, b)| Self(vec![parts[a], parts[b]]))
            .collect()
    }

    pub fn ids(&self) -> Vec<&'static str> {
        self.0.iter().map(|(mistake, _)| mistake.id).collect()
    }

    pub fn predict(&self, board: &Board) -> Prediction {
        self.play(&mut Log::default(), board)
    }

    /// Whether it goes wrong on this board, or may.
    pub fn shows_on(&self, board: &Board) -> bool {
        self.predict(board) != Ok(teenshark::solve(board).into())
    }

    pub(super) fn play(&self, log: &mut Log, board: &Board) -> Prediction {
        let mut rules = Rules::STANDARD;
        let mut choose: Chooser = |_, prey| prey;
        let mut report: fn(Fish, i64) -> Prediction = |_, best| Ok(best);
        for &(_, flaw) in &self.0 {
            match flaw {
                Flaw::SetUp(wrong) => rules.set_up = wrong,
                Flaw::Eat(wrong) => rules.eat = wrong,
                Flaw::Order(wrong) => rules.order = wrong,
                Flaw::Blocks(wrong) => rules.blocks = wrong,
                Flaw::Turn(wrong) => rules.turn = wrong,
                Flaw::Move(wrong) => rules.swim = wrong,
                Flaw::Prey(wrong) => rules.prey = wrong,
                Flaw::Choose(wrong) => choose = wrong,
                Flaw::Report(wrong) => report = wrong,
                Flaw::Search(search) => return search(log, board),
            }
        }
        report(board.fish()[0], best(log, &rules, choose, rules.first_round(board), 0)?)
    }
}

type Chooser = fn(&Sea, Vec<Bite>) -> Vec<Bite>;

fn best(log: &mut Log, rules: &Rules, choose: Chooser, round: Round, depth: usize) -> Prediction {
    log.whole_round(depth, &round)?;
    let sea = *round.end();
    choose(&sea, round.prey).into_iter().try_fold(sea.score.into(), |most: i64, bite| {
        Ok(most.max(best(log, rules, choose, rules.round(sea, bite), depth + 1)?))
    })
}
