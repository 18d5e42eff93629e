use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use teenshark::Tree;
use teenshark::map::GameMap;
use teenshark::render::page::Page;
use teenshark::render::style::list;
use teenshark::render::{json, trace, tree};
use teenshark::words::{command as say, help};

use super::errors::CommandResult;
use super::help::{examples, within};
use super::input::Input;
use super::{console, output};

#[derive(clap::Args)]
#[command(after_help = examples(&[
    "teenshark trace board.txt --moves",
    "teenshark trace board.txt --route 7,12",
    "teenshark trace board.txt --html game.html",
]))]
pub struct Args {
    #[arg(help = help::trace_file(), default_value = "-")]
    file: PathBuf,
    #[arg(help = help::which_board(), long, value_name = "N", value_parser = within(NonZeroUsize::MIN..=NonZeroUsize::MAX))]
    board: Option<NonZeroUsize>,
    #[arg(help = help::trace_moves(), long)]
    moves: bool,
    #[arg(help = help::trace_route(), long, value_name = "FISH,...", value_delimiter = ',', value_parser = within(1..=16_u8))]
    route: Vec<u8>,
    #[arg(help = help::trace_tree(), long, group = "form", conflicts_with_all = ["moves", "route"])]
    tree: bool,
    #[arg(help = help::json(), long, group = "form")]
    json: bool,
    #[arg(help = help::trace_html(), long, group = "form", value_name = "OUT")]
    html: Option<PathBuf>,
}

pub fn run(args: Args) -> CommandResult {
    args.html.as_deref().map_or(Ok(()), output::may_become_page)?;
    let board = Input::open(&args.file)?.pick_board(args.board)?;
    let game = Tree::new(&board);
    let path = follow(&game, &args.route)?;
    if let Some(out) = &args.html {
        let name = if args.file == Path::new("-") {
            String::new()
        } else {
            output::public_name(&args.file)
        };
        let route = Vec::from_iter(path.iter().map(|node| node.round.bite.fish.number()));
        output::write_page(out, &Page::of_game(&name, &GameMap::new(&board), &route).html())?;
        return Ok(ExitCode::SUCCESS);
    }
    console::print(&match args {
        Args { tree: true, .. } => tree::whole(&game),
        Args { json: true, .. } => json::trace(&board, &path),
        Args { moves, .. } => trace::game(&board, &path, moves),
    })
}

/// The nodes along a route, and then along the best way on.
fn follow<'a>(game: &'a Tree, route: &[u8]) -> CommandResult<Vec<&'a Tree>> {
    let eaten = |node: &Tree| node.round.bite.fish.number();
    let (mut path, mut choices) = (Vec::new(), std::slice::from_ref(game));
    for (bite, &fish) in (1..).zip(route) {
        let Some(node) = choices.iter().find(|node| eaten(node) == fish) else {
            let possible = list(choices.iter().map(eaten), ", ");
            return Err(match (bite, choices) {
                (1, _) => say::route_first(fish, possible),
                (_, []) => say::route_over(bite, fish),
                _ => say::route_impossible(bite, fish, possible),
            });
        };
        path.push(node);
        choices = &node.branches;
    }
    let last = path.pop().unwrap_or(game);
    path.extend(last.best_path());
    Ok(path)
}
