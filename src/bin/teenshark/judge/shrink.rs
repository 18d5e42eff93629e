//! The search for a simpler board on which the program still fails: at most 120 further runs.

use std::iter;

use teenshark::{Board, Cell, Direction};

use super::{Error, Session};

/// Boards with trees up to this size are tried blindly. Most mistakes show on some of them.
const SMALL: u8 = 9;
const NEIGHBOUR_STEPS: usize = 8;
const TRIES: usize = 8;

/// `pool` is boards with their tree sizes. The session's `failure` is the result.
pub fn shrink(session: &mut Session, pool: &[(u8, Board)]) -> Result<(), Error> {
    let solver = session.solver;
    let simplest = |session: &Session| {
        let failure = session.failure().expect("only failures are shrunk");
        let board = failure.record.board;
        (board, solver.tree_sizes(&[board])[0], failure.verdict.is_slow())
    };
    // One at a time if each failure is a wait.
    let try_until_smaller = |session: &mut Session, boards: &[Board]| {
        let (_, before, is_slow) = simplest(session);
        for boards in boards.chunks(if is_slow { 1 } else { TRIES }) {
            session.try_boards(boards.iter().copied())?;
            if simplest(session).1 < before {
                break;
            }
        }
        Ok(())
    };

    for size in 1..=SMALL {
        if size < simplest(session).1 {
            let boards = pool.iter().filter(|entry| entry.0 == size).map(|entry| entry.1);
            try_until_smaller(session, &Vec::from_iter(boards.take(TRIES)))?;
        }
    }
    // A rare fault needs much of the game that showed it, so change one thing at a time, and
    // prefer changes that leave the answer alone.
    for _ in 0..NEIGHBOUR_STEPS {
        let (board, size, _) = simplest(session);
        let (answer, boards) = (teenshark::solve(&board), neighbours(board));
        let measures = iter::zip(solver.solve_all(&boards), solver.tree_sizes(&boards));
        let mut smaller: Vec<_> = iter::zip(measures, boards)
            .filter(|((_, its_size), board)| {
                (2..size).contains(its_size) && !session.has_tried(board)
            })
            .map(|((its_answer, its_size), board)| (its_answer.abs_diff(answer), its_size, board))
            .collect();
        smaller.sort();
        try_until_smaller(
            session,
            &Vec::from_iter(smaller.iter().take(TRIES).map(|entry| entry.2)),
        )?;
    }
    Ok(())
}

/// The boards with one fish turned, or two exchanged.
fn neighbours(board: Board) -> Vec<Board> {
    let changed = |change: &dyn Fn(&mut Board)| {
        let mut board = board;
        change(&mut board);
        board
    };
    let mut boards = Vec::new();
    for cell in Cell::all() {
        boards.extend(Direction::all().map(|way| changed(&|board| board.face(cell, way))));
        boards.extend(
            Cell::all().take(cell.index()).map(|other| changed(&|board| board.swap(cell, other))),
        );
    }
    boards
}
