//! Each execution of a loop, and of what does a loop's work with calls.

use std::collections::HashMap;

use super::{FrameId, Period, Time, Trace, What};
use crate::watch::outline::{Form, Op, StatementId, Store};

/// Fewer calls than this in a row do not stand for a loop.
const MIN_CALLS: usize = 8;

pub struct LoopRun {
    pub statement: StatementId,
    pub frame: FrameId,
    pub start: Time,
    /// When each pass begins.
    pub passes: Vec<Time>,
    /// The first step after it. None if the program stopped in it.
    pub end: Option<Time>,
}

impl LoopRun {
    pub fn period(&self, trace: &Trace) -> Period {
        self.start..self.end.unwrap_or(trace.last() + 1)
    }
}

impl Trace<'_> {
    /// The number or the item that a loop has for a pass: what it gives its variable or its function,
    /// or else what its test reads.
    pub fn counter(&self, run: &LoopRun, pass: Time) -> Option<Time> {
        let is_number = |&time: &Time| {
            matches!(self.op(time), Some(Op::Variable(_))) && self[time].value.number().is_some()
        };
        let is_given = |&time: &Time| {
            matches!(
                self.site(time).and_then(|it| it.store.as_ref()),
                Some(Store::Assign { .. } | Store::Parameter { .. })
            )
        };
        let opening = (pass + 1..self.end())
            .take_while(|&it| matches!(self[it].what, What::Evaluation | What::Write));
        let head = self.step_of(pass - 1);
        let tested = self.all(What::Evaluation, head..pass).filter(|_| {
            self[head].statement == Some(run.statement) && self[pass].what == What::Pass
        });
        let given = Vec::from_iter(opening.filter(is_given).filter(|&it| self.is_target(it)));
        let item = given.first().filter(|_| self[pass].what == What::Pass);
        given.iter().find(|it| is_number(it)).or(item).copied().or_else(|| {
            tested.filter(is_number).find(|&it| {
                self.previous(it).is_some_and(|write| {
                    self.writes(self[write].slot.expect("it was read"), self.end()).len() > 1
                })
            })
        })
    }

    /// Which pass of its loop an event of a loop's head is in, from 0.
    pub(super) fn pass_of(&self, time: Time) -> Option<usize> {
        let statement = self[time].statement.filter(|&it| self.outline[it].form == Form::Loop)?;
        let earlier = &self.loops[..self.loops.partition_point(|run| run.start <= time)];
        let run = earlier
            .iter()
            .rfind(|run| run.statement == statement && run.frame == self[time].frame)?;
        run.passes.partition_point(|&pass| pass <= time).checked_sub(1)
    }

    pub(super) fn find_loops(&self) -> Vec<LoopRun> {
        let (mut runs, mut open) = (self.runs_of_calls(), Vec::<usize>::new());
        for (time, step) in self.events.iter().enumerate().take(self.last() + 1) {
            if matches!(step.what, What::Evaluation | What::Write) {
                continue;
            }
            let is_over = |run: &LoopRun| match step.statement {
                _ if run.frame != step.frame => self[run.frame].period.end <= time,
                Some(id) if id == run.statement => step.what == What::Statement,
                id => id.is_none_or(|id| !self.outline.is_within(id, run.statement)),
            };
            while let Some(index) = open.pop_if(|&mut index| is_over(&runs[index])) {
                runs[index].end = Some(time);
            }
            match (step.what, step.statement, open.last()) {
                (What::Statement, Some(statement), _)
                    if self.outline[statement].form == Form::Loop =>
                {
                    open.push(runs.len());
                    runs.push(LoopRun {
                        statement,
                        frame: step.frame,
                        start: time,
                        passes: Vec::new(),
                        end: None,
                    });
                }
                (What::Pass, _, Some(&index)) => runs[index].passes.push(time),
                _ => {}
            }
        }
        if self.is_whole() {
            // A script may end with a loop.
            open.into_iter()
                .filter(|_| !self.outline.stores_contents)
                .for_each(|index| runs[index].end = Some(self.end()));
        }
        runs.sort_by_key(|run| run.start);
        runs
    }

    /// One statement that calls a function again and again, as `forEach` does, and a function that
    /// calls itself once each time.
    fn runs_of_calls(&self) -> Vec<LoopRun> {
        let mut runs = Vec::<LoopRun>::new();
        // For each frame, the run that its next call may be a pass of, and the last such call.
        let mut next = HashMap::<FrameId, (usize, FrameId)>::new();
        let mut steps = vec![0; self.frames.len()];
        for (time, event) in self.events.iter().enumerate().take(self.last() + 1) {
            let (own, frame) = (event.frame, self.frame(time));
            match (event.what, frame.caller) {
                (What::Statement | What::Pass | What::Repeat, _) => steps[own.0 as usize] = time,
                (What::Call, Some(caller)) => {
                    let step = steps[caller.0 as usize];
                    let goes_on = |&(run, last): &(usize, FrameId)| {
                        self[last].function == frame.function
                            && (last == caller || runs[run].start == step)
                    };
                    let index =
                        next.remove(&caller).filter(goes_on).map(|(run, _)| run).or_else(|| {
                            let statement = self[step].statement?;
                            runs.push(LoopRun {
                                statement,
                                frame: caller,
                                start: step,
                                passes: Vec::new(),
                                end: None,
                            });
                            Some(runs.len() - 1)
                        });
                    let Some(index) = index else { continue };
                    let run = &mut runs[index];
                    run.passes.push(time);
                    if run.frame == caller {
                        run.end = Some(frame.period.end).filter(|&end| end <= self.last());
                        next.insert(caller, (index, own));
                    }
                    next.insert(own, (index, own));
                }
                _ => {}
            }
        }
        runs.retain(|run| run.passes.len() >= MIN_CALLS);
        runs
    }
}
