//! Sixteen printed cells, and the ways to read them.

use std::array;

use super::line::Line;

/// Counted from 1, as some programs do.
pub const MAX_COORDINATE: i16 = 4;

/// Four rows, or one line, of one or two values a cell.
#[derive(Clone, Copy)]
pub struct Grid {
    /// Of its first row.
    pub line: u64,
    pub form: Form,
    pub values: [i16; 32],
}

/// What the grids from one print statement have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Form {
    per_line: usize,
    style: u16,
}

/// Where in a row the fish's numbers are, and what the first fish is called.
#[derive(Clone, Copy, PartialEq)]
pub struct Reading {
    layout: Layout,
    first_fish: i16,
}

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    NumberFirst,
    DirectionFirst,
    /// Four numbers, then four directions.
    SideBySide,
}

/// A grid read as a board.
#[derive(Clone, Copy)]
pub struct Print {
    /// 0 for anything that is no fish.
    pub fish: [u8; 16],
    pub directions: Option<[i16; 16]>,
}

impl Form {
    pub fn of(line: &Line) -> Self {
        Self { per_line: line.values().len(), style: line.style }
    }
}

impl Grid {
    /// The grid that these lines begin with, and how many it takes.
    pub fn at_start_of(lines: &[Line]) -> Option<(Self, usize)> {
        let first = lines.first()?;
        let per_line = first.values().len();
        let rows = lines.get(..if per_line < 16 { 4 } else { 1 })?;
        let mut values = [0; 32];
        for (room, row) in values.chunks_mut(per_line).zip(rows) {
            room.copy_from_slice(row.values());
        }
        Some((Self { line: first.number, form: Form::of(first), values }, rows.len()))
    }

    pub fn has_pairs(&self) -> bool {
        matches!(self.form.per_line, 8 | 32)
    }

    /// Its values, if it has one a cell.
    pub fn singles(&self) -> Option<[i16; 16]> {
        self.values.first_chunk().copied().filter(|_| !self.has_pairs())
    }

    /// Whether all its values are so small that, if it is a board, there is no telling.
    pub fn is_flags_or_coordinates(&self) -> bool {
        self.values.iter().all(|&value| value <= MAX_COORDINATE)
    }

    /// Whether a row could be a line such as `row column direction score`, late in a game. A 99 is
    /// more often the shark, unless the other rows are flags.
    pub fn may_hold_score(&self) -> bool {
        let above_flags = self.values[4..].iter().all(|value| matches!(value, 0 | 1));
        let is_score = |&value: &i16| (18..=136).contains(&value) && (value != 99 || above_flags);
        !self.has_pairs() && self.values.iter().any(is_score)
    }

    /// Whether it could be lines such as `fish row column direction`: two neighbouring columns
    /// hold only coordinates, and these are not just empty cells.
    pub fn is_table(&self) -> bool {
        let rows = self.values[..16].as_chunks::<4>().0;
        let coordinates = |column: usize| rows.iter().flat_map(move |row| &row[column..column + 2]);
        let holds_coordinates = |column| {
            coordinates(column).all(|value| (-1..=MAX_COORDINATE).contains(value))
                && coordinates(column).filter(|&&value| value > 0).count() > 2
        };
        !self.has_pairs() && (0..3).any(holds_coordinates)
    }

    /// The usual one first.
    pub fn readings(&self) -> impl Iterator<Item = Reading> + use<> {
        let layouts = [Layout::NumberFirst, Layout::DirectionFirst, Layout::SideBySide];
        let layouts = layouts.into_iter().take(if self.has_pairs() { 3 } else { 1 });
        layouts.flat_map(|layout| [1, 0].map(|first_fish| Reading { layout, first_fish }))
    }

    pub fn read(&self, reading: Reading) -> Print {
        let places = |cell: usize| match reading.layout {
            _ if !self.has_pairs() => (cell, cell),
            Layout::NumberFirst => (2 * cell, 2 * cell + 1),
            Layout::DirectionFirst => (2 * cell + 1, 2 * cell),
            Layout::SideBySide => (cell + cell / 4 * 4, cell + cell / 4 * 4 + 4),
        };
        let fish = |cell| match self.values[places(cell).0].saturating_add(1 - reading.first_fish) {
            number @ 1..=16 => number as u8,
            _ => 0,
        };
        let directions =
            self.has_pairs().then(|| array::from_fn(|cell| self.values[places(cell).1]));
        Print { fish: array::from_fn(fish), directions }
    }
}

impl Reading {
    pub const USUAL: Self = Self { layout: Layout::NumberFirst, first_fish: 1 };
}

impl Print {
    /// A bit for each fish that it shows.
    pub fn school(&self) -> u32 {
        self.fish.iter().fold(0, |school, fish| school | 1 << fish) & !1
    }

    /// How many different fish it shows.
    pub fn fish_count(&self) -> u32 {
        self.school().count_ones()
    }

    /// How many cells show a fish that another cell shows too.
    pub fn repeats(&self) -> u32 {
        self.fish.iter().filter(|&&fish| fish != 0).count() as u32 - self.fish_count()
    }
}
