//! Mistakes in backtracking and bookkeeping. Each is the right search with one slip, and tries its
//! branches from near to far, as nearly all programs do.

use teenshark::{Action, Board, Cell, Direction, Round, Rules, Swim};

use super::books::Shark::{self, Both, Coordinates, Marker};
use super::books::{Books, Square, Writer};
use super::model::{Halt, Log, Prediction};

/// Tries one cell of the shark's ray, if there is anything to try. It may damage the books.
type Branch<'a> = &'a dyn Fn(&mut Books, Cell, Descend) -> Result<(), Halt>;
/// Searches on from a branch's books.
type Descend<'a> = &'a mut dyn FnMut(&mut Books) -> Result<(), Halt>;

/// Moves the fish and tries each branch. Returns the best score at the end of any game.
fn search(log: &mut Log, books: &mut Books, write: Writer, branch: Branch) -> Prediction {
    books.move_fish(log, write)?;
    let (score, mut best) = (books.score, None);
    for cell in books.ray() {
        branch(books, cell, &mut |child| {
            best = best.max(Some(search(log, child, write, branch)?));
            Ok(())
        })?;
    }
    Ok(best.unwrap_or(score))
}

/// As `search`, for branches that only ever go to a fish.
fn search_fish(
    log: &mut Log,
    mut books: Books,
    write: Writer,
    branch: impl Fn(&mut Books, Books, Descend) -> Result<(), Halt>,
) -> Prediction {
    search(log, &mut books, write, &|books, cell, descend| match books.fish_at(cell) {
        Some(fish) => branch(books, books.after_eating(cell, fish), descend),
        None => Ok(()),
    })
}

pub fn directions_not_restored(log: &mut Log, board: &Board) -> Prediction {
    search_fish(log, Books::new(board, Both), Books::write, |books, mut child, descend| {
        descend(&mut child)?;
        books.take_directions(&child);
        Ok(())
    })
}

pub fn prey_not_put_back(log: &mut Log, board: &Board, shark: Shark, revives: bool) -> Prediction {
    search_fish(log, Books::new(board, shark), Books::write, |books, mut child, descend| {
        let prey = books.fish_at(child.shark).expect("it has just been eaten");
        *books.square(child.shark) = books.under_shark();
        books.entry(prey).alive = revives;
        descend(&mut child)
    })
}

pub fn wrong_cell_cleared(log: &mut Log, board: &Board, write: Writer) -> Prediction {
    search_fish(log, Books::new(board, Marker), write, |books, mut child, descend| {
        let before_prey = child.shark.step(books.heading.turned(4)).expect("the shark passed it");
        *child.square(books.shark) = *books.square(books.shark);
        *child.square(before_prey) = Square::Empty;
        descend(&mut child)
    })
}

fn write_leaving_copy(books: &mut Books, swim: &Swim) -> Result<(), Halt> {
    let (mine, is_swap) = (*books.square(swim.from), books.fish_at(swim.to).is_some());
    books.write(swim)?;
    if !is_swap {
        *books.square(swim.from) = mine;
    }
    Ok(())
}

/// The shark can eat the copy of a fish that it has eaten already.
pub fn mover_leaves_copy(log: &mut Log, board: &Board) -> Prediction {
    // A fish that swaps with its own copy ends up where it was going.
    let write: Writer =
        |books, swim| write_leaving_copy(books, swim).map(|()| books.record(swim.fish, swim.to));
    search_fish(log, Books::new(board, Coordinates), write, |_, mut child, descend| {
        descend(&mut child)
    })
}

/// Eating wipes a fish's entry, so a copy of it crashes whoever meets it: the shark at once, and
/// a fish by giving it a cell, and so a turn to move.
pub fn mover_leaves_copy_and_crashes(log: &mut Log, board: &Board) -> Prediction {
    let write: Writer = |books, swim| {
        if books.eaten & 1 << swim.fish.number() != 0 {
            return Err(Halt::Crash);
        }
        if let Some(other) = books.fish_at(swim.to) {
            books.entry(other).alive = true;
        }
        write_leaving_copy(books, swim)
    };
    search_fish(log, Books::new(board, Coordinates), write, |books, mut child, descend| {
        if child.eaten == books.eaten { Err(Halt::Crash) } else { descend(&mut child) }
    })
}

pub fn eaten_fish_swapped(log: &mut Log, board: &Board) -> Prediction {
    // Being dead is part of the record that the two exchange.
    let write: Writer = |books, swim| {
        let other = books.fish_at(swim.to).expect("the grid stays full");
        books.entry(swim.fish).alive = std::mem::replace(&mut books.entry(other).alive, true);
        books.write(swim)
    };
    let mut start = Books::new(board, Coordinates);
    *start.square(Cell::ORIGIN) = Square::Fish(board.fish()[0]);
    search_fish(log, start, write, |books, mut child, descend| {
        *child.square(child.shark) = *books.square(child.shark);
        let prey = books.fish_at(child.shark).expect("it has just been eaten");
        if books.entry(prey).alive { descend(&mut child) } else { Ok(()) }
    })
}

/// `off_marker` is where the shark faces after it lands on a marker, which scores -2.
pub fn old_cell_not_cleared(
    log: &mut Log,
    board: &Board,
    off_marker: Option<Direction>,
) -> Prediction {
    search(log, &mut Books::new(board, Marker), Books::write, &|books, cell, descend| {
        let mut child = *books;
        match (books.fish_at(cell), off_marker) {
            (Some(fish), _) => child.bite(cell, fish),
            (None, Some(heading)) => child.land(cell, heading, -2),
            (None, None) => return Ok(()),
        }
        descend(&mut child)
    })
}

/// The grid holds directions too.
pub fn shallow_grid_copy(log: &mut Log, board: &Board) -> Prediction {
    // Whoever the grid names is written back to the table, even a fish that has been eaten.
    let write: Writer = |books, swim| {
        let other = *books.square(swim.to);
        books.write(swim)?;
        if let Square::Fish(other) = other {
            books.record(other, swim.from);
            books.entry(other).alive = true;
        }
        Ok(())
    };
    search(log, &mut Books::new(board, Coordinates), write, &|books, cell, descend| {
        let Square::Fish(fish) = *books.square(cell) else { return Ok(()) };
        let mut child = books.after_eating(cell, fish);
        descend(&mut child)?;
        books.take_grid(&child);
        Ok(())
    })
}

/// The grid holds only numbers.
pub fn shallow_copy_of_numbers(log: &mut Log, board: &Board) -> Prediction {
    search_fish(log, Books::new(board, Coordinates), Books::write, |books, mut child, descend| {
        descend(&mut child)?;
        books.take_grid(&child);
        Ok(())
    })
}

/// A branch leaves the sea as it ended: the only state is shared, or the last backup is its own.
pub fn nothing_restored(log: &mut Log, board: &Board) -> Prediction {
    search_fish(log, Books::new(board, Coordinates), Books::write, |books, mut child, descend| {
        descend(&mut child)?;
        books.take_fish(&child);
        Ok(())
    })
}

/// Every call saves on entry and restores on exit, so each restores what the latest one saved.
pub fn backup_on_entry(log: &mut Log, board: &Board) -> Prediction {
    let backup = std::cell::Cell::new(Books::new(board, Both));
    search(log, &mut backup.get(), Books::exchange, &|books, cell, descend| {
        if *books.square(cell) == Square::Shark {
            // It is taken for fish -1.
            return Err(Halt::Crash);
        }
        let Some(fish) = books.fish_at(cell) else { return Ok(()) };
        backup.set(books.after_eating(cell, fish));
        descend(&mut backup.get())?;
        books.take_fish(&backup.get());
        *books.square(cell) = Square::Fish(fish);
        books.entry(fish).alive = true;
        Ok(())
    })
}

/// Every branch is saved before and restored after, which works only if it has none of its own.
pub fn backup_around_branch(log: &mut Log, board: &Board) -> Prediction {
    let backup = std::cell::Cell::new(Books::new(board, Coordinates));
    search_fish(log, backup.get(), Books::write, |books, mut child, descend| {
        backup.set(*books);
        descend(&mut child)?;
        books.take_fish(&backup.get());
        Ok(())
    })
}

pub fn direction_not_wrapped(log: &mut Log, board: &Board) -> Prediction {
    /// `wrapped` has a bit for each fish whose stored direction has passed 8.
    fn best(log: &mut Log, round: Round, mut wrapped: u32, depth: usize) -> Prediction {
        if wrapped & 1 << round.bite.fish.number() != 0 {
            return Err(Halt::Undefined);
        }
        log.whole_round(depth, &round)?;
        for event in &round.events {
            if let Action::Swim(Swim { fish, turns, .. }) = &event.action {
                wrapped |=
                    u32::from(turns.iter().any(|turn| turn.from.number() == 8)) << fish.number();
            }
        }
        round.prey.iter().try_fold(round.end().score.into(), |most: i64, &bite| {
            Ok(most.max(best(log, Rules::STANDARD.round(*round.end(), bite), wrapped, depth + 1)?))
        })
    }
    best(log, Round::first(board), 0, 0)
}
