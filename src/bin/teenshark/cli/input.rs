//! Files named on the command line, with `-` for stdin.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::Path;

use teenshark::render::style::file_name;
use teenshark::words::command as say;
use teenshark::{Board, Reader};

use super::console;
use super::errors::{CommandResult, file_error, read_error};
use crate::runner::platform::{END_OF_INPUT_KEY, pipe};

pub struct Input {
    /// Safe to show.
    pub name: String,
    pub bytes: Box<dyn Read + Send>,
    /// Known for regular files.
    pub size: Option<u64>,
    pub is_typed: bool,
}

impl Input {
    pub fn open(path: &Path) -> CommandResult<Self> {
        if path == "-" {
            let stdin = io::stdin();
            let is_typed = stdin.is_terminal();
            return Ok(Self {
                name: "<stdin>".into(),
                bytes: pipe::reader(stdin),
                size: None,
                is_typed,
            });
        }
        let name = file_name(path);
        let open = || {
            // Windows would call this "access denied".
            let metadata = path.metadata()?;
            if metadata.is_dir() {
                return Err(io::ErrorKind::IsADirectory.into());
            }
            Ok((File::open(path)?, metadata.is_file().then_some(metadata.len())))
        };
        let (file, size) = open().map_err(|error| file_error(&name, &error))?;
        Ok(Self { name, bytes: Box::new(file), size, is_typed: false })
    }

    /// Says what to paste, if someone is waiting at a terminal.
    pub fn prompt(&self, text: impl FnOnce() -> String) {
        if self.is_typed {
            console::note(text());
        }
    }

    /// All the boards, up to a limit.
    pub fn boards(self, limit: usize) -> CommandResult<Vec<Board>> {
        self.prompt(|| say::paste_boards(END_OF_INPUT_KEY));
        let boards: Result<Vec<_>, _> = Reader::new(self.bytes).take(limit + 1).collect();
        let boards = boards.map_err(|error| read_error(&self.name, &error))?;
        if boards.len() > limit { Err(say::too_many_boards(self.name, limit)) } else { Ok(boards) }
    }

    /// The board with this number or, without one, the only board.
    pub fn pick_board(self, number: Option<NonZeroUsize>) -> CommandResult<Board> {
        // Someone who pastes a board is waiting for the result. A key to end the input would go
        // to the shell instead, and close it.
        self.prompt(say::paste_board);
        let wanted = number.map(usize::from).or(self.is_typed.then_some(1));
        let (mut count, mut last) = (0, None);
        for board in Reader::new(self.bytes).take(wanted.unwrap_or(usize::MAX)) {
            last = Some(board.map_err(|error| read_error(&self.name, &error))?);
            count += 1;
        }
        let board = last.filter(|_| count == wanted.unwrap_or(1));
        board.ok_or_else(|| say::pick(self.name, count))
    }
}

pub fn holds_board(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| Reader::new(file).next().is_some_and(|board| board.is_ok()))
}
