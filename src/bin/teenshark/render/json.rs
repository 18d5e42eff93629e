//! The JSON forms. They are the same in every language.

use serde_json::{Value, json};
use teenshark::{Action, Board, Cell, Event, Fish, Obstacle, Tree};

pub fn trace(board: &Board, path: &[&Tree]) -> String {
    line(json!({
        "answer": path[0].best,
        "route": Value::from_iter(path.iter().map(|node| node.round.bite.fish.number())),
        "total": path[path.len() - 1].best,
        "board": grid(board.fish().map(Some)),
        "rounds": Value::from_iter(path.iter().map(|node| round(node))),
    }))
}

fn line(value: Value) -> String {
    format!("{value}\n")
}

fn round(node: &Tree) -> Value {
    let (round, end) = (&node.round, node.round.end());
    let prey = node.branches.iter().map(|Tree { round, best, .. }| {
        json!({ "fish": round.bite.fish.number(), "cell": cell(round.bite.cell), "best": best })
    });
    json!({
        "eaten": round.bite.fish.number(),
        "shark": { "cell": cell(end.shark), "direction": end.heading.number() },
        "total": end.score,
        "after_bite": grid(round.events[0].sea.grid),
        "moves": Value::from_iter(round.events.iter().filter_map(swim)),
        "board": grid(end.grid),
        "prey": Value::from_iter(prey),
    })
}

fn swim(event: &Event) -> Option<Value> {
    let Action::Swim(swim) = &event.action else { return None };
    let turns = swim.turns.iter().map(|turn| {
        let obstacle = if turn.obstacle == Obstacle::Wall { "wall" } else { "shark" };
        json!({ "direction": turn.from.number(), "obstacle": obstacle })
    });
    Some(json!({
        "fish": swim.fish.number(),
        "turns": Value::from_iter(turns),
        "direction": swim.fish.direction().number(),
        "from": cell(swim.from),
        "to": cell(swim.to),
        "swapped": swim.swapped.map(Fish::number),
    }))
}

fn cell(cell: Cell) -> Value {
    json!([cell.row(), cell.column()])
}

fn grid(cells: [Option<Fish>; 16]) -> Value {
    let fish =
        |fish: Fish| json!({ "fish": fish.number(), "direction": fish.direction().number() });
    json!(cells.map(|cell| cell.map(fish)).as_chunks::<4>().0)
}
