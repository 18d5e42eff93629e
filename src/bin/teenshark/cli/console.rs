//! Standard output and standard error.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use teenshark::render::style::{BAD, escape, paint};
use teenshark::words::command as say;

use super::errors::CommandResult;

/// Writes a line to stderr. If that fails, there is nowhere left to say so.
pub fn note(line: impl Display) {
    _ = writeln!(anstream::stderr(), "{line}");
}

pub fn error(message: &str) {
    note(format!("{}: {message}", paint(BAD, say::error())));
}

/// Makes a panic one line on stderr, as most are caught and the report goes on.
pub fn quieten_panics() {
    std::panic::set_hook(Box::new(|panic| {
        note(say::panicked(escape(panic.to_string().replace('\n', " "))));
    }));
}

pub fn interrupted() -> ExitCode {
    note(say::interrupted());
    ExitCode::from(130)
}

/// Writes to stdout, in colour if that is a terminal that wants it.
pub fn write(text: &str) -> CommandResult<()> {
    let mut stdout = anstream::AutoStream::auto(io::stdout().lock());
    let result = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
    result.or_else(|error| write_failed(error).map(drop))
}

/// Prints a result, and exits with 0 or 1 for it even if nobody was reading.
pub fn conclude(text: &str, is_right: bool) -> CommandResult {
    write(text).map(|()| ExitCode::from(u8::from(!is_right)))
}

/// A command's whole output.
pub fn print(text: &str) -> CommandResult {
    conclude(text, true)
}

/// A reader that has left, as `head` does, is no error.
pub fn write_failed(error: io::Error) -> CommandResult {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Ok(ExitCode::SUCCESS),
        _ => Err(say::write_failed(error)),
    }
}

/// A bar on a terminal's stderr that appears only once the work has lasted a moment.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(template: &str, total: u64) -> Self {
        Self(
            ProgressBar::new(total)
                .with_style(ProgressStyle::with_template(template).expect("valid")),
        )
    }

    /// Shows at once, as a long wait follows.
    pub fn announce(&mut self, message: impl Into<Cow<'static, str>>) {
        self.0.set_message(message);
    }

    /// Takes the bar away while something is printed.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }

    pub fn reach(&mut self, position: u64) {
        if self.0.elapsed() > Duration::from_millis(200) {
            self.0.set_message("");
            self.0.update(|state| {
                state.set_len(state.len().unwrap_or(0).max(position));
                state.set_pos(position);
            });
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
