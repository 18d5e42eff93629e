//! The command, run as its users run it.

mod page;
mod solve;
mod support;
mod trace;
