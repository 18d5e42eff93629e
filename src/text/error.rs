//! What can be wrong with input, and where.

use std::{fmt, io};

use crate::board::RepeatedFish;

/// A position in text. Both parts count from 1; columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// LF, CRLF and CR each end a line.
    pub line: u64,
    /// A byte that is not UTF-8 counts as a character.
    pub column: u64,
}

impl Place {
    pub(super) const START: Self = Self { line: 1, column: 1 };
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

/// Text that is not boards.
///
/// ```
/// use teenshark::{Board, Cause};
///
/// let error = "7 6 2 3\n15 6 9 B".parse::<Board>().unwrap_err();
/// assert_eq!(error.cause, Cause::NotANumber("B".into()));
/// assert_eq!(error.to_string(), r#"2:8: "B" is not a number"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct ParseError {
    /// Where it goes wrong.
    pub place: Place,
    /// How.
    pub cause: Cause,
}

/// How text fails to be boards.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum Cause {
    #[error("there is no board")]
    Empty,
    #[error("this is not text")]
    Binary,
    #[error("{0:?} is not a number")]
    NotANumber(String),
    #[error("{0} is negative")]
    Negative(String),
    #[error("{0} is not a whole number")]
    Decimal(String),
    #[error("{0} is too large")]
    Huge(String),
    #[error("fish {0} is not 1 to 16")]
    FishOutOfRange(u32),
    #[error("direction {direction} is not 1 to 8")]
    DirectionOutOfRange {
        direction: u32,
        /// All of the board's directions are 0 to 7.
        zero_based: bool,
    },
    #[error(transparent)]
    RepeatedFish(RepeatedFish),
    #[error("this row has {0} numbers, not 8")]
    RowLength(usize),
    #[error("the board has only {0} of its 32 numbers")]
    Incomplete(usize),
    #[error("{0} stands alone before the first board, like a test count")]
    LeadingNumber(u32),
    #[error("{0} stands alone after a board, like an answer")]
    TrailingNumber(u32),
    /// Only from [`str::parse`]; [`Reader`](super::Reader) takes any number of boards.
    #[error("there is more than one board")]
    SeveralBoards,
}

impl Cause {
    pub(super) fn at(self, place: Place) -> ParseError {
        ParseError { place, cause: self }
    }
}

/// Why a [`Reader`](super::Reader) stopped early.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The text is not boards.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// The source failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}
