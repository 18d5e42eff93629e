use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use teenshark::cases::{Generator, Kind, suite};
use teenshark::render::style::file_name;
use teenshark::words::{command as say, help};
use teenshark::{Solver, solve};

use super::errors::{CommandResult, file_error};
use super::help::{examples, within};
use super::{console, output};
use crate::runner::platform::pipe;

#[derive(clap::Args)]
#[command(after_help = examples(&[
    "teenshark gen --kind deep --seed 1 > board.txt",
    "teenshark gen --suite test",
]))]
pub struct Args {
    #[arg(help = help::generate_count(), long, value_name = "N", value_parser = within(0..=u64::MAX), default_value_t = 1)]
    count: u64,
    #[arg(help = help::generate_seed(), long, value_name = "N", value_parser = within(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(help = help::generate_kind(), long, value_enum, default_value_t = Kind::Uniform)]
    kind: Kind,
    #[arg(help = help::generate_suite(), long, value_name = "DIR", conflicts_with_all = ["count", "seed", "kind"])]
    suite: Option<PathBuf>,
    #[arg(help = help::generate_force(), long, requires = "suite")]
    force: bool,
}

pub fn run(args: Args, solver: Solver) -> CommandResult {
    if let Some(folder) = &args.suite {
        return write_suite(folder, args.force);
    }
    print_boards(&args, &solver).map_or_else(console::write_failed, |()| Ok(ExitCode::SUCCESS))
}

fn write_suite(folder: &Path, force: bool) -> CommandResult {
    let files: Vec<_> = suite()
        .flat_map(|(name, board)| {
            [("in", board.to_string()), ("out", format!("{}\n", solve(&board)))]
                .map(|(extension, text)| (folder.join(&name).with_extension(extension), text))
        })
        .collect();
    if let Some((path, _)) =
        files.iter().find(|(path, _)| !force && path.symlink_metadata().is_ok())
    {
        return Err(say::gen_exists(file_name(path)));
    }
    fs::create_dir_all(folder).map_err(|error| file_error(&file_name(folder), &error))?;
    files.iter().try_for_each(|(path, text)| output::write_file(path, text))?;
    console::note(say::gen_wrote(files.len() / 2, file_name(folder)));
    Ok(ExitCode::SUCCESS)
}

fn print_boards(args: &Args, solver: &Solver) -> io::Result<()> {
    let mut generator = Generator::new(args.seed.unwrap_or_else(|| RandomState::new().hash_one(0)));
    let (mut stdout, mut text, mut remaining) = (io::stdout().lock(), Vec::new(), args.count);
    pipe::widen(&stdout);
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
