//! The rules, played in every byte lane of a vector at once.
//!
//! A block holds one position per lane, stored by field:
//!
//! ```text
//!              lane 0  lane 1  lane 2  …
//! shark           5      10       3       the cell it has just moved to
//! meal           13↘      4←      9↗      the fish there
//! fish[0]         1↗      2←      1↑      the living fish, in order of number
//! cell[0]         2       7      12
//! fish[1]         2←      3↑      4↓
//! cell[1]         1       4       3
//! …
//! ```
//!
//! All lanes are in the same round, so they have equally many fish. Eating closes the gap in the
//! list: there are no dead fish to skip, and late rounds are cheap. There is no grid either: a
//! swap is "whoever is in my target cell takes my old one".

use std::array;

use fearless_simd::prelude::*;

use crate::board::{Cell, Direction};
use crate::vector::{Table, load};

#[derive(Clone, Copy)]
pub struct Block<S: Simd> {
    pub shark: S::u8s,
    pub meal: S::u8s,
    pub slots: [Slot<S>; 16],
}

/// One fish of each position.
#[derive(Clone, Copy)]
pub struct Slot<S: Simd> {
    pub fish: S::u8s,
    pub cell: S::u8s,
}

/// What lies at one distance from the shark.
#[derive(Clone, Copy)]
pub struct Prey<S: Simd> {
    /// Zero for an empty cell or the wall.
    pub fish: S::u8s,
    pub cell: S::u8s,
    /// There is a fish, and it does not face the wall, so the game may go on after it.
    pub goes_on: S::mask8s,
}

/// The shape of the sea, as lookup tables.
#[derive(Clone, Copy)]
pub struct Geometry<S: Simd> {
    /// By cell: a bit for each direction that faces the wall.
    walls: Table<S>,
    /// By cell: the direction that a fish has when it has turned away from the wall. There is only
    /// one, as the blocked directions are adjacent.
    off_wall: Table<S>,
    /// By direction: its bit in `walls`.
    bit: Table<S>,
    /// By direction: what a step adds to the cell.
    step: Table<S>,
    /// By what a step adds to the cell, modulo 16: its direction, or 8 if there is no such step.
    toward: Table<S>,
}

impl<S: Simd> Geometry<S> {
    pub fn new(simd: S) -> Self {
        let (mut walls, mut off_wall, mut step) = ([0; 16], [0; 16], [0; 16]);
        for cell in Cell::all() {
            for (i, direction) in Direction::all().enumerate() {
                match cell.step(direction) {
                    Some(next) => step[i] = next.index().wrapping_sub(cell.index()) as u8,
                    None => walls[cell.index()] |= 1 << i,
                }
            }
            let walls: u8 = walls[cell.index()];
            off_wall[cell.index()] = (walls.rotate_left(1) & !walls).trailing_zeros() as u8 % 8;
        }
        let mut toward = [8; 16];
        for direction in 0..8 {
            toward[usize::from(step[direction] % 16)] = direction as u8;
        }
        let table = |entries| Table::new(simd, entries);
        Self {
            walls: table(walls),
            off_wall: table(off_wall),
            bit: table(array::from_fn(|direction| 1 << (direction % 8))),
            step: table(array::from_fn(|direction| step[direction % 8])),
            toward: table(toward),
        }
    }

    /// A bit for each direction that faces the wall at (0,0).
    #[inline(always)]
    pub fn walls_at_origin(&self) -> u8 {
        self.walls.entry(Cell::ORIGIN.index())
    }

    #[inline(always)]
    pub fn is_open(&self, cell: S::u8s, direction: S::u8s) -> S::mask8s {
        (self.walls.get(cell) & self.bit.get(direction)).simd_eq(0)
    }

    #[inline(always)]
    fn avoid_wall(&self, cell: S::u8s, direction: S::u8s) -> S::u8s {
        self.is_open(cell, direction).select(direction, self.off_wall.get(cell))
    }

    /// The direction in which a fish can move, modulo 8.
    #[inline(always)]
    fn turn(&self, cell: S::u8s, direction: S::u8s, shark: S::u8s) -> S::u8s {
        let direction = self.avoid_wall(cell, direction);
        // Cells that are no neighbours may seem so modulo 16, but only through a wall.
        let toward_shark = self.toward.get((shark - cell) & 15);
        // The shark blocks one direction only, so one more try is enough.
        direction.simd_eq(toward_shark).select(self.avoid_wall(cell, toward_shark + 1), direction)
    }
}

impl<S: Simd> Block<S> {
    #[inline(always)]
    pub fn empty(simd: S) -> Self {
        let zero = S::u8s::splat(simd, 0);
        Self { shark: zero, meal: zero, slots: [Slot { fish: zero, cell: zero }; 16] }
    }

    /// Puts the shark on (0,0) of a vector's worth of boards, given as 16 fish bytes each.
    #[inline(always)]
    pub fn enter(&mut self, simd: S, boards: &[u8]) {
        let zero = S::u8s::splat(simd, 0);
        let mut cells = [zero; 16];
        for (i, row) in cells.iter_mut().enumerate() {
            *row = load(simd, boards, i * S::u8s::LEN);
        }
        // Splitting even from odd bytes four times over leaves one vector for each cell.
        for _ in 0..4 {
            let mixed = cells;
            for i in 0..8 {
                (cells[i], cells[i + 8]) = mixed[2 * i].deinterleave(mixed[2 * i + 1]);
            }
        }
        (self.shark, self.meal) = (zero, cells[0]);

        let mut by_number = [zero; 16];
        for (cell, fish) in (0..).zip(cells) {
            let (number, direction_and_cell) = (fish >> 3, (fish & 7) << 4 | cell);
            for (wanted, found) in (1..).zip(&mut by_number) {
                *found = number.simd_eq(wanted).select(direction_and_cell, *found);
            }
        }
        for ((number, found), slot) in (1..).zip(by_number).zip(&mut self.slots) {
            *slot = Slot { fish: found >> 4 | number << 3, cell: found & 15 };
        }
    }

    /// Takes the meal out of the list, which leaves `alive` fish.
    #[inline(always)]
    pub fn eat(&mut self, alive: usize) {
        for i in 0..alive {
            let (this, next) = (self.slots[i], self.slots[i + 1]);
            let shifts = this.fish.simd_ge(self.meal);
            self.slots[i].fish = shifts.select(next.fish, this.fish);
            self.slots[i].cell = shifts.select(next.cell, this.cell);
        }
    }

    /// Turns and moves the fish in slot `mover`.
    #[inline(always)]
    pub fn swim(&mut self, sea: &Geometry<S>, mover: usize, alive: usize) {
        let Slot { fish, cell: from } = self.slots[mover];
        let direction = sea.turn(from, fish & 7, self.shark);
        let to = from + sea.step.get(direction);
        for other in &mut self.slots[..alive] {
            other.cell = other.cell.simd_eq(to).select(from, other.cell);
        }
        self.slots[mover] = Slot { fish: fish & !7 | direction & 7, cell: to };
    }

    /// What the shark finds one, two and three cells ahead, in the lanes that are `in_use`.
    #[inline(always)]
    pub fn look(&self, sea: &Geometry<S>, alive: usize, in_use: S::mask8s) -> [Prey<S>; 3] {
        let (heading, zero) = (self.meal & 7, S::u8s::splat(self.meal.token(), 0));
        let mut ray = [Prey::<S> { fish: zero, cell: zero, goes_on: in_use }; 3];
        let (mut cell, mut inside) = (self.shark, in_use);
        for prey in &mut ray {
            inside &= sea.is_open(cell, heading);
            cell = (cell + sea.step.get(heading)) & 15;
            (prey.cell, prey.goes_on) = (cell, inside);
        }
        for slot in &self.slots[..alive] {
            for prey in &mut ray {
                prey.fish = slot.cell.simd_eq(prey.cell).select(slot.fish, prey.fish);
            }
        }
        for prey in &mut ray {
            prey.fish = prey.goes_on.select(prey.fish, zero);
            prey.goes_on = prey.fish.simd_ne(0) & sea.is_open(prey.cell, prey.fish & 7);
        }
        ray
    }
}
