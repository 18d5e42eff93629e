//! The parser that defines the format: a character at a time, in bounded memory.
//!
//! Text is fields between separators, and every 32 numbers are a board.
//! `#` starts a comment. A line before a board may be a title.

use std::mem;

use super::assemble::{Number, assemble, broken_row};
use super::error::{Cause, ParseError, Place};
use crate::board::Board;

/// A line with more numbers than this is a row, whatever else is on it. Rows have eight.
const MAX_TITLE_NUMBERS: usize = 4;
/// In characters. It keeps an endless line from being read as an endless title.
const MAX_TITLE_LENGTH: usize = 1000;
/// Far past any fish, and short of overflow.
const MAX_DIGITS: usize = 9;
/// How much of a field an error quotes.
const MAX_QUOTED: usize = 24;

pub const fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, ',' | ';' | '|' | '[' | ']' | '(' | ')' | '{' | '}' | '"' | '\'')
        // A byte order mark and a zero-width space.
        || matches!(c, '\u{feff}' | '\u{200b}')
}

pub struct General {
    /// Of the next character.
    pub place: Place,
    previous: char,
    in_comment: bool,
    field: String,
    field_place: Place,
    /// Of the board under way.
    numbers: Vec<Number>,
    /// Present while the current line could still turn out to be a title.
    title: Option<Title>,
    seen_board: bool,
}

#[derive(Default)]
struct Title {
    length: usize,
    /// Numbers, and whatever could be a mistyped one.
    numerals: usize,
    has_word: bool,
    /// What is wrong with the line if it is no title.
    error: Option<ParseError>,
}

impl General {
    pub fn new() -> Self {
        Self {
            place: Place::START,
            previous: '\n',
            in_comment: false,
            field: String::new(),
            field_place: Place::START,
            numbers: Vec::new(),
            title: Some(Title::default()),
            seen_board: false,
        }
    }

    /// Whether a board could start here with nothing left over.
    pub fn is_between_boards(&self) -> bool {
        self.numbers.is_empty()
            && self.field.is_empty()
            && !self.in_comment
            && self.title.as_ref().is_none_or(|title| title.error.is_none())
    }

    /// Resumes after whole boards that another parser has read, up to their last digit.
    pub fn skip_boards(&mut self, end: Place) {
        (self.place, self.previous, self.title, self.seen_board) = (end, '0', None, true);
    }

    /// Takes one character, and returns the board that it completes.
    #[inline]
    pub fn push(&mut self, c: char) -> Result<Option<Board>, ParseError> {
        let (place, previous) = (self.place, mem::replace(&mut self.previous, c));
        if c == '\n' && previous == '\r' {
            return Ok(None);
        }
        if c == '\n' || c == '\r' {
            self.place = Place { line: place.line + 1, column: 1 };
            return self.end_line();
        }
        self.place.column += 1;
        if c.is_ascii_control() && !c.is_whitespace() {
            return Err(Cause::Binary.at(place));
        }
        if self.in_comment {
            return Ok(None);
        }
        if c == '#' || is_separator(c) {
            self.in_comment = c == '#';
            return self.end_field();
        }
        if self.field.is_empty() {
            self.field_place = place;
        }
        self.field.push(c);
        if let Some(title) = &mut self.title {
            title.length += 1;
            if title.length > MAX_TITLE_LENGTH {
                self.rule_out_title()?;
            }
        } else if self.field.len() > MAX_TITLE_LENGTH {
            return self.end_field();
        }
        Ok(None)
    }

    /// Ends the input, and returns the board that this completes.
    pub fn finish(&mut self) -> Result<Option<Board>, ParseError> {
        match self.end_line()? {
            None if !self.numbers.is_empty() => self.end_board().map(Some),
            None if !self.seen_board => Err(Cause::Empty.at(self.place)),
            last => Ok(last),
        }
    }

    fn end_line(&mut self) -> Result<Option<Board>, ParseError> {
        let mut board = self.end_field()?;
        if self.numbers.len() == 32 {
            board = Some(self.end_board()?);
        }
        // A line without numerals, such as `-----`, holds no part of a board either.
        if self.title.as_ref().is_some_and(|title| title.has_word || title.numerals == 0) {
            self.numbers.clear();
        } else {
            self.rule_out_title()?;
        }
        self.title = self.numbers.is_empty().then(Title::default);
        self.in_comment = false;
        Ok(board)
    }

    fn rule_out_title(&mut self) -> Result<(), ParseError> {
        self.title.take().and_then(|title| title.error).map_or(Ok(()), Err)
    }

    fn end_field(&mut self) -> Result<Option<Board>, ParseError> {
        if self.field.is_empty() {
            return Ok(None);
        }
        let place = self.field_place;
        match (number(&self.field).map_err(|cause| cause.at(place)), &mut self.title) {
            (Ok(value), _) => self.numbers.push(Number { value, place }),
            (Err(error), Some(title)) => _ = title.error.get_or_insert(error),
            (Err(error), None) => return Err(error),
        }
        if let Some(title) = &mut self.title {
            title.count(&self.field);
            if title.numerals > MAX_TITLE_NUMBERS {
                self.rule_out_title()?;
            }
        }
        self.field.clear();
        // A board that is short of a pair could be completed by the next one's first. So unless
        // its lines are whole rows, it has to end where a line does.
        match self.numbers.len() {
            ..32 => Ok(None),
            32 if broken_row(&self.numbers).is_some() => Ok(None),
            32 => self.end_board().map(Some),
            _ => {
                assemble(&self.numbers[..32], !self.seen_board)?;
                Err(broken_row(&self.numbers).expect("or it would have ended"))
            }
        }
    }

    fn end_board(&mut self) -> Result<Board, ParseError> {
        let board = assemble(&self.numbers, !self.seen_board)?;
        self.numbers.clear();
        self.seen_board = true;
        Ok(board)
    }
}

impl Title {
    fn count(&mut self, field: &str) {
        // Hangul in CP949 arrives as replacement characters and odd symbols, so all that is not
        // ASCII is a letter, but for the wide digits of Korean input methods.
        let (mut letter_bytes, mut digit_runs, mut in_digits) = (0, 0, false);
        for c in field.chars() {
            let is_digit = matches!(c, '0'..='9' | '０'..='９');
            digit_runs += usize::from(is_digit && !in_digits);
            in_digits = is_digit;
            if c.is_ascii_alphabetic() || !(c.is_ascii() || is_digit) {
                letter_bytes += c.len_utf8();
            }
        }
        self.has_word |= letter_bytes > 1;
        self.numerals += digit_runs.max(usize::from(letter_bytes == 1));
    }
}

fn number(field: &str) -> Result<u32, Cause> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    if field.len() <= MAX_DIGITS && is_digits(field) {
        return Ok(field.bytes().fold(0, |value, digit| value * 10 + u32::from(digit - b'0')));
    }
    let cause = match field.split_once('.') {
        _ if is_digits(field) => Cause::Huge,
        _ if field.strip_prefix(['-', '−']).is_some_and(is_digits) => Cause::Negative,
        Some((whole, fraction)) if is_digits(whole) && is_digits(fraction) => Cause::Decimal,
        _ => Cause::NotANumber,
    };
    let mut rest = field.chars();
    let mut quoted: String = rest.by_ref().take(MAX_QUOTED).collect();
    quoted.extend(rest.next().map(|_| '…'));
    Err(cause(quoted))
}
