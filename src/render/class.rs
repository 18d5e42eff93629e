//! Many programs' reports, as a table and a tally.

use std::cmp::Reverse;

use textwrap::core::display_width;

use super::style::{BAD, BOLD, GOOD, heading, list, paint, paragraph};
use crate::check::{Report, Verdict};
use crate::source::RemarkKind;
use crate::words::{class as say, invocation};

/// Names and reasons are already escaped.
#[derive(Default)]
pub struct Table {
    rows: Vec<Row>,
    /// The files that are no submissions, each with what it is.
    attachments: Vec<(String, String)>,
}

/// What the table keeps of a report.
struct Row {
    file: String,
    /// None if it could not be judged.
    verdict: Option<Verdict>,
    cause: String,
    line: Option<usize>,
}

impl Table {
    pub fn add_report(&mut self, file: String, report: &Report) {
        let (cause, line) = cause_and_line(report);
        self.rows.push(Row { file, verdict: Some(report.verdict), cause, line });
    }

    pub fn add_refusal(&mut self, file: String, reason: &str) {
        self.rows.push(Row { file, verdict: None, cause: reason.into(), line: None });
    }

    pub fn add_attachment(&mut self, file: String, what: &str) {
        self.attachments.push((file, what.into()));
    }

    pub fn text(&self) -> String {
        let mut text = columns(&self.rows);
        if !self.attachments.is_empty() {
            text += &heading(&say::attachments());
            text.extend(self.attachments.iter().map(|(file, what)| format!("{file}: {what}\n")));
        }
        text + &tally(&self.rows) + "\n" + &paragraph(&say::more(invocation("check")))
    }
}

/// A step that was seen counts for more than a model that fits.
fn cause_and_line(report: &Report) -> (String, Option<usize>) {
    let diagnosis = &report.diagnosis;
    let is_right = report.counterexample.as_ref().is_some_and(|shown| shown.logic_is_right());
    if is_right
        && let Some(file) = report.remarks.iter().find(|it| it.kind == RemarkKind::ReadsFile)
    {
        return (say::reads_file(), file.line);
    } else if let Some(cause) = diagnosis.cause() {
        return (cause.kind.name(), cause.lines().first().copied());
    }
    match (&report.counterexample, &diagnosis.fits[..]) {
        (None, _) if report.verdict == Verdict::CompileError => {
            (crate::words::verdict::compile_error(), None)
        }
        (None, _) => report.remarks.first().map(|it| (say::remark(), it.line)).unwrap_or_default(),
        (Some(shown), _) if shown.logic_is_right() => {
            let first = diagnosis.watch.as_ref().and_then(|watch| watch.debug_prints.first());
            (say::debug_prints(), first.copied())
        }
        (_, [fit]) => (fit.model.name(), None),
        _ => (say::not_found(), diagnosis.sanitizer.as_ref().and_then(|finding| finding.line)),
    }
}

fn tally(rows: &[Row]) -> String {
    let (accepted, others): (Vec<_>, Vec<_>) =
        rows.iter().partition(|row| row.verdict == Some(Verdict::Accepted));
    let mut tally: Vec<(usize, String)> = Vec::new();
    for row in others {
        let cause = if row.verdict.is_some() { row.cause.clone() } else { say::not_judged() };
        match tally.iter_mut().find(|(_, other)| *other == cause) {
            Some((count, _)) => *count += 1,
            None => tally.push((1, cause)),
        }
    }
    tally.sort_by_key(|&(count, _)| Reverse(count));
    heading(&say::accepted(accepted.len(), rows.len()))
        + &String::from_iter(tally.iter().map(|(count, cause)| format!("{count:>4}  {cause}\n")))
}

fn columns(rows: &[Row]) -> String {
    let head = [say::file(), say::verdict(), say::cause(), say::line()].map(|it| paint(BOLD, it));
    let cells = |row: &Row| {
        let style = if row.verdict == Some(Verdict::Accepted) { GOOD } else { BAD };
        let verdict = paint(style, row.verdict.map_or("-", Verdict::code));
        [row.file.clone(), verdict, row.cause.clone(), list(row.line, "")]
    };
    let lines = Vec::from_iter([head].into_iter().chain(rows.iter().map(cells)));
    let width = |column: usize| {
        // The reason why a file was not judged may be long, and has no line after it.
        let runs_on = |i: usize| column == 2 && i > 0 && rows[i - 1].verdict.is_none();
        let bounded = lines.iter().enumerate().filter(|&(i, _)| !runs_on(i));
        bounded.map(|(_, cells)| display_width(&cells[column])).max().unwrap_or(0)
    };
    let widths: [usize; 4] = std::array::from_fn(width);
    let padded = |(cell, width): (&String, usize)| {
        cell.clone() + &" ".repeat(width.saturating_sub(display_width(cell)))
    };
    let line = |cells: &[String; 4]| list(cells.iter().zip(widths).map(padded), "  ");
    lines.iter().map(|cells| line(cells).trim_end().to_owned() + "\n").collect()
}
