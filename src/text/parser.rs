//! Chunks of text to boards: the two parsers taking turns.

use super::error::ParseError;
use super::fast::Fast;
use super::general::General;
use super::source::Chunk;
use crate::board::Board;
use crate::vector::InstructionSet;

pub struct Parser {
    /// The last bytes read, if they may be the first part of a character.
    carried: Vec<u8>,
    fast: Fast,
    general: General,
}

impl Parser {
    pub fn new(set: InstructionSet) -> Self {
        Self { carried: Vec::new(), fast: Fast::new(set), general: General::new() }
    }

    /// Appends the boards that the next chunk completes, up to any error.
    pub fn parse(&mut self, chunk: &mut Chunk, boards: &mut Vec<Board>) -> Result<(), ParseError> {
        let is_last = chunk.is_empty();
        let text = chunk.text_after(&self.carried);
        let mut at = 0;
        while let Some((c, length)) = next_char(&text[at..], is_last) {
            if c.is_ascii_digit() && at > 0 && self.general.is_between_boards() {
                let mut place = self.general.place;
                let consumed = self.fast.parse(&text[at - 1..], &mut place, boards);
                if consumed > 0 {
                    self.general.skip_boards(place);
                    at += consumed;
                    continue;
                }
            }
            boards.extend(self.general.push(c)?);
            at += length;
        }
        self.carried = text[at..].to_vec();
        if is_last {
            boards.extend(self.general.finish()?);
        }
        Ok(())
    }
}

/// The first character and its length, unless more bytes are needed to tell.
#[inline]
pub(super) fn next_char(text: &[u8], is_all: bool) -> Option<(char, usize)> {
    // Other CP949 may pass as unreadable words in a title, but its full-width digits must not.
    if let [0xa3, digit @ 0xb0..=0xb9, ..] = *text {
        let full_width = char::from_u32(u32::from('０') + u32::from(digit - 0xb0))?;
        return Some((full_width, 2));
    }
    match bstr::decode_utf8(text) {
        (None, length) if length == text.len() && (length == 0 || !is_all) => None,
        (c, length) => Some((c.unwrap_or(char::REPLACEMENT_CHARACTER), length)),
    }
}
