//! Data to text, in the user's language. Nothing here prints.

pub mod catalogue;
pub mod comparison;
pub mod diagnosis;
pub mod input;
pub mod json;
pub mod page;
mod sea;
mod story;
pub mod style;
#[cfg(test)]
mod tests;
pub mod trace;
pub mod tree;
pub mod verdict;
