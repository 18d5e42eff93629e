//! All that differs between operating systems.

pub mod pipe;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::time::Duration;

use teenshark::check::End;
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// What a process and its descendants have used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub bytes: u64,
}

pub struct Exit {
    pub end: End,
    /// With the peak of its memory. Zero where the system does not tell.
    pub usage: Usage,
}

/// What the user asks for by key or by signal.
#[cfg_attr(windows, expect(dead_code, reason = "nothing suspends a console program"))]
pub enum Request {
    Quit,
    Suspend,
}
