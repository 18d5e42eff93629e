//! The result of `check`.

use std::process::ExitStatus;
use std::time::Duration;

use teenshark::Tree;

use super::style::{BAD, GOOD, escape, heading, paint, paragraph};
use super::{comparison, diagnosis};
use crate::diagnose::{Comparison, Fit, Pattern};
use crate::judge::{Blame, End, Failure, Limits, MAX_OUTPUT, Output, Run, Verdict};

const OUTPUT_LINES: usize = 8;
const COMPILER_LINES: usize = 30;
const LINE_LENGTH: usize = 200;

pub struct Report {
    pub verdict: Verdict,
    pub runs: usize,
    pub boards: usize,
    pub slowest: Duration,
    pub limits: Limits,
    /// For CE.
    pub compiler: Option<Run>,
    /// For every other verdict but AC.
    pub failed: Option<Failed>,
}

pub struct Failed {
    pub failure: Failure,
    pub fits: Vec<Fit>,
    pub patterns: Vec<Pattern>,
    pub blame: Option<Blame>,
    /// With the name of their stream.
    pub prints: Option<(&'static str, Comparison)>,
}

impl Report {
    pub fn compile_error(compiler: Run, limits: Limits) -> Self {
        let (verdict, slowest) = (Verdict::CompileError, Duration::ZERO);
        Self {
            verdict,
            runs: 0,
            boards: 0,
            slowest,
            limits,
            compiler: Some(compiler),
            failed: None,
        }
    }
}

pub fn report(report: &Report) -> String {
    let (code, style) =
        (report.verdict.code(), if report.verdict == Verdict::Accepted { GOOD } else { BAD });
    let title = paint(style, format!("{code}: {}", t!(format!("verdict.{code}")))) + "\n";
    title
        + &match (&report.compiler, &report.failed) {
            (Some(compiler), _) if matches!(compiler.end, End::Exited(_)) => {
                quote(lines(&compiler.stderr.head).take(COMPILER_LINES))
            }
            (Some(_), _) => paragraph(&t!("check.build_stopped")),
            (_, Some(failed)) => failure(report, failed),
            _ => paragraph(&t!(
                "check.passed",
                n = report.boards,
                ms = report.slowest.as_millis().max(1)
            )),
        }
}

/// What went wrong on the board shown, in a sentence or two.
pub fn summary(report: &Report, failure: &Failure) -> String {
    let (expected, limits) = (failure.record.expected, report.limits);
    let what = match (failure.record.run.end, failure.answer) {
        (End::OutOfTime, _) => t!("check.time", n = limits.time.as_secs_f64()),
        (End::OutOfMemory, _) => t!("check.memory", n = limits.megabytes),
        (End::TooMuchOutput, _) => t!("check.output", n = MAX_OUTPUT >> 20),
        (End::Exited(status), _) if !status.success() => crash(status).into(),
        (_, None) => t!("check.no_answer"),
        (_, Some(found)) if failure.has_extra_output => t!("check.extra", found = found),
        (_, Some(found)) => t!("check.answered", found = found),
    };
    format!("{} {what}", t!("check.expected", n = expected))
}

fn crash(status: ExitStatus) -> String {
    match status.code() {
        Some(code @ 0..) => t!("check.exit_code", code = code),
        // A signal's name, or a Windows exception's code.
        _ => t!("check.crashed", status = status),
    }
    .into()
}

fn failure(report: &Report, failed: &Failed) -> String {
    let (failure, record) = (&failed.failure, &failed.failure.record);
    let game = Tree::new(&record.board);
    let mut text = heading(&t!("check.board")) + &format!("{}\n", record.board);
    text += &paragraph(&summary(report, failure));
    if failure.has_extra_output || failure.verdict != Verdict::WrongAnswer {
        text += &ending("stdout", &record.run.stdout);
    }
    text += &ending("stderr", &record.run.stderr);
    if let Some(Blame { what, line }) = &failed.blame {
        let line = line
            .iter()
            .map(|(number, code)| format!("{}: {}", t!("check.line", n = number), escape(code)));
        text += &(heading(&t!("check.sanitizer")) + &quote([escape(what)].into_iter().chain(line)));
    }
    text += &diagnosis::findings(failed, &game).text();
    if let Some((stream, prints)) = &failed.prints {
        text += &(heading(&t!("check.prints")) + &comparison::report(prints, &game, stream));
    }
    // Bare numbers need no quoting in any shell.
    let numbers = record.board.to_string().replace('\n', " ");
    text + &heading(&t!("check.trace")) + &format!("echo {numbers}| teenshark trace\n")
}

fn ending(stream: &str, output: &Output) -> String {
    let lines = Vec::from_iter(lines(output.tail.trim_ascii()));
    let skipped = lines.len().saturating_sub(OUTPUT_LINES);
    let key = if skipped > 0 || output.length > output.tail.len() {
        "check.stream_end"
    } else {
        "check.stream"
    };
    match lines.is_empty() {
        true => String::new(),
        false => heading(&t!(key, stream = stream)) + &quote(lines.into_iter().skip(skipped)),
    }
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = String> {
    bytes.split_inclusive(|&byte| byte == b'\n').map(|line| escape(line.trim_ascii_end()))
}

fn quote(lines: impl Iterator<Item = String>) -> String {
    let cut = |line: String| match line.char_indices().nth(LINE_LENGTH) {
        Some((end, _)) => format!("  | {}…\n", &line[..end]),
        None => format!("  | {line}\n"),
    };
    lines.map(cut).collect()
}
