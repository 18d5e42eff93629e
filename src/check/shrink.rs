//! The search for a simpler board on which the program still fails: at most 136 further runs.

use std::iter;

use super::evidence::Record;
use super::runner::Runner;
use super::session::Session;
use crate::cases::SizedBoard;
use crate::{Board, Cell, Direction};

/// Boards with trees up to this size are tried blindly. Most mistakes show on some of them.
const SMALL: u8 = 9;
const NEIGHBOUR_STEPS: usize = 8;
const TRIES: usize = 8;

/// The result is the first of the evidence's counterexamples.
pub async fn shrink<R: Runner>(
    session: &mut Session<'_, R>,
    pool: &[SizedBoard],
) -> Result<(), R::Error> {
    for nodes in 1..=SMALL {
        if simplest(session).is_some_and(|record| nodes < record.nodes) {
            let boards = pool.iter().filter(|entry| entry.nodes == nodes).map(|entry| entry.board);
            session.try_boards(&Vec::from_iter(boards.take(TRIES))).await?;
        }
    }
    // A rare fault needs much of the game that showed it, so change one thing at a time, and
    // prefer changes that leave the answer alone.
    for _ in 0..NEIGHBOUR_STEPS {
        let Some(record) = simplest(session) else { break };
        let boards = neighbours(record.board);
        let measures =
            iter::zip(session.solver.solve_all(&boards), session.solver.tree_sizes(&boards));
        let mut smaller: Vec<_> = iter::zip(measures, boards)
            .filter(|((_, nodes), board)| {
                (2..record.nodes).contains(nodes) && !session.has_tried(board)
            })
            .map(|((answer, nodes), board)| (answer.abs_diff(record.expected), nodes, board))
            .collect();
        smaller.sort();
        let boards = smaller.iter().take(TRIES).map(|&(_, _, board)| board);
        session.try_boards(&Vec::from_iter(boards)).await?;
    }
    Ok(())
}

fn simplest<'a, R>(session: &'a Session<R>) -> Option<&'a Record> {
    session.evidence.counterexamples().first().copied()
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
