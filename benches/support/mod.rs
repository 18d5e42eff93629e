//! What the benchmarks share: fresh inputs and a stopwatch.

#![allow(dead_code, reason = "no benchmark uses all of it")]

use std::process::Command;
use std::time::Instant;

pub fn teenshark<'a>(args: impl IntoIterator<Item = &'a str>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_teenshark"));
    command.args(args);
    command
}

/// Boards as text, from a new seed each time.
pub fn generate(kind: &str, count: usize) -> Vec<u8> {
    let output = teenshark(["gen", "--kind", kind, "--count", &count.to_string()]).output();
    output.expect("teenshark starts").stdout
}

/// What follows `--` in `cargo bench`, which adds a flag of its own.
pub fn arguments() -> impl Iterator<Item = String> {
    std::env::args().skip(1).filter(|arg| arg != "--bench")
}

/// The median of so many runs, in seconds.
pub fn time<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let run = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed().as_secs_f64()
    };
    median((0..runs).map(run).collect())
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
