//! Reading and writing boards.

mod assemble;
mod error;
mod fast;
mod field;
mod general;
mod parser;
mod reader;
mod single;
#[cfg(test)]
mod tests;
mod title;
mod write;

pub use error::{Cause, ParseError, Place, ReadError};
pub(crate) use parser::{Batch, Parser};
pub use reader::Reader;
pub(crate) use write::write_answers;
