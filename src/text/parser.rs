//! Bytes to batches of boards: the two parsers taking turns over a stream.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::error::ReadError;
use super::fast::Fast;
use super::general::General;
use crate::board::Board;
use crate::vector::InstructionSet;

/// The most bytes read at a time, and so the size of a batch.
const CHUNK: usize = 512 * 1024;

pub struct Parser<R> {
    source: DecodeReaderBytes<R, Vec<u8>>,
    /// The last bytes read, if they may be the first part of a character.
    carried: Vec<u8>,
    fast: Fast,
    general: General,
    finished: bool,
}

/// Boards, and room for the text of the next ones.
pub struct Batch {
    pub boards: Vec<Board>,
    text: Vec<u8>,
}

impl Batch {
    pub fn new() -> Self {
        Self { boards: Vec::new(), text: vec![0; CHUNK] }
    }
}

impl<R: Read> Parser<R> {
    pub fn new(set: InstructionSet, source: R) -> Self {
        let source = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build_with_buffer(source, vec![0; CHUNK])
            .expect("the buffer holds a character");
        let (fast, general) = (Fast::new(set), General::new());
        Self { source, carried: Vec::new(), fast, general, finished: false }
    }

    /// Replaces the batch's boards with those that have arrived, waiting only for the first; none
    /// means the end. With an error, it leaves the boards that came before.
    pub fn refill(&mut self, batch: &mut Batch) -> Result<(), ReadError> {
        batch.boards.clear();
        while batch.boards.is_empty() && !self.finished {
            self.read_chunk(batch).inspect_err(|_| self.finished = true)?;
        }
        Ok(())
    }

    fn read_chunk(&mut self, Batch { boards, text }: &mut Batch) -> Result<(), ReadError> {
        let (start, room) = text.split_at_mut(self.carried.len());
        start.copy_from_slice(&self.carried);
        let fresh = match self.source.read(room) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            result => result?,
        };
        self.finished = fresh == 0;
        let text = &text[..self.carried.len() + fresh];
        let mut at = 0;
        while let Some((c, length)) = next_char(&text[at..], self.finished) {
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
        if self.finished {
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
        return Some((('０'..='９').nth(usize::from(digit - 0xb0))?, 2));
    }
    match bstr::decode_utf8(text) {
        (None, length) if length == text.len() && (length == 0 || !is_all) => None,
        (c, length) => Some((c.unwrap_or(char::REPLACEMENT_CHARACTER), length)),
    }
}
