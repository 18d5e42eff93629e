//! From numbers to a board, or to the likeliest reason why they are none.

use super::error::{Cause, ParseError, Place};
use crate::board::{Board, Direction, Fish};

/// How far a line that spoils a board is followed, to tell its length: a row past the board.
pub const MAX_NUMBERS: usize = 40;

#[derive(Clone, Copy)]
pub struct Number {
    pub value: u32,
    pub place: Place,
}

/// The board that 32 numbers spell, if each of their lines but the last is whole rows.
pub fn board_in_rows(numbers: &[Number]) -> Option<Board> {
    let in_rows = lines(numbers).rev().skip(1).all(|line| line.len() % 8 == 0);
    if in_rows { board(numbers).ok() } else { None }
}

/// The board that 1 to [`MAX_NUMBERS`] numbers spell.
pub fn assemble(numbers: &[Number], is_first_board: bool) -> Result<Board, ParseError> {
    // One number too many or too few shifts all the rest, so the layout is the better clue.
    let misplaced = || lone_number(numbers, is_first_board).or_else(|| broken_row(numbers));
    let overrun = || {
        let partial = lines(numbers).find(|line| line.len() % 8 != 0);
        wrong_length(partial.expect("whole rows would have ended the board"))
    };
    match board(&numbers[..numbers.len().min(32)]) {
        Ok(board) if numbers.len() == 32 => Ok(board),
        Ok(_) => Err(misplaced().unwrap_or_else(overrun)),
        Err(error) => Err(misplaced().unwrap_or(error)),
    }
}

fn board(numbers: &[Number]) -> Result<Board, ParseError> {
    let byte = |number: &Number| u8::try_from(number.value).unwrap_or(u8::MAX);
    let mut all_fish = Vec::with_capacity(16);
    for [number, heading] in numbers.as_chunks().0 {
        let direction = Direction::new(byte(heading)).ok_or_else(|| {
            let zero_based = numbers.iter().skip(1).step_by(2).all(|heading| heading.value < 8);
            Cause::DirectionOutOfRange { direction: heading.value, zero_based }.at(heading.place)
        })?;
        let fish = Fish::new(byte(number), direction);
        all_fish.push(fish.ok_or_else(|| Cause::FishOutOfRange(number.value).at(number.place))?);
    }
    let incomplete = |_| Cause::Incomplete(numbers.len()).at(numbers[numbers.len() - 1].place);
    Board::new(all_fish.try_into().map_err(incomplete)?)
        .map_err(|twice| Cause::RepeatedFish(twice).at(numbers[twice.cell.index() * 2].place))
}

/// A first line of one number, unless the next shows that the board has a number a line.
pub fn lone_number(numbers: &[Number], is_first_board: bool) -> Option<ParseError> {
    let mut lines = lines(numbers);
    let [lone] = lines.next()? else { return None };
    let goes_on = matches!(lines.next(), Some([next]) if next.value <= 16);
    let cause = if is_first_board { Cause::LeadingNumber } else { Cause::TrailingNumber };
    (!goes_on).then(|| cause(lone.value).at(lone.place))
}

/// The first line that is not whole rows, unless the board has a number, a fish or two a line.
fn broken_row(numbers: &[Number]) -> Option<ParseError> {
    let mut lines: Vec<_> = lines(numbers).collect();
    let has_rows = lines.iter().any(|line| line.len() == 8);
    // The last line's length counts only if it has ended, and with numbers to spare.
    if !(33..MAX_NUMBERS).contains(&numbers.len()) {
        lines.pop();
    }
    let is_broken = |length| length % 8 != 0 && (has_rows || !matches!(length, 1 | 2 | 4));
    lines.into_iter().find(|line| is_broken(line.len())).map(wrong_length)
}

fn wrong_length(line: &[Number]) -> ParseError {
    Cause::RowLength(line.len()).at(line[0].place)
}

fn lines(numbers: &[Number]) -> impl DoubleEndedIterator<Item = &[Number]> {
    numbers.chunk_by(|a, b| a.place.line == b.place.line)
}
