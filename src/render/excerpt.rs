//! A line of a source, with a part of it marked and explained.

use textwrap::core::display_width;

use super::style::{BOLD, DIM, MARKED, WIDTH, escape, paint, shortened, wrap};
use crate::source::Source;

/// Of a longer line, this many characters are shown on either side of the mark, and of the mark.
const MAX_PIECE: usize = 70;

pub struct Excerpt {
    pub line: usize,
    /// Of the mark, in characters from 1.
    column: usize,
    /// The text before the mark, in it and after it, already escaped.
    pub pieces: [String; 3],
    pub note: String,
}

impl Excerpt {
    /// What a macro has written may not be in the line at all. Then all of it is marked.
    pub fn marking(
        source: &Source,
        line: usize,
        column: usize,
        marked: &str,
        note: String,
    ) -> Self {
        let text = source.line(line).trim_end();
        let is_there = text.get(column..).is_some_and(|rest| rest.starts_with(marked));
        let [before, marked, after] = match if is_there { Some(column) } else { text.find(marked) }
        {
            Some(start) if !marked.is_empty() => {
                [&text[..start], marked, &text[start + marked.len()..]]
            }
            _ => [&text[..text.len() - text.trim_start().len()], text.trim_start(), ""],
        };
        let column = 1 + before.chars().count();
        let reversed = |text: &str| String::from_iter(text.chars().rev());
        let before = reversed(&shortened(&reversed(before.trim_start()), MAX_PIECE));
        let marked = if note.is_empty() {
            marked.chars().take(3 * MAX_PIECE).collect()
        } else {
            shortened(marked, MAX_PIECE)
        };
        let pieces = [before, marked, shortened(after, MAX_PIECE)].map(escape);
        Self { line, column, pieces, note }
    }

    /// The place has the form that an editor's terminal opens.
    pub fn text(&self, path: &str) -> String {
        let [before, marked, after] = self.pieces.each_ref().map(|it| display_width(it));
        let carets = format!("{:before$}{}", "", paint(MARKED, "^".repeat(marked)));
        let room = WIDTH - "  | ".len();
        let below = match before + marked + 1 + display_width(&self.note) <= room {
            _ if self.note.is_empty() => Vec::new(),
            true => vec![format!("{carets} {}", self.note)],
            // The note says enough of a line that is marked from its start to its end.
            false if before + after == 0 => wrap(&self.note, room),
            false => [vec![carets], wrap(&self.note, room)].concat(),
        };
        let rows = [self.pieces.concat()].into_iter().chain(below);
        let place = paint(BOLD, format!("{path}:{}:{}", self.line, self.column));
        rows.fold(format!("  {place}\n"), |text, row| {
            format!("{text}  {} {row}\n", paint(DIM, '|'))
        })
    }
}
