//! Chooses the boards of the curated suite from those on stdin. To rebuild it:
//!
//! ```sh
//! cargo run --release -- gen --seed 19236 --count 300000000 \
//!     | cargo run --release --example curate > src/cases/suite.txt
//! ```
//!
//! It takes boards one by one, always the one that adds most to the situations that decide the
//! answer on too few boards so far. It knows nothing of the catalogue of mistakes.

mod situations;

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use situations::Situation;
use teenshark::{Board, ReadError, Reader, Solver};

const SUITE_SIZE: usize = 170;
/// Candidates kept for each combination of answer and tree size.
const PER_STRATUM: usize = 8;
/// How many boards each situation should decide.
const SEVERAL: usize = 3;

fn main() -> Result<(), ReadError> {
    let candidates = candidates()?;
    let mut ids = BTreeMap::new();
    let mut id = |situation| {
        let next = ids.len();
        *ids.entry(situation).or_insert(next)
    };
    let mut pool: Vec<(Board, Vec<usize>)> = candidates
        .into_iter()
        .map(|board| (board, situations::deciding(&board).into_iter().map(&mut id).collect()))
        .collect();
    eprintln!("{} candidates, {} situations", pool.len(), ids.len());

    // A situation that few candidates have is worth more: it will not come along by chance.
    let mut frequency = vec![0_u64; ids.len()];
    pool.iter().flat_map(|(_, ids)| ids).for_each(|&id| frequency[id] += 1);
    let mut covered = vec![0; ids.len()];
    println!("# The curated suite, from tools/curate. Its answers come from the solver.");
    for _ in 0..SUITE_SIZE {
        let worth = |&id: &usize| {
            let need = if covered[id] < SEVERAL {
                1 << (30 - 2 * covered[id])
            } else {
                1 << 16 >> covered[id].min(16)
            };
            need / (frequency[id].ilog2() as u64 + 1)
        };
        let best = (0..pool.len()).max_by_key(|&i| pool[i].1.iter().map(worth).sum::<u64>());
        let (board, ids) = pool.swap_remove(best.expect("enough candidates"));
        ids.into_iter().for_each(|id| covered[id] += 1);
        println!("{}", board.to_string().trim().replace('\n', "  "));
    }

    let thin: BTreeSet<(&Situation, usize)> = ids
        .iter()
        .map(|(situation, &id)| (situation, covered[id]))
        .filter(|&(_, n)| n < SEVERAL)
        .collect();
    eprintln!("{} situations decide fewer than {SEVERAL} boards: {thin:?}", thin.len());
    Ok(())
}

/// Boards of every answer and tree size, with the rare ones no longer rare.
fn candidates() -> Result<Vec<Board>, ReadError> {
    let (mut reader, solver) = (Reader::new(io::stdin()), Solver::default());
    let (mut strata, mut kept) = (vec![[0; 256]; 256], Vec::new());
    loop {
        let boards = reader.by_ref().take(1 << 16).collect::<Result<Vec<_>, _>>()?;
        if boards.is_empty() {
            return Ok(kept);
        }
        let measures = solver.solve_all(&boards).into_iter().zip(solver.tree_sizes(&boards));
        for (board, (answer, size)) in boards.into_iter().zip(measures) {
            let count = &mut strata[usize::from(answer)][usize::from(size)];
            if *count < PER_STRATUM {
                *count += 1;
                kept.push(board);
            }
        }
    }
}
