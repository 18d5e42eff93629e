use clap::builder::PossibleValuesParser;
use teenshark::Solver;
use teenshark::cases::by_simplicity;
use teenshark::mistakes::CATALOGUE;
use teenshark::render::catalogue;
use teenshark::words::help;

use super::console;
use super::errors::CommandResult;
use super::help::examples;

#[derive(clap::Args)]
#[command(after_help = examples(&[
    "teenshark mistakes turn-not-kept",
]))]
pub struct Args {
    #[arg(help = help::mistakes_id(), value_parser = PossibleValuesParser::new(CATALOGUE.iter().map(|mistake| mistake.id)))]
    id: Option<String>,
}

pub fn run(args: Args, solver: Solver) -> CommandResult {
    let Some(mistake) = CATALOGUE.iter().find(|mistake| Some(mistake.id) == args.id.as_deref())
    else {
        return console::print(&catalogue::list());
    };
    let model = mistake.models().next().expect("a mistake has a form");
    let witness = by_simplicity(solver)
        .into_iter()
        .map(|entry| entry.board)
        .find(|board| model.shows_on(board));
    console::print(&catalogue::card(&model, &witness.expect("tested")))
}
