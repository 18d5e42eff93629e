//! What a program's debug prints showed.

use super::part::{self, Part};
use super::story;
use crate::follow::{Comparison, WrongPrint};
use crate::map::{GameMap, NodeId};
use crate::words::prints as say;

/// More mistakes than this that lead to a board say nothing about it.
const MAX_MISTAKES: usize = 2;

pub fn report(comparison: &Comparison, map: &GameMap, log: &str) -> String {
    let mut parts = parts(comparison, map, log);
    // Two boards with the same first fish cannot always be told apart.
    if comparison.wrong.as_ref().is_some_and(|it| it.last_right.is_none() && it.mistakes.is_empty())
    {
        parts.push(Part::Paragraph(say::none_right()));
    }
    part::text(&parts, Some(map))
}

pub(super) fn parts(comparison: &Comparison, map: &GameMap, log: &str) -> Vec<Part> {
    let unread = comparison
        .first_unread_line
        .map(|line| Part::Paragraph(say::unread(comparison.unread, line)));
    if let Some(wrong) = &comparison.wrong {
        return wrong_print(wrong, map, log).into_iter().chain(unread).collect();
    }
    let right = if unread.is_none() {
        say::all_right(log, comparison.right_boards)
    } else {
        say::some_right(log, comparison.right_boards)
    };
    let route = |node| story::eaten(&map.route(node));
    let unseen =
        comparison.unseen.map(|node| Part::Paragraph(say::unseen(route(node), map[node].best)));
    let best = Part::Paragraph(say::best(route(map.best_end(NodeId::ROOT)), map.answer()));
    [Some(Part::Paragraph(right)), unread, unseen, Some(best)].into_iter().flatten().collect()
}

fn wrong_print(wrong: &WrongPrint, map: &GameMap, log: &str) -> Vec<Part> {
    let mut parts = vec![Part::Claim(say::wrong(log, wrong.line))];
    parts.extend(wrong.last_right.map(|last| {
        Part::Paragraph(say::last_right(last.line, story::eaten(&map.route(last.moment.node))))
    }));
    parts.extend(Part::seas([say::printed(wrong.line), say::nearest()], wrong.seas, map));
    if wrong.is_one_move_on {
        parts.push(Part::Paragraph(say::due(story::event(&map[wrong.seas.moment]))));
    }
    if wrong.mistakes.len() <= MAX_MISTAKES {
        parts.extend(
            wrong
                .mistakes
                .iter()
                .map(|it| Part::Paragraph(say::same_board(it.name(), &it.advice.does))),
        );
    }
    let is_explained_otherwise = !wrong.mistakes.is_empty()
        && wrong.mistakes.iter().all(|it| it.kind != crate::mistakes::Kind::Restore);
    let branch = wrong.after_branch.filter(|_| !is_explained_otherwise);
    parts.extend(
        branch.map(|node| Part::Paragraph(say::after_branch(story::eaten(&map.route(node))))),
    );
    parts
}
