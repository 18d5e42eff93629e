//! The fast engine: the vector search, and the threads that feed it.

mod block;
mod search;
mod solver;
mod stream;
#[cfg(test)]
mod tests;

pub use solver::{Solver, solve, solve_all};
pub use stream::StreamError;
