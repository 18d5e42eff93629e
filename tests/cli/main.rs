//! The command, run as its users run it.

mod solve;
mod support;
