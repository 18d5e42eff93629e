//! Lines that together could show a sea, as tables.

use super::line::{Field, Line};
use super::memo::Shared;
use crate::follow::table::{Column, Place, Roles, Table};

/// Counted from 1, as some programs do.
const MAX_COORDINATE: i32 = 4;
/// The fewest lines that are taken for a list of fish.
const MIN_LISTED: usize = 6;
/// The most fields that a cell or a listed fish may have.
const MAX_FIELDS: usize = 6;

#[derive(Clone, Hash)]
pub struct Block {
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
    /// Each row is its indices, and then as many of its fields as there is room for.
    fn new<R: Iterator<Item = Field>>(
        indices: usize,
        rows: impl Iterator<Item = R> + Clone,
    ) -> Self {
        let (count, widest) =
            rows.clone().fold((0, 0), |(n, most), row| (n + 1, row.count().max(most)));
        let width = widest.min(indices + MAX_FIELDS);
        let mut values = vec![None; count * width];
        for (room, row) in values.chunks_mut(width).zip(rows) {
            row.take(width).enumerate().for_each(|(column, field)| room[column] = field);
        }
        let shape = Shape { indices, width, rows: count.max(16) };
        Self { shape, table: Table { indices, width, values } }
    }

    fn grid<'a>(rows: impl Iterator<Item = &'a [Vec<Field>]> + Clone) -> Self {
        let entries = (0..).zip(rows).flat_map(|(down, cells)| {
            // Four numbers and then four directions look like four pairs, so offer both.
            let are_pairs = cells.len() == 4 && cells.iter().all(|cell| cell.len() == 2);
            cells.iter().enumerate().map(move |(across, cell)| {
                let split = (across / 2..if are_pairs { 4 } else { 0 }).step_by(2);
                let split = split.map(move |pair| cells[pair][across % 2]);
                [Some(down), Some(across as i32)]
                    .into_iter()
                    .chain(cell.iter().copied())
                    .chain(split)
            })
        });
        let mut block = Self::new(2, entries);
        // Lone marks take the second offer away, but do not make it another print statement.
        block.shape.width = block.shape.width.min(4);
        block
    }

    fn list<R: Iterator<Item = Field>>(entries: impl Iterator<Item = R> + Clone) -> Self {
        Self::new(
            1,
            (0..).zip(entries).map(|(index, fields)| [Some(index)].into_iter().chain(fields)),
        )
    }

    /// Four rows make one grid, or two side by side.
    pub fn of_rows(rows: &[Shared<Line>]) -> [Option<Self>; 2] {
        let length = rows[0].cells.len();
        let width = if length == 8 { 4 } else { length };
        let grid = |first| Self::grid(rows.iter().map(move |row| &row.cells[first..first + width]));
        [0, width].map(|first| (first < length).then(|| grid(first)))
    }

    /// A whole grid or a table of fish on one line, or lines that are [listed](Self::listed).
    pub fn of_list(lines: &[Shared<Line>]) -> Option<Self> {
        let [line] = lines else {
            return Some(Self::list(lines.iter().map(|it| it.numbers.iter().copied().map(Some))));
        };
        match line.cells.len() {
            16..=18 => Some(Self::list(line.cells.iter().map(|cell| cell.iter().copied()))),
            length @ (25 | 36) => Some(Self::grid(line.cells.chunks(length.isqrt()))),
            _ => None,
        }
    }

    /// If these lines begin with a table that has a line for each fish, how many it takes.
    pub fn listed(lines: &[Shared<Line>]) -> Option<usize> {
        let count =
            Some(lines[0].numbers.len()).filter(|count| (2..=MAX_FIELDS).contains(count))?;
        let alike = lines.iter().take(18).take_while(|line| line.numbers.len() == count).count();
        let rises = |pair: &&[Shared<Line>]| pair[0].numbers[0] < pair[1].numbers[0];
        let numbered = 1 + lines[..alike].windows(2).take_while(rises).count();
        let length = match alike {
            _ if numbered >= MIN_LISTED => numbered,
            16 | 17 if !lines[0].is_row() => alike,
            _ => return None,
        };
        let are_coordinates = |column: usize| {
            let mut values = lines[..length].iter().flat_map(|it| &it.numbers[column..column + 2]);
            values.all(|&value| value <= MAX_COORDINATE)
        };
        (0..count - 1).any(are_coordinates).then_some(length)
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
