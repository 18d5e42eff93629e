use super::event::{Action, Bite, Event};
use super::rules::Rules;
use super::sea::Sea;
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
#[derive(Clone, Debug)]
pub struct Round {
    /// How it began.
    pub bite: Bite,
    /// The bite, then each fish's move.
    pub events: Vec<Event>,
    /// What the shark can eat next, nearest first. Empty when the game is over.
    pub prey: Vec<Bite>,
    /// What it was played under, and the game goes on under.
    pub rules: Rules,
}

/// Rounds are equal if the same happened in them. Functions, and so rules, cannot be compared.
impl PartialEq for Round {
    fn eq(&self, other: &Self) -> bool {
        (self.bite, &self.events, &self.prey) == (other.bite, &other.events, &other.prey)
    }
}

impl Eq for Round {}

impl Rules {
    /// The round in which the shark enters.
    pub fn first_round(&self, board: &Board) -> Round {
        let sea = (self.set_up)(board);
        let fish = sea[sea.shark].expect("every cell starts with a fish");
        self.round(sea, Bite { cell: sea.shark, fish })
    }

    /// The shark takes this bite, and then all the fish move.
    pub fn round(&self, mut sea: Sea, bite: Bite) -> Round {
        (self.eat)(&mut sea, bite);
        let mut events = Vec::with_capacity(16);
        events.push(Event { action: Action::Bite(bite), sea });
        for number in (self.order)(&sea) {
            let Some((cell, fish)) = sea.find(number) else { continue };
            if let Some(swim) = self.find_way(&sea, cell, fish, |to| (self.blocks)(&sea, to)) {
                (self.swim)(&mut sea, &swim);
                events.push(Event { action: Action::Swim(swim), sea });
            }
        }
        Round { bite, events, prey: (self.prey)(&sea), rules: *self }
    }
}

impl Round {
    /// The round in which the shark enters.
    pub fn first(board: &Board) -> Self {
        Rules::STANDARD.first_round(board)
    }

    /// The round that begins by eating the fish with this number, if the shark can reach it.
    ///
    /// ```
    /// use teenshark::{Board, Rules};
    ///
    /// let board: Board = "7 6 2 3 15 6 9 8 3 1 1 8 14 7 10 1 6 1 13 6 4 3 11 4 16 1 8 7 5 2 12 2".parse()?;
    /// let still = Rules { order: |_| Vec::new(), ..Rules::STANDARD };
    /// let second = still.first_round(&board).next(4).unwrap();
    /// assert_eq!(second.events.len(), 1, "no fish moves in this variant");
    /// # Ok::<(), teenshark::ParseError>(())
    /// ```
    pub fn next(&self, number: u8) -> Option<Self> {
        let bite = self.prey.iter().find(|bite| bite.fish.number() == number)?;
        Some(self.rules.round(*self.end(), *bite))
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
