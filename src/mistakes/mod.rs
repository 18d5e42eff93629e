//! Models of wrong programs, played on the readable engine.

mod catalogue;
mod flaw;
mod kind;
mod model;
mod play;
mod searches;
mod state;
#[cfg(test)]
mod tests;

pub use catalogue::{CATALOGUE, Mistake};
pub use kind::Kind;
pub use model::Model;
pub use play::{Halt, PlayedRound};
