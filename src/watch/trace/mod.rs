//! What a watched program did: its steps, each value that it worked out, and each write.

mod loops;
mod memory;
mod provenance;
mod reader;

use std::collections::BTreeSet;
use std::iter;
use std::ops::{Index, Range};

pub use loops::LoopRun;
pub use memory::{Key, Leaf, ObjectId, SlotId, Value};

use super::outline::{FunctionId, Op, Outline, Role, Site, SiteId, StatementId, Store};

/// The number of an event.
pub type Time = usize;
pub type Period = Range<Time>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FrameId(u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum What {
    Statement,
    /// A loop's body begins.
    Pass,
    /// A loop's head runs again.
    Repeat,
    Call,
    Return,
    Evaluation,
    Write,
}

impl What {
    /// Whether a line begins to run.
    pub fn is_step(self) -> bool {
        matches!(self, Self::Statement | Self::Pass | Self::Repeat)
    }
}

#[derive(Clone)]
pub struct TraceEvent<'a> {
    pub what: What,
    pub frame: FrameId,
    /// None as a function begins, and for a global's initialiser. After a return, the caller's.
    pub statement: Option<StatementId>,
    pub site: Option<SiteId>,
    pub value: Value<'a>,
    /// What is read or written.
    pub slot: Option<SlotId>,
    /// False for what is written inside the value of its expression.
    is_target: bool,
    /// These two are parts of `Trace::links`.
    operands: Range<u32>,
    sources: Range<u32>,
}

pub struct Frame {
    pub function: Option<FunctionId>,
    pub caller: Option<FrameId>,
    pub depth: usize,
    /// From its call up to its return.
    pub period: Period,
}

pub struct Trace<'a> {
    pub outline: &'a Outline,
    pub events: Vec<TraceEvent<'a>>,
    /// In the order in which they start.
    pub loops: Vec<LoopRun>,
    /// The last event before an exception that was never caught.
    pub thrown_at: Option<Time>,
    /// The variable that Python has stopped at, as it had no value.
    pub unset_name: Option<&'a str>,
    /// The recorder's budget ended before the program did.
    pub is_cut_short: bool,
    frames: Vec<Frame>,
    links: Vec<Time>,
    objects: Vec<memory::Object<'a>>,
    slots: Vec<memory::Slot<'a>>,
}

impl<'a> Index<Time> for Trace<'a> {
    type Output = TraceEvent<'a>;

    fn index(&self, time: Time) -> &TraceEvent<'a> {
        &self.events[time]
    }
}

impl Index<FrameId> for Trace<'_> {
    type Output = Frame;

    fn index(&self, id: FrameId) -> &Frame {
        &self.frames[id.0 as usize]
    }
}

impl<'a> Trace<'a> {
    pub fn end(&self) -> Time {
        self.events.len()
    }

    /// Where the program stopped: at an uncaught exception, or at the end of the log.
    pub fn last(&self) -> Time {
        // A call with the wrong arguments throws before its first statement.
        let in_statement = |time| (0..=time).rfind(|&it| self[it].statement.is_some());
        self.thrown_at.and_then(in_statement).unwrap_or(self.end() - 1)
    }

    /// The statements that run at some time.
    pub fn statements_run(&self) -> BTreeSet<StatementId> {
        self.events.iter().filter_map(|event| event.statement).collect()
    }

    /// Whether the program ran to its end.
    pub fn is_whole(&self) -> bool {
        !self.is_cut_short && self.thrown_at.is_none()
    }

    pub fn site(&self, time: Time) -> Option<&'a Site> {
        self[time].site.map(|id| &self.outline[id])
    }

    pub fn op(&self, time: Time) -> Option<&'a Op> {
        self.site(time).map(|site| &site.op)
    }

    pub fn store(&self, time: Time) -> Option<&'a Store> {
        self.site(time)?.store.as_ref()
    }

    pub fn is_parameter(&self, time: Time) -> bool {
        matches!(self.store(time), Some(Store::Parameter { .. }))
    }

    pub fn role(&self, time: Time) -> Option<Role> {
        self.site(time).map(|site| site.role)
    }

    /// The parts of an expression. Of a write, the container and the key that say where it goes.
    pub fn operands(&self, time: Time) -> &[Time] {
        self.linked(&self[time].operands)
    }

    /// Of a read, the write that it sees. Of a call, what was returned. Of a write, what it is from.
    pub fn sources(&self, time: Time) -> &[Time] {
        self.linked(&self[time].sources)
    }

    fn linked(&self, range: &Range<u32>) -> &[Time] {
        &self.links[range.start as usize..range.end as usize]
    }

    pub fn frame(&self, time: Time) -> &Frame {
        &self[self[time].frame]
    }

    /// The frame of an event, its caller, and so on.
    pub fn stack(&self, time: Time) -> impl Iterator<Item = &Frame> {
        iter::successors(Some(self.frame(time)), |frame| frame.caller.map(|id| &self[id]))
    }

    /// The step at which an event's statement began in its frame, or else the frame's call.
    pub fn step_of(&self, time: Time) -> Time {
        let frame = self[time].frame;
        let begins = |&earlier: &Time| {
            let event = &self[earlier];
            event.frame == frame
                && !matches!(event.what, What::Evaluation | What::Write | What::Return)
        };
        (0..=time).rev().find(begins).unwrap_or(0)
    }

    /// When the statement that is under way at an event is over, with any calls that it makes.
    pub fn finish(&self, time: Time) -> Time {
        let (own, end) = (self[time].frame, self.frame(time).period.end.min(self.end()));
        let begins =
            |&later: &Time| matches!(self[later].what, What::Statement | What::Pass | What::Repeat);
        (time + 1..end).find(|later| self[*later].frame == own && begins(later)).unwrap_or(end)
    }

    /// The values of the statement under way that no larger expression has taken by an event.
    pub fn pending(&self, time: Time) -> Vec<Time> {
        let own = self
            .all(What::Evaluation, self.step_of(time)..time + 1)
            .filter(|&it| self[it].frame == self[time].frame);
        own.clone()
            .filter(|it| !own.clone().any(|later| self.operands(later).contains(it)))
            .collect()
    }

    /// The step of the statement that made the call in which an event is.
    pub fn calling_step(&self, frame: &Frame) -> Option<Time> {
        let in_caller = |&time: &Time| Some(self[time].frame) == frame.caller;
        (0..frame.period.start).rev().find(in_caller).map(|time| self.step_of(time))
    }

    /// The events of one kind in a period.
    pub fn all(&self, what: What, period: Period) -> impl DoubleEndedIterator<Item = Time> + Clone {
        (period.start..period.end.min(self.end())).filter(move |&time| self[time].what == what)
    }

    /// The statements begun in a period that have an expression of this kind.
    pub fn statements_with(&self, op: &Op, period: Period) -> Vec<Time> {
        let sites = self.outline.sites.iter().filter(|site| site.op == *op);
        let wanted = Vec::from_iter(sites.map(|site| site.statement));
        self.all(What::Statement, period)
            .filter(|&time| wanted.contains(&self[time].statement))
            .collect()
    }
}
