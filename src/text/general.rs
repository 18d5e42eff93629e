//! The parser that defines the format: a character at a time, in bounded memory.
//!
//! Text is fields between separators, and every 32 numbers are a board. An arrow may stand for a
//! direction. `#` starts a comment. A line before a board may be a title.

use std::mem;

use super::assemble::{MAX_NUMBERS, Number, assemble, board_in_rows, lone_number};
use super::error::{Cause, ParseError, Place};
use super::field::{arrow, is_separator, number};
use super::title::{self, Skipped, Title};
use crate::board::Board;

/// The board that a step completes, if any.
type Parsed = Result<Option<Board>, ParseError>;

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
    skipped: Skipped,
    seen_board: bool,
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
            skipped: Skipped::default(),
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
        self.place = end;
        self.previous = '0';
        self.start_next_board();
    }

    /// Takes one character, and returns the board that it completes.
    #[inline]
    pub fn push(&mut self, c: char) -> Parsed {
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
        if !c.is_ascii()
            && let Some(direction) = arrow(c)
        {
            return self.push_arrow(c, direction, place);
        }
        if self.field.is_empty() {
            self.field_place = place;
        }
        self.field.push(c);
        if let Some(title) = &mut self.title {
            title.length += 1;
            if title.length > title::MAX_LENGTH {
                self.rule_out_title()?;
            }
        } else if self.field.len() > title::MAX_LENGTH {
            return self.end_field();
        }
        Ok(None)
    }

    /// Ends the input, and returns the board that this completes.
    pub fn finish(&mut self) -> Parsed {
        match self.end_line()? {
            None if !self.numbers.is_empty() => self.end_board().map(Some),
            None if !self.seen_board => Err(Cause::Empty.at(self.place)),
            last => Ok(last),
        }
    }

    fn end_line(&mut self) -> Parsed {
        let mut board = self.end_field()?;
        if self.numbers.len() >= 32 {
            board = Some(self.end_board()?);
        }
        if let Some(title) = self.title.take_if(|title| title.can_be_skipped()) {
            self.numbers.clear();
            self.skipped.add(title)?;
        }
        self.rule_out_title()?;
        self.title = self.numbers.is_empty().then(Title::default);
        self.in_comment = false;
        Ok(board)
    }

    fn rule_out_title(&mut self) -> Result<(), ParseError> {
        self.title.take().and_then(|title| title.error).map_or(Ok(()), Err)
    }

    /// An arrow needs no separator around it.
    fn push_arrow(&mut self, c: char, direction: u32, place: Place) -> Parsed {
        let board = self.end_field()?;
        let follows_fish = self.numbers.len() % 2 == 1;
        self.field.push(c);
        self.field_place = place;
        if board.is_some() {
            // The board is good, so the stray arrow is reported with the next field.
            return Ok(board);
        }
        self.take_field(if follows_fish { Ok(direction) } else { number(&self.field) })
    }

    fn end_field(&mut self) -> Parsed {
        if self.field.is_empty() { Ok(None) } else { self.take_field(number(&self.field)) }
    }

    fn take_field(&mut self, value: Result<u32, Cause>) -> Parsed {
        let place = self.field_place;
        match (value, &mut self.title) {
            (Ok(value), _) => self.numbers.push(Number { value, place }),
            (Err(cause), Some(title)) => {
                title.error.get_or_insert(cause.at(place));
            }
            (Err(cause), None) => {
                // A title is in its right place after a pasted answer; the answer is not.
                let earlier = self.numbers.partition_point(|number| number.place.line < place.line);
                let stray = lone_number(&self.numbers[..earlier], !self.seen_board);
                return Err(stray.unwrap_or(cause.at(place)));
            }
        }
        if let Some(title) = &mut self.title {
            title.count(&self.field);
            if title.could_be_row() {
                self.rule_out_title()?;
            }
        }
        self.field.clear();
        // Unless the numbers are plainly a board, the end of their line decides: a board that is
        // short of a pair could be completed by the next one's first.
        if self.numbers.len() == 32
            && let Some(board) = board_in_rows(&self.numbers)
        {
            self.start_next_board();
            return Ok(Some(board));
        }
        if self.numbers.len() == MAX_NUMBERS { self.end_board().map(Some) } else { Ok(None) }
    }

    fn end_board(&mut self) -> Result<Board, ParseError> {
        let board = assemble(&self.numbers, !self.seen_board)?;
        self.start_next_board();
        Ok(board)
    }

    fn start_next_board(&mut self) {
        self.numbers.clear();
        self.title = None;
        self.skipped = Skipped::default();
        self.seen_board = true;
    }
}
