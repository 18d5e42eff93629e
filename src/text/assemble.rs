//! From numbers to a board, or to the likeliest reason why they are none.

use super::error::{Cause, ParseError, Place};
use crate::board::{Board, Direction, Fish};

#[derive(Clone, Copy)]
pub struct Number {
    pub value: u32,
    pub place: Place,
}

/// The board that 1 to 32 numbers spell.
pub fn assemble(numbers: &[Number], is_first_board: bool) -> Result<Board, ParseError> {
    // One number too many or too few shifts all the rest, so the layout is the better clue.
    board(numbers).map_err(|error| misplaced(numbers, is_first_board).unwrap_or(error))
}

fn board(numbers: &[Number]) -> Result<Board, ParseError> {
    let byte = |number: &Number| u8::try_from(number.value).unwrap_or(u8::MAX);
    let mut school = Vec::with_capacity(16);
    for [number, heading] in numbers.as_chunks().0 {
        let direction = Direction::new(byte(heading)).ok_or_else(|| {
            let zero_based = numbers.iter().skip(1).step_by(2).all(|heading| heading.value < 8);
            Cause::DirectionOutOfRange { direction: heading.value, zero_based }.at(heading.place)
        })?;
        let fish = Fish::new(byte(number), direction);
        school.push(fish.ok_or_else(|| Cause::FishOutOfRange(number.value).at(number.place))?);
    }
    let incomplete = |_| Cause::Incomplete(numbers.len()).at(numbers[numbers.len() - 1].place);
    Board::new(school.try_into().map_err(incomplete)?)
        .map_err(|twice| Cause::RepeatedFish(twice).at(numbers[twice.cell.index() * 2].place))
}

fn misplaced(numbers: &[Number], is_first_board: bool) -> Option<ParseError> {
    let rows: Vec<_> = numbers.chunk_by(|a, b| a.place.line == b.place.line).collect();
    if let [lone] = rows[0]
        && rows.get(1).is_none_or(|next| next.len() > 1)
    {
        let cause = if is_first_board { Cause::LeadingNumber } else { Cause::TrailingNumber };
        return Some(cause(lone.value).at(lone.place));
    }
    broken_row(numbers).filter(|_| rows.iter().any(|row| row.len() == 8))
}

/// The first line that is not whole rows. The last does not count: it may go on.
pub fn broken_row(numbers: &[Number]) -> Option<ParseError> {
    let mut lines = numbers.chunk_by(|a, b| a.place.line == b.place.line);
    lines.next_back();
    lines
        .find(|line| line.len() % 8 != 0)
        .map(|line| Cause::RowLength(line.len()).at(line[0].place))
}
