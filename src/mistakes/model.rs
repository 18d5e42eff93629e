//! A wrong program: the right one with a part or two replaced.

use std::mem::discriminant;

use super::catalogue::{CATALOGUE, Mistake};
use super::flaw::Flaw;
use super::play::{Play, PlayedRound, Prediction};
use crate::{Bite, Board, Fish, Rules, Sea, Tree, solve};

#[derive(Clone)]
pub struct Model(Vec<(&'static Mistake, Flaw)>);

type Chooser = fn(&Sea, Vec<Bite>) -> Vec<Bite>;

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

    pub fn mistakes(&self) -> impl Iterator<Item = &'static Mistake> {
        self.0.iter().map(|&(mistake, _)| mistake)
    }

    pub fn ids(&self) -> Vec<&'static str> {
        self.mistakes().map(|mistake| mistake.id).collect()
    }

    pub fn name(&self) -> String {
        Vec::from_iter(self.mistakes().map(Mistake::name)).join(" + ")
    }

    pub fn predict(&self, board: &Board) -> Prediction {
        self.play(&mut Play::default(), board)
    }

    /// Whether it goes wrong on this board, or may.
    pub fn shows_on(&self, board: &Board) -> bool {
        self.predict(board) != Ok(solve(board).into())
    }

    /// The rounds that it plays, depth first, and how that ends.
    pub fn rounds(&self, board: &Board) -> (Vec<PlayedRound>, Prediction) {
        let mut play = Play::recording();
        let prediction = self.play(&mut play, board);
        (play.rounds.unwrap_or_default(), prediction)
    }

    fn play(&self, play: &mut Play, board: &Board) -> Prediction {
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
                Flaw::Search(search) => return search(play, board),
            }
        }
        let game = Tree::grow(rules.first_round(board));
        report(board.fish()[0], best_chosen(play, &game, choose, 0)?)
    }
}

/// The best total on the branches that are chosen.
fn best_chosen(play: &mut Play, node: &Tree, choose: Chooser, depth: usize) -> Prediction {
    play.whole_round(depth, &node.round)?;
    let chosen = choose(node.round.end(), node.round.prey.clone());
    let mut best = node.round.end().score.into();
    for branch in node.branches.iter().filter(|branch| chosen.contains(&branch.round.bite)) {
        best = best_chosen(play, branch, choose, depth + 1)?.max(best);
    }
    Ok(best)
}
