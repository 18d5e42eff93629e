//! Wrong programs, kept in `tests/programs` as edits of right ones:
//!
//! ```text
//! == FILE NAME
//! - text that occurs once
//! + its replacement, in which `⏎` begins a line
//! ```

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Edited {
    pub name: String,
    pub file: String,
    pub source: String,
    /// Those that were changed.
    pub lines: Vec<usize>,
}

pub fn edited(list: &str) -> Vec<Edited> {
    let read = |name: &str| fs::read_to_string(Path::new("tests/programs").join(name)).unwrap();
    let (mut programs, mut old) = (Vec::<Edited>::new(), String::new());
    for line in read(list).lines() {
        let text = line.get(2..).unwrap_or_default();
        if let Some((file, name)) = line.strip_prefix("== ").and_then(|rest| rest.split_once(' ')) {
            programs.push(Edited {
                name: name.into(),
                file: file.into(),
                source: read(file),
                lines: Vec::new(),
            });
        } else if line.starts_with('-') {
            old = text.into();
        } else if line.starts_with('+') {
            let Edited { source, lines, .. } = programs.last_mut().unwrap();
            assert_eq!(source.matches(&old).count(), 1, "{old}");
            lines
                .extend(source.lines().position(|line| line.contains(&old)).map(|index| index + 1));
            *source = source.replace(&old, &text.replace('⏎', "\n"));
        }
    }
    programs
}

impl Edited {
    /// For C++. Judging the executable saves `check` its second, sanitized build.
    pub fn compile(&self, folder: &Path) -> PathBuf {
        let (source, exe) = (folder.join(&self.file), folder.join("program.exe"));
        fs::write(&source, &self.source).unwrap();
        assert!(
            Command::new("g++")
                .args(["-O1", "-w", "-o"])
                .arg(&exe)
                .arg(source)
                .status()
                .unwrap()
                .success()
        );
        exe
    }
}
