//! What is kept between checks to shorten a build: compiled headers, hosts and recorders, and javac's
//! classes.
//!
//! A check only reads. What it missed is made after it, by a process of the lowest priority. An
//! entry is used while its seal fits, and a build that fails with it is made again without it.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;
use std::{env, mem};

use serde::{Deserialize, Serialize};
use teenshark::check::End;
use walkdir::WalkDir;

use super::platform;
use super::process;
use super::program::write;
use super::supervisor::Supervisor;
use super::workspace::Workspace;

/// The argument of the process that makes entries. Their recipes come on its stdin.
pub const FILL_FLAG: &str = "--fill-cache";
/// `bits/stdc++.h` takes 100 to 150 MB in each of the three editions.
const MAX_BYTES: u64 = 600 << 20;
/// A checksum of the entry, written last. Its time is that of the last use.
const SEAL: &str = "seal";
/// What the tool said. With `-H`, that is a line for each header that it read.
const INPUTS: &str = "inputs";
/// With these, the same command may run another compiler or find other headers.
const SETTINGS: [&str; 5] =
    ["CPATH", "CPLUS_INCLUDE_PATH", "DEVELOPER_DIR", "JAVA_HOME", "SDKROOT"];

/// A command, and the files of the folder in which it makes an entry.
#[derive(Hash, Serialize, Deserialize)]
pub struct Recipe {
    pub tool: PathBuf,
    pub args: Vec<String>,
    pub files: Vec<(String, String)>,
}

#[derive(Clone)]
pub struct Cache {
    /// None if there is no folder that is the user's alone, or they want none.
    root: Option<PathBuf>,
    missed: Arc<Mutex<Vec<Recipe>>>,
}

impl Cache {
    pub fn open() -> Self {
        let is_refused = env::var_os("TEENSHARK_NO_CACHE").is_some_and(|it| !it.is_empty());
        let root = if is_refused { None } else { platform::cache_folder() };
        Self { root, missed: Arc::default() }
    }

    /// The folder of this recipe's entry, if that is whole and up to date.
    pub fn find(&self, recipe: &Recipe) -> Option<PathBuf> {
        let entry = self.entry(recipe)?;
        let seal = File::open(entry.join(SEAL)).ok()?;
        _ = seal.set_modified(SystemTime::now());
        (io::read_to_string(seal).ok()? == checksum(&entry).ok()?).then_some(entry)
    }

    pub fn miss(&self, recipe: Recipe) {
        self.missed.lock().expect("no holder panics").push(recipe);
    }

    /// Starts the process that makes what was missed. It outlives this one.
    pub fn fill_later(&self) -> io::Result<()> {
        let missed = mem::take(&mut *self.missed.lock().expect("no holder panics"));
        if let Some(root) = &self.root
            && !missed.is_empty()
        {
            let mut command = Command::new(env::current_exe()?);
            command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            let filler = command.arg(FILL_FLAG).current_dir(root).env("TMPDIR", root).spawn()?;
            filler.stdin.expect("piped").write_all(&serde_json::to_vec(&missed)?)?;
        }
        Ok(())
    }

    /// The work of that process. If another is at work, a later check will ask again.
    pub fn fill(&self) -> Option<()> {
        // At full priority, as the check may be waiting to write them.
        let recipes: Vec<Recipe> = serde_json::from_reader(io::stdin().lock()).ok()?;
        platform::retire_to_background();
        let root = self.root.as_ref()?;
        let lock = File::create(root.join("lock")).ok()?;
        lock.try_lock().ok()?;
        trim(root, MAX_BYTES).ok()?;
        let supervisor = Supervisor::start().ok()?;
        for recipe in recipes.iter().filter(|recipe| self.find(recipe).is_none()) {
            let entry = self.entry(recipe)?;
            _ = fs::remove_dir_all(&entry);
            _ = make(&supervisor, recipe, &entry);
            trim(root, MAX_BYTES).ok()?;
        }
        Some(())
    }

    fn entry(&self, recipe: &Recipe) -> Option<PathBuf> {
        let mut key = DefaultHasher::new();
        (recipe, stamp(&recipe.tool), SETTINGS.map(env::var_os)).hash(&mut key);
        Some(self.root.as_ref()?.join(format!("{:016x}", key.finish())))
    }
}

/// In its final place, as Clang notes the path of the header.
fn make(supervisor: &Arc<Supervisor>, recipe: &Recipe, entry: &Path) -> Option<()> {
    let workspace = Arc::new(Workspace::new(supervisor, process::TOOL_LIMITS.megabytes).ok()?);
    recipe.files.iter().try_for_each(|(name, text)| write(&entry.join(name), text)).ok()?;
    let mut command = Command::new(&recipe.tool);
    command.args(&recipe.args);
    let run = process::run_tool(&workspace, command, entry).ok()?;
    if run.end != End::Exited(0) {
        return None;
    }
    fs::write(entry.join(INPUTS), run.stderr.head).ok()?;
    fs::write(entry.join(SEAL), checksum(entry).ok()?).ok()
}

fn stamp(file: &Path) -> Option<(u64, SystemTime)> {
    fs::metadata(file).and_then(|it| Ok((it.len(), it.modified()?))).ok()
}

/// Of an entry's bytes, and of the sizes and times of the headers that went into it.
fn checksum(entry: &Path) -> io::Result<String> {
    let mut sum = crc32fast::Hasher::new();
    for item in WalkDir::new(entry).sort_by_file_name() {
        let item = item?;
        if item.file_type().is_file() && item.file_name() != SEAL {
            let mut file = BufReader::with_capacity(1 << 17, File::open(item.path())?);
            while let bytes @ [_, ..] = file.fill_buf()? {
                sum.update(bytes);
                let length = bytes.len();
                file.consume(length);
            }
        }
    }
    let inputs = fs::read_to_string(entry.join(INPUTS))?;
    for (_depth, header) in inputs.lines().filter_map(|line| line.split_once(". ")) {
        stamp(&entry.join(header)).hash(&mut sum);
    }
    Ok(sum.finalize().to_string())
}

/// Removes the folders without a seal, and the longest unused of those that do not fit.
fn trim(root: &Path, max_bytes: u64) -> io::Result<()> {
    let folders = fs::read_dir(root)?.flatten().map(|it| it.path()).filter(|it| it.is_dir());
    let mut entries = Vec::from_iter(folders.map(|it| (stamp(&it.join(SEAL)).map(|it| it.1), it)));
    entries.sort();
    let mut total = 0;
    for (last_use, entry) in entries.into_iter().rev() {
        let sizes = WalkDir::new(&entry).into_iter().flatten().flat_map(|it| it.metadata());
        total += sizes.map(|it| it.len()).sum::<u64>();
        if last_use.is_none() || total > max_bytes {
            fs::remove_dir_all(entry)?;
        }
    }
    Ok(())
}

#[test]
fn the_entries_that_were_used_last_are_kept() {
    let root = tempfile::tempdir().unwrap();
    for (name, last_use) in [("a", Some(3)), ("b", Some(1)), ("c", Some(2)), ("half", None)] {
        let entry = root.path().join(name);
        fs::create_dir(&entry).unwrap();
        File::create(entry.join("data")).unwrap().set_len(1 << 20).unwrap();
        if let Some(seconds) = last_use {
            let time = SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(seconds);
            File::create(entry.join(SEAL)).unwrap().set_modified(time).unwrap();
        }
    }
    let kept = |megabytes: u64| {
        trim(root.path(), megabytes << 20).unwrap();
        ["a", "b", "c", "half"].map(|name| root.path().join(name).exists())
    };
    assert_eq!([kept(9), kept(3)], [[true, true, true, false], [true, false, true, false]]);
}
