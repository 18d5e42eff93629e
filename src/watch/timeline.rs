//! The steps around a cause, for a reader to go through.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::cause::{Expected, Step, Suspect, Timeline};
use super::outline::{Op, Owner, Role, StatementId, VariableId};
use super::recognise::{Play, RoundId, View};
use super::symptom::Symptom;
use super::trace::{FrameId, Key, Period, SlotId, Time, Trace, What};
use crate::follow::Snapshot;
use crate::map::{FishSet, Moment, NodeId};

/// Of the symptom.
const STEPS_BEFORE: usize = 4000;
const STEPS_AFTER: usize = 1000;
const STEPS_AROUND_SUSPECT: usize = 300;
const MAX_NUMBERS: usize = 20;
/// An object with more fields than this is no fish or shark, and they are not listed.
const MAX_FIELDS: usize = 5;

pub fn around(play: &Play, symptom: &Symptom, suspects: &[Suspect]) -> Timeline {
    let (trace, periods) = (play.trace, periods(play.trace));
    let step_at = |time| periods.partition_point(|step| step.start <= time).saturating_sub(1);
    let wrong = step_at(symptom.period.end.saturating_sub(1));
    let suspects = Vec::from_iter(suspects.iter().map(|suspect| step_at(suspect.time)));
    // Of a round that is none of the right game's, not even the shark's place is known.
    let stray = (0..play.rounds.len()).find(|&round| play.node(round).is_none());
    let end = stray.map_or(periods.len(), |round| step_at(play.approach(round).start));
    let near = |step: usize, before, after| {
        step.saturating_sub(before)..end.clamp(step + 1, step + after).min(periods.len())
    };
    let near_suspect = |&step| near(step, STEPS_AROUND_SUSPECT, STEPS_AROUND_SUSPECT);
    let shown =
        near(wrong, STEPS_BEFORE, STEPS_AFTER).chain(suspects.iter().flat_map(near_suspect));
    let shown = Vec::from_iter(BTreeSet::from_iter(shown));

    let (mut sea, mut scopes) =
        (ShownSea::new(play, symptom.variable.as_deref()), Scopes::new(trace));
    let (mut done, mut next) = (0, 0);
    let step = |&index: &usize| {
        let (period, skipped) = (&periods[index], index - next);
        for time in done..period.end {
            sea.note(time);
            scopes.note(time);
        }
        (done, next) = (period.end, index + 1);
        let (line, due) = (line(trace, period.start), due(play, period.start));
        let (numbers, theirs) = (scopes.numbers(period), sea.read(period.end, due));
        let node = node(play, period.start, due);
        Step { line, numbers, theirs, due, node, is_bite: false, skipped }
    };
    let mut steps = Vec::from_iter(shown.iter().map(step));
    let place = |step| shown.partition_point(|&it| it < step);
    for round in 0..play.rounds.len() {
        let approach = play.approach(round);
        if let (Some(node), Ok(last)) =
            (play.node(round), shown.binary_search(&step_at(approach.end)))
        {
            let first = place(step_at(approach.start)).saturating_sub(1);
            mark_bite(&mut steps[first..=last], node, play.map[node].prey());
        }
    }
    Timeline { steps, symptom: place(wrong), suspects: suspects.into_iter().map(place).collect() }
}

/// The steps lead up to a round's first. Its bite is where the prey leaves the program's sea, or
/// else at that first step.
fn mark_bite(steps: &mut [Step], node: NodeId, prey: u8) {
    let has_prey = |step: &Step| step.theirs.is_some_and(|sea| sea.fish().contains(prey));
    let last = steps.len() - 1;
    let bite = steps.iter().rposition(has_prey).map_or(last, |before| last.min(before + 1));
    steps[bite].is_bite = true;
    for step in steps[bite..last].iter_mut().filter(|step| step.due != Expected::Lost) {
        (step.due, step.node) = (Expected::Move(node.start()), Some(node));
    }
}

/// Each is a line's work up to the next line's. A statement that calls has one before and one after.
fn periods(trace: &Trace) -> Vec<Period> {
    let mut periods = Vec::<Period>::new();
    for time in 1..trace.end() {
        let (event, last) = (&trace[time], periods.last().map(|last| &trace[last.start]));
        let is_same_line =
            last.is_some_and(|it| (it.frame, it.statement) == (event.frame, event.statement));
        let is_global_initialiser =
            || event.statement.is_none() && trace.frame(time).caller.is_none();
        let begins = match event.what {
            What::Statement | What::Repeat | What::Call => true,
            // A pass belongs to the test that let it begin.
            What::Pass => !is_same_line || last.is_some_and(|it| it.what == What::Pass),
            What::Return => continue,
            _ if is_global_initialiser() => last.is_none_or(|it| it.site != event.site),
            What::Evaluation | What::Write => trace[time - 1].what == What::Return,
        };
        match periods.last_mut() {
            Some(last) if !begins => last.end = time + 1,
            _ => periods.push(time..time + 1),
        }
    }
    periods
}

fn line(trace: &Trace, time: Time) -> usize {
    let outline = trace.outline;
    let statement = trace[time].statement.map(|it| outline[it].head.start);
    let function = trace.frame(time).function.map(|it| outline[it].name_at);
    outline
        .line_at(statement.or(function).or(trace.site(time).map(|it| it.span.start)).unwrap_or(0))
}

fn due(play: &Play, time: Time) -> Expected {
    let Some(latest) = play.latest_round(time) else {
        return if play.rounds.is_empty() { Expected::Unknown } else { Expected::Opening };
    };
    if play.matching.divergence.is_some_and(|it| time >= play.rounds[it.round].times[it.checkpoint])
    {
        return Expected::Lost;
    }
    if play.is_in_round(time) {
        return turn(play, latest, time).map_or(Expected::Lost, Expected::Move);
    }
    // A search with a queue comes back to no position, and takes the next from the queue.
    match (play.node_at(time), play.node(latest + 1)) {
        (Some(node), _) => Expected::Choice(node),
        (None, Some(next)) => Expected::Move(next.start()),
        (None, None) => play.node(latest).map_or(Expected::Lost, Expected::Choice),
    }
}

fn node(play: &Play, time: Time, due: Expected) -> Option<NodeId> {
    match due {
        Expected::Move(Moment { node, .. }) | Expected::Choice(node) => Some(node),
        Expected::Opening => Some(NodeId::ROOT),
        Expected::Lost => play.node(play.search.position(time).or(play.latest_round(time))?),
        Expected::Unknown => None,
    }
}

/// What the pass that is under way should lead to.
fn turn(play: &Play, round: RoundId, time: Time) -> Option<Moment> {
    let next = play.rounds[round].times.partition_point(|&checkpoint| checkpoint <= time);
    let missed = play.matching.divergence.filter(|it| it.round == round).map(|it| it.expected);
    let moments = play.moments(round);
    moments.get(next).copied().or(missed).or(moments.last().copied())
}

/// The program's sea, of which a search has many copies.
struct ShownSea<'p, 'a> {
    play: &'p Play<'a>,
    /// The name whose view counts where two disagree.
    blamed: Option<&'p str>,
    /// Those of the round that the search is at, or what their names have stood for since.
    views: Vec<View<'a>>,
    position: Option<RoundId>,
    /// The names that last stood for a global, which no return takes back.
    globals: HashSet<&'a str>,
    /// What the views show, unless that may have changed.
    shown: Option<Snapshot>,
    /// The eaten fish, if the program keeps them where it keeps the living.
    remains: Option<FishSet>,
}

impl<'p, 'a> ShownSea<'p, 'a> {
    fn new(play: &'p Play<'a>, blamed: Option<&'p str>) -> Self {
        let views = play.rounds.first().map_or_else(|| play.holders(), |it| it.views.clone());
        let remains = (!play.erases_prey()).then(FishSet::default);
        Self { play, blamed, views, position: None, globals: HashSet::new(), shown: None, remains }
    }

    fn note(&mut self, time: Time) {
        let (trace, event) = (self.play.trace, &self.play.trace[time]);
        if !matches!(event.what, What::Evaluation | What::Write) {
            return self.follow_search(time);
        }
        let is_part = || event.slot.is_some_and(|slot| trace.owner(slot).is_some());
        if event.what == What::Write && (event.value.object().is_some() || is_part()) {
            self.shown = None;
        }
        if trace.is_target(time) {
            self.follow_name(time);
        }
    }

    fn follow_search(&mut self, time: Time) {
        let position = self.play.search.position(time);
        if let Some(round) = position.filter(|&it| Some(it) != self.position) {
            let round = &self.play.rounds[round];
            let stays = |name| time != round.period.start && self.globals.contains(name);
            self.views.retain(|view| stays(view.name));
            self.views.extend(round.views.iter().filter(|view| !stays(view.name)).cloned());
            self.shown = None;
        }
        self.position = position;
    }

    fn follow_name(&mut self, time: Time) {
        let (trace, event) = (self.play.trace, &self.play.trace[time]);
        let Some((object, site)) = event.value.object().zip(event.site) else { return };
        let name = trace.outline.text_of(site);
        for view in self.views.iter_mut().filter(|view| view.name == name) {
            match trace.is_global(time) {
                true => self.globals.insert(name),
                false => self.globals.remove(name),
            };
            let is_other = (view.object, view.variable) != (object, event.slot);
            if is_other && !self.play.is_in_round(time) {
                (view.object, view.variable, self.shown) = (object, event.slot, None);
            }
        }
    }

    fn read(&mut self, time: Time, due: Expected) -> Option<Snapshot> {
        if let (Some(remains), Expected::Move(Moment { node, .. }) | Expected::Choice(node)) =
            (&mut self.remains, due)
        {
            *remains = self.play.map.route(node).into_iter().collect();
        }
        let shown = self.shown.get_or_insert_with(|| {
            self.views.sort_by_key(|view| Some(view.name) != self.blamed);
            let seas = self.views.iter().map(|view| view.read(self.play.trace, time));
            seas.fold(Snapshot::default(), Snapshot::or)
        });
        Some(shown.without(self.remains.unwrap_or_default())).filter(|sea| !sea.fish().is_empty())
    }
}

/// What each variable's name stands for.
struct Scopes<'a> {
    trace: &'a Trace<'a>,
    /// For each call, and under None for the program.
    variables: HashMap<Option<FrameId>, Vec<(VariableId, SlotId)>>,
    is_visible: HashMap<(StatementId, VariableId), bool>,
}

impl<'a> Scopes<'a> {
    fn new(trace: &'a Trace<'a>) -> Self {
        Self { trace, variables: HashMap::new(), is_visible: HashMap::new() }
    }

    fn note(&mut self, time: Time) {
        let (trace, event) = (self.trace, &self.trace[time]);
        if let (Some(site), Some(slot)) = (trace.site(time), event.slot)
            && let (&Op::Variable(id), Some(_)) = (&site.op, &site.store)
            && trace.is_target(time)
        {
            let owner = (trace.outline[id].owner != Owner::Program).then_some(event.frame);
            let known = self.variables.entry(owner).or_default();
            match known.iter_mut().find(|it| it.0 == id) {
                Some(known) => known.1 = slot,
                None => known.push((id, slot)),
            }
        }
    }

    /// The items that a step has read or written, and then the variables in scope, as it ends.
    fn numbers(&mut self, period: &Period) -> Vec<(String, String)> {
        let (trace, end, variables) = (self.trace, period.end, self.visible(period.start));
        let is_item = |&time: &Time| {
            matches!(trace.op(time), Some(Op::Item | Op::Field(_)))
                && trace.role(time) != Some(Role::Container)
                && trace.is_target(time)
        };
        let items = period.clone().filter(is_item).take(MAX_NUMBERS / 2);
        let items = items.filter_map(|time| trace.name(time).zip(trace[time].slot));
        let variables = variables.into_iter().map(|it| (trace.outline[it.0].name.clone(), it.1));
        let mut numbers = Vec::<(String, String)>::new();
        for (name, slot) in items.chain(variables).flat_map(|it| fields(trace, it, end)) {
            if numbers.len() < MAX_NUMBERS && numbers.iter().all(|known| known.0 != name) {
                let value = trace.held(slot, end).and_then(|value| trace.shown(value, end));
                numbers.extend(value.map(|value| (name, value)));
            }
        }
        numbers
    }

    /// The call's own variables, and then the program's.
    fn visible(&mut self, time: Time) -> Vec<(VariableId, SlotId)> {
        let (outline, event) = (self.trace.outline, &self.trace[time]);
        let is_visible = |&(id, _): &(VariableId, SlotId)| {
            event.statement.is_none_or(|statement| {
                *self.is_visible.entry((statement, id)).or_insert_with(|| {
                    outline.resolve(&outline[id].name, outline[statement].head.end - 1) == Some(id)
                })
            })
        };
        let known = [Some(event.frame), None].map(|owner| self.variables.get(&owner));
        known.into_iter().flatten().flatten().copied().filter(is_visible).collect()
    }
}

/// The fields of a small object, such as a fish. Anything else stands for itself.
fn fields(trace: &Trace, (name, slot): (String, SlotId), time: Time) -> Vec<(String, SlotId)> {
    let object = trace.held(slot, time).and_then(|value| value.object());
    match object.map(|object| trace.entries(object, time)) {
        Some(entries @ [(Key::Field(_), _), ..]) if entries.len() <= MAX_FIELDS => {
            entries.iter().map(|(key, slot)| (format!("{name}{key}"), *slot)).collect()
        }
        _ => vec![(name, slot)],
    }
}
