//! Statements that are in the source, and do not run where they are needed.

use std::collections::BTreeSet;

use super::Walk;
use crate::watch::cause::Reason;
use crate::watch::finding::Finding;
use crate::watch::outline::{Form, Op, SiteId, StatementId, VariableId};
use crate::watch::trace::{LoopRun, Period, Time, What};
use crate::watch::weight::{self, Weight};

impl Walk<'_, '_> {
    /// Those of the statements that a period does not run, though it runs their function.
    pub(super) fn unrun(
        &mut self,
        statements: impl IntoIterator<Item = StatementId>,
        period: Period,
        score: Weight,
    ) {
        let (trace, outline) = (self.trace, self.trace.outline);
        if period.is_empty() {
            return;
        }
        let steps = trace.all(What::Statement, trace.step_of(period.start)..period.end);
        let ran = BTreeSet::from_iter(steps.filter_map(|it| trace[it].statement));
        let is_passed = |id: &StatementId| {
            !ran.contains(id) && ran.iter().any(|&it| outline[it].function == outline[*id].function)
        };
        for id in statements.into_iter().filter(is_passed) {
            let is_idle = !self.ran.contains(&id);
            let reason =
                if is_idle && trace.is_whole() { Reason::NeverRuns } else { Reason::NotRun };
            let is_near = outline[id].parent.is_some_and(|parent| ran.contains(&parent));
            let score = score.and(is_idle, weight::IDLE).and(is_near, weight::JUST_PASSED);
            let time = period.end.min(trace.end()) - 1;
            self.suspect_text(outline[id].head.clone(), time, score, reason);
        }
    }

    /// A loop has made a whole pass since what it reads here was written.
    pub(super) fn stale_read(&mut self, read: Time, score: Weight) {
        let (trace, outline, event) = (self.trace, self.trace.outline, &self.trace[read]);
        let (Some(_), Some(site), &[write]) = (event.slot, event.site, trace.sources(read)) else {
            return;
        };
        let is_step = |time| self.play.steering.target(trace, time).is_some();
        let is_old_target = trace.lineage(write).any(is_step) && trace.keys(read).is_empty();
        let is_direction =
            self.play.steering.lookups(read..read + 2).iter().any(|it| it.index == read);
        let is_stuck = self.symptom.finding == Finding::EndlessLoop && trace.keys(read).is_empty();
        // Anything else is as likely meant to stay as it is.
        if !is_old_target && !is_direction && !is_stuck {
            return;
        }
        let is_around =
            |run: &&LoopRun| run.frame == event.frame && run.period(trace).contains(&read);
        let Some(run) = trace.loops.iter().rfind(is_around) else { return };
        let is_in_body = trace[trace.step_of(read)].what != What::Repeat;
        let pass = run.passes.iter().rev().filter(|&&it| it < read).nth(is_in_body.into());
        let Some(&pass) = pass.filter(|&&pass| write < pass) else { return };
        let Some((name, value)) = trace.name(read).zip(trace.shown(event.value, read)) else {
            return;
        };

        let score = score.and(is_old_target && !is_stuck, weight::OLD_TARGET);
        let is_update = |&it: &SiteId| {
            outline[it].store.is_some()
                && outline[it].op == outline[site].op
                && outline.text_of(it) == outline.text_of(site)
                && outline[it].statement > Some(run.statement)
        };
        let updates = outline.site_ids().filter(is_update).filter_map(|it| outline[it].statement);
        let updates = Vec::from_iter(updates);
        let others = trace.all(What::Write, pass..read).filter(|&it| {
            updates.is_empty()
                && trace[it].frame == event.frame
                && self.form(it) == Some(Form::Plain)
        });
        for other in Vec::from_iter(others) {
            let left = Reason::Leaves { name: name.clone(), value: value.clone() };
            self.suspect(other, score * weight::BESIDE_STALE, Some(left));
        }
        self.unrun(updates, pass..read + 1, score * weight::UNRUN_UPDATE);
    }

    pub(super) fn stores_of(
        &self,
        variable: VariableId,
    ) -> impl Iterator<Item = StatementId> + use<> {
        let sites = self.trace.outline.sites.iter();
        let stores = sites.filter(|site| site.op == Op::Variable(variable) && site.store.is_some());
        BTreeSet::from_iter(stores.filter_map(|site| site.statement)).into_iter()
    }

    /// A function's value is used, and the function has ended after this step without one.
    pub(super) fn no_result(&mut self, step: Time, score: Weight) {
        let (outline, frame) = (self.trace.outline, self.trace.frame(step));
        let Some(function) = frame.function else { return };
        let is_return = |&id: &StatementId| {
            outline[id].form == Form::Return && outline[id].function == Some(function)
        };
        let last = outline.statement_ids().rfind(is_return);
        self.unrun(last, frame.period.clone(), score * weight::UNRUN_RETURN);
        let reason = Reason::NoResult(outline[function].name.clone());
        self.suspect(step, score * weight::NO_RESULT, Some(reason));
    }
}
