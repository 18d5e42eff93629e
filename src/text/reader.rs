use std::io::Read;

use super::error::ReadError;
use super::parser::Parser;
use super::source::{Chunk, Source};
use crate::board::Board;
use crate::vector::InstructionSet;

/// Reads any number of boards from a file, a pipe or a slice, in bounded memory.
///
/// Every 32 numbers are a board. White space, commas, semicolons, bars, quotes and brackets
/// separate them, and an arrow may stand for a direction; `#` comments and title lines before a
/// board are skipped. The text is UTF-8, or UTF-16 with a byte order mark. Input without a board is
/// an error, and nothing follows an error.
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
    source: Source<R>,
    parser: Parser,
    chunk: Chunk,
    /// Those of the last chunk, and the error that follows them.
    boards: Vec<Board>,
    error: Option<ReadError>,
    handed_out: usize,
    finished: bool,
}

impl<R: Read> Reader<R> {
    /// The source needs no buffering of its own.
    pub fn new(source: R) -> Self {
        Self::with(InstructionSet::default(), source)
    }

    pub(super) fn with(set: InstructionSet, source: R) -> Self {
        Self {
            source: Source::new(source),
            parser: Parser::new(set),
            chunk: Chunk::new(),
            boards: Vec::new(),
            error: None,
            handed_out: 0,
            finished: false,
        }
    }

    fn refill(&mut self) -> Result<(), ReadError> {
        self.boards.clear();
        self.handed_out = 0;
        self.source.read(&mut self.chunk)?;
        Ok(self.parser.parse(&mut self.chunk, &mut self.boards)?)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.handed_out == self.boards.len() && !self.finished {
            self.error = self.refill().err();
            self.finished = self.error.is_some() || self.chunk.is_empty();
        }
        let board = self.boards.get(self.handed_out).inspect(|_| self.handed_out += 1);
        board.copied().map(Ok).or_else(|| self.error.take().map(Err))
    }
}
