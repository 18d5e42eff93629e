//! Files that the commands write.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::{Outcome, console};
use crate::render::input::file_error;
use crate::render::style::file_name;

/// Refuses a page that would replace what it was made from.
pub fn keep_apart(page: &Path, input: &Path) -> Outcome<()> {
    match (page.canonicalize(), input.canonicalize()) {
        (Ok(a), Ok(b)) if a == b => Err(t!("output.is_input", file = file_name(page)).into()),
        _ => Ok(()),
    }
}

pub fn write_page(path: &Path, html: &str) -> Outcome<()> {
    write_file(path, html)?;
    console::note(t!("output.wrote", file = file_name(path)));
    Ok(())
}

/// Writes the whole file, or leaves what was there.
pub fn write_file(path: &Path, contents: &str) -> Outcome<()> {
    replace(path, contents).map_err(|error| file_error(&file_name(path), &error))
}

fn replace(path: &Path, contents: &str) -> io::Result<()> {
    let old = path.metadata().ok();
    // A rename would put a file in the place of a device or a pipe.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, contents);
    }
    // Links are written through.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    // Opened by hand, as scratch files are otherwise private to their owner.
    let mut new = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    new.write_all(contents.as_bytes())?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.persist(&path).map(drop).map_err(|failure| failure.error)
}
