//! A copy of a source that tells a recorder of each statement and of each expression's value.
//!
//! The recorders are in `recorders/`. They log ids, which the [`Outline`] explains.

mod braces;
mod cpp;
mod editor;
mod expression;
mod java;
mod macros;
mod python;

use super::cause::Unwatched;
use super::outline::{Outline, Span};
use crate::source::{Code, Language, Source};

/// Sources past this size are not watched: no solution of this puzzle comes near it.
const MAX_BYTES: usize = 256 << 10;

/// Statements whose heads are in `unwatched` are left as they are.
pub fn instrument(source: &Source, unwatched: &[Span]) -> Result<(Code, Outline), Unwatched> {
    let code = source.copy();
    let copy = match source.language {
        _ if code.main.text.len() > MAX_BYTES => None,
        Language::C | Language::Cpp => cpp::instrument(code, unwatched),
        Language::Python => python::instrument(code, unwatched),
        Language::Java if !source.parts.is_empty() => return Err(Unwatched::SeveralFiles),
        Language::Java => java::instrument(code, unwatched),
        Language::JavaScript | Language::Rust => None,
    };
    copy.ok_or(Unwatched::NotParsed)
}
