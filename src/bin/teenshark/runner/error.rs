use std::io;
use std::path::PathBuf;

use teenshark::source::Language;

/// What keeps a program from being judged at all.
pub enum Error {
    /// With the file or program concerned.
    Io(PathBuf, io::Error),
    NoToolchain(Language),
    /// A compiler failed through no fault of the source, and said this.
    ToolFailed(PathBuf, String),
    Interrupted,
}

impl Error {
    pub fn at(path: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> Self {
        |error| Self::Io(path.into(), error)
    }
}
