//! The rules, clause by clause, to be read beside the problem statement.

use super::event::{Bite, Obstacle, Swim, Turn};
use super::sea::Sea;
use crate::board::{Board, Cell, Direction, Fish};

/// The rules, as clauses that can be replaced one by one to play a variant.
///
/// ```
/// use teenshark::{Board, Rules};
///
/// let board: Board = "7 6 2 3 15 6 9 8 3 1 1 8 14 7 10 1 6 1 13 6 4 3 11 4 16 1 8 7 5 2 12 2".parse()?;
/// let clockwise = Rules { turn: |direction, _| direction.turned(-1), ..Rules::STANDARD };
/// let first_round = |rules: Rules| *rules.first_round(&board).end();
/// assert_ne!(first_round(clockwise), first_round(Rules::STANDARD));
/// # Ok::<(), teenshark::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    /// The sea as the shark finds it.
    pub set_up: fn(&Board) -> Sea,
    /// The shark moves to this prey and eats it.
    pub eat: fn(&mut Sea, Bite),
    /// The numbers of the fish, in the order in which they move.
    pub order: fn(&Sea) -> Vec<u8>,
    /// Whether a fish cannot enter this cell.
    pub blocks: fn(&Sea, Cell) -> bool,
    /// The next direction that a fish tries, after so many earlier turns.
    pub turn: fn(Direction, i8) -> Direction,
    /// A fish that has found its direction moves.
    pub swim: fn(&mut Sea, &Swim),
    /// What the shark can eat next.
    pub prey: fn(&Sea) -> Vec<Bite>,
}

impl Rules {
    /// The puzzle's own.
    pub const STANDARD: Self = Self {
        // 1. Every cell holds a fish, and the shark enters (0,0).
        set_up: |board| {
            let fish = board.fish();
            Sea {
                grid: fish.map(Some),
                shark: Cell::ORIGIN,
                heading: fish[0].direction(),
                score: 0,
            }
        },

        // It eats the fish where it arrives, and takes its direction.
        eat: |sea, Bite { cell, fish }| {
            sea[cell] = None;
            sea.shark = cell;
            sea.heading = fish.direction();
            sea.score += u32::from(fish.number());
        },

        // 2. The living fish move in order of number.
        order: |_| (1..=16).collect(),

        // Neither another fish nor an empty cell is in the way. Only the shark is, and the wall.
        blocks: |sea, cell| cell == sea.shark,

        // A blocked fish turns 45° counter-clockwise.
        turn: |direction, _| direction.turned(1),

        // It keeps its new direction. A fish that it swaps with keeps the old one.
        swim: |sea, swim| {
            sea[swim.from] = swim.swapped;
            sea[swim.to] = Some(swim.fish);
        },

        // 3. The shark goes any distance along its direction, over anything, to a cell with a fish.
        // 4. If there is none, the game ends.
        prey: |sea| {
            let ray = sea.shark.ray(sea.heading);
            ray.filter_map(|cell| Some(Bite { cell, fish: sea[cell]? })).collect()
        },
    };

    /// The fish turns until it faces a cell that nothing `blocks`. Under the standard rules there
    /// always is one.
    pub fn find_way(
        &self,
        sea: &Sea,
        from: Cell,
        fish: Fish,
        blocks: impl Fn(Cell) -> bool,
    ) -> Option<Swim> {
        let (mut direction, mut turns) = (fish.direction(), Vec::new());
        for earlier_turns in 0..8 {
            let obstacle = match from.step(direction) {
                None => Obstacle::Wall,
                Some(to) if blocks(to) => Obstacle::Shark,
                Some(to) => {
                    let fish = fish.facing(direction);
                    return Some(Swim { fish, turns, from, to, swapped: sea[to] });
                }
            };
            turns.push(Turn { from: direction, obstacle });
            direction = (self.turn)(direction, earlier_turns);
        }
        None
    }
}
