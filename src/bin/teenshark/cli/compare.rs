use std::num::NonZeroUsize;
use std::path::PathBuf;

use teenshark::follow::compare;
use teenshark::map::GameMap;
use teenshark::words::command as say;
use teenshark::words::invocation;

use super::console;
use super::errors::{Outcome, file_error};
use super::input::Input;
use crate::runner::platform::END_OF_INPUT_KEY;
use teenshark::render::{comparison, json};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ./a.out < board.txt | teenshark compare board.txt
  teenshark compare board.txt log.txt")]
pub struct Args {
    /// The board that the program was run on
    board_file: PathBuf,
    /// What it printed; - is stdin
    #[arg(default_value = "-")]
    log: PathBuf,
    /// Which board, if there are several; the first is 1
    #[arg(long, value_name = "N")]
    board: Option<NonZeroUsize>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Outcome {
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
        console::print(&text)?;
    }
    Err(say::no_printed_board(log.name, invocation("compare")))
}
