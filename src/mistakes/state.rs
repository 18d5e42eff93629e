//! The state as many programs keep it: a grid, and beside it a table of the fish. The two can fall
//! out of step, which a [`Sea`] cannot.

use super::play::{Halt, Play};
use crate::map::FishSet;
use crate::{Board, Cell, Direction, Fish, Rules, Sea, Swim};

#[derive(Clone, Copy, PartialEq)]
pub enum Square {
    Empty,
    /// The shark's marker, which blocks fish wherever it has been left.
    Shark,
    Fish(Fish),
}

/// How a program knows where the shark is.
#[derive(Clone, Copy, PartialEq)]
pub enum Shark {
    Marker,
    Coordinates,
    Both,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub cell: Cell,
    pub direction: Direction,
    pub alive: bool,
}

#[derive(Clone, Copy)]
pub struct GridAndTable {
    grid: [Square; 16],
    table: [Entry; 16],
    pub shark: Cell,
    pub heading: Direction,
    pub score: i64,
    /// The fish bitten on the way here.
    pub eaten: FishSet,
    known_by: Shark,
    depth: usize,
}

/// Writes a fish's move into the state.
pub type Writer = fn(&mut GridAndTable, &Swim) -> Result<(), Halt>;

impl GridAndTable {
    /// After the first bite.
    pub fn new(board: &Board, known_by: Shark) -> Self {
        let (fish, shark) = (board.fish(), Cell::ORIGIN);
        let heading = fish[0].direction();
        let table = [Entry { cell: shark, direction: heading, alive: true }; 16];
        let mut state = Self {
            grid: fish.map(Square::Fish),
            table,
            shark,
            heading,
            score: 0,
            eaten: FishSet::default(),
            known_by,
            depth: 0,
        };
        for (cell, fish) in Cell::all().zip(fish) {
            state.record(fish, cell);
        }
        state.bite(shark, fish[0]);
        state
    }

    pub fn square(&mut self, cell: Cell) -> &mut Square {
        &mut self.grid[cell.index()]
    }

    pub fn entry(&mut self, fish: Fish) -> &mut Entry {
        &mut self.table[usize::from(fish.number()) - 1]
    }

    /// The fish that the grid names here, facing as the table says.
    pub fn fish_at(&self, cell: Cell) -> Option<Fish> {
        let Square::Fish(fish) = self.grid[cell.index()] else { return None };
        Some(fish.facing(self.table[usize::from(fish.number()) - 1].direction))
    }

    pub fn under_shark(&self) -> Square {
        if self.known_by == Shark::Coordinates { Square::Empty } else { Square::Shark }
    }

    pub fn ray(&self) -> impl Iterator<Item = Cell> + use<> {
        self.shark.ray(self.heading)
    }

    pub fn take_grid(&mut self, other: &Self) {
        self.grid = other.grid;
    }

    pub fn take_fish(&mut self, other: &Self) {
        (self.grid, self.table) = (other.grid, other.table);
    }

    pub fn take_directions(&mut self, other: &Self) {
        for (entry, other) in self.table.iter_mut().zip(other.table) {
            entry.direction = other.direction;
        }
    }

    /// Puts a fish's cell and direction in the table.
    pub fn record(&mut self, fish: Fish, cell: Cell) {
        let entry = self.entry(fish);
        (entry.cell, entry.direction) = (cell, fish.direction());
    }

    /// The shark eats, but does not clear the cell that it came from.
    pub fn bite(&mut self, cell: Cell, fish: Fish) {
        self.land(cell, fish.direction(), fish.number().into());
        self.entry(fish).alive = false;
        self.eaten.insert(fish.number());
    }

    pub fn land(&mut self, cell: Cell, heading: Direction, points: i64) {
        *self.square(cell) = self.under_shark();
        (self.shark, self.heading) = (cell, heading);
        self.score += points;
        self.depth += 1;
    }

    /// A copy in which the shark has moved and eaten as it should.
    pub fn after_eating(mut self, cell: Cell, fish: Fish) -> Self {
        if self.known_by != Shark::Coordinates {
            *self.square(self.shark) = Square::Empty;
        }
        self.bite(cell, fish);
        self
    }

    /// One right way to write a move. The ways differ only once the state is wrong.
    pub fn write(&mut self, swim: &Swim) -> Result<(), Halt> {
        let other = self.fish_at(swim.to);
        *self.square(swim.from) = *self.square(swim.to);
        *self.square(swim.to) = Square::Fish(swim.fish);
        self.record(swim.fish, swim.to);
        if let Some(other) = other {
            self.entry(other).cell = swim.from;
        }
        Ok(())
    }

    /// A second: a swap exchanges the two squares, whatever they hold.
    pub fn exchange(&mut self, swim: &Swim) -> Result<(), Halt> {
        let (mine, is_swap) = (*self.square(swim.from), self.fish_at(swim.to).is_some());
        self.write(swim)?;
        if is_swap {
            *self.square(swim.to) = mine;
        }
        Ok(())
    }

    /// A third: a swap exchanges the two cells in the table too.
    pub fn exchange_both(&mut self, swim: &Swim) -> Result<(), Halt> {
        let its_cell = self.fish_at(swim.to).map_or(swim.to, |other| self.entry(other).cell);
        self.exchange(swim)?;
        self.entry(swim.fish).cell = its_cell;
        Ok(())
    }

    /// Moves each fish that the table calls alive, from where the table says that it is.
    pub fn move_fish(&mut self, play: &mut Play, write: Writer) -> Result<(), Halt> {
        play.begin_round(self.depth - 1)?;
        play.show(|| self.sea());
        for number in 1..=16 {
            let Entry { cell, direction, alive: true } = self.table[usize::from(number) - 1] else {
                continue;
            };
            let fish = Fish::new(number, direction).expect("1 to 16");
            let blocks = |to: Cell| {
                to == self.shark && self.known_by != Shark::Marker
                    || self.grid[to.index()] == Square::Shark
            };
            if let Some(swim) = Rules::STANDARD.find_way(&self.sea(), cell, fish, blocks) {
                write(self, &swim)?;
                play.show(|| self.sea());
            }
        }
        Ok(())
    }

    /// What the program would print: the living fish of its grid.
    fn sea(&self) -> Sea {
        let is_alive = |fish: &Fish| self.table[usize::from(fish.number()) - 1].alive;
        Sea {
            grid: std::array::from_fn(|i| self.fish_at(Cell::from_index(i)).filter(is_alive)),
            shark: self.shark,
            heading: self.heading,
            score: self.score.try_into().unwrap_or(0),
        }
    }
}
