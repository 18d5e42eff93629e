use std::fmt;

/// One of the eight directions, numbered counter-clockwise from 1 (↑) to 8 (↗).
///
/// ```
/// use teenshark::Direction;
///
/// let up = Direction::new(1).unwrap();
/// assert_eq!(format!("{up} {} {}", up.turned(1), up.turned(-1)), "↑ ↖ ↗");
/// assert_eq!(Direction::new(0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Direction(u8);

impl Direction {
    /// The direction with this number, if it is 1 to 8.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=8) { Some(Self(number - 1)) } else { None }
    }

    /// All eight, in order of number.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self)
    }

    /// The number that stands for it in the input, 1 to 8.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// This direction after so many turns of 45° counter-clockwise.
    pub const fn turned(self, turns: i8) -> Self {
        Self::from_low_bits(self.0.wrapping_add_signed(turns))
    }

    /// The change in (row, column) of one step.
    pub const fn offset(self) -> (i8, i8) {
        [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)][self.0 as usize]
    }

    pub(crate) const fn from_low_bits(bits: u8) -> Self {
        Self(bits & 7)
    }
}

/// An arrow.
impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["↑", "↖", "←", "↙", "↓", "↘", "→", "↗"][usize::from(self.0)])
    }
}
