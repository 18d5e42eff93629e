use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use teenshark::{Board, Solver, Tree};

use super::console::{self, Progress};
use super::{Outcome, output};
use crate::cases::{by_simplicity, hard, suite};
use crate::diagnose::{Comparison, compare, name_mistakes, patterns};
use crate::judge::{
    Built, Error, Limits, Program, Session, Source, Supervisor, Verdict, sanitize, shrink,
};
use crate::render::input::judge_error;
use crate::render::style::{escape, file_name, list};
use crate::render::verdict::{self, Failed, Report};
use crate::render::{diagnosis, json, page};

#[derive(clap::Args)]
#[command(
    override_usage = "teenshark check [OPTIONS] <SOURCE>\n       teenshark check [OPTIONS] -- <COMMAND> [ARG]..."
)]
#[command(after_help = "\
The program runs with your rights. This is not a sandbox.

Examples:
  teenshark check main.cpp
  teenshark check Main.java --html why.html
  teenshark check -- pypy3 main.py")]
pub struct Args {
    /// A C, C++, Python, Java, JavaScript or Rust file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Or any command that reads a board and prints the answer
    #[arg(last = true)]
    command: Vec<OsString>,
    /// How often to run a program that passes
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    runs: u32,
    /// Picks the hard boards that follow the fixed ones
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Wall time for each run
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds)]
    time_limit: Duration,
    /// Resident memory for each run
    #[arg(long, value_name = "MB", default_value_t = 512, value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: u32,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// On a failure, write a page that shows it
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 3600")
}

pub fn run(args: Args, solver: Solver) -> Outcome {
    if let (Some(page), Some(source)) = (&args.html, &args.source) {
        output::keep_apart(page, source)?;
    }
    match judge(&args, solver) {
        Ok(report) => present(&args, &report),
        Err(error @ Error::Interrupted) => {
            console::note(judge_error(&error));
            Ok(ExitCode::from(130))
        }
        Err(error) => Err(judge_error(&error)),
    }
}

fn judge(args: &Args, solver: Solver) -> Result<Report, Error> {
    let source = args.source.as_deref().map(Source::read).transpose()?;
    let limits = Limits { time: args.time_limit, megabytes: args.memory_limit };
    let supervisor = Supervisor::new()?;
    let mut progress = Progress::new("{bar:40} {pos}/{len} {msg}", args.runs.into());
    let program = match &source {
        None => Program::command(args.command.clone()),
        Some(source) => {
            progress.announce(t!("check.building"));
            match Program::build(&supervisor, source, &[])? {
                Built::Program(program) => program,
                Built::Failed(compiler) => return Ok(Report::compile_error(compiler, limits)),
            }
        }
    };
    progress.announce("");
    let mut on_runs = |runs: usize| progress.reach(runs as u64);
    let mut session = Session::new(&supervisor, program, limits, solver, &mut on_runs);
    let boards = suite().map(|(_, board)| board).chain(hard(args.seed, solver));
    session.examine(boards, args.runs as usize)?;
    let failed = session
        .failure()
        .is_some()
        .then(|| investigate(&mut session, source.as_ref()))
        .transpose()?;
    Ok(Report {
        verdict: failed.as_ref().map_or(Verdict::Accepted, |failed| failed.failure.verdict),
        runs: session.runs,
        boards: session.records.len(),
        slowest: session.slowest(),
        limits,
        compiler: None,
        failed,
    })
}

fn investigate(session: &mut Session, source: Option<&Source>) -> Result<Failed, Error> {
    let pool = by_simplicity(session.solver);
    let failure = |session: &Session| session.failure().expect("failures stay failures");
    shrink(session, &pool)?;
    let (mut fits, mut noticed, mut blame) = (Vec::new(), Vec::new(), None);
    if !failure(session).logic_is_right {
        fits = name_mistakes(session, &pool)?;
        if fits.is_empty() {
            noticed = patterns(session, &pool)?;
        }
    }
    let failure = failure(session);
    let board = failure.record.board;
    if let Some(source) = source.filter(|_| !failure.logic_is_right && !failure.verdict.is_slow()) {
        blame = sanitize(session, source, &board)?;
    }
    let run = &failure.record.run;
    let prints =
        if [&run.stdout, &run.stderr].iter().all(|output| output.tail.len() == output.length) {
            follow_prints(&board, [&run.stdout.tail, &run.stderr.tail])
        } else {
            let run = session.rerun(&board)?;
            follow_prints(&board, [&run.stdout.head, &run.stderr.head])
        };
    Ok(Failed { failure, fits, patterns: noticed, blame, prints })
}

/// What the more telling of stdout and stderr shows, if either has boards.
fn follow_prints(board: &Board, streams: [&[u8]; 2]) -> Option<(&'static str, Comparison)> {
    let game = Tree::new(board);
    let compared =
        streams.map(|log| compare(board, &game, log).expect("reading memory cannot fail"));
    let telling =
        ["stdout", "stderr"].into_iter().zip(compared).filter(|(_, found)| found.has_boards());
    telling.max_by_key(|(_, found)| (found.wrong.is_some(), found.boards))
}

fn present(args: &Args, report: &Report) -> Outcome {
    let text = if args.json { json::check(report) } else { verdict::report(report) };
    let code = console::conclude(&text, report.verdict == Verdict::Accepted)?;
    if let (Some(out), Some(failed)) = (&args.html, &report.failed) {
        let words = args.command.iter().map(|word| escape(word.as_encoded_bytes()));
        let name = args.source.as_deref().map_or_else(|| list(words, " "), file_name);
        let board = failed.failure.record.board;
        let game = Tree::new(&board);
        let mut findings = diagnosis::findings(failed, &game);
        findings.paragraphs.insert(0, verdict::summary(report, &failed.failure));
        let path = findings.moment.as_ref().map_or(vec![&game], |moment| moment.path.clone());
        output::write_page(out, &page::replay(&name, &board, &path, Some(&findings)))?;
    } else if args.html.is_some() {
        console::note(t!("check.no_page"));
    }
    Ok(code)
}
