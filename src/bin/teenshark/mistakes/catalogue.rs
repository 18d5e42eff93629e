//! The mistakes. To add one, add a row here and its three texts in `locales/mistakes.yml`.

use teenshark::{Bite, Cell, Direction, Fish, Rules, Sea, Swim};

use super::books::{Books, Shark};
use super::model::{Flaw, Flaw::*, Halt};
use super::searches;

pub struct Mistake {
    /// Its public name, and the key of its texts.
    pub id: &'static str,
    /// The ways in which programs make it. The first is the one that `teenshark mistakes` shows.
    pub(super) forms: &'static [Flaw],
}

const RIGHT: Rules = Rules::STANDARD;
const ALL_FISH: i64 = 136;

const fn mistake(id: &'static str, forms: &'static [Flaw]) -> Mistake {
    Mistake { id, forms }
}

#[rustfmt::skip]
pub static CATALOGUE: &[Mistake] = &[
    // Reading the board
    mistake("direction-off-by-one", &[SetUp(|board| {
        let mut board = *board;
        for (cell, fish) in Cell::all().zip(board.fish()) {
            board.face(cell, fish.direction().turned(1));
        }
        (RIGHT.set_up)(&board)
    })]),
    mistake("rows-columns-swapped", &[SetUp(|board| {
        let mut board = *board;
        for cell in Cell::all().filter(|cell| cell.row() < cell.column()) {
            board.swap(cell, Cell::new(cell.column(), cell.row()).expect("the sea is square"));
        }
        (RIGHT.set_up)(&board)
    })]),

    // The fish
    mistake("turn-not-kept", &[Move(|sea, swim| {
        let fish = swim.turns.first().map_or(swim.fish, |turn| swim.fish.facing(turn.from));
        (RIGHT.swim)(sea, &Swim { fish, ..swim.clone() });
    })]),
    mistake("turns-accumulate", &[Turn(|direction, earlier| direction.turned(earlier + 1))]),
    mistake("turns-clockwise", &[Turn(|direction, _| direction.turned(-1))]),
    mistake("turn-ends-move", &[Move(|sea, swim| match swim.turns.first() {
        Some(turn) => sea[swim.from] = Some(swim.fish.facing(turn.from.turned(1))),
        None => (RIGHT.swim)(sea, swim),
    })]),
    mistake("shark-does-not-block", &[Blocks(|_, _| false)]),
    mistake("stale-shark-position", &[Blocks(|_, cell| cell == Cell::ORIGIN)]),
    mistake("empty-cell-blocks", &[Blocks(|sea, cell| sea[cell].is_none())]),
    mistake("directions-not-swapped", &[Move(|sea, swim| {
        sea[swim.from] = swim.swapped.map(|other| other.facing(swim.fish.direction()));
        sea[swim.to] = Some(swim.fish.facing(swim.swapped.unwrap_or(swim.fish).direction()));
    })]),
    mistake("fish-moves-twice", &[Move(swim_while_found_again)]),
    mistake("grid-order", &[Order(|sea| sea.fish().map(|(_, fish)| fish.number()).collect())]),
    mistake("last-fish-skipped", &[Order(|_| (1..16).collect())]),
    mistake("eaten-fish-swapped", &[Search(searches::eaten_fish_swapped)]),
    mistake("mover-leaves-copy", &[
        Search(searches::mover_leaves_copy_and_crashes),
        Search(searches::mover_leaves_copy),
    ]),

    // The shark
    mistake("stops-at-empty", &[Prey(|sea| {
        let ray = sea.shark.ray(sea.heading);
        ray.map_while(|cell| Some(Bite { cell, fish: sea[cell]? })).collect()
    })]),
    mistake("ends-at-adjacent-empty", &[Prey(|sea| {
        if within(sea, 1).is_empty() { Vec::new() } else { (RIGHT.prey)(sea) }
    })]),
    mistake("one-step-only", &[Prey(|sea| within(sea, 1))]),
    mistake("two-steps-only", &[Prey(|sea| within(sea, 2))]),
    mistake("shark-keeps-direction", &[Eat(|sea, bite| {
        (RIGHT.eat)(sea, Bite { fish: bite.fish.facing(sea.heading), ..bite });
    })]),
    // Landing on a marker indexes the direction table at -2, which has given ↓ in C++ and gives →
    // in Python. Other programs never land on one, and answer just as with `empty-cell-blocks`.
    mistake("old-cell-not-cleared", &[
        Search(|log, board| searches::old_cell_not_cleared(log, board, Direction::new(5))),
        Search(|log, board| searches::old_cell_not_cleared(log, board, Direction::new(7))),
        Search(|log, board| searches::old_cell_not_cleared(log, board, None)),
    ]),
    mistake("wrong-cell-cleared", &[
        Search(|log, board| searches::wrong_cell_cleared(log, board, Books::exchange_both)),
        Search(|log, board| searches::wrong_cell_cleared(log, board, Books::exchange)),
        Search(|log, board| searches::wrong_cell_cleared(log, board, Books::write)),
    ]),

    // The search
    mistake("greedy", &[Choose(|_, prey| {
        Vec::from_iter(prey.into_iter().max_by_key(|bite| bite.fish))
    })]),
    mistake("nearest-fish-only", &[Choose(|_, prey| Vec::from_iter(prey.first().copied()))]),
    mistake("directions-not-restored", &[Search(searches::directions_not_restored)]),
    mistake("prey-not-revived", &[
        Search(|log, board| searches::prey_not_put_back(log, board, Shark::Both, false)),
        Search(|log, board| searches::prey_not_put_back(log, board, Shark::Coordinates, false)),
    ]),
    mistake("prey-cell-not-restored", &[
        Search(|log, board| searches::prey_not_put_back(log, board, Shark::Both, true)),
        Search(|log, board| searches::prey_not_put_back(log, board, Shark::Coordinates, true)),
    ]),
    mistake("shallow-grid-copy", &[
        Search(searches::shallow_grid_copy),
        Search(searches::shallow_copy_of_numbers),
        Search(searches::nothing_restored),
    ]),
    mistake("one-shared-backup", &[
        Search(searches::backup_on_entry),
        Search(searches::backup_around_branch),
        Search(searches::nothing_restored),
    ]),

    // The score
    mistake("full-clear-not-scored", &[Choose(|sea, prey| {
        if sea.fish().count() == 1 { Vec::new() } else { prey }
    })]),
    mistake("first-bite-not-counted", &[Report(|first, best| Ok(best - points(first)))]),
    mistake("no-move-not-scored", &[Report(|first, best| {
        Ok(if best == points(first) { 0 } else { best })
    })]),

    // Crashes and undefined behaviour
    mistake("no-move-crash", &[Report(|first, best| {
        if best == points(first) { Err(Halt::Crash) } else { Ok(best) }
    })]),
    mistake("first-direction-8", &[Report(|first, best| {
        if first.direction().number() == 8 { Err(Halt::Undefined) } else { Ok(best) }
    })]),
    mistake("full-clear-crash", &[Report(|_, best| {
        if best == ALL_FISH { Err(Halt::Crash) } else { Ok(best) }
    })]),
    mistake("direction-not-wrapped", &[Search(searches::direction_not_wrapped)]),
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
