//! The command line: one file for each subcommand, and the only code that prints or exits.

mod check;
mod compare;
mod console;
mod errors;
mod generate;
mod input;
mod mistakes;
mod output;
mod solve;
mod source;
mod trace;

use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use errors::Outcome;
use teenshark::Solver;
use teenshark::words::command as say;
use teenshark::words::{Language, invocation};

use teenshark::render::style::{BAD, file_name, paint};

/// Solve, trace and debug the Teenage Shark puzzle (Baekjoon 19236, 청소년 상어)
#[derive(Default, Parser)]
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
  teenshark board.txt                    Print the answer
  teenshark trace board.txt              Show the best game
  teenshark check main.cpp               Judge a solution
  teenshark compare board.txt log.txt    Find the first wrong debug print";

#[derive(Subcommand)]
enum Command {
    /// Print each board's answer (the default)
    Solve(solve::Args),
    /// Show the game, move by move
    Trace(trace::Args),
    /// Judge your solution, and say why it is wrong
    Check(check::Args),
    /// Find the first wrong board in your debug prints
    Compare(compare::Args),
    /// List the mistakes that check can name, or explain one
    Mistakes(mistakes::Args),
    /// Print random boards, or write the test suite
    Gen(generate::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(teenshark completions bash)")]
    Completions { shell: clap_complete::Shell },
}

pub fn run() -> ExitCode {
    // As a drop-in for a judge it gets no arguments, and setting up their parser would be a tenth of
    // its run.
    let cli = if std::env::args_os().len() > 1 { Cli::parse() } else { Cli::default() };
    let tag = cli.lang.clone().or_else(sys_locale::get_locale).unwrap_or_default();
    Language::of_tag(&tag).make_current(cli.lang.is_some());
    let solver = cli.threads.map_or_else(Solver::default, |limit| Solver::default().threads(limit));

    let outcome = match cli.command.unwrap_or(Command::Solve(cli.solve)) {
        Command::Solve(args) => other_intent(&args).and_then(|()| solve::run(args, solver)),
        Command::Trace(args) => trace::run(args),
        Command::Check(args) => check::run(args, solver),
        Command::Compare(args) => compare::run(args),
        Command::Mistakes(args) => mistakes::run(args, solver),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "teenshark", &mut script);
            console::print(&String::from_utf8_lossy(&script))
        }
        Command::Gen(args) => generate::run(args, solver),
    };
    outcome.unwrap_or_else(|message| {
        console::note(format!("{}: {message}", paint(BAD, say::error())));
        ExitCode::from(2)
    })
}

/// Solving is the default, so a forgotten or mistyped subcommand looks like a file of boards.
fn other_intent(args: &solve::Args) -> Outcome<()> {
    let Some(first) = args.files.first() else { return Ok(()) };
    let word = file_name(first);
    if first.exists() {
        let is_source =
            teenshark::source::Language::of_file(first).is_some() && !input::holds_board(first);
        return if is_source { Err(say::is_source(word, invocation("check"))) } else { Ok(()) };
    }
    let commands = Cli::command();
    let mut names = commands.get_subcommands().map(|command| command.get_name());
    let similar = names.find(|name| strsim::damerau_levenshtein(name, &word) <= 1 + name.len() / 5);
    similar.map_or(Ok(()), |name| Err(say::similar_command(word, invocation(name))))
}
