//! A second build, with the address and undefined-behaviour sanitizers.

use std::time::Duration;

use regex_lite::Regex;
use teenshark::Board;

use super::{Built, Error, Limits, Program, Session, Source};

/// Sanitized code is slower and larger.
const LIMITS: Limits = Limits { time: Duration::from_secs(5), megabytes: 2048 };

pub struct Blame {
    /// In the sanitizer's words.
    pub what: String,
    /// The line's number and text.
    pub line: Option<(usize, String)>,
}

/// What the sanitizers find on this board, if the compiler has them.
pub fn sanitize(
    session: &mut Session,
    source: &Source,
    board: &Board,
) -> Result<Option<Blame>, Error> {
    let Some(flags) = source.language.sanitizers else { return Ok(None) };
    let Built::Program(program) = Program::build(session.supervisor, source, flags)? else {
        return Ok(None);
    };
    session.runs += 1;
    let stderr = program.run(session.supervisor, board, LIMITS)?.stderr.head;
    Ok(blame(&String::from_utf8_lossy(&stderr), &source.text))
}

fn blame(stderr: &str, source: &str) -> Option<Blame> {
    let (start, what) = [": runtime error: ", ": Assertion ", "ERROR: AddressSanitizer: "]
        .iter()
        .find_map(|mark| {
        let (before, after) = stderr.split_once(mark)?;
        let what = after.lines().next()?.split(" on ").next()?;
        Some((before.rfind('\n').unwrap_or(0), what.to_owned()))
    })?;
    // The first mention of the user's file is the innermost frame in it.
    let place = Regex::new(r"\bmain\.c\w*\+*:(\d+)").expect("valid").captures(&stderr[start..]);
    let line = place.and_then(|place| {
        let number: usize = place[1].parse().ok()?;
        Some((number, source.lines().nth(number.checked_sub(1)?)?.trim().to_owned()))
    });
    Some(Blame { what, line })
}
