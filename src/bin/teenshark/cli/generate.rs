use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use teenshark::words::command as say;
use teenshark::{Solver, solve};

use super::errors::{Outcome, file_error};
use super::{console, output};
use crate::runner::platform::pipe;
use teenshark::cases::{Generator, Kind, suite};
use teenshark::render::style::file_name;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  teenshark gen --kind deep --seed 1 > board.txt
  teenshark gen --suite test && oj test -c ./a.out")]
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
    /// Write the samples and the curated boards there, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR", conflicts_with_all = ["count", "seed", "kind"])]
    suite: Option<PathBuf>,
    /// Let --suite replace files
    #[arg(long, requires = "suite")]
    force: bool,
}

pub fn run(args: Args, solver: Solver) -> Outcome {
    if let Some(folder) = &args.suite {
        return write_suite(folder, args.force);
    }
    print_boards(&args, &solver).map_or_else(console::write_failed, |()| Ok(ExitCode::SUCCESS))
}

fn write_suite(folder: &Path, force: bool) -> Outcome {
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
