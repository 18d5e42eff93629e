//! Seas as the scripts draw them.

use super::data;
use crate::follow::{SeaPair, Snapshot};
use crate::map::GameMap;
use crate::{Cell, Direction, Sea};

pub fn right(sea: &Sea) -> data::Sea {
    let shark = (sea.score > 0).then(|| (sea.shark.index(), sea.heading.number()));
    data::Sea(cells(|cell| sea[cell].map(|fish| (fish.number(), Some(fish.direction())))), shark)
}

/// Every program marks the shark in its own way, so it is drawn where it should be.
pub fn theirs(seen: &Snapshot, shark: Option<(usize, u8)>) -> data::Sea {
    let fish_at = |cell| seen.at(cell).iter().next().map(|fish| (fish, seen.direction(fish, cell)));
    data::Sea(cells(fish_at), shark)
}

/// Their sea and the right one, both with the shark where it should be.
pub fn pair(seas: &SeaPair, map: &GameMap) -> [data::Sea; 2] {
    let right = right(&map[seas.moment].sea);
    [data::Sea(cells(|cell| seas.shown(map, cell)), right.1), right]
}

pub fn marked(seas: &SeaPair, map: &GameMap) -> Vec<usize> {
    seas.marked(map).into_iter().map(Cell::index).collect()
}

/// A bit for each cell in which they look different. Their direction may not be known.
pub fn differing(theirs: &data::Sea, right: &data::Sea) -> u16 {
    let differs =
        |&cell: &usize| ![right.0[cell], right.0[cell] / 10 * 10].contains(&theirs.0[cell]);
    (0..16).filter(differs).map(|cell| 1 << cell).sum()
}

fn cells(fish_at: impl Fn(Cell) -> Option<(u8, Option<Direction>)>) -> [u8; 16] {
    let code =
        |(number, way): (u8, Option<Direction>)| number * 10 + way.map_or(0, Direction::number);
    std::array::from_fn(|index| fish_at(Cell::from_index(index)).map_or(0, code))
}
