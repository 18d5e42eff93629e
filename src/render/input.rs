//! Why text is not boards.

use super::style::escape;
use crate::words::input as say;
use crate::{Cause, ParseError};

/// The place, and the cause.
pub fn parse_error(error: &ParseError) -> String {
    let cause = match &error.cause {
        Cause::Empty => say::empty(),
        Cause::Binary => say::binary(),
        Cause::NotANumber(text) => say::not_a_number(escape(text)),
        Cause::Negative(text) => say::negative(text),
        Cause::Decimal(text) => say::decimal(text),
        Cause::Huge(text) => say::huge(text),
        Cause::FishOutOfRange(n) => say::fish(n),
        Cause::DirectionOutOfRange { zero_based: true, .. } => say::zero_based(),
        Cause::DirectionOutOfRange { direction, .. } => say::direction(direction),
        Cause::RepeatedFish(twice) => say::twice(twice.number, twice.missing),
        Cause::RowLength(n) => say::row_length(n),
        Cause::Incomplete(n) => say::incomplete(n),
        Cause::LeadingNumber(n) => say::leading(n),
        Cause::TrailingNumber(n) => say::trailing(n),
        Cause::SeveralBoards => error.cause.to_string(),
    };
    format!("{}: {cause}", error.place)
}
