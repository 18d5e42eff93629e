//! The whole search tree in the terminal.

use super::style::{DIM, GOOD, paint, paragraph};
use crate::Tree;
use crate::words::game as say;

pub fn whole(game: &Tree) -> String {
    let mut text = paragraph(&say::tree_legend(game.best, game.nodes().count())) + "\n";
    branch(game, ["", ""], true, &mut text);
    text
}

/// `lead` goes before this node's line, and `trail` before those of all below it.
fn branch(node: &Tree, [lead, trail]: [&str; 2], is_best: bool, text: &mut String) {
    let (bite, sum) = (node.round.bite, node.round.end().score);
    let line = say::tree_node(bite.fish, bite.cell, sum, node.best);
    let line = if is_best { paint(GOOD, format!("{line} *")) } else { line };
    *text += &format!("{}{line}\n", paint(DIM, lead));
    let best = node.best_branch().filter(|_| is_best).map(|best| best.round.bite);
    for (i, child) in (1..).zip(&node.branches) {
        let joints = if i == node.branches.len() { ["└ ", "  "] } else { ["├ ", "│ "] };
        let [lead, trail] = joints.map(|joint| format!("{trail}{joint}"));
        branch(child, [&lead, &trail], best == Some(child.round.bite), text);
    }
}
