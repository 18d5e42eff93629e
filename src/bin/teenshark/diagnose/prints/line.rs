//! One line of a log as a row of a grid, or as a whole grid.

/// Stands for `S`, `.`, `None` and other marks where a number would be.
const MARK: i16 = -1;

/// The numbers of a line that has 4, 8, 16 or 32.
#[derive(Clone, Copy)]
pub struct Line {
    pub number: u64,
    values: [i16; 32],
    count: usize,
    /// A hash of the punctuation. Lines from one print statement share it.
    pub style: u32,
}

impl Line {
    pub fn parse(number: u64, text: &[u8]) -> Option<Self> {
        // A label may come first: `row 0: 1 2 3 4`, or `depth 2 [[1, 2, …`.
        let after_label =
            || text.iter().position(|&byte| byte == b':').map(|colon| &text[colon + 1..]);
        let from_bracket = || {
            text.iter().position(|&byte| byte == b'[').filter(|&at| at > 0).map(|at| &text[at..])
        };
        let scan = |text| Self::scan(number, text);
        scan(text).or_else(|| scan(after_label()?)).or_else(|| scan(from_bracket()?))
    }

    fn scan(number: u64, text: &[u8]) -> Option<Self> {
        let mut line = Self { number, values: [0; 32], count: 0, style: 0 };
        let mut rest = text;
        while let Some(&first) = rest.first() {
            if is_gap(first) {
                if !first.is_ascii_whitespace() {
                    line.style = line.style.wrapping_mul(31).wrapping_add(first.into());
                }
                rest = &rest[1..];
                continue;
            }
            let field;
            (field, rest) =
                rest.split_at(rest.iter().position(|&byte| is_gap(byte)).unwrap_or(rest.len()));
            *line.values.get_mut(line.count)? = value(field)?;
            line.count += 1;
        }
        matches!(line.count, 4 | 8 | 16 | 32).then_some(line)
    }

    pub fn values(&self) -> &[i16] {
        &self.values[..self.count]
    }
}

fn is_gap(byte: u8) -> bool {
    byte.is_ascii_whitespace()
        || matches!(
            byte,
            b',' | b';'
                | b':'
                | b'/'
                | b'|'
                | b'('
                | b')'
                | b'['
                | b']'
                | b'{'
                | b'}'
                | b'<'
                | b'>'
        )
}

/// None for a word, which makes its line prose.
fn value(field: &[u8]) -> Option<i16> {
    let digits = field.strip_prefix(b"-").unwrap_or(field);
    if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) {
        let size = digits.iter().fold(0_i16, |size, digit| {
            size.saturating_mul(10).saturating_add((digit - b'0').into())
        });
        return Some(if digits.len() < field.len() { -size } else { size });
    }
    let words = ["None", "null", "shark", "상어", "--", "..", "__", "·"];
    (field.len() == 1 || words.iter().any(|word| field.eq_ignore_ascii_case(word.as_bytes())))
        .then_some(MARK)
}
