use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;
use std::process::ExitCode;

use teenshark::words::{command as say, help};
use teenshark::{InstructionSet, Solver, StreamError};

use super::console::{self, Progress};
use super::errors::{CommandResult, read_error};
use super::help::examples;
use super::input::Input;
use crate::runner::platform::END_OF_INPUT_KEY;

#[derive(Default, clap::Args)]
#[command(after_help = examples(&[
    "teenshark solve a.txt b.txt",
    "teenshark gen --count 1000000 | teenshark solve",
]))]
pub struct Args {
    #[arg(help = help::solve_files(), value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// For benchmarks: the instruction set to use, such as avx2
    #[arg(long, hide = true, value_parser = instruction_set)]
    simd: Option<InstructionSet>,
}

fn instruction_set(name: &str) -> Result<InstructionSet, &'static str> {
    let mut sets = InstructionSet::available().into_iter();
    sets.find(|set| set.name() == name).ok_or("this processor does not have it")
}

pub fn run(args: Args, solver: Solver) -> CommandResult {
    let solver = solver.instruction_set(args.simd.unwrap_or_default());
    let files = if args.files.is_empty() { vec!["-".into()] } else { args.files };
    for path in &files {
        let input = Input::open(path)?;
        input.prompt(|| say::paste_boards(END_OF_INPUT_KEY));
        let name = input.name.clone();
        match solver.solve_stream(with_progress(input), io::stdout()) {
            Ok(()) => {}
            Err(StreamError::Read(error)) => return Err(read_error(&name, &error)),
            Err(StreamError::Write(error)) => return console::write_failed(error),
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn with_progress(input: Input) -> Box<dyn Read + Send> {
    // Answers on a terminal show the progress themselves, and a bar would tear them.
    if input.is_typed || io::stdout().is_terminal() || !io::stderr().is_terminal() {
        return input.bytes;
    }
    let progress = match input.size {
        Some(size) => Progress::new("{bar:40} {bytes} / {total_bytes}", size),
        None => Progress::new("{spinner} {bytes} ({bytes_per_sec})", u64::MAX),
    };
    Box::new(Counted { bytes: input.bytes, progress, done: 0 })
}

struct Counted<R> {
    bytes: R,
    progress: Progress,
    done: u64,
}

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.bytes.read(buffer)?;
        self.done += length as u64;
        self.progress.reach(self.done);
        Ok(length)
    }
}
