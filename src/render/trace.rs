//! One game in the terminal, round by round.

use super::sea::{self, BESIDE};
use super::story;
use super::style::{BOLD, GOOD, WIDTH, beside, heading, list, paint, paragraph, wrap};
use crate::words::game as say;
use crate::{Action, Board, Event, Rules, Tree};

/// `path` runs from the root to the end of a game.
pub fn game(board: &Board, path: &[&Tree], with_moves: bool) -> String {
    let start = sea::draw(&(Rules::STANDARD.set_up)(board), &[]);
    let legend = wrap(&format!("\n{}", say::legend()), WIDTH - BESIDE);
    let mut text = paint(BOLD, say::start()) + "\n" + &beside(&start, BESIDE, &legend);
    text.extend(story::early_end(&path[0].round).map(|warning| paragraph(&warning)));
    for (i, node) in path.iter().enumerate() {
        text += &heading(&say::round(i + 1));
        text += &round(node, with_moves);
        text += &choices(node, path.get(i + 1).copied());
    }
    let route = list(path.iter().map(|node| node.round.bite.fish.number()), " + ");
    let (total, answer) = (path[path.len() - 1].best, path[0].best);
    let result = match total == answer {
        true => say::answer(route, paint(GOOD, answer)),
        false => say::not_best(route, total, paint(GOOD, answer)),
    };
    text + "\n" + &paragraph(&result)
}

fn round(node: &Tree, with_moves: bool) -> String {
    let (bite, swims) = (&node.round.events[0], &node.round.events[1..]);
    let prey: Vec<_> = node.round.prey.iter().map(|bite| bite.cell).collect();
    let mut text = paragraph(&story::event(bite));
    let (eaten, moved) = (sea::draw(&bite.sea, &[]), sea::draw(node.round.end(), &prey));
    let (after_bite, after_moves) = (say::after_bite(), say::after_moves());
    if with_moves {
        text += &sea::row([(&after_bite, eaten)]);
        text.extend(swims.iter().map(swim));
        text += &format!("\n{}", sea::row([(&after_moves, moved)]));
    } else {
        text += &sea::row([(&after_bite, eaten), (&after_moves, moved)]);
    }
    text + &paragraph(&story::outlook(&node.round))
}

fn swim(event: &Event) -> String {
    let Action::Swim(swim) = &event.action else { unreachable!("a round has one bite") };
    let mut drawing = sea::draw(&event.sea, &[swim.to]);
    drawing[0].clear();
    beside(&drawing, BESIDE, &wrap(&format!("\n{}", story::event(event)), WIDTH - BESIDE))
}

fn choices(node: &Tree, taken: Option<&Tree>) -> String {
    let line = |branch: &Tree| {
        let bite = branch.round.bite;
        let fish = format!("{:>2}", bite.fish.number());
        let choice = say::choice(fish, bite.cell, format!("{:>3}", branch.best));
        match taken.is_some_and(|taken| taken.round.bite == bite) {
            true => paint(GOOD, format!("  > {choice}  {}", say::taken())) + "\n",
            false => format!("    {choice}\n"),
        }
    };
    node.branches.iter().map(line).collect()
}
