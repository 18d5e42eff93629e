//! The seam between checking and whatever runs programs.

use std::time::Duration;

use bstr::ByteSlice;

use super::limits::Limits;
use crate::Board;
use crate::source::{Code, NamedFile};

/// More on stdout is OLE. A print after every move of the largest game takes about a tenth of it.
pub const MAX_OUTPUT: usize = 16 << 20;
const TAIL: usize = 2048;
/// The most boards that are run before their results are looked at.
pub const LARGEST_WAVE: usize = 64;

#[expect(async_fn_in_trait, reason = "a check stays on one thread")]
pub trait Runner {
    /// What keeps a program from being judged at all.
    type Error;

    /// A power of two, from which the waves of boards double. It changes no report: only a limit
    /// ends a check before [`LARGEST_WAVE`] boards have run.
    const FIRST_WAVE: usize = 4;

    /// Begins to build an edition, in the background if it can.
    fn start_build(&mut self, edition: Edition, code: Code);

    /// Waits for that, and returns the compiler's run if it failed.
    async fn finish_build(&mut self, edition: Edition) -> Result<Option<Run>, Self::Error>;

    /// What the compiler said in a finished build, of the files by their names in the [`Code`].
    fn build_messages(&self, _edition: Edition) -> String {
        String::new()
    }

    /// Runs the program on each board, and stops after the first run that hits a limit.
    async fn run(&mut self, job: Job<'_>) -> Result<Vec<Run>, Self::Error>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edition {
    Judged,
    /// With the address and undefined-behaviour sanitizers.
    Sanitized,
    /// With a recorder, which logs to stderr.
    Watched,
}

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub edition: Edition,
    pub boards: &'a [Board],
    pub limits: Limits,
    /// These hold the board too.
    pub files: &'a [NamedFile],
    /// Whether the boards may share an interpreter.
    pub may_share: bool,
}

#[derive(Clone, Debug, PartialEq, serde::Deserialize)]
pub enum End {
    Exited(i32),
    /// With the name of a signal or an exception.
    Crashed(String),
    OutOfTime,
    /// Out of wall time, with CPU time to spare.
    Stalled,
    OutOfMemory,
    TooMuchOutput,
}

impl End {
    pub fn hit_limit(&self) -> bool {
        !matches!(self, Self::Exited(_) | Self::Crashed(_))
    }
}

#[derive(Clone)]
pub struct Run {
    pub end: End,
    pub time: Duration,
    pub stdout: Output,
    pub stderr: Output,
    /// It had no process of its own.
    pub was_shared: bool,
}

impl Run {
    /// Of a compiler that is not there.
    pub fn never_started() -> Self {
        let (stdout, stderr) = (Output::default(), Output::default());
        Self { end: End::Exited(1), time: Duration::ZERO, stdout, stderr, was_shared: false }
    }
}

/// What a program wrote to a stream, in bounded memory.
#[derive(Clone, Default)]
pub struct Output {
    /// Up to `MAX_OUTPUT` bytes.
    pub head: Vec<u8>,
    pub tail: Vec<u8>,
    pub length: usize,
}

impl Output {
    pub fn of(bytes: &[u8]) -> Self {
        let mut output = Self::default();
        output.push(bytes);
        output
    }

    /// Output that was cut short stays as it is.
    pub fn replace(&mut self, old: &str, new: impl AsRef<[u8]>) {
        if self.head.len() == self.length {
            *self = Self::of(&self.head.replace(old, new));
        }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.head.extend(&bytes[..bytes.len().min(MAX_OUTPUT - self.head.len())]);
        self.tail.extend(&bytes[bytes.len().saturating_sub(TAIL)..]);
        self.tail.drain(..self.tail.len().saturating_sub(TAIL));
        self.length = self.length.saturating_add(bytes.len());
    }
}
