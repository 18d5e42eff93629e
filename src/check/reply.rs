//! Finding the answer among debug prints, or finding that there is none.

use std::iter;

const LABELS: [&str; 5] = ["ans", "result", "max", "답", "결과"];
/// An answer above this is no fish's number, so it is not in the output by chance.
const LARGEST_FISH: i64 = 16;

/// Where an answer might stand. Which of these a program means shows over many boards.
#[derive(Clone, Copy, PartialEq)]
pub enum Position {
    /// A line that is only a number.
    LastLine,
    FirstLine,
    /// Such a line, with other lines after it.
    LastNumberLine,
    LastNumber,
    FirstNumber,
    /// After the last word such as "answer".
    Labelled,
}

const POSITIONS: [Position; 6] = {
    use Position::*;
    [LastLine, FirstLine, LastNumberLine, LastNumber, FirstNumber, Labelled]
};

#[derive(Clone)]
pub struct Reply {
    numbers: [Option<i64>; POSITIONS.len()],
    /// There is more than a number.
    pub has_extra: bool,
    /// Its last line is set apart from the rest: as the only line, the only lone number, or by a label.
    ends_in_statement: bool,
}

impl Reply {
    pub fn new(stdout: &[u8]) -> Self {
        let text = String::from_utf8_lossy(stdout);
        let text = text.trim_start_matches('\u{feff}').trim();
        let lone = |line: &str| exact_number(line.trim());
        let labelled = |line: &str| {
            let line = line.to_lowercase();
            LABELS.iter().find_map(|label| numbers(line.split_once(label)?.1).next())
        };
        let last_line = text.lines().next_back().unwrap_or_default();
        let number_at = |position| match position {
            Position::LastLine => lone(last_line),
            Position::FirstLine => lone(text.lines().next()?),
            Position::LastNumberLine => text.lines().rev().find_map(lone),
            Position::LastNumber => numbers(text).next_back(),
            Position::FirstNumber => numbers(text).next(),
            Position::Labelled => text.lines().rev().take(1000).find_map(labelled),
        };
        Self {
            numbers: POSITIONS.map(number_at),
            has_extra: !text.is_empty() && exact_number(text).is_none(),
            ends_in_statement: last_line == text && numbers(text).count() <= 2
                || labelled(last_line).is_some()
                || lone(last_line).is_some() && text.lines().filter_map(lone).count() == 1,
        }
    }

    /// `position` is where this program's answers are when it prints more than them.
    pub fn answer(&self, position: Option<Position>) -> Option<i64> {
        let position = if self.has_extra { position? } else { Position::LastLine };
        self.numbers[position as usize]
    }
}

impl Position {
    /// Where the answers are in these replies, given the right ones. None if nowhere.
    pub fn of_answers(replies: &[(&Reply, i64)]) -> Option<Self> {
        let nearly_all = |test: fn(&Reply) -> bool| {
            replies.iter().filter(|(reply, _)| test(reply)).count() * 10 >= replies.len() * 9
        };
        let has_large = replies.iter().any(|&(_, right)| right > LARGEST_FISH);
        let telling = || replies.iter().filter(|&&(_, right)| right > LARGEST_FISH || !has_large);
        let hits = |position| {
            telling().filter(|(reply, right)| reply.answer(Some(position)) == Some(*right)).count()
        };
        let total = telling().count();
        let best = iter::zip(POSITIONS.map(hits), POSITIONS).rev().max_by_key(|&(hits, _)| hits);
        let credible = best.filter(|&(hits, _)| hits * 2 >= total).map(|(_, position)| position);
        let is_statement = nearly_all(|reply| reply.ends_in_statement);

        if hits(Self::FirstLine) == total {
            Some(Self::FirstLine)
        } else if nearly_all(|reply| reply.answer(Some(Self::LastLine)).is_some()) {
            // What a program ends with is its answer, even if it has printed a better one.
            let is_right = |(reply, right): &&(&Reply, i64)| {
                reply.answer(Some(Self::LastLine)) == Some(*right)
            };
            let is_ever_right = replies.iter().filter(is_right).count() * 20 >= replies.len();
            (is_statement || credible.is_some() || is_ever_right).then_some(Self::LastLine)
        } else {
            credible.or(is_statement.then_some(Self::LastNumber))
        }
    }
}

/// As a judge compares them: `033` is not 33.
fn exact_number(text: &str) -> Option<i64> {
    text.parse().ok().filter(|number: &i64| number.to_string() == text)
}

fn numbers(text: &str) -> impl DoubleEndedIterator<Item = i64> {
    let fields = text.split(|c: char| !(c.is_ascii_digit() || c == '-'));
    // In `---33` the dashes are a rule, not a sign.
    fields.filter_map(|field| field.parse().or_else(|_| field.trim_matches('-').parse()).ok())
}
