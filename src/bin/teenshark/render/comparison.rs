//! What a program's debug prints showed.

use teenshark::{Cell, Tree};

use super::style::{BAD, GOOD, paint, paragraph};
use super::{sea, story};
use crate::diagnose::{Comparison, WrongPrint};

pub fn report(comparison: &Comparison, game: &Tree, log: &str) -> String {
    if let Some(wrong) = &comparison.wrong {
        return wrong_print(wrong, game, log);
    }
    let mut text =
        paragraph(&paint(GOOD, t!("compare.all_right", n = comparison.boards, file = log)));
    if let Some(node) = comparison.unseen {
        let path = game.path_to(node);
        let (route, best) = (story::route(path.iter().copied(), ","), path[path.len() - 1].best);
        text += &paragraph(&t!("compare.unseen", route = route, best = best));
    }
    text + &paragraph(&t!(
        "compare.best",
        route = story::route(game.best_path(), ","),
        answer = game.best
    ))
}

fn wrong_print(wrong: &WrongPrint, game: &Tree, log: &str) -> String {
    let mut text =
        paragraph(&paint(BAD, t!("compare.wrong", file = log, line = wrong.line))) + "\n";
    if let Some((line, right)) = &wrong.last_right {
        text +=
            &(sea::row([(&t!("compare.last_right", line = line), sea::draw(right, &[]))]) + "\n");
    }
    let path = game.path_to(wrong.nearest.0);
    let nearest = &path[path.len() - 1].round.events[wrong.nearest.1].sea;
    let label = |cell: Cell| match wrong.printed[cell.index()] {
        Some((number, Some(direction))) => format!("{number}{direction}"),
        Some((number, None)) => format!("{number} "),
        None => "·".into(),
    };
    text += &sea::row([
        (&t!("compare.printed", line = wrong.line), sea::draw_labels(label, &wrong.differing)),
        (&t!("compare.nearest"), sea::draw(nearest, &wrong.differing)),
    ]);
    let route = story::route(path, ",");
    text + "\n"
        + &paragraph(&t!("compare.missed", route = route, should = story::event(&wrong.missed)))
}
