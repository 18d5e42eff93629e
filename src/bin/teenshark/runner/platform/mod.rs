//! All that differs between operating systems.

pub mod pipe;
mod types;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use types::{Request, Tool, Usage};
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;
