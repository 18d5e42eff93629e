//! Colours, and text that is safe to show. No meaning rests on colour alone.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

/// The columns that terminal output keeps within.
pub const WIDTH: usize = 80;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const SHARK: Style = AnsiColor::Cyan.on_default().bold();
pub const MARKED: Style = AnsiColor::Magenta.on_default().bold();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Lines of at most `width` columns, broken at spaces only, as Korean is.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// Wrapped lines, each with its newline.
pub fn paragraph(text: &str) -> String {
    wrap(text, WIDTH).join("\n") + "\n"
}

/// A blank line, and a line in bold.
pub fn heading(text: &str) -> String {
    format!("\n{}\n", paint(BOLD, wrap(text, WIDTH).join("\n")))
}

/// Two blocks of lines, with the right one starting at this column.
pub fn beside(left: &[String], column: usize, right: &[String]) -> String {
    let line = |i| {
        let [left, right] = [left, right].map(|lines| lines.get(i).map_or("", String::as_str));
        let gap = column.saturating_sub(textwrap::core::display_width(left));
        format!("{left}{:gap$}{right}", "").trim_end().to_owned() + "\n"
    };
    (0..left.len().max(right.len())).map(line).collect()
}

/// At most so many characters, with `…` for any more.
pub fn shortened(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}

pub fn list(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Whether a terminal may act on it, or lay out the text around it differently.
pub(super) fn steers(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Anyone's bytes as one line of text that cannot steer a terminal.
pub fn escape(bytes: impl AsRef<[u8]>) -> String {
    let mut text = String::new();
    for chunk in bytes.as_ref().utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                '\t' => text.push(' '),
                _ if steers(c) => text.extend(c.escape_default()),
                _ => text.push(c),
            }
        }
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    text
}

pub fn file_name(path: &std::path::Path) -> String {
    escape(path.as_os_str().as_encoded_bytes())
}
