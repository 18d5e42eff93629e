//! One line of a log as a row of a grid, or as a whole grid.

/// Stands for `S`, `.`, `None` and other marks where a number would be.
const MARK: i16 = -1;

/// The numbers of a line that has 4, 8, 16 or 32.
#[derive(Clone, Copy)]
pub struct Line {
    pub number: u64,
    values: [i16; 32],
    count: usize,
    /// A bit for each kind of punctuation in it. Lines from one print statement share them.
    pub style: u16,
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
                line.style |= KINDS[usize::from(first)] & !GAP;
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

const GAP: u16 = 1;

/// By byte: whether it separates values, and with which bit of a style.
static KINDS: [u16; 256] = {
    let (mut kinds, gaps, mut i) = ([0; 256], b" \t\r\n,;:/|()[]{}<>", 0);
    while i < gaps.len() {
        kinds[gaps[i] as usize] = GAP | 1 << i.saturating_sub(3);
        i += 1;
    }
    kinds
};

fn is_gap(byte: u8) -> bool {
    KINDS[usize::from(byte)] != 0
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
