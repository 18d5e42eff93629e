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
        let code = without_literals(&source.code);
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

    /// A text of this program with these names, and those of its other files, in ASCII. They go on a
    /// command line, and on Windows Java reads that in the system's code page.
    pub fn in_ascii(source: &Source, text: &str) -> String {
        let Self { package, public, main } = Self::of(source);
        let own = [package.unwrap_or_default(), public.unwrap_or_default(), main];
        let names = own.iter().chain(source.parts.iter().map(|(file, _)| file));
        let names = names.flat_map(|name| name.split(['.', '$', '/']));
        let names = Vec::from_iter(names.filter(|name| !name.is_ascii()));
        let renamed = |word: &Captures| match names.iter().position(|&name| name == &word[0]) {
            Some(index) => format!("Main_{index}"),
            None => word[0].to_owned(),
        };
        // A string is taken whole, so that it stays as it is: it may name a file.
        let words = regex(r#""(\\.|[^"\\\n])*"|[\w\u{100}-\u{2fff}\u{3001}-\u{fefe}]+"#);
        words.replace_all(text, renamed).into()
    }
}

pub(super) fn without_literals(code: &str) -> String {
    let literal = regex(r#"(?s)""".*?"""|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'"#);
    literal.replace_all(code, |found: &Captures| blanked(&found[0])).into()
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

#[test]
fn the_names_on_a_command_line_are_ascii() {
    let text = "package 삼성; public class 상어2 { 물고기 f; 상어2() {} static void main() {} }";
    let code = Source::new("", super::Language::Java, text.into()).copy();
    assert_eq!((&*code.main.name, &*code.class), ("Main_1.java", "Main_0.Main_1"));
    assert!(code.main.text.contains("물고기 f; Main_1() {}"));
}
