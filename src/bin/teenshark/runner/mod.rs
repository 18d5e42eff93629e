//! Running programs on this machine, with the user's own toolchains.

mod capture;
mod error;
mod host;
mod local;
pub mod platform;
mod process;
mod program;
mod supervisor;
mod toolchain;
mod worker;

pub use error::Error;
pub use local::LocalRunner;
pub use toolchain::Toolchain;
