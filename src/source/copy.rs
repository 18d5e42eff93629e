//! A source as its toolchain needs it. Its lines keep their numbers.

use super::file::{Source, regex};
use super::java::JavaNames;
use super::language::Language;

/// What Baekjoon tells a C or C++ compiler.
pub const JUDGE_MACROS: [&str; 2] = ["-DONLINE_JUDGE", "-DBOJ"];

/// What Baekjoon's compiler lets pass, and GCC 14 or Clang 16 would not.
pub const GCC_LENIENCE: [&str; 5] = [
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
];

/// Visual Studio's own functions, for a C library that lacks them.
pub const MICROSOFT_MACROS: [&str; 5] = [
    "-Dscanf_s=scanf",
    "-Dsscanf_s=sscanf",
    "-Dprintf_s=printf",
    "-Dfreopen_s(file,...)=!(*(file)=freopen(__VA_ARGS__))",
    "-Dmemcpy_s(to,room,from,size)=memcpy(to,from,size)",
];

const UNSYNC: &str = r"sync_with_stdio\s*\(\s*(false|0|NULL|nullptr)\s*\)";

#[derive(Clone)]
pub struct Code {
    pub language: Language,
    pub main: CodeFile,
    /// To be put beside it. Those in its own language are built with it.
    pub companions: Vec<CodeFile>,
    /// For Java, the class to run.
    pub class: String,
    /// For C++, the `#include` lines that can be compiled ahead of it, without changing its meaning.
    pub headers: String,
}

#[derive(Clone)]
pub struct CodeFile {
    pub name: String,
    pub text: String,
}

impl Code {
    /// For Windows, which has no `/dev/stdin`. A program that asks for the system's name, to read a
    /// file at home, is told the judge's.
    pub fn read_as_on_linux(&mut self) {
        let replacements: &[_] = match self.language {
            Language::JavaScript => {
                &[(r#"["'`]/dev/stdin["'`]"#, "0"), (r"\bprocess\.platform\b", "'linux'")]
            }
            Language::Python => &[(r#"["']/dev/stdin["']"#, "0")],
            _ => &[],
        };
        for &(old, new) in replacements {
            self.main.text = regex(old).replace_all(&self.main.text, new).into();
        }
    }
}

impl Source {
    /// What is judged.
    pub fn copy(&self) -> Code {
        let (mut stem, mut class) = ("main".to_owned(), String::new());
        let text = match self.language {
            // The copy is UTF-8, whatever `# coding: cp949` says.
            Language::Python => {
                regex(r"\A(.*\n)?[ \t]*#.*coding[:=].*").replace(&self.text, "${1}#")
            }
            // The same is printed either way, but this way the answer is not buried in the rest.
            Language::Cpp if self.unsynced_output().is_some() => {
                regex(UNSYNC).replace_all(&self.text, "sync_with_stdio(true)")
            }
            Language::Java => JavaNames::in_ascii(self, &self.text).into(),
            _ => self.text.as_str().into(),
        };
        if self.language == Language::Java {
            let names = JavaNames::of(&Self::new("", self.language, text.to_string()));
            stem = names.public.unwrap_or("Main".into());
            class = names.package.map_or_default(|package| package + ".") + &names.main;
        }
        // Node tells modules from scripts by the extension.
        let is_own =
            |extension: &&&str| self.name.to_lowercase().ends_with(&format!(".{extension}"));
        let extensions = self.language.extensions();
        let name = format!("{stem}.{}", extensions.iter().find(is_own).unwrap_or(&extensions[0]));
        let copied = |text: &str| match self.language {
            Language::Java => JavaNames::in_ascii(self, text),
            _ => text.into(),
        };
        let part =
            |(name, text): &(String, String)| CodeFile { name: copied(name), text: copied(text) };
        Code {
            language: self.language,
            main: CodeFile { name, text: text.into() },
            companions: self.parts.iter().map(part).collect(),
            class,
            headers: if self.language == Language::Cpp { self.headers() } else { String::new() },
        }
    }

    /// Those of the library that it includes before it has said anything that could affect them.
    fn headers(&self) -> String {
        let include = regex(r"^#\s*include\s*<([\w+./]+)>$");
        let idle = regex(r"^(#\s*(define\s+_CRT_\w+|pragma\s+warning).*)?$");
        // A backslash joins the next line to its own, even to a comment.
        let lines = self.code.lines().zip(self.text.lines()).take_while(|it| !it.1.contains('\\'));
        let lines = lines.map(|(code, _)| code.trim()).filter(|code| !idle.is_match(code));
        let names = lines.map_while(|code| include.captures(code));
        names.map(|name| format!("#include <{}>\n", &name[1])).collect()
    }

    /// The line that lets `cout` and `printf` overtake each other, if both are used. A program
    /// that also mixes its ways to read depends on that line, and is left alone.
    pub fn unsynced_output(&self) -> Option<usize> {
        let uses = |pattern| self.find(pattern).is_some();
        let mixes_output = uses(r"\bcout\s*<<") && uses(r"\b(printf|puts|putchar)\s*\(");
        let mixes_input =
            uses(r"\bcin\s*>>|getline") && uses(r"\b(scanf|scanf_s|getchar|fgets)\s*\(");
        self.find(UNSYNC).filter(|_| mixes_output && !mixes_input)
    }
}

#[test]
fn only_the_headers_that_nothing_can_affect_are_compiled_ahead() {
    let headers = |text: &str| Source::new("", Language::Cpp, text.into()).copy().headers;
    let start =
        "// 상어\n#define _CRT_SECURE_NO_WARNINGS\n/*\n#include <a>\n*/ # include<b.h> // c\n";
    let ends =
        ["#define int long", "#pragma GCC target(\"avx\")", "#if 0", "#include \"d\"", "// \\"];
    for end in ends {
        assert_eq!(headers(&format!("{start}{end}\n#include <e>\n")), "#include <b.h>\n", "{end}");
    }
}
