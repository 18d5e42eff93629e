//! Finding the sea in a program's objects.
//!
//! The starting board is known, so a table whose columns agree with it for all 15 living fish shows
//! how the program lays its state out. Any object with that layout can then be read.

use std::collections::{BTreeMap, BTreeSet};

use crate::follow::{Column, Place, Roles, Snapshot, Table};
use crate::watch::trace::{Key, Leaf, ObjectId, SlotId, Time, Trace};
use crate::{Cell, Direction, Sea};

/// A table has a row for each of the 15 living fish at least.
const MIN_ROWS: usize = 15;
const MAX_COLUMNS: usize = 8;

/// How an object is taken for rows and columns.
#[derive(Clone, Debug, PartialEq)]
struct Shape<'a> {
    indices: usize,
    /// Each cell's number and direction follow one another, as in the input.
    is_paired: bool,
    /// The path from a row to each column after the indices.
    columns: Vec<Vec<Key<'a>>>,
}

/// How an object shows either the places or the directions of the fish.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout<'a> {
    shape: Shape<'a>,
    pub roles: Roles,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View<'a> {
    pub object: ObjectId,
    /// The expression by which the program has it.
    pub name: &'a str,
    /// The variable that it is in, if that is given another object in the course of a round.
    pub variable: Option<SlotId>,
    pub layout: Layout<'a>,
}

/// One number of a view, held against a right sea.
pub struct Entry<'a> {
    pub leaf: Leaf<'a>,
    /// The fish that it should tell of, or else tells of, and its cell if it is of a grid.
    pub fish: Option<u8>,
    pub cell: Option<Cell>,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Right,
    /// With the right value, unless that is the program's own mark for no fish.
    Wrong(Option<i64>),
    /// Of an empty cell or an eaten fish, for which each program has its own values. Or a direction
    /// that is a lap too far, and may be wrapped when it is used.
    Open,
}

impl Entry<'_> {
    pub fn is_wrong(&self) -> bool {
        matches!(self.standing, Standing::Wrong(_))
    }
}

impl<'a> Shape<'a> {
    /// A leaf's row, and the path from there.
    fn split(&self, path: &[Key<'a>]) -> Option<([i32; 2], Vec<Key<'a>>)> {
        let (indices, rest) = path.split_at_checked(self.indices)?;
        let mut row = [0; 2];
        for (index, key) in row.iter_mut().zip(indices) {
            let Key::Index(key) = *key else { return None };
            *index = key.try_into().ok()?;
        }
        if !self.is_paired {
            return Some((row, rest.to_vec()));
        }
        let column = Key::Index((row[self.indices - 1] % 2).into());
        row[self.indices - 1] /= 2;
        rest.is_empty().then(|| (row, vec![column]))
    }

    /// The table, and for each of its values the leaf that it is from.
    fn read<'l>(&self, leaves: &'l [Leaf<'a>]) -> (Table, Vec<Option<&'l Leaf<'a>>>) {
        let (indices, width, mut rows) =
            (self.indices, self.indices + self.columns.len(), BTreeMap::new());
        for leaf in leaves {
            let Some((row, rest)) = self.split(&leaf.path) else { continue };
            let row = rows.entry(row).or_insert_with(|| vec![None; width]);
            // A row that is `None` as a whole stands for each of its columns.
            for (cell, _) in
                row[indices..].iter_mut().zip(&self.columns).filter(|(_, it)| it.starts_with(&rest))
            {
                *cell = Some(leaf);
            }
        }
        let mut values = Vec::new();
        for (key, row) in &rows {
            let number = |leaf: &Option<&Leaf>| i32::try_from(leaf.as_ref()?.value.number()?).ok();
            values.extend(
                key[..indices].iter().copied().map(Some).chain(row[indices..].iter().map(number)),
            );
        }
        (Table { indices, width, values }, rows.into_values().flatten().collect())
    }

    /// The ways in which these leaves make a table that is large enough.
    fn all(leaves: &[Leaf<'a>]) -> Vec<Self> {
        let with_columns = |(indices, is_paired)| {
            let (mut shape, mut rows) =
                (Self { indices, is_paired, columns: Vec::new() }, BTreeSet::new());
            for (row, column) in
                Vec::from_iter(leaves.iter().filter_map(|leaf| shape.split(&leaf.path)))
            {
                rows.insert(row);
                if !shape.columns.contains(&column) {
                    shape.columns.push(column);
                }
            }
            // With more columns, its rows are tables themselves.
            (rows.len() >= MIN_ROWS && shape.columns.len() <= MAX_COLUMNS).then_some(shape)
        };
        [(1, false), (2, false), (1, true), (2, true)]
            .into_iter()
            .filter_map(with_columns)
            .collect()
    }
}

impl<'a> Layout<'a> {
    /// Those under which an object shows what is wanted.
    pub fn all(
        trace: &Trace<'a>,
        object: ObjectId,
        time: Time,
        is_wanted: impl Fn(Snapshot) -> bool,
    ) -> Vec<Self> {
        let (leaves, mut layouts) = (trace.leaves(object, time), Vec::new());
        for shape in if leaves.len() < MIN_ROWS { Vec::new() } else { Shape::all(&leaves) } {
            let roles = shape.read(&leaves).0.roles_that(&is_wanted);
            layouts.extend(roles.into_iter().map(|roles| Self { shape: shape.clone(), roles }));
        }
        // A fish's fields can be read in these ways too, which is not how they are meant.
        let is_by_fish =
            |it: &Self| !it.shows_places() && it.roles.number.is_some() && !it.shape.is_paired;
        let has_directions_by_fish = layouts.iter().any(is_by_fish);
        layouts.retain(|it| {
            let is_roundabout = it.roles.number.is_none() && has_directions_by_fish;
            it.is_grid() || !it.shape.is_paired && !is_roundabout
        });
        layouts
    }

    /// Whether an object has its rows and columns, whatever is in them.
    pub fn suits(&self, trace: &Trace<'a>, object: ObjectId, time: Time) -> bool {
        let leaves = trace.leaves(object, time);
        let rows = leaves.iter().filter_map(|leaf| self.shape.split(&leaf.path));
        BTreeSet::from_iter(
            rows.filter(|(_, column)| self.shape.columns.contains(column)).map(|it| it.0),
        )
        .len()
            >= MIN_ROWS / 2
    }

    pub fn shows_places(&self) -> bool {
        self.roles.direction.is_none()
    }

    /// Whether its rows are cells, and not fish.
    pub fn is_grid(&self) -> bool {
        self.roles.place.is_some_and(|place| match place {
            Place::RowAndColumn(column, _) | Place::Cell(column) => {
                column.index < self.shape.indices
            }
        })
    }

    /// What the program calls the first row and the first column, if it counts them one by one.
    pub fn corner(&self) -> Option<[i64; 2]> {
        match self.roles.place? {
            _ if self.shape.is_paired => None,
            Place::RowAndColumn(row, column) => Some([row.base.into(), column.base.into()]),
            Place::Cell(_) => Some([0, 0]),
        }
    }
}

impl<'a> View<'a> {
    fn leaves(&self, trace: &Trace<'a>, time: Time) -> Vec<Leaf<'a>> {
        let held = self.variable.and_then(|variable| trace.held(variable, time)?.object());
        trace.leaves(held.unwrap_or(self.object), time)
    }

    pub fn read(&self, trace: &Trace<'a>, time: Time) -> Snapshot {
        self.layout.roles.read(&self.layout.shape.read(&self.leaves(trace, time)).0)
    }

    /// Whether both read places from one object, or both directions, in whatever layouts.
    pub fn shows_same_as(&self, other: &Self) -> bool {
        self.object == other.object && self.layout.shows_places() == other.layout.shows_places()
    }

    pub fn name_of(&self, leaf: &Leaf) -> String {
        leaf.path.iter().fold(self.name.to_owned(), |name, key| format!("{name}{key}"))
    }

    /// The numbers that it reads, and how each stands against a sea.
    pub fn entries(&self, trace: &Trace<'a>, time: Time, sea: &Sea) -> Vec<Entry<'a>> {
        let (leaves, roles) = (self.leaves(trace, time), self.layout.roles);
        let (table, sources) = self.layout.shape.read(&leaves);
        let mut entries = Vec::new();
        for (row, sources) in table.rows().zip(sources.chunks(table.width)) {
            let cell = if self.layout.is_grid() { roles.cell(row) } else { None };
            let fish = cell.map_or(roles.number(row), |cell| sea[cell].map(|fish| fish.number()));
            let due = fish.and_then(|fish| sea.find(fish));
            let mut add = |column: Column, right: Option<u8>, is_direction: bool| {
                let Some(leaf) = sources[column.index] else { return };
                let (shown, right) =
                    (row[column.index], right.map(|it| i32::from(it) + column.base));
                let is_stray =
                    cell.is_some_and(|cell| cell != sea.shark) && Some(column) == roles.number;
                let standing = match (shown, right) {
                    (_, Some(_)) if shown == right => Standing::Right,
                    (Some(shown @ 0..), Some(right))
                        if is_direction && (shown - right) % 8 == 0 =>
                    {
                        Standing::Open
                    }
                    (_, Some(right)) => Standing::Wrong(Some(right.into())),
                    _ if is_stray && roles.number(row).is_some_and(|it| sea.find(it).is_some()) => {
                        Standing::Wrong(None)
                    }
                    _ => Standing::Open,
                };
                entries.push(Entry {
                    leaf: leaf.clone(),
                    fish: if standing == Standing::Open {
                        fish
                    } else {
                        fish.or(roles.number(row))
                    },
                    cell,
                    standing,
                });
            };
            let index_of = |direction: Direction| direction.number() - 1;
            roles
                .number
                .into_iter()
                .for_each(|it| add(it, due.map(|(_, fish)| fish.number() - 1), false));
            roles
                .direction
                .into_iter()
                .for_each(|it| add(it, due.map(|(_, fish)| index_of(fish.direction())), true));
            match roles.place {
                Some(Place::RowAndColumn(down, across)) => {
                    add(down, due.map(|(cell, _)| cell.row()), false);
                    add(across, due.map(|(cell, _)| cell.column()), false);
                }
                Some(Place::Cell(column)) => {
                    add(column, due.map(|(cell, _)| cell.index() as u8), false)
                }
                None => {}
            }
        }
        entries
    }
}
