//! A recorder's log, read back so that any variable can be looked up at any time.
//!
//! Each line of the log starts with the byte 0x1E; other lines are the program's own.
//!
//! | Line | Meaning |
//! |---|---|
//! | `S7`, `I7` | Statement 7 is about to run; a pass of loop 7 begins |
//! | `C2`, `R`, `X` | Function 2 is called; it returns; it throws |
//! | `Lname value`, `Gname value` | The last step changed a local or a global. No value ends its scope |
//! | `!` | The recorder's budget is spent |
//!
//! A name may end in `@` and a number, to tell it from others in the same function.

use std::collections::HashMap;
use std::iter;
use std::ops::Range;

use super::outline::{Form, FunctionId, Outline, Statement, StatementId};
use super::value::{self, Key, Leaf};

/// The number of a step.
pub type Time = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VariableId(usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameId(usize);

#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    Statement,
    Pass,
    Call,
    Return,
}

pub struct Step {
    pub event: Event,
    pub frame: FrameId,
    /// The one under way. After a call, none; after a return, the caller's.
    pub statement: Option<StatementId>,
}

pub struct Frame {
    pub function: Option<FunctionId>,
    /// The step that called it.
    pub caller: Option<Time>,
    pub depth: usize,
    variables: Vec<VariableId>,
}

pub struct Variable<'a> {
    pub name: &'a str,
    pub is_global: bool,
    /// Each value, with the step that wrote it. It is empty out of scope.
    pub history: Vec<(Time, &'a str)>,
}

/// One execution of a loop.
pub struct LoopRun {
    pub statement: StatementId,
    /// Its start, each pass's start, and the first step after it unless the log ends before.
    pub boundaries: Vec<Time>,
    pub is_whole: bool,
    frame: FrameId,
}

pub struct Recording<'a> {
    pub outline: &'a Outline,
    pub steps: Vec<Step>,
    /// In the order in which they start.
    pub loops: Vec<LoopRun>,
    /// The step that threw what was never caught.
    pub thrown_at: Option<Time>,
    pub is_cut_short: bool,
    frames: Vec<Frame>,
    variables: Vec<Variable<'a>>,
}

/// Stands for what runs outside any function, and holds the globals.
const MODULE: FrameId = FrameId(0);

impl<'a> Recording<'a> {
    pub fn read(outline: &'a Outline, log: &'a str) -> Self {
        let mut recording = Self {
            outline,
            steps: vec![Step { event: Event::Call, frame: MODULE, statement: None }],
            loops: Vec::new(),
            thrown_at: None,
            is_cut_short: false,
            frames: vec![Frame { function: None, caller: None, depth: 0, variables: Vec::new() }],
            variables: Vec::new(),
        };
        let mut by_name = HashMap::new();
        for line in log.lines().filter_map(|line| line.strip_prefix('\x1e')?.split_at_checked(1)) {
            recording.take(line, &mut by_name);
        }
        recording.find_loops();
        recording
    }

    fn take(
        &mut self,
        (tag, rest): (&str, &'a str),
        by_name: &mut HashMap<(usize, &'a str), VariableId>,
    ) {
        let now = self.steps.len() - 1;
        let frame = self.steps[now].frame;
        match (tag, rest.parse::<usize>()) {
            ("S" | "I", Ok(id)) if id < self.outline.statements.len() => {
                let event = if tag == "S" { Event::Statement } else { Event::Pass };
                self.steps.push(Step { event, frame, statement: Some(StatementId(id)) });
                self.thrown_at = None;
            }
            ("C", Ok(id)) if id < self.outline.functions.len() => {
                self.steps.push(Step {
                    event: Event::Call,
                    frame: FrameId(self.frames.len()),
                    statement: None,
                });
                let (function, depth) = (Some(FunctionId(id)), self.frames[frame.0].depth + 1);
                self.frames.push(Frame {
                    function,
                    caller: Some(now),
                    depth,
                    variables: Vec::new(),
                });
            }
            ("R" | "X", _) => {
                if let Some(caller) = self.frames[frame.0].caller {
                    self.thrown_at = self.thrown_at.or((tag == "X").then_some(now));
                    self.steps.push(Step { event: Event::Return, ..self.steps[caller] });
                }
            }
            ("L" | "G", _) => {
                let (key, value) = rest.split_once(' ').unwrap_or((rest, ""));
                let owner = if tag == "G" { MODULE } else { frame };
                let id = *by_name.entry((owner.0, key)).or_insert_with(|| {
                    let (id, name) =
                        (VariableId(self.variables.len()), key.split('@').next().unwrap_or(key));
                    self.variables.push(Variable {
                        name,
                        is_global: tag == "G",
                        history: Vec::new(),
                    });
                    self.frames[owner.0].variables.push(id);
                    id
                });
                self.variables[id.0].history.push((now, value));
            }
            ("!", _) => self.is_cut_short = true,
            _ => {}
        }
    }

    fn find_loops(&mut self) {
        let mut open: Vec<usize> = Vec::new();
        for (time, step) in self.steps.iter().enumerate() {
            let is_over = |run: &LoopRun| match step.statement {
                _ if run.frame != step.frame => {
                    self.frames[run.frame.0].depth >= self.frames[step.frame.0].depth
                }
                Some(id) if id == run.statement => step.event == Event::Statement,
                id => id.is_none_or(|id| {
                    !self.outline.enclosing(id).any(|outer| outer == run.statement)
                }),
            };
            while let Some(index) = open.pop_if(|&mut index| is_over(&self.loops[index])) {
                self.loops[index].boundaries.push(time);
                self.loops[index].is_whole = self.thrown_at.is_none_or(|thrown| time <= thrown);
            }
            match (step.event, step.statement, open.last()) {
                (Event::Statement, Some(statement), _)
                    if self.outline[statement].form == Form::Loop =>
                {
                    open.push(self.loops.len());
                    self.loops.push(LoopRun {
                        statement,
                        boundaries: vec![time],
                        is_whole: false,
                        frame: step.frame,
                    });
                }
                (Event::Pass, _, Some(&index)) => self.loops[index].boundaries.push(time),
                _ => {}
            }
        }
    }

    pub fn end(&self) -> Time {
        self.steps.len()
    }

    pub fn frame(&self, time: Time) -> &Frame {
        &self.frames[self.steps[time].frame.0]
    }

    /// This step, the one that called its function, and so on.
    pub fn stack(&self, time: Time) -> impl Iterator<Item = Time> {
        iter::successors(Some(time), |&time| self.frame(time).caller)
    }

    /// The statement at work in a step. Parameters are set by the call.
    pub fn statement(&self, time: Time) -> Option<&'a Statement> {
        self.stack(time).find_map(|time| self.steps[time].statement).map(|id| &self.outline[id])
    }

    /// The step at which the statement under way is over, with any calls that it makes.
    pub fn finish(&self, time: Time) -> Time {
        let depth = self.frame(time).depth;
        let is_over = |&later: &Time| {
            let is_back =
                self.frame(later).depth == depth && self.steps[later].event == Event::Return;
            self.frame(later).depth <= depth && !is_back
        };
        (time + 1..self.end()).find(is_over).unwrap_or(self.end())
    }

    pub fn line(&self, time: Time) -> Option<usize> {
        self.statement(time).map(|statement| statement.line)
    }

    /// The statements that begin in this span.
    pub fn executed(
        &self,
        span: Range<Time>,
    ) -> impl DoubleEndedIterator<Item = (Time, &'a Statement)> {
        let begins =
            |time: &Time| self.steps.get(*time).is_some_and(|step| step.event == Event::Statement);
        span.filter(begins).filter_map(|time| Some((time, self.statement(time)?)))
    }

    pub fn variable(&self, id: VariableId) -> &Variable<'a> {
        &self.variables[id.0]
    }

    pub fn variables(&self) -> impl Iterator<Item = VariableId> + use<> {
        (0..self.variables.len()).map(VariableId)
    }

    /// Those that a step can use: its function's, and then the globals.
    pub fn in_scope(&self, time: Time) -> impl Iterator<Item = VariableId> {
        self.visible(time).filter(move |&id| !self.text(id, time).is_empty())
    }

    /// The same, with those that have no value at the time.
    pub fn visible(&self, time: Time) -> impl Iterator<Item = VariableId> {
        let own = Some(self.frame(time)).filter(|frame| frame.depth > 0);
        let frames = own.into_iter().chain([&self.frames[MODULE.0]]);
        frames.flat_map(|frame| frame.variables.iter().rev().copied())
    }

    pub fn named(&self, name: &str, time: Time) -> Option<VariableId> {
        self.in_scope(time).find(|&id| self.variable(id).name == name)
    }

    /// The writes before a step, the latest last.
    pub fn history(&self, id: VariableId, time: Time) -> &[(Time, &'a str)] {
        let history = &self.variable(id).history;
        &history[..history.partition_point(|&(written, _)| written < time)]
    }

    /// A variable's value as a step begins.
    pub fn text(&self, id: VariableId, time: Time) -> &'a str {
        self.history(id, time).last().map_or("", |&(_, text)| text)
    }

    pub fn leaves(&self, id: VariableId, time: Time) -> Vec<Leaf<'a>> {
        value::leaves(self.text(id, time))
    }

    pub fn number(&self, id: VariableId, time: Time) -> Option<i64> {
        self.text(id, time).parse().ok()
    }

    /// The step since which a part of a variable has been what it is at this time.
    pub fn last_change(&self, id: VariableId, path: &[Key], time: Time) -> Option<Time> {
        let part = |text| value::at(&value::leaves(text), path);
        let now = part(self.text(id, time));
        let unchanged = self
            .history(id, time)
            .iter()
            .rev()
            .take_while(|&&(_, text)| !text.is_empty() && part(text) == now);
        unchanged.last().map(|&(written, _)| written)
    }
}
