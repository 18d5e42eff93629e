//! Everything that users read, in English and Korean.

#[macro_use]
mod locale;

pub(crate) mod advice;
pub(crate) mod cause;
pub mod class;
pub mod command;
pub(crate) mod diagnosis;
pub(crate) mod game;
pub mod help;
pub(crate) mod input;
pub(crate) mod page;
pub mod prints;
pub(crate) mod reason;
pub(crate) mod remedy;
pub mod site;
pub(crate) mod verdict;

pub use locale::{Locale, invocation};
