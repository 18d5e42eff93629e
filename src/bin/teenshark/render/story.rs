//! A sentence for each step of a game. The terminal and the page tell the same ones.

use teenshark::{Action, Cell, Event, Obstacle, Round, Swim, Tree};

use super::style::list;

/// The fish eaten along a path, as `--route` takes them.
pub fn route<'a>(path: impl IntoIterator<Item = &'a Tree>, separator: &str) -> String {
    list(path.into_iter().map(|node| node.round.bite.fish.number()), separator)
}

pub fn event(event: &Event) -> String {
    match &event.action {
        Action::Swim(swim) => self::swim(swim),
        Action::Bite(bite) => {
            let (fish, total) = (bite.fish.number(), event.sea.score);
            let is_first = bite.cell == Cell::ORIGIN && total == u32::from(fish);
            let key = if is_first { "story.enter" } else { "story.bite" };
            t!(key, cell = bite.cell, fish = fish, arrow = event.sea.heading, total = total).into()
        }
    }
}

fn swim(swim: &Swim) -> String {
    let (fish, arrow, from, to) = (swim.fish.number(), swim.fish.direction(), swim.from, swim.to);
    let turns = swim.turns.iter().map(|turn| match turn.obstacle {
        Obstacle::Wall => t!("story.wall", arrow = turn.from),
        Obstacle::Shark => t!("story.shark", arrow = turn.from),
    });
    let faces = match list(turns, ", ").as_str() {
        "" => t!("story.faces", fish = fish, arrow = arrow),
        turns => t!("story.turns", fish = fish, arrow = arrow, turns = turns),
    };
    let moves = match swim.swapped {
        Some(other) => t!("story.swaps", from = from, to = to, other = other.number()),
        None => t!("story.moves", from = from, to = to),
    };
    format!("{faces} {moves}")
}

/// What the shark can do once the fish have moved, or why the game is over.
pub fn outlook(round: &Round) -> String {
    let sea = round.end();
    let key = match round.prey.len() {
        1.. => "story.choose",
        0 if sea.fish().next().is_none() => "story.over_all",
        0 if sea.shark.step(sea.heading).is_none() => "story.over_wall",
        0 => "story.over_empty",
    };
    let prey = list(round.prey.iter().map(|bite| bite.fish.number()), ", ");
    t!(key, cell = sea.shark, arrow = sea.heading, prey = prey).into()
}
