//! Errors of use, as messages.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;

use teenshark::ReadError;
use teenshark::render::input::parse_error;
use teenshark::render::style::{escape, file_name};
use teenshark::words::command as say;

use crate::runner::{Error, Toolchain};

/// An exit code, or a message for the user.
pub type CommandResult<T = ExitCode> = Result<T, String>;

pub fn read_error(file: &str, error: &ReadError) -> String {
    match error {
        ReadError::Parse(error) => format!("{file}:{}", parse_error(error)),
        ReadError::Io(error) => file_error(file, error),
    }
}

pub fn file_error(file: &str, error: &io::Error) -> String {
    format!("{file}: {}", reason(error))
}

pub fn reason(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => say::file_missing(),
        io::ErrorKind::IsADirectory => say::file_folder(),
        io::ErrorKind::PermissionDenied => say::file_denied(),
        _ => error.to_string(),
    }
}

pub fn runner_error(error: &Error) -> String {
    match error {
        Error::Io(path, error) => file_error(&file_name(path), error),
        Error::NoToolchain(language) => {
            let toolchain = Toolchain::of(*language);
            say::no_toolchain(language.name(), toolchain.names[0], toolchain.package)
        }
        Error::ToolFailed(tool, said) => say::tool_failed(file_name(tool), escape(said)),
        Error::Interrupted => say::interrupted(),
    }
}

/// Work whose panic costs only its own result.
pub fn contained<T>(work: impl FnOnce() -> CommandResult<T>) -> CommandResult<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(say::own_fault()))
}
