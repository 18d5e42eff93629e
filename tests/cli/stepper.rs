//! The steps of a report's page, against traces that owe nothing to the recorders.

use std::collections::HashMap;
use std::fs;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::support::*;

/// Runs a program unchanged, and prints for each stretch of a line what holds as it ends.
const TRACER: &str = r#"
import json, runpy, sys

def spread(name, value, into):
    into[name] = repr(value).replace("(", "[").replace(")", "]")
    if isinstance(value, list):
        for index, item in enumerate(value):
            spread(f"{name}[{index}]", item, into)

def trace(frame, event, _):
    global running
    if frame.f_code.co_filename != sys.argv[1] or frame.f_code.co_name.endswith(("comp>", "expr>")):
        return None
    if running:
        own, line, is_resumed = running
        numbers = {}
        for name, value in {**own.f_globals, **own.f_locals}.items():
            if not name.startswith("__"):
                spread(name, value, numbers)
        cells = [cell for row in own.f_locals.get("board", []) for cell in row]
        steps.append([line, is_resumed, numbers, [n and n * 10 + d + 1 for n, d in cells]])
    if event == "return":
        frame = frame.f_back
        while frame.f_code.co_name.endswith("expr>"):
            frame = frame.f_back
    running = frame, frame.f_lineno, event == "return"
    return trace

steps, running = [], None
sys.settrace(trace)
runpy.run_path(sys.argv[1])
sys.settrace(None)
print(json.dumps(steps))
"#;

/// A line, whether a call has just returned to it, the values of names, and the board.
type Stretch = (usize, bool, HashMap<String, String>, Vec<u64>);

struct Step {
    line: usize,
    /// Each cell's fish times ten, plus its direction.
    theirs: Option<Vec<u64>>,
    right: Option<Vec<u64>>,
    has_shark: bool,
    /// A bit for each cell.
    ringed: usize,
    wrong: usize,
    sentence: String,
    numbers: HashMap<String, String>,
}

struct Walk {
    steps: Vec<Step>,
    /// The steps of the fish's moves, of the bites, and of the choices.
    stops: [Vec<u64>; 3],
    /// The step that it opens at, and that of the likeliest line.
    opening: usize,
    first_wrong: usize,
    blamed: usize,
    input: String,
}

fn numbers(list: &Value) -> Vec<u64> {
    list.as_array().unwrap().iter().map(|it| it.as_u64().unwrap()).collect()
}

fn walk(program: &str) -> Walk {
    let scratch = Scratch::new();
    let page = scratch.path("page.html");
    run(&["check", program, "--html", &page], "").says(1, "");
    let html = fs::read_to_string(page).unwrap();
    let data = html.split_once("application/json\">").unwrap().1.split_once("</script>").unwrap().0;
    let findings = serde_json::from_str::<Value>(data).unwrap()["findings"].take();
    let (walk, index) = (&findings["walk"], |it: &Value| it.as_u64().unwrap() as usize);
    let text = |at: &Value| walk["sentences"][index(at)].as_str().unwrap();
    let pair = |it: &str| it.split_once(" = ").map(|(name, value)| (name.into(), value.into()));
    let sea = |at: &Value| at.as_u64().map(|at| &walk["seas"][at as usize]);
    let step = |step: &Value| Step {
        line: index(&step[0]),
        theirs: sea(&step[1]).map(|sea| numbers(&sea[0])),
        right: sea(&step[2]).map(|sea| numbers(&sea[0])),
        has_shark: [1, 2].into_iter().filter_map(|at| sea(&step[at])).all(|sea| !sea[1].is_null()),
        ringed: index(&step[5]),
        wrong: index(&step[6]),
        sentence: text(&step[3]).into(),
        numbers: text(&step[4]).lines().map(|it| pair(it).unwrap()).collect(),
    };
    let likeliest = walk["chain"].as_array().unwrap().iter().find(|link| !link[1].is_null());
    let input = findings["parts"].as_array().unwrap().iter().find(|it| it["kind"] == "input");
    Walk {
        steps: walk["steps"].as_array().unwrap().iter().map(step).collect(),
        stops: ["fish", "bites", "branches"].map(|kind| numbers(&walk[kind])),
        opening: index(&walk["chain"][0][0]),
        first_wrong: index(&likeliest.unwrap()[0]),
        blamed: index(&findings["lines"][0]),
        input: input.unwrap()["text"].as_str().unwrap().into(),
    }
}

fn walk_with(program: &str, old: &str, new: &str) -> Walk {
    let source = fs::read_to_string(program).unwrap();
    assert!(source.contains(old));
    walk(&Scratch::new().file("main.py", source.replace(old, new)))
}

#[test]
fn python_steps_are_those_of_its_own_tracer() {
    if !has("python3") {
        return;
    }
    let program = "examples/wrong.py";
    let (walk, source) = (walk(program), fs::read_to_string(program).unwrap());
    let mut python = Command::new("python3");
    python.args(["-c", TRACER, program]);
    python.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let out = finish(&mut python, walk.input.as_bytes()).out;
    let traced: Vec<Stretch> = serde_json::from_str(out.lines().last().unwrap()).unwrap();
    let mut traced = traced.into_iter().filter(|it| it.0 > 0).peekable();
    let text = |line: usize| source.lines().nth(line - 1).unwrap();
    let (mut boards, mut values) = (0, 0);
    for (at, step) in walk.steps.iter().enumerate() {
        // No step is shown for a definition, a loop that is over, or a call's unused result.
        while let Some((line, is_resumed, ..)) = traced.next_if(|it| it.0 != step.line) {
            let is_idle = ["def ", "for "].iter().any(|it| text(line).trim().starts_with(it));
            assert!(is_idle || is_resumed, "line {line} ran before step {at}");
        }
        let (_, _, numbers, board) = traced.next().unwrap();
        for (name, value) in &step.numbers {
            assert_eq!(Some(value), numbers.get(name), "{name} at step {at}");
        }
        if !board.is_empty() {
            assert_eq!(step.theirs.as_ref(), Some(&board), "step {at}, line {}", step.line);
            boards += 1;
        }
        values += step.numbers.len();
    }
    assert!(boards > 1000 && values > 5000, "{boards} boards and {values} numbers");
    assert_eq!(walk.steps[walk.first_wrong].line, walk.blamed);
}

#[test]
fn the_stops_are_the_moves_the_bites_and_the_choices() {
    if !has("python3") {
        return;
    }
    let walk = walk("examples/wrong.py");
    let [fish, bites, branches] = walk
        .stops
        .map(|stops| Vec::from_iter(stops.into_iter().map(|at| &walk.steps[at as usize])));
    // Two rounds are right: 15 fish move in the first, and 14 in the second.
    assert_eq!(fish.iter().filter(|step| step.line == 27 && step.ringed == 0).count(), 15 + 14);
    assert_eq!(Vec::from_iter(bites.iter().map(|step| step.line)), [34; 3]);
    assert!(bites[1].sentence.contains("eats fish 5") && bites[1].ringed == 0);
    // After each of those rounds, and on coming back from the second.
    assert_eq!(Vec::from_iter(branches.iter().map(|step| step.wrong != 0)), [false, false, true]);
}

#[test]
fn each_difference_is_ringed_and_only_one_that_lasts_is_wrong() {
    if !has("g++") {
        return;
    }
    let walk = walk("examples/wrong.cpp");
    assert!(walk.steps.iter().all(|step| step.has_shark));
    for (at, step) in walk.steps.iter().enumerate() {
        let Some((theirs, right)) = step.theirs.as_ref().zip(step.right.as_ref()) else { continue };
        let differing = (0..16).filter(|&cell| theirs[cell] != right[cell]);
        assert_eq!(step.ringed, differing.map(|cell| 1 << cell).sum::<usize>(), "step {at}");
    }
    let (before, wrong) = (&walk.steps[..walk.opening], &walk.steps[walk.opening]);
    assert_eq!(wrong.wrong.count_ones(), 1);
    assert!(before.iter().any(|step| step.ringed != 0 && step.wrong == 0));
}

/// A line, numbers that it has to list, and the board.
type Sighting = (usize, Vec<(&'static str, i64)>, Vec<u64>);

/// Lines 22 to 28 of `examples/wrong.cpp` in its first round, but for the tests of line 26.
fn first_round_by_hand(input: &str) -> Vec<Sighting> {
    const WAYS: [(i64, i64); 8] =
        [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)];
    let words = Vec::from_iter(input.split_whitespace().map(|it| it.parse::<u64>().unwrap()));
    let mut sea = Vec::from_iter(words.chunks(2).map(|fish| fish[0] * 10 + fish[1]));
    sea[0] = 0;
    let mut seen = Vec::new();
    for number in 1..=16 {
        let Some(cell) = sea.iter().position(|fish| fish / 10 == number) else { continue };
        let direction = (sea[cell] % 10 - 1) as i64;
        for turns in 0..8 {
            let d = (direction + turns) % 8;
            let (down, across) = WAYS[d as usize];
            let (nr, nc) = (cell as i64 / 4 + down, cell as i64 % 4 + across);
            let own = [("number", number as i64), ("turns", turns), ("d", d)];
            seen.push((24, [&own[..], &[("fish.direction", direction)]].concat(), sea.clone()));
            let own = [&own[..], &[("nr", nr), ("nc", nc)]].concat();
            seen.push((25, own.clone(), sea.clone()));
            if (0..4).contains(&nr) && (0..4).contains(&nc) && (nr, nc) != (0, 0) {
                sea.swap(cell, (nr * 4 + nc) as usize);
                seen.extend([27, 28].map(|line| (line, own.clone(), sea.clone())));
                break;
            }
        }
    }
    seen
}

#[test]
fn cpp_steps_are_those_worked_out_by_hand() {
    if !has("g++") {
        return;
    }
    let walk = walk("examples/wrong.cpp");
    let steps = Vec::from_iter(walk.steps.iter().filter(|it| [24, 25, 27, 28].contains(&it.line)));
    let due = first_round_by_hand(&walk.input);
    assert!(due.len() >= 60 && steps.len() >= due.len(), "{} of {}", steps.len(), due.len());
    for (step, (line, numbers, sea)) in steps.into_iter().zip(due) {
        assert_eq!((step.line, step.theirs.as_ref()), (line, Some(&sea)));
        for (name, value) in numbers {
            assert_eq!(step.numbers.get(name), Some(&value.to_string()), "{name} at line {line}");
        }
    }
    let wrong = &walk.steps[walk.first_wrong];
    assert_eq!(wrong.line, walk.blamed);
    assert!(wrong.numbers.contains_key("fish.direction"));
}

#[test]
fn a_search_with_a_queue_does_not_go_back_to_the_start() {
    if !has("python3") {
        return;
    }
    let queue = "tests/programs/shapes/queue.py";
    let walk = walk_with(queue, "max(best, total)", "max(best, meal.number)");
    assert_eq!(walk.steps[walk.first_wrong].line, walk.blamed);
    let is_opening = |step: &&Step| step.sentence.contains("No fish has moved");
    let game = Vec::from_iter(walk.steps.iter().skip_while(|step| step.line < 29));
    assert!(game.iter().any(|step| step.line == 24), "a second position is taken from the queue");
    assert!(!game.iter().any(is_opening));
    assert!(game.iter().all(|step| step.theirs.is_some() && step.right.is_some()));
}

#[test]
fn with_no_round_the_board_is_shown_and_the_gap_explained() {
    if !has("python3") {
        return;
    }
    let walk = walk_with("examples/wrong.py", "prey, d = board[x][y]", "prey, d = board[x][y + 4]");
    let wrong = &walk.steps[walk.first_wrong];
    assert!(wrong.theirs.as_ref().is_some_and(|sea| !sea.contains(&0)) && wrong.right.is_none());
    assert!(walk.steps.iter().all(|step| step.sentence.contains("No loop over the fish")));
}
