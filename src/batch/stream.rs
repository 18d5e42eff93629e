//! Text in, text out. Each worker reads a chunk, parses it, solves it and writes the answers.
//!
//! Reading, parsing and writing each take the chunks in order, but one worker may parse while
//! another reads. There are no queues: memory is one chunk a worker, and a slow consumer stops the
//! reading.

use std::io::{self, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex};
use std::thread;

use super::search::{self, Measure};
use super::solver::Solver;
use crate::board::Board;
use crate::text::{Chunk, Parser, ReadError, Source, write_answers};

/// A batch of this many boards suggests an input that is worth starting threads for.
const LARGE_BATCH: usize = 512;

/// Parsing is serial, so more workers would only take memory.
const MAX_HELPERS: usize = 15;

/// Why [`Solver::solve_stream`] stopped early.
#[derive(Debug, thiserror::Error)]
pub enum StreamError {
    /// The input could not be read, or was not boards.
    #[error(transparent)]
    Read(ReadError),
    /// The answers could not be written.
    #[error("cannot write the answers")]
    Write(#[source] io::Error),
}

impl Solver {
    /// Reads boards as [`Reader`](crate::Reader) does and writes one answer a line, in bounded memory.
    ///
    /// Answers are written and flushed as soon as their boards have arrived. On bad input, those
    /// before it are written and none after. An error is returned once any `read` that is under
    /// way has returned.
    ///
    /// ```
    /// let board = "16 7 1 4 4 3 12 8 14 7 7 6 3 4 10 2 5 2 15 2 8 3 6 4 11 8 2 4 13 5 9 4\n";
    /// let mut answers = Vec::new();
    /// teenshark::Solver::default().solve_stream(board.repeat(2).as_bytes(), &mut answers)?;
    /// assert_eq!(answers, b"43\n43\n");
    /// # Ok::<(), teenshark::StreamError>(())
    /// ```
    pub fn solve_stream(
        &self,
        input: impl Read + Send,
        output: impl Write + Send,
    ) -> Result<(), StreamError> {
        let stream = Stream {
            solver: self,
            input: Mutex::new(Input { source: Source::new(input), taken: 0 }),
            parser: Mutex::new(Parser::new(self.set)),
            finished: AtomicBool::new(false),
            sink: Mutex::new(Sink { output, written: 0, error: None }),
            turn: Condvar::new(),
        };
        let help = || stream.work(|| ());
        thread::scope(|scope| stream.work(|| self.start_helpers(scope, MAX_HELPERS, &help)));
        stream.sink.into_inner().expect(NO_PANIC).error.map_or(Ok(()), Err)
    }
}

const NO_PANIC: &str = "no worker panics";

struct Stream<'a, R, W> {
    solver: &'a Solver,
    input: Mutex<Input<R>>,
    parser: Mutex<Parser>,
    /// The input has ended or failed. It is set under the parser's lock.
    finished: AtomicBool,
    sink: Mutex<Sink<W>>,
    turn: Condvar,
}

struct Input<R> {
    source: Source<R>,
    taken: u64,
}

struct Sink<W> {
    output: W,
    written: u64,
    error: Option<StreamError>,
}

impl<R: Read, W: Write> Stream<'_, R, W> {
    fn work(&self, on_large_batch: impl FnOnce()) {
        let mut on_large_batch = Some(on_large_batch);
        let mut engine = search::engine(self.solver.set, Measure::Answer);
        let mut chunk = Chunk::new();
        let (mut boards, mut answers, mut text) = (Vec::new(), Vec::new(), Vec::new());
        while let Some((ticket, read)) = self.read(&mut chunk, &mut boards) {
            if let Some(call_for_help) = on_large_batch.take_if(|_| boards.len() >= LARGE_BATCH) {
                call_for_help();
            }
            answers.resize(boards.len(), 0);
            engine(&boards, &mut answers);
            write_answers(&answers, &mut text);
            if !self.write(ticket, &text, read) {
                break;
            }
        }
    }

    /// Takes the next chunk's boards, and a ticket for their place in the output.
    fn read(
        &self,
        chunk: &mut Chunk,
        boards: &mut Vec<Board>,
    ) -> Option<(u64, Result<(), ReadError>)> {
        let mut input = self.input.lock().expect(NO_PANIC);
        if self.finished.load(Relaxed) {
            return None;
        }
        let read = input.source.read(chunk);
        // Taking this lock before giving up the other keeps the chunks in order.
        let mut parser = self.parser.lock().expect(NO_PANIC);
        if self.finished.load(Relaxed) {
            return None;
        }
        let ticket = input.taken;
        input.taken += 1;
        // After a short read the next may wait for long, which would hold up an error in this one.
        if chunk.is_full() {
            drop(input);
        }
        boards.clear();
        let parsed = match read {
            Ok(()) => parser.parse(chunk, boards).map_err(ReadError::Parse),
            Err(error) => Err(ReadError::Io(error)),
        };
        self.finished.store(parsed.is_err() || chunk.is_empty(), Relaxed);
        Some((ticket, parsed))
    }

    /// Waits for the ticket's turn. Returns whether all is still well.
    fn write(&self, ticket: u64, text: &[u8], read: Result<(), ReadError>) -> bool {
        let sink = self.sink.lock().expect(NO_PANIC);
        let mut sink = self.turn.wait_while(sink, |sink| sink.written < ticket).expect(NO_PANIC);
        if sink.error.is_none() {
            let wrote = sink.output.write_all(text).and_then(|()| sink.output.flush());
            sink.error =
                wrote.map_err(StreamError::Write).and(read.map_err(StreamError::Read)).err();
        }
        sink.written += 1;
        self.turn.notify_all();
        sink.error.is_none()
    }
}
