//! Random boards. A seed gives the same boards on every platform.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::{Board, Cell, Direction, Solver};

/// The fewest nodes in a deep board's search tree.
const DEEP_NODES: u8 = 100;

const TILE: usize = 16;

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Kind {
    // Any board; 5 in 8 end at the first bite
    Uniform,
    // The shark can leave (0,0)
    Live,
    // The search tree has 100 nodes or more
    Deep,
}

pub struct Generator(Xoshiro256PlusPlus);

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// The next boards of an endless sequence: thousands, or the few deep ones among them.
    pub fn batch(&mut self, kind: Kind, solver: &Solver) -> Vec<Board> {
        if kind != Kind::Deep {
            return self.boards(2048, kind);
        }
        let mut boards = self.boards(65_536, kind);
        let mut sizes = solver.tree_sizes(&boards).into_iter();
        boards.retain(|_| sizes.next() >= Some(DEEP_NODES));
        boards
    }

    /// Uniform boards, or else live ones.
    pub(super) fn boards(&mut self, count: usize, kind: Kind) -> Vec<Board> {
        let mut tiles = vec![[Board::default(); TILE]; count.div_ceil(TILE)];
        for tile in &mut tiles {
            self.shuffle(tile, kind != Kind::Uniform);
        }
        tiles.into_flattened()
    }

    /// Fisher–Yates, on several boards in step: one board's swaps would wait on each other.
    fn shuffle(&mut self, boards: &mut [Board; TILE], live: bool) {
        let direction = |index: u8| Direction::new(index % 8 + 1).expect("1 to 8");
        for board in &mut *boards {
            let bytes = [self.0.next_u64().to_le_bytes(), self.0.next_u64().to_le_bytes()];
            for (cell, &byte) in Cell::all().zip(bytes.as_flattened()) {
                board.face(cell, direction(byte));
            }
        }
        // Either half of the draws takes at most 23 bits of a word, so the bias is nil.
        for cells in [1..10, 10..16] {
            let mut words = [(); TILE].map(|()| self.0.next_u64());
            for i in cells {
                for (board, word) in boards.iter_mut().zip(&mut words) {
                    board.swap(Cell::from_index(i), Cell::from_index(draw(word, i + 1)));
                }
            }
        }
        if live {
            for board in boards {
                board.face(Cell::ORIGIN, direction(4 + draw(&mut self.0.next_u64(), 3) as u8));
            }
        }
    }
}

/// A number below `bound` from the top of `word`, which keeps the rest for the next draw.
fn draw(word: &mut u64, bound: usize) -> usize {
    let product = u128::from(*word) * bound as u128;
    *word = product as u64;
    (product >> 64) as usize
}
