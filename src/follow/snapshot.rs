//! What a variable or a print shows of the sea.

use crate::map::{FishSet, GameMap, Moment};
use crate::{Cell, Direction, Sea};

/// Markers for the shark and for empty cells are not part of it: every program has its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Snapshot {
    /// By cell. A table of fish can put two in one cell, and a grid one in two.
    pub places: Option<[FishSet; 16]>,
    pub directions: Option<Directions>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Directions {
    ByFish([Option<Direction>; 16]),
    ByCell([Option<Direction>; 16]),
}

impl Snapshot {
    pub fn of(sea: &Sea) -> Self {
        let places = sea.grid.map(|fish| fish.iter().map(|fish| fish.number()).collect());
        let directions = Directions::ByCell(sea.grid.map(|fish| Some(fish?.direction())));
        Self { places: Some(places), directions: Some(directions) }
    }

    /// With the other's places or directions where it has none.
    pub fn or(self, other: Self) -> Self {
        Self {
            places: self.places.or(other.places),
            directions: self.directions.or(other.directions),
        }
    }

    pub fn at(&self, cell: Cell) -> FishSet {
        self.places.map_or(FishSet::default(), |places| places[cell.index()])
    }

    pub fn fish(&self) -> FishSet {
        self.places.iter().flatten().fold(FishSet::default(), |all, &here| all | here)
    }

    pub fn cells_of(&self, number: u8) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |&cell| self.at(cell).contains(number))
    }

    /// How many of the fish that it shows are second copies.
    pub fn repeats(&self) -> usize {
        self.places.iter().flatten().map(|here| here.len()).sum::<usize>() - self.fish().len()
    }

    /// The direction that it gives this fish, which is in this cell.
    pub fn direction(&self, number: u8, cell: Cell) -> Option<Direction> {
        match self.directions? {
            Directions::ByFish(directions) => directions[usize::from(number) - 1],
            Directions::ByCell(directions) => directions[cell.index()],
        }
    }

    pub fn without(mut self, fish: FishSet) -> Self {
        self.places.iter_mut().flatten().for_each(|here| *here = *here - fish);
        self
    }

    /// The living fish that are not in their cell, or not only there.
    pub fn misplaced(&self, map: &GameMap, moment: Moment) -> FishSet {
        self.misplaced_by_cell(map, moment).fold(FishSet::default(), |all, here| all | here)
    }

    fn misplaced_by_cell(&self, map: &GameMap, moment: Moment) -> impl Iterator<Item = FishSet> {
        let (sea, living) = (&map[moment].sea, map[moment.node].living);
        let cells = Cell::all().zip(self.places.as_ref().map_or_default(|places| &places[..]));
        // A program may keep any number in the shark's cell, even its total.
        cells.filter(|&(cell, _)| cell != sea.shark).map(move |(cell, &shown)| {
            (shown ^ sea[cell].iter().map(|fish| fish.number()).collect()) & living
        })
    }

    /// The living fish that face another way. The next one to move may already be turning.
    pub fn misturned(&self, map: &GameMap, moment: Moment) -> FishSet {
        if self.directions.is_none() {
            return FishSet::default();
        }
        let next = map.after(moment).and_then(|next| map.swim(next));
        let is_turning = |cell, shown| {
            next.is_some_and(|swim| {
                let mut ways = swim.turns.iter().map(|turn| turn.from);
                swim.from == cell
                    && (shown == swim.fish.direction() || ways.any(|way| way == shown))
            })
        };
        let faces_right = |cell, fish: crate::Fish| {
            let shown = self.direction(fish.number(), cell);
            shown.is_some_and(|shown| shown == fish.direction() || is_turning(cell, shown))
        };
        let wrong = map[moment].sea.fish().filter(|&(cell, fish)| !faces_right(cell, fish));
        wrong.map(|(_, fish)| fish.number()).collect()
    }

    /// The eaten fish that it shows, unless a right program might keep them there: where they
    /// were eaten, or where living fish have swapped them to since.
    pub fn revived(&self, map: &GameMap, moment: Moment) -> FishSet {
        let node = &map[moment.node];
        let is_remains = |number, cell: Cell| {
            node.with_eaten[moment.event][cell.index()] == number
                || map.eaten_at(moment.node, number) == Some(cell)
        };
        let eaten = (self.fish() - node.living).iter();
        eaten
            .filter(|&number| !self.cells_of(number).all(|cell| is_remains(number, cell)))
            .collect()
    }

    /// Whether all that it says of the living fish is true.
    pub fn fits(&self, map: &GameMap, moment: Moment) -> bool {
        self.misplaced_by_cell(map, moment).all(FishSet::is_empty)
            && self.misturned(map, moment).is_empty()
    }
}
