//! Lines that together could show a sea, as tables.

use super::line::{Field, Line};
use crate::follow::table::{Column, Place, Roles, Table};

/// Counted from 1, as some programs do.
const MAX_COORDINATE: i32 = 4;
/// The fewest lines that are taken for a list of fish.
const MIN_LISTED: usize = 6;
/// The most fields that a cell or a listed fish may have.
const MAX_FIELDS: usize = 6;

#[derive(Clone)]
pub struct Block {
    /// Of its first row.
    pub line: u64,
    pub shape: Shape,
    pub table: Table,
}

/// What the blocks from one print statement have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape {
    indices: usize,
    width: usize,
    rows: usize,
}

impl Block {
    fn new(line: u64, indices: usize, rows: Vec<Vec<Field>>) -> Self {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0).min(indices + MAX_FIELDS);
        let shape = Shape { indices, width, rows: rows.len().max(16) };
        let padded = |row: Vec<Field>| row.into_iter().chain([None; MAX_FIELDS]).take(width);
        let values = rows.into_iter().flat_map(padded).collect();
        Self { line, shape, table: Table { indices, width, values } }
    }

    fn grid<'a>(line: u64, rows: impl Iterator<Item = &'a [Vec<Field>]>) -> Self {
        let mut table = Vec::new();
        for (down, cells) in (0..).zip(rows) {
            // Four numbers and then four directions look like four pairs, so offer both.
            let flat = cells.concat();
            for (across, cell) in (0..).zip(cells) {
                let mut row = [&[Some(down), Some(across)], &cell[..]].concat();
                if cells.len() == 4 && cells.iter().all(|cell| cell.len() == 2) {
                    row.extend([flat[across as usize], flat[across as usize + 4]]);
                }
                table.push(row);
            }
        }
        let mut block = Self::new(line, 2, table);
        // Lone marks take the second offer away, but do not make it another print statement.
        block.shape.width = block.shape.width.min(4);
        block
    }

    fn list(line: u64, entries: impl Iterator<Item = Vec<Field>>) -> Self {
        let rows = (0..).zip(entries).map(|(index, fields)| [vec![Some(index)], fields].concat());
        Self::new(line, 1, rows.collect())
    }

    /// Four rows make one grid, or two side by side.
    pub fn of_rows(rows: &[Line]) -> Vec<Self> {
        let length = rows[0].cells.len();
        let width = if length == 8 { 4 } else { length };
        let grid = |first| {
            Self::grid(rows[0].number, rows.iter().map(|row| &row.cells[first..first + width]))
        };
        (0..length).step_by(width).map(grid).collect()
    }

    /// A whole grid or a table of fish on one line.
    pub fn of_line(line: &Line) -> Option<Self> {
        match line.cells.len() {
            16..=18 => Some(Self::list(line.number, line.cells.iter().cloned())),
            length @ (25 | 36) => Some(Self::grid(line.number, line.cells.chunks(length.isqrt()))),
            _ => None,
        }
    }

    /// A table with a line for each fish, if these lines begin with one, and how many it takes.
    pub fn of_listing(lines: &[Line]) -> Option<(Self, usize)> {
        let count =
            Some(lines[0].numbers.len()).filter(|count| (2..=MAX_FIELDS).contains(count))?;
        let alike = lines.iter().take(18).take_while(|line| line.numbers.len() == count).count();
        let rises = |pair: &&[Line]| pair[0].numbers[0] < pair[1].numbers[0];
        let numbered = 1 + lines[..alike].windows(2).take_while(rises).count();
        let length = match alike {
            _ if numbered >= MIN_LISTED => numbered,
            16 | 17 if !lines[0].is_row() => alike,
            _ => return None,
        };
        let lines = &lines[..length];
        let are_coordinates = |column: usize| {
            let mut values = lines.iter().flat_map(|line| &line.numbers[column..column + 2]);
            values.all(|&value| value <= MAX_COORDINATE)
        };
        let entries = lines.iter().map(|line| line.numbers.iter().copied().map(Some).collect());
        (0..count - 1).any(are_coordinates).then(|| (Self::list(lines[0].number, entries), length))
    }

    /// The ways to read it as the places of fish, the usual one first.
    pub fn place_roles(&self) -> Vec<Roles> {
        self.table.place_roles().into_iter().filter(|roles| self.is_as_printed(roles)).collect()
    }

    /// The ways to read it as nothing but directions.
    pub fn direction_roles(&self) -> Vec<Roles> {
        let is_by_index = |roles: &Roles| roles.number.is_none_or(|number| number.index == 0);
        let all = self.table.direction_roles().into_iter();
        all.filter(|roles| self.is_as_printed(roles) && is_by_index(roles)).collect()
    }

    /// A grid is printed with its rows across the page, and any padding around them.
    fn is_as_printed(&self, roles: &Roles) -> bool {
        let is_index = |column: Column, index, size: usize| {
            column.index == index && (column.base == 0 || size > 4)
        };
        let across = self.table.rows().take_while(|row| row[0] == Some(0)).count();
        match roles.place {
            Some(Place::RowAndColumn(down, column)) if self.shape.indices == 2 => {
                is_index(down, 0, self.shape.rows / across) && is_index(column, 1, across)
            }
            Some(Place::RowAndColumn(down, across)) => down.base == across.base,
            Some(Place::Cell(cell)) => cell == Column { index: 0, base: 0 },
            None => true,
        }
    }
}
