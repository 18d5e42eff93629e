//! One board from a string, without a [`Reader`](super::Reader)'s buffers.

use std::str::FromStr;

use super::error::{Cause, ParseError, Place};
use super::fast::Fast;
use super::field::is_separator;
use super::general::General;
use crate::board::Board;
use crate::vector::{InstructionSet, MAX_LANES};

/// Exactly one board, in any form that [`Reader`](super::Reader) takes.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Some(board) = plain(text) {
            return Ok(board);
        }
        let (mut general, mut first) = (General::new(), None);
        for c in text.chars().map(Some).chain([None]) {
            let place = general.place;
            let board = match c {
                Some(c) => general.push(c)?,
                None => general.finish()?,
            };
            if board.is_some_and(|board| first.replace(board).is_some()) {
                return Err(Cause::SeveralBoards.at(place));
            }
        }
        Ok(first.expect("the parser refuses input without a board"))
    }
}

/// The board, if the text is short and the fast parser takes all of it.
fn plain(text: &str) -> Option<Board> {
    // That parser wants separators before the board, and a vector's worth after it.
    let mut padded = [b' '; 4 * MAX_LANES];
    padded[2..3 * MAX_LANES - 2].get_mut(..text.len())?.copy_from_slice(text.as_bytes());
    let mut boards = Vec::new();
    let read =
        Fast::new(InstructionSet::default()).parse(&padded, &mut { Place::START }, &mut boards);
    let [board] = boards[..] else { return None };
    text[read - 1..].chars().all(is_separator).then_some(board)
}
