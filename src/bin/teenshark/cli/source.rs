//! Reading a user's source file, and the files beside it that it needs. They are never changed.

use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use teenshark::render::style::{file_name, list};
use teenshark::source::{Language, Source, decode};
use teenshark::words::{command as say, invocation};

use super::archive::Archives;
use super::errors::{CommandResult, file_error};

pub const MAX_MEGABYTES: u64 = 16;
const MAX_PARTS: usize = 32;

/// The file is on the disk, or in one of the archives.
pub fn read(path: &Path, archives: &Archives) -> CommandResult<Source> {
    let name = file_name(path);
    let text = read_text(path, archives)?;
    let language = Language::of_file(path).ok_or_else(|| {
        let known = Language::ALL.iter().flat_map(|language| language.extensions());
        say::unknown_language(&name, list(known, ", ."), invocation("check"))
    })?;
    if text.trim().is_empty() {
        return Err(format!("{name}: {}", say::file_empty()));
    }
    let mut source =
        Source::new(&path.file_name().unwrap_or_default().to_string_lossy(), language, text);
    source.path = path.to_string_lossy().into();
    // A compiler would find headers too, but could not read them in UTF-16.
    let (root, mut wanted) = (root(path, &source), source.wanted_parts());
    while source.parts.len() < MAX_PARTS
        && let Some(name) = wanted.pop()
    {
        let file = root.join(&name);
        let is_new = source.parts.iter().all(|(known, _)| *known != name);
        if is_new && (archives.get(&file).is_some() || file.is_file()) {
            let part = Source::new(&name, language, read_text(&file, archives)?);
            if source.can_have_part(&part) {
                wanted.extend(part.wanted_parts());
                source.parts.push((name, part.text));
            }
        }
    }
    Ok(source)
}

/// The folder from which the names of its parts start: for Java, that above its package.
pub fn root(path: &Path, source: &Source) -> PathBuf {
    let (folder, package) = (path.with_file_name(""), source.package_folder());
    let depth = Path::new(&package).components().count();
    if folder.ends_with(&package) {
        return folder.ancestors().nth(depth).unwrap_or(&folder).into();
    }
    // It may have been named from within its package.
    match std::path::absolute(path) {
        Ok(absolute) if absolute != path => root(&absolute, source),
        _ => folder,
    }
}

/// A hash of all that its report depends on.
pub fn fingerprint(path: &Path, source: &Source) -> u64 {
    let texts = [&source.text].into_iter().chain(source.parts.iter().map(|(_, text)| text));
    let includes = texts.flat_map(|text| text.lines()).filter(|line| line.contains("include"));
    // A compiler finds `../a.h` and `b.cpp` too, which are no parts.
    let others = includes
        .filter_map(|line| line.split('"').nth(1))
        .filter(|name| source.parts.iter().all(|(part, _)| part != name))
        .filter_map(|name| path.with_file_name("").join(name).canonicalize().ok());
    let mut hasher = DefaultHasher::new();
    let kind = path.extension().map(|it| it.to_ascii_lowercase());
    (kind, &source.text, &source.parts, Vec::from_iter(others)).hash(&mut hasher);
    hasher.finish()
}

pub fn read_text(path: &Path, archives: &Archives) -> CommandResult<String> {
    let limit = MAX_MEGABYTES << 20;
    let from_disk = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
        io::Result::Ok(bytes)
    };
    let bytes = archives.get(path).map_or_else(from_disk, |bytes| Ok(bytes.into()));
    let bytes = bytes.map_err(|error| file_error(&file_name(path), &error))?;
    if bytes.len() as u64 > limit {
        Err(say::too_large(file_name(path), MAX_MEGABYTES))
    } else {
        Ok(decode(&bytes))
    }
}
