//! The table of steps for each direction, and the statements that steer by it.

use std::collections::BTreeMap;
use std::ops::Range;

use super::case::{Blame, Case};
use crate::Direction;
use crate::map::NodeId;
use crate::watch::cause::Finding;
use crate::watch::outline::{Form, Statement, Subscript};
use crate::watch::recording::{Time, VariableId};
use crate::watch::value::{self, Key};

/// Every round turns fish, so a slip in that shows early.
const MAX_ROUNDS_TO_SCAN: usize = 8;

/// The steps along one axis, as a variable has them.
pub struct StepTable {
    pub variable: VariableId,
    /// The index of ↑.
    pub base: i32,
    /// The first index that it lacks.
    pub end: i32,
    pub wrong: Vec<Direction>,
}

/// A statement that takes a step from such a table.
#[derive(Clone, Copy)]
pub struct Lookup<'a> {
    pub time: Time,
    pub statement: &'a Statement,
    pub heading: &'a Subscript,
}

impl<'a> Case<'_, 'a> {
    pub fn step_tables(&self) -> Vec<StepTable> {
        let (recording, mut tables) = (self.recording, Vec::new());
        let time = self.rounds.all.first().map_or(recording.end(), |round| round.end());
        for variable in recording.variables() {
            let Some(&(_, text)) =
                recording.history(variable, time).iter().rev().find(|(_, text)| !text.is_empty())
            else {
                continue;
            };
            let leaves = value::leaves(text);
            let has = |step| leaves.iter().any(|leaf| leaf.value == Some(step));
            if !(8..=20).contains(&leaves.len())
                || !has(-1)
                || !has(1)
                || leaves.iter().any(|leaf| leaf.value.is_some_and(|step| step.abs() > 1))
            {
                continue;
            }
            // The direction's index is the one that runs furthest.
            let runs_far = |depth: &usize| {
                leaves.iter().any(|leaf| leaf.path.get(*depth) == Some(&Key::Index(7)))
            };
            let Some(depth) = (0..2).find(runs_far) else { continue };
            let mut axes: BTreeMap<String, BTreeMap<i32, i32>> = BTreeMap::new();
            for leaf in &leaves {
                if let (Some(&Key::Index(index)), Some(step)) = (leaf.path.get(depth), leaf.value) {
                    let axis = format!("{:?}", (&leaf.path[..depth], &leaf.path[depth + 1..]));
                    axes.entry(axis).or_default().insert(index, step);
                }
            }
            for steps in axes.values() {
                let reading = |(base, is_row): (i32, bool)| {
                    let is_wrong = |direction: &Direction| {
                        let index = i32::from(direction.number()) - 1 + base;
                        let (down, right) = direction.offset();
                        steps.get(&index).or(steps.get(&(index % 8)))
                            != Some(&i32::from(if is_row { down } else { right }))
                    };
                    let end = steps.keys().next_back().map_or(0, |last| last + 1);
                    StepTable {
                        variable,
                        base,
                        end,
                        wrong: Direction::all().filter(is_wrong).collect(),
                    }
                };
                let readings = [(0, true), (0, false), (1, true), (1, false)].map(reading);
                tables.extend(readings.into_iter().min_by_key(|table| table.wrong.len()));
            }
        }
        tables
    }

    /// Where a variable is given its first value.
    pub fn declaration(&self, variable: VariableId) -> Option<usize> {
        let variable = self.recording.variable(variable);
        let outside = self
            .recording
            .outline
            .declarations
            .iter()
            .find(|it| variable.is_global && it.assigns(variable.name));
        outside.map(|it| it.line).or_else(|| self.recording.line(variable.history.first()?.0))
    }

    /// The statements in a span that look a direction up.
    pub fn steering(&self, span: Range<Time>) -> Vec<Lookup<'a>> {
        let tables = Vec::from_iter(
            self.step_tables().iter().map(|table| self.recording.variable(table.variable).name),
        );
        let steers = |(time, statement): (Time, &'a Statement)| {
            let lookups =
                statement.subscripts.iter().filter(|it| tables.contains(&it.array.as_str()));
            lookups.max_by_key(|it| it.names.len()).map(|heading| Lookup {
                time,
                statement,
                heading,
            })
        };
        self.recording.executed(span).filter_map(steers).collect()
    }

    /// The first fish looks its direction up as it is stored, in a table that counts otherwise.
    pub fn miscounted_direction(&self) -> Option<Blame> {
        let (recording, round) = (self.recording, self.rounds.all.first()?);
        let table = self.step_tables().into_iter().find(|table| table.wrong.is_empty())?;
        let stored = round.views.iter().find_map(|view| view.layout.roles.direction)?.base;
        let lookup = *self.steering(round.start()..round.end()).first()?;
        let swim = self.map.swim(self.map.after(NodeId::ROOT.start())?)?;
        let facing = swim.turns.first().map_or(swim.fish.direction(), |turn| turn.from);
        let as_stored = i32::from(facing.number()) - 1 + stored;
        let is_as_stored = match self.heading(&lookup) {
            Some((_, _, heading)) => (heading - as_stored) % 8 == 0,
            None => lookup.heading.is_bare(),
        };
        let reading = recording.executed(0..round.start()).rev().find(|(_, it)| it.reads_input());
        let view = round.views.iter().find(|view| !view.layout.shows_places())?;
        let holder = self
            .origin(
                view.variable,
                view.paths(&recording.leaves(view.variable, round.start()), |_| true).last()?,
                round.start(),
            )
            .pop();
        let lines = [
            holder.and_then(|hop| recording.line(hop.time)),
            reading.map(|(_, it)| it.line),
            self.declaration(table.variable),
            Some(lookup.statement.line),
        ];
        let finding = Finding::DirectionMiscounted { stored, table: table.base };
        (is_as_stored && stored != table.base)
            .then(|| Blame::new(finding, lines).in_variable(table.variable).at(NodeId::ROOT))
    }

    /// The variable that a lookup takes its direction from, the path in it, and the value.
    pub fn heading(&self, lookup: &Lookup<'a>) -> Option<(VariableId, Vec<Key<'a>>, i32)> {
        let (name, fields) =
            lookup.heading.names.split_first().filter(|_| lookup.heading.is_bare())?;
        let variable = self.recording.named(name, lookup.time)?;
        let path = Vec::from_iter(fields.iter().map(|name| Key::Field(name)));
        let value = value::at(&self.recording.leaves(variable, lookup.time), &path)?;
        Some((variable, path, value))
    }

    /// A fish that looks its step up past the table's end before this time. What it finds there may
    /// differ between the program and its copy.
    pub fn step_past_table(&self, before: Time) -> Option<Blame> {
        let (recording, end) = (self.recording, self.step_tables().first()?.end);
        let is_past = |value: &i32| (end..end + 8).contains(value);
        for (number, round) in self.rounds.all.iter().enumerate().take(MAX_ROUNDS_TO_SCAN) {
            let lookups = self.steering(round.start()..round.end().min(before)).into_iter();
            for Lookup { time, statement, heading } in lookups.filter(|it| it.heading.is_bare()) {
                let names = &heading.names;
                let Some(variable) = names.first().and_then(|name| recording.named(name, time))
                else {
                    continue;
                };
                let leaves = recording.leaves(variable, time);
                let directions = round
                    .views
                    .iter()
                    .find(|view| view.variable == variable && !view.layout.shows_places());
                let paths = match directions {
                    Some(view) => view.paths(&leaves, |_| true),
                    None => vec![names[1..].iter().map(|name| Key::Field(name)).collect()],
                };
                let is_direction = |path: &&Vec<Key>| {
                    recording.last_change(variable, path, time) >= Some(round.start())
                };
                if let Some(path) = paths
                    .iter()
                    .filter(|path| value::at(&leaves, path).as_ref().is_some_and(is_past))
                    .find(is_direction)
                {
                    let written = recording.last_change(variable, path, time);
                    let turning = self.turning(round.start()..time).into_iter().take(1);
                    let lines = turning.chain([
                        written.and_then(|time| recording.line(time)),
                        Some(statement.line),
                    ]);
                    let blame =
                        Blame::new(Finding::StepPastTable(value::at(&leaves, path)?), lines)
                            .in_variable(variable)
                            .seen_at(time);
                    let node = self.course.nodes.get(number).map(|nodes| nodes[0]);
                    return Some(Blame {
                        node: node.or(self.course.divergence.map(|it| it.expected.node)),
                        ..blame
                    });
                }
            }
        }
        None
    }

    /// The statements in a span that work a new direction out, the last one first.
    pub fn turning(&self, span: Range<Time>) -> Vec<Option<usize>> {
        let steering = self.steering(span.clone());
        let is_heading = |name: &String| steering.iter().any(|it| it.heading.names.contains(name));
        let is_counter = |it: &Statement| it.form == Form::Loop && !it.text.contains(['%', '?']);
        let mut lines = Vec::new();
        for (time, statement) in self.recording.executed(span).rev() {
            let sets_heading =
                statement.assigned.last().is_some_and(is_heading) && !is_counter(statement);
            let lookup = steering.iter().find(|it| it.time == time);
            if lookup.map_or(sets_heading && statement.has_arithmetic(), |it| !it.heading.is_bare())
            {
                lines.push(Some(statement.line));
            }
            // The sum may be a helper's.
            let caller =
                self.recording.frame(time).caller.and_then(|call| self.recording.statement(call));
            if caller
                .is_some_and(|caller| caller.assigned.len() == 1 && is_heading(&caller.assigned[0]))
            {
                lines.push(Some(statement.line));
            }
        }
        lines
    }
}
