//! Following a program's printed boards through the right game.
//!
//! Lines become grids (`line`, `grid`), the `follower` looks each up in the `atlas` of right
//! states, and this file explains the outcome.

mod atlas;
mod follower;
mod grid;
mod line;

use std::array;
use std::io::{self, BufRead, BufReader, Read};

use atlas::{Atlas, State};
use encoding_rs_io::DecodeReaderBytesBuilder;
use follower::{Follower, Suspect};
use line::Line;
use teenshark::{Action, Board, Cell, Direction, Event, Rules, Sea, Tree};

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

pub struct WrongPrint {
    pub line: u64,
    /// Each cell's fish, with its direction if that was printed.
    pub printed: [Option<(u8, Option<Direction>)>; 16],
    /// The last right print and its line.
    pub last_right: Option<(u64, Sea)>,
    /// The right state that it is most like, as a node and one of its events.
    pub nearest: (usize, usize),
    pub differing: Vec<Cell>,
    /// The first move since the last right print that would explain the difference.
    pub missed: Event,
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

    let seen = || atlas.states.iter().zip(&follower.seen).filter(|pair| *pair.1).map(|pair| pair.0);
    let prints_mid_round = seen().any(|state| state.is_mid_round);
    Ok(Comparison {
        boards: follower.boards,
        wrong: follower.wrong.map(|suspect| explain(&atlas, game, suspect, prints_mid_round)),
        unseen: unseen_branch(game, &Vec::from_iter(seen().filter_map(|state| state.node))),
    })
}

fn explain(atlas: &Atlas, game: &Tree, suspect: Suspect, prints_mid_round: bool) -> WrongPrint {
    let Suspect { line, print, after } = suspect;
    let directions =
        |state: &State| print.directions.map(|printed| state.compare_directions(&printed));
    let differing = |state: &State| {
        let misplaced: Vec<Cell> = state.misplaced(&print).collect();
        let turned = directions(state).map_or(0, |found| found.wrong);
        Vec::from_iter(
            Cell::all().filter(|cell| misplaced.contains(cell) || turned >> cell.index() & 1 == 1),
        )
    };
    // A wrong move leaves a board much like the one before it, but the print was meant to be of the
    // one after: so expect progress, in steps as large as the program has been printing.
    let last = after.map_or(0, |seen| seen.state);
    let cost = |&i: &usize| {
        let state = &atlas.states[i];
        let other_fish = (state.school ^ print.school()).count_ones() as usize;
        let is_past = state.node == atlas.states[last].node && i <= last;
        let is_out_of_step = if prints_mid_round { i != last + 1 } else { state.is_mid_round };
        let surprise = 3 * other_fish + 4 * usize::from(is_past) + 4 * usize::from(is_out_of_step);
        (differing(state).len() + surprise, i.wrapping_sub(last))
    };
    let state = &atlas.states[(1..atlas.states.len()).min_by_key(cost).expect("there is a bite")];
    let (node, differing) = (state.node.expect("past the start"), differing(state));

    let events = &game.nodes().nth(node).expect("in the atlas").round.events[..=state.event];
    let since =
        if atlas.states[last].node == state.node { atlas.states[last].event + 1 } else { 0 };
    let base = directions(state).map_or(0, |found| found.base);
    let printed = array::from_fn(|cell| {
        let direction = print
            .directions
            .and_then(|all| Direction::new((all[cell].wrapping_sub(base) & 7) as u8 + 1));
        (print.fish[cell] != 0).then_some((print.fish[cell], direction))
    });
    // Only a fish's own move turns it, so a wrong direction is a surer clue than a wrong cell.
    let mover = |event: &Event| {
        if let Action::Swim(swim) = &event.action {
            state.sea.find(swim.fish.number())
        } else {
            None
        }
    };
    let faces_wrong = |event: &&Event| {
        mover(event).is_some_and(|(_, fish)| {
            printed.iter().flatten().any(|&(number, way)| {
                number == fish.number() && way.is_some_and(|way| way != fish.direction())
            })
        })
    };
    let lies_wrong =
        |event: &&Event| mover(event).is_some_and(|(cell, _)| differing.contains(&cell));
    let recent = || events.iter().skip(since);
    let missed = recent()
        .find(faces_wrong)
        .or_else(|| recent().find(lies_wrong))
        .unwrap_or(&events[state.event]);
    WrongPrint {
        line,
        printed,
        last_right: after.map(|seen| (seen.line, atlas.states[seen.state].sea)),
        nearest: (node, state.event),
        missed: missed.clone(),
        differing,
    }
}

/// The branch with the best total of those that the prints should show, but do not.
fn unseen_branch(game: &Tree, seen: &[usize]) -> Option<usize> {
    let nodes: Vec<&Tree> = game.nodes().collect();
    // Some programs print before they eat, so the last bite of a game never shows.
    let shows_last_bites = seen.iter().any(|&i| nodes[i].branches.is_empty());
    let is_unseen = |&i: &usize| {
        let (node, below) = (nodes[i], i..i + nodes[i].nodes().count());
        let would_show = !node.branches.is_empty() || shows_last_bites && node.round.bites() < 16;
        would_show && !seen.iter().any(|seen| below.contains(seen))
    };
    (1..nodes.len()).filter(is_unseen).min_by_key(|&i| std::cmp::Reverse(nodes[i].best))
}
