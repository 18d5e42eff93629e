//! Finding the tables of steps, such as `dx` and `dy`, and what the program works out from them.
//!
//! They are what tells which way a fish or the shark tried, before anything is written.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::Layout;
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
    /// That of the first direction in the tables. With ↑ at 1, they may have ↗ at 0 and not at 8.
    lowest: i64,
    tables: BTreeSet<ObjectId>,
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

    /// The one that it is the steps of, and with how many entries.
    fn axis(&self, base: i64) -> Option<(usize, Axis)> {
        let axes = [Axis::Column, Axis::Row].map(|axis| (self.agreement(axis, base), axis));
        axes.into_iter().max_by_key(|it| it.0).filter(|it| it.0 >= MIN_AGREEMENT)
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
            if let (Some(object), Some(Role::Container)) =
                (trace[time].value.object(), trace.role(time))
                && seen.insert(object)
            {
                tables.extend(Steps::all(trace, object, time));
            }
        }
        let known = |base| tables.iter().filter_map(move |it| it.axis(base));
        let base = [1, 0].into_iter().max_by_key(|&it| known(it).map(|it| it.0).sum::<usize>());
        let mut steering = Self { base: base.unwrap_or(0), ..Self::default() };
        // Beside a table for one axis, one that is all wrong is meant for the other.
        let lacking = [Axis::Row, Axis::Column]
            .map(|axis| Some(axis).filter(|&axis| known(steering.base).all(|it| it.1 != axis)));
        for steps in &tables {
            if let Some(axis) =
                steps.axis(steering.base).map(|it| it.1).or(lacking[0].xor(lacking[1]))
            {
                steering.add(steps, axis);
            }
        }
        let reads = trace.all(What::Evaluation, 0..trace.end());
        let lookups = reads.filter_map(|time| steering.lookup(trace, time));
        steering.lookups = lookups.chain(steering.failed_lookup(trace)).collect();
        steering.skip_padding(trace);
        steering
    }

    fn add(&mut self, Steps(table, steps): &Steps, axis: Axis) {
        self.tables.insert(*table);
        self.lowest = if steps.contains_key(&8) { self.base } else { 0 };
        for (&index, leaf) in steps.range(self.lowest..) {
            let direction = direction_at(index, self.base);
            let known = self.entries.entry(leaf.slot).or_insert((axis, direction));
            // Python makes one tuple of two that are equal, and so of a wrong step and a right one.
            if leaf.value.number() != Some(axis.of_direction(direction)) {
                *known = (axis, direction);
            }
        }
    }

    /// A program may try the filler at a table's index 0 on its way from ↗ to ↑, and reject it.
    fn skip_padding(&mut self, trace: &Trace) {
        let mut next = None;
        let is_meant = |lookup: &&Lookup| {
            let is_filler =
                lookup.direction.is_none() && trace[lookup.index].value.number() == Some(0);
            if !is_filler {
                next = lookup
                    .direction
                    .map(|direction| (direction.number(), trace[lookup.time].frame));
            }
            !is_filler || next != Some((1, trace[lookup.time].frame))
        };
        self.lookups = self.lookups.iter().rev().filter(is_meant).copied().collect();
        self.lookups.reverse();
    }

    fn lookup(&self, trace: &Trace, time: Time) -> Option<Lookup> {
        let table = trace[trace.container(time)?].value.object().filter(|&it| self.is_table(it))?;
        let index = *trace.keys(time).last()?;
        let (number, rows) = (trace[index].value.number()?, trace.entries(table, time));
        let is_padding = number < self.base && rows.len() > 8 || number > self.base + 7;
        let is_from_end = number == -1 && self.base == 0 && !trace.outline.stores_contents;
        let is_in_table = !is_padding && rows.iter().any(|it| it.0 == Key::Index(number));
        let direction = (is_in_table || is_from_end).then(|| direction_at(number, self.base));
        (trace.op(time) == Some(&Op::Item)).then_some(Lookup { time, index, direction })
    }

    /// An index past a table's end throws, and so leaves only the table and the index in the log.
    fn failed_lookup(&self, trace: &Trace) -> Option<Lookup> {
        let index = trace.last();
        let is_container = |&time: &Time| trace.role(time) == Some(Role::Container);
        let container =
            trace.pending(index).into_iter().rfind(|it| is_container(it) && *it < index)?;
        let table = trace[container].value.object().filter(|&it| self.is_table(it))?;
        let key = Key::Index(trace[index].value.number()?);
        let is_past = trace.entries(table, index).iter().all(|it| it.0 != key);
        (is_past && !trace.is_cut_short).then_some(Lookup { time: index, index, direction: None })
    }

    pub fn is_table(&self, object: ObjectId) -> bool {
        self.tables.contains(&object)
    }

    pub fn is_known(&self) -> bool {
        !self.entries.is_empty()
    }

    /// Whether directions in this layout count from another number than the tables do.
    pub fn miscounts(&self, layout: &Layout) -> bool {
        let base = layout.roles.direction.map(|column| i64::from(column.base));
        self.is_known() && base.is_some_and(|base| base != self.base)
    }

    pub fn lowest_index(&self) -> i64 {
        self.lowest
    }

    /// Whether a write fills an entry of a table.
    pub fn is_entry(&self, trace: &Trace, write: Time) -> bool {
        trace[write].what == What::Write
            && trace[write].slot.is_some_and(|slot| self.entries.contains_key(&slot))
    }

    /// The index that the program's tables have for a direction.
    pub fn index_of(&self, direction: Direction) -> i64 {
        (i64::from(direction.number() - 1) + self.base - self.lowest) % 8 + self.lowest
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
