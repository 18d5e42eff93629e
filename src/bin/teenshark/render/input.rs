//! Why a file could not be used.

use std::io;

use teenshark::{Cause, ReadError};

use super::style::{escape, file_name, list};
use crate::judge::{Error, LANGUAGES, MAX_SOURCE_MEGABYTES};

pub fn read_error(file: &str, error: &ReadError) -> String {
    match error {
        ReadError::Parse(error) => format!("{file}:{}: {}", error.place, cause(&error.cause)),
        ReadError::Io(error) => file_error(file, error),
    }
}

pub fn file_error(file: &str, error: &io::Error) -> String {
    let reason = match error.kind() {
        io::ErrorKind::NotFound => t!("file.missing"),
        io::ErrorKind::IsADirectory => t!("file.folder"),
        io::ErrorKind::PermissionDenied => t!("file.denied"),
        _ => error.to_string().into(),
    };
    format!("{file}: {reason}")
}

pub fn judge_error(error: &Error) -> String {
    match error {
        Error::Io(path, error) => file_error(&file_name(path), error),
        Error::UnknownLanguage => {
            let known = LANGUAGES.iter().flat_map(|language| language.extensions);
            t!("check.unknown_language", known = list(known, ", .")).into()
        }
        Error::SourceTooLarge => t!("check.too_large", n = MAX_SOURCE_MEGABYTES).into(),
        Error::NoToolchain(language) => {
            let (name, tool, package) = (language.name, language.tools[0], language.package);
            t!("check.no_toolchain", language = name, tool = tool, package = package).into()
        }
        Error::Interrupted => t!("check.interrupted").into(),
    }
}

fn cause(cause: &Cause) -> String {
    match cause {
        Cause::Empty => t!("input.empty"),
        Cause::Binary => t!("input.binary"),
        Cause::NotANumber(text) => t!("input.not_a_number", text = escape(text)),
        Cause::Negative(text) => t!("input.negative", text = text),
        Cause::Decimal(text) => t!("input.decimal", text = text),
        Cause::Huge(text) => t!("input.huge", text = text),
        Cause::FishOutOfRange(n) => t!("input.fish", n = n),
        Cause::DirectionOutOfRange { zero_based: true, .. } => t!("input.zero_based"),
        Cause::DirectionOutOfRange { direction, .. } => t!("input.direction", n = direction),
        Cause::RepeatedFish(twice) => t!("input.twice", n = twice.number, missing = twice.missing),
        Cause::RowLength(n) => t!("input.row_length", n = n),
        Cause::Incomplete(n) => t!("input.incomplete", n = n),
        Cause::LeadingNumber(n) => t!("input.leading", n = n),
        Cause::TrailingNumber(n) => t!("input.trailing", n = n),
        Cause::SeveralBoards => cause.to_string().into(),
    }
    .into()
}
