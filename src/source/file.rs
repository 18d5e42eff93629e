use regex_lite::{Captures, Regex};

use super::language::Language;

pub struct Source {
    /// Without its folder.
    pub name: String,
    /// As the user gave it. No page shows it.
    pub path: String,
    pub language: Language,
    pub text: String,
    /// The text with spaces for its comments.
    pub(crate) code: String,
    /// The headers or Java classes beside it that it uses, by name, if the front end has found any.
    pub parts: Vec<(String, String)>,
}

/// Korean editors on Windows save CP949, which this decoder calls EUC-KR. A BOM overrides it.
pub fn decode(bytes: &[u8]) -> String {
    let is_utf8 = str::from_utf8(bytes).is_ok();
    let text = if is_utf8 { encoding_rs::UTF_8 } else { encoding_rs::EUC_KR }.decode(bytes).0;
    text.replace("\r\n", "\n").replace('\r', "\n")
}

pub(crate) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("patterns are tested")
}

impl Source {
    pub fn new(name: &str, language: Language, text: String) -> Self {
        let comment = if language == Language::Python { "#[^\n]*" } else { r"//[^\n]*|/\*.*?\*/" };
        let literal = r#"""".*?"""|'''.*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
        let blank = |found: &Captures| match found.get(1) {
            Some(comment) => blanked(comment.as_str()),
            None => found[0].to_owned(),
        };
        let code = regex(&format!("(?s)({comment})|{literal}")).replace_all(&text, blank).into();
        Self { name: name.into(), path: name.into(), language, text, code, parts: Vec::new() }
    }

    /// Lines count from 1.
    pub fn line(&self, number: usize) -> &str {
        self.text.lines().nth(number.wrapping_sub(1)).unwrap_or_default()
    }

    pub(crate) fn line_at(&self, offset: usize) -> usize {
        1 + self.code[..offset].matches('\n').count()
    }

    /// The first line on which the code has this pattern.
    pub(crate) fn find(&self, pattern: &str) -> Option<usize> {
        regex(pattern).find(&self.code).map(|found| self.line_at(found.start()))
    }

    /// The language of a text that has no file name, where it shows.
    pub fn guess_language(text: &str) -> Option<Language> {
        let source = Self::new("", Language::Cpp, text.into());
        let signs = [
            (Language::C, r"(?m)^\s*#\s*include\s*[<\x22]"),
            (Language::Java, r"static\s+void\s+main\b"),
            (Language::Rust, r"\bfn\s+main\b"),
            (Language::JavaScript, r"\brequire\(|\bconsole\.log\("),
            (Language::Python, r"(?m)^\s*def\s+\w+\(|\binput\(\)|\bsys\.stdin\b"),
        ];
        let (language, _) = signs.into_iter().find(|(_, sign)| source.find(sign).is_some())?;
        Some(if language == Language::C && source.looks_like_cpp() {
            Language::Cpp
        } else {
            language
        })
    }

    /// Whether it has what only C++ has.
    pub fn looks_like_cpp(&self) -> bool {
        self.find(r"using\s+namespace|std::|#\s*include\s*<([a-z_]+|bits/.*)>").is_some()
    }
}

/// Spaces, with the same lines and the same length in bytes.
pub(super) fn blanked(text: &str) -> String {
    text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
}

#[test]
fn a_solution_shows_its_language() {
    let programs = [
        (include_str!("../../tests/programs/shark.c"), Language::C),
        (include_str!("../../tests/programs/shark.cpp"), Language::Cpp),
        (include_str!("../../tests/programs/shark.py"), Language::Python),
        (include_str!("../../tests/programs/Main.java"), Language::Java),
        (include_str!("../../tests/programs/shark.js"), Language::JavaScript),
        (include_str!("../../tests/programs/shark.rs"), Language::Rust),
    ];
    for (text, language) in programs {
        assert_eq!(Source::guess_language(text), Some(language));
    }
    assert_eq!(Source::guess_language("x = (x + 1) % 8"), None);
}
