use std::{fmt, iter};

use super::direction::Direction;

/// A place in the 4×4 sea. (0,0) is top left; coordinates are (row, column).
///
/// ```
/// use teenshark::{Cell, Direction};
///
/// let down_right = Direction::new(6).unwrap();
/// let ray: Vec<_> = Cell::ORIGIN.ray(down_right).map(|cell| cell.to_string()).collect();
/// assert_eq!(ray, ["(1,1)", "(2,2)", "(3,3)"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(u8);

impl Cell {
    /// (0,0), where the shark enters.
    pub const ORIGIN: Self = Self(0);

    /// The cell at these coordinates, if both are 0 to 3.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if row < 4 && column < 4 { Some(Self(row * 4 + column)) } else { None }
    }

    /// The cell with this place in reading order, counted modulo 16.
    pub const fn from_index(index: usize) -> Self {
        Self(index as u8 % 16)
    }

    /// All sixteen, in reading order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..16).map(Self)
    }

    /// 0 to 3, from the top.
    pub const fn row(self) -> u8 {
        self.0 / 4
    }

    /// 0 to 3, from the left.
    pub const fn column(self) -> u8 {
        self.0 % 4
    }

    /// 0 to 15, in reading order.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The neighbour in that direction, or `None` at the wall.
    pub const fn step(self, direction: Direction) -> Option<Self> {
        let (down, right) = direction.offset();
        Self::new(self.row().wrapping_add_signed(down), self.column().wrapping_add_signed(right))
    }

    /// The cells from the neighbour in that direction up to the wall.
    pub fn ray(self, direction: Direction) -> impl Iterator<Item = Self> + Clone {
        iter::successors(self.step(direction), move |cell| cell.step(direction))
    }
}

/// `(row,column)`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row(), self.column())
    }
}
