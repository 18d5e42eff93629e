//! One game in the terminal, round by round.

use teenshark::{Action, Board, Event, Rules, Tree};

use super::sea::{self, BESIDE};
use super::story;
use super::style::{BOLD, GOOD, WIDTH, beside, heading, paint, paragraph, wrap};

/// `path` runs from the root to the end of a game.
pub fn game(board: &Board, path: &[&Tree], with_moves: bool) -> String {
    let start = sea::draw(&(Rules::STANDARD.set_up)(board), &[]);
    let legend = wrap(&format!("\n{}", t!("trace.legend")), WIDTH - BESIDE);
    let mut text = paint(BOLD, t!("trace.start")) + "\n" + &beside(&start, BESIDE, &legend);
    for (i, node) in path.iter().enumerate() {
        text += &heading(&t!("trace.round", n = i + 1));
        text += &round(node, with_moves);
        text += &choices(node, path.get(i + 1).copied());
    }
    let route = story::route(path.iter().copied(), " + ");
    let (total, answer) = (path[path.len() - 1].best, path[0].best);
    let key = if total == answer { "trace.answer" } else { "trace.not_best" };
    text + "\n" + &paragraph(&t!(key, route = route, total = total, answer = paint(GOOD, answer)))
}

fn round(node: &Tree, with_moves: bool) -> String {
    let (bite, swims) = (&node.round.events[0], &node.round.events[1..]);
    let prey: Vec<_> = node.round.prey.iter().map(|bite| bite.cell).collect();
    let mut text = paragraph(&story::event(bite));
    let (eaten, moved) = (sea::draw(&bite.sea, &[]), sea::draw(node.round.end(), &prey));
    let (after_bite, after_moves) = (t!("trace.after_bite"), t!("trace.after_moves"));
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
        let choice =
            t!("trace.choice", fish = fish, cell = bite.cell, best = format!("{:>3}", branch.best));
        match taken.is_some_and(|taken| taken.round.bite == bite) {
            true => paint(GOOD, format!("  > {choice}  {}", t!("trace.taken"))) + "\n",
            false => format!("    {choice}\n"),
        }
    };
    node.branches.iter().map(line).collect()
}
