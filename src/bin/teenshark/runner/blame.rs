//! Whether a failed build is the fault of the source or of the machine.

use teenshark::check::{End, Run};
use teenshark::source::{Code, CodeFile, Language};

/// What systems and toolchains say when they lack room or break, in lower case.
const MACHINE_ERRORS: [&str; 14] = [
    "no space left on device",
    "not enough space on the disk",
    "quota exceeded",
    "file too large",
    "file size limit exceeded",
    "read-only file system",
    "input/output error",
    "too many open files",
    "resource temporarily unavailable",
    "cannot allocate memory",
    "out of memory",
    "signal terminated program",
    "terminated with signal",
    "internal compiler error",
];

/// The line that tells of an error of the machine. Words that the source has may only be quoted.
pub fn machine_error(build: &Run, code: &Code) -> Option<String> {
    if let End::Crashed(signal) = &build.end {
        return Some(signal.clone());
    }
    let source = code.main.text.to_lowercase();
    let tells = |line: &&str| {
        let line = line.to_lowercase();
        MACHINE_ERRORS.iter().any(|error| line.contains(error) && !source.contains(error))
    };
    String::from_utf8_lossy(&build.stderr.head).lines().find(tells).map(String::from)
}

/// A program that any working toolchain builds, unless this one has shown that it works by naming
/// a line. In C that is no proof: it may be the `#include` of a library that is not installed.
pub fn control(build: &Run, code: &Code) -> Option<Code> {
    let names_line =
        String::from_utf8_lossy(&build.stderr.head).contains(&format!("{}:", code.main.name));
    let text = match code.language {
        Language::C => "#include <stdio.h>\nint main(void) { return 0; }\n",
        Language::Cpp => "#include <cstdio>\nint main() {}\n",
        _ if names_line => return None,
        Language::Java => "class Control {}\n",
        Language::Rust => "fn main() {}\n",
        Language::Python | Language::JavaScript => "",
    };
    let main = CodeFile { name: code.main.name.clone(), text: text.into() };
    Some(Code { main, companions: Vec::new(), headers: String::new(), ..code.clone() })
}

/// The first thing that a tool said or, if nothing, how it ended.
pub fn complaint(build: &Run) -> String {
    let stderr = String::from_utf8_lossy(&build.stderr.head);
    let lines = || stderr.lines().map(str::trim).filter(|line| !line.is_empty());
    let line = lines().find(|line| line.to_lowercase().contains("error")).or(lines().next());
    line.map_or_else(|| format!("{:?}", build.end), String::from)
}
