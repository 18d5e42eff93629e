//! The first moment at which a model's game and the right one differ.

use teenshark::{Board, Sea, Tree};

use super::model::{Log, Model, Played};

/// Places are in the right game: a node in the order of [`Tree::nodes`], and one of its events.
pub struct Parting {
    pub node: usize,
    pub event: usize,
    /// What the model has instead.
    pub wrong: Sea,
    pub way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    /// The event has another result.
    Differs,
    /// The model never takes this bite.
    Skips,
    /// The model takes a further bite after this event.
    GoesOn,
    /// The model crashes, or leaves defined behaviour, before this event.
    Halts,
}

impl Model {
    /// None if the games are the same, and only the score or the ending is wrong.
    pub fn parting(&self, board: &Board, game: &Tree) -> Option<Parting> {
        let mut log = Log::recording();
        let halted = self.play(&mut log, board).is_err();
        let played = log.rounds.unwrap_or_default();
        let nodes: Vec<&Tree> = game.nodes().collect();
        let depth = |node: &Tree| node.round.bites() - 1;
        let parent = |before: usize, of_depth: usize| {
            nodes[..before].iter().rposition(|node| depth(node) + 1 == of_depth)
        };

        for i in 0..nodes.len().max(played.len()) {
            let (right, wrong) = (nodes.get(i), played.get(i));
            let skips = |right: &Tree, wrong: &Played| {
                let is_other_prey = wrong.seas[0].shark != right.round.bite.cell;
                depth(right) > wrong.depth || depth(right) == wrong.depth && is_other_prey
            };
            match (right, wrong) {
                (Some(right), _) if wrong.is_none_or(|wrong| skips(right, wrong)) => {
                    let wrong = *nodes[parent(i, depth(right))?].round.end();
                    let way = if halted && i == played.len() { Way::Halts } else { Way::Skips };
                    return Some(Parting { node: i, event: 0, wrong, way });
                }
                (Some(right), Some(wrong)) if depth(right) == wrong.depth => {
                    for (event, expected) in right.round.events.iter().enumerate() {
                        let wrong = wrong.seas[event.min(wrong.seas.len() - 1)];
                        if wrong != expected.sea {
                            return Some(Parting { node: i, event, wrong, way: Way::Differs });
                        }
                    }
                }
                (_, wrong) => {
                    let node = parent(i, wrong?.depth)?;
                    let event = nodes[node].round.events.len() - 1;
                    return Some(Parting { node, event, wrong: wrong?.seas[0], way: Way::GoesOn });
                }
            }
        }
        None
    }
}
