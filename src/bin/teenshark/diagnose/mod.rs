//! Why a program is wrong: from its answers, and from its debug prints.

mod fit;
mod pattern;
mod prints;

pub use fit::{Fit, name_mistakes};
pub use pattern::{Pattern, patterns};
pub use prints::{Comparison, WrongPrint, compare};
