use super::{Bite, Event, Rules, Sea};
use crate::board::Board;

/// One bite and the fish's moves after it. Step through a game by going from round to round.
///
/// ```
/// use teenshark::{Action, Board, Round};
///
/// let board: Board = "7 6 2 3 15 6 9 8 3 1 1 8 14 7 10 1 6 1 13 6 4 3 11 4 16 1 8 7 5 2 12 2".parse()?;
/// let round = Round::first(&board);
/// let Action::Swim(swim) = &round.events[1].action else { panic!("the fish move next") };
/// assert_eq!(format!("{} to {}", swim.fish, swim.to), "1↗ to (0,2)");
///
/// let prey: Vec<u8> = round.prey.iter().map(|bite| bite.fish.number()).collect();
/// assert_eq!(prey, [12, 15, 8]);
/// assert_eq!(round.next(15).unwrap().end().score, 7 + 15);
/// assert_eq!(round.next(3), None);
/// # Ok::<(), teenshark::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// How it began.
    pub bite: Bite,
    /// The bite, then each fish's move.
    pub events: Vec<Event>,
    /// What the shark can eat next, nearest first. Empty when the game is over.
    pub prey: Vec<Bite>,
}

impl Round {
    /// The round in which the shark enters.
    pub fn first(board: &Board) -> Self {
        Rules::STANDARD.first_round(board)
    }

    /// The round that begins by eating the fish with this number, if the shark can reach it.
    pub fn next(&self, number: u8) -> Option<Self> {
        let bite = self.prey.iter().find(|bite| bite.fish.number() == number)?;
        Some(Rules::STANDARD.round(*self.end(), *bite))
    }

    /// How many fish the shark has eaten, this round's included.
    pub fn bites(&self) -> usize {
        16 - self.end().fish().count()
    }

    /// The sea after all the fish have moved.
    pub fn end(&self) -> &Sea {
        &self.events.last().expect("a round begins with a bite").sea
    }
}
