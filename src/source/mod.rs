//! A learner's source file, and what can be told from its text.

mod copy;
mod file;
mod java;
mod language;
mod named_files;
mod parts;
mod remark;

pub use copy::{Code, CodeFile, GCC_LENIENCE, JUDGE_MACROS, MICROSOFT_MACROS};
pub(crate) use file::regex;
pub use file::{Source, decode};
pub use language::Language;
pub use named_files::{MAX_CLIMB, NamedFile};
pub use remark::{Remark, RemarkKind};
