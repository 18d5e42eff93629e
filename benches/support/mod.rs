//! What the benchmarks share: fresh inputs and a stopwatch.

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

/// The median of so many runs, in seconds.
pub fn time<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let run = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed().as_secs_f64()
    };
    let mut times: Vec<f64> = (0..runs).map(run).collect();
    times.sort_by(f64::total_cmp);
    times[runs / 2]
}
