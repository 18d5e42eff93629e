//! One step of the walk: an event becomes a suspect, and what it read is to be visited.

use super::{Reach, Walk};
use crate::watch::cause::Reason;
use crate::watch::outline::{Form, Op, Role, Store};
use crate::watch::remedy::Remedy;
use crate::watch::trace::{Time, Value, What};
use crate::watch::weight::{self, Weight};

/// Of what a library or a comprehension has read, the first few stand for all.
const MAX_INPUTS: usize = 8;
/// A statement's write comes within so many events of its first read.
const MAX_STATEMENT: usize = 32;
/// Until so many fish have moved rightly, the way the input is stored is unproven.
const FIRST_MOVES: usize = 4;

/// How a value depends on another.
#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    Copy,
    Container,
    Key,
    Operand,
    Zero,
}

impl Walk<'_, '_> {
    /// What an event's value depends on, and how.
    pub(super) fn inputs(&self, time: Time) -> Vec<(Time, Link)> {
        let (trace, previous) = (self.trace, self.trace.previous(time));
        let mut inputs = match previous {
            Some(previous) => vec![(previous, Link::Copy)],
            None => {
                // What `scanf` finds in its target has no part in what it puts there.
                let is_target = |it: Time| {
                    trace[it].what == What::Evaluation
                        && trace[it].slot.is_some()
                        && trace[it].slot == trace[time].slot
                };
                let sources = trace
                    .sources(time)
                    .iter()
                    .filter(|&&it| trace.store(time).is_some() || !is_target(it));
                sources.take(MAX_INPUTS).map(|&it| (it, Link::Operand)).collect()
            }
        };
        let is_place = trace[time].what == What::Write
            || matches!(trace.op(time), Some(Op::Item | Op::Field(_)));
        for operand in trace.deciders(time).filter(|&it| Some(it) != previous).take(MAX_INPUTS) {
            let link = match trace.role(operand) {
                // The keys on the way to an item are as much its own as the last.
                Some(Role::Container) if !trace.operands(operand).is_empty() => Link::Copy,
                Some(Role::Container) => Link::Container,
                _ if is_place && trace.op(operand) == Some(&Op::Constant) => continue,
                _ if is_place => Link::Key,
                _ if trace.op(time) == Some(&Op::Sum)
                    && trace[operand].value.number() == Some(0) =>
                {
                    Link::Zero
                }
                _ => Link::Operand,
            };
            inputs.push((operand, link));
        }
        inputs
    }

    pub(super) fn visit(&mut self, time: Time, mut reach: Reach) {
        let (trace, play, inputs) = (self.trace, self.play, self.inputs(time));
        let is_write = trace[time].what == What::Write;
        if is_write && self.left_over(time, &reach) {
            // A move of a fish is no fault, but a wrong bite may be.
            if play.is_in_round(time) {
                return;
            }
            reach.score = reach.score * weight::IN_LEFT_BRANCH;
        }
        // A constructor gives its object without a `return`.
        let is_end = trace[time].what.is_step() && self.form(time) != Some(Form::Return);
        if is_end && trace[reach.used].value.object().is_none() {
            self.no_result(time, reach.score);
        }
        if trace[time].what == What::Evaluation {
            self.stale_read(time, reach.score);
        }
        let is_unset =
            trace.store(time) == Some(&Store::Unset) && trace[time].value == Value::Unknown;
        reach.score = reach.score.and(is_unset && reach.left.is_some(), weight::UNSET);
        let score = reach.score;
        let (is_in_copy, value) = (self.is_in_copy(time), trace.shown(trace[time].value, time + 1));
        let is_unproven = is_write && !is_in_copy && self.is_unproven_input(time);
        let is_miscounted = self.symptom.remedy == Some(Remedy::CountFromZero);
        let own = (score * self.nature(time))
            .and(is_in_copy, weight::IN_COPY)
            .and(value.is_none(), weight::NO_NUMBER)
            .and(self.form(time) == Some(Form::Loop), weight::IN_HEAD)
            .and(is_unproven, weight::UNPROVEN_INPUT)
            .and(is_unproven && is_miscounted, weight::MISCOUNTED);
        let reason = reach.right.and(value.clone()).map(|value| match trace.written_name(time) {
            Some(name) if !play.steering.is_entry(trace, time) => {
                Reason::Sets { name, value, right: reach.right }
            }
            None if self.is_part(time) => Reason::Holds(value),
            _ => Reason::Gives { value, right: reach.right },
        });
        self.suspect(time, own, reason);
        // Each call in the search has another position, and a constant cannot follow that.
        if trace.is_parameter(time)
            && inputs.iter().all(|it| trace.op(it.0) == Some(&Op::Constant))
            && let Some(call) = trace.calling_step(trace.frame(time))
            && play.search.position(call).is_some()
            && let Some((name, value)) = trace.name(time).zip(value.clone())
        {
            let reason = Reason::Sets { name, value, right: reach.right };
            self.suspect(call, score * weight::PASSES_CONSTANT, Some(reason));
        }

        let is_read =
            !is_write && trace.is_state(time) && trace.role(time) != Some(Role::Container);
        let read = if is_read { trace.name(time).zip(value) } else { None };
        let left = read.map(|(name, value)| Reason::Leaves { name, value }).or(reach.left.clone());
        for (input, link) in inputs {
            let is_same_value = link == Link::Copy && trace.role(input) != Some(Role::Container);
            let score = match link {
                Link::Copy => score * weight::COPY,
                Link::Container => score,
                Link::Key => score * weight::KEY,
                Link::Operand => score * weight::OPERAND,
                Link::Zero => score * weight::ZERO,
            };
            let left = if is_same_value { left.clone() } else { None };
            self.reach(input, Reach { score, used: time, left, right: None });
        }
        if let Some(list) = trace.overrun(time).filter(|&it| !play.steering.is_table(it)) {
            self.suspect(
                trace.born(list),
                score * weight::OVERRUN,
                Some(Reason::HasItems(trace.entries(list, time).len())),
            );
        }
        if is_write {
            // A new row is filled later on.
            let is_row = trace[time].value.object().is_some();
            if reach.left.is_none() && self.is_default(time) && !is_row {
                let unchanged =
                    trace.written_name(time).zip(trace.shown(trace[time].value, time + 1));
                reach.left = unchanged.map(|(name, value)| Reason::Leaves { name, value });
            }
            self.missing_write(time, &reach);
        }
        self.guards(time, &reach, score);
    }

    /// Whether a write stores a part of the input, and the first moves are what go wrong.
    fn is_unproven_input(&self, write: Time) -> bool {
        let (trace, Some(first)) = (self.trace, self.play.rounds.first()) else { return false };
        let is_early = first
            .times
            .get(FIRST_MOVES + 1)
            .is_none_or(|&checkpoint| self.symptom.period.start < checkpoint);
        is_early
            && !self.symptom.finding.is_about_total()
            && trace.is_state(write)
            && self.reading.contains(&write)
    }

    /// Whether an event is of a statement that copies an entry to the same place in another object.
    fn is_in_copy(&self, time: Time) -> bool {
        let trace = self.trace;
        let indices =
            |time: Time| Vec::from_iter(trace.keys(time).into_iter().map(|key| trace[key].value));
        let own = (time..trace.end())
            .take(MAX_STATEMENT)
            .take_while(|&it| it == time || !trace[it].what.is_step());
        own.filter(|&it| trace[it].what == What::Write && !trace.keys(it).is_empty()).any(|write| {
            let is_twin = |&source: &Time| {
                indices(source) == indices(write)
                    && trace.root_variable(source) != trace.root_variable(write)
            };
            trace.sources(write).iter().any(is_twin)
        })
    }

    /// What kind of thing an event does.
    fn nature(&self, time: Time) -> Weight {
        let trace = self.trace;
        let is_copy = trace.previous(time).is_some();
        match (trace[time].what, trace.op(time), trace.store(time)) {
            (_, _, Some(Store::Parameter { .. })) => weight::RECEIVES,
            (_, _, Some(Store::Update { .. })) => weight::COMPUTES,
            (What::Write, _, Some(Store::Unset)) => weight::ALLOCATES,
            (What::Write, _, None) if !is_copy && trace.is_new(time) => weight::ALLOCATES,
            (What::Write, ..) if !is_copy => weight::MAKES,
            (What::Write, ..) => weight::COPIES,
            (_, Some(Op::Comparison), _) => weight::COMPARES,
            (_, Some(Op::Logic | Op::Not | Op::Choice), _) => weight::CONNECTS,
            (_, Some(Op::Sum | Op::Arithmetic), _) => weight::COMPUTES,
            (_, Some(Op::Variable(_) | Op::Item | Op::Field(_)), _) => weight::READS,
            (_, Some(Op::Constant) | None, _) => weight::MAKES,
            _ => weight::CALLS,
        }
    }
}
