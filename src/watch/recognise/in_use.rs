//! The objects that a part of a run works on.

use std::collections::HashSet;

use super::view::{Layout, View};
use crate::watch::outline::Op;
use crate::watch::trace::{ObjectId, Period, SlotId, Time, Trace, What};

/// An object as the program has it by a name.
#[derive(Clone, Copy)]
pub struct InUse<'a> {
    pub object: ObjectId,
    pub name: &'a str,
    variable: Option<SlotId>,
}

impl<'a> InUse<'a> {
    /// Those that are read in a period, were made before a time, and are large enough for a sea.
    pub fn all(trace: &Trace<'a>, period: Period, made: Time) -> Vec<Self> {
        let mut all = Self::of_any_size(trace, period, made);
        all.retain(|it| trace.entries(it.object, made).len() >= 4);
        all
    }

    /// A list of the living fish is short in the last rounds.
    pub fn of_any_size(trace: &Trace<'a>, period: Period, made: Time) -> Vec<Self> {
        let mut seen = HashSet::new();
        let used = |time: Time| {
            let (event, op) = (&trace[time], trace.op(time)?);
            let object = event.value.object().filter(|&it| trace.born(it) < made)?;
            let is_rebound = |&slot: &SlotId| {
                matches!(op, Op::Variable(_))
                    && trace.held(slot, period.start) == Some(event.value)
                    && trace.writes(slot, period.end).last() > Some(&period.start)
            };
            let name = trace.outline.text_of(event.site?);
            (op.is_place() && seen.insert((object, event.site))).then(|| Self {
                object,
                name,
                variable: event.slot.filter(is_rebound),
            })
        };
        trace.all(What::Evaluation, period.clone()).filter_map(used).collect()
    }

    pub fn view(self, layout: &Layout<'a>) -> View<'a> {
        View {
            object: self.object,
            name: self.name,
            variable: self.variable,
            layout: layout.clone(),
        }
    }
}
