//! Boards to test with.

mod random;

pub use random::{Generator, Kind};
