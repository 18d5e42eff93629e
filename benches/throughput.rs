//! Text in, text out, beside any other solver: `cargo bench --bench throughput -- PEER [ARG]...`
//!
//! The peer reads boards from stdin until it ends, and prints one answer a line.

mod support;

use std::fs::{self, File};
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::{Command, Stdio};

use support::{generate, teenshark, time};
use teenshark::{Board, InstructionSet, Reader, Solver, Tree};

/// Kind, different boards, and copies of them. Deep boards are too rare to make a million of.
const WORKLOADS: [(&str, usize, usize); 3] =
    [("uniform", 4_000_000, 1), ("live", 2_000_000, 1), ("deep", 20_000, 20)];

fn main() {
    let peer: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let peer = || {
        let mut command = Command::new(peer.first()?);
        command.args(&peer[1..]);
        Some(command)
    };
    let scratch = tempfile::tempdir().unwrap();
    let (input, output) = (scratch.path().join("in"), scratch.path().join("out"));

    for (kind, different, copies) in WORKLOADS {
        let text = generate(kind, different).repeat(copies);
        let boards: Vec<Board> = Reader::new(&text[..]).map(Result::unwrap).collect();
        let expected = readable_answers(&boards[..different]).repeat(copies);
        println!("\n{kind}: {} boards, ns a board", boards.len());

        let measure = |runs, command: &mut Command, text: &[u8], feed: Feed| {
            let mut file = File::create(&input).unwrap();
            file.write_all(text).and_then(|()| file.sync_all()).unwrap();
            let seconds = time(runs, || feed(command, &input, text, &output));
            assert!(fs::read(&output).unwrap() == expected, "{command:?} gave wrong answers");
            seconds
        };
        let baseline = peer().map(|mut peer| measure(3, &mut peer, &text, from_file));
        let report = |label: &str, seconds: f64| {
            let ratio = baseline.map_or(String::new(), |peer| format!("{:7.1}×", peer / seconds));
            println!("  {label:28}{:8.1}{ratio}", seconds * 1e9 / boards.len() as f64);
        };
        baseline.inspect(|&seconds| report("peer", seconds));
        let ours = |label: &str, args: &[&str], text: &[u8], feed| {
            report(label, measure(9, &mut teenshark(args.iter().copied()), text, feed));
        };
        let lines = || text.split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
        let crlf = lines().flat_map(|line| [line, b"\r\n"]).collect::<Vec<_>>().concat();
        let ends = [&b" "[..], b" ", b" ", b"\n"].into_iter().cycle();
        let one_line = lines().zip(ends).flat_map(<[_; 2]>::from).collect::<Vec<_>>().concat();
        ours("file", &[], &text, from_file);
        ours("file, CRLF", &[], &crlf, from_file);
        ours("file, a board a line", &[], &one_line, from_file);
        ours("file, one thread", &["--threads", "1"], &text, from_file);
        ours("pipe", &[], &text, from_pipe);
        for set in InstructionSet::available().into_iter().take(3) {
            ours(&format!("file, {}", set.name()), &["--simd", set.name()], &text, from_file);
            let solver = Solver::default().instruction_set(set).threads(NonZeroUsize::MIN);
            let label = format!("search, one thread, {}", set.name());
            report(&label, time(5, || solver.solve_all(&boards)));
        }
    }

    println!("\none live board, ms a process");
    fs::write(&input, generate("live", 1)).unwrap();
    for (name, command) in [("peer", peer()), ("teenshark", Some(teenshark([])))] {
        if let Some(mut command) = command {
            let seconds = time(1001, || from_file(&mut command, &input, &[], &output));
            println!("  {name:28}{:8.2}", seconds * 1e3);
        }
    }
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
