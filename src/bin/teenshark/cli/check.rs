use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use teenshark::Solver;
use teenshark::check::{Boards, Report, Verdict};
use teenshark::render::page::Page;
use teenshark::render::style::list;
use teenshark::render::{json, verdict};
use teenshark::source::Source;
use teenshark::words::{command as say, help};

use super::archive::{Archives, is_zip};
use super::console::{self, Progress};
use super::errors::{CommandResult, runner_error};
use super::handouts::Handouts;
use super::help::{examples, within};
use super::input::Input;
use super::judge::Judge;
use super::roster::Roster;
use super::{class, output, source};
use crate::runner::{Cache, Supervisor};

const MAX_RUNS: usize = 100_000;

#[derive(clap::Args)]
#[command(
    override_usage = "teenshark check [OPTIONS] <SOURCE>...\n       teenshark check [OPTIONS] -- <COMMAND> [ARG]..."
)]
#[command(after_help = help::check_warning() + "\n\n" + &examples(&[
    "teenshark check main.cpp",
    "teenshark check Main.java --html why.html",
    "teenshark check main.py --input board.txt",
    "teenshark check homework --csv results.csv --html pages",
    "teenshark check -- pypy3 main.py",
]))]
pub struct Args {
    #[arg(help = help::check_sources(), value_name = "SOURCE", display_order = 0)]
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    sources: Vec<PathBuf>,
    #[arg(help = help::check_command(), last = true)]
    command: Vec<OsString>,
    #[arg(help = help::check_input(), long, value_name = "BOARD_FILE", conflicts_with_all = ["runs", "seed"])]
    input: Option<PathBuf>,
    #[arg(help = help::check_runs(Boards::DEFAULT_COUNT), long, value_name = "N", value_parser = within(1..=MAX_RUNS))]
    runs: Option<usize>,
    #[arg(help = help::check_seed(), long, value_name = "N", value_parser = within(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(help = help::check_time_limit(), long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[arg(help = help::check_memory_limit(), long, value_name = "MB", value_parser = within(1..=u32::MAX))]
    memory_limit: Option<u32>,
    #[arg(help = help::check_json(), long)]
    json: bool,
    #[arg(help = help::check_html(), long, value_name = "OUT")]
    html: Option<PathBuf>,
    #[arg(help = help::check_csv(), long, value_name = "FILE", conflicts_with = "command")]
    csv: Option<PathBuf>,
    #[arg(help = help::check_save(), long, value_name = "FILE")]
    save: Option<PathBuf>,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(help::seconds)
}

pub fn run(args: Args, solver: Solver) -> CommandResult {
    let is_class = args.csv.is_some()
        || args.sources.len() > 1
        || args.sources.iter().any(|path| path.is_dir() || is_zip(path));
    if !is_class {
        args.html.as_deref().map_or(Ok(()), output::may_become_page)?;
    } else if args.save.is_some() {
        return Err(say::one_source_only());
    }
    // Until the supervisor starts, Ctrl-C just ends a long search of folders.
    let roster = is_class.then(|| Roster::of(&args.sources)).transpose()?;
    let path = if is_class { None } else { args.sources.first() };
    let source = path.map(|path| source::read(path, &Archives::default())).transpose()?;
    let boards = match &args.input {
        Some(file) => Boards::own(Input::open(file)?.boards(MAX_RUNS)?),
        None => {
            Boards::standard(args.runs.unwrap_or(Boards::DEFAULT_COUNT), args.seed.unwrap_or(0))
        }
    };
    let supervisor = Supervisor::start().map_err(|error| runner_error(&error))?;
    let Args { time_limit, memory_limit, .. } = args;
    let judge = Judge {
        supervisor,
        cache: Cache::open(),
        boards,
        time_limit,
        memory_limit,
        solver,
        is_brief: is_class && !args.json && args.html.is_none(),
    };
    if let Some(roster) = roster {
        return class::run(
            judge,
            roster,
            &Handouts { sheet: args.csv.as_deref(), folder: args.html.as_deref() },
            args.json,
        );
    }

    let mut progress = Progress::new("{bar:40} {pos}/{len} {msg}", judge.boards.count() as u64);
    progress.announce(say::building());
    let on_runs = &mut |runs: usize| progress.reach(runs as u64);
    let report = match path.zip(source.as_ref()) {
        Some((path, source)) => judge.check(path, source, on_runs),
        None => judge.check_command(&args.command, on_runs),
    };
    drop(progress);
    if judge.is_interrupted() {
        return Ok(console::interrupted());
    }
    _ = judge.cache.fill_later();
    present(&args, &report?, source.as_ref())
}

fn present(args: &Args, report: &Report, source: Option<&Source>) -> CommandResult {
    let text = match args.json {
        true => json::check(report, source.map(|it| &*it.path), None),
        false => verdict::report(report, source),
    };
    let code = console::conclude(&text, report.verdict == Verdict::Accepted)?;
    match (&args.html, report.board()) {
        (Some(out), Some(_)) => {
            let words =
                args.sources.iter().map(PathBuf::as_path).chain(args.command.iter().map(Path::new));
            let name = list(words.map(output::public_name), " ");
            output::write_page(out, &Page::of_report(&name, report, source).html())?;
        }
        (Some(_), None) => console::note(say::no_page()),
        (None, _) => {}
    }
    match (&args.save, report.board()) {
        (Some(file), Some(board)) => output::write_board(file, board)?,
        (Some(_), None) => console::note(say::nothing_saved()),
        (None, _) => {}
    }
    Ok(code)
}
