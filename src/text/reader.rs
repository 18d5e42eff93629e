//! Bytes to boards: the two parsers taking turns over a stream.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::error::ReadError;
use super::fast::Fast;
use super::general::General;
use crate::board::Board;
use crate::vector::InstructionSet;

/// The most bytes read at a time, and so the size of a batch.
const CHUNK: usize = 512 * 1024;

/// Reads any number of boards from a file, a pipe or a slice, in bounded memory.
///
/// Every 32 numbers are a board. White space, commas, semicolons, bars, quotes and brackets
/// separate them; `#` comments and title lines before a board are skipped. The text is UTF-8, or
/// UTF-16 with a byte order mark. Input without a board is an error, and nothing follows an error.
///
/// ```
/// let text = "예제 입력 2
/// [[16, 7, 1, 4, 4, 3, 12, 8], [14, 7, 7, 6, 3, 4, 10, 2],
///  [5, 2, 15, 2, 8, 3, 6, 4], [11, 8, 2, 4, 13, 5, 9, 4]]";
/// let boards: Vec<_> = teenshark::Reader::new(text.as_bytes()).collect::<Result<_, _>>()?;
/// assert_eq!(teenshark::solve_all(&boards), [43]);
/// # Ok::<(), teenshark::ReadError>(())
/// ```
pub struct Reader<R> {
    source: DecodeReaderBytes<R, Vec<u8>>,
    buffer: Vec<u8>,
    /// Bytes at the buffer's start that may be the first part of a character.
    carried: usize,
    fast: Fast,
    general: General,
    finished: bool,
    /// The rest of the batch that the iterator is handing out, last first, and what follows it.
    queued: Vec<Board>,
    queued_error: Option<ReadError>,
}

impl<R: Read> Reader<R> {
    /// The source needs no buffering of its own.
    pub fn new(source: R) -> Self {
        Self::with(InstructionSet::default(), source)
    }

    pub(crate) fn with(set: InstructionSet, source: R) -> Self {
        let source = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build_with_buffer(source, vec![0; CHUNK])
            .expect("the buffer holds a character");
        Self {
            source,
            buffer: vec![0; CHUNK],
            carried: 0,
            fast: Fast::new(set),
            general: General::new(),
            finished: false,
            queued: Vec::new(),
            queued_error: None,
        }
    }

    /// Replaces `boards` with those that have arrived, waiting only for the first; none means the
    /// end. With an error, it leaves the boards that came before.
    pub(crate) fn read_batch(&mut self, boards: &mut Vec<Board>) -> Result<(), ReadError> {
        boards.clear();
        while boards.is_empty() && !self.finished {
            self.read_chunk(boards).inspect_err(|_| self.finished = true)?;
        }
        Ok(())
    }

    fn read_chunk(&mut self, boards: &mut Vec<Board>) -> Result<(), ReadError> {
        let fresh = match self.source.read(&mut self.buffer[self.carried..]) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            result => result?,
        };
        self.finished = fresh == 0;
        let text = &self.buffer[..self.carried + fresh];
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
        self.carried = text.len() - at;
        self.buffer.copy_within(at..at + self.carried, 0);
        if self.finished {
            boards.extend(self.general.finish()?);
        }
        Ok(())
    }
}

/// The first character and its length, unless more bytes are needed to tell.
#[inline]
fn next_char(text: &[u8], is_all: bool) -> Option<(char, usize)> {
    match bstr::decode_utf8(text) {
        (None, length) if length == text.len() && (length == 0 || !is_all) => None,
        (c, length) => Some((c.unwrap_or(char::REPLACEMENT_CHARACTER), length)),
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.queued.is_empty() && self.queued_error.is_none() {
            let mut batch = std::mem::take(&mut self.queued);
            self.queued_error = self.read_batch(&mut batch).err();
            batch.reverse();
            self.queued = batch;
        }
        self.queued.pop().map(Ok).or_else(|| self.queued_error.take().map(Err))
    }
}
