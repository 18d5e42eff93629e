//! The command line: one file for each subcommand, and the only code that prints or exits.

mod archive;
mod check;
mod class;
mod compare;
mod console;
mod errors;
mod generate;
mod handouts;
mod help;
mod input;
mod judge;
mod mistakes;
mod output;
mod roster;
mod solve;
mod source;
mod trace;

use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::{Arg, ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand};
use errors::CommandResult;
use help::{examples, within};
use teenshark::Solver;
use teenshark::render::style::file_name;
use teenshark::words::{Locale, command as say, help as about, invocation};

use crate::runner::{Cache, FILL_FLAG};

#[derive(Default, Parser)]
#[command(about = about::teenshark(), version, disable_version_flag = true, max_term_width = 100)]
#[command(override_usage = "teenshark [FILE]...\n       teenshark <COMMAND> [OPTIONS]")]
#[command(after_help = examples(&[
    "teenshark check main.cpp",
    "teenshark board.txt",
    "teenshark trace board.txt",
]))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Args,
    #[arg(help = about::lang(), long, global = true, value_name = "ko|en", value_parser = ["ko", "en"], display_order = 100)]
    lang: Option<String>,
    #[arg(help = about::threads(), long, global = true, value_name = "N", display_order = 100)]
    #[arg(value_parser = within(NonZeroUsize::MIN..=NonZeroUsize::MAX))]
    threads: Option<NonZeroUsize>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = about::check())]
    Check(check::Args),
    #[command(about = about::solve())]
    Solve(solve::Args),
    #[command(about = about::trace())]
    Trace(trace::Args),
    #[command(about = about::compare())]
    Compare(compare::Args),
    #[command(about = about::mistakes())]
    Mistakes(mistakes::Args),
    #[command(about = about::generate())]
    Gen(generate::Args),
    #[command(about = about::completions(), after_help = examples(&[
        "source <(teenshark completions bash)",
        "teenshark completions powershell | Out-String | Invoke-Expression",
    ]))]
    Completions {
        #[arg(help = about::completions_shell())]
        shell: clap_complete::Shell,
    },
}

pub fn run() -> ExitCode {
    console::quieten_panics();
    // Windows leaves `*.py` to the program.
    let words = Vec::from_iter(wild::args_os());
    if let [_, flag] = &words[..]
        && flag == FILL_FLAG
    {
        return Cache::open().fill().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    let chosen = help::chosen_language(&words);
    let tag = chosen.map(String::from).or_else(sys_locale::get_locale).unwrap_or_default();
    Locale::of_tag(&tag).make_current(chosen.is_some());
    // As a drop-in for a judge it gets no arguments, and setting up their parser would be a tenth of
    // its run.
    let cli = match words.len() {
        0 | 1 => Ok(Cli::default()),
        _ => parser().try_get_matches_from(words).and_then(|it| Cli::from_arg_matches(&it)),
    };
    let outcome = match cli {
        Ok(cli) => errors::contained(|| dispatch(cli)),
        Err(error) if error.use_stderr() => Err(help::explain(&error)),
        Err(help) => console::print(&help.render().ansi().to_string()),
    };
    outcome.unwrap_or_else(|message| {
        console::error(&message);
        ExitCode::from(2)
    })
}

fn parser() -> clap::Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let mut parser =
        help::localised(Cli::command().arg(version.help(about::version()).display_order(102)));
    // This adds the subcommand `help`.
    parser.build();
    parser.mut_subcommand("help", |help| help.about(about::help_command()))
}

fn dispatch(cli: Cli) -> CommandResult {
    let solver = cli.threads.map_or_else(Solver::default, |limit| Solver::default().threads(limit));

    match cli.command.unwrap_or(Command::Solve(cli.solve)) {
        Command::Solve(args) => other_intent(&args).and_then(|()| solve::run(args, solver)),
        Command::Trace(args) => trace::run(args),
        Command::Check(args) => check::run(args, solver),
        Command::Compare(args) => compare::run(args),
        Command::Mistakes(args) => mistakes::run(args, solver),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut parser(), "teenshark", &mut script);
            console::print(&String::from_utf8_lossy(&script))
        }
        Command::Gen(args) => generate::run(args, solver),
    }
}

/// Solving is the default, so a forgotten or mistyped subcommand looks like a file of boards.
fn other_intent(args: &solve::Args) -> CommandResult<()> {
    let Some(first) = args.files.first() else { return Ok(()) };
    let word = file_name(first);
    if first.exists() {
        let is_source =
            teenshark::source::Language::of_file(first).is_some() && !input::holds_board(first);
        return if is_source {
            Err(say::is_source(&word, invocation("check"), quoted(&word)))
        } else {
            Ok(())
        };
    }
    let commands = Cli::command();
    let mut names = commands.get_subcommands().map(|command| command.get_name());
    let similar = names.find(|name| strsim::damerau_levenshtein(name, &word) <= 1 + name.len() / 5);
    similar.map_or(Ok(()), |name| Err(say::similar_command(word, invocation(name))))
}

/// For a POSIX shell and for PowerShell, in both of which single quotes keep text as it is.
fn quoted(word: &str) -> String {
    let is_plain = word
        .chars()
        .all(|c| c.is_alphanumeric() || "._-/:".contains(c) || c == std::path::MAIN_SEPARATOR);
    let apostrophe = if cfg!(windows) { "''" } else { r"'\''" };
    if is_plain { word.into() } else { format!("'{}'", word.replace('\'', apostrophe)) }
}
