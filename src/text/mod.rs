//! Reading and writing boards.

mod assemble;
mod error;
mod fast;
mod general;
mod reader;
mod single;
#[cfg(test)]
mod tests;
mod write;

pub use error::{Cause, ParseError, Place, ReadError};
pub use reader::Reader;
pub(crate) use write::write_answers;
