//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::Outcome;

/// Writes a line to stderr. If that fails, there is nowhere left to say so.
pub fn note(line: impl Display) {
    _ = writeln!(anstream::stderr(), "{line}");
}

/// Writes to stdout, in colour if that is a terminal that wants it.
pub fn print(text: &str) -> Outcome {
    let mut stdout = anstream::AutoStream::auto(io::stdout().lock());
    let result = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
    result.map_or_else(write_failed, |()| Ok(ExitCode::SUCCESS))
}

/// A reader that has left, as `head` does, is no error.
pub fn write_failed(error: io::Error) -> Outcome {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Ok(ExitCode::SUCCESS),
        _ => Err(t!("output.failed", reason = error).into()),
    }
}

/// Lets a pipe hold more than its default 64 KB, which saves most of the waiting on both sides.
pub fn widen_pipe(
    #[cfg(target_os = "linux")] pipe: impl std::os::fd::AsFd,
    #[cfg(not(target_os = "linux"))] _: impl Sized,
) {
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(pipe, 1 << 20);
}

/// A bar on a terminal's stderr that appears only once the work has lasted a moment.
pub struct Progress {
    bar: ProgressBar,
    done: u64,
}

impl Progress {
    pub fn new(template: &str, total: u64) -> Self {
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::stderr());
        Self {
            bar: bar.with_style(ProgressStyle::with_template(template).expect("valid")),
            done: 0,
        }
    }

    pub fn advance(&mut self, amount: u64) {
        self.done += amount;
        if self.bar.elapsed() > Duration::from_millis(200) {
            self.bar.set_position(self.done);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
