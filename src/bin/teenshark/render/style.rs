//! Colours, and text that is safe to show. No meaning rests on colour alone.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

pub const BAD: Style = AnsiColor::Red.on_default().bold();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Anyone's bytes as one line of text that cannot steer a terminal.
pub fn escape(bytes: impl AsRef<[u8]>) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut text = String::new();
    for chunk in bytes.as_ref().utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                '\t' => text.push(' '),
                _ if c.is_control() || reorders(c) => text.extend(c.escape_default()),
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
