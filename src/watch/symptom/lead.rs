//! A symptom, and where it has the walk back begin.

use crate::follow::SeaPair;
use crate::map::NodeId;
use crate::watch::cause::{Expected, Reason};
use crate::watch::finding::Finding;
use crate::watch::outline::{Op, Span, VariableId};
use crate::watch::recognise::{Lookup, Play, RoundId, Target, View};
use crate::watch::remedy::Remedy;
use crate::watch::trace::{Leaf, Period, Time, Trace, What};
use crate::watch::weight::{self, Weight};
use crate::{Cell, Direction};

/// A pass that matters is over within so many steps.
const MAX_STEPS: usize = 40;

pub struct Symptom {
    pub finding: Finding,
    /// The part of the run that went wrong. All before it went as it should.
    pub period: Period,
    /// The round that it is in, leads to or follows.
    pub round: Option<RoundId>,
    pub node: Option<NodeId>,
    pub variable: Option<String>,
    pub seas: Option<SeaPair>,
    pub due: Expected,
    pub remedy: Option<Remedy>,
    pub leads: Vec<(Lead, Weight)>,
    /// Values that the right game has too.
    pub confirmed: Vec<Time>,
    /// Tests that have decided rightly, whatever they read.
    pub cleared: Vec<Time>,
    /// What the wrong decision is about: a fish's number, or a cell that is tried.
    pub subject: Vec<Time>,
    /// The indices of an entry that no loop has come to.
    pub unreached: Vec<i64>,
    /// How likely it is that the last bite has left something out.
    pub at_bite: Weight,
}

pub enum Lead {
    /// This value is wrong. The right one may be known.
    Value(Time, Option<i64>),
    /// What this write stored is still there, and is wrong.
    Held { write: Time, left: Reason },
    /// The tests and jumps of this period have kept a step from happening.
    Prevented(Period),
    /// Those that it has taken instead of a write that is in the source.
    Skipped(Period),
    /// They have let one happen.
    Allowed(Period),
    /// Nothing in this period has given a variable a value.
    Unset(VariableId, Period),
    /// A statement that ran, in or beside which something is wrong.
    Step(Time, Reason),
    /// What is no step, such as a declaration or a loop that never ran, as it bears on a time.
    Text(Span, Time, Reason),
}

impl Lead {
    /// What to say of a statement that does not mend a wrong entry of the sea.
    pub fn left(trace: &Trace, view: &View, leaf: &Leaf) -> Reason {
        let value = trace.shown(leaf.value, leaf.placed + 1).unwrap_or("?".into());
        Reason::Leaves { name: view.name_of(leaf), value }
    }

    /// A wrong entry, by its own write or by that of an object that it is in.
    pub fn held(trace: &Trace, view: &View, leaf: &Leaf, write: Time) -> Self {
        Self::Held { write, left: Self::left(trace, view, leaf) }
    }

    pub fn ran(time: Time) -> Self {
        Self::Step(time, Reason::Runs)
    }

    /// Of the outermost function, or of the script. Nothing is due after `return 0`.
    pub fn last_statement(trace: &Trace) -> Option<Self> {
        let works =
            |&it: &Time| trace[it].statement.is_some_and(|id| !trace.outline[id].form.jumps());
        let statements = trace.all(What::Statement, 0..trace.end()).rev().filter(works);
        Some(Self::Step(statements.min_by_key(|&it| trace.frame(it).depth)?, Reason::IsLast))
    }

    /// The first statements after which a loop goes on in a period.
    pub fn ends_of_passes(trace: &Trace, period: Period) -> impl Iterator<Item = Self> + use<> {
        let period = trace.step_of(period.start)..period.end.min(trace.end());
        let steps =
            Vec::from_iter(period.filter(|&time| trace[time].what.is_step()).take(MAX_STEPS));
        let ends_pass = |&&[last, next]: &&[Time; 2]| {
            trace[last].what == What::Statement
                && trace[next].what != What::Statement
                && trace[last].statement != trace[next].statement
        };
        // A helper's last statement is not the loop's.
        let in_loop = |&[last, next]: &[Time; 2]| {
            (0..=last)
                .rfind(|&it| trace[it].frame == trace[next].frame)
                .map_or(last, |it| trace.step_of(it))
        };
        let ends = Vec::from_iter(steps.array_windows().filter(ends_pass).take(2).map(in_loop));
        ends.into_iter().map(|end| Self::Step(end, Reason::GoesOn))
    }
}

impl Symptom {
    pub(super) fn new(finding: Finding, period: Period) -> Self {
        Self {
            finding,
            period,
            round: None,
            node: None,
            variable: None,
            seas: None,
            due: Expected::Unknown,
            remedy: None,
            leads: Vec::new(),
            confirmed: Vec::new(),
            cleared: Vec::new(),
            subject: Vec::new(),
            unreached: Vec::new(),
            at_bite: weight::AT_BITE,
        }
    }

    /// The writes whose values are wrong where they are.
    pub fn held(&self) -> impl Iterator<Item = Time> {
        self.leads.iter().filter_map(|(lead, _)| match lead {
            Lead::Held { write, .. } => Some(*write),
            _ => None,
        })
    }

    pub(super) fn showing(
        self,
        round: RoundId,
        (variable, seas): (String, SeaPair),
        due: Expected,
    ) -> Self {
        let (round, node, variable) = (Some(round), Some(seas.moment.node), Some(variable));
        Self { round, node, variable, seas: Some(seas), due, ..self }
    }

    pub(super) fn mended_by(self, remedy: impl Into<Option<Remedy>>) -> Self {
        Self { remedy: remedy.into(), ..self }
    }

    pub(super) fn lead(self, lead: Lead, weight: Weight) -> Self {
        self.leads([lead], weight)
    }

    pub(super) fn leads(mut self, leads: impl IntoIterator<Item = Lead>, weight: Weight) -> Self {
        self.leads.extend(leads.into_iter().map(|lead| (lead, weight)));
        self
    }

    pub(super) fn confirming(mut self, values: impl IntoIterator<Item = Time>) -> Self {
        self.confirmed.extend(values);
        self
    }

    pub(super) fn about(mut self, values: impl IntoIterator<Item = Time>) -> Self {
        self.subject.extend(values);
        self
    }

    /// An index that is no direction at all was wrong as it was made, wherever it has been since.
    pub(super) fn blaming_index(self, play: &Play, lookup: Lookup, right: Direction) -> Self {
        let right = Some(play.steering.index_of(right));
        let is_elsewhere = |&made: &Time| lookup.direction.is_none() && made != lookup.index;
        let made = play.trace.lineage(lookup.index).last().filter(is_elsewhere);
        self.lead(Lead::Value(lookup.index, right), weight::CERTAIN)
            .leads(made.map(|made| Lead::Value(made, right)), weight::NO_DIRECTION)
    }

    /// The table's step is right. The coordinate that it is added to should be that of `from`.
    pub(super) fn blaming_target(
        self,
        play: &Play,
        target: Target,
        from: Cell,
        right: Option<i64>,
    ) -> Self {
        let start = play.corner().map(|it| it[target.axis as usize] + target.axis.of_cell(from));
        let (trace, symptom) = (play.trace, self.confirming([target.entry]));
        let symptom = symptom.lead(Lead::Value(target.time, right), weight::CERTAIN);
        let is_step = |time| {
            trace.lineage(time).any(|it| {
                play.steering.target(trace, it).is_some() && it > symptom.period.start
                    || it == target.entry
            })
        };
        match trace.addends(target.time).first() {
            Some(&base) if trace[base].value.number() == start => symptom.confirming([base]),
            Some(&base) if trace.op(base).is_some_and(Op::is_place) && !is_step(base) => {
                symptom.lead(Lead::Value(base, None), weight::WRONG_START)
            }
            _ => symptom,
        }
    }

    /// A field's initialiser runs unseen, so a table that no statement filled is shown by its name.
    pub(super) fn blaming_table(self, play: &Play, target: Target) -> Self {
        let (trace, right) = (play.trace, Some(target.axis.of_direction(target.direction)));
        let read = (0..target.time).rfind(|&it| trace.sources(it) == [target.entry]);
        let lead = match read.and_then(|read| trace.root_variable(read)) {
            Some(table)
                if trace.store(target.entry).is_none() || trace.is_parameter(target.entry) =>
            {
                Lead::Text(trace.outline[table].declaration.clone(), target.time, Reason::Declares)
            }
            _ => Lead::Value(target.entry, right),
        };
        self.lead(lead, weight::CERTAIN)
    }
}
