//! The search over many boards at once: breadth first on the way down, maxima on the way up.
//!
//! Each round's positions are packed densely into blocks, so lanes stay full however unequal the
//! trees are. Children are packed in their parents' order with `compress`; `expand`, with the
//! same masks, later hands their values back. No position needs to carry its score or its board.

use std::mem;

use fearless_simd::{dispatch, prelude::*};
use fearless_simd_macros::simd;

use super::block::{Block, Geometry, Prey};
use crate::board::Board;
use crate::vector::{InstructionSet, MAX_LANES, count, lane_numbers, load, store};

/// Boards searched together: enough to fill the lanes of late rounds, few enough to stay in cache.
pub const GROUP: usize = 1024;

/// Blocks whose fish move in step. One block's moves wait on each other; several overlap.
const INTERLEAVED: usize = 4;

/// What to find out about each board.
#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Answer,
    /// The nodes of its search tree, up to 255.
    TreeSize,
}

impl Measure {
    /// Of a bite, which is none where `points` is zero, and all that lies below it.
    #[inline(always)]
    fn of_bite<S: Simd>(self, points: S::u8s, below: S::u8s) -> S::u8s {
        match self {
            Self::Answer => points + below,
            Self::TreeSize => points.min(1).saturating_add(below),
        }
    }
}

/// Writes each board's measure at the same index, and keeps its memory for the next call.
pub type Engine = Box<dyn FnMut(&[Board], &mut [u8])>;

pub fn engine(set: InstructionSet, measure: Measure) -> Engine {
    dispatch!(set.0, simd => {
        let mut search = Search::new(simd, measure);
        Box::new(move |boards: &[Board], answers: &mut [u8]| {
            for (boards, answers) in boards.chunks(GROUP).zip(answers.chunks_mut(GROUP)) {
                solve_group(simd, &mut search, boards, answers);
            }
        }) as Engine
    })
}

struct Search<S: Simd> {
    measure: Measure,
    sea: Geometry<S>,
    /// Each board's fish at (0,0), with room for a whole vector past the end.
    first_meals: Vec<u8>,
    /// The boards on which the shark can leave (0,0).
    live: Vec<[u8; 16]>,
    round: Positions<S>,
    next_round: Positions<S>,
    /// One for each block played, over all rounds.
    choices: Vec<Choices<S>>,
    /// For each lane of those blocks, the measure of all that lies below it.
    values: Vec<u8>,
}

struct Positions<S: Simd> {
    /// Never shrinks; lanes past `len` hold stale positions.
    blocks: Vec<Block<S>>,
    len: usize,
}

/// What the way up needs to know of a block, for each distance.
struct Choices<S: Simd> {
    points: [S::u8s; 3],
    goes_on: [S::mask8s; 3],
    /// Where in `values` its children start.
    first_child: usize,
}

#[simd]
fn solve_group<S: Simd>(simd: S, search: &mut Search<S>, boards: &[Board], answers: &mut [u8]) {
    search.enter(simd, boards);
    search.choices.clear();
    for alive in (1..16).rev() {
        if search.round.len > 0 {
            search.play_round(simd, alive);
        }
    }
    search.back_up(simd);
    search.answer(simd, answers);
}

impl<S: Simd> Search<S> {
    const LANES: usize = S::u8s::LEN;

    fn new(simd: S, measure: Measure) -> Self {
        let none = || Positions { blocks: Vec::new(), len: 0 };
        Self {
            measure,
            sea: Geometry::new(simd),
            first_meals: Vec::new(),
            live: Vec::new(),
            round: none(),
            next_round: none(),
            choices: Vec::new(),
            values: Vec::new(),
        }
    }

    #[inline(always)]
    fn enter(&mut self, simd: S, boards: &[Board]) {
        let room = boards.len().next_multiple_of(Self::LANES);
        self.first_meals.resize(room, 0);
        self.live.resize(room, [0; 16]);
        let (live, mut len) = (self.live.as_mut_slice(), 0);
        let walls = self.sea.walls_at_origin();
        for (board, first_meal) in boards.iter().zip(&mut self.first_meals) {
            // Copy every board and keep some: on random boards, a branch could not be predicted.
            live[len] = *board.bytes();
            *first_meal = board.bytes()[0];
            len += usize::from(!walls >> (*first_meal & 7) & 1);
        }
        self.round.set_len(simd, len);
        for (block, boards) in self.round.in_use().iter_mut().zip(live.chunks(Self::LANES)) {
            block.enter(simd, boards.as_flattened());
        }
    }

    #[inline(always)]
    fn play_round(&mut self, simd: S, alive: usize) {
        let (sea, mut remaining) = (self.sea, self.round.len);
        let blocks = self.round.in_use();
        let next_round_start = (self.choices.len() + blocks.len()) * Self::LANES;
        self.next_round.len = 0;
        for blocks in blocks.chunks_mut(INTERLEAVED) {
            for block in &mut *blocks {
                block.eat(alive);
            }
            for mover in 0..alive {
                for block in &mut *blocks {
                    block.swim(&sea, mover, alive);
                }
            }
            for block in &*blocks {
                let lanes = remaining.min(Self::LANES);
                remaining -= lanes;
                let ray = block.look(&sea, alive, lane_numbers(simd).simd_lt(lanes as u8));
                let [near, middle, far] = ray;
                self.choices.push(Choices {
                    points: [near.fish >> 3, middle.fish >> 3, far.fish >> 3],
                    goes_on: [near.goes_on, middle.goes_on, far.goes_on],
                    first_child: next_round_start + self.next_round.len,
                });
                if alive > 1 {
                    self.next_round.push_children(simd, block, &ray, alive);
                }
            }
        }
        mem::swap(&mut self.round, &mut self.next_round);
    }

    #[inline(always)]
    fn back_up(&mut self, simd: S) {
        // After the last fish, children are not played: they read the zeros past the end.
        let end = self.choices.len() * Self::LANES;
        self.values.resize(end + 4 * Self::LANES, 0);
        self.values[end..].fill(0);
        for (i, choices) in self.choices.iter().enumerate().rev() {
            let (mut value, mut child) = (S::u8s::splat(simd, 0), choices.first_child);
            for (points, goes_on) in choices.points.into_iter().zip(choices.goes_on) {
                let below = load(simd, &self.values, child).expand(goes_on);
                let bite = self.measure.of_bite::<S>(points, below);
                value = match self.measure {
                    Measure::Answer => value.max(bite),
                    Measure::TreeSize => value.saturating_add(bite),
                };
                child += count::<S>(goes_on);
            }
            store::<S>(value, &mut self.values, i * Self::LANES);
        }
    }

    /// Adds each board's first bite to what lies below it.
    #[inline(always)]
    fn answer(&self, simd: S, answers: &mut [u8]) {
        let (origin, mut child) = (S::u8s::splat(simd, 0), 0);
        for (i, answers) in answers.chunks_mut(Self::LANES).enumerate() {
            let meal = load(simd, &self.first_meals, i * Self::LANES);
            let goes_on = self.sea.is_open(origin, meal & 7);
            let below = load(simd, &self.values, child).expand(goes_on);
            let value = self.measure.of_bite::<S>(meal >> 3, below);
            answers.copy_from_slice(&value.as_slice()[..answers.len()]);
            child += count::<S>(goes_on);
        }
    }
}

impl<S: Simd> Positions<S> {
    const LANES: usize = S::u8s::LEN;

    #[inline(always)]
    fn set_len(&mut self, simd: S, len: usize) {
        self.len = len;
        while self.blocks.len() * Self::LANES < len {
            self.blocks.push(Block::empty(simd));
        }
    }

    #[inline(always)]
    fn in_use(&mut self) -> &mut [Block<S>] {
        &mut self.blocks[..self.len.div_ceil(Self::LANES)]
    }

    /// Appends a copy of the parent's position for each prey after which the game goes on.
    #[inline(always)]
    fn push_children(&mut self, simd: S, parent: &Block<S>, ray: &[Prey<S>; 3], alive: usize) {
        // List the children first, lined up with the lanes that they will fill, so that one
        // shuffle for each row copies those of all three distances.
        let mut lanes = [0; 4 * MAX_LANES];
        let mut sharks = [0; 4 * MAX_LANES];
        let mut meals = [0; 4 * MAX_LANES];
        let (first_block, taken) = (self.len / Self::LANES, self.len % Self::LANES);
        let mut end = taken;
        for prey in ray {
            store::<S>(lane_numbers(simd).compress(prey.goes_on), &mut lanes, end);
            store::<S>(prey.cell.compress(prey.goes_on), &mut sharks, end);
            store::<S>(prey.fish.compress(prey.goes_on), &mut meals, end);
            end += count::<S>(prey.goes_on);
        }
        self.set_len(simd, first_block * Self::LANES + end);

        for (i, block) in self.in_use()[first_block..].iter_mut().enumerate() {
            let earlier_children = if i == 0 { taken } else { 0 };
            let keep = lane_numbers(simd).simd_lt(earlier_children as u8);
            let lanes = load(simd, &lanes, i * Self::LANES);
            block.shark = keep.select(block.shark, load(simd, &sharks, i * Self::LANES));
            block.meal = keep.select(block.meal, load(simd, &meals, i * Self::LANES));
            for (slot, source) in block.slots.iter_mut().zip(&parent.slots[..alive]) {
                slot.fish = keep.select(slot.fish, source.fish.swizzle_dyn(lanes));
                slot.cell = keep.select(slot.cell, source.cell.swizzle_dyn(lanes));
            }
        }
    }
}
