//! Help and errors in options, in the user's language.

use std::error::Error as _;
use std::ffi::OsString;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command};
use teenshark::render::style::{escape, list};
use teenshark::words::help as say;

/// The value of `--lang`, which the parser's own texts have to know before it runs.
pub fn chosen_language(words: &[OsString]) -> Option<&str> {
    let mut words = words.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--");
    let rest = words.find_map(|word| word.strip_prefix("--lang"))?;
    rest.strip_prefix('=').or_else(|| words.next()).filter(|tag| ["ko", "en"].contains(tag))
}

pub fn examples(commands: &[&str]) -> String {
    format!("{}:\n  {}", say::examples(), commands.join("\n  "))
}

/// Replaces what clap would say by itself. The texts name the defaults and the values.
pub fn localised(command: Command) -> Command {
    let place = |arg: Arg| {
        let heading = if arg.is_positional() { say::arguments() } else { say::options() };
        let takes_value = arg.get_action().takes_values();
        arg.help_heading(heading).hide_default_value(takes_value).hide_possible_values(takes_value)
    };
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    command
        .help_template(format!(
            "{{about}}\n\n{}: {{usage}}\n\n{{all-args}}{{after-help}}",
            say::usage()
        ))
        .subcommand_help_heading(say::commands())
        .disable_help_flag(true)
        .arg(help.help(say::help()).display_order(101))
        .mut_args(place)
        .mut_subcommands(localised)
}

/// A parser of whole numbers.
pub fn within<N>(range: RangeInclusive<N>) -> impl Fn(&str) -> Result<N, String> + Clone
where
    N: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let number = text.trim().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| say::whole_number(range.start(), range.end()))
    }
}

pub fn explain(error: &clap::Error) -> String {
    let context =
        |kind| error.get(kind).map(|value| escape(value.to_string())).filter(|it| !it.is_empty());
    let argument = context(ContextKind::InvalidArg)
        .or(context(ContextKind::InvalidSubcommand))
        .unwrap_or_default();
    let what =
        match (error.kind(), context(ContextKind::InvalidValue), context(ContextKind::PriorArg)) {
            (_, Some(value), _) => {
                let reason = error.source().map_or_default(|reason| format!(": {reason}"));
                say::bad_value(value, argument) + &reason
            }
            (ErrorKind::InvalidValue, ..) => say::no_value(argument),
            (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, ..) => {
                say::unknown_argument(argument)
            }
            (ErrorKind::MissingRequiredArgument, ..) => say::missing(argument),
            (_, _, Some(other)) if other == argument => say::repeated(argument),
            (_, _, Some(other)) => say::conflict(argument, other),
            _ => say::bad_arguments(),
        };
    let suggestions =
        [ContextKind::SuggestedArg, ContextKind::SuggestedValue, ContextKind::SuggestedSubcommand];
    let similar = suggestions.into_iter().find_map(context).map(say::similar);
    let hint = similar.or(context(ContextKind::ValidValue).map(say::possible));
    list([what].into_iter().chain(hint).chain([say::see_help()]), "\n")
}
