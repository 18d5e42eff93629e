use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use teenshark::Solver;
use teenshark::check::{Boards, Limits, Plan, Report, Verdict, check};
use teenshark::render::page::Page;
use teenshark::render::style::list;
use teenshark::render::{json, verdict};
use teenshark::source::{Language, Source};
use teenshark::words::command as say;

use super::console::{self, Progress};
use super::errors::{Outcome, runner_error};
use super::input::Input;
use super::{output, source};
use crate::runner::{Error, LocalRunner};

const MAX_RUNS: u32 = 100_000;

#[derive(clap::Args)]
#[command(
    override_usage = "teenshark check [OPTIONS] <SOURCE>\n       teenshark check [OPTIONS] -- <COMMAND> [ARG]..."
)]
#[command(after_help = "\
The program runs with your rights. This is not a sandbox.

Examples:
  teenshark check main.cpp
  teenshark check Main.java --html why.html
  teenshark check main.py --input board.txt
  teenshark check -- pypy3 main.py")]
pub struct Args {
    /// A C, C++, Python, Java, JavaScript or Rust file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Or any command that reads a board and prints the answer
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Judge only the boards in this file, and watch the program even if it is right
    #[arg(long, value_name = "BOARD_FILE", conflicts_with_all = ["runs", "seed"])]
    input: Option<PathBuf>,
    /// How often to run a program that passes
    #[arg(long, value_name = "N", default_value_t = Boards::DEFAULT_COUNT, value_parser = clap::value_parser!(u32).range(1..=MAX_RUNS.into()))]
    runs: u32,
    /// Picks the hard boards that follow the fixed ones
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// CPU time for each run [default: 1; Java 3; Python and JavaScript 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Memory for each run [default: 512; Java, Python and JavaScript 1024]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// On a failure, write a page that shows it
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// On a failure, write its board to a new file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 3600")
}

pub fn run(args: Args, solver: Solver) -> Outcome {
    args.html.as_deref().map_or(Ok(()), output::may_become_page)?;
    let source = args.source.as_deref().map(source::read).transpose()?;
    let interpreter = args.command.first().and_then(|name| Language::of_interpreter(name.as_ref()));
    let language = source.as_ref().map(|source| source.language).or(interpreter);
    let boards = match &args.input {
        Some(file) => Boards::Own(Input::open(file)?.boards(MAX_RUNS as usize)?),
        None => Boards::Standard { count: args.runs as usize, seed: args.seed },
    };
    let limits = Limits::new(language, args.time_limit, args.memory_limit);
    match judge(&args, &Plan { source: source.as_ref(), boards, limits, solver }) {
        Ok(report) => present(&args, &report, source.as_ref()),
        Err(Error::Interrupted) => {
            console::note(say::interrupted());
            Ok(ExitCode::from(130))
        }
        Err(error) => Err(runner_error(&error)),
    }
}

fn judge(args: &Args, plan: &Plan) -> Result<Report, Error> {
    let mut progress = Progress::new("{bar:40} {pos}/{len} {msg}", plan.boards.count() as u64);
    progress.announce(say::building());
    let mut on_runs = |runs: usize| progress.reach(runs as u64);
    let path = args.source.as_deref().unwrap_or(Path::new("."));
    let mut runner = LocalRunner::new(path, plan.limits, plan.solver.thread_count(), &mut on_runs)?;
    if plan.source.is_none() {
        runner.use_command(args.command.clone());
    }
    pollster::block_on(check(&mut runner, plan))
}

fn present(args: &Args, report: &Report, source: Option<&Source>) -> Outcome {
    let text = if args.json { json::check(report) } else { verdict::report(report, source) };
    let code = console::conclude(&text, report.verdict == Verdict::Accepted)?;
    if let Some(out) = &args.html {
        let words =
            args.source.iter().map(PathBuf::as_path).chain(args.command.iter().map(Path::new));
        let name = list(words.map(output::public_name), " ");
        match report.board() {
            Some(_) => output::write_page(out, &Page::of_report(&name, report, source).html())?,
            None => console::note(say::no_page()),
        }
    }
    match (&args.save, report.board()) {
        (Some(file), Some(board)) => output::write_board(file, board)?,
        (Some(_), None) => console::note(say::nothing_saved()),
        (None, _) => {}
    }
    Ok(code)
}
