//! One run at a time, each in a folder as clean as the first one's.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use teenshark::Board;
use teenshark::check::{Job, Run};
use teenshark::source::MAX_CLIMB;

use super::error::Error;
use super::host::{self, Host};
use super::process;
use super::program::{Program, write};
use super::workspace::Workspace;

pub struct Worker {
    workspace: Arc<Workspace>,
    /// A file, as on a judge: fast readers map their input into memory.
    board_file: (PathBuf, File),
    /// All that a program may reach by a relative path.
    root: PathBuf,
    /// Where it runs.
    home: PathBuf,
    /// Whether the program's scripts are at home.
    is_furnished: bool,
    host: HostState,
}

enum HostState {
    NotStarted,
    Starting(Host),
    Ready(Host),
    Declined,
}

impl Worker {
    pub fn new(workspace: &Arc<Workspace>) -> Result<Self, Error> {
        let folder = workspace.folder()?;
        let (board_path, root) = (folder.join("board"), folder.join("run"));
        let home = root.join(PathBuf::from_iter(["run"; MAX_CLIMB]));
        fs::create_dir_all(&home).map_err(Error::at(&home))?;
        let file = File::create(&board_path).map_err(Error::at(&board_path))?;
        Ok(Self {
            workspace: Arc::clone(workspace),
            board_file: (board_path, file),
            root,
            home,
            is_furnished: false,
            host: HostState::NotStarted,
        })
    }

    pub fn home(&self) -> &Path {
        &self.home
    }

    /// A judge's Python hashes strings anew in each run. With its `number` as the seed, so does
    /// this one, and yet a check can be repeated.
    pub fn run(
        &mut self,
        program: &Program,
        job: &Job,
        board: &Board,
        number: usize,
    ) -> Result<Run, Error> {
        let text = board.to_string();
        // All boards are equally long.
        let (path, file) = &mut self.board_file;
        file.rewind().and_then(|()| file.write_all(text.as_bytes())).map_err(Error::at(&path))?;
        // One run has a process of its own, lest a host hide a fault that every run has.
        if job.may_share
            && number > 0
            && let Some(run) = self.run_in_host(program, job, &text)?
        {
            return Ok(run);
        }
        let mut command = Command::new(&program.command[0]);
        let stdin = File::open(&self.board_file.0).map_err(Error::at(&self.board_file.0))?;
        command.args(&program.command[1..]).stdin(stdin);
        if program.scripts.is_some() {
            self.furnish(program, job, &text)?;
            process::confine(&mut command, &self.home);
            command.env("PYTHONHASHSEED", number.to_string());
        }
        // Meanwhile its host starts, so that the other workers need not wait for that later.
        if job.may_share && number == 0 && job.boards.len() > 1 {
            self.start_host(program, job)?;
        }
        process::run(&self.workspace, command, job.limits)
    }

    /// The folder has to be furnished, and left alone until the host is ready.
    fn start_host(&mut self, program: &Program, job: &Job) -> Result<(), Error> {
        self.host = match &program.host {
            Some(command) if job.limits.megabytes >= host::MIN_MEGABYTES => HostState::Starting(
                Host::start(&self.workspace, command, &self.home, &self.board_file.0)?,
            ),
            _ => HostState::Declined,
        };
        Ok(())
    }

    fn run_in_host(
        &mut self,
        program: &Program,
        job: &Job,
        text: &str,
    ) -> Result<Option<Run>, Error> {
        if let HostState::NotStarted = self.host {
            self.furnish(program, job, text)?;
            self.start_host(program, job)?;
        }
        let host = match std::mem::replace(&mut self.host, HostState::Declined) {
            HostState::Starting(host) => host.once_ready(job.limits)?,
            HostState::Ready(host) => Some(host),
            _ => None,
        };
        let Some(mut host) = host else { return Ok(None) };
        self.furnish(program, job, text)?;
        let run = host.run(job.limits)?;
        if let Some(run) = &run {
            self.host =
                if run.end.hit_limit() { HostState::NotStarted } else { HostState::Ready(host) };
        }
        Ok(run)
    }

    /// Removes what the last run left, and puts the scripts and the named files in place.
    fn furnish(&mut self, program: &Program, job: &Job, board: &str) -> Result<(), Error> {
        let scripts = Vec::from_iter(
            program.scripts.iter().flatten().map(|file| (self.home.join(&file.name), &file.text)),
        );
        let mut kept = Vec::from_iter(scripts.iter().map(|(path, _)| path.as_path()));
        kept.push(&self.home);
        let was_clean = clear(&self.root, &kept).map_err(Error::at(&self.root))?;
        if !(was_clean && self.is_furnished) {
            scripts.iter().try_for_each(|(path, text)| write(path, text))?;
            self.is_furnished = true;
        }
        for path in job.files.iter().map(|file| self.home.join(&file.path)) {
            // A string may only look like a file's name, and be no possible one.
            if !kept.contains(&path.as_path()) {
                _ = write(&path, board);
            }
        }
        Ok(())
    }
}

/// Empties a folder but for these paths and the way to them, and tells whether that was all it had.
fn clear(folder: &Path, kept: &[&Path]) -> io::Result<bool> {
    let mut was_clean = true;
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, is_folder) = (entry.path(), entry.file_type()?.is_dir());
        was_clean &= match (kept.iter().any(|kept| kept.starts_with(&path)), is_folder) {
            (true, true) => clear(&path, kept)?,
            (true, false) => true,
            (false, true) => fs::remove_dir_all(path).map(|()| false)?,
            (false, false) => fs::remove_file(path).map(|()| false)?,
        };
    }
    Ok(was_clean)
}
