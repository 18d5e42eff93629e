//! Files that the commands write.

use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use bstr::ByteSlice;
use teenshark::Board;
use teenshark::render::style::file_name;
use teenshark::render::{class, page};
use teenshark::words::command as say;

use super::console;
use super::errors::{CommandResult, file_error};

/// How far into a page its signature is at most.
const HEAD: u64 = 1024;

/// What a page may say of a file. People pass pages on, and a path tells of its owner.
pub fn public_name(path: &Path) -> String {
    file_name(path.file_name().map_or(path, Path::new))
}

/// The start of what writing there would destroy. A device or a pipe loses nothing.
fn at_stake(path: &Path) -> CommandResult<Vec<u8>> {
    let mut head = Vec::new();
    if path.is_file() {
        let read = fs::File::open(path).and_then(|file| file.take(HEAD).read_to_end(&mut head));
        read.map_err(|error| file_error(&file_name(path), &error))?;
    }
    Ok(head)
}

pub fn is_page(path: &Path) -> bool {
    at_stake(path)
        .is_ok_and(|old| old.starts_with(b"<!doctype html>") && old.contains_str(page::SIGNATURE))
}

/// A page replaces only another of ours.
pub fn may_become_page(path: &Path) -> CommandResult<()> {
    let is_free = at_stake(path)?.is_empty() || is_page(path);
    if is_free { Ok(()) } else { Err(say::not_a_page(file_name(path))) }
}

/// So does a sheet.
pub fn may_become_sheet(path: &Path) -> CommandResult<()> {
    let old = at_stake(path)?;
    if old.is_empty() || class::is_sheet(&old) {
        Ok(())
    } else {
        Err(say::not_a_sheet(file_name(path)))
    }
}

pub fn write_page(path: &Path, html: &str) -> CommandResult<()> {
    may_become_page(path)?;
    write_file(path, html)?;
    console::note(say::wrote_page(file_name(path)));
    Ok(())
}

/// A board replaces nothing but itself: one that is there already may be the user's own.
pub fn write_board(path: &Path, board: &Board) -> CommandResult<()> {
    let (old, text) = (at_stake(path)?, board.to_string());
    if !old.is_empty() && old != text.as_bytes() {
        return Err(say::save_exists(file_name(path)));
    }
    write_file(path, &text)?;
    console::note(say::saved(file_name(path)));
    Ok(())
}

/// Writes the whole file, or leaves what was there.
pub fn write_file(path: &Path, contents: &str) -> CommandResult<()> {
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
