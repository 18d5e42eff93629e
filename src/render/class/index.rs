//! The table as a page, which leads to each student's own.

use super::{Row, Table};
use crate::check::Verdict;
use crate::render::page::SIGNATURE;
use crate::words::Locale;
use crate::words::class::{self as say, COLUMNS};

impl Table {
    pub fn index(&self) -> String {
        let cause = |(count, cause): (usize, String)| {
            format!("<li><b>{count}</b> {}</li>\n", as_text(&cause))
        };
        format!(
            include_str!("index.html"),
            lang = Locale::current().tag(),
            signature = SIGNATURE,
            theme = include_str!("../page/viewer/theme.css"),
            accepted = say::accepted(self.accepted(), self.rows.len()),
            causes = String::from_iter(self.causes().into_iter().map(cause)),
            head = String::from_iter(COLUMNS.map(|it| format!("<th>{it}</th>"))),
            rows = String::from_iter(self.rows.iter().map(row)),
        )
    }
}

fn row(row: &Row) -> String {
    let mut cells = row.cells().map(|cell| as_text(&cell));
    if row.verdict.is_some() {
        cells[0] = format!("<a href=\"{}\">{}</a>", row.name.page, cells[0]);
    }
    let class = if row.verdict == Some(Verdict::Accepted) { "good" } else { "bad" };
    format!("<tr class=\"{class}\"><td>{}</td></tr>\n", cells.join("</td><td>"))
}

fn as_text(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
