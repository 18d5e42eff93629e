//! From a wrong print to the right board that it was meant to be, and the move that went wrong.

use std::array;

use teenshark::{Action, Cell, Direction, Event, Sea, Tree};

use super::atlas::{Atlas, State};
use super::follower::Suspect;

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

/// `seen` is the states that right prints have shown.
pub fn explain(atlas: &Atlas, game: &Tree, suspect: Suspect, seen: &[&State]) -> WrongPrint {
    let Suspect { line, print, after } = suspect;
    let directions =
        |state: &State| print.directions.map(|printed| state.compare_directions(&printed, false));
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
    let prints_each_move = seen.iter().any(|state| state.is_mid_round);
    let prints_whole_rounds = seen.iter().any(|state| state.event > 0);
    let cost = |&i: &usize| {
        let state = &atlas.states[i];
        let other_fish = (state.school ^ print.school()).count_ones() as usize;
        let surprise = match () {
            () if state.node == atlas.states[last].node && i <= last => 8,
            () if prints_each_move => 4 * usize::from(i != last + 1),
            () if state.is_mid_round && prints_whole_rounds => 8,
            () if state.is_mid_round => 3,
            () => 0,
        };
        (differing(state).len() + 3 * other_fish + surprise, i.wrapping_sub(last))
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
