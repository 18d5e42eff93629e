//! Writing out macros such as `rep(i, n)`, which no parser could tell from a call.

use regex_lite::Captures;

use crate::source::regex;

/// How deeply macros may be made of one another.
const MAX_NESTING: usize = 4;

/// The text with the same lines, and without the macros that take arguments or begin a loop.
pub fn expand(text: &str) -> String {
    let definition = regex(concat!(
        r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)",
        r"(?:\(([\w, ]*)\)([^\n\\#]*?)|[ \t]+((?:for|while)\b[^\n\\#]*?))[ \t]*(?://.*)?$",
    ));
    // A directive is passed over, so that what another macro is made of stays defined.
    let macros = Vec::from_iter(definition.captures_iter(text));
    let mut expanded = text.to_owned();
    for found in macros.iter().cycle().take(macros.len() * MAX_NESTING) {
        let parameters = Vec::from_iter(found.get(2).iter().flat_map(|it| it.as_str().split(',')));
        let body = found.get(3).or(found.get(4)).map_or("", |body| body.as_str().trim());
        let list = r"[ \t]*\(((?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*)\)";
        let list = if parameters.is_empty() { r"\b()" } else { list };
        let usage = regex(&format!(r#"(?m)^[ \t]*#.*|"(?:\\.|[^"\\\n])*"|\b{}{list}"#, &found[1]));
        let write_out = |usage: &Captures| match usage.get(1) {
            // A macro that names itself is left to the compiler, which expands it only once.
            Some(list) if !regex(&format!(r"\b{}\b", &found[1])).is_match(body) => {
                substitute(body, &parameters, &arguments(list.as_str()))
            }
            _ => usage[0].to_owned(),
        };
        expanded = usage.replace_all(&expanded, write_out).into();
    }
    expanded
}

fn arguments(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let separates = |letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == ',' && depth == 0
    };
    list.split(separates).map(str::trim).collect()
}

fn substitute(body: &str, parameters: &[&str], arguments: &[&str]) -> String {
    let argument = |word: &Captures| {
        let position = parameters.iter().position(|parameter| parameter.trim() == &word[0]);
        position.and_then(|it| arguments.get(it).copied()).unwrap_or(&word[0]).to_owned()
    };
    regex(r#""(?:\\.|[^"\\])*"|\w+"#).replace_all(body, argument).into()
}

#[test]
fn macros_made_of_macros_are_written_out() {
    let head = "#define FOR(i,a,b) for(int i=(a);i<(b);++i)\n#define REP(i, n) FOR(i,0,n) // x\n";
    let expanded = expand(&format!("{head}REP(k, f(1, 2)) puts(\"REP(a, b)\");"));
    assert_eq!(expanded, format!("{head}for(int k=(0);k<(f(1, 2));++k) puts(\"REP(a, b)\");"));
}
