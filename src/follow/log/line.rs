//! One line of a log, cut into cells.
//!
//! | Line | Cells |
//! |---|---|
//! | `['S', 2, 9, 10]` | `S` `2` `9` `10` |
//! | `[None, [2, 2], [9, 7], [10, 0]]` | `None` `2 2` `9 7` `10 0` |
//! | `row 0: -2,5 2,3 9,2 10,0` | `-2 5` `2 3` `9 2` `10 0` |
//! | `0 [ S↘]   2←    9←   10↑` | `S 6` `2 3` `9 3` `10 1` |

use std::collections::BTreeSet;

/// A number, or a mark such as `S`, `★` or `None` in the place of one.
pub type Field = Option<i32>;

const ARROWS: [char; 8] = ['↑', '↖', '←', '↙', '↓', '↘', '→', '↗'];
/// A row may call the shark and an empty cell by a word each. With more words, it is prose.
const MAX_WORDS: usize = 2;

#[derive(Clone, Default, Hash)]
pub struct Line {
    /// Empty unless it is as long as a row or as a whole grid.
    pub cells: Vec<Vec<Field>>,
    /// The most fields that a cell has, unless all are lone marks.
    pub cell_width: Option<usize>,
    /// All its numbers, whatever stands between them.
    pub numbers: Vec<i32>,
    pub has_commas: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Token<'a> {
    Number(i32),
    Arrow(i32),
    Word(&'a str),
    Open,
    Close,
    Space,
    /// A comma or the like.
    Joint,
}

impl Line {
    pub fn parse(text: &str) -> Self {
        let tokens = tokens(text);
        let after_label = || text.split_once(':').map(|(_, rest)| self::tokens(rest));
        let from_bracket =
            || text.find('[').filter(|&at| at > 0).map(|at| self::tokens(&text[at..]));
        let drawn = with_arrows(&tokens);
        let has_commas = drawn.is_none() && text.contains(',');
        let cells = drawn
            .or_else(|| cells(&from_bracket()?).filter(|cells| cells.len() > 6))
            .or_else(|| cells(&after_label()?))
            .or_else(|| cells(&tokens))
            .unwrap_or_default();
        let cell_width = cells.iter().filter(|cell| cell[..] != [None]).map(Vec::len).max();
        let numbers = tokens.iter().filter_map(|token| token.field()?).collect();
        Self { cells, cell_width, numbers, has_commas }
    }

    /// Four cells, more with padding, or two grids side by side.
    pub fn is_row(&self) -> bool {
        (4..=8).contains(&self.cells.len())
    }
}

impl Token<'_> {
    fn field(self) -> Option<Field> {
        match self {
            Self::Number(value) | Self::Arrow(value) => Some(Some(value)),
            Self::Word(_) => Some(None),
            _ => None,
        }
    }
}

fn tokens(mut text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::with_capacity(text.len());
    while let Some(first) = text.chars().next() {
        let run = |skip: usize, goes_on: fn(char) -> bool| {
            text[skip..].find(|c| !goes_on(c)).map_or(text.len(), |end| skip + end)
        };
        let mut length = first.len_utf8();
        let is_negative = first == '-' && text[1..].starts_with(|c: char| c.is_ascii_digit());
        let token = match first {
            // A colour code ends at its first letter.
            '\x1b' => {
                length = text.find(|c: char| c.is_ascii_alphabetic()).map_or(length, |end| end + 1);
                None
            }
            _ if first.is_ascii_digit() || is_negative => {
                let digits = run(1, |c| c.is_ascii_digit());
                // With a suffix, as in `12번`.
                length = run(digits, char::is_alphabetic);
                Some(Token::Number(text[..digits].parse().unwrap_or(i32::MAX)))
            }
            _ if first.is_alphabetic() => {
                length = run(0, char::is_alphabetic);
                // Not a prefix, as in `F12`, nor a field's name, as in `dir=3`.
                let is_name = text[length..].starts_with(|c: char| c.is_ascii_digit() || c == '=');
                (!is_name).then_some(Token::Word(&text[..length]))
            }
            '[' | '(' | '{' | '<' => Some(Token::Open),
            ']' | ')' | '}' | '>' => Some(Token::Close),
            ',' | ';' | ':' | '/' | '=' => Some(Token::Joint),
            '\'' | '"' => None,
            _ if first.is_whitespace() || "|│".contains(first) => Some(Token::Space),
            _ => Some(match ARROWS.iter().position(|&arrow| arrow == first) {
                Some(index) => Token::Arrow(index as i32 + 1),
                None => {
                    length = text.len() - text.trim_start_matches(first).len();
                    Token::Word(&text[..length])
                }
            }),
        };
        tokens.extend(token);
        text = &text[length..];
    }
    tokens
}

/// A row as `trace` draws it: only what has an arrow, or is a dot, is a cell. Prose may follow.
fn with_arrows(tokens: &[Token]) -> Option<Vec<Vec<Field>>> {
    let mut cells = Vec::new();
    for (i, token) in tokens.iter().enumerate() {
        match (token, tokens.get(i + 1)) {
            (Token::Number(_) | Token::Word(_), Some(&Token::Arrow(direction))) => {
                cells.push(vec![token.field()?, Some(direction)]);
            }
            (Token::Word("·"), _) => cells.push(vec![None]),
            (Token::Word("*"), _) => {}
            (Token::Word(_), _) => break,
            _ => {}
        }
    }
    cells.truncate(cells.len() / 4 * 4);
    matches!(cells.len(), 4 | 8).then_some(cells)
}

/// The first way to cut the tokens that gives a row or a whole grid.
fn cells(tokens: &[Token]) -> Option<Vec<Vec<Field>>> {
    let is_word = |token: &&Token| matches!(token, Token::Word(word) if word.chars().count() > 1);
    let words = BTreeSet::from_iter(tokens.iter().filter(is_word));
    let fields = |tokens: &[Token]| Vec::from_iter(tokens.iter().filter_map(|token| token.field()));
    let all = Some(fields(tokens)).filter(|all| all.len() >= 4 && words.len() <= MAX_WORDS)?;
    let one_each = || all.iter().map(|&field| vec![field]).collect();
    let by_spaces = || {
        let words = tokens.split(|&token| token == Token::Space).map(fields);
        words.filter(|fields| !fields.is_empty()).collect()
    };
    let in_pairs = || all.chunks(2).map(Vec::from).collect();
    let is_whole = |cells: &Vec<Vec<Field>>| matches!(cells.len(), 16..=18 | 25 | 36);
    let is_row = |cells: &Vec<Vec<Field>>| matches!(cells.len(), 4..=6);
    let by_brackets = by_brackets(tokens);
    // Four lists of four are a whole grid rather than a row of records.
    let is_square = by_brackets.iter().all(|cell| cell.len() == by_brackets.len());
    let cuts: [&dyn Fn() -> Vec<Vec<Field>>; 2] = [&by_spaces, &one_each];
    let cuts = [by_brackets].into_iter().filter(|_| !is_square).chain(cuts.iter().map(|cut| cut()));
    let is_padded = |cells: &Vec<Vec<Field>>| !matches!(cells.len(), 4 | 16 | 17);
    let best = cuts.filter(|cells| is_whole(cells) || is_row(cells)).min_by_key(is_padded);
    best.or_else(|| matches!(all.len(), 8 | 32).then(in_pairs))
}

/// Each innermost pair of brackets is a cell, and so is each field outside them.
fn by_brackets(tokens: &[Token]) -> Vec<Vec<Field>> {
    let (mut cells, mut open): (Vec<Vec<Field>>, _) = (Vec::new(), None);
    for (i, &token) in tokens.iter().enumerate() {
        match token {
            // In `7(6)`, the cell began before its bracket.
            Token::Open => {
                let is_glued = i > 0 && matches!(tokens[i - 1], Token::Number(_));
                open = Some(cells.len() - usize::from(is_glued));
            }
            Token::Close => {
                if let Some(start) = open.take() {
                    let fields = cells.split_off(start).concat();
                    cells.push(if fields.is_empty() { vec![None] } else { fields });
                }
            }
            _ => cells.extend(token.field().map(|field| vec![field])),
        }
    }
    cells
}
