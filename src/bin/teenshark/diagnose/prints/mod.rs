//! Following a program's printed boards through the right game.
//!
//! Lines become grids (`line`, `grid`), the `follower` looks each up in the `atlas` of right
//! states, `likeness` tells wrong boards from other grids, and `explain` finds what went wrong.

mod atlas;
mod explain;
mod follower;
mod grid;
mod likeness;
mod line;

use std::io::{self, BufRead, BufReader, Read};

use atlas::{Atlas, State};
use encoding_rs_io::DecodeReaderBytesBuilder;
pub use explain::WrongPrint;
use explain::explain;
use follower::Follower;
use grid::MAX_COORDINATE;
use line::Line;
use teenshark::{Board, Rules, Tree};

/// In bytes. A longer line is no board.
const MAX_LINE: u64 = 1024;

pub struct Comparison {
    /// How many right boards were found.
    pub boards: u64,
    pub wrong: Option<WrongPrint>,
    /// A node, in the order of [`Tree::nodes`], of which no print shows anything.
    pub unseen: Option<usize>,
}

impl Comparison {
    pub fn has_boards(&self) -> bool {
        self.boards > 0 || self.wrong.is_some()
    }
}

pub fn compare(board: &Board, game: &Tree, log: impl Read) -> io::Result<Comparison> {
    let atlas = Atlas::new((Rules::STANDARD.set_up)(board), game);
    let mut follower = Follower::new(&atlas);
    let log = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(log);
    let (mut log, mut text) = (BufReader::with_capacity(1 << 16, log), Vec::new());
    for number in 1.. {
        text.clear();
        if follower.wrong.is_some()
            || log.by_ref().take(MAX_LINE).read_until(b'\n', &mut text)? == 0
        {
            break;
        }
        if text.len() as u64 == MAX_LINE && !text.ends_with(b"\n") {
            log.skip_until(b'\n')?;
            text.clear();
        }
        follower.push(Line::parse(number, &text));
    }
    follower.finish();

    let states = atlas.states.iter().zip(&follower.seen);
    let seen: Vec<&State> = states.filter_map(|(state, &seen)| seen.then_some(state)).collect();
    Ok(Comparison {
        boards: follower.boards,
        wrong: follower.wrong.map(|suspect| explain(&atlas, game, suspect, &seen)),
        unseen: unseen_branch(game, &Vec::from_iter(seen.iter().filter_map(|state| state.node))),
    })
}

/// The branch with the best total of those that the prints should show, but do not.
fn unseen_branch(game: &Tree, seen: &[usize]) -> Option<usize> {
    let nodes: Vec<&Tree> = game.nodes().collect();
    // Some programs print before they eat, so the last bite of a game never shows. Nor does a board
    // with only small numbers left, which is taken for flags or coordinates.
    let shows_last_bites = seen.iter().any(|&i| nodes[i].branches.is_empty());
    let is_unseen = |&i: &usize| {
        let (node, below) = (nodes[i], i..i + nodes[i].nodes().count());
        let is_legible =
            node.round.end().fish().any(|(_, fish)| i16::from(fish.number()) > MAX_COORDINATE);
        let would_show = is_legible && (shows_last_bites || !node.branches.is_empty());
        would_show && !seen.iter().any(|seen| below.contains(seen))
    };
    (1..nodes.len()).filter(is_unseen).min_by_key(|&i| std::cmp::Reverse(nodes[i].best))
}
