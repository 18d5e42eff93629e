//! Boards to test with.

mod random;
mod suite;

pub use random::{Generator, Kind};
pub use suite::{OFFICIAL_SAMPLES, SizedBoard, by_simplicity, first_hard, suite};
