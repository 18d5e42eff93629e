//! How a wrong snapshot differs from the right sea, in terms that can be said plainly.

use super::snapshot::Snapshot;
use crate::map::{GameMap, Moment};
use crate::{Cell, Direction};

/// Someone's sea, and the moment of the right game that it should have been.
#[derive(Clone, Copy, Debug)]
pub struct SeaPair {
    pub theirs: Snapshot,
    pub moment: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Difference {
    Twice(u8),
    Missing(u8),
    Revived(u8),
    /// It is where it was before this moment's move, which was its own.
    NotMoved(u8),
    Elsewhere {
        fish: u8,
        cell: Cell,
        right: Cell,
    },
    Facing {
        fish: u8,
        direction: Direction,
        right: Direction,
    },
}

impl Difference {
    pub fn fish(&self) -> u8 {
        match *self {
            Self::Twice(fish)
            | Self::Missing(fish)
            | Self::Revived(fish)
            | Self::NotMoved(fish) => fish,
            Self::Elsewhere { fish, .. } | Self::Facing { fish, .. } => fish,
        }
    }
}

impl SeaPair {
    /// The most telling first.
    pub fn differences(&self, map: &GameMap) -> Vec<Difference> {
        let (theirs, swim) = (&self.theirs, map.swim(self.moment));
        let mut odd =
            Vec::from_iter(theirs.revived(map, self.moment).iter().map(Difference::Revived));
        let (mut elsewhere, mut facing) = (Vec::new(), Vec::new());
        let misplaced = theirs.misplaced(map, self.moment);
        let mut living = Vec::from_iter(map[self.moment].sea.fish());
        let is_mover = |number| swim.is_some_and(|swim| swim.fish.number() == number);
        living.sort_by_key(|&(_, fish)| (!is_mover(fish.number()), fish));
        for (right, fish) in living {
            let number = fish.number();
            match Vec::from_iter(theirs.cells_of(number))[..] {
                _ if !misplaced.contains(number) => {
                    let shown = theirs.direction(number, right);
                    facing.extend(shown.filter(|&shown| shown != fish.direction()).map(
                        |direction| Difference::Facing {
                            fish: number,
                            direction,
                            right: fish.direction(),
                        },
                    ));
                }
                [] => odd.push(Difference::Missing(number)),
                [cell] if is_mover(number) && swim.is_some_and(|swim| swim.from == cell) => {
                    odd.push(Difference::NotMoved(number));
                }
                [cell] => elsewhere.push(Difference::Elsewhere { fish: number, cell, right }),
                _ => odd.push(Difference::Twice(number)),
            }
        }
        [odd, elsewhere, facing].concat()
    }

    /// The fish to draw in a cell of their sea. Harmless remains of eaten fish are left out.
    pub fn shown(&self, map: &GameMap, cell: Cell) -> Option<(u8, Option<Direction>)> {
        let matters = map[self.moment.node].living | self.theirs.revived(map, self.moment);
        let right = map[self.moment].sea[cell].map(|fish| fish.number());
        let number = (self.theirs.at(cell) & matters).iter().min_by_key(|&n| Some(n) == right)?;
        Some((number, self.theirs.direction(number, cell)))
    }

    /// The cells in which the two drawings differ.
    pub fn marked(&self, map: &GameMap) -> Vec<Cell> {
        let differs = |&cell: &Cell| match (self.shown(map, cell), map[self.moment].sea[cell]) {
            (Some((number, direction)), Some(fish)) => {
                number != fish.number() || direction.is_some_and(|way| way != fish.direction())
            }
            (theirs, right) => theirs.is_some() || right.is_some(),
        };
        Cell::all().filter(differs).collect()
    }
}
