//! A sentence for each step of a game. The terminal and the page tell the same ones.

use super::style::list;
use crate::words::game as say;
use crate::{Action, Cell, Event, Obstacle, Round, Swim};

/// The fish eaten along a route.
pub fn eaten(route: &[u8]) -> String {
    list(route, &say::then())
}

pub fn event(event: &Event) -> String {
    match &event.action {
        Action::Swim(swim) => self::swim(swim),
        Action::Bite(bite) => {
            let (fish, heading, total) = (bite.fish.number(), event.sea.heading, event.sea.score);
            let is_first = bite.cell == Cell::ORIGIN && total == u32::from(fish);
            let tell = if is_first { say::enter } else { say::bite };
            tell(bite.cell, fish, heading, total)
        }
    }
}

fn swim(swim: &Swim) -> String {
    let (fish, arrow) = (swim.fish.number(), swim.fish.direction());
    let turns = swim.turns.iter().map(|turn| match turn.obstacle {
        Obstacle::Wall => say::wall(turn.from),
        Obstacle::Shark => say::shark(turn.from),
    });
    let faces = match list(turns, ", ").as_str() {
        "" => say::faces(fish, arrow),
        turns => say::turns(fish, turns, arrow),
    };
    let moves = match swim.swapped {
        Some(other) => say::swaps(swim.from, swim.to, other.number()),
        None => say::moves(swim.from, swim.to),
    };
    format!("{faces} {moves}")
}

/// A warning that there is little to see, if the first round is the last.
pub fn early_end(first: &Round) -> Option<String> {
    first.prey.is_empty().then(|| say::early_end(first.end().heading, first.end().score))
}

/// What the shark can do once the fish have moved, or why the game is over.
pub fn outlook(round: &Round) -> String {
    let sea = round.end();
    match round.prey.len() {
        1.. => {
            say::choose(sea.heading, list(round.prey.iter().map(|bite| bite.fish.number()), ", "))
        }
        0 if sea.fish().next().is_none() => say::over_all(),
        0 if sea.shark.step(sea.heading).is_none() => say::over_wall(sea.shark, sea.heading),
        0 => say::over_empty(sea.heading, sea.shark),
    }
}
