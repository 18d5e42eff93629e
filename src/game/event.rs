//! What happens in a game, as data.

use super::sea::Sea;
use crate::board::{Cell, Direction, Fish};

/// One move, and the sea after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// Who did what.
    pub action: Action,
    /// The result.
    pub sea: Sea,
}

/// A move by the shark or by one fish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// The shark eats.
    Bite(Bite),
    /// A fish turns, if it must, and moves.
    Swim(Swim),
}

/// The shark's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bite {
    /// Where it ate.
    pub cell: Cell,
    /// What it ate.
    pub fish: Fish,
}

/// One fish's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Swim {
    /// The fish, facing the way that it went.
    pub fish: Fish,
    /// The directions that it turned away from, in order.
    pub turns: Vec<Turn>,
    /// Where it was.
    pub from: Cell,
    /// Where it is now.
    pub to: Cell,
    /// The fish that was there, and is now at `from`.
    pub swapped: Option<Fish>,
}

/// A direction that a fish could not take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Where it faced.
    pub from: Direction,
    /// What was there.
    pub obstacle: Obstacle,
}

/// What makes a fish turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The edge of the sea.
    Wall,
    /// The shark.
    Shark,
}
