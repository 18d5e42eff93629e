//! Finds the names that Java insists on: the file's, and that of the class to run.

use regex_lite::Captures;

use super::file::{Source, blanked, regex};

pub struct JavaNames {
    pub package: Option<String>,
    /// The public class, which the file has to be named after.
    pub public: Option<String>,
    /// Without the package; nested classes are joined by `$`.
    pub main: String,
}

impl JavaNames {
    pub fn of(source: &Source) -> Self {
        let literal = regex(r#"(?s)""".*?"""|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'"#);
        let code = literal.replace_all(&source.code, |found: &Captures| blanked(&found[0]));
        let token = regex(r"[{}();]|[^\s{}();<>,]+");
        let tokens: Vec<&str> = token.find_iter(&code).map(|token| token.as_str()).collect();

        let (mut package, mut public, mut main) = (None, None, None);
        // For each open brace, the class whose body it began, if any.
        let mut scopes: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut is_public) = (None, false);
        for (i, &token) in tokens.iter().enumerate() {
            match (token, tokens.get(i + 1).copied().unwrap_or_default()) {
                ("package", name) => package = Some(name.to_owned()),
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
        let public = public.filter(is_name).map(String::from);
        let main = main.filter(|name| !name.is_empty()).or(public.clone());
        Self { package, public, main: main.unwrap_or("Main".into()) }
    }
}

#[test]
fn names_come_from_code_and_not_from_comments() {
    let names = |text: &str| JavaNames::of(&Source::new("", super::Language::Java, text.into()));
    let found = names(
        r#"package 삼성.day1; // public class Old {
        class Fish { public class Inner {} char c = '{'; String s = "void main"; }
        public final class 청소년상어 { public static void main(String[] args) {} }"#,
    );
    assert_eq!(found.package.as_deref(), Some("삼성.day1"));
    assert_eq!((found.public.as_deref(), &*found.main), (Some("청소년상어"), "청소년상어"));
    assert_eq!(names("class Solution { static void main(String[] a) {} }").main, "Solution");
}
