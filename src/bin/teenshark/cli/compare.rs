use std::num::NonZeroUsize;
use std::path::PathBuf;

use teenshark::Tree;

use super::input::Input;
use super::{Outcome, console};
use crate::diagnose::compare;
use crate::render::input::file_error;
use crate::render::{comparison, json};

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
        return Err(t!("compare.same_input").into());
    }
    let board = Input::of_boards(&args.board_file)?.pick_board(args.board)?;
    let log = Input::open(&args.log)?;
    log.prompt("compare.paste");
    let game = Tree::new(&board);
    let found = compare(&board, &game, log.bytes).map_err(|error| file_error(&log.name, &error))?;
    let text = if args.json {
        json::comparison(&found)
    } else {
        comparison::report(&found, &game, &log.name)
    };
    if found.has_boards() {
        return console::conclude(&text, found.wrong.is_none());
    }
    if args.json {
        console::print(&text)?;
    }
    Err(t!("compare.no_board", file = log.name).into())
}
