use std::{fmt, num::NonZeroU8};

use super::direction::Direction;

/// A fish: its number, 1 to 16, and the direction it faces.
///
/// ```
/// use teenshark::{Direction, Fish};
///
/// let right = Direction::new(7).unwrap();
/// assert_eq!(Fish::new(14, right).unwrap().to_string(), "14→");
/// assert_eq!(Fish::new(17, right), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Fish(NonZeroU8);

impl Fish {
    /// The fish with this number, if it is 1 to 16.
    pub fn new(number: u8, direction: Direction) -> Option<Self> {
        matches!(number, 1..=16).then(|| Self::from_byte(number << 3 | (direction.number() - 1)))
    }

    /// Its number, which is also what eating it scores.
    pub fn number(self) -> u8 {
        self.byte() >> 3
    }

    /// The direction it faces.
    pub fn direction(self) -> Direction {
        Direction::from_low_bits(self.byte())
    }

    /// The same fish, facing another way.
    pub fn facing(self, direction: Direction) -> Self {
        Self::from_byte(self.byte() & !7 | (direction.number() - 1))
    }

    /// The number above three bits of direction, so bytes sort as fish move and none is zero.
    pub(crate) fn byte(self) -> u8 {
        self.0.get()
    }

    pub(crate) fn from_byte(byte: u8) -> Self {
        Self(NonZeroU8::new(byte).expect("fish are numbered from 1"))
    }
}

/// The number and an arrow.
impl fmt::Display for Fish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number(), self.direction())
    }
}

impl fmt::Debug for Fish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
