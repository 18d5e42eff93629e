//! The puzzle's nouns, each valid by construction.

mod cell;
mod direction;
mod fish;

pub use cell::Cell;
pub use direction::Direction;
pub use fish::Fish;

/// A puzzle's input: sixteen fish, one to a cell, each number once.
///
/// Parse one with [`str::parse`]; [`Display`](std::fmt::Display) writes the judge's four lines.
///
/// ```
/// use teenshark::{Board, Direction, Fish};
///
/// let down = Direction::new(5).unwrap();
/// let board = Board::new(std::array::from_fn(|i| Fish::new(i as u8 + 1, down).unwrap()))?;
/// assert!(board.to_string().starts_with("1 5 2 5 3 5 4 5\n5 5 "));
/// # Ok::<(), teenshark::RepeatedFish>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Board([u8; 16]);

/// Why sixteen fish are not a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("fish {number} appears twice, and fish {missing} is missing")]
pub struct RepeatedFish {
    /// The number used twice.
    pub number: u8,
    /// The cell of its second use.
    pub cell: Cell,
    /// The lowest number not used.
    pub missing: u8,
}

/// Fish 1 to 16 in reading order, all facing ↑.
impl Default for Board {
    fn default() -> Self {
        Self(std::array::from_fn(|i| (i as u8 + 1) << 3))
    }
}

impl Board {
    /// The board with these fish, in reading order.
    pub fn new(fish: [Fish; 16]) -> Result<Self, RepeatedFish> {
        let mut seen = 0_u32;
        for (cell, number) in Cell::all().zip(fish.map(Fish::number)) {
            if seen & 1 << number != 0 {
                let used = fish.iter().fold(1_u32, |used, fish| used | 1 << fish.number());
                return Err(RepeatedFish { number, cell, missing: used.trailing_ones() as u8 });
            }
            seen |= 1 << number;
        }
        Ok(Self(fish.map(Fish::byte)))
    }

    /// The fish, in reading order.
    pub fn fish(&self) -> [Fish; 16] {
        self.0.map(Fish::from_byte)
    }

    /// Exchanges the fish of two cells.
    pub fn swap(&mut self, a: Cell, b: Cell) {
        self.0.swap(a.index(), b.index());
    }

    /// Turns the fish of one cell to face this way.
    pub fn face(&mut self, cell: Cell, direction: Direction) {
        let byte = &mut self.0[cell.index()];
        *byte = *byte & !7 | (direction.number() - 1);
    }

    /// Each cell's [`Fish::byte`].
    pub(crate) fn bytes(&self) -> &[u8; 16] {
        &self.0
    }

    /// For callers that have already checked what [`Board::new`] checks.
    pub(crate) fn from_checked_bytes(bytes: [u8; 16]) -> Self {
        Self(bytes)
    }
}
