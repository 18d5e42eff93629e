//! The JSON forms. They are the same in every language.

use serde_json::{Value, json};
use teenshark::{Action, Board, Cell, Event, Fish, Obstacle, Tree};

use super::verdict::{Failed, Report};
use crate::diagnose::Comparison;

pub fn trace(board: &Board, path: &[&Tree]) -> String {
    line(json!({
        "answer": path[0].best,
        "route": Value::from_iter(path.iter().map(|node| node.round.bite.fish.number())),
        "total": path[path.len() - 1].best,
        "board": grid(board.fish().map(Some)),
        "rounds": Value::from_iter(path.iter().map(|node| round(node))),
    }))
}

pub fn check(report: &Report) -> String {
    let fits = report.failed.iter().flat_map(|failed| &failed.fits);
    let mut mistakes = Vec::new();
    for id in fits.flat_map(|fit| fit.model.ids()) {
        if !mistakes.contains(&id) {
            mistakes.push(id);
        }
    }
    let mut object =
        json!({ "verdict": report.verdict.code(), "runs": report.runs, "mistakes": mistakes });
    if let Some(compiler) = &report.compiler {
        object["message"] = json!(String::from_utf8_lossy(&compiler.stderr.head));
    }
    if let Some(Failed { failure, prints, .. }) = &report.failed {
        let record = &failure.record;
        object["board"] = json!(record.board.to_string());
        object["expected"] = json!(record.expected);
        object["actual"] = json!(String::from_utf8_lossy(&record.run.stdout.tail).trim());
        object["found"] = json!(failure.answer);
        object["logic_is_right"] = json!(failure.logic_is_right);
        object["first_wrong_line"] =
            json!(prints.as_ref().and_then(|(_, prints)| first_wrong_line(prints)));
    }
    line(object)
}

pub fn comparison(comparison: &Comparison) -> String {
    line(
        json!({ "first_wrong_line": first_wrong_line(comparison), "right_boards": comparison.boards }),
    )
}

fn first_wrong_line(comparison: &Comparison) -> Option<u64> {
    comparison.wrong.as_ref().map(|wrong| wrong.line)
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
