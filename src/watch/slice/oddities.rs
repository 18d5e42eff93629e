//! What a right program seldom has. It is no fault by itself, but is suspect once there is one.

use std::collections::HashSet;

use super::Walk;
use crate::watch::cause::Reason;
use crate::watch::outline::{Op, Owner};
use crate::watch::recognise::Axis;
use crate::watch::trace::{Time, What};
use crate::watch::weight;

impl Walk<'_, '_> {
    pub(super) fn oddities(&mut self) {
        self.unreachable_code();
        self.global_namesakes();
        self.lone_axis();
    }

    fn unreachable_code(&mut self) {
        let outline = self.trace.outline;
        for id in outline.statement_ids().filter(|&it| outline[it].follows_jump) {
            let is_near = self.ran.iter().any(|&it| outline[it].function == outline[id].function);
            if is_near && !self.ran.contains(&id) {
                let score = weight::UNREACHABLE.and(outline[id].form.jumps(), weight::SECOND_JUMP);
                let time = self.symptom.period.start.min(self.trace.last());
                self.suspect_text(outline[id].head.clone(), time, score, Reason::Unreachable);
            }
        }
    }

    /// The global sea is used while a call has another sea by the same name.
    fn global_namesakes(&mut self) {
        let (trace, outline, play) = (self.trace, self.trace.outline, self.play);
        let Some(round) = self.symptom.round else { return };
        let period = play.approach(round).start..self.symptom.period.end;
        let is_sea = |name: &str| play.rounds[round].views.iter().any(|view| view.name == name);
        let namesake = |read: Time| {
            let name = trace.name(read).filter(|name| is_sea(name))?;
            let is_other = |&it: &Time| {
                matches!(trace.op(it), Some(&Op::Variable(id))
                    if outline[id].name == name && outline[id].owner != Owner::Program)
            };
            let other = trace.all(What::Write, 0..period.end).rfind(is_other)?;
            let function = &outline[trace.frame(other).function?].name;
            (trace[other].value != trace[read].value)
                .then(|| Reason::IsGlobal(name, function.clone()))
        };
        let (mut seen, prints) =
            (HashSet::new(), trace.statements_with(&Op::Print, period.clone()));
        let is_printed =
            |read: Time| prints.iter().any(|&it| trace[it].statement == trace[read].statement);
        let reads = trace.all(What::Evaluation, period.clone()).rev();
        let globals = reads.filter(|&it| {
            trace.is_global(it) && trace.frame(it).function.is_some() && !is_printed(it)
        });
        for read in globals.filter(|&it| seen.insert(trace.frame(it).function.zip(trace.name(it))))
        {
            if let Some(reason) = namesake(read) {
                self.suspect(read, weight::NAMESAKE, Some(reason));
            }
        }
    }

    /// The fish, or else the shark, are only ever stepped along the rows or along the columns.
    fn lone_axis(&mut self) {
        let (trace, play) = (self.trace, self.play);
        let is_of_fish = play.is_in_round(self.symptom.period.start)
            && play.is_in_round(self.symptom.period.end.saturating_sub(1));
        let alike = (0..trace.end()).filter(|&it| play.is_in_round(it) == is_of_fish);
        let mut targets = alike.filter_map(|time| play.steering.target(trace, time));
        let Some(first) = targets.next() else { return };
        // A test of one coordinate may spare the other.
        let is_stored = trace[first.time].what == What::Write
            || trace.all(What::Write, first.time..trace.finish(first.time)).next().is_some();
        if is_stored
            && play.steering.lookups(0..trace.end()).iter().all(|it| it.direction.is_some())
            && trace.finish(first.time) < trace.last()
            && targets.all(|it| it.axis == first.axis)
        {
            let reason = Reason::OnlyAxis { is_row: first.axis == Axis::Row };
            self.suspect(first.time, weight::LONE_AXIS, Some(reason));
        }
    }
}
