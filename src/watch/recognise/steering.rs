//! Finding the tables of steps, such as `dx` and `dy`, and what the program works out from them.
//!
//! They are what tells which way a fish or the shark tried, before anything is written.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::watch::outline::{Op, Role};
use crate::watch::trace::{Key, Leaf, ObjectId, Period, SlotId, Time, Trace, What};
use crate::{Cell, Direction};

/// A table may have a slip or two, and still be known by the rest of its eight entries.
const MIN_AGREEMENT: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

/// A direction is looked up in a table.
#[derive(Clone, Copy)]
pub struct Lookup {
    pub time: Time,
    /// The evaluation of its index.
    pub index: Time,
    /// None past the table's end.
    pub direction: Option<Direction>,
}

/// A step from a table, maybe multiplied, is added to a coordinate.
#[derive(Clone, Copy)]
pub struct Target {
    pub time: Time,
    pub axis: Axis,
    pub direction: Direction,
    /// The write that filled that entry of the table.
    pub entry: Time,
}

#[derive(Default)]
pub struct Steering {
    /// The index of ↑.
    base: i64,
    entries: HashMap<SlotId, (Axis, Direction)>,
    lookups: Vec<Lookup>,
}

/// One of a table's columns, by index.
struct Steps<'a>(ObjectId, BTreeMap<i64, Leaf<'a>>);

impl Axis {
    pub fn of_cell(self, cell: Cell) -> i64 {
        i64::from(if self == Self::Row { cell.row() } else { cell.column() })
    }

    pub fn of_direction(self, direction: Direction) -> i64 {
        i64::from(if self == Self::Row { direction.offset().0 } else { direction.offset().1 })
    }
}

fn direction_at(index: i64, base: i64) -> Direction {
    Direction::from_low_bits(index.wrapping_sub(base).rem_euclid(8) as u8)
}

impl<'a> Steps<'a> {
    fn all(trace: &Trace<'a>, object: ObjectId, time: Time) -> Vec<Self> {
        let mut columns = HashMap::<_, BTreeMap<_, _>>::new();
        let is_short = (8..=10).contains(&trace.entries(object, time).len());
        for leaf in if is_short { trace.leaves(object, time) } else { Vec::new() } {
            if let (Some((&Key::Index(index), rest)), Some(-2..=2)) =
                (leaf.path.split_first(), leaf.value.number())
            {
                columns.entry(rest.to_vec()).or_default().insert(index, leaf);
            }
        }
        let has = |steps: &BTreeMap<_, Leaf>, step| {
            steps.values().any(|it| it.value.number() == Some(step))
        };
        let columns = columns.into_values().filter(|it| it.len() >= 8 && has(it, -1) && has(it, 1));
        columns.map(|steps| Self(object, steps)).collect()
    }

    fn agreement(&self, axis: Axis, base: i64) -> usize {
        let agrees = |&(index, direction): &(i64, Direction)| {
            let leaf = self.1.get(&index).or(self.1.get(&(index % 8)));
            leaf.and_then(|leaf| leaf.value.number()) == Some(axis.of_direction(direction))
        };
        (base..).zip(Direction::all()).filter(agrees).count()
    }
}

impl Steering {
    pub fn find(trace: &Trace) -> Self {
        let (mut seen, mut tables) = (BTreeSet::new(), Vec::new());
        for time in trace.all(What::Evaluation, 0..trace.end()) {
            let object =
                trace[time].value.object().filter(|_| trace.role(time) == Some(Role::Container));
            if let Some(object) = object.filter(|&object| seen.insert(object)) {
                tables.extend(Steps::all(trace, object, time));
            }
        }
        let best = |steps: &Steps, base| {
            let axes = [Axis::Row, Axis::Column].map(|axis| (steps.agreement(axis, base), axis));
            if axes[0].0 >= axes[1].0 { axes[0] } else { axes[1] }
        };
        let known =
            |base| tables.iter().map(move |it| best(it, base)).filter(|it| it.0 >= MIN_AGREEMENT);
        let base = [1, 0]
            .into_iter()
            .max_by_key(|&base| known(base).map(|it| it.0).sum::<usize>())
            .unwrap_or(0);
        let Some((_, first)) = known(base).next() else { return Self::default() };
        let (mut steering, is_alone) =
            (Self { base, ..Self::default() }, known(base).all(|it| it.1 == first));
        let mut objects = BTreeSet::new();
        for steps in &tables {
            let axis = match best(steps, base) {
                (MIN_AGREEMENT.., axis) => axis,
                // Beside a table for one axis, one that is all wrong is meant for the other.
                _ if is_alone && first == Axis::Row => Axis::Column,
                _ if is_alone => Axis::Row,
                _ => continue,
            };
            objects.insert(steps.0);
            let entry =
                |(&index, leaf): (&i64, &Leaf)| (leaf.slot, (axis, direction_at(index, base)));
            // Python makes one tuple of two that are equal, and so of a wrong step and a right one.
            let is_right = |(index, leaf): &(&i64, &Leaf)| {
                leaf.value.number() == Some(axis.of_direction(direction_at(**index, base)))
            };
            let (right, wrong): (Vec<_>, Vec<_>) = steps.1.iter().partition(is_right);
            steering.entries.extend(right.into_iter().chain(wrong).map(entry));
        }
        let lookup = |time: Time| {
            let table =
                trace[trace.container(time)?].value.object().filter(|it| objects.contains(it))?;
            let index = *trace.keys(time).last()?;
            let number = trace[index].value.number()?;
            let rows =
                trace.entries(table, time).iter().filter(|(key, _)| *key == Key::Index(number));
            let is_padding =
                number < base && trace.entries(table, time).len() > 8 || number > base + 7;
            let direction = (rows.count() > 0 && !is_padding
                || number == -1 && !trace.outline.stores_contents && base == 0)
                .then(|| direction_at(number, base));
            Some(Lookup { time, index, direction })
        };
        let items = trace
            .all(What::Evaluation, 0..trace.end())
            .filter(|&it| trace.op(it) == Some(&Op::Item));
        steering.lookups =
            items.filter_map(lookup).chain(steering.failed_lookup(trace, &objects)).collect();
        steering
    }

    /// An index past a table's end throws, and so leaves only the table and the index in the log.
    fn failed_lookup(&self, trace: &Trace, tables: &BTreeSet<ObjectId>) -> Option<Lookup> {
        let index = trace.last();
        let mut before = (trace.step_of(index)..index).rev();
        let container = before.find(|&it| {
            trace.role(it) == Some(Role::Container)
                && !(it..=index).any(|later| trace.operands(later).contains(&it))
        })?;
        let table = trace[container].value.object().filter(|it| tables.contains(it))?;
        let is_past = !trace
            .entries(table, index)
            .iter()
            .any(|it| Some(it.0) == trace[index].value.number().map(Key::Index));
        (is_past && trace[index].value.number().is_some() && !trace.is_cut_short)
            .then_some(Lookup { time: index, index, direction: None })
    }

    pub fn is_known(&self) -> bool {
        !self.entries.is_empty()
    }

    /// The index of ↑.
    pub fn base(&self) -> i64 {
        self.base
    }

    /// Whether a write fills an entry of a table.
    pub fn is_entry(&self, trace: &Trace, write: Time) -> bool {
        trace[write].what == What::Write
            && trace[write].slot.is_some_and(|slot| self.entries.contains_key(&slot))
    }

    /// The index that the program's tables have for a direction.
    pub fn index_of(&self, direction: Direction) -> i64 {
        i64::from(direction.number() - 1) + self.base
    }

    pub fn lookups(&self, period: Period) -> &[Lookup] {
        let at = |time| self.lookups.partition_point(|lookup| lookup.time < time);
        &self.lookups[at(period.start)..at(period.end.max(period.start))]
    }

    /// The step of a table that an event has as its value, or has multiplied.
    fn step_in(&self, trace: &Trace, time: Time) -> Option<Time> {
        let is_entry = |&it: &Time| self.is_entry(trace, it);
        let mut last = time;
        trace.lineage(time).take(8).inspect(|&it| last = it).find(is_entry).or_else(|| {
            let factors =
                if trace.op(last) == Some(&Op::Arithmetic) { trace.operands(last) } else { &[] };
            factors.iter().find_map(|&factor| self.step_in(trace, factor))
        })
    }

    pub fn target(&self, trace: &Trace, time: Time) -> Option<Target> {
        let entry = trace.addends(time).iter().find_map(|&addend| self.step_in(trace, addend))?;
        let (axis, direction) = self.entries[&trace[entry].slot?];
        Some(Target { time, axis, direction, entry })
    }
}
