//! Which part of its line a suspect is, and what was recorded there.

use super::{Candidate, Walk};
use crate::watch::cause::{Reason, Suspect};
use crate::watch::outline::{Op, Role, Span, Store};
use crate::watch::trace::{Time, What};

const MAX_VALUES: usize = 3;
/// A table of steps is filled within so many events.
const MAX_TABLE: usize = 64;

impl Walk<'_, '_> {
    pub(super) fn span(&self, candidate: &Candidate) -> Option<Span> {
        use Reason::{Bites, Fails, GoesOn, IsLast, Leaves, NoResult, Omits, Runs};
        let (trace, time) = (self.trace, candidate.time);
        let statement = trace[time].statement.map(|it| trace.outline[it].head.clone());
        match (&candidate.reason, trace.site(time)) {
            _ if candidate.span.is_some() => candidate.span.clone(),
            (
                Some(
                    Runs | IsLast | Bites | GoesOn | Fails | Leaves { .. } | Omits(_) | NoResult(_),
                ),
                _,
            ) if statement.is_some() => statement,
            (_, Some(site)) => Some(self.literal(time).unwrap_or(site.span.clone())),
            // No recorder has seen who wrote it.
            (_, None) if trace[time].what == What::Write => None,
            (_, None) => statement,
        }
    }

    /// The number in the source that a table's entry is filled with.
    fn literal(&self, write: Time) -> Option<Span> {
        let (trace, literals) = (self.trace, &self.trace.site(write)?.literals);
        let (table, _) = trace.owners(trace[write].slot?).last()?;
        let leaves =
            if literals.is_empty() { Vec::new() } else { trace.leaves(table, write + MAX_TABLE) };
        let position = leaves.iter().position(|leaf| leaf.written == write)?;
        if literals.len() <= leaves.len() { literals.get(position).cloned() } else { None }
    }

    pub(super) fn explain(&self, candidate: &Candidate) -> Option<Suspect> {
        let (trace, text, span) = (self.trace, &self.trace.outline.text, self.span(candidate)?);
        let (time, mut values) = (candidate.time, Vec::new());
        let reason = candidate.reason.clone().unwrap_or_else(|| self.reason(time));
        let read = match reason {
            Reason::Fails => trace.pending(time).into_iter().rev().collect(),
            Reason::Gives { .. } | Reason::Sets { .. } if trace[time].what == What::Write => {
                trace.sources(time).into()
            }
            Reason::Holds(_) => trace
                .sources(time)
                .iter()
                .copied()
                .filter(|&it| trace[it].value == trace[time].value)
                .collect(),
            Reason::Gives { .. } | Reason::Tests(_) => trace.deciders(time).collect(),
            _ => Vec::new(),
        };
        read.into_iter().for_each(|operand| self.add_values(operand, &mut values));
        Some(Suspect {
            line: trace.outline.line_at(span.start),
            column: span.start - text[..span.start].rfind('\n').map_or(0, |end| end + 1),
            last_line: trace.outline.line_at(span.end),
            text: text[span].lines().next().unwrap_or_default().trim_end().into(),
            reason,
            values,
            time,
        })
    }

    fn reason(&self, time: Time) -> Reason {
        let (trace, value) = (self.trace, self.trace.shown(self.trace[time].value, time + 1));
        let is_test = matches!(trace.op(time), Some(Op::Comparison | Op::Logic | Op::Not))
            || trace.role(time) == Some(Role::Condition);
        match (trace.written_name(time), value, trace.truth(time)) {
            (Some(name), None, _) if trace.store(time) == Some(&Store::Unset) => {
                Reason::Unset(name)
            }
            (Some(name), Some(value), _) => Reason::Sets { name, value, right: None },
            (_, _, Some(truth)) if is_test => Reason::Tests(truth),
            (_, Some(value), _) if self.is_part(time) => Reason::Holds(value),
            (_, Some(value), _) if trace[time].value.object().is_none() => {
                Reason::Gives { value, right: None }
            }
            _ => Reason::OnTheWay,
        }
    }

    /// Whether an event's value is only a part of what its expression gives.
    pub(super) fn is_part(&self, time: Time) -> bool {
        let trace = self.trace;
        trace[time].what == What::Write && !trace.is_target(time) && self.literal(time).is_none()
    }

    /// Adds the names that an expression has read, with their values.
    fn add_values(&self, time: Time, values: &mut Vec<(String, String)>) {
        let trace = self.trace;
        if !matches!(trace.op(time), Some(Op::Variable(_) | Op::Item | Op::Field(_) | Op::Call(_)))
        {
            return trace.deciders(time).for_each(|operand| self.add_values(operand, values));
        }
        let is_new =
            |name: &String| values.len() < MAX_VALUES && values.iter().all(|it| it.0 != *name);
        let pair = trace.name(time).filter(is_new).zip(trace.shown(trace[time].value, time + 1));
        values.extend(pair);
    }
}
