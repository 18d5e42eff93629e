//! The sea as lines of text.
//!
//! ```text
//!       0     1     2     3
//! 0  [ S↘]   2←    9←   10↑
//! 1     ·  *12↖*  ...
//! ```
//!
//! Korean terminals may draw arrows and `·` twice as wide. Every cell has exactly one of them, so
//! the rows still line up.

use super::style::{BOLD, DIM, MARKED, SHARK, beside, paint};
use crate::follow::SeaPair;
use crate::map::GameMap;
use crate::{Cell, Sea};

/// Where to put whatever stands beside a sea.
pub const BESIDE: usize = 32;

/// What a cell shows: a number or `S`, and an arrow.
fn label(sea: &Sea, cell: Cell) -> String {
    match sea[cell] {
        Some(fish) => fish.to_string(),
        None if cell == sea.shark => format!("S{}", sea.heading),
        None => "·".into(),
    }
}

pub fn draw(sea: &Sea, marked: &[Cell]) -> Vec<String> {
    draw_labels(|cell| label(sea, cell), marked)
}

/// The shark is not part of a snapshot, so it is not drawn.
pub fn draw_theirs(seas: &SeaPair, map: &GameMap, marked: &[Cell]) -> Vec<String> {
    let label = |cell| match seas.shown(map, cell) {
        Some((number, Some(direction))) => format!("{number}{direction}"),
        Some((number, None)) => format!("{number} "),
        None => "·".into(),
    };
    draw_labels(label, marked)
}

fn draw_labels(label: impl Fn(Cell) -> String, marked: &[Cell]) -> Vec<String> {
    let mut lines = vec![paint(DIM, "       0     1     2     3")];
    for cell in Cell::all() {
        if cell.column() == 0 {
            lines.push(paint(DIM, format!("  {}", cell.row())));
        }
        let label = label(cell);
        *lines.last_mut().expect("just pushed") += &match marked.contains(&cell) {
            true => paint(MARKED, format!(" *{label:>3}*")),
            false if label.starts_with('S') => paint(SHARK, format!(" [{label:>3}]")),
            false => format!("  {label:>3} "),
        };
    }
    lines
}

/// One drawing or two side by side, each under its caption.
pub fn row<const N: usize>(drawings: [(&str, Vec<String>); N]) -> String {
    let mut columns = drawings.into_iter().map(|(caption, mut lines)| {
        lines.insert(0, format!("  {}", paint(BOLD, caption)));
        lines
    });
    beside(&columns.next().unwrap_or_default(), BESIDE, &columns.next().unwrap_or_default())
}
