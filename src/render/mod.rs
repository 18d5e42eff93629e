//! Typed reports to text, JSON and pages, in the user's language.

pub mod catalogue;
mod cause;
pub mod class;
pub mod comparison;
mod diagnosis;
mod excerpt;
pub mod input;
pub mod json;
pub mod page;
mod part;
pub mod progress;
mod sea;
mod story;
pub mod style;
pub mod trace;
pub mod tree;
pub mod verdict;
mod warnings;
