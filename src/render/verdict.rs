//! The result of `check`.

use super::part::{self, Part};
use super::style::{BAD, DIM, GOOD, escape, paint, paragraph};
use super::{cause, diagnosis, progress, warnings};
use crate::check::{
    Counterexample, End, MAX_OUTPUT, Outcome, Output, Progress, Report, Run, Verdict,
};
use crate::map::GameMap;
use crate::source::{Language, Remark, RemarkKind, Source};
use crate::words::{self, invocation, verdict as say};

const COMPILER_LINES: usize = 20;
/// Of a stream's end. Beside a cause, only the error's own line is of use.
const OUTPUT_LINES: usize = 6;

pub fn report(report: &Report, source: Option<&Source>) -> String {
    let style = if report.verdict == Verdict::Accepted { GOOD } else { BAD };
    let title = paint(style, title(report.verdict)) + "\n";
    let map = report.board().map(GameMap::new);
    let input = match &report.counterexample {
        Some(shown) if !shown.logic_is_right() => {
            let replay = paint(DIM, say::replay(invocation("trace")));
            format!("{}{}{replay}\n\n", paragraph(&summary(report, shown)), shown.record.board)
        }
        _ => String::new(),
    };
    let findings = part::text(&findings(report, source, map.as_ref()), map.as_ref());
    format!("{title}{input}{}", findings.trim_start_matches('\n')).trim_end().to_owned() + "\n"
}

pub(super) fn title(verdict: Verdict) -> String {
    let name = match verdict {
        Verdict::Accepted => say::accepted(),
        Verdict::WrongAnswer => say::wrong_answer(),
        Verdict::RuntimeError => say::runtime_error(),
        Verdict::TimeLimit => say::time_limit(),
        Verdict::MemoryLimit => say::memory_limit(),
        Verdict::OutputLimit => say::output_limit(),
        Verdict::CompileError => say::compile_error(),
    };
    format!("{}: {name}", verdict.code())
}

/// What went wrong on the board shown, in a sentence or two.
pub(super) fn summary(report: &Report, shown: &Counterexample) -> String {
    let (record, limits) = (&shown.record, report.limits);
    let what = match (&record.run.end, shown.outcome.answer) {
        (End::OutOfTime, _) => say::out_of_time(limits.cpu.as_secs_f64()),
        (End::Stalled, _) => say::stalled(limits.wall.as_secs()),
        (End::OutOfMemory, _) => say::out_of_memory(limits.megabytes),
        (End::TooMuchOutput, _) => say::too_much_output(MAX_OUTPUT >> 20),
        (End::Crashed(signal), _) => say::crashed(signal),
        (End::Exited(0), None) if record.has_extra_output() => say::no_answer_found(),
        (End::Exited(0), None) => say::no_answer(),
        (End::Exited(0), Some(found)) if record.has_extra_output() => {
            say::answered_among_more(found)
        }
        (End::Exited(0), Some(found)) => say::answered(found),
        (End::Exited(code), _) => say::exit_code(code),
    };
    let Some((number, sample)) = shown.failed_sample else {
        return say::on_this_board(record.expected, what);
    };
    let size = |board| GameMap::new(board).ids().count();
    match size(&sample) > size(&record.board) {
        _ if sample == record.board => say::on_sample(number, record.expected, what),
        true => say::simpler_than_sample(number, record.expected, what),
        false => say::beside_sample(number, record.expected, what),
    }
}

/// All that follows the verdict and the board.
pub(super) fn findings(
    report: &Report,
    source: Option<&Source>,
    map: Option<&GameMap>,
) -> Vec<Part> {
    let mut parts = match (&report.compiler, report.counterexample.as_ref().zip(map)) {
        (Some(compiler), _) => compile_error(compiler, source),
        (_, Some((shown, map))) if !shown.logic_is_right() => failure(report, shown, source, map),
        (_, Some((shown, _))) if shown.record.has_extra_output() => {
            extra_output(report, shown, source)
        }
        _ => success(report, source, map),
    };
    if report.diagnosis.watch.is_some() {
        parts.push(Part::Paragraph(progress::line(&Progress::of(report))));
    }
    if let Some(source) = source
        && !report.remarks.is_empty()
    {
        parts.push(Part::Heading(say::before_submitting()));
        let shown = |it| [Part::Paragraph(remark(it)), Part::code(source, it.line)];
        parts.extend(report.remarks.iter().flat_map(shown));
    }
    parts
}

fn compile_error(compiler: &Run, source: Option<&Source>) -> Vec<Part> {
    if compiler.end.hit_limit() {
        return vec![Part::Paragraph(say::build_stopped())];
    }
    let is_misnamed = source.is_some_and(|it| it.language == Language::C && it.looks_like_cpp());
    let messages = Part::Quote(lines(&compiler.stderr.head).take(COMPILER_LINES).collect());
    [messages].into_iter().chain(is_misnamed.then(|| Part::Claim(say::looks_like_cpp()))).collect()
}

/// Of a program that gives every answer, if only with the files that it names.
fn success(report: &Report, source: Option<&Source>, map: Option<&GameMap>) -> Vec<Part> {
    let milliseconds = report.slowest.as_millis().max(1);
    let passed = if report.verdict != Verdict::Accepted {
        say::right_with_file()
    } else if report.boards == 1 {
        say::passed_one(milliseconds)
    } else {
        say::passed(report.boards, milliseconds)
    };
    let mut parts = vec![Part::Paragraph(passed)];
    let Some(source) = source else { return parts };
    match report.diagnosis.cause().zip(map) {
        Some((cause, map)) => {
            parts.push(Part::Heading(words::diagnosis::right_by_luck()));
            parts.extend(cause::parts(cause, &report.diagnosis.mistakes_of_cause(), source, map));
        }
        None => parts.extend(
            report.diagnosis.watch.iter().map(|watch| Part::Paragraph(diagnosis::summary(watch))),
        ),
    }
    parts
}

pub(super) fn remark(remark: &Remark) -> String {
    let subject = escape(&remark.subject);
    match remark.kind {
        RemarkKind::ReadsFile => say::reads_file(subject),
        RemarkKind::OwnHeader | RemarkKind::OwnClass => say::own_header(subject),
        RemarkKind::MicrosoftFunction => {
            say::microsoft_function(&subject, subject.trim_end_matches("_s"))
        }
        RemarkKind::Package => say::package(),
        RemarkKind::ClassName => say::class_name(subject),
        RemarkKind::UndefinedBehaviour => say::undefined_behaviour(subject),
    }
}

fn extra_output(report: &Report, shown: &Counterexample, source: Option<&Source>) -> Vec<Part> {
    let is_for_file = report.verdict != shown.outcome.verdict
        && report.remarks.iter().any(|it| it.kind == RemarkKind::ReadsFile);
    let claims = is_for_file.then(say::file_is_missing).into_iter().chain([say::logic_is_right()]);
    let mut parts = Vec::from_iter(claims.map(Part::Paragraph));
    parts.extend(
        source.and_then(Source::unsynced_output).map(|line| Part::Paragraph(say::unsynced(line))),
    );
    let watch = report.diagnosis.watch.as_ref().zip(source);
    match watch.map(|(watch, source)| (&watch.cause, &watch.debug_prints, source)) {
        Some((Some(cause), _, source)) => {
            parts.extend(cause::parts(cause, &[], source, &GameMap::new(&cause.board)))
        }
        Some((None, lines, source)) if !lines.is_empty() => {
            parts.push(Part::code(source, lines.clone()))
        }
        _ => parts.extend(ending("stdout", &shown.record.run.stdout)),
    }
    parts
}

fn failure(
    report: &Report,
    shown: &Counterexample,
    source: Option<&Source>,
    map: &GameMap,
) -> Vec<Part> {
    let (mut parts, run) = (Vec::new(), &shown.record.run);
    if report.diagnosis.cause().is_some() {
        let error = lines(&run.stderr.tail)
            .filter(|line| line.contains("Error") || line.contains("Exception"))
            .last();
        if report.verdict == Verdict::RuntimeError {
            parts.extend(error.map(|line| Part::Quote(vec![line])));
        }
    } else {
        let shows =
            |stream| report.diagnosis.prints.as_ref().is_none_or(|prints| prints.stream != stream);
        if shows("stdout")
            && (shown.record.has_extra_output() || report.verdict != Verdict::WrongAnswer)
        {
            parts.extend(ending("stdout", &run.stdout));
        }
        if shows("stderr") || report.verdict == Verdict::RuntimeError {
            parts.extend(ending("stderr", &run.stderr));
        }
    }
    parts.extend(shown.other_outcome.map(|other| Part::Claim(say::varies(outcome(other)))));
    parts.extend(diagnosis::parts(&report.diagnosis, shown, source, map));
    parts.extend(source.iter().flat_map(|it| warnings::parts(&report.diagnosis.warnings, it)));
    parts
}

fn outcome(outcome: Outcome) -> String {
    match (outcome.answer, outcome.verdict) {
        (Some(answer), _) => answer.to_string(),
        (None, Verdict::WrongAnswer) => say::nothing(),
        (None, verdict) => verdict.code().into(),
    }
}

fn ending(stream: &str, output: &Output) -> Vec<Part> {
    let mut lines = Vec::from_iter(lines(output.tail.trim_ascii()));
    let is_whole = lines.len() <= OUTPUT_LINES && output.length == output.tail.len();
    let last = lines.split_off(lines.len().saturating_sub(OUTPUT_LINES));
    let heading = if is_whole { say::stream(stream) } else { say::stream_end(stream) };
    if last.is_empty() { Vec::new() } else { vec![Part::Heading(heading), Part::Quote(last)] }
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = String> {
    bytes.split_inclusive(|&byte| byte == b'\n').map(|line| escape(line.trim_ascii_end()))
}
