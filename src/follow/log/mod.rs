//! Following a program's printed boards through the right game.
//!
//! Each `line` is cut into cells, and the lines are `cut` into `block`s. The `style` of each shape
//! of block is learnt from the game, and so is where its `directions` are. Every block then is a
//! right board, a wrong one, a board's directions, or counted as unread.

mod block;
mod cut;
mod directions;
mod explain;
mod line;
mod style;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io::{self, BufRead, BufReader, Read};

use block::Block;
use directions::{DirectionSources, Pairing, Side};
use encoding_rs_io::DecodeReaderBytesBuilder;
use explain::History;
pub use explain::WrongPrint;
use line::Line;
use style::{FISH_TO_BE_SURE, Reading, Styles};

use crate::map::{GameMap, Moment, NodeId};

/// In bytes. A longer line is no board.
const MAX_LINE: usize = 2048;
/// Lines are held this many at a time, and up to twice as many to end between two grids.
const BATCH: usize = 20_000;

#[derive(Default)]
pub struct Comparison {
    pub right_boards: u64,
    pub wrong: Option<WrongPrint>,
    /// The blocks before any wrong one that have a grid's shape, but were not understood.
    pub unread: u64,
    pub first_unread_line: Option<u64>,
    /// A board since the last right one that seems to be of another game. What follows is unread.
    pub foreign_line: Option<u64>,
    /// A branch of which no print shows anything.
    pub unseen: Option<NodeId>,
}

impl Comparison {
    pub fn has_boards(&self) -> bool {
        self.right_boards > 0 || self.wrong.is_some()
    }
}

pub fn compare(map: &GameMap, log: impl Read) -> io::Result<Comparison> {
    let log = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(log);
    let mut log = BufReader::new(log);
    let mut judge = Judge {
        styles: Styles::new(map),
        sources: DirectionSources::default(),
        history: History::default(),
        seen: BTreeSet::new(),
        shows_last_bites: false,
        found: Comparison::default(),
    };
    let (mut lines, mut text) = (Vec::new(), Vec::new());
    for number in 1.. {
        let has_more = read_line(&mut log, &mut text)?;
        let line = Line::parse(number, &String::from_utf8_lossy(&text));
        let is_full = lines.len() >= if line.numbers.is_empty() { BATCH } else { 2 * BATCH };
        lines.push(line);
        if is_full || !has_more {
            judge.take(&std::mem::take(&mut lines));
        }
        if !has_more || judge.found.wrong.is_some() {
            break;
        }
    }
    Ok(Comparison { unseen: judge.unseen_branch(), ..judge.found })
}

/// Reads up to LF, CRLF or CR, and tells whether there was one. An overlong line comes out empty.
fn read_line(log: &mut impl BufRead, text: &mut Vec<u8>) -> io::Result<bool> {
    text.clear();
    let end = loop {
        let buffer = log.fill_buf()?;
        let length = buffer.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(buffer.len());
        let end = buffer.get(length).copied();
        text.extend(&buffer[..length.min(MAX_LINE - text.len())]);
        log.consume(length + usize::from(end.is_some()));
        if end.is_some() || length == 0 {
            break end;
        }
    };
    if end == Some(b'\r') && log.fill_buf()?.starts_with(b"\n") {
        log.consume(1);
    }
    if text.len() == MAX_LINE {
        text.clear();
    }
    Ok(end.is_some())
}

struct Judge<'a> {
    styles: Styles<'a>,
    sources: DirectionSources,
    history: History,
    /// The nodes that some print may be of, and those above them.
    seen: BTreeSet<NodeId>,
    /// Some programs print before they eat, so the last bite of a game never shows.
    shows_last_bites: bool,
    found: Comparison,
}

impl Judge<'_> {
    fn take(&mut self, lines: &[Line]) {
        let map = self.styles.map;
        let blocks = cut::blocks(lines, &mut self.styles);
        let readings = Vec::from_iter(blocks.iter().map(|block| self.styles.read(block)));
        let pairings = all_pairings(map, &blocks, &readings);
        pairings.iter().flatten().for_each(|pairing| self.sources.learn(pairing));
        let chosen = Vec::from_iter(pairings.iter().map(|pairings| self.sources.choose(pairings)));
        let is_claimed =
            |by: usize, side| matches!(chosen.get(by), Some(Some(it)) if it.side == side);

        for (i, (block, reading)) in blocks.iter().zip(&readings).enumerate() {
            if is_claimed(i.wrapping_sub(1), Side::After) || is_claimed(i + 1, Side::Before) {
                continue;
            }
            self.found.foreign_line = match (reading, self.found.foreign_line) {
                (Some(board), _) if !board.moments.is_empty() => None,
                (Some(board), None) if self.styles.is_foreign(&board.snapshot) => Some(block.line),
                (_, earlier) => earlier,
            };
            let (Some(board), None) = (reading, self.found.foreign_line) else {
                self.found.unread += 1;
                self.found.first_unread_line.get_or_insert(block.line);
                continue;
            };
            let snapshot = chosen[i].map_or(board.snapshot, |pairing| pairing.snapshot);
            let mut moments = board.moments.clone();
            moments.retain(|&at| snapshot.fits(map, at));
            if moments.is_empty() {
                let paired = chosen[i].or_else(|| self.guess_pairing(board, &blocks, i));
                let shown = paired.map_or(snapshot, |pairing| pairing.snapshot);
                self.found.wrong = Some(self.history.explain(map, block.line, shown));
                return;
            }
            self.found.right_boards += 1;
            self.history.push(map, block.line, &moments);
            // A board with the prey still in it is no sign that the prey was eaten.
            let most_fish = moments.iter().map(|at| map[at.node].living.len()).max();
            moments.retain(|at| Some(map[at.node].living.len()) == most_fish);
            self.seen.extend(moments.iter().flat_map(|moment| map.ancestry(moment.node)));
            self.shows_last_bites |= moments.iter().all(|at| map[at.node].children.is_empty());
        }
    }

    /// A board with misplaced fish has no moment of its own to find its directions by.
    fn guess_pairing(&self, board: &Reading, blocks: &[Block], i: usize) -> Option<Pairing> {
        let nearest = self.history.nearest(self.styles.map, &board.snapshot);
        let pairings = pairings(self.styles.map, board, &[nearest], blocks, i);
        let mut own = DirectionSources::default();
        pairings.iter().for_each(|pairing| own.learn(pairing));
        self.sources.choose(&pairings).or_else(|| own.choose(&pairings))
    }

    /// The branch with the best total of those that the prints should show, but do not.
    fn unseen_branch(&self) -> Option<NodeId> {
        let map = self.styles.map;
        let would_show = |&node: &NodeId| {
            map[node].living.len() >= FISH_TO_BE_SURE
                && (self.shows_last_bites || !map[node].children.is_empty())
        };
        let unseen = map.ids().skip(1).filter(|node| !self.seen.contains(node));
        unseen.filter(would_show).min_by_key(|&node| Reverse(map[node].best))
    }
}

/// For each block that is a board, the pairings that it may be meant to have.
fn all_pairings(map: &GameMap, blocks: &[Block], boards: &[Option<Reading>]) -> Vec<Vec<Pairing>> {
    let of_board =
        |i: usize| boards[i].as_ref().map(|it| pairings(map, it, &it.moments, blocks, i));
    let all = Vec::from_iter((0..boards.len()).map(|i| of_board(i).unwrap_or_default()));
    // A block that is a right board, or just right for the board beyond it, is spoken for.
    let is_spoken_for = |block: usize, side: Side| {
        let board = boards[block].as_ref().filter(|board| !board.moments.is_empty());
        let mut rivals = all.get(side.of(block)).into_iter().flatten();
        board.is_some_and(|board| board.snapshot.fish().len() >= FISH_TO_BE_SURE)
            || rivals.any(|it| it.is_exact() && it.side.of(side.of(block)) == block)
    };
    let possible = |(i, pairings): (usize, &Vec<Pairing>)| {
        let is_possible = |it: &Pairing| {
            it.is_exact() || it.side == Side::Within || !is_spoken_for(it.side.of(i), it.side)
        };
        pairings.iter().copied().filter(is_possible).collect()
    };
    all.iter().enumerate().map(possible).collect()
}

/// The best pairing of the board `blocks[i]` on each side.
fn pairings(
    map: &GameMap,
    board: &Reading,
    moments: &[Moment],
    blocks: &[Block],
    i: usize,
) -> Vec<Pairing> {
    let own = (blocks[i].shape, board, moments);
    let pair = |side: Side| Pairing::best(map, own, (side, blocks.get(side.of(i))?));
    [Side::Within, Side::After, Side::Before].into_iter().filter_map(pair).collect()
}
