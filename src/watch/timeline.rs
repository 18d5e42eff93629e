//! The steps around a cause, for a reader to go through.

use std::collections::HashMap;

use super::cause::{Due, Step, Suspect, Timeline};
use super::outline::{Form, Op, Owner, Role, VariableId};
use super::recognise::{Play, RoundId, View};
use super::symptom::Symptom;
use super::trace::{FrameId, Period, SlotId, Time, What};
use crate::follow::Snapshot;
use crate::map::{FishSet, Moment};

const STEPS_BEFORE: usize = 4000;
const STEPS_AFTER: usize = 1000;
const MAX_NUMBERS: usize = 16;

/// Goes through a trace in order, and knows what each name stands for on the way.
struct Replay<'p, 'a> {
    play: &'p Play<'a>,
    /// For each call, and under None for the program.
    variables: HashMap<Option<FrameId>, Vec<(VariableId, SlotId)>>,
    /// The views that were last used under the names that rounds have for the sea.
    views: Vec<View<'a>>,
    theirs: Option<Snapshot>,
    done: Time,
}

/// It opens at the first suspect's step.
pub fn around(play: &Play, symptom: &Symptom, suspect: &Suspect) -> Timeline {
    let periods = steps(play);
    let Some(wrong) = periods.partition_point(|step| step.start <= suspect.time).checked_sub(1)
    else {
        return Timeline::default();
    };
    let shown = wrong.saturating_sub(STEPS_BEFORE)..periods.len().min(wrong + STEPS_AFTER);
    let lost_at = play.course.divergence.map(|it| play.rounds[it.round].times[it.sight]);
    let mut views = play.rounds.first().map_or_else(|| play.holders(), |round| round.views.clone());
    views.sort_by_key(|view| Some(view.name) != symptom.variable.as_deref());
    let mut replay = Replay { play, variables: HashMap::new(), views, theirs: None, done: 0 };
    let step = |period: &Period| {
        replay.step(period.clone(), lost_at.is_some_and(|lost| period.start >= lost))
    };
    Timeline {
        first_wrong: wrong - shown.start,
        skipped: shown.start,
        steps: periods[shown].iter().map(step).collect(),
    }
}

/// Each is a line's work up to the next line's. A statement that calls has one before and one after.
fn steps(play: &Play) -> Vec<Period> {
    let (trace, mut steps) = (play.trace, Vec::<Period>::new());
    for (time, event) in trace.events.iter().enumerate() {
        let is_same_line = |last: &Period| {
            let last = &trace[last.start];
            matches!(last.what, What::Statement | What::Repeat)
                && (last.frame, last.statement) == (event.frame, event.statement)
        };
        let begins = match event.what {
            What::Evaluation | What::Write => false,
            What::Pass => !steps.last().is_some_and(is_same_line),
            What::Call => time > 0,
            What::Return => {
                event.statement.is_some()
                    && trace.events.get(time + 1).is_some_and(|it| {
                        matches!(it.what, What::Evaluation | What::Write)
                            && it.statement == event.statement
                    })
            }
            What::Statement | What::Repeat => true,
        };
        match steps.last_mut() {
            _ if begins => steps.push(time..time + 1),
            Some(last) if last.end == time && event.what != What::Return => last.end += 1,
            _ => {}
        }
    }
    steps
}

impl<'a> Replay<'_, 'a> {
    fn step(&mut self, period: Period, is_lost: bool) -> Step {
        let (trace, outline) = (self.play.trace, self.play.trace.outline);
        let (before, since) = (self.views.clone(), self.done);
        (since..period.end).for_each(|time| self.note(time));
        self.done = period.end;
        let function = trace.frame(period.start).function.map(|it| outline[it].name_at);
        let offset = trace[period.start]
            .statement
            .map(|it| outline[it].head.start)
            .or(function)
            .unwrap_or(0);
        let due = if is_lost { Due::Lost } else { self.due(period.start) };
        let is_to_object = |write: Time| {
            trace[write].value.object().is_some()
                && trace[write].statement.is_some_and(|it| outline[it].form != Form::Loop)
                || trace[write].slot.and_then(|it| trace.owner(it)).is_some()
        };
        if before != self.views || trace.all(What::Write, since..period.end).any(is_to_object) {
            let seas = self.views.iter().map(|view| view.read(trace, period.end));
            self.theirs = Some(seas.fold(Snapshot::default(), Snapshot::or))
                .filter(|sea| !sea.fish().is_empty());
        }
        Step {
            line: outline.line_at(offset),
            numbers: self.numbers(period),
            theirs: self.theirs.map(|sea| sea.without(self.remains(due))),
            due,
        }
    }

    fn note(&mut self, time: Time) {
        let (trace, event) = (self.play.trace, &self.play.trace[time]);
        if let Some(round) = self
            .play
            .latest_round(time)
            .map(|it| &self.play.rounds[it])
            .filter(|it| it.period.start == time)
        {
            let order = |view: &View| {
                self.views.iter().position(|it| it.name == view.name && it.layout == view.layout)
            };
            let mut views = round.views.clone();
            views.sort_by_key(order);
            self.views = views;
        }
        if let (Some(object), Some(site), false) =
            (event.value.object(), event.site, self.play.is_in_round(time))
        {
            let is_own = event.what == What::Evaluation || trace.is_target(time);
            let named = self
                .views
                .iter_mut()
                .filter(|view| is_own && view.name == trace.outline.text_of(site));
            named.for_each(|view| view.object = object);
        }
        if let (Some(Op::Variable(id)), Some(slot)) = (trace.op(time), event.slot)
            && trace.site(time).is_some_and(|site| site.store.is_some())
            && trace.is_target(time)
        {
            let owner = (trace.outline[*id].owner != Owner::Program).then_some(event.frame);
            let known = self.variables.entry(owner).or_default();
            match known.iter_mut().find(|it| it.0 == *id) {
                Some(known) => known.1 = slot,
                None => known.push((*id, slot)),
            }
        }
    }

    /// What the step has read or written in containers, and then the numbers in scope after it.
    fn numbers(&self, period: Period) -> Vec<(String, String)> {
        let (trace, first) = (self.play.trace, &self.play.trace[period.start]);
        let number = |slot| {
            trace
                .held(slot, period.end)
                .filter(|it| it.object().is_none())
                .and_then(|it| trace.shown(it, period.end))
        };
        let is_item = |&time: &Time| {
            matches!(trace.op(time), Some(Op::Item | Op::Field(_)))
                && trace.role(time) != Some(Role::Container)
                && trace.is_target(time)
        };
        let items = period
            .clone()
            .filter(is_item)
            .filter_map(|time| trace.name(time).zip(number(trace[time].slot?)));
        let head = first.statement.map(|it| trace.outline[it].head.clone());
        let is_in_scope = |id: VariableId| {
            let variable = &trace.outline[id];
            head.as_ref().is_none_or(|head| {
                variable.scope.contains(&(head.end - 1))
                    && trace.outline.resolve(&variable.name, head.end - 1) == Some(id)
            })
        };
        let known = [Some(first.frame), None]
            .into_iter()
            .filter_map(|owner| self.variables.get(&owner))
            .flatten();
        let variables = known
            .filter(|it| is_in_scope(it.0))
            .filter_map(|&(id, slot)| Some((trace.outline[id].name.clone(), number(slot)?)));
        let mut numbers = Vec::<(String, String)>::new();
        for pair in items.take(MAX_NUMBERS / 2).chain(variables) {
            if numbers.len() < MAX_NUMBERS && numbers.iter().all(|known| known.0 != pair.0) {
                numbers.push(pair);
            }
        }
        numbers
    }

    fn due(&self, time: Time) -> Due {
        let play = self.play;
        let Some(latest) = play.latest_round(time) else {
            return if play.rounds.is_empty() { Due::Unknown } else { Due::Opening };
        };
        if play.is_in_round(time) {
            return self.turn(latest, time).map_or(Due::Lost, Due::Move);
        }
        // A search with a queue comes back to no position, and takes the next from the queue.
        match (play.node_at(time), play.node(latest + 1)) {
            (Some(node), _) => Due::Choice(node),
            (None, Some(next)) => Due::Move(next.start()),
            (None, None) => play.node(latest).map_or(Due::Lost, Due::Choice),
        }
    }

    /// What the pass that is under way should lead to.
    fn turn(&self, round: RoundId, time: Time) -> Option<Moment> {
        let next = self.play.rounds[round].times.partition_point(|&sight| sight <= time);
        let wrong =
            self.play.course.divergence.filter(|it| it.round == round).map(|it| it.expected);
        self.play.moments(round).get(next).copied().or(wrong).or(self
            .play
            .moments(round)
            .last()
            .copied())
    }

    /// The eaten fish, if the program keeps them where it keeps the living.
    fn remains(&self, due: Due) -> FishSet {
        match due {
            Due::Move(Moment { node, .. }) | Due::Choice(node) if !self.play.erases_prey() => {
                self.play.map.route(node).into_iter().collect()
            }
            _ => FishSet::default(),
        }
    }
}
