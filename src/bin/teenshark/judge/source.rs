//! A user's source file, read once and never changed.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use regex_lite::Regex;

use super::{Error, LANGUAGES, Language};

pub const MAX_SOURCE_MEGABYTES: u64 = 16;

/// How many `..` a file named in a source may start with.
pub const MAX_CLIMB: usize = 2;
const MAX_INPUT_FILES: usize = 16;

pub struct Source {
    pub language: &'static Language,
    pub extension: String,
    pub folder: PathBuf,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        let limit = MAX_SOURCE_MEGABYTES << 20;
        File::open(path)
            .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
            .map_err(Error::at(path))?;
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let language = LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension));
        let language = language.ok_or(Error::UnknownLanguage)?;
        if bytes.len() as u64 > limit {
            return Err(Error::SourceTooLarge);
        }
        // Korean editors on Windows save CP949, which this decoder calls EUC-KR. A BOM overrides it.
        let is_utf8 = str::from_utf8(&bytes).is_ok();
        let text = if is_utf8 { encoding_rs::UTF_8 } else { encoding_rs::EUC_KR }.decode(&bytes).0;
        let mut folder = std::path::absolute(path).map_err(Error::at(path))?;
        folder.pop();
        Ok(Self { language, extension, folder, text: text.into() })
    }

    /// The relative files that the program may read its board from: strings that are opened, or
    /// that end like a data file's name.
    pub fn input_files(&self) -> Vec<PathBuf> {
        let opened = r#"(?:open|File\w*|stream\s+\w+|Paths?\.\w+|read_to_string)\s*\(\s*r?["']([^"'\n]+)["']"#;
        let named = r#"(?i)["']([^"'\n]+\.(?:txt|in|inp|input|dat))["']"#;
        let mut paths = BTreeSet::new();
        for pattern in [opened, named] {
            let strings = Regex::new(pattern).expect("valid");
            paths.extend(
                strings
                    .captures_iter(&self.text)
                    .map(|found| PathBuf::from(found[1].replace(r"\\", r"\"))),
            );
        }
        paths.into_iter().filter(|path| stays_in_scratch(path)).take(MAX_INPUT_FILES).collect()
    }
}

fn stays_in_scratch(path: &Path) -> bool {
    let climbs = path.components().filter(|part| *part == Component::ParentDir).count();
    let is_anchored =
        matches!(path.components().next(), Some(Component::Prefix(_) | Component::RootDir));
    climbs <= MAX_CLIMB && !is_anchored
}
