use std::num::NonZeroUsize;
use std::path::PathBuf;

use teenshark::follow::compare;
use teenshark::map::GameMap;
use teenshark::render::{comparison, json};
use teenshark::words::{command as say, help, invocation, prints};

use super::console;
use super::errors::{CommandResult, file_error};
use super::help::{examples, within};
use super::input::Input;
use crate::runner::platform::END_OF_INPUT_KEY;

#[derive(clap::Args)]
#[command(after_help = examples(&[
    "teenshark compare board.txt log.txt",
    "cat board.txt | python3 main.py | teenshark compare board.txt",
]))]
pub struct Args {
    #[arg(help = help::compare_board())]
    board_file: PathBuf,
    #[arg(help = help::compare_log(), default_value = "-")]
    log: PathBuf,
    #[arg(help = help::which_board(), long, value_name = "N", value_parser = within(NonZeroUsize::MIN..=NonZeroUsize::MAX))]
    board: Option<NonZeroUsize>,
    #[arg(help = help::json(), long)]
    json: bool,
}

pub fn run(args: Args) -> CommandResult {
    if args.board_file == args.log {
        return Err(say::same_input());
    }
    let board = Input::open(&args.board_file)?.pick_board(args.board)?;
    let log = Input::open(&args.log)?;
    log.prompt(|| say::paste_log(END_OF_INPUT_KEY));
    let map = GameMap::new(&board);
    let found = compare(&map, log.bytes).map_err(|error| file_error(&log.name, &error))?;
    let text = if args.json {
        json::comparison(&found)
    } else {
        comparison::report(&found, &map, &log.name)
    };
    if found.has_boards() {
        return console::conclude(&text, found.wrong.is_none());
    }
    if args.json {
        console::write(&text)?;
    }
    Err(match found.foreign_line {
        Some(line) => prints::other_board(log.name, line),
        None => say::no_printed_board(log.name, invocation("compare")),
    })
}
