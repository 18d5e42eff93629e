//! Which lines may be skipped. However a board is spelled, it names four fish in a row and
//! sixteen in all, so titles must have fewer numerals than that, singly and together.

use super::error::ParseError;
use super::field::{arrow, hides_digit};

/// Four could be a row's fish, with directions that are not understood.
const MAX_NUMERALS: usize = 3;
/// Between two boards. The numbers 1 to 16 have 23 digits.
const MAX_SKIPPED_DIGITS: usize = 22;
/// In characters. It keeps an endless line from being read as an endless title.
pub const MAX_LENGTH: usize = 1000;

/// A line that could still turn out to be a title.
#[derive(Default)]
pub struct Title {
    pub length: usize,
    /// What is wrong with the line if it is no title.
    pub error: Option<ParseError>,
    /// Numbers, and whatever could be a mistyped one.
    numerals: usize,
    digits: usize,
    has_word: bool,
}

impl Title {
    pub fn count(&mut self, field: &str) {
        let (mut letter_bytes, mut numerals, mut in_number) = (0, 0, false);
        for c in field.chars() {
            let stands_alone = !c.is_ascii() && (arrow(c).is_some() || hides_digit(c));
            // Looking a character up is slow, and most titles are Hangul.
            let is_digit = !matches!(c, '가'..='힣') && c.is_numeric();
            if stands_alone || is_digit {
                numerals += usize::from(stands_alone || !in_number);
                self.digits += 1;
            } else if c.is_ascii_alphabetic() || !c.is_ascii() {
                // Hangul in CP949 arrives as replacement characters and odd symbols.
                letter_bytes += c.len_utf8();
            }
            in_number = is_digit;
        }
        self.has_word |= letter_bytes > 1;
        self.numerals += numerals.max(usize::from(letter_bytes == 1));
    }

    pub fn could_be_row(&self) -> bool {
        self.numerals > MAX_NUMERALS
    }

    /// A line without numerals, such as `-----`, needs no word.
    pub fn can_be_skipped(&self) -> bool {
        self.has_word || self.numerals == 0
    }
}

/// The titles since the last board.
#[derive(Default)]
pub struct Skipped {
    digits: usize,
    /// The first with the most numerals, to blame if they add up to a board.
    most_like_row: Title,
}

impl Skipped {
    pub fn add(&mut self, title: Title) -> Result<(), ParseError> {
        self.digits += title.digits;
        if title.numerals > self.most_like_row.numerals {
            self.most_like_row = title;
        }
        self.most_like_row.error.take_if(|_| self.digits > MAX_SKIPPED_DIGITS).map_or(Ok(()), Err)
    }
}
