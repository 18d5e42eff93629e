//! The table as CSV, for a spreadsheet.

use super::{Row, Table};
use crate::render::style::list;
use crate::words::class::COLUMNS;

/// Without it, Excel reads a file in the system's own encoding.
const BOM: &str = "\u{feff}";
/// A spreadsheet works out a cell that begins with one of these, quoted or not.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

impl Table {
    pub fn sheet(&self) -> String {
        let rows = self.rows.iter().map(Row::cells).map(record);
        BOM.to_owned() + &record(COLUMNS.map(|it| it.to_string())) + &String::from_iter(rows)
    }
}

/// Whether a file that begins so is a sheet of ours, in either language. One that Excel has saved
/// since has lost its quotes, and may have a teacher's marks.
pub fn is_sheet(start: &[u8]) -> bool {
    let heads = [COLUMNS.map(|it| it.0.into()), COLUMNS.map(|it| it.1.into())];
    heads.into_iter().any(|head| start.starts_with((BOM.to_owned() + &record(head)).as_bytes()))
}

fn record(cells: [String; COLUMNS.len()]) -> String {
    let quoted = |cell: String| {
        let guard = if cell.trim_start().starts_with(FORMULA_SIGNS) { "'" } else { "" };
        format!("\"{guard}{}\"", cell.replace('"', "\"\""))
    };
    list(cells.map(quoted), ",") + "\r\n"
}
