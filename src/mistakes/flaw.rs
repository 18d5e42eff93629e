use super::play::{Play, Prediction};
use crate::{Bite, Board, Cell, Direction, Fish, Sea, Swim};

/// The replacement for one part. The first seven are the clauses of [`Rules`](crate::Rules).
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
    Search(fn(&mut Play, &Board) -> Prediction),
}
