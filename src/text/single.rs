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

/// The fast parser only looks back at its first byte, and takes the second on trust.
const MARGIN: usize = 2;
/// Room for a board with wide gaps. Longer text goes to the general parser.
const MAX_PLAIN_LENGTH: usize = 188;

/// The board, if the text is short and the fast parser takes all of it.
///
/// ```text
/// padded   _ _ 7 _ 6 _ … 1 2 _ 2 ⏎ _ _ _ …   spaces, to fill the last vector
///            └─────── read ────┘
/// text         7 _ 6 _ … 1 2 _ 2 ⏎
///                                └ rest
/// ```
fn plain(text: &str) -> Option<Board> {
    let mut padded = [b' '; MARGIN + MAX_PLAIN_LENGTH + MAX_LANES + MARGIN];
    padded[MARGIN..][..MAX_PLAIN_LENGTH].get_mut(..text.len())?.copy_from_slice(text.as_bytes());
    let (mut place, mut boards) = (Place::START, Vec::new());
    let read = Fast::new(InstructionSet::default()).parse(&padded, &mut place, &mut boards);
    let [board] = boards[..] else { return None };
    let rest = &text[1 + read - MARGIN..];
    rest.chars().all(is_separator).then_some(board)
}
