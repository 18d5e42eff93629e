//! Finding the answer in what a program printed.

/// Where the answer might stand among debug prints: the last number, the first, the last and the
/// first line that is only a number, and the last number after a word such as "answer". Which of
/// these a program means shows over many boards.
pub type Guesses = [Option<i64>; 5];

const LABELS: [&str; 5] = ["ans", "result", "max", "답", "결과"];

#[derive(Clone)]
pub struct Reply {
    pub guesses: Guesses,
    /// There is more than a number.
    pub has_extra: bool,
}

impl Reply {
    pub fn new(stdout: &[u8]) -> Self {
        let text = String::from_utf8_lossy(stdout);
        let text = text.trim_start_matches('\u{feff}').trim();
        let lone_numbers = || text.lines().filter_map(|line| exact_number(line.trim()));
        let labelled = text.lines().rev().take(1000).find_map(|line| {
            let line = line.to_lowercase();
            LABELS.iter().find_map(|label| numbers(line.split_once(label)?.1).next())
        });
        Self {
            guesses: [
                numbers(text).next_back(),
                numbers(text).next(),
                lone_numbers().next_back(),
                lone_numbers().next(),
                labelled,
            ],
            has_extra: !text.is_empty() && exact_number(text).is_none(),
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
