//! A copy of a source that calls a recorder before each statement.
//!
//! The recorders are in `recorders/`. They log statements by id, which the [`Outline`] explains.

mod cpp;
mod editor;
mod java;
mod python;

use super::outline::Outline;
use crate::source::{Code, Language, Source};

/// Sources past this size are not watched: no solution of this puzzle comes near it.
const MAX_BYTES: usize = 256 << 10;

/// None if the language has no recorder.
pub fn instrument(source: &Source) -> Option<(Code, Outline)> {
    let code = Some(source.copy()).filter(|code| code.main.text.len() <= MAX_BYTES)?;
    match source.language {
        Language::C | Language::Cpp => cpp::instrument(code),
        Language::Python => python::instrument(code),
        Language::Java => java::instrument(code),
        Language::JavaScript | Language::Rust => None,
    }
}
