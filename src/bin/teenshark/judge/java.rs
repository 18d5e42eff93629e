//! Finds the names that Java insists on: the file's, and that of the class to run.

use regex_lite::Regex;

use super::language::Prepared;

pub fn prepare(text: &str) -> Prepared {
    let comments_and_literals =
        r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'"#;
    let code = Regex::new(comments_and_literals).expect("valid").replace_all(text, " ");
    let token = Regex::new(r"[{}();]|[^\s{}();<>,]+").expect("valid");
    let tokens: Vec<&str> = token.find_iter(&code).map(|token| token.as_str()).collect();

    let (mut package, mut public, mut main) = (String::new(), None, None);
    // For each open brace, the class whose body it began, if any.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    for (i, &token) in tokens.iter().enumerate() {
        match (token, tokens.get(i + 1).copied().unwrap_or_default()) {
            ("package", name) => package = format!("{name}."),
            ("public", _) => is_public = scopes.is_empty(),
            ("class" | "interface" | "enum" | "record", name) if name != "(" => {
                declared = Some(name);
                public = public.or(declared.filter(|_| is_public));
            }
            ("void", "main") => {
                let classes: Vec<&str> = scopes.iter().flatten().copied().collect();
                if main.is_none() || classes == ["Main"] {
                    main = Some(classes.join("$"));
                }
            }
            ("{", _) => scopes.push(declared.take()),
            ("}", _) => _ = scopes.pop(),
            _ => {}
        }
    }
    let is_name = |name: &&str| name.chars().all(|c| c.is_alphanumeric() || "_$".contains(c));
    let file_stem = public.filter(is_name).unwrap_or("Main").to_owned();
    let main = package + &main.filter(|name| !name.is_empty()).unwrap_or_else(|| file_stem.clone());
    Prepared { text: text.into(), file_stem, main }
}

#[test]
fn names_come_from_code_and_not_from_comments() {
    let source = r#"package 삼성.day1; // public class Old {
        class Fish { public class Inner {} char c = '{'; String s = "void main"; }
        public final class 청소년상어 { public static void main(String[] args) {} }"#;
    let prepared = prepare(source);
    assert_eq!((&*prepared.file_stem, &*prepared.main), ("청소년상어", "삼성.day1.청소년상어"));
    assert_eq!(prepare("class Solution { static void main(String[] a) {} }").main, "Solution");
}
