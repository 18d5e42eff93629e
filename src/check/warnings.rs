//! The warnings of GCC and Clang that nearly always mean a fault.

use serde::Serialize;

use super::runner::{Edition, Runner};
use crate::source::{Source, regex};

/// What a runner gives the sanitized build, in place of `-w`. The judged build keeps that flag, as
/// GCC rejects more without it. `-Wall` would make every check wait for warnings that are not shown.
pub const WARNING_FLAGS: [&str; 8] = [
    "-Wextra",
    "-Wformat",
    "-Wparentheses",
    "-Wreturn-type",
    "-Wsizeof-pointer-memaccess",
    "-Wuninitialized",
    "-Wno-narrowing",
    // Columns then count a tab as an editor does.
    "-ftabstop=1",
];

/// A warning's name, and a pattern for its message where that name covers harmless things too.
const TELLING: [(&str, &str); 14] = [
    ("array-bounds", ""),
    ("empty-body", r"\bif\b"),
    // `scanf` without `&`.
    ("format", r"\*['’],? but"),
    ("implicit-fallthrough", ""),
    // Without optimisation, GCC says this only of a variable that no path has set.
    ("maybe-uninitialized", ""),
    ("parentheses", "assignment|X<=Y<=Z|comparison in operand|will be evaluated first"),
    ("return-stack-address", ""),
    ("return-local-addr", ""),
    ("return-type", ""),
    ("sizeof-array-argument", ""),
    ("sizeof-pointer-memaccess", ""),
    ("tautological-constant-out-of-range-compare", "'bool'|boolean"),
    ("uninitialized", ""),
    ("unused-comparison", ""),
];
const MAX_WARNINGS: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Warning {
    pub line: usize,
    /// From 1, as the compiler counts.
    pub column: usize,
    /// Of the compiler's option, without `-W`.
    pub name: String,
    /// In the compiler's words.
    pub message: String,
}

/// Waits for the sanitized build, which tells of them even if it then lacks a library to link.
pub async fn warnings<R: Runner>(
    runner: &mut R,
    source: &Source,
) -> Result<Vec<Warning>, R::Error> {
    if !source.language.is_c_family() {
        return Ok(Vec::new());
    }
    runner.finish_build(Edition::Sanitized).await?;
    Ok(telling(&runner.build_messages(Edition::Sanitized), &source.copy().main.name))
}

/// The first of each line of this file, in the order of the lines.
fn telling(messages: &str, file: &str) -> Vec<Warning> {
    let place = format!(r"(?m)^{}:(\d+):(\d+)", regex_lite::escape(file));
    let warning = regex(&format!(r"{place}: warning: (.*) \[-W([a-z-]+)=?\]\r?$"));
    let found = warning.captures_iter(messages).filter_map(|found| {
        let (_, [line, column, message, name]) = found.extract();
        let (_, pattern) = TELLING.iter().find(|(known, _)| *known == name)?;
        let (line, column) = (line.parse().ok()?, column.parse().ok()?);
        let warning = Warning { line, column, name: name.into(), message: message.into() };
        regex(pattern).is_match(message).then_some(warning)
    });
    let mut found = Vec::from_iter(found);
    found.sort_by_key(|warning| warning.line);
    found.dedup_by_key(|warning| warning.line);
    found.truncate(MAX_WARNINGS);
    found
}

#[test]
fn harmless_warnings_and_those_of_other_files_are_left_out() {
    let messages = "\
main.c: In function ‘main’:
main.c:9:13: warning: suggest parentheses around ‘&&’ within ‘||’ [-Wparentheses]
main.c:8:11: warning: format ‘%d’ expects argument of type ‘int *’, but argument 2 has type ‘int’ [-Wformat=]
main.c:7:11: warning: format ‘%d’ expects argument of type ‘int’, but argument 2 has type ‘size_t’ [-Wformat=]
main.c:6:5: warning: unused parameter ‘n’ [-Wunused-parameter]
own.h:2:1: warning: control reaches end of non-void function [-Wreturn-type]
main.c:4:1: warning: control reaches end of non-void function [-Wreturn-type]\r
    4 | } // main.c:1:1: warning: only quoted [-Wreturn-type]
";
    let found = telling(messages, "main.c").into_iter().map(|it| (it.line, it.column, it.name));
    assert_eq!(Vec::from_iter(found), [(4, 1, "return-type".into()), (8, 11, "format".into())]);
}
