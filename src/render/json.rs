//! The JSON forms. They are the same in every language.

use std::borrow::Cow;

use serde::{Serialize, Serializer};

use super::style::steers;
use crate::check::{Counterexample, Progress, Report, Warning};
use crate::follow::Comparison;
use crate::mistakes::Kind;
use crate::source::Remark;
use crate::{Action, Board, Cell, Event, Fish, Obstacle, Tree};

type Coordinates = [u8; 2];
type Grid = Vec<[Option<FishJson>; 4]>;

#[derive(Clone, Copy, Serialize)]
struct FishJson {
    fish: u8,
    direction: u8,
}

#[derive(Serialize)]
struct TraceJson {
    answer: u32,
    route: Vec<u8>,
    total: u32,
    board: Grid,
    rounds: Vec<RoundJson>,
}

#[derive(Serialize)]
struct RoundJson {
    eaten: u8,
    shark: SharkJson,
    total: u32,
    after_bite: Grid,
    moves: Vec<MoveJson>,
    board: Grid,
    prey: Vec<PreyJson>,
}

#[derive(Serialize)]
struct SharkJson {
    cell: Coordinates,
    direction: u8,
}

#[derive(Serialize)]
struct MoveJson {
    fish: u8,
    turns: Vec<TurnJson>,
    direction: u8,
    from: Coordinates,
    to: Coordinates,
    swapped: Option<u8>,
}

#[derive(Serialize)]
struct TurnJson {
    direction: u8,
    obstacle: &'static str,
}

#[derive(Serialize)]
struct PreyJson {
    fish: u8,
    cell: Coordinates,
    best: u32,
}

#[derive(Serialize)]
struct CheckJson<'a> {
    source: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    same_as: Option<&'a str>,
    verdict: &'static str,
    runs: usize,
    mistakes: Vec<&'static str>,
    alternatives: Vec<Vec<&'static str>>,
    watched: &'a [String],
    cause: Option<CauseJson<'a>>,
    parts: PartsJson,
    remarks: &'a [Remark],
    warnings: &'a [Warning],
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<Cow<'a, str>>,
    #[serde(flatten)]
    counterexample: Option<CounterexampleJson>,
}

struct PartsJson(Progress);

impl Serialize for PartsJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.parts)
    }
}

#[derive(Serialize)]
struct CauseJson<'a> {
    kind: Kind,
    finding: &'static str,
    lines: Vec<usize>,
    variable: Option<&'a str>,
    board: String,
}

#[derive(Serialize)]
struct CounterexampleJson {
    board: String,
    expected: u8,
    actual: String,
    found: Option<i64>,
    logic_is_right: bool,
    varies: bool,
    first_wrong_line: Option<u64>,
    unread_blocks: u64,
}

#[derive(Serialize)]
struct ComparisonJson {
    first_wrong_line: Option<u64>,
    right_boards: u64,
    unread_blocks: u64,
}

pub fn trace(board: &Board, path: &[&Tree]) -> String {
    line(&TraceJson {
        answer: path[0].best,
        route: path.iter().map(|node| node.round.bite.fish.number()).collect(),
        total: path[path.len() - 1].best,
        board: grid(board.fish().map(Some)),
        rounds: path.iter().map(|node| round(node)).collect(),
    })
}

/// `same_as` is an earlier source with the same text.
pub fn check(report: &Report, source: Option<&str>, same_as: Option<&str>) -> String {
    let diagnosis = &report.diagnosis;
    let mut explanations = diagnosis.explanations().into_iter();
    let prints = diagnosis.prints.as_ref().map(|prints| &prints.comparison);
    let counterexample = |shown: &Counterexample| CounterexampleJson {
        board: shown.record.board.to_string(),
        expected: shown.record.expected,
        actual: String::from_utf8_lossy(&shown.record.run.stdout.tail).trim().into(),
        found: shown.outcome.answer,
        logic_is_right: shown.logic_is_right(),
        varies: shown.other_outcome.is_some(),
        first_wrong_line: prints.and_then(first_wrong_line),
        unread_blocks: prints.map_or(0, |prints| prints.unread),
    };
    line(&CheckJson {
        source,
        same_as,
        verdict: report.verdict.code(),
        runs: report.runs,
        mistakes: explanations.next().unwrap_or_default(),
        alternatives: explanations.collect(),
        watched: diagnosis.watch.as_ref().map_or(&[], |watch| &watch.variables),
        cause: diagnosis.cause().map(|cause| CauseJson {
            kind: cause.kind,
            finding: cause.finding.id(),
            lines: cause.lines(),
            variable: cause.variable.as_deref(),
            board: cause.board.to_string(),
        }),
        parts: PartsJson(Progress::of(report)),
        remarks: &report.remarks,
        warnings: &diagnosis.warnings,
        message: report.compiler.as_ref().map(|run| String::from_utf8_lossy(&run.stderr.head)),
        counterexample: report.counterexample.as_ref().map(counterexample),
    })
}

/// Of one of several files that was not judged.
pub fn failure(source: &str, error: &str, is_submission: bool) -> String {
    line(&serde_json::json!({ "source": source, "error": error, "is_submission": is_submission }))
}

pub fn comparison(comparison: &Comparison) -> String {
    line(&ComparisonJson {
        first_wrong_line: first_wrong_line(comparison),
        right_boards: comparison.right_boards,
        unread_blocks: comparison.unread,
    })
}

fn first_wrong_line(comparison: &Comparison) -> Option<u64> {
    comparison.wrong.as_ref().map(|wrong| wrong.line)
}

/// JSON is read on terminals too, and only has to escape the controls below the space.
pub(super) fn line(value: &impl Serialize) -> String {
    let mut line = String::new();
    for c in serde_json::to_string(value).expect("keys are strings").chars() {
        match steers(c) {
            true => line += &format!("\\u{:04x}", u32::from(c)),
            false => line.push(c),
        }
    }
    line + "\n"
}

fn round(node: &Tree) -> RoundJson {
    let (round, end) = (&node.round, node.round.end());
    let prey = |Tree { round, best, .. }: &Tree| PreyJson {
        fish: round.bite.fish.number(),
        cell: coordinates(round.bite.cell),
        best: *best,
    };
    RoundJson {
        eaten: round.bite.fish.number(),
        shark: SharkJson { cell: coordinates(end.shark), direction: end.heading.number() },
        total: end.score,
        after_bite: grid(round.events[0].sea.grid),
        moves: round.events.iter().filter_map(swim).collect(),
        board: grid(end.grid),
        prey: node.branches.iter().map(prey).collect(),
    }
}

fn swim(event: &Event) -> Option<MoveJson> {
    let Action::Swim(swim) = &event.action else { return None };
    let turns = swim.turns.iter().map(|turn| TurnJson {
        direction: turn.from.number(),
        obstacle: if turn.obstacle == Obstacle::Wall { "wall" } else { "shark" },
    });
    Some(MoveJson {
        fish: swim.fish.number(),
        turns: turns.collect(),
        direction: swim.fish.direction().number(),
        from: coordinates(swim.from),
        to: coordinates(swim.to),
        swapped: swim.swapped.map(Fish::number),
    })
}

fn coordinates(cell: Cell) -> Coordinates {
    [cell.row(), cell.column()]
}

fn grid(cells: [Option<Fish>; 16]) -> Grid {
    let fish = |fish: Fish| FishJson { fish: fish.number(), direction: fish.direction().number() };
    cells.map(|cell| cell.map(fish)).as_chunks().0.to_vec()
}
