//! Many programs' reports, as a table and a tally.

use std::cmp::Reverse;

use textwrap::core::display_width;

use super::style::{BAD, BOLD, GOOD, heading, list, paint, paragraph};
use crate::check::{Report, Verdict};
use crate::words::{class as say, invocation};

/// What the table keeps of a report.
pub struct Row {
    file: String,
    /// None if it could not be judged.
    verdict: Option<Verdict>,
    cause: String,
    line: Option<usize>,
}

impl Row {
    /// The file's name is already escaped.
    pub fn new(file: String, report: Option<&Report>) -> Self {
        let (cause, line) = report.map_or_else(|| (say::not_judged(), None), cause_and_line);
        Self { file, verdict: report.map(|report| report.verdict), cause, line }
    }
}

/// A step that was seen counts for more than a model that fits.
fn cause_and_line(report: &Report) -> (String, Option<usize>) {
    let diagnosis = &report.diagnosis;
    if let Some(cause) = diagnosis.cause() {
        return (cause.kind().name(), cause.lines.first().copied());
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

pub fn report(rows: &[Row]) -> String {
    let is_accepted = |row: &&Row| row.verdict == Some(Verdict::Accepted);
    let mut tally: Vec<(usize, &str)> = Vec::new();
    for row in rows.iter().filter(|row| !is_accepted(row)) {
        match tally.iter_mut().find(|(_, cause)| *cause == row.cause) {
            Some((count, _)) => *count += 1,
            None => tally.push((1, &row.cause)),
        }
    }
    tally.sort_by_key(|&(count, _)| Reverse(count));
    table(rows)
        + &heading(&say::accepted(rows.iter().filter(is_accepted).count(), rows.len()))
        + &String::from_iter(tally.iter().map(|(count, cause)| format!("{count:>4}  {cause}\n")))
        + "\n"
        + &paragraph(&say::more(invocation("check")))
}

fn table(rows: &[Row]) -> String {
    let head = [say::file(), say::verdict(), say::cause(), say::line()].map(|it| paint(BOLD, it));
    let cells = |row: &Row| {
        let style = if row.verdict == Some(Verdict::Accepted) { GOOD } else { BAD };
        let verdict = paint(style, row.verdict.map_or("-", Verdict::code));
        [row.file.clone(), verdict, row.cause.clone(), list(row.line, "")]
    };
    let lines = Vec::from_iter([head].into_iter().chain(rows.iter().map(cells)));
    let width =
        |column: usize| lines.iter().map(|it| display_width(&it[column])).max().unwrap_or(0);
    let widths: [usize; 4] = std::array::from_fn(width);
    let padded =
        |(cell, width): (&String, usize)| cell.clone() + &" ".repeat(width - display_width(cell));
    let line = |cells: &[String; 4]| list(cells.iter().zip(widths).map(padded), "  ");
    lines.iter().map(|cells| line(cells).trim_end().to_owned() + "\n").collect()
}
