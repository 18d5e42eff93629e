//! Files named on the command line, with `-` for stdin.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::Path;

use teenshark::{Board, Reader};

use super::{Outcome, console, pipe};
use crate::render::input::{file_error, read_error};
use crate::render::style::file_name;

pub struct Input {
    /// Safe to show.
    pub name: String,
    pub bytes: Box<dyn Read + Send>,
    /// Known for regular files.
    pub size: Option<u64>,
    pub is_typed: bool,
}

impl Input {
    pub fn open(path: &Path) -> Outcome<Self> {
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

    pub fn of_boards(path: &Path) -> Outcome<Self> {
        Self::open(path).inspect(|input| input.prompt("input.paste"))
    }

    /// Says what to paste, if someone is waiting at a terminal.
    pub fn prompt(&self, text: &str) {
        if self.is_typed {
            console::note(t!(text, key = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" }));
        }
    }

    /// The board with this number or, without one, the only board.
    pub fn pick_board(self, number: Option<NonZeroUsize>) -> Outcome<Board> {
        // Someone who pastes a board is waiting for the result.
        let wanted = number.map(usize::from).or(self.is_typed.then_some(1));
        let (mut count, mut last) = (0, None);
        for board in Reader::new(self.bytes).take(wanted.unwrap_or(usize::MAX)) {
            last = Some(board.map_err(|error| read_error(&self.name, &error))?);
            count += 1;
        }
        let board = last.filter(|_| count == wanted.unwrap_or(1));
        board.ok_or_else(|| t!("input.pick", file = self.name, n = count).into())
    }
}
