use std::io::{self, Read};
use std::iter;

use proptest::prelude::*;

use super::fast::Fast;
use super::general::General;
use super::parser::next_char;
use super::*;
use crate::board::{self, Board, Cell};
use crate::testing::{any_board, seeded};
use crate::vector::InstructionSet;

const SAMPLE: &str = "7 6 2 3 15 6 9 8\n3 1 1 8 14 7 10 1\n6 1 13 6 4 3 11 4\n16 1 8 7 5 2 12 2\n";

const ARROWS: &str = "16→ 1↙ 4← 12↗\n14→ 7↘ 3↙ 10↖\n5↖ 15↖ 8← 6↙\n11↗ 2↙ 13↓ 9↙\n";
const THIRD: &str = "12 6 14 5 4 5 6 7\n15 1 11 7 3 7 7 5\n10 3 8 3 16 6 1 1\n5 8 2 7 13 6 9 2\n";

type Drained = (Vec<Board>, Option<ParseError>);

/// Delivers its bytes so many at a time, as a pipe might.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1 as u64).read(buffer)
    }
}

fn drain(reader: Reader<impl Read>) -> Drained {
    let mut outcome = (Vec::new(), None);
    for item in reader {
        assert_eq!(outcome.1, None, "nothing follows an error");
        match item {
            Ok(board) => outcome.0.push(board),
            Err(ReadError::Parse(error)) => outcome.1 = Some(error),
            Err(ReadError::Io(error)) => panic!("{error}"),
        }
    }
    outcome
}

fn read(bytes: impl AsRef<[u8]>) -> Drained {
    drain(Reader::new(bytes.as_ref()))
}

fn general_alone(bytes: &[u8]) -> Drained {
    let (mut general, mut boards) = (General::new(), Vec::new());
    let mut rest = bytes;
    let mut chars = iter::from_fn(|| {
        let (c, length) = next_char(rest, true)?;
        rest = &rest[length..];
        Some(c)
    });
    let pushed = chars.try_for_each(|c| general.push(c).map(|board| boards.extend(board)));
    let error = pushed.and_then(|()| general.finish()).map(|board| boards.extend(board)).err();
    (boards, error)
}

#[test]
fn boards_are_read_as_people_bring_them() {
    let one_line = SAMPLE.trim().replace('\n', " ");
    let mut forms = [
        SAMPLE.replace('\n', "\r\n"),
        SAMPLE.replace('\n', "\r"),
        SAMPLE.replace('\n', " \n\n"),
        SAMPLE.replace('\n', " # a row\n"),
        SAMPLE.replace(' ', "\t"),
        SAMPLE.replace(' ', "\u{a0}"),
        SAMPLE.replace(' ', "\u{3000}"),
        SAMPLE.replace(' ', "\n"),
        SAMPLE.replace(' ', ";"),
        format!("{one_line} "),
        format!("\u{feff}{SAMPLE}"),
        format!("[[{}]]\n", SAMPLE.trim().replace(' ', ", ").replace('\n', "],\n [")),
    ]
    .map(String::into_bytes)
    .to_vec();
    let cp949 = b"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1";
    let titles =
        ["예제 입력 1", "1번 예제", "Case 2:", "19236 청소년 상어", "# 1 2 3 4 5 6", "-----"];
    for title in titles.map(str::as_bytes).into_iter().chain([&cp949[..]]) {
        forms.push([title, b"\n", SAMPLE.as_bytes()].concat());
    }
    let board: Board = SAMPLE.parse().unwrap();
    assert_eq!(board.to_string(), SAMPLE);
    for form in forms {
        assert_eq!(read(form.repeat(5)), (vec![board; 5], None), "{}", form.escape_ascii());
    }
    let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}예제\r\n{SAMPLE}").encode_utf16().flat_map(bytes).collect()
    };
    for form in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), one_line.into_bytes()] {
        assert_eq!(read(form), (vec![board], None));
    }
}

#[test]
fn arrows_are_read_as_directions() {
    let styled = ARROWS.replace('↙', "↙\u{fe0f}");
    for form in [ARROWS, &ARROWS.replace(' ', ""), &ARROWS.replace('→', " → "), &styled] {
        let (boards, error) = read([SAMPLE, form, "입력 → 3\n", THIRD].concat());
        assert_eq!((crate::solve_all(&boards), error), (vec![33, 43, 76], None), "{form}");
    }
    let board: Board = SAMPLE.parse().unwrap();
    assert_eq!(board.fish().map(|fish| fish.to_string()).join(" ").parse(), Ok(board));
}

#[test]
fn errors_have_a_place_and_a_cause() {
    use Cause::*;
    let with = |from, to| SAMPLE.replacen(from, to, 1);
    let twice = board::RepeatedFish { number: 7, cell: Cell::new(1, 2).unwrap(), missing: 14 };
    let cases = [
        (with("14", "7"), "2:9", RepeatedFish(twice)),
        (with("14", "17"), "2:9", FishOutOfRange(17)),
        (with("7", "263"), "1:1", FishOutOfRange(263)),
        (with("7", "4294967303"), "1:1", Huge("4294967303".into())),
        (with("9 8", "9 9"), "1:16", DirectionOutOfRange { direction: 9, zero_based: false }),
        (
            SAMPLE.replace(" 8\n", " 0\n").replace("1 8 14", "1 0 14"),
            "1:16",
            DirectionOutOfRange { direction: 0, zero_based: true },
        ),
        (with("15", "-15"), "1:9", Negative("-15".into())),
        (with("15", "1.5"), "1:9", Decimal("1.5".into())),
        (with("15", "l5"), "1:9", NotANumber("l5".into())),
        (with("7", "seven"), "1:1", NotANumber("seven".into())),
        (with("7", "７"), "1:1", NotANumber("７".into())),
        (with("3 1 1", "예제\n3 1 1"), "2:1", NotANumber("예제".into())),
        (with(" 10 1", " 10"), "2:1", RowLength(7)),
        (with(" 12 2", ""), "4:12", Incomplete(30)),
        (format!("1\n{SAMPLE}"), "1:1", LeadingNumber(1)),
        (format!("{SAMPLE}33\n"), "5:1", TrailingNumber(33)),
        (format!("{SAMPLE}예제 출력 1\n33\n{SAMPLE}"), "6:1", TrailingNumber(33)),
        (format!("{SAMPLE}예제 출력 1\n33\n예제 입력 2\n{SAMPLE}"), "6:1", TrailingNumber(33)),
        (format!("{SAMPLE}33\n2 번째\n{SAMPLE}"), "5:1", TrailingNumber(33)),
        (format!("{SAMPLE}33\n43\n76\n"), "5:1", TrailingNumber(33)),
        (format!("2\nCase 1:\n{SAMPLE}"), "1:1", LeadingNumber(2)),
        (
            SAMPLE.lines().zip(1..).map(|(row, n)| format!("{n}\t{row}\n")).collect(),
            "1:1",
            RowLength(9),
        ),
        (format!("1\t{}", SAMPLE.replace('\n', " ")), "1:1", RowLength(33)),
        (with("16 1", "4 16 1"), "4:1", RowLength(9)),
        (with("14", "17").replace('\n', " ").repeat(2), "1:26", FishOutOfRange(17)),
        (with("14", "17").replace(' ', "\n"), "13:1", FishOutOfRange(17)),
        (with("15", "→"), "1:9", NotANumber("→".into())),
        (with("12 2", "12 2→"), "4:18", NotANumber("→".into())),
        (ARROWS.replace("16", "S"), "1:1", NotANumber("S".into())),
        ("예제 입력 1\n".into(), "2:1", Empty),
        (String::new(), "1:1", Empty),
        ("\x7fELF\0".into(), "1:1", Binary),
    ];
    for (text, place, cause) in cases {
        let error = read(&text).1.expect(&text);
        assert_eq!((&*error.place.to_string(), error.cause), (place, cause), "{text}");
    }
    assert_eq!(SAMPLE.repeat(2).parse::<Board>().unwrap_err().cause, SeveralBoards);
}

#[test]
fn a_board_that_is_not_read_is_never_taken_for_a_title() {
    let full_width = |c: char| c.to_digit(10).and_then(|d| char::from_u32(0xff10 + d)).unwrap_or(c);
    let one_line = SAMPLE.replace('\n', " ");
    for board in [
        SAMPLE.chars().map(full_width).collect(),
        SAMPLE.replace(' ', "-"),
        SAMPLE.lines().map(|row| format!("row {}\n", row.replace(' ', ""))).collect(),
        ARROWS.replace(['→', '↙', '←', '↗', '↘', '↖', '↓'], "⇒"),
        "16 right 1 down-left 4 left 12 up-right".into(),
        (1..=16).map(|fish| format!("fish {fish} up\n")).collect(),
        "⑯ ⑦ ① ④ ④ ③ ⑫ ⑧".into(),
        format!("board {one_line}"),
        format!("board:{}", one_line.replace(' ', "_")),
    ] {
        let (boards, error) = read(format!("{SAMPLE}{board}\n{SAMPLE}"));
        assert_eq!((boards.len(), error.map(|error| error.place.line)), (1, Some(5)), "{board}");
    }
}

#[test]
fn a_board_in_another_encoding_is_never_taken_for_a_title() {
    let cp949_wide = |space: &[u8]| -> Vec<u8> {
        let widen = |byte| match byte {
            b'0'..=b'9' => vec![0xa3, byte + 0x80],
            b' ' => space.to_vec(),
            _ => vec![byte],
        };
        SAMPLE.bytes().chain(THIRD.bytes().flat_map(widen)).collect()
    };
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let (little, big) = (utf16(SAMPLE, u16::to_le_bytes), utf16(SAMPLE, u16::to_be_bytes));
    for text in [
        cp949_wide(b" "),
        cp949_wide(b"\xa1\xa1"),
        [&little, THIRD.as_bytes()].concat(),
        [&big, THIRD.replace(' ', ",").as_bytes()].concat(),
        [&little, ARROWS.as_bytes()].concat(),
        [&little[..], &big].concat(),
        [SAMPLE.as_bytes(), &little].concat(),
    ] {
        let (boards, error) = drain(Reader::new(Trickle(&text, 7)));
        let line = error.map(|error| error.place.line);
        assert_eq!((boards.len(), line), (1, Some(5)), "{}", text.escape_ascii());
    }
    assert_eq!(read([&little, THIRD.as_bytes()].concat()).1.unwrap().cause, Cause::Binary);
}

#[test]
fn a_short_board_is_not_completed_by_the_next() {
    let short = SAMPLE.replace(" 12 2", "");
    let on_one_line = |board: &str| board.trim().replace('\n', " ") + "\n";
    for (boards, length) in [
        ([SAMPLE, &short, THIRD, THIRD].map(String::from), 6),
        ([SAMPLE, &short, THIRD, THIRD].map(on_one_line), 30),
    ] {
        let (read, error) = read(boards.concat());
        assert_eq!((read.len(), error.unwrap().cause), (1, Cause::RowLength(length)));
    }
}

#[test]
fn an_endless_field_is_refused() {
    for byte in *b"1x" {
        assert!(drain(Reader::new(io::repeat(byte))).1.is_some());
        assert!(drain(Reader::new(b"7 6 2 3 15 ".chain(io::repeat(byte)))).1.is_some());
    }
}

#[test]
fn the_fast_parser_takes_plain_text_itself() {
    for set in InstructionSet::available() {
        for line_end in ["\n", "\r\n", " ", "], [", " \n\n\n", "\r\n\r\n"] {
            let text = format!(" {}", SAMPLE.replace('\n', line_end).repeat(500));
            let mut boards = Vec::new();
            Fast::new(set).parse(text.as_bytes(), &mut Place { line: 1, column: 1 }, &mut boards);
            assert!(boards.len() >= 499, "{} boards with {line_end:?}, {set:?}", boards.len());
        }
    }
}

/// Boards in assorted layouts, with a few bytes changed.
fn nearly_boards() -> impl Strategy<Value = Vec<u8>> {
    let gap = prop::sample::select(&[" ", " ", "  ", "\t", ", ", "\n", "\u{a0}"][..]);
    let line_end = prop::sample::select(&["\n", "\n", "\r\n", "\r", " ", "\n\n", "]\n["][..]);
    let title = prop::sample::select(
        &["", "", "", "", "", "", "\ncase 1\n", "# 7\n", "\nno. 123456789012\n"][..],
    );
    let board = (any_board(), title, line_end).prop_map(|(board, title, line_end)| {
        title.to_owned() + &board.to_string().replace('\n', line_end)
    });
    let byte = prop_oneof![any::<u8>(), prop::sample::select(&b"00112345678999 \r\n#-.x"[..])];
    let edits = prop::collection::vec((any::<prop::sample::Index>(), byte, 0..3), 0..3);
    (prop::collection::vec(board, 1..12), 1..30_usize, gap, edits).prop_map(
        |(boards, copies, gap, edits)| {
            let mut text = boards.concat().repeat(copies).replace(' ', gap).into_bytes();
            for (index, byte, kind) in edits {
                let at = index.index(text.len());
                match kind {
                    0 => text[at] = byte,
                    1 => text.insert(at, byte),
                    _ => _ = text.remove(at),
                }
            }
            text
        },
    )
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_fast_parser_changes_nothing(text in nearly_boards(), chunk in 1..20_000_usize) {
        let expected = general_alone(&text);
        for set in InstructionSet::available() {
            prop_assert_eq!(&drain(Reader::with(set, Trickle(&text, chunk))), &expected, "{:?}", set);
        }
    }

    #[test]
    fn one_board_parses_as_it_reads(text in nearly_boards(), length in 60..200_usize) {
        let text = String::from_utf8_lossy(&text[..length.min(text.len())]);
        let expected = Some(general_alone(text.as_bytes())).filter(|(boards, error)| boards.len() == 1 && error.is_none());
        prop_assert_eq!(text.parse::<Board>().ok(), expected.map(|(boards, _)| boards[0]));
    }

    #[test]
    fn any_bytes_are_read_alike_however_they_arrive(bytes in any::<Vec<u8>>(), chunk in 1..5_usize) {
        prop_assert_eq!(drain(Reader::new(Trickle(&bytes, chunk))), read(&bytes));
    }
}
