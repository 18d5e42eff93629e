//! The mistakes. To add one, add a row here and its advice in `words/advice.rs`.

use super::flaw::Flaw::{self, *};
use super::kind::Kind;
use super::play::Halt;
use super::searches;
use super::state::{GridAndTable, Shark};
use crate::words::Locale;
use crate::words::advice::*;
use crate::{Bite, Cell, Direction, Fish, Rules, Sea, Swim};

pub struct Mistake {
    /// Its public name.
    pub id: &'static str,
    pub kind: Kind,
    pub advice: &'static Advice,
    /// The ways in which programs make it. The first is the one that `teenshark mistakes` shows.
    pub(super) forms: &'static [Flaw],
}

impl Mistake {
    /// An id is English, so in Korean it has the title beside it.
    pub fn name(&self) -> String {
        match Locale::current() {
            Locale::English => self.id.into(),
            Locale::Korean => format!("{}({})", self.title(), self.id),
        }
    }

    pub fn title(&self) -> String {
        match Locale::current() {
            Locale::English => format!("“{}”", self.id.replace('-', " ")),
            Locale::Korean => self.advice.korean_title.into(),
        }
    }
}

impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

const RIGHT: Rules = Rules::STANDARD;
const ALL_FISH: i64 = 136;

const fn mistake(
    id: &'static str,
    kind: Kind,
    advice: &'static Advice,
    forms: &'static [Flaw],
) -> Mistake {
    Mistake { id, kind, advice, forms }
}

#[rustfmt::skip]
pub static CATALOGUE: &[Mistake] = &[
    // Reading the board
    mistake("direction-off-by-one", Kind::Move, &DIRECTION_OFF_BY_ONE, &[SetUp(|board| {
        let mut board = *board;
        for (cell, fish) in Cell::all().zip(board.fish()) {
            board.face(cell, fish.direction().turned(1));
        }
        (RIGHT.set_up)(&board)
    })]),
    mistake("rows-columns-swapped", Kind::Move, &ROWS_COLUMNS_SWAPPED, &[SetUp(|board| {
        let mut board = *board;
        for cell in Cell::all().filter(|cell| cell.row() < cell.column()) {
            board.swap(cell, Cell::new(cell.column(), cell.row()).expect("the sea is square"));
        }
        (RIGHT.set_up)(&board)
    })]),

    // The fish
    mistake("turn-not-kept", Kind::Move, &TURN_NOT_KEPT, &[Move(|sea, swim| {
        let fish = swim.turns.first().map_or(swim.fish, |turn| swim.fish.facing(turn.from));
        (RIGHT.swim)(sea, &Swim { fish, ..swim.clone() });
    })]),
    mistake("turns-accumulate", Kind::Move, &TURNS_ACCUMULATE, &[Turn(|direction, earlier| direction.turned(earlier + 1))]),
    mistake("turns-clockwise", Kind::Move, &TURNS_CLOCKWISE, &[Turn(|direction, _| direction.turned(-1))]),
    mistake("turn-ends-move", Kind::Move, &TURN_ENDS_MOVE, &[Move(|sea, swim| match swim.turns.first() {
        Some(turn) => sea[swim.from] = Some(swim.fish.facing(turn.from.turned(1))),
        None => (RIGHT.swim)(sea, swim),
    })]),
    mistake("shark-does-not-block", Kind::Move, &SHARK_DOES_NOT_BLOCK, &[Blocks(|_, _| false)]),
    mistake("stale-shark-position", Kind::Move, &STALE_SHARK_POSITION, &[Blocks(|_, cell| cell == Cell::ORIGIN)]),
    mistake("empty-cell-blocks", Kind::Move, &EMPTY_CELL_BLOCKS, &[Blocks(|sea, cell| sea[cell].is_none())]),
    mistake("directions-not-swapped", Kind::Move, &DIRECTIONS_NOT_SWAPPED, &[Move(|sea, swim| {
        sea[swim.from] = swim.swapped.map(|other| other.facing(swim.fish.direction()));
        sea[swim.to] = Some(swim.fish.facing(swim.swapped.unwrap_or(swim.fish).direction()));
    })]),
    mistake("fish-moves-twice", Kind::Move, &FISH_MOVES_TWICE, &[Move(swim_while_found_again)]),
    mistake("grid-order", Kind::Move, &GRID_ORDER, &[Order(|sea| sea.fish().map(|(_, fish)| fish.number()).collect())]),
    mistake("last-fish-skipped", Kind::Move, &LAST_FISH_SKIPPED, &[Order(|_| (1..16).collect())]),
    mistake("eaten-fish-swapped", Kind::Move, &EATEN_FISH_SWAPPED, &[Search(searches::eaten_fish_swapped)]),
    mistake("mover-leaves-copy", Kind::Move, &MOVER_LEAVES_COPY, &[
        Search(searches::mover_leaves_copy_and_crashes),
        Search(searches::mover_leaves_copy),
    ]),

    // The shark
    mistake("stops-at-empty", Kind::Branch, &STOPS_AT_EMPTY, &[Prey(|sea| {
        let ray = sea.shark.ray(sea.heading);
        ray.map_while(|cell| Some(Bite { cell, fish: sea[cell]? })).collect()
    })]),
    mistake("ends-at-adjacent-empty", Kind::Branch, &ENDS_AT_ADJACENT_EMPTY, &[Prey(|sea| {
        if within(sea, 1).is_empty() { Vec::new() } else { (RIGHT.prey)(sea) }
    })]),
    mistake("one-step-only", Kind::Branch, &ONE_STEP_ONLY, &[Prey(|sea| within(sea, 1))]),
    mistake("two-steps-only", Kind::Branch, &TWO_STEPS_ONLY, &[Prey(|sea| within(sea, 2))]),
    mistake("shark-keeps-direction", Kind::Bite, &SHARK_KEEPS_DIRECTION, &[Eat(|sea, bite| {
        (RIGHT.eat)(sea, Bite { fish: bite.fish.facing(sea.heading), ..bite });
    })]),
    // Landing on a marker indexes the direction table at -2, which has given ↓ in C++ and gives →
    // in Python. Other programs never land on one, and answer just as with `empty-cell-blocks`.
    mistake("old-cell-not-cleared", Kind::Bite, &OLD_CELL_NOT_CLEARED, &[
        Search(|play, board| searches::old_cell_not_cleared(play, board, Direction::new(5))),
        Search(|play, board| searches::old_cell_not_cleared(play, board, Direction::new(7))),
        Search(|play, board| searches::old_cell_not_cleared(play, board, None)),
    ]),
    mistake("wrong-cell-cleared", Kind::Bite, &WRONG_CELL_CLEARED, &[
        Search(|play, board| searches::wrong_cell_cleared(play, board, GridAndTable::exchange_both)),
        Search(|play, board| searches::wrong_cell_cleared(play, board, GridAndTable::exchange)),
        Search(|play, board| searches::wrong_cell_cleared(play, board, GridAndTable::write)),
    ]),

    // The search
    mistake("greedy", Kind::Branch, &GREEDY, &[Choose(|_, prey| {
        Vec::from_iter(prey.into_iter().max_by_key(|bite| bite.fish))
    })]),
    mistake("nearest-fish-only", Kind::Branch, &NEAREST_FISH_ONLY, &[Choose(|_, prey| Vec::from_iter(prey.first().copied()))]),
    mistake("directions-not-restored", Kind::Restore, &DIRECTIONS_NOT_RESTORED, &[Search(searches::directions_not_restored)]),
    mistake("prey-not-revived", Kind::Restore, &PREY_NOT_REVIVED, &[
        Search(|play, board| searches::prey_not_put_back(play, board, Shark::Both, false)),
        Search(|play, board| searches::prey_not_put_back(play, board, Shark::Coordinates, false)),
    ]),
    mistake("prey-cell-not-restored", Kind::Restore, &PREY_CELL_NOT_RESTORED, &[
        Search(|play, board| searches::prey_not_put_back(play, board, Shark::Both, true)),
        Search(|play, board| searches::prey_not_put_back(play, board, Shark::Coordinates, true)),
    ]),
    mistake("shallow-grid-copy", Kind::Restore, &SHALLOW_GRID_COPY, &[
        Search(searches::shallow_grid_copy),
        Search(searches::shallow_copy_of_numbers),
        Search(searches::nothing_restored),
    ]),
    mistake("one-shared-backup", Kind::Restore, &ONE_SHARED_BACKUP, &[
        Search(searches::backup_on_entry),
        Search(searches::backup_around_branch),
        Search(searches::nothing_restored),
    ]),

    // The score
    mistake("full-clear-not-scored", Kind::Score, &FULL_CLEAR_NOT_SCORED, &[Choose(|sea, prey| {
        if sea.fish().count() == 1 { Vec::new() } else { prey }
    })]),
    mistake("first-bite-not-counted", Kind::Score, &FIRST_BITE_NOT_COUNTED, &[Report(|first, best| Ok(best - points(first)))]),
    mistake("no-move-not-scored", Kind::Score, &NO_MOVE_NOT_SCORED, &[Report(|first, best| {
        Ok(if best == points(first) { 0 } else { best })
    })]),

    // Crashes and undefined behaviour
    mistake("no-move-crash", Kind::Crash, &NO_MOVE_CRASH, &[Report(|first, best| {
        if best == points(first) { Err(Halt::Crash) } else { Ok(best) }
    })]),
    mistake("first-direction-8", Kind::Crash, &FIRST_DIRECTION_8, &[Report(|first, best| {
        if first.direction().number() == 8 { Err(Halt::OutOfRange) } else { Ok(best) }
    })]),
    mistake("full-clear-crash", Kind::Crash, &FULL_CLEAR_CRASH, &[Report(|_, best| {
        if best == ALL_FISH { Err(Halt::Crash) } else { Ok(best) }
    })]),
    mistake("direction-not-wrapped", Kind::Move, &DIRECTION_NOT_WRAPPED, &[Search(searches::direction_not_wrapped)]),
];

fn points(fish: Fish) -> i64 {
    fish.number().into()
}

fn within(sea: &Sea, steps: usize) -> Vec<Bite> {
    let near = |bite: &Bite| sea.shark.ray(sea.heading).take(steps).any(|cell| cell == bite.cell);
    (RIGHT.prey)(sea).into_iter().filter(near).collect()
}

/// A scan of the grid that goes on after a find meets the fish again if it has moved ahead.
fn swim_while_found_again(sea: &mut Sea, swim: &Swim) {
    (RIGHT.swim)(sea, swim);
    if swim.to > swim.from
        && let Some(again) = RIGHT.find_way(sea, swim.to, swim.fish, |cell| cell == sea.shark)
    {
        swim_while_found_again(sea, &again);
    }
}
