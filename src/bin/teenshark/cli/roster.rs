//! What a class has handed in: every file that is not hidden, and what is to be done with it.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use teenshark::Reader;
use teenshark::render::style::{escape, file_name, list};
use teenshark::source::{Language, Source};
use teenshark::words::{class as say, command};
use walkdir::WalkDir;

use super::archive::{Archives, Item, is_hidden, is_zip};
use super::errors::{CommandResult, reason};
use super::source;

const MAX_SOURCES: usize = 2000;
const MAX_FILES: usize = 50_000;
/// The ends of the names of what compilers and IDEs leave beside a source.
const BY_PRODUCTS: [&str; 16] = [
    ".class",
    ".pyc",
    ".o",
    ".obj",
    ".exe",
    ".pdb",
    ".iml",
    ".sln",
    ".vcxproj",
    ".vcxproj.filters",
    ".vcxproj.user",
    ".gradle",
    "pom.xml",
    "module-info.java",
    "package-info.java",
    "thumbs.db",
];
const BUILD_FOLDERS: [&str; 8] =
    ["bin", "out", "target", "build", "lib", "x64", "Debug", "__pycache__"];

#[derive(Default)]
pub struct Roster {
    pub entries: Vec<Entry>,
    pub archives: Archives,
}

pub struct Entry {
    pub path: PathBuf,
    pub role: Role,
    /// Of a source that can be read.
    fingerprint: Option<u64>,
}

pub enum Role {
    Source,
    /// It may be someone's work, but cannot be judged, for this reason.
    Refused(String),
    /// It only came along with a source, as this.
    Attachment(String),
}

impl Roster {
    pub fn of(paths: &[PathBuf]) -> CommandResult<Self> {
        let mut roster = Self::default();
        for path in paths {
            roster.add(path)?;
        }
        if roster.sources().count() > MAX_SOURCES {
            return Err(command::too_many_sources(MAX_SOURCES));
        } else if roster
            .entries
            .iter()
            .all(|entry| paths.contains(&entry.path) && entry.path.is_dir())
        {
            return Err(command::no_sources(list(paths.iter().map(|it| file_name(it)), ", ")));
        }
        roster.read_sources();
        Ok(roster)
    }

    pub fn sources(&self) -> impl Iterator<Item = &Path> {
        self.entries.iter().filter(|it| matches!(it.role, Role::Source)).map(|it| &*it.path)
    }

    /// For each source that is the same as an earlier one, the first of them. Both are indices.
    pub fn originals(&self) -> BTreeMap<usize, usize> {
        let (mut firsts, mut originals) = (HashMap::new(), BTreeMap::new());
        for (i, entry) in self.entries.iter().enumerate() {
            if let (Role::Source, Some(fingerprint)) = (&entry.role, entry.fingerprint)
                && let first = *firsts.entry(fingerprint).or_insert(i)
                && first != i
            {
                originals.insert(i, first);
            }
        }
        originals
    }

    /// Adds a file, or all that is in a folder.
    fn add(&mut self, named: &Path) -> CommandResult<()> {
        let items = self.walk(named)?;
        let has_contents: HashSet<&Path> =
            items.iter().flat_map(|(path, _)| path.ancestors().skip(1)).collect();
        let sources = items.iter().filter(|(path, _)| Language::of_file(path).is_some());
        let has_source: HashSet<&Path> =
            sources.flat_map(|(path, _)| path.ancestors().skip(1)).collect();
        // A zip often holds one folder, which holds the class.
        let holds_all = |folder: &&Path| {
            items.iter().all(|(path, _)| path.starts_with(folder) || folder.starts_with(path))
        };
        let last = items.last().map_or(named, |(path, _)| path);
        let top = last.ancestors().skip(1).find(holds_all).unwrap_or(named);
        for (path, item) in &items {
            let is_beside_source = has_source.contains(students_folder(path, item, top));
            let role = match item {
                Item::Unreadable(reason) => Role::Refused(reason.clone()),
                Item::Folder if has_contents.contains(&**path) => continue,
                Item::Folder if is_beside_source && !is_zip(path) => {
                    Role::Attachment(say::empty_folder())
                }
                Item::Folder => Role::Refused(say::empty_folder()),
                Item::File => self.role_of_file(path, is_beside_source),
            };
            self.entries.push(Entry { path: path.clone(), role, fingerprint: None });
        }
        Ok(())
    }

    fn walk(&mut self, named: &Path) -> CommandResult<Vec<(PathBuf, Item)>> {
        let mut items = Vec::new();
        let walk = WalkDir::new(named).follow_links(true).sort_by_file_name().into_iter();
        let is_shown = |path: &Path| {
            path == named || !is_hidden(path.file_name().unwrap_or_default().as_encoded_bytes())
        };
        for entry in walk.filter_entry(|entry| is_shown(entry.path())) {
            match entry {
                Ok(it) if it.file_type().is_dir() => items.push((it.into_path(), Item::Folder)),
                // Reading a pipe or a device might never end.
                Ok(it) if !it.file_type().is_file() => {
                    items.push((it.into_path(), Item::Unreadable(say::not_a_file())));
                }
                Ok(it) if is_zip(it.path()) => items.extend(self.archives.open(it.path())),
                Ok(it) => items.push((it.into_path(), Item::File)),
                Err(error) => {
                    let path = error.path().unwrap_or(named);
                    let reason = error.io_error().map_or_else(say::link_loop, reason);
                    if is_shown(path) {
                        items.retain(|(folder, _)| folder != path);
                        items.push((path.into(), Item::Unreadable(reason)));
                    }
                }
            }
            if self.entries.len() + items.len() > MAX_FILES {
                return Err(command::too_many_files(MAX_FILES));
            }
        }
        // The walk gives a folder's errors before its other entries.
        items.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(items)
    }

    fn role_of_file(&self, path: &Path, is_beside_source: bool) -> Role {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        if is_beside_source && BY_PRODUCTS.iter().any(|end| name.ends_with(end)) {
            return Role::Attachment(say::by_product());
        } else if Language::of_file(path).is_some() {
            return Role::Source;
        }
        match source::read_text(path, &self.archives) {
            Ok(text) if text.trim().is_empty() => Role::Refused(command::file_empty()),
            Ok(text) if is_beside_source && is_boards(&text) => Role::Attachment(say::board()),
            Ok(text)
                if name.ends_with(".txt")
                    && let Some(language) = Source::guess_language(&text) =>
            {
                Role::Refused(say::misnamed(language.name(), language.extensions()[0]))
            }
            _ => Role::Refused(match path.extension() {
                Some(extension) => say::other_kind(escape(extension.as_encoded_bytes())),
                None => say::no_extension(),
            }),
        }
    }

    /// Takes their fingerprints, and makes one submission of a source and its headers, or of a Java
    /// project. No text is kept, as a class's may not fit in memory.
    fn read_sources(&mut self) {
        let (mut owners, mut projects, mut classes) = (HashMap::new(), Vec::new(), Vec::new());
        for entry in self.entries.iter_mut().filter(|it| matches!(it.role, Role::Source)) {
            let path = &*entry.path;
            let Ok(source) = source::read(path, &self.archives) else { continue };
            entry.fingerprint = Some(source::fingerprint(path, &source));
            let root = source::root(path, &source);
            if source.is_java_without_main() {
                classes.push((path, root));
                continue;
            }
            let role = || say::part_of(file_name(path));
            owners.extend(source.parts.iter().map(|(name, _)| (root.join(name), role())));
            if source.language == Language::Java && !source.parts.is_empty() {
                projects.push((path, root));
            }
        }
        for (class, root) in classes {
            if let Some((main, _)) = projects.iter().find(|(_, other)| *other == root) {
                owners.entry(class.into()).or_insert_with(|| say::unused_by(file_name(main)));
            }
        }
        for entry in &mut self.entries {
            if let Some(owner) = owners.get(&entry.path) {
                entry.role = Role::Attachment(owner.clone());
            }
        }
    }
}

/// The first folder on the way from the class's own, unless that is where a build goes.
fn students_folder<'a>(path: &'a Path, item: &Item, top: &'a Path) -> &'a Path {
    let folders = path.ancestors().skip(usize::from(!matches!(item, Item::Folder)));
    let first = folders.take_while(|&folder| folder != top).last();
    first.filter(|folder| !BUILD_FOLDERS.iter().any(|name| folder.ends_with(name))).unwrap_or(top)
}

/// A source with a board pasted at its top is not.
fn is_boards(text: &str) -> bool {
    Source::guess_language(text).is_none() && Reader::new(text.as_bytes()).all(|it| it.is_ok())
}
