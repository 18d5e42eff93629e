//! A value that is still there because nothing has replaced it, and where that was due.

use std::collections::BTreeMap;

use super::{Reach, Walk};
use crate::map::NodeId;
use crate::watch::cause::Reason;
use crate::watch::outline::Op;
use crate::watch::trace::{Key, Period, Time, Value, What};
use crate::watch::weight::{self, Weight};

/// A statement that writes more often than this in a row is filling or copying.
pub const MAX_SINGLE_WRITES: usize = 3;
/// A value that the walk has come to by so weak a link is not worth a search for what is missing.
const MIN_SCORE: f64 = 0.02;

impl Walk<'_, '_> {
    /// The last write of each expression that changes state in a period, with how often it writes.
    /// Rounds that were right are passed over.
    pub(super) fn writers(&self, period: Period) -> Vec<(Time, usize)> {
        let (trace, mut writers) = (self.trace, BTreeMap::new());
        for write in trace.all(What::Write, period).filter(|&it| trace[it].site.is_some()) {
            let rebinds = trace[write].value.object().is_some() && trace.is_reassignment(write);
            let changes_state = trace.is_state(write) && !trace.is_new(write) || rebinds;
            if changes_state
                && (write >= self.symptom.period.start || !self.play.is_in_round(write))
            {
                let (last, count) = writers.entry(trace[write].site).or_insert((write, 0));
                (*last, *count) = (write, *count + 1);
            }
        }
        writers.into_values().collect()
    }

    /// Whether two writes are to parts of one whole.
    pub(super) fn is_sibling(&self, one: Time, other: Time) -> bool {
        let trace = self.trace;
        let whole = |write: Time| Some(trace.owners(trace[write].slot?).last()?.0);
        let has_same_name =
            trace.root_variable(one).is_some_and(|it| trace.root_variable(other) == Some(it));
        whole(one).is_some() && (whole(one) == whole(other) || has_same_name)
    }

    /// Why `filling` has written much, and not the slot of `left`: a loop around it that ends too
    /// soon, or a list that it is from and that is too short.
    pub(super) fn passed_over(&mut self, left: Time, filling: Time, used: Time, score: Weight) {
        let (trace, play) = (self.trace, self.play);
        let indices = Vec::from_iter(
            trace[left].slot.iter().flat_map(|&it| trace.owners(it)).filter_map(|it| it.1.index()),
        );
        for run in trace.loops.iter().filter(|run| run.start < filling) {
            let is_over = run.end.is_some_and(|end| {
                filling < end
                    && end <= used
                    && play.latest_round(run.start) == play.latest_round(end - 1)
            });
            let counter = run.passes.first().and_then(|&pass| trace.op(trace.counter(run, pass)?));
            if is_over && trace.keys(filling).into_iter().any(|key| trace.op(key) == counter) {
                self.loop_end(run, score * weight::LOOP_MISSES_IT, &indices);
            }
        }
        let saved =
            trace.lineage(filling).skip(1).find_map(|it| trace.owners(trace[it].slot?).last());
        if let Some((list, length)) =
            saved.map(|(list, _)| (list, trace.entries(list, filling).len()))
            && indices.last() == Some(&(length as i64))
        {
            self.suspect(trace.born(list), score * weight::OVERRUN, Some(Reason::HasItems(length)));
        }
    }

    /// Since this write, others have changed what lies beside it, and have left it as it is.
    pub(super) fn missing_write(&mut self, write: Time, reach: &Reach) {
        let (trace, play) = (self.trace, self.play);
        let is_meant_to_stay =
            play.steering.is_entry(trace, write) || self.symptom.finding.is_about_total();
        if !trace.is_state(write)
            || is_meant_to_stay
            || reach.left.is_none()
            || reach.score.0 < MIN_SCORE
        {
            return;
        }
        let was_right = self.right_entries.contains(&write);
        let has_aged = play.latest_round(write) != play.latest_round(reach.used.saturating_sub(1));
        let is_default = self.is_default(write);
        if was_right || has_aged || is_default {
            self.beside(write, was_right, reach);
        }
        if is_default && write < self.reading.start && self.symptom.round == Some(0) {
            for (other, _) in self.writers(self.reading.clone()) {
                self.suspect_beside(write, other, reach.score * weight::IN_READING, reach);
            }
        }
        let is_constant = trace.lineage(write).any(|it| trace.op(it) == Some(&Op::Constant));
        if (is_default || is_constant) && trace.frame(write).period.end < reach.used {
            match self.store_beside(write).filter(|_| is_default) {
                Some(other) => self.suspect(other, reach.score * weight::DROPS, reach.left.clone()),
                None => self.made_without(write, reach),
            }
        }
        if !was_right && reach.used >= self.symptom.period.start {
            self.at_bite(write, reach);
        }
    }

    /// Whether a write is only what a new object or an array begins with.
    pub(super) fn is_default(&self, write: Time) -> bool {
        let trace = self.trace;
        trace.sources(write).is_empty() && trace.is_new(write)
            || trace.previous(write).is_none() && trace.is_parameter(write)
    }

    /// If a constructor is given a field's value and does not store it, where it stores the next.
    fn store_beside(&self, write: Time) -> Option<Time> {
        let (trace, call) = (self.trace, self.trace.frame(write).period.clone());
        let (object, key @ Key::Field(field)) = trace.owner(trace[write].slot?)? else {
            return None;
        };
        let gives_it = |parameter: Time| match trace[parameter].value.object() {
            Some(other) => {
                other != object && trace.entries(other, write).iter().any(|it| it.0 == key)
            }
            None => trace.name(parameter).as_deref() == Some(field),
        };
        trace
            .all(What::Write, call.clone())
            .find(|&it| trace.is_parameter(it) && trace.is_target(it) && gives_it(it))?;
        let fields = trace.entries(object, call.end);
        let position = fields.iter().position(|it| it.0 == key)?;
        let stores = fields.iter().enumerate().filter_map(|(index, &(_, slot))| {
            let store = *trace.writes(slot, call.end).last()?;
            trace.is_target(store).then_some((index.abs_diff(position), store))
        });
        stores.min().map(|(_, store)| store)
    }

    /// The call of a constructor that copies an object, and is not given this value of it.
    fn made_without(&mut self, write: Time, reach: &Reach) {
        let trace = self.trace;
        let Some(call) = trace.calling_step(trace.frame(write)) else { return };
        let omitted = || {
            let (_, key @ Key::Field(field)) = trace.owner(trace[write].slot?)? else {
                return None;
            };
            let has_other_value = |read: Time| {
                let (original, _) = trace.owner(trace[read].slot?)?;
                let &(_, slot) = trace.entries(original, call).iter().find(|it| it.0 == key)?;
                Some(trace.held(slot, call)? != trace[write].value)
            };
            trace.all(What::Evaluation, call..write).find_map(has_other_value)?.then_some(field)
        };
        if let Some(field) = omitted() {
            self.suspect(call, reach.score * weight::DROPS, Some(Reason::Omits(field.into())));
            self.candidates.last_mut().expect("it was just added").is_undo = true;
        }
    }

    fn beside(&mut self, write: Time, was_right: bool, reach: &Reach) {
        let (trace, since) =
            (self.trace, if was_right { self.symptom.period.start } else { write + 1 });
        let owner = |write: Time| Some(trace.owner(trace[write].slot?)?.0);
        for (other, count) in self.writers(since..reach.used) {
            let fills = !was_right && count > MAX_SINGLE_WRITES;
            let place = match (was_right, self.is_sibling(write, other)) {
                (true, true) => weight::BESIDE_SIBLING,
                (true, false) => weight::BESIDE_OTHER,
                (false, true) if fills => weight::BESIDE_FILLING,
                (false, true) => weight::BESIDE_LATER,
                (false, false) => continue,
            };
            let score = (reach.score * place).and(owner(write) == owner(other), weight::SAME_ROW);
            if fills {
                self.passed_over(write, other, reach.used, score);
            }
            self.suspect_beside(write, other, score, reach);
        }
    }

    /// `other` is where `write` should have been replaced. If it writes there, it shows what.
    pub(super) fn suspect_beside(
        &mut self,
        write: Time,
        other: Time,
        score: Weight,
        reach: &Reach,
    ) {
        let trace = self.trace;
        let is_inside =
            |slot| trace.owners(slot).any(|it| trace[write].value == Value::Object(it.0));
        let is_there =
            trace[other].slot.is_some_and(|it| trace[write].slot == Some(it) || is_inside(it));
        self.suspect(other, score, if is_there { None } else { reach.left.clone() });
    }

    /// What was there before the last bite may be what that should have changed.
    fn at_bite(&mut self, write: Time, reach: &Reach) {
        let (trace, play) = (self.trace, self.play);
        let (Some(round), Some(made)) = (self.symptom.round, trace.lineage(write).last()) else {
            return;
        };
        // The first bite often has code of its own.
        let is_first_prey =
            trace[write].value.number() == Some(play.map[NodeId::ROOT].prey().into());
        let round = if is_first_prey && self.reading.contains(&made) { 0 } else { round };
        let (approach, score) = (play.approach(round), reach.score * self.symptom.at_bite);
        if made >= if round == 0 { approach.end } else { approach.start } {
            return;
        }
        for other in play.bite_writes(round).into_iter().filter(|&other| other > made) {
            self.suspect_beside(write, other, score, reach);
        }
        // The calls that go on from the bite, and where the prey is looked at.
        let frames =
            trace.stack(approach.end).take_while(|frame| frame.period.start > approach.start);
        let steps = frames
            .filter_map(|frame| trace.calling_step(frame))
            .chain(play.bite(round).map(|bite| bite.used));
        for step in steps.filter(|&step| step > made) {
            self.suspect(step, score * weight::AFTER_BITE, reach.left.clone());
        }
    }
}
