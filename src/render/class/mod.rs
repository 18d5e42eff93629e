//! Many programs' reports, as a table and a tally.

mod index;
mod names;
mod sheet;

use std::cmp::Reverse;

pub use names::{INDEX, Name};
pub use sheet::is_sheet;
use textwrap::core::display_width;

use super::style::{BAD, BOLD, GOOD, heading, list, paint, paragraph};
use super::{cause, progress, verdict};
use crate::check::{Mark, Progress, Report, Verdict};
use crate::source::RemarkKind;
use crate::words::class::{self as say, COLUMNS};
use crate::words::invocation;

/// Reasons are already escaped.
#[derive(Default)]
pub struct Table {
    rows: Vec<Row>,
    /// The files that are no submissions, each with what it is.
    attachments: Vec<(String, String)>,
}

/// What the table keeps of a report.
#[derive(Default)]
struct Row {
    name: Name,
    /// None if it could not be judged.
    verdict: Option<Verdict>,
    progress: String,
    cause: String,
    /// The cause, as a sentence about this program.
    details: String,
    line: Option<usize>,
    /// The first file with the same text.
    same_as: Option<Name>,
}

impl Row {
    /// One for each of the `COLUMNS`.
    fn cells(&self) -> [String; COLUMNS.len()] {
        [
            self.name.short.clone(),
            self.verdict.map_or_else(say::not_judged, |verdict| verdict.code().into()),
            self.progress.clone(),
            self.cause.clone(),
            self.details.clone(),
            list(self.line, ""),
            list(self.same_as.iter().map(|it| &it.short), ""),
        ]
    }
}

impl Table {
    pub fn add_report(&mut self, name: &Name, report: &Report, same_as: Option<&Name>) {
        let ((cause, line), progress) = (cause_and_line(report), Progress::of(report));
        let is_known = report.diagnosis.watch.is_some() || progress.marked(Mark::Right).count() > 0;
        self.rows.push(Row {
            name: name.clone(),
            verdict: Some(report.verdict),
            progress: if is_known { progress::line(&progress) } else { String::new() },
            cause,
            details: details(report),
            line,
            same_as: same_as.cloned(),
        });
    }

    pub fn add_refusal(&mut self, name: &Name, reason: &str) {
        self.rows.push(Row { name: name.clone(), cause: reason.into(), ..Row::default() });
    }

    pub fn add_attachment(&mut self, name: &Name, what: &str) {
        self.attachments.push((name.path.clone(), what.into()));
    }

    pub fn text(&self) -> String {
        let mut text = columns(&self.rows);
        if !self.attachments.is_empty() {
            text += &heading(&say::attachments());
            text.extend(self.attachments.iter().map(|(file, what)| format!("{file}: {what}\n")));
        }
        text += &heading(&say::accepted(self.accepted(), self.rows.len()));
        text.extend(self.causes().iter().map(|(count, cause)| format!("{count:>4}  {cause}\n")));
        text + "\n" + &paragraph(&say::more(invocation("check")))
    }

    fn accepted(&self) -> usize {
        self.rows.iter().filter(|row| row.verdict == Some(Verdict::Accepted)).count()
    }

    /// Those of the others, each with its count, the commonest first.
    fn causes(&self) -> Vec<(usize, String)> {
        let mut tally: Vec<(usize, String)> = Vec::new();
        for row in self.rows.iter().filter(|row| row.verdict != Some(Verdict::Accepted)) {
            let cause = if row.verdict.is_some() { row.cause.clone() } else { say::not_judged() };
            match tally.iter_mut().find(|(_, other)| *other == cause) {
                Some((count, _)) => *count += 1,
                None => tally.push((1, cause)),
            }
        }
        tally.sort_by_key(|&(count, _)| Reverse(count));
        tally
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
        (None, _) => report.remarks.first().map_or_default(|it| (say::remark(), it.line)),
        (Some(shown), _) if shown.logic_is_right() => {
            let first = diagnosis.watch.as_ref().and_then(|watch| watch.debug_prints.first());
            (say::debug_prints(), first.copied())
        }
        (_, [fit]) => (fit.model.name(), None),
        _ => (say::not_found(), diagnosis.sanitizer.as_ref().and_then(|finding| finding.line)),
    }
}

fn details(report: &Report) -> String {
    let remarks = report.remarks.iter().map(verdict::remark);
    list(report.diagnosis.cause().map(cause::sentence).into_iter().chain(remarks), " ")
}

fn columns(rows: &[Row]) -> String {
    let [file, verdict, _, cause, _, line, same_as] = COLUMNS.map(|it| paint(BOLD, it));
    let has_twins = rows.iter().any(|row| row.same_as.is_some());
    let head = [file, verdict, cause, line, if has_twins { same_as } else { String::new() }];
    let cells = |row: &Row| {
        let style = if row.verdict == Some(Verdict::Accepted) { GOOD } else { BAD };
        let verdict = paint(style, row.verdict.map_or("-", Verdict::code));
        let same_as = list(row.same_as.iter().map(|it| &it.path), "");
        [row.name.path.clone(), verdict, row.cause.clone(), list(row.line, ""), same_as]
    };
    let lines = Vec::from_iter([head].into_iter().chain(rows.iter().map(cells)));
    let width = |column: usize| {
        // The reason why a file was not judged may be long, and has no line after it.
        let runs_on = |i: usize| column == 2 && i > 0 && rows[i - 1].verdict.is_none();
        let bounded = lines.iter().enumerate().filter(|&(i, _)| !runs_on(i));
        bounded.map(|(_, cells)| display_width(&cells[column])).max().unwrap_or(0)
    };
    let widths: [usize; 5] = std::array::from_fn(width);
    let padded = |(cell, width): (&String, usize)| {
        cell.clone() + &" ".repeat(width.saturating_sub(display_width(cell)))
    };
    let line = |cells: &[String; 5]| list(cells.iter().zip(widths).map(padded), "  ");
    lines.iter().map(|cells| line(cells).trim_end().to_owned() + "\n").collect()
}
