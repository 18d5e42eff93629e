//! How many subtle faults `check` catches, beside 200 uniform boards: `cargo bench --bench strength`

#[path = "../tests/cli/edits.rs"]
mod edits;
mod support;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use support::{generate, teenshark};
use teenshark::{Board, Reader, solve};

/// Sets of uniform boards, so that the figure does not rest on one lucky set.
const SETS: usize = 10;

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let text = generate("uniform", 200 * SETS);
    let uniform: Vec<Board> = Reader::new(&text[..]).map(Result::unwrap).collect();
    let faults = edits::edited("faults.txt");
    let (mut by_check, mut by_uniform) = (0, 0);
    for fault in &faults {
        let exe = fault.compile(scratch.path());
        let caught =
            teenshark(["check", "--"]).arg(&exe).output().unwrap().status.code() == Some(1);
        let sets =
            uniform.chunks(200).filter(|set| set.iter().any(|board| fails(&exe, board))).count();
        println!("{:48} check: {caught:5}  uniform: {sets:2} of {SETS}", fault.name);
        by_check += usize::from(caught);
        by_uniform += sets;
    }
    let mean = by_uniform as f64 / SETS as f64;
    println!(
        "of {} faults, check catches {by_check} and 200 uniform boards {mean:.1}",
        faults.len()
    );
}

fn fails(exe: &Path, board: &Board) -> bool {
    let mut child = Command::new(exe).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(board.to_string().as_bytes()).unwrap();
    child.wait_with_output().unwrap().stdout != format!("{}\n", solve(board)).as_bytes()
}
