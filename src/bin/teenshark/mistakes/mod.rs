//! Models of wrong programs, played on the readable engine.

mod books;
mod catalogue;
mod model;
mod parting;
mod searches;
#[cfg(test)]
mod tests;

pub use catalogue::{CATALOGUE, Mistake};
pub use model::{Halt, Model};
pub use parting::{Parting, Way};
