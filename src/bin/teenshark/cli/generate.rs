use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;

use teenshark::Solver;

use super::{Outcome, console};
use crate::cases::{Generator, Kind};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  teenshark gen --kind deep --seed 1 > board.txt")]
pub struct Args {
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Makes the boards the same on every run and platform [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Which boards
    #[arg(long, value_enum, default_value_t = Kind::Uniform)]
    kind: Kind,
}

pub fn run(args: Args, solver: Solver) -> Outcome {
    print_boards(&args, &solver).map_or_else(console::write_failed, |()| Ok(ExitCode::SUCCESS))
}

fn print_boards(args: &Args, solver: &Solver) -> io::Result<()> {
    let mut generator = Generator::new(args.seed.unwrap_or_else(|| RandomState::new().hash_one(0)));
    let (mut stdout, mut text, mut remaining) = (io::stdout().lock(), Vec::new(), args.count);
    console::widen_pipe(&stdout);
    while remaining > 0 {
        text.clear();
        for board in generator
            .batch(args.kind, solver)
            .iter()
            .take(remaining.try_into().unwrap_or(usize::MAX))
        {
            board.write_text(&mut text);
            remaining -= 1;
        }
        stdout.write_all(&text)?;
    }
    stdout.flush()
}
