//! Data to text, in the user's language. Nothing here prints.

pub mod input;
pub mod style;
