//! What the characters between two separators mean.

use super::error::Cause;

/// Far past any fish, and short of overflow.
const MAX_DIGITS: usize = 9;
/// How much of a field an error quotes.
const MAX_QUOTED: usize = 24;
/// Fewer characters that hide a digit may be meant as they stand.
const MIN_GARBLED: usize = 4;

pub const fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, ',' | ';' | '|' | '[' | ']' | '(' | ')' | '{' | '}' | '"' | '\'')
        // A byte order mark, a zero-width space, and the marks that pick an arrow's style.
        || matches!(c, '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}')
}

/// The number of the direction that this arrow stands for.
pub fn arrow(c: char) -> Option<u32> {
    const ARROWS: [char; 8] = ['↑', '↖', '←', '↙', '↓', '↘', '→', '↗'];
    ARROWS.iter().position(|&arrow| arrow == c).map(|index| index as u32 + 1)
}

/// Whether this is what digits become when text in another encoding is appended to UTF-16: the
/// bytes of `7 ` then read as the one character U+2037.
pub fn hides_digit(c: char) -> bool {
    let [0, 0, high, low] = u32::from(c).to_be_bytes() else { return false };
    let is_plain = |byte: u8| byte == 0 || byte.is_ascii_digit() || is_separator(byte.into());
    !c.is_ascii()
        && (high.is_ascii_digit() && is_plain(low) || low.is_ascii_digit() && is_plain(high))
}

pub fn number(field: &str) -> Result<u32, Cause> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    if field.len() <= MAX_DIGITS && is_digits(field) {
        return Ok(field.bytes().fold(0, |value, digit| value * 10 + u32::from(digit - b'0')));
    }
    if field.chars().filter(|&c| hides_digit(c)).count() >= MIN_GARBLED {
        return Err(Cause::Binary);
    }
    let cause = match field.split_once('.') {
        _ if is_digits(field) => Cause::Huge,
        _ if field.strip_prefix(['-', '−']).is_some_and(is_digits) => Cause::Negative,
        Some((whole, fraction)) if is_digits(whole) && is_digits(fraction) => Cause::Decimal,
        _ => Cause::NotANumber,
    };
    let mut rest = field.chars();
    let mut quoted: String = rest.by_ref().take(MAX_QUOTED).collect();
    quoted.extend(rest.next().map(|_| '…'));
    Err(cause(quoted))
}
