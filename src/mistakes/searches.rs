//! Mistakes in backtracking and bookkeeping. Each is the right search with one slip, and tries its
//! branches from near to far, as nearly all programs do.

use super::play::{Halt, Play, Prediction};
use super::state::Shark::{self, Both, Coordinates, Marker};
use super::state::{GridAndTable, Square, Writer};
use crate::map::FishSet;
use crate::{Action, Board, Cell, Direction, Round, Swim};

/// Tries one cell of the shark's ray, if there is anything to try. It may damage the state.
type Branch<'a> = &'a dyn Fn(&mut GridAndTable, Cell, Descend) -> Result<(), Halt>;
/// Searches on from a branch's state.
type Descend<'a> = &'a mut dyn FnMut(&mut GridAndTable) -> Result<(), Halt>;

/// Moves the fish and tries each branch. Returns the best score at the end of any game.
fn search(play: &mut Play, state: &mut GridAndTable, write: Writer, branch: Branch) -> Prediction {
    state.move_fish(play, write)?;
    let (score, mut best) = (state.score, None);
    for cell in state.ray() {
        branch(state, cell, &mut |child| {
            best = best.max(Some(search(play, child, write, branch)?));
            Ok(())
        })?;
    }
    Ok(best.unwrap_or(score))
}

/// As `search`, for branches that only ever go to a fish.
fn search_fish(
    play: &mut Play,
    mut state: GridAndTable,
    write: Writer,
    branch: impl Fn(&mut GridAndTable, GridAndTable, Descend) -> Result<(), Halt>,
) -> Prediction {
    search(play, &mut state, write, &|state, cell, descend| match state.fish_at(cell) {
        Some(fish) => branch(state, state.after_eating(cell, fish), descend),
        None => Ok(()),
    })
}

pub fn directions_not_restored(play: &mut Play, board: &Board) -> Prediction {
    search_fish(
        play,
        GridAndTable::new(board, Both),
        GridAndTable::write,
        |state, mut child, descend| {
            descend(&mut child)?;
            state.take_directions(&child);
            Ok(())
        },
    )
}

pub fn prey_not_put_back(
    play: &mut Play,
    board: &Board,
    shark: Shark,
    revives: bool,
) -> Prediction {
    search_fish(
        play,
        GridAndTable::new(board, shark),
        GridAndTable::write,
        |state, mut child, descend| {
            let prey = state.fish_at(child.shark).expect("it has just been eaten");
            *state.square(child.shark) = state.under_shark();
            state.entry(prey).alive = revives;
            descend(&mut child)
        },
    )
}

pub fn wrong_cell_cleared(play: &mut Play, board: &Board, write: Writer) -> Prediction {
    search_fish(play, GridAndTable::new(board, Marker), write, |state, mut child, descend| {
        let before_prey = child.shark.step(state.heading.turned(4)).expect("the shark passed it");
        *child.square(state.shark) = *state.square(state.shark);
        *child.square(before_prey) = Square::Empty;
        descend(&mut child)
    })
}

fn write_leaving_copy(state: &mut GridAndTable, swim: &Swim) -> Result<(), Halt> {
    let (mine, is_swap) = (*state.square(swim.from), state.fish_at(swim.to).is_some());
    state.write(swim)?;
    if !is_swap {
        *state.square(swim.from) = mine;
    }
    Ok(())
}

/// The shark can eat the copy of a fish that it has eaten already.
pub fn mover_leaves_copy(play: &mut Play, board: &Board) -> Prediction {
    // A fish that swaps with its own copy ends up where it was going.
    let write: Writer =
        |state, swim| write_leaving_copy(state, swim).map(|()| state.record(swim.fish, swim.to));
    search_fish(play, GridAndTable::new(board, Coordinates), write, |_, mut child, descend| {
        descend(&mut child)
    })
}

/// Eating wipes a fish's entry, so a copy of it crashes whoever meets it: the shark at once, and
/// a fish by giving it a cell, and so a turn to move.
pub fn mover_leaves_copy_and_crashes(play: &mut Play, board: &Board) -> Prediction {
    let write: Writer = |state, swim| {
        if state.eaten.contains(swim.fish.number()) {
            return Err(Halt::Crash);
        }
        if let Some(other) = state.fish_at(swim.to) {
            state.entry(other).alive = true;
        }
        write_leaving_copy(state, swim)
    };
    search_fish(play, GridAndTable::new(board, Coordinates), write, |state, mut child, descend| {
        if child.eaten == state.eaten { Err(Halt::Crash) } else { descend(&mut child) }
    })
}

pub fn eaten_fish_swapped(play: &mut Play, board: &Board) -> Prediction {
    // Being dead is part of the record that the two exchange.
    let write: Writer = |state, swim| {
        let other = state.fish_at(swim.to).expect("the grid stays full");
        state.entry(swim.fish).alive = std::mem::replace(&mut state.entry(other).alive, true);
        state.write(swim)
    };
    let mut start = GridAndTable::new(board, Coordinates);
    *start.square(Cell::ORIGIN) = Square::Fish(board.fish()[0]);
    search_fish(play, start, write, |state, mut child, descend| {
        *child.square(child.shark) = *state.square(child.shark);
        let prey = state.fish_at(child.shark).expect("it has just been eaten");
        if state.entry(prey).alive { descend(&mut child) } else { Ok(()) }
    })
}

/// `off_marker` is where the shark faces after it lands on a marker, which scores -2.
pub fn old_cell_not_cleared(
    play: &mut Play,
    board: &Board,
    off_marker: Option<Direction>,
) -> Prediction {
    search(
        play,
        &mut GridAndTable::new(board, Marker),
        GridAndTable::write,
        &|state, cell, descend| {
            let mut child = *state;
            match (state.fish_at(cell), off_marker) {
                (Some(fish), _) => child.bite(cell, fish),
                (None, Some(heading)) => child.land(cell, heading, -2),
                (None, None) => return Ok(()),
            }
            descend(&mut child)
        },
    )
}

/// The grid holds directions too.
pub fn shallow_grid_copy(play: &mut Play, board: &Board) -> Prediction {
    // Whoever the grid names is written back to the table, even a fish that has been eaten.
    let write: Writer = |state, swim| {
        let other = *state.square(swim.to);
        state.write(swim)?;
        if let Square::Fish(other) = other {
            state.record(other, swim.from);
            state.entry(other).alive = true;
        }
        Ok(())
    };
    search(play, &mut GridAndTable::new(board, Coordinates), write, &|state, cell, descend| {
        let Square::Fish(fish) = *state.square(cell) else { return Ok(()) };
        let mut child = state.after_eating(cell, fish);
        descend(&mut child)?;
        state.take_grid(&child);
        Ok(())
    })
}

/// The grid holds only numbers.
pub fn shallow_copy_of_numbers(play: &mut Play, board: &Board) -> Prediction {
    search_fish(
        play,
        GridAndTable::new(board, Coordinates),
        GridAndTable::write,
        |state, mut child, descend| {
            descend(&mut child)?;
            state.take_grid(&child);
            Ok(())
        },
    )
}

/// A branch leaves the sea as it ended: the only state is shared, or the last backup is its own.
pub fn nothing_restored(play: &mut Play, board: &Board) -> Prediction {
    search_fish(
        play,
        GridAndTable::new(board, Coordinates),
        GridAndTable::write,
        |state, mut child, descend| {
            descend(&mut child)?;
            state.take_fish(&child);
            Ok(())
        },
    )
}

/// Every call saves on entry and restores on exit, so each restores what the latest one saved.
pub fn backup_on_entry(play: &mut Play, board: &Board) -> Prediction {
    let backup = std::cell::Cell::new(GridAndTable::new(board, Both));
    search(play, &mut backup.get(), GridAndTable::exchange, &|state, cell, descend| {
        if *state.square(cell) == Square::Shark {
            // It is taken for fish -1.
            return Err(Halt::Crash);
        }
        let Some(fish) = state.fish_at(cell) else { return Ok(()) };
        backup.set(state.after_eating(cell, fish));
        descend(&mut backup.get())?;
        state.take_fish(&backup.get());
        *state.square(cell) = Square::Fish(fish);
        state.entry(fish).alive = true;
        Ok(())
    })
}

/// Every branch is saved before and restored after, which works only if it has none of its own.
pub fn backup_around_branch(play: &mut Play, board: &Board) -> Prediction {
    let backup = std::cell::Cell::new(GridAndTable::new(board, Coordinates));
    search_fish(play, backup.get(), GridAndTable::write, |state, mut child, descend| {
        backup.set(*state);
        descend(&mut child)?;
        state.take_fish(&backup.get());
        Ok(())
    })
}

pub fn direction_not_wrapped(play: &mut Play, board: &Board) -> Prediction {
    /// `wrapped` is the fish whose stored direction has passed 8.
    fn visit(play: &mut Play, round: &Round, mut wrapped: FishSet) -> Prediction {
        if wrapped.contains(round.bite.fish.number()) {
            return Err(Halt::OutOfRange);
        }
        play.whole_round(round.bites() - 1, round)?;
        for event in &round.events {
            if let Action::Swim(Swim { fish, turns, .. }) = &event.action
                && turns.iter().any(|turn| turn.from.number() == 8)
            {
                wrapped.insert(fish.number());
            }
        }
        round.prey.iter().try_fold(round.end().score.into(), |best, &bite| {
            Ok(visit(play, &round.rules.round(*round.end(), bite), wrapped)?.max(best))
        })
    }
    visit(play, &Round::first(board), FishSet::default())
}
