//! Data to text, in the user's language. Nothing here prints.

pub mod input;
pub mod json;
pub mod page;
mod sea;
mod story;
pub mod style;
pub mod trace;
pub mod tree;
