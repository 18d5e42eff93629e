//! Reading and writing boards.

mod assemble;
mod error;
mod fast;
mod field;
mod general;
mod parser;
mod reader;
mod single;
mod source;
#[cfg(test)]
mod tests;
mod title;
mod write;

pub use error::{Cause, ParseError, Place, ReadError};
pub(crate) use parser::Parser;
pub use reader::Reader;
pub(crate) use source::{Chunk, Source};
pub(crate) use write::write_answers;
