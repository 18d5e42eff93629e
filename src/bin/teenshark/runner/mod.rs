//! Running programs on this machine, with the user's own toolchains.

mod blame;
mod build;
mod cache;
mod capture;
mod error;
mod host;
mod local;
pub mod platform;
mod process;
mod program;
mod stopwatch;
mod supervisor;
mod toolchain;
mod worker;
mod workspace;

pub use cache::{Cache, FILL_FLAG};
pub use error::Error;
pub use local::{LocalRunner, MAX_WORKERS};
pub use supervisor::Supervisor;
pub use toolchain::Toolchain;
