//! The whole tree of a game, as recorded frames.

use super::data::{Frame, Game, Round, index_in};
use super::sea;
use crate::map::{GameMap, NodeId};
use crate::render::story;
use crate::words::page as say;

pub fn game(map: &GameMap, opens_at: (NodeId, Option<usize>)) -> Game {
    let mut sentences = vec![say::start()];
    let round = |id| {
        let node = &map[id];
        let mut frame = |sea, sentence, mover, has_turned| {
            Frame(sea::right(sea), index_in(&mut sentences, sentence), mover, has_turned)
        };
        let mut frames = Vec::from_iter(map.moments(id).map(|moment| {
            let swim = map.swim(moment);
            let mover = swim.map_or(0, |swim| swim.fish.number());
            let has_turned = swim.is_some_and(|swim| !swim.turns.is_empty());
            frame(&map[moment].sea, story::event(&map[moment]), mover, has_turned)
        }));
        frames.push(frame(node.round.end(), outlook(map, id), 0, false));
        Round {
            parent: node.parent,
            children: node.children.clone(),
            best_child: map.best_child(id),
            fish: node.prey(),
            cell: node.round.bite.cell.index(),
            total: node.score(),
            best: node.best,
            label: say::prey(node.prey(), node.best),
            frames,
        }
    };
    Game {
        rounds: map.ids().map(round).collect(),
        sentences,
        start: Frame(sea::right(&map.opening()), 0, 0, false),
        opens_at,
        notice: story::early_end(&map[NodeId::ROOT].round),
    }
}

fn outlook(map: &GameMap, id: NodeId) -> String {
    let (node, answer) = (&map[id], map.answer());
    let outlook = story::outlook(&node.round);
    match node.children[..] {
        [] if node.best == answer => format!("{outlook} {}", say::ends_best(answer)),
        [] => format!("{outlook} {}", say::ends_worse(node.best, answer)),
        _ => outlook,
    }
}
