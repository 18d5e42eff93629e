//! What the rest of the run says of a suspect. The same program's right turns are free evidence.

use std::collections::{HashMap, HashSet};

use super::Walk;
use crate::watch::cause::Reason;
use crate::watch::outline::Op;
use crate::watch::trace::{Time, Trace, Value, What};
use crate::watch::weight;

/// So many runs are more than one turn's.
const OFTEN: usize = 8;

/// What is known of an expression or a statement from its other runs.
#[derive(Default)]
struct Record<'a> {
    /// Before the symptom.
    runs: usize,
    values: HashSet<Vec<Value<'a>>>,
    /// How often it is false and true in the whole run.
    outcomes: [usize; 2],
}

/// An event's number and those of its operands. A jump is known by the statement that it follows.
fn values<'a>(trace: &Trace<'a>, time: Time) -> Vec<Value<'a>> {
    if trace[time].what == What::Statement {
        return Vec::from_iter(trace[time - 1].statement.map(|it| Value::Number(it.0.into())));
    }
    let parts =
        [time].into_iter().chain(trace.operands(time).iter().chain(trace.addends(time)).copied());
    parts.take(5).map(|it| trace[it].value).filter(|value| value.object().is_none()).collect()
}

impl Walk<'_, '_> {
    pub(super) fn weigh_history(&mut self) {
        let (trace, proven) = (self.trace, self.reading.end..self.symptom.period.start);
        let key =
            |time: Time| (trace[time].statement, trace[time].site, trace[time].what == What::Write);
        let own = HashSet::<Time>::from_iter(self.candidates.iter().map(|it| it.time));
        let mut records =
            HashMap::<_, Record>::from_iter(own.iter().map(|&it| (key(it), Record::default())));
        let is_suspect = Vec::from_iter(
            trace.outline.statement_ids().map(|id| records.keys().any(|it| it.0 == Some(id))),
        );
        for time in (0..trace.end())
            .filter(|&it| trace[it].statement.is_none_or(|id| is_suspect[id.0 as usize]))
        {
            let Some(record) = records.get_mut(&key(time)) else { continue };
            record.outcomes[usize::from(trace.truth(time) == Some(true))] += 1;
            if proven.contains(&time) && !own.contains(&time) {
                record.runs += 1;
                record.values.insert(values(trace, time));
            }
        }
        let has_played = self.symptom.round > Some(0) || self.symptom.finding.is_about_total();
        for candidate in self.candidates.iter_mut().filter(|it| it.span.is_none()) {
            let Record { runs, values: seen, outcomes: [no, yes] } = &records[&key(candidate.time)];
            let is_own_value = matches!(candidate.reason, None | Some(Reason::Jumps));
            // A test that never goes the other way decides nothing.
            let is_test = matches!(trace.op(candidate.time), Some(Op::Comparison | Op::Logic));
            candidate.score = candidate
                .score
                .and(has_played && self.reading.contains(&candidate.time), weight::PROVEN_INPUT)
                .and(*runs >= OFTEN, weight::RAN_OFTEN)
                .and(
                    is_own_value && seen.contains(&values(trace, candidate.time)),
                    weight::SAME_BEFORE,
                )
                .and(is_test && no.min(yes) == &0 && no + yes >= 2 * OFTEN, weight::ONE_WAY);
        }
    }
}
