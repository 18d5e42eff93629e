//! What a program did on each board so far.

use super::reply::{Position, Reply};
use super::runner::{End, Run};
use crate::Board;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
        }
    }

    /// Whether each such failure costs a wait.
    pub fn is_slow(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }
}

#[derive(Clone)]
pub struct Record {
    pub board: Board,
    pub expected: u8,
    /// In its search tree, up to 255.
    pub nodes: u8,
    pub run: Run,
    reply: Reply,
}

impl Record {
    pub(super) fn new(board: Board, expected: u8, nodes: u8, run: Run) -> Self {
        let stdout =
            if run.end == End::TooMuchOutput { &run.stdout.tail } else { &run.stdout.head };
        Self { board, expected, nodes, reply: Reply::new(stdout), run }
    }

    pub(super) fn was_cut_short(&self) -> bool {
        matches!(self.run.end, End::OutOfTime | End::Stalled)
    }

    pub fn has_extra_output(&self) -> bool {
        self.reply.has_extra
    }
}

/// How one run went, extra output aside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    pub verdict: Verdict,
    /// Only of a run that ended well.
    pub answer: Option<i64>,
}

#[derive(Default)]
pub struct Evidence {
    /// With only the tails of their output.
    pub records: Vec<Record>,
    position: Option<Position>,
}

impl Evidence {
    pub fn extend(&mut self, records: impl IntoIterator<Item = Record>) {
        for mut record in records {
            record.run.stdout.head = Vec::new();
            record.run.stderr.head = Vec::new();
            self.records.push(record);
        }
        let chatty =
            self.records.iter().filter(|it| it.reply.has_extra && it.run.end == End::Exited(0));
        let replies = Vec::from_iter(chatty.map(|record| (&record.reply, record.expected.into())));
        self.position = Position::of_answers(&replies);
    }

    pub fn outcome(&self, record: &Record) -> Outcome {
        let answer =
            record.reply.answer(self.position).filter(|_| record.run.end == End::Exited(0));
        let verdict = match record.run.end {
            End::OutOfTime | End::Stalled => Verdict::TimeLimit,
            End::OutOfMemory => Verdict::MemoryLimit,
            End::TooMuchOutput => Verdict::OutputLimit,
            End::Exited(0) if answer == Some(record.expected.into()) => Verdict::Accepted,
            End::Exited(0) => Verdict::WrongAnswer,
            End::Exited(_) | End::Crashed(_) => Verdict::RuntimeError,
        };
        Outcome { verdict, answer }
    }

    pub fn fails(&self, record: &Record) -> bool {
        self.outcome(record).verdict != Verdict::Accepted
    }

    pub fn failures(&self) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(|record| self.fails(record))
    }

    /// The runs that failed as the first one did or, if none failed, those with extra output. The
    /// simplest board comes first.
    pub fn counterexamples(&self) -> Vec<&Record> {
        let first = self.failures().next().map(|record| self.outcome(record).verdict);
        let is_alike = |record: &&Record| match first {
            Some(verdict) => self.outcome(record).verdict == verdict,
            None => record.reply.has_extra,
        };
        let mut alike = Vec::from_iter(self.records.iter().filter(is_alike));
        alike.sort_by_key(|record| record.nodes);
        alike
    }
}
