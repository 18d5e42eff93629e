//! The command line: one file for each subcommand, and the only code that prints or exits.

mod console;
mod generate;
mod input;
mod output;
mod solve;
mod trace;

use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use teenshark::Solver;

use crate::render::style::{BAD, paint};

/// Solve, trace and debug the Teenage Shark puzzle (Baekjoon 19236, 청소년 상어)
#[derive(Parser)]
#[command(version, max_term_width = 100, after_help = EXAMPLES)]
#[command(override_usage = "teenshark [FILE]...\n       teenshark <COMMAND> [OPTIONS]")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Args,
    /// The language of messages [default: the system's]
    #[arg(long, global = true, value_parser = ["ko", "en"], display_order = 100)]
    lang: Option<String>,
    /// Use at most N cores [default: all]
    #[arg(long, global = true, value_name = "N", display_order = 100)]
    threads: Option<NonZeroUsize>,
}

const EXAMPLES: &str = "\
Examples:
  teenshark < board.txt       Print the answer";

#[derive(Subcommand)]
enum Command {
    /// Print each board's answer (the default)
    Solve(solve::Args),
    /// Show the game, move by move
    Trace(trace::Args),
    /// Print random boards
    Gen(generate::Args),
}

/// An exit code, or an error of use as a message for the user.
type Outcome<T = ExitCode> = Result<T, String>;

pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let is_korean = cli
        .lang
        .or_else(sys_locale::get_locale)
        .is_some_and(|tag| tag.split('-').next() == Some("ko"));
    rust_i18n::set_locale(if is_korean { "ko" } else { "en" });
    let solver = cli.threads.map_or_else(Solver::default, |limit| Solver::default().threads(limit));

    let outcome = match cli.command.unwrap_or(Command::Solve(cli.solve)) {
        Command::Solve(args) => solve::run(args, solver),
        Command::Trace(args) => trace::run(args),
        Command::Gen(args) => generate::run(args, solver),
    };
    outcome.unwrap_or_else(|message| {
        console::note(format!("{}: {message}", paint(BAD, t!("error"))));
        ExitCode::from(2)
    })
}
