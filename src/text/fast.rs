//! The vector parser, for runs of valid boards written in digits and ASCII separators, with
//! whole rows on each line.
//!
//! It never reports an error. It stops after the last board that it is sure of, and the general
//! parser goes on from there, so the two cannot disagree about what is wrong.
//!
//! The scan gives each byte a lane, and keeps the lanes in which a number ends:
//!
//! ```text
//! before          _   2   _   1   5   _   6  \n   3      the text, loaded one byte early,
//! here            2   _   1   5   _   6  \n   3   _      in place,
//! after           _   1   5   _   6  \n   3   _   1      and one byte late
//! ends            1   0   0   1   0   1   0   1   0      a digit here, and none after
//! breaks          0   0   0   0   0   0   1   0   0
//! gaps            0   1   1   0   1   0   1   0   1      not `ends`; the lowest bit is on the left
//! gaps + breaks   0   1   1   0   1   0   0   1   1      the break has carried into the next end
//! values          2          15       6       3*         ten more after a digit; * starts a line
//! ```

use std::array;

use fearless_simd::{dispatch, prelude::*};
use fearless_simd_macros::simd;

use super::error::Place;
use super::field::is_separator;
use crate::board::Board;
use crate::vector::{InstructionSet, MAX_LANES, Table, load, store};

/// Bytes of text taken at a time, so that they are still in cache when their numbers are checked.
const MAX_PIECE: usize = 32 * 1024;
/// Pieces start small and double: all that is scanned past a board in another layout is wasted.
const FIRST_PIECE: usize = 512;

/// Marks a line's first number. Unless that starts a row too, the mark puts it out of range.
const STARTS_LINE: u8 = 0x80;

/// By a byte's low nibble: a bit for each high nibble with which it makes a digit or a separator.
const PLAIN: [u8; 16] = {
    let (mut plain, mut byte) = ([0; 16], 0_u8);
    while byte < 128 {
        if byte.is_ascii_digit() || is_separator(byte as char) {
            plain[byte as usize % 16] |= 1 << (byte / 16);
        }
        byte += 1;
    }
    plain
};

pub struct Fast {
    set: InstructionSet,
    /// One piece's numbers, with room for whole vectors past the end.
    numbers: Vec<u8>,
}

impl Fast {
    pub fn new(set: InstructionSet) -> Self {
        Self { set, numbers: Vec::new() }
    }

    /// Appends the boards that start at `text[1]`, which is a separator or a number's first digit,
    /// and moves `place` over them. Returns how many bytes that was, up to the last board's last
    /// digit. `text[0]` has been read already, and is there only to be looked back at.
    pub fn parse(&mut self, text: &[u8], place: &mut Place, boards: &mut Vec<Board>) -> usize {
        let room = text.len().min(MAX_PIECE) / 2 + 2 * MAX_LANES;
        self.numbers.resize(room.max(self.numbers.len()), 0);
        dispatch!(self.set.0, simd => parse(simd, text, &mut self.numbers, place, boards))
    }
}

/// A piece ends anywhere, so the next one starts again from the last whole board:
///
/// ```text
/// … 12 2⏎16 7 1 4 … 13 5 9 4⏎12 6 14 5 4 …
///      │└────── read ──────┘│        └ scan.end: three numbers and a line break too far
///      │                    └ end
///      └ piece[0], which is text[last_read]
/// ```
#[simd]
fn parse<S: Simd>(
    simd: S,
    text: &[u8],
    numbers: &mut [u8],
    place: &mut Place,
    boards: &mut Vec<Board>,
) -> usize {
    let (mut last_read, mut piece_length) = (0, FIRST_PIECE);
    loop {
        let piece = &text[last_read..text.len().min(last_read + piece_length)];
        let scan = scan(simd, piece, numbers);
        let valid = push_valid_boards(simd, numbers, scan.numbers / 32, boards);
        if valid == 0 {
            return last_read;
        }
        let end = end_of_number(piece, scan.end, scan.numbers - valid * 32);
        let later_breaks = (end..scan.end).filter(|&i| breaks_line(piece, i)).count();
        place.line += (scan.breaks - later_breaks) as u64;
        let read = &piece[1..end];
        place.column = match read.iter().rev().position(|byte| matches!(byte, b'\n' | b'\r')) {
            Some(since_break) => since_break as u64 + 1,
            None => place.column + read.len() as u64,
        };
        last_read += read.len();
        piece_length = MAX_PIECE.min(2 * piece_length);
    }
}

struct Scan {
    /// `text[1..end]` is plain.
    end: usize,
    /// How many numbers end there, and how many lines.
    numbers: usize,
    breaks: usize,
}

/// Writes out the value of each number, until the text is no longer plain or 0 to 19.
#[inline(always)]
fn scan<S: Simd>(simd: S, text: &[u8], numbers: &mut [u8]) -> Scan {
    let plain = Table::new(simd, PLAIN);
    let high_bit = Table::new(simd, array::from_fn(|high| if high < 8 { 1 << high } else { 0 }));
    let mut scan = Scan { end: 1, numbers: 0, breaks: 0 };
    let mut carry = 0;
    while let Some(window) = text.get(scan.end - 1..=scan.end + S::u8s::LEN) {
        let (before, here, after) =
            (load(simd, window, 0), load(simd, window, 1), load(simd, window, 2));
        // Digits become the ten lowest signed bytes, so that one comparison finds them.
        let is_digit = |bytes: S::u8s| (bytes + (128 - b'0')).cast_signed().simd_lt(-128 + 10);
        let (digit_before, digit, digit_after) =
            (is_digit(before), is_digit(here), is_digit(after));

        // Judging the next byte, not this one, makes sure that a number ends at a separator.
        let odd = (plain.get(after & 15) & high_bit.get(after >> 4)).simd_eq(0)
            | digit & digit_after & (digit_before | here.simd_ne(b'1'));
        let ends_number = digit & !digit_after;
        let ends_line = here.simd_eq(b'\r') | here.simd_eq(b'\n') & before.simd_ne(b'\r');
        let (ends, breaks) = (ends_number.to_bitmask(), ends_line.to_bitmask());

        // Added to the gaps between numbers' ends, a line break carries into the next of them.
        let gaps = !ends & u64::MAX >> (64 - S::u8s::LEN);
        let carried = u128::from(gaps) + u128::from(breaks) + carry;
        carry = carried >> S::u8s::LEN;
        let starts_line = S::mask8s::from_bitmask(simd, carried as u64);
        let only = |mask: S::mask8s, value: u8| mask.to_vector().cast_unsigned() & value;
        let values = (here & 15) + only(digit_before, 10) + only(starts_line, STARTS_LINE);
        store::<S>(values.compress(ends_number), numbers, scan.numbers);

        if odd.any_true() {
            let lanes = odd.to_bitmask().trailing_zeros();
            let sound = (1 << lanes) - 1;
            scan.numbers += (ends & sound).count_ones() as usize;
            scan.breaks += (breaks & sound).count_ones() as usize;
            scan.end += lanes as usize;
            break;
        }
        scan.numbers += ends.count_ones() as usize;
        scan.breaks += breaks.count_ones() as usize;
        scan.end += S::u8s::LEN;
    }
    scan
}

/// Appends the first of `available` boards, up to one that is invalid, and returns how many.
#[inline(always)]
fn push_valid_boards<S: Simd>(
    simd: S,
    numbers: &[u8],
    available: usize,
    boards: &mut Vec<Board>,
) -> usize {
    let per_vector = S::u8s::LEN / 16;
    let bit = |first: usize| array::from_fn(|i| if i / 8 == first / 8 { 1 << (i % 8) } else { 0 });
    let (low_bit, high_bit) = (Table::new(simd, bit(0)), Table::new(simd, bit(8)));
    let first_half = S::u8s::from_fn(simd, |lane| lane as u8 % 16).simd_lt(8);
    let unmark = S::u8s::from_fn(simd, |fish| if fish % 4 == 0 { !STARTS_LINE } else { !0 });
    let start = boards.len();
    for first in (0..available).step_by(per_vector) {
        let (left, right) =
            (load(simd, numbers, first * 32), load(simd, numbers, first * 32 + S::u8s::LEN));
        let (number, direction) = left.deinterleave(right);
        let number = number & unmark;
        let (index, direction) = (number - 1, direction - 1);

        // Gather a bit for each fish: those of 1 to 8 in a board's first half, 9 to 16 in its
        // second. Sixteen fish that set all sixteen bits are all different.
        let (low, high) = (low_bit.get(index & 15), high_bit.get(index & 15));
        let crossing = first_half.select(high, low);
        let mut seen = first_half.select(low, high) | crossing.slide_within_blocks::<8>(crossing);
        for shift in [32, 16, 8] {
            seen |= (seen.bitcast::<S::u64s>() >> shift).bitcast::<S::u8s>();
        }
        let missing = seen.simd_ne(0xff).to_bitmask() & 0x0101_0101_0101_0101;
        let invalid = missing | (index & !15 | direction & !7).simd_ne(0).to_bitmask();

        let fish = number << 3 | direction;
        boards.extend(fish.as_slice().as_chunks().0.iter().copied().map(Board::from_checked_bytes));
        if invalid != 0 {
            boards.truncate(start + first + invalid.trailing_zeros() as usize / 16);
            break;
        }
    }
    boards.truncate(start + available);
    boards.len() - start
}

/// The index after the number that ends before `end` and has `later` more between itself and there.
fn end_of_number(text: &[u8], end: usize, later: usize) -> usize {
    let ends_number = |&at: &usize| text[at - 1].is_ascii_digit() && !text[at].is_ascii_digit();
    (1..=end).rev().filter(ends_number).nth(later).expect("the scan counted it")
}

fn breaks_line(text: &[u8], at: usize) -> bool {
    text[at] == b'\r' || text[at] == b'\n' && text[at - 1] != b'\r'
}
