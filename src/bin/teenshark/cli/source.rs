//! Reading a user's source file, and the headers beside it. They are never changed.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use teenshark::render::style::{file_name, list};
use teenshark::source::{Language, Source, decode};
use teenshark::words::{command as say, invocation};

use super::errors::{Outcome, file_error};

const MAX_MEGABYTES: u64 = 16;
const MAX_HEADERS: usize = 32;

pub fn read(path: &Path) -> Outcome<Source> {
    let text = read_text(path)?;
    let language = Language::of_file(path).ok_or_else(|| {
        let known = Language::ALL.iter().flat_map(|language| language.extensions());
        say::unknown_language(file_name(path), list(known, ", ."), invocation("check"))
    })?;
    let mut source =
        Source::new(&path.file_name().unwrap_or_default().to_string_lossy(), language, text);
    // A compiler would find them too, but could not read them in UTF-16.
    let mut wanted =
        if language.is_c_family() { Source::includes(&source.text) } else { Vec::new() };
    while let Some(name) = wanted.pop().filter(|_| source.headers.len() < MAX_HEADERS) {
        let (header, is_new) =
            (path.with_file_name(&name), source.headers.iter().all(|(known, _)| *known != name));
        if is_new && header.is_file() && Language::of_file(&header).is_none() {
            let text = read_text(&header)?;
            wanted.extend(Source::includes(&text));
            source.headers.push((name, text));
        }
    }
    Ok(source)
}

fn read_text(path: &Path) -> Outcome<String> {
    let (mut bytes, limit) = (Vec::new(), MAX_MEGABYTES << 20);
    let read = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    read.map_err(|error| file_error(&file_name(path), &error))?;
    if bytes.len() as u64 > limit {
        Err(say::too_large(file_name(path), MAX_MEGABYTES))
    } else {
        Ok(decode(&bytes))
    }
}
