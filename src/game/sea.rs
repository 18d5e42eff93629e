use std::ops::{Index, IndexMut};

use crate::board::{Cell, Direction, Fish};

/// A moment in a game. Index it by [`Cell`] for the fish there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sea {
    /// The living fish, in reading order.
    pub grid: [Option<Fish>; 16],
    /// Where the shark is.
    pub shark: Cell,
    /// Where it faces.
    pub heading: Direction,
    /// The sum of what it has eaten.
    pub score: u32,
}

impl Sea {
    /// The living fish and their cells, in reading order.
    pub fn fish(&self) -> impl Iterator<Item = (Cell, Fish)> {
        Cell::all().zip(self.grid).filter_map(|(cell, fish)| Some((cell, fish?)))
    }

    /// The fish with this number and its cell, unless it has been eaten.
    pub fn find(&self, number: u8) -> Option<(Cell, Fish)> {
        self.fish().find(|(_, fish)| fish.number() == number)
    }
}

impl Index<Cell> for Sea {
    type Output = Option<Fish>;

    fn index(&self, cell: Cell) -> &Option<Fish> {
        &self.grid[cell.index()]
    }
}

impl IndexMut<Cell> for Sea {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Fish> {
        &mut self.grid[cell.index()]
    }
}
