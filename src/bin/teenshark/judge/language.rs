//! The languages. To add one, add a row.

use regex_lite::Regex;

use super::java;

/// In arguments, `{source}` is the source's copy, `{exe}` an executable beside it, `{build}` their
/// folder, `{origin}` the folder of the user's own file, and `{main}` the entry point.
pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The compiler or interpreter, under each name that it may have.
    pub tools: &'static [&'static str],
    /// What to install if there is none.
    pub package: &'static str,
    pub prepare: fn(&str) -> Prepared,
    /// Arguments for the tool, which builds the source or checks its syntax.
    pub build: &'static [&'static str],
    /// A whole command. `{tool}` is what the build printed, which lets an interpreter give its own
    /// path, so that runs skip a version manager's slow launcher.
    pub run: &'static [&'static str],
    /// Further build arguments that turn on the sanitizers.
    pub sanitizers: Option<&'static [&'static str]>,
}

/// A source as its toolchain needs it. Its lines keep their numbers.
pub struct Prepared {
    pub text: String,
    pub file_stem: String,
    pub main: String,
}

const C_SANITIZERS: &[&str] = &[
    "-O0",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];

#[rustfmt::skip]
pub static LANGUAGES: [Language; 6] = [
    Language {
        name: "C",
        extensions: &["c"],
        tools: &["gcc", "clang", "cc"],
        package: "GCC (Linux: gcc; Windows: MinGW-w64; macOS: xcode-select --install)",
        prepare: unchanged,
        build: &["-O2", "-std=gnu11", "-DONLINE_JUDGE", "-DBOJ", "-w", "-iquote", "{origin}",
                 "{source}", "-o", "{exe}", "-lm"],
        run: &["{exe}"],
        sanitizers: Some(C_SANITIZERS),
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "clang++", "c++"],
        package: "GCC (Linux: g++; Windows: MinGW-w64; macOS: xcode-select --install)",
        prepare: unchanged,
        build: &["-O2", "-std=gnu++17", "-DONLINE_JUDGE", "-DBOJ", "-w", "-iquote", "{origin}",
                 "{source}", "-o", "{exe}"],
        run: &["{exe}"],
        sanitizers: Some(C_SANITIZERS),
    },
    Language {
        name: "Python",
        extensions: &["py"],
        // On Windows, `python3` is often only a link to the Store.
        tools: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
        package: "Python 3 (python.org)",
        prepare: without_coding_line,
        build: &["-I", "-X", "utf8", "-c",
                 "import py_compile, sys; \
                  print(sys.executable) if py_compile.compile(sys.argv[1]) else sys.exit(1)",
                 "{source}"],
        run: &["{tool}", "-B", "-X", "utf8", "{source}"],
        sanitizers: None,
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        package: "JDK (Linux: default-jdk; Windows, macOS: adoptium.net)",
        prepare: java::prepare,
        build: &["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData",
                 "-encoding", "UTF-8", "-nowarn", "-d", "{build}", "{source}"],
        run: &["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData",
               "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1", "-cp", "{build}", "{main}"],
        sanitizers: None,
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        tools: &["node", "nodejs"],
        package: "Node.js (nodejs.org)",
        prepare: unchanged,
        build: &["--check", "{source}"],
        run: &["{tool}", "{source}"],
        sanitizers: None,
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        package: "Rust (rustup.rs)",
        prepare: unchanged,
        build: &["-O", "--edition=2021", "-Awarnings", "{source}", "-o", "{exe}"],
        run: &["{exe}"],
        sanitizers: None,
    },
];

fn unchanged(text: &str) -> Prepared {
    Prepared { text: text.into(), file_stem: "main".into(), main: String::new() }
}

/// The copy is UTF-8, whatever `# coding: cp949` says.
fn without_coding_line(text: &str) -> Prepared {
    let declaration = Regex::new(r"\A(.*\n)?[ \t]*#.*coding[:=].*").expect("valid");
    unchanged(&declaration.replace(text, "${1}#"))
}
