//! Judging a program and finding out why it fails, on any [`Runner`].

mod boards;
mod diagnosis;
mod evidence;
mod files;
mod fit;
mod investigation;
mod limits;
mod pattern;
mod progress;
mod reply;
mod report;
mod runner;
mod sanitizer;
mod session;
mod shrink;
#[cfg(test)]
mod tests;
mod warnings;
mod watching;

pub use boards::Boards;
pub use evidence::{Outcome, Record, Verdict};
pub use fit::Fit;
pub use investigation::{Plan, check};
pub use limits::Limits;
pub use pattern::Pattern;
pub use progress::{Mark, Progress};
pub use report::{Counterexample, Diagnosis, Prints, Report};
pub use runner::{Edition, End, Job, LARGEST_WAVE, MAX_OUTPUT, Output, Run, Runner};
pub use sanitizer::SanitizerFinding;
pub use warnings::{WARNING_FLAGS, Warning};
