//! The tests and jumps that let a step happen, or kept it from happening.

use std::collections::{BTreeMap, HashSet};

use super::{Reach, Walk};
use crate::watch::cause::Reason;
use crate::watch::finding::Finding;
use crate::watch::outline::{Form, Op, Role, StatementId};
use crate::watch::trace::{LoopRun, Period, Time, What};
use crate::watch::weight::{self, Weight};

/// Tests are looked for this many events back from the value that they bear on.
const MAX_DISTANCE: usize = 2000;
/// As many passes as there are rows, directions or fish.
const WHOLE_COUNTS: [usize; 4] = [4, 8, 16, 17];

impl Walk<'_, '_> {
    /// Each test, jump and loop's end of a period, once. A loop's end can only prevent.
    pub(super) fn decisions(&mut self, period: Period, has_prevented: bool, score: Weight) {
        let (trace, period) = (self.trace, period.start..period.end.min(self.trace.end()));
        let (related, mut latest) = (self.related(period.end), BTreeMap::new());
        for time in period.clone() {
            let is_jump =
                trace[time].what == What::Statement && self.form(time).is_some_and(Form::jumps);
            if (is_jump || trace.role(time) == Some(Role::Condition))
                && !self.is_in_branch(time, &period)
            {
                let own =
                    (is_jump || self.symptom.subject.is_empty() || related.contains(&time), time);
                let known = latest.entry((trace[time].statement, trace[time].site)).or_insert(own);
                *known = own.max(*known);
            }
        }
        for (is_related, time) in latest.into_values() {
            let score = score
                .and(!is_related, weight::UNRELATED)
                .and(!has_prevented && self.is_aside(time), weight::ASIDE);
            match trace[time].what {
                What::Statement => self.jump(time, score),
                _ => self.follow(
                    time,
                    score.and(
                        self.form(time) == Some(Form::Loop) && trace.truth(time) == Some(true),
                        weight::LOOP_GOES_ON,
                    ),
                ),
            }
        }
        let ends_in_it = |run: &&LoopRun| {
            has_prevented && run.end.is_some_and(|end| period.start < end && end <= period.end)
        };
        let ended = trace
            .loops
            .iter()
            .filter(ends_in_it)
            .filter(|run| !self.is_in_branch(run.start, &period));
        for run in BTreeMap::from_iter(ended.map(|run| (run.statement, run))).into_values() {
            self.loop_end(run, score * weight::LOOP_ENDS, &self.symptom.unreached);
        }
    }

    /// The tests and jumps of a period that pass over a write in the source. A test that leads to all
    /// of its writes has decided rightly.
    pub(super) fn skipped_writes(&mut self, period: Period, score: Weight) {
        let (trace, outline) = (self.trace, self.trace.outline);
        let steps = trace.all(What::Statement, period.clone());
        let ran = BTreeMap::from_iter(steps.filter_map(|it| Some((trace[it].statement?, it))));
        let writes = outline.sites.iter().filter(|site| site.store.is_some());
        let (written, mut skipped): (Vec<_>, Vec<_>) =
            writes.filter_map(|site| site.statement).partition(|it| ran.contains_key(it));
        let passes_over = |jump: StatementId| {
            let is_later =
                |&it: &StatementId| it > jump && outline[it].function == outline[jump].function;
            outline[jump].form.jumps() && skipped.iter().any(is_later)
        };
        let jumps = Vec::from_iter(ran.iter().filter(|(id, _)| passes_over(**id)));
        for (&jump, &step) in jumps {
            self.jump(step, score);
            skipped.push(jump);
        }
        let period = period.start..period.end.min(trace.end());
        let suspects = self.tests_of(&skipped, period.clone());
        let mut moves = self.play.state_writes(period.clone()).filter_map(|it| trace[it].statement);
        let (first, last) = (moves.next(), moves.next_back());
        let admits_all = |test: &Time| {
            let is_under =
                |it| trace[*test].statement.is_some_and(|test| outline.is_within(it, test));
            !suspects.contains(test) && [first, last].iter().all(|it| it.is_some_and(is_under))
        };
        self.confirm(self.tests_of(&written, period).into_iter().filter(admits_all).collect());
        suspects.into_iter().for_each(|test| self.follow(test, score));
    }

    /// Whether a test has led into none of its branches, and none of them would jump away.
    fn is_aside(&self, test: Time) -> bool {
        let (trace, outline) = (self.trace, self.trace.outline);
        let Some(id) = trace[test].statement.filter(|&it| outline[it].form == Form::Test) else {
            return false;
        };
        let next = trace.events.get(trace.finish(test)).and_then(|event| event.statement);
        let mut inner = outline.statement_ids().filter(|&it| outline.is_within(it, id));
        !inner.any(|it| outline[it].form.jumps() || Some(it) == next)
    }

    pub(super) fn form(&self, time: Time) -> Option<Form> {
        self.trace[time].statement.map(|it| self.trace.outline[it].form)
    }

    /// Whether an event is of a round that begins in a period, or of a call in which one does. What a
    /// branch decides is its own.
    fn is_in_branch(&self, time: Time, period: &Period) -> bool {
        let latest = self.play.latest_round(time).unwrap_or(0);
        let rounds = self.play.rounds.iter().skip(latest).take(2).map(|round| &round.period);
        rounds.filter(|round| period.start < round.start && round.start < period.end).any(|round| {
            let mut calls = self.trace.stack(time).map(|frame| &frame.period);
            round.contains(&time)
                || calls.any(|call| period.start < call.start && call.contains(&round.start))
        })
    }

    /// The events up to a time that depend on the symptom's subject.
    fn related(&self, until: Time) -> HashSet<Time> {
        let (trace, subject) = (self.trace, self.symptom.subject.iter().copied());
        let mut related = HashSet::from_iter(subject.clone());
        // What an index past the wall happens to read is beside the point.
        let is_walled = self.symptom.finding.is_at_wall();
        let times = subject.min().unwrap_or(until)..until;
        for time in times.filter(|&it| !is_walled || trace.keys(it).len() < 2) {
            if trace.operands(time).iter().chain(trace.sources(time)).any(|it| related.contains(it))
            {
                related.insert(time);
            }
        }
        related
    }

    fn jump(&mut self, time: Time, score: Weight) {
        let (trace, outline) = (self.trace, self.trace.outline);
        let Some(id) = trace[time].statement else { return };
        let later = outline
            .statement_ids()
            .filter(|&it| it > id && outline[it].function == outline[id].function);
        let mut rest = later.take_while(|&it| {
            outline[id].parent.is_none_or(|parent| outline.is_within(it, parent))
        });
        // The rest of its block never runs, or its loop never gets a second pass.
        let is_dead = rest.next().is_some_and(|next| !self.ran.contains(&next));
        let mut runs =
            trace.loops.iter().filter(|run| Some(run.statement) == outline[id].parent).peekable();
        let cuts_off = is_dead || runs.peek().is_some() && runs.all(|run| run.passes.len() <= 1);
        let mut searching =
            self.play.rounds.iter().take(2).flat_map(|it| trace.stack(it.period.start));
        let ends_branch = outline[id].form == Form::Return
            && matches!(self.symptom.finding, Finding::PreyUntried(_) | Finding::BestNotKept(_))
            && searching.any(|frame| frame.function == trace.frame(time).function);
        if ends_branch {
            let guard = self.tests_of(&[id], trace.frame(time).period.start..time).first().copied();
            guard.into_iter().for_each(|test| self.follow(test, score * weight::ENDS_BRANCH));
        }
        // A function's last statement decides nothing.
        if cuts_off || outline[id].parent.is_some() {
            self.suspect(
                time,
                score * if cuts_off { weight::CUTS_OFF } else { weight::JUMP },
                Some(Reason::Jumps),
            );
        }
    }

    /// A loop that has run out, and was not left by a jump. `unreached` are indices that were due.
    pub(super) fn loop_end(&mut self, run: &LoopRun, score: Weight, unreached: &[i64]) {
        let trace = self.trace;
        let last =
            run.period(trace).rfind(|&it| trace[it].frame == run.frame && trace[it].what.is_step());
        let is_left =
            matches!(last.and_then(|last| self.form(last)), Some(Form::Return | Form::Break));
        if is_left || trace.outline[run.statement].form != Form::Loop {
            return;
        }
        let counted = Vec::from_iter(
            run.passes.iter().filter_map(|&pass| trace[trace.counter(run, pass)?].value.number()),
        );
        let is_next = |&index: &i64| {
            !counted.contains(&index) && counted.iter().any(|it| it.abs_diff(index) == 1)
        };
        let score = score
            .and(unreached.iter().any(is_next), weight::JUST_SHORT)
            .and(WHOLE_COUNTS.contains(&run.passes.len()), weight::WHOLE_COUNT);
        self.suspect(run.start, score, Some(Reason::EndsAfter(run.passes.len())));
    }

    /// A value also depends on the tests that let it be written or returned, and on those that kept
    /// another from taking its place.
    pub(super) fn guards(&mut self, time: Time, reach: &Reach, score: Weight) {
        let (trace, outline, event) = (self.trace, self.trace.outline, &self.trace[time]);
        let is_result = trace.role(time) == Some(Role::Result) || event.what == What::Statement;
        if !is_result && event.what != What::Write {
            return;
        }
        let is_constant = trace.sources(time).is_empty() && trace.operands(time).is_empty();
        let returns =
            outline.statement_ids().filter(|&it| is_result && outline[it].form == Form::Return);
        let recent =
            |period: Period| period.start.max(period.end.saturating_sub(MAX_DISTANCE))..period.end;
        let before = recent(trace.frame(time).period.start..time);
        let around = self.tests_of(&Vec::from_iter(event.statement), before.clone());
        for test in around.into_iter().filter(|&it| trace[it].frame == event.frame) {
            self.follow(test, score * if is_constant { weight::COPY } else { weight::GUARD });
        }
        let mut rivals = self.tests_of(&Vec::from_iter(returns), before);
        if !is_result && let Some(&Op::Variable(variable)) = trace.op(time) {
            let stores = Vec::from_iter(self.stores_of(variable));
            rivals = self.tests_of(&stores, recent(time..reach.used));
        }
        rivals.into_iter().for_each(|test| self.follow(test, score * weight::RIVAL));
    }

    /// The last run in a period of each test that one of these statements is under.
    fn tests_of(&self, statements: &[StatementId], period: Period) -> Vec<Time> {
        let (trace, outline, mut seen) = (self.trace, self.trace.outline, HashSet::new());
        let around = statements.iter().flat_map(|&it| outline.enclosing(it).skip(1));
        let tests = Vec::from_iter(around.filter(|&it| outline[it].form == Form::Test).map(Some));
        let is_wanted = |&time: &Time| {
            trace.role(time) == Some(Role::Condition) && tests.contains(&trace[time].statement)
        };
        let period = if tests.is_empty() { 0..0 } else { period };
        period.rev().filter(is_wanted).filter(|&it| seen.insert(trace[it].site)).collect()
    }
}
