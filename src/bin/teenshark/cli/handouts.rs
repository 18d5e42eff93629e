//! The files that a teacher keeps of a class: a sheet, and a folder of pages.

use std::path::Path;
use std::{fs, io};

use teenshark::check::Report;
use teenshark::render::class::{INDEX, Name, Table};
use teenshark::render::page::Page;
use teenshark::render::style::file_name;
use teenshark::source::Source;
use teenshark::words::command as say;

use super::errors::{CommandResult, file_error};
use super::{console, output};

pub struct Handouts<'a> {
    pub sheet: Option<&'a Path>,
    pub folder: Option<&'a Path>,
}

impl Handouts<'_> {
    /// Whether an earlier check has left this among the submissions.
    pub fn include(&self, path: &Path) -> bool {
        let is_at = |path: &Path, own: Option<&Path>| {
            let own = own.and_then(|own| own.canonicalize().ok());
            own.is_some() && own == path.canonicalize().ok()
        };
        let is_in_folder = is_at(&path.with_file_name("."), self.folder);
        is_at(path, self.sheet) || is_at(path, self.folder) || is_in_folder && output::is_page(path)
    }

    /// Refuses what could not be written, before anything is judged.
    pub fn prepare<'n>(&self, names: impl Iterator<Item = &'n Name>) -> CommandResult<()> {
        self.sheet.map_or(Ok(()), output::may_become_sheet)?;
        if let Some(folder) = self.folder {
            if folder.is_file() {
                return Err(say::not_a_folder(file_name(folder)));
            }
            let mut pages = names.map(|name| &*name.page).chain([INDEX]);
            pages.try_for_each(|page| output::may_become_page(&folder.join(page)))?;
            fs::create_dir_all(folder).map_err(|error| file_error(&file_name(folder), &error))?;
        }
        let Some(sheet) = self.sheet else { return Ok(()) };
        let place = match sheet.is_dir() {
            true => Err(io::ErrorKind::IsADirectory.into()),
            false => sheet.with_file_name(".").metadata(),
        };
        place.map(drop).map_err(|error| file_error(&file_name(sheet), &error))
    }

    pub fn write_page(&self, name: &Name, report: &Report, source: &Source) -> CommandResult<()> {
        let Some(folder) = self.folder else { return Ok(()) };
        let page = Page::of_report(&name.short, report, Some(source));
        output::write_file(&folder.join(&name.page), &page.html())
    }

    pub fn write_table(&self, table: &Table) -> CommandResult<()> {
        if let Some(folder) = self.folder {
            output::write_page(&folder.join(INDEX), &table.index())?;
        }
        if let Some(sheet) = self.sheet {
            output::may_become_sheet(sheet)?;
            output::write_file(sheet, &table.sheet())?;
            console::note(say::wrote_sheet(file_name(sheet)));
        }
        Ok(())
    }
}
