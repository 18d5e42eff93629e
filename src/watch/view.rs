//! Finding the sea in a program's variables.
//!
//! The starting board is known, so a table whose columns agree with it for all 15 living fish shows
//! how the program lays its state out. Any variable with that layout can then be read.

use std::collections::{BTreeMap, HashSet};

use super::recording::{Event, Recording, Time, VariableId};
use super::value::{Key, Leaf};
use crate::follow::{Roles, Snapshot, Table};
use crate::map::{GameMap, NodeId};

/// A table has a row for each of the 15 living fish at least.
const MIN_ROWS: usize = 15;
const MAX_COLUMNS: usize = 8;
/// The board is read before this many loops and calls have begun.
const MAX_LOOKS: usize = 400;

/// How a table shows either the places or the directions of the fish.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout<'a> {
    pub indices: usize,
    /// The path from a row to each column after the indices.
    columns: Vec<Vec<Key<'a>>>,
    pub roles: Roles,
}

/// A layout, applied to the part of a variable that is at a path.
#[derive(Clone, Debug, PartialEq)]
pub struct View<'a> {
    pub variable: VariableId,
    pub prefix: Vec<Key<'a>>,
    pub layout: Layout<'a>,
}

pub struct Recognition<'a> {
    pub layouts: Vec<Layout<'a>>,
    /// Each variable that has held the starting board, and when it was first seen to.
    pub holders: Vec<(View<'a>, Time)>,
}

pub fn recognise<'a>(recording: &Recording<'a>, map: &GameMap) -> Recognition<'a> {
    let calls = (1..recording.end()).filter(|&time| recording.steps[time].event == Event::Call);
    let mut looks =
        Vec::from_iter(recording.loops.iter().map(|run| run.boundaries[0]).take(MAX_LOOKS));
    looks.extend(calls.map(|call| call - 1).take(MAX_LOOKS).chain([recording.end() - 1]));
    looks.sort();

    let (mut found, mut tried) =
        (Recognition { layouts: Vec::new(), holders: Vec::new() }, HashSet::new());
    let is_start = |snapshot: Snapshot| snapshot.fits(map, NodeId::ROOT.start());
    for time in looks {
        for variable in
            recording.in_scope(time).filter(|&id| tried.insert(recording.text(id, time)))
        {
            let leaves = recording.leaves(variable, time);
            for (prefix, indices) in tables(&leaves) {
                let columns = columns(&leaves, &prefix, indices);
                let table = table(&leaves, &prefix, indices, &columns);
                for roles in table.roles_that(is_start) {
                    let layout = Layout { indices, columns: columns.clone(), roles }.trimmed();
                    if !found.layouts.contains(&layout) {
                        found.layouts.push(layout.clone());
                    }
                    found.holders.push((View { variable, prefix: prefix.clone(), layout }, time));
                }
            }
        }
        // Once the fish have moved, nothing new will agree with the start.
        let has_moved = |(view, _): &(View, Time)| {
            let shown = view.read(recording, time);
            (shown.misplaced(map, NodeId::ROOT.start()) & shown.fish()).len() > 8
        };
        if found.holders.iter().any(has_moved) {
            break;
        }
    }
    found
}

impl<'a> Layout<'a> {
    /// Without the columns that have no role, which a copy need not have.
    fn trimmed(mut self) -> Self {
        for (index, column) in (self.indices..).zip(&mut self.columns) {
            if !self.roles.columns().any(|used| used == index) {
                *column = vec![Key::Field("")];
            }
        }
        self
    }

    pub fn shows_places(&self) -> bool {
        self.roles.direction.is_none()
    }

    /// Its views of a variable, one for each table that may have it.
    pub fn views(&self, variable: VariableId, leaves: &[Leaf<'a>]) -> Vec<View<'a>> {
        let mut prefixes = Vec::new();
        let column = self
            .roles
            .columns()
            .max()
            .and_then(|index| self.columns.get(index.checked_sub(self.indices)?));
        for path in leaves.iter().filter_map(|leaf| leaf.path.strip_suffix(&column?[..])) {
            let (prefix, row) = path.split_at(path.len().saturating_sub(self.indices));
            if row_indices(row, self.indices).is_some() && !prefixes.contains(&prefix) {
                prefixes.push(prefix);
            }
        }
        prefixes
            .into_iter()
            .map(|prefix| View { variable, prefix: prefix.into(), layout: self.clone() })
            .collect()
    }
}

impl<'a> View<'a> {
    pub fn read(&self, recording: &Recording, time: Time) -> Snapshot {
        self.layout.roles.read(&self.table(&recording.leaves(self.variable, time)))
    }

    fn table(&self, leaves: &[Leaf]) -> Table {
        table(leaves, &self.prefix, self.layout.indices, &self.layout.columns)
    }

    /// The paths of the values that it reads in the rows for which `is_wanted` holds.
    pub fn paths(
        &self,
        leaves: &[Leaf],
        is_wanted: impl Fn(&[Option<i32>]) -> bool,
    ) -> Vec<Vec<Key<'a>>> {
        let Layout { indices, columns, roles } = &self.layout;
        let mut paths = Vec::new();
        for row in self.table(leaves).rows().filter(|row| is_wanted(row)) {
            let keys =
                Vec::from_iter(row[..*indices].iter().flatten().map(|&index| Key::Index(index)));
            let used =
                roles.columns().filter_map(|index| columns.get(index.checked_sub(*indices)?));
            paths.extend(used.map(|column| [&self.prefix[..], &keys, column].concat()));
        }
        paths
    }
}

fn row_indices(keys: &[Key], count: usize) -> Option<[i32; 2]> {
    match (keys, count) {
        (&[Key::Index(only), ..], 1) => Some([only, 0]),
        (&[Key::Index(first), Key::Index(second), ..], 2) => Some([first, second]),
        _ => None,
    }
}

/// The paths under which one index or two run over enough rows.
fn tables<'a>(leaves: &[Leaf<'a>]) -> Vec<(Vec<Key<'a>>, usize)> {
    let mut found = Vec::<(_, HashSet<[i32; 2]>)>::new();
    for leaf in leaves.iter().filter(|_| leaves.len() >= MIN_ROWS) {
        for (depth, indices) in (0..leaf.path.len()).flat_map(|depth| [(depth, 1), (depth, 2)]) {
            let (prefix, rest) = leaf.path.split_at(depth);
            if let Some(row) = row_indices(rest, indices) {
                match found.iter_mut().rev().find(|(table, _)| *table == (prefix, indices)) {
                    Some((_, rows)) => _ = rows.insert(row),
                    None => found.push(((prefix, indices), HashSet::from([row]))),
                }
            }
        }
    }
    let large = found.into_iter().filter(|(_, rows)| rows.len() >= MIN_ROWS);
    large.map(|((prefix, indices), _)| (prefix.into(), indices)).collect()
}

fn columns<'a>(leaves: &[Leaf<'a>], prefix: &[Key<'a>], indices: usize) -> Vec<Vec<Key<'a>>> {
    let mut columns = Vec::new();
    for column in leaves.iter().filter_map(|leaf| leaf.path.strip_prefix(prefix)?.get(indices..)) {
        if !columns.iter().any(|known| known == column) {
            columns.push(column.to_vec());
        }
    }
    // With more, its rows are tables themselves.
    if columns.len() > MAX_COLUMNS { Vec::new() } else { columns }
}

fn table(leaves: &[Leaf], prefix: &[Key], indices: usize, columns: &[Vec<Key>]) -> Table {
    let width = indices + columns.len();
    let mut rows = BTreeMap::new();
    for leaf in leaves {
        let Some(rest) = leaf.path.strip_prefix(prefix) else { continue };
        let Some(key) = row_indices(rest, indices) else { continue };
        let row = rows.entry(key).or_insert_with(|| {
            Vec::from_iter((0..width).map(|column| (column < indices).then(|| key[column])))
        });
        if let Some(column) = columns.iter().position(|column| *column == rest[indices..]) {
            row[indices + column] = leaf.value;
        }
    }
    Table { indices, width, values: rows.into_values().flatten().collect() }
}
