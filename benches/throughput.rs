//! Text in, text out, beside any other solver: `cargo bench --bench throughput -- PEER [ARG]...`
//!
//! The peer reads boards from stdin until it ends, and prints one answer a line.

mod support;

use std::fs::{self, File};
use std::hint::black_box;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::{Command, Stdio};

use support::{arguments, generate, teenshark, time};
use teenshark::{Board, InstructionSet, Reader, Solver, Tree, solve};

/// Kind, different boards, and copies of them. Deep boards are too rare to make a million of.
const WORKLOADS: [(&str, usize, usize); 3] =
    [("uniform", 4_000_000, 1), ("live", 2_000_000, 1), ("deep", 20_000, 20)];

/// How many boards are solved a call at a time.
const SINGLE_CALLS: usize = 100_000;

fn main() {
    for (kind, different, copies) in WORKLOADS {
        many_boards(kind, &generate(kind, different), copies);
    }

    println!("\none live board, ms a process");
    let text = generate("live", 1);
    let expected = readable_answers(&read(&text));
    for (name, command) in [("peer", peer()), ("teenshark", Some(teenshark([])))] {
        if let Some(mut command) = command {
            let seconds = measure(1001, &mut command, from_file, &text, &expected);
            println!("  {name:24}{:8.2}", seconds * 1e3);
        }
    }
}

fn peer() -> Option<Command> {
    let mut args = arguments();
    let mut command = Command::new(args.next()?);
    command.args(args);
    Some(command)
}

fn many_boards(kind: &str, different: &[u8], copies: usize) {
    let text = different.repeat(copies);
    let boards = read(&text);
    let expected = readable_answers(&read(different)).repeat(copies);
    let heading = format!("{kind}, ns a board");
    println!("\n{heading:26}{:>16}{:>16}", "core for core", "two cores");

    let count = boards.len() as f64;
    let baseline =
        peer().map(|mut peer| measure(3, &mut peer, from_file, &text, &expected) / count);
    let report = |label: &str, seconds_a_board: &[f64]| {
        print!("  {label:24}");
        for seconds in seconds_a_board {
            let ratio = baseline.map_or(String::new(), |peer| format!("{:.1}×", peer / seconds));
            print!("{:8.1}{ratio:>8}", seconds * 1e9);
        }
        println!();
    };
    if let Some(seconds) = baseline {
        report("peer", &[seconds]);
    }
    let ours = |label: &str, args: &[&str], feed: Feed, text: &[u8]| {
        let seconds = ["1", "2"].map(|threads| {
            measure(9, teenshark(["--threads", threads]).args(args), feed, text, &expected) / count
        });
        report(label, &seconds);
    };
    ours("file", &[], from_file, &text);
    ours("file, CRLF", &[], from_file, &with_row_ends(&text, ["\r\n"; 4]));
    ours("file, a board a line", &[], from_file, &with_row_ends(&text, [" ", " ", " ", "\n"]));
    let sets = InstructionSet::available();
    for set in sets.iter().skip(1).take(2) {
        ours(&format!("file, {}", set.name()), &["--simd", set.name()], from_file, &text);
    }
    ours("pipe", &[], from_pipe, &text);

    for &set in sets.iter().take(3) {
        let solver = Solver::default().instruction_set(set).threads(NonZeroUsize::MIN);
        report(
            &format!("search, {}", set.name()),
            &[time(5, || solver.solve_all(&boards)) / count],
        );
    }
    let some = &boards[..SINGLE_CALLS];
    let solve_each = || Vec::from_iter(some.iter().map(|board| solve(black_box(board))));
    assert!(solve_each() == Solver::default().solve_all(some), "solve gave wrong answers");
    report("solve, a call a board", &[time(5, solve_each) / some.len() as f64]);
}

/// The median seconds of so many runs, all of whose answers are checked.
fn measure(runs: usize, command: &mut Command, feed: Feed, text: &[u8], expected: &[u8]) -> f64 {
    let scratch = tempfile::tempdir().unwrap();
    let input = scratch.path().join("in");
    let mut file = File::create(&input).unwrap();
    file.write_all(text).and_then(|()| file.sync_all()).unwrap();
    // A new file for each run, or the time would include discarding the last run's answers.
    let outputs = Vec::from_iter((0..runs).map(|run| scratch.path().join(run.to_string())));
    let mut unused = outputs.iter();
    let seconds = time(runs, || feed(command, &input, text, unused.next().unwrap()));
    for output in &outputs {
        assert!(fs::read(output).unwrap() == expected, "{command:?} gave wrong answers");
    }
    seconds
}

fn read(text: &[u8]) -> Vec<Board> {
    Reader::new(text).map(Result::unwrap).collect()
}

fn with_row_ends(text: &[u8], ends: [&str; 4]) -> Vec<u8> {
    let mut changed = Vec::new();
    for (row, end) in text.split_inclusive(|&byte| byte == b'\n').zip(ends.iter().cycle()) {
        changed.extend(row.trim_ascii());
        changed.extend(end.as_bytes());
    }
    changed
}

fn readable_answers(boards: &[Board]) -> Vec<u8> {
    boards.iter().flat_map(|board| format!("{}\n", Tree::new(board).best).into_bytes()).collect()
}

/// Runs a command on the input, which is both a file and its text, into the output file.
type Feed = fn(&mut Command, &Path, &[u8], &Path);

fn from_file(command: &mut Command, input: &Path, _: &[u8], output: &Path) {
    command.stdin(File::open(input).unwrap()).stdout(File::create(output).unwrap());
    assert!(command.status().expect("the command starts").success());
}

fn from_pipe(command: &mut Command, _: &Path, text: &[u8], output: &Path) {
    command.stdin(Stdio::piped()).stdout(File::create(output).unwrap());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(text).unwrap();
    assert!(child.wait().unwrap().success());
}
