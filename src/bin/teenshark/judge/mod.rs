//! Building a program, running it on boards, and telling how it did.

mod capture;
mod java;
mod language;
mod process;
mod program;
mod reply;
mod sanitize;
mod session;
mod shrink;
mod source;
mod supervisor;

use std::io;

pub use capture::{MAX_OUTPUT, Output};
pub use language::{LANGUAGES, Language};
pub use process::{End, Limits, Run};
pub use program::{Built, Program};
pub use sanitize::{Blame, sanitize};
pub use session::{Failure, Record, Session, Verdict};
pub use shrink::shrink;
pub use source::{MAX_SOURCE_MEGABYTES, Source};
pub use supervisor::Supervisor;

/// What keeps a program from being judged at all.
pub enum Error {
    /// With the file or program concerned.
    Io(std::path::PathBuf, io::Error),
    UnknownLanguage,
    SourceTooLarge,
    NoToolchain(&'static Language),
    Interrupted,
}

impl Error {
    fn at(path: impl Into<std::path::PathBuf>) -> impl FnOnce(io::Error) -> Self {
        |error| Self::Io(path.into(), error)
    }
}
