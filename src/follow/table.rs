//! Any grid, list or record of fish as rows of columns, and the roles that its columns can play.
//!
//! ```text
//! grid[r][c] = [number, direction]      fish[number] = {x, y, dir}
//!
//!  r  c │ [0] [1]                        i │ x  y  dir
//!  0  0 │  7   5                         1 │ 1  1   7
//!  0  1 │  2   2                         2 │ 0  1   2
//! ```
//!
//! The indices are columns like any other, so one search for roles covers both forms.

use std::collections::BTreeSet;

use super::snapshot::{Directions, Snapshot};
use crate::map::FishSet;
use crate::{Cell, Direction};

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Table {
    /// How many of the first columns are indices: 1 or 2.
    pub indices: usize,
    pub width: usize,
    /// Row after row.
    pub values: Vec<Option<i32>>,
}

/// A column, and the value in it that stands for the first of something: 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Column {
    pub index: usize,
    pub base: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    RowAndColumn(Column, Column),
    /// Counted in reading order.
    Cell(Column),
}

/// Two of the three, or all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roles {
    pub number: Option<Column>,
    pub place: Option<Place>,
    pub direction: Option<Column>,
}

type Row<'a> = &'a [Option<i32>];

impl Column {
    /// Counted from 0.
    fn get(self, row: Row) -> Option<u8> {
        row.get(self.index).copied()??.checked_sub(self.base)?.try_into().ok()
    }

    /// A direction need not have been reduced modulo 8, and with ↑ as 1, ↗ may be 0.
    fn direction(self, row: Row) -> Option<Direction> {
        let value = row.get(self.index).copied()?.filter(|&value| value >= 0)?;
        Direction::new((value - self.base).rem_euclid(8) as u8 + 1)
    }
}

impl Roles {
    pub fn number(&self, row: Row) -> Option<u8> {
        self.number?.get(row).filter(|&number| number < 16).map(|number| number + 1)
    }

    pub fn cell(&self, row: Row) -> Option<Cell> {
        match self.place? {
            Place::RowAndColumn(down, across) => Cell::new(down.get(row)?, across.get(row)?),
            Place::Cell(cell) => cell.get(row).and_then(|cell| Cell::new(cell / 4, cell % 4)),
        }
    }

    /// The columns that it reads.
    pub fn columns(&self) -> impl Iterator<Item = usize> + use<> {
        let place = match self.place {
            Some(Place::RowAndColumn(down, across)) => [Some(down), Some(across)],
            Some(Place::Cell(cell)) => [Some(cell), None],
            None => [None, None],
        };
        [self.number, self.direction].into_iter().chain(place).flatten().map(|column| column.index)
    }

    pub fn read(&self, table: &Table) -> Snapshot {
        let (mut places, mut directions) = ([FishSet::default(); 16], [None; 16]);
        let is_by_fish = self.number.is_some() && (self.place.is_none() || table.indices == 1);
        for row in table.rows() {
            let (number, cell) = (self.number(row), self.cell(row));
            if let Some((number, cell)) = number.zip(cell) {
                places[cell.index()].insert(number);
            }
            let by_fish = number.map(|number| usize::from(number) - 1);
            if let Some(key) = if is_by_fish { by_fish } else { cell.map(Cell::index) } {
                directions[key] = self.direction.and_then(|column| column.direction(row));
            }
        }
        let keyed = if is_by_fish { Directions::ByFish } else { Directions::ByCell };
        Snapshot {
            places: self.number.and(self.place).map(|_| places),
            directions: self.direction.map(|_| keyed(directions)),
        }
    }
}

impl Table {
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.values.chunks(self.width.max(1))
    }

    fn columns(&self) -> impl Iterator<Item = Column> + Clone + use<> {
        (0..self.width).flat_map(|index| [1, 0].map(|base| Column { index, base }))
    }

    fn places(&self) -> Vec<Place> {
        let mut places = Vec::new();
        for down in self.columns() {
            // Either both are indices, or neither is.
            let goes_with = |across: &Column| {
                across.index != down.index
                    && (across.index < self.indices) == (down.index < self.indices)
            };
            places.extend(
                self.columns().filter(goes_with).map(|across| Place::RowAndColumn(down, across)),
            );
        }
        places.extend(self.columns().filter(|_| self.indices == 1).map(Place::Cell));
        places
    }

    /// Every way in which it could say where the fish are.
    pub fn place_roles(&self) -> Vec<Roles> {
        let roles = |place| {
            self.columns().map(move |number| Roles {
                number: Some(number),
                place: Some(place),
                direction: None,
            })
        };
        self.places().into_iter().flat_map(roles).filter(uses_columns_once).collect()
    }

    /// Every way in which it could say how they face, by fish or by cell.
    pub fn direction_roles(&self) -> Vec<Roles> {
        let by_fish =
            self.columns().filter(|_| self.indices == 1).map(|number| (Some(number), None));
        let by_cell = self.places().into_iter().map(|place| (None, Some(place)));
        let keys =
            by_fish.chain(by_cell).map(|(number, place)| Roles { number, place, direction: None });
        keys.flat_map(|roles| self.with_direction(roles)).collect()
    }

    /// The roles, for places alone or for directions alone, under which it shows what is wanted.
    pub fn roles_that(&self, is_wanted: impl Fn(Snapshot) -> bool) -> Vec<Roles> {
        // Most columns are ruled out by how few different values they have.
        let variety = Vec::from_iter((0..self.width).map(|column| {
            self.rows().filter_map(|row| row[column]).collect::<BTreeSet<_>>().len()
        }));
        let is_varied = |roles: &Roles| {
            roles.number.is_none_or(|number| variety[number.index] >= 15)
                && roles.columns().filter(|&column| variety[column] < 4).all(|column| {
                    roles.direction.is_some_and(|direction| direction.index == column)
                })
        };
        let all = self.place_roles().into_iter().chain(self.direction_roles());
        all.filter(|roles| is_varied(roles) && is_wanted(roles.read(self))).collect()
    }

    /// These roles with each other column as the direction.
    pub fn with_direction(&self, roles: Roles) -> impl Iterator<Item = Roles> + use<> {
        let indices = self.indices;
        let values = self.columns().filter(move |column| column.index >= indices);
        values
            .map(move |column| Roles { direction: Some(column), ..roles })
            .filter(uses_columns_once)
    }
}

fn uses_columns_once(roles: &Roles) -> bool {
    roles
        .columns()
        .enumerate()
        .all(|(i, column)| roles.columns().take(i).all(|other| other != column))
}
