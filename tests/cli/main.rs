//! The command, run as its users run it.

#[cfg(target_os = "linux")]
mod cache;
mod check;
mod class;
mod compare;
mod diagnose;
mod edits;
mod findings;
mod generate;
mod guide;
mod help;
mod hosts;
mod manual;
#[cfg(unix)]
mod misbehave;
mod page;
mod solve;
mod stepper;
mod support;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod toolchains;
mod trace;
mod watch;
