//! How each language is built and run. To add one, add a row.

use teenshark::source::{JUDGE_MACROS, Language};

use super::platform;

type Args = &'static [&'static str];

/// In arguments, `{tool}` is the compiler or interpreter, `{sources}` the files to build, `{exe}`
/// the result, `{build}` their folder, `{origin}` the folder of the user's own file, `{script}` the
/// copy that is run, and `{class}` its entry point. `{stack}` within one is in megabytes.
pub struct Toolchain {
    /// The tool, under each name that it may have.
    pub names: Args,
    /// What to install if there is none.
    pub package: &'static str,
    /// Builds the source or checks its syntax. A tool that prints a path is run by that path from
    /// then on, past any version manager's slow launcher.
    pub build: Args,
    /// Further build arguments, each tried if the one before fails.
    pub dialects: Args,
    pub run: Args,
    /// Runs many boards in one process. See `hosts/`.
    pub host: Option<HostCommand>,
}

pub struct HostCommand {
    /// A file that is built with the program, and its text.
    pub file: (&'static str, &'static str),
    pub run: Args,
}

pub const SANITIZERS: Args = &[
    "-O0",
    "-g1",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];

/// A watched C program is built as C++, whose templates tell the recorder what a variable holds.
pub const WATCHING: Args = &["-O0", "-fpermissive", "-Wno-narrowing"];

const C_BUILD: Args = &[
    "-O2",
    "-pipe",
    JUDGE_MACROS[0],
    JUDGE_MACROS[1],
    "-w",
    "-iquote",
    "{origin}",
    "{sources}",
    "-o",
    "{exe}",
    "-lm",
];

/// The JVM's own flags only shorten its start.
macro_rules! java {
    ($($argument:literal),*) => {
        &["{java}", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss{stack}m",
          "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1", "-cp", "{build}", $($argument),*]
    };
}

impl Toolchain {
    #[rustfmt::skip]
    pub fn of(language: Language) -> Self {
        match language {
            Language::C => Self {
                names: &["gcc", "clang", "cc"],
                package: "GCC (Linux: gcc; Windows: MinGW-w64; macOS: xcode-select --install)",
                build: C_BUILD,
                dialects: &["-std=gnu11"],
                run: &["{exe}"],
                host: None,
            },
            Language::Cpp => Self {
                names: &["g++", "clang++", "c++"],
                package: "GCC (Linux: g++; Windows: MinGW-w64; macOS: xcode-select --install)",
                build: C_BUILD,
                // The headers of C++20 take twice as long to compile.
                dialects: &["-std=gnu++17", "-std=gnu++2a"],
                run: &["{exe}"],
                host: None,
            },
            Language::Python => Self {
                names: platform::PYTHON_NAMES,
                package: "Python 3 (python.org)",
                build: &["-I", "-S", "-X", "utf8", "-c",
                         "import sys; print(sys.executable); sys.tracebacklimit = 0; \
                          compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')",
                         "{sources}"],
                dialects: &[],
                run: &["{tool}", "-B", "-X", "utf8", "{script}"],
                host: Some(HostCommand {
                    file: ("teenshark_host.py", include_str!("../../../../hosts/host.py")),
                    run: &["{tool}", "-B", "-X", "utf8", "{host}", "{script}"],
                }),
            },
            Language::Java => Self {
                names: &["javac"],
                package: "JDK (Linux: default-jdk; Windows, macOS: adoptium.net)",
                build: &["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData",
                         "-proc:none", "-XDstringConcat=inline", "-encoding", "UTF-8", "-nowarn",
                         "-d", "{build}", "{sources}"],
                dialects: &[],
                run: java!("{class}"),
                host: Some(HostCommand {
                    file: ("teenshark/Host.java", include_str!("../../../../hosts/Host.java")),
                    run: java!("teenshark.Host", "{class}"),
                }),
            },
            Language::JavaScript => Self {
                names: &["node", "nodejs"],
                package: "Node.js (nodejs.org)",
                build: &["--check", "{sources}"],
                dialects: &[],
                run: &["{tool}", "--stack-size={stack_kilobytes}", "{script}"],
                host: None,
            },
            Language::Rust => Self {
                names: &["rustc"],
                package: "Rust (rustup.rs)",
                build: &["-O", "--edition=2021", "-Awarnings", "{sources}", "-o", "{exe}"],
                dialects: &[],
                run: &["{exe}"],
                host: None,
            },
        }
    }
}
