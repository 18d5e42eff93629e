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
mod memo;
mod style;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::io::{self, BufRead, BufReader, Read};
use std::rc::Rc;

use block::Block;
use cut::Cutter;
use directions::{DirectionSources, Pairing, Side};
use encoding_rs_io::DecodeReaderBytesBuilder;
use explain::History;
pub use explain::WrongPrint;
use foldhash::HashSet;
use line::Line;
use memo::{Memo, Shared};
use style::{FISH_TO_BE_SURE, Reading, Styles};

use super::snapshot::Snapshot;
use crate::map::{GameMap, Moment, NodeId};

/// In bytes. A longer line is no board.
const MAX_LINE: usize = 2048;
/// Lines are held this many at a time.
const BATCH: usize = 20_000;
/// The last lines of a batch are left to the next, as they may be only a part of a board.
const TAIL: usize = 64;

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
    let mut reader = LogReader {
        cutter: Cutter::default(),
        styles: Styles::new(map),
        pairings: Memo::default(),
        sources: DirectionSources::default(),
        history: History::default(),
        seen: HashSet::default(),
        shows_last_bites: false,
        found: Comparison::default(),
    };
    let (mut lines, mut text, parsed) = (Vec::new(), Vec::new(), Memo::default());
    for number in 1.. {
        let has_more = read_line(&mut log, &mut text)?;
        blur_counts(&mut text);
        let parse = || Shared::new(Line::parse(&String::from_utf8_lossy(&text)));
        lines.push(parsed.get(&text[..], parse));
        if lines.len() == BATCH || !has_more {
            let end = lines.len() - if has_more { TAIL } else { 0 };
            let done = reader.take(number + 1 - lines.len() as u64, &lines, end);
            lines.drain(..done);
        }
        if !has_more || reader.found.wrong.is_some() {
            break;
        }
    }
    Ok(Comparison { unseen: reader.unseen_branch(), ..reader.found })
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

/// Numbers from 1000 up are nothing in a sea. As nines, they let lines that count steps recur.
fn blur_counts(text: &mut [u8]) {
    let numbers = text.split_mut(|byte| !byte.is_ascii_digit());
    numbers.filter(|it| it.len() > 3 && it[0] != b'0').for_each(|digits| digits.fill(b'9'));
}

const SIDES: [Side; 3] = [Side::Within, Side::After, Side::Before];
/// The block on each of the `SIDES` of a board.
type Neighbours<'a> = [Option<&'a Shared<Block>>; 3];

struct LogReader<'a> {
    cutter: Cutter,
    styles: Styles<'a>,
    pairings: Memo<Rc<[Pairing]>>,
    sources: DirectionSources,
    history: History,
    /// The nodes that some print may be of, and those above them.
    seen: HashSet<NodeId>,
    /// Some programs print before they eat, so the last bite of a game never shows.
    shows_last_bites: bool,
    found: Comparison,
}

impl LogReader<'_> {
    /// Judges the blocks that start before `end`, and tells how many lines it is done with.
    fn take(&mut self, first_line: u64, lines: &[Shared<Line>], end: usize) -> usize {
        let map = self.styles.map;
        let (starts, blocks): (Vec<_>, Vec<_>) =
            self.cutter.blocks(lines, &mut self.styles).into_iter().unzip();
        let readings = Vec::from_iter(blocks.iter().map(|block| self.styles.read(block)));
        let neighbours = |i| SIDES.map(|side| blocks.get(side.of(i)));
        let all = Vec::from_iter(readings.iter().enumerate().map(|(i, board)| {
            let key @ (board, near) = (board.as_ref()?, neighbours(i));
            Some(self.pairings.get(key, || pairings(map, board, &board.moments, near).into()))
        }));
        let possible = |i| possible_pairings(&all, &readings, i);
        (0..all.len()).flat_map(possible).for_each(|pairing| self.sources.learn(pairing));
        let chosen = Vec::from_iter((0..all.len()).map(|i| self.sources.choose(possible(i))));
        let is_claimed =
            |by: usize, side| matches!(chosen.get(by), Some(Some(it)) if it.side == side);

        for (i, reading) in readings.iter().enumerate() {
            let line = first_line + starts[i] as u64;
            if is_claimed(i.wrapping_sub(1), Side::After) || is_claimed(i + 1, Side::Before) {
                continue;
            } else if starts[i] >= end {
                return starts[i];
            }
            self.found.foreign_line = match (reading, self.found.foreign_line) {
                (Some(board), _) if !board.moments.is_empty() => None,
                (Some(board), None) if self.styles.is_foreign(&board.snapshot) => Some(line),
                (_, earlier) => earlier,
            };
            let (Some(board), None) = (reading, self.found.foreign_line) else {
                self.found.unread += 1;
                self.found.first_unread_line.get_or_insert(line);
                continue;
            };
            let moments = chosen[i].map_or(&board.moments, |pairing| &pairing.moments);
            if moments.is_empty() {
                let paired = chosen[i].map(|pairing| pairing.snapshot);
                let shown = paired.or_else(|| self.guess_directions(board, neighbours(i)));
                let wrong = self.history.explain(map, line, shown.unwrap_or(board.snapshot));
                self.found.wrong = Some(wrong);
                break;
            }
            self.found.right_boards += 1;
            self.history.push(map, line, moments);
            // A board with the prey still in it is no sign that the prey was eaten.
            let nodes = moments.iter().map(|moment| moment.node);
            let most_fish = nodes.clone().map(|node| map[node].living.len()).max();
            let mut nodes = nodes.filter(|&node| Some(map[node].living.len()) == most_fish);
            for node in nodes.clone() {
                map.ancestry(node).all(|above| self.seen.insert(above));
            }
            self.shows_last_bites |= nodes.all(|node| map[node].children.is_empty());
        }
        // The last block may reach past `end`, but not this far.
        end.midpoint(lines.len())
    }

    /// A board with misplaced fish has no moment of its own to find its directions by.
    fn guess_directions(&self, board: &Reading, near: Neighbours) -> Option<Snapshot> {
        let nearest = self.history.nearest(self.styles.map, &board.snapshot);
        let pairings = pairings(self.styles.map, board, &[nearest], near);
        let mut own = DirectionSources::default();
        pairings.iter().for_each(|pairing| own.learn(pairing));
        let chosen = [&self.sources, &own].into_iter().find_map(|it| it.choose(pairings.iter()));
        chosen.map(|pairing| pairing.snapshot)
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

/// The pairings of the board `i` that it may be meant to have.
fn possible_pairings<'a>(
    all: &'a [Option<Rc<[Pairing]>>],
    boards: &'a [Option<Shared<Reading>>],
    i: usize,
) -> impl Iterator<Item = &'a Pairing> {
    let of_board = |i: usize| all.get(i).and_then(Option::as_deref).unwrap_or_default().iter();
    // A block that is a right board, or just right for the board beyond it, is spoken for.
    let is_spoken_for = move |block: usize, side: Side| {
        let board = boards[block].as_ref().filter(|board| !board.moments.is_empty());
        let mut rivals = of_board(side.of(block));
        board.is_some_and(|board| board.snapshot.fish().len() >= FISH_TO_BE_SURE)
            || rivals.any(|it| it.is_exact() && it.side.of(side.of(block)) == block)
    };
    of_board(i).filter(move |it| {
        it.is_exact() || it.side == Side::Within || !is_spoken_for(it.side.of(i), it.side)
    })
}

/// The best pairing of a board on each side.
fn pairings(map: &GameMap, board: &Reading, moments: &[Moment], near: Neighbours) -> Vec<Pairing> {
    let own = (near[0].expect("a board is a block").shape, board, moments);
    let pair = |(side, block): (_, Option<&Shared<Block>>)| Pairing::best(map, own, (side, block?));
    SIDES.into_iter().zip(near).filter_map(pair).collect()
}
