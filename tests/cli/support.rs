use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs};

use tempfile::TempDir;

pub const SAMPLE: &str = include_str!("../../examples/sample1.txt");
/// The folder of what all tests share, and what outlasts them.
const KEPT: &str = env!("CARGO_TARGET_TMPDIR");

/// With a Python that has no packages first. A version manager's launcher, and the start-up hooks
/// of packages, each take longer than most runs.
pub static PATH: LazyLock<OsString> = LazyLock::new(|| {
    let (bare, path) = (Path::new(KEPT).join("python"), env::var_os("PATH").unwrap());
    if !bare.join("bin/python3").exists() {
        _ = Command::new("python3").args(["-m", "venv", "--without-pip"]).arg(&bare).output();
    }
    env::join_paths([bare.join("bin")].into_iter().chain(env::split_paths(&path))).unwrap()
});

pub fn teenshark(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_teenshark"));
    // Only Unix takes the language from the environment.
    if cfg!(not(target_os = "linux")) && !args.contains(&"--lang") {
        command.args(["--lang", "en"]);
    }
    command.args(args).env("LC_ALL", "C").env_remove("LANGUAGE").env_remove("CLICOLOR_FORCE");
    command.env_remove("TEENSHARK_NO_CACHE").env("XDG_CACHE_HOME", KEPT).env("PATH", &*PATH);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn run(args: &[&str], stdin: impl AsRef<[u8]>) -> Ran {
    finish(&mut teenshark(args), stdin.as_ref())
}

pub fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The command may rightly stop reading early.
        scope.spawn(move || _ = stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().expect("no signal ends it"), out, err }
}

impl Ran {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("no JSON: {self:#?}"))
    }

    #[track_caller]
    pub fn says(&self, code: i32, text: &str) -> &Self {
        let stream = if code == 2 { &self.err } else { &self.out };
        assert!(
            self.code == code && stream.contains(text),
            "wanted {code} and {text:?}: {self:#?}"
        );
        self
    }
}

/// Whether a test can use this program. If not, it says so, or fails in CI.
pub fn has(program: &str) -> bool {
    let found = which::which(program).is_ok();
    if !found {
        assert!(env::var_os("CI").is_none(), "CI skips no test, but lacks {program}");
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        // Not `eprintln!`, which the test harness would swallow.
        _ = writeln!(std::io::stderr(), "SKIPPED {test}: {program} is not installed");
    }
    found
}

pub fn tool_for(file: &str) -> &'static str {
    match file.rsplit('.').next() {
        Some("py") => "python3",
        Some("java") => "javac",
        _ => "g++",
    }
}

/// The rows of a table in `tests/data`, without its header.
pub fn rows(tsv: &str) -> impl Iterator<Item = Vec<&str>> + Clone {
    tsv.lines().skip(1).map(|row| row.split('\t').collect())
}

pub const DEEP: &str = include_str!("../data/deep.tsv");

pub struct Scratch(pub TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    pub fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        let path = self.path(name);
        fs::create_dir_all(PathBuf::from(&path).parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    #[cfg(unix)]
    pub fn script(&self, name: &str, text: &str) {
        let mode = std::os::unix::fs::PermissionsExt::from_mode(0o755);
        fs::set_permissions(self.file(name, text), mode).unwrap();
    }
}

/// The most memory that a running process has had so far.
#[cfg(target_os = "linux")]
pub fn peak_megabytes(child: &std::process::Child) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let kilobytes = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
    kilobytes.parse::<u64>().unwrap() / 1024
}

#[cfg(unix)]
pub fn wait_until(condition: impl Fn() -> bool) {
    let mut naps = (0..3000).map(|_| std::thread::sleep(std::time::Duration::from_millis(10)));
    assert!(naps.any(|()| condition()));
}
