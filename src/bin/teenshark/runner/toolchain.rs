//! How each language is built and run. To add one, add a row.

use teenshark::check::{Edition, WARNING_FLAGS};
use teenshark::source::{GCC_LENIENCE, JUDGE_MACROS, Language};

use super::platform;

type Args = &'static [&'static str];

/// In arguments, `{tool}` is the compiler or interpreter, `{sources}` the files to build, `{exe}`
/// the result, `{build}` its folder, `{origin}` the folder of the user's own file, `{script}` the
/// copy that is run, `{class}` its entry point, and `{classes}` Java's path to it. Within one,
/// `{stack}` is in megabytes, and `{kept}` is the folder of what was kept or, without that, of the build.
#[derive(Clone, Copy)]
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
    /// Further build arguments for all editions, and for the judged, sanitized and watched one.
    pub flags: [&'static [Args]; 4],
    /// Files that make up for what some compilers lack, by their names in the build's folder.
    pub compat: &'static [(&'static str, &'static str)],
    pub run: Args,
    /// Runs many boards in one process. See `hosts/`.
    pub host: Option<HostCommand>,
    pub kept: Option<Kept>,
}

/// The part of a build that does not depend on the program, and is kept between checks.
#[derive(Clone, Copy)]
pub struct Kept {
    /// Makes it of `headers.h`, and of the edition's host or recorder as its `{sources}`. The
    /// edition's flags follow.
    pub make: Args,
    /// The names of the recorder's files.
    pub recorder: Args,
    /// Further build arguments that use it. `{objects}` are what those sources were compiled to.
    pub using: Args,
}

#[derive(Clone, Copy)]
pub struct HostCommand {
    /// A file that is built with the program, and its text.
    pub file: (&'static str, &'static str),
    pub run: Args,
}

const GCC: Args = &[
    "-O2",
    "-pipe",
    "-iquote",
    "{origin}",
    "-idirafter",
    "compat",
    "{sources}",
    "-o",
    "{exe}",
    "-lm",
];

const COMPAT: &[(&str, &str)] = &[
    ("compat/bits/stdc++.h", include_str!("../../../../compat/stdc++.h")),
    ("compat/bounds.c", include_str!("../../../../compat/bounds.c")),
    // GCC insists on these two, though it needs nothing from them.
    ("compat/libubsan.a", "!<arch>\n"),
    ("compat/libsanitizer.spec", "*link_libubsan:\n\n"),
];

/// The JVM's own flags only shorten its start.
macro_rules! java {
    ($($argument:literal),*) => {
        &["{java}", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss{stack}m",
          "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1", $($argument),*]
    };
}

macro_rules! javac {
    ($($argument:literal),*) => {
        &["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-proc:none",
          "-XDstringConcat=inline", "-encoding", "UTF-8", "-nowarn", "-d", ".", $($argument),*]
    };
}

/// What a row has unless it says otherwise.
const PLAIN: Toolchain = Toolchain {
    names: &[],
    package: "",
    build: &[],
    dialects: &[],
    flags: [&[]; 4],
    compat: &[],
    run: &["{exe}"],
    host: None,
    kept: None,
};

#[rustfmt::skip]
const GNU: Toolchain = Toolchain {
    build: GCC,
    flags: [
        &[&JUDGE_MACROS, platform::GCC_FLAGS],
        &[&["-w"]],
        &[&["-O0", "-D_GLIBCXX_ASSERTIONS"], &WARNING_FLAGS, platform::SANITIZED_FLAGS],
        // A watched C program is built as C++, whose templates tell the recorder what a variable holds.
        &[&["-O0", "-w", "-fpermissive", "-Wno-narrowing"]],
    ],
    compat: COMPAT,
    ..PLAIN
};

#[rustfmt::skip]
const VISUAL_STUDIO: Toolchain = Toolchain {
    names: platform::VISUAL_STUDIO_NAMES,
    build: &["-nologo", "-O2", "-w", "-EHsc", "-utf-8", "-I", "{origin}", "-Icompat", "-F{stack_bytes}", "-Femain.exe", "{sources}"],
    flags: [&[&JUDGE_MACROS], &[], &[], &[&["-Od", "-permissive"]]],
    compat: COMPAT,
    ..PLAIN
};

impl Toolchain {
    /// In the order of preference.
    pub fn all(language: Language) -> impl Iterator<Item = Self> {
        let dialects: Args =
            if language == Language::C { &["-std:c11"] } else { &["-std:c++17", "-std:c++20"] };
        let second = language.is_c_family().then_some(Self { dialects, ..VISUAL_STUDIO });
        [Self::of(language)].into_iter().chain(second)
    }

    pub fn flags(&self, edition: Edition) -> Vec<&'static str> {
        let [always, judged, sanitized, watched] = self.flags;
        let own = match edition {
            Edition::Judged => judged,
            Edition::Sanitized => sanitized,
            Edition::Watched => watched,
        };
        [always, own].concat().concat()
    }

    #[rustfmt::skip]
    pub fn of(language: Language) -> Self {
        match language {
            Language::C => Self {
                names: &["gcc", "clang", "cc"],
                package: "GCC (Linux: gcc; Windows: MinGW-w64, Visual Studio; macOS: xcode-select --install)",
                dialects: &["-std=gnu11"],
                flags: [&[&JUDGE_MACROS, platform::GCC_FLAGS, &GCC_LENIENCE], GNU.flags[1], GNU.flags[2], &[]],
                ..GNU
            },
            Language::Cpp => Self {
                names: &["g++", "clang++", "c++"],
                package: "GCC (Linux: g++; Windows: MinGW-w64, Visual Studio; macOS: xcode-select --install)",
                // The headers of C++20 take twice as long to compile.
                dialects: &["-std=gnu++17", "-std=gnu++2a"],
                host: cfg!(all(target_os = "linux", target_env = "gnu")).then_some(HostCommand {
                    file: ("teenshark_host.cpp", include_str!("../../../../hosts/host.cpp")),
                    run: &["{exe}"],
                }),
                kept: Some(Kept {
                    make: &["-O2", "-idirafter", "compat", "-H", "-c", "{sources}", "-xc++-header", "headers.h"],
                    recorder: &["teenshark_recorder.h", "teenshark_recorder.cpp"],
                    using: &["-include", "{kept}/headers.h", "{objects}"],
                }),
                ..GNU
            },
            Language::Python => Self {
                names: platform::PYTHON_NAMES,
                package: "Python 3 (python.org)",
                build: &["-I", "-S", "-X", "utf8", "-c",
                         "import sys; print(sys.executable); sys.tracebacklimit = 0; \
                          compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')",
                         "{sources}"],
                run: &["{tool}", "-B", "-X", "utf8", "{script}"],
                host: Some(HostCommand {
                    file: ("teenshark_host.py", include_str!("../../../../hosts/host.py")),
                    run: &["{tool}", "-B", "-S", "-X", "utf8", "{host}", "{script}"],
                }),
                ..PLAIN
            },
            Language::Java => Self {
                names: &["javac"],
                package: "JDK (Linux: default-jdk; Windows, macOS: adoptium.net)",
                build: javac!("{sources}"),
                run: java!("-cp", "{classes}", "{class}"),
                host: Some(HostCommand {
                    file: ("teenshark/Host.java", include_str!("../../../../hosts/Host.java")),
                    run: java!("-cp", "{kept}", "teenshark.Host", "{build}", "{class}"),
                }),
                // JDK 13 and later can archive the compiler's classes. A version manager may lead
                // the same `javac` to an older JDK later, so ours are built for the oldest.
                kept: Some(Kept {
                    make: javac!("-J-XX:+IgnoreUnrecognizedVMOptions", "-J-XX:ArchiveClassesAtExit=javac.jsa",
                                 "-source", "8", "-target", "8", "{sources}"),
                    recorder: &["teenshark/Recorder.java"],
                    using: &["-J-XX:+IgnoreUnrecognizedVMOptions", "-J-XX:SharedArchiveFile={kept}/javac.jsa", "-cp", "{kept}"],
                }),
                ..PLAIN
            },
            Language::JavaScript => Self {
                names: &["node", "nodejs"],
                package: "Node.js (nodejs.org)",
                build: &["--check", "{sources}"],
                run: &["{tool}", "--stack-size={node_stack}", "{script}"],
                host: Some(HostCommand {
                    file: ("teenshark_host.cjs", include_str!("../../../../hosts/host.cjs")),
                    run: &["{tool}", "--stack-size={node_stack}", "{host}", "{script}"],
                }),
                ..PLAIN
            },
            Language::Rust => Self {
                names: &["rustc"],
                package: "Rust (rustup.rs)",
                build: &["-O", "--edition=2021", "-Awarnings", "{sources}", "-o", "{exe}"],
                ..PLAIN
            },
        }
    }
}
