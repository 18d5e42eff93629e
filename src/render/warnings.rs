//! The compiler's warnings, each under its line.

use super::part::{Excerpt, Part};
use super::style::escape;
use crate::check::Warning;
use crate::source::Source;
use crate::words::prints as say;

pub fn parts(warnings: &[Warning], source: &Source) -> Vec<Part> {
    if warnings.is_empty() {
        return Vec::new();
    }
    let excerpt = |warning: &Warning| {
        let text = source.line(warning.line);
        let start = text.floor_char_boundary(warning.column.saturating_sub(1));
        let marked = &text[start..text.ceil_char_boundary((start + 1).min(text.len()))];
        Excerpt::marking(source, warning.line, start, marked, escape(&warning.message))
    };
    let code = Part::Code(escape(&source.path), warnings.iter().map(excerpt).collect());
    vec![Part::Heading(say::compiler_warns()), code]
}
