//! Zips, unpacked into memory. No name in one is ever written to the disk.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Cursor, Read, Seek};
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use teenshark::source::{Language, decode};
use teenshark::words::class as say;
use zip::ZipArchive;

use super::errors::{CommandResult, reason};

/// Of all zips together, unpacked.
const MAX_MEGABYTES: u64 = 256;
/// A class's zip holds its students' zips, and theirs may hold one more.
const MAX_DEPTH: usize = 3;
/// Only this much is kept of what is neither a source nor a zip. It is enough for a header.
const MAX_OTHER_BYTES: u64 = 1 << 20;

/// Each file goes by its zip's path, followed by its own.
#[derive(Default)]
pub struct Archives {
    files: BTreeMap<PathBuf, Vec<u8>>,
    unpacked_bytes: u64,
}

pub enum Item {
    File,
    Folder,
    /// With the reason.
    Unreadable(String),
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

pub fn is_hidden(name: &[u8]) -> bool {
    name.starts_with(b".") || name == b"__MACOSX"
}

impl Archives {
    pub fn get(&self, path: &Path) -> Option<&[u8]> {
        self.files.get(path).map(Vec::as_slice)
    }

    /// All that is in a zip, but for what is hidden.
    pub fn open(&mut self, path: &Path) -> Vec<(PathBuf, Item)> {
        self.unpack_or_refuse(path, File::open(path), 1)
    }

    fn unpack_or_refuse(
        &mut self,
        path: &Path,
        zip: io::Result<impl Read + Seek>,
        depth: usize,
    ) -> Vec<(PathBuf, Item)> {
        let before = self.unpacked_bytes;
        let items =
            zip.map_err(|error| reason(&error)).and_then(|zip| self.unpack(path, zip, depth));
        items.unwrap_or_else(|reason| {
            // It leaves the others their share.
            self.files.retain(|file, _| !file.starts_with(path));
            self.unpacked_bytes = before;
            vec![(path.into(), Item::Unreadable(reason))]
        })
    }

    fn unpack(
        &mut self,
        path: &Path,
        zip: impl Read + Seek,
        depth: usize,
    ) -> CommandResult<Vec<(PathBuf, Item)>> {
        if depth > MAX_DEPTH {
            return Err(say::zip_too_deep(MAX_DEPTH));
        }
        let mut zip = ZipArchive::new(zip).map_err(say::zip_unreadable)?;
        let mut items = vec![(path.to_owned(), Item::Folder)];
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(say::zip_unreadable)?;
            let (name, is_folder) = (decode(entry.name_raw()), entry.is_dir());
            let Some(file) = place(path, &name) else { continue };
            if is_folder {
                items.push((file, Item::Folder));
                continue;
            }
            let is_needed = is_zip(&file) || Language::of_file(&file).is_some();
            let room = (MAX_MEGABYTES << 20) - self.unpacked_bytes;
            let limit = if is_needed { room + 1 } else { MAX_OTHER_BYTES };
            let mut bytes = Vec::new();
            let entry = zip.by_index(index).map_err(io::Error::from);
            let read = entry.and_then(|entry| entry.take(limit).read_to_end(&mut bytes));
            if bytes.len() as u64 > room {
                return Err(say::zip_too_large(MAX_MEGABYTES));
            }
            self.unpacked_bytes += bytes.len() as u64;
            match read {
                Err(error) => items.push((file, Item::Unreadable(say::zip_unreadable(error)))),
                Ok(_) if is_zip(&file) => {
                    items.extend(self.unpack_or_refuse(&file, Ok(Cursor::new(bytes)), depth + 1));
                }
                Ok(_) if self.files.contains_key(&file) => {
                    items.push((file, Item::Unreadable(say::zip_name_twice())));
                }
                Ok(_) => {
                    self.files.insert(file.clone(), bytes);
                    items.push((file, Item::File));
                }
            }
        }
        items.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(items)
    }
}

/// The path of a name in a zip, unless it is hidden. Whatever the name, it is below the zip's.
fn place(zip: &Path, name: &str) -> Option<PathBuf> {
    let mut path = zip.as_os_str().to_owned();
    for part in name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part)) {
        if is_hidden(part.as_bytes()) {
            return None;
        }
        path.push(MAIN_SEPARATOR_STR.to_owned() + part);
    }
    Some(path.into())
}
