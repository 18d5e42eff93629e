//! Boards and answers as text.

use std::fmt;

use crate::board::Board;

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({:?})", self.to_string())
    }
}

/// Four lines of four `number direction` pairs, each line with its newline.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.write_text(&mut text);
        f.write_str(&String::from_utf8_lossy(&text))
    }
}

impl Board {
    /// Appends what [`Display`](fmt::Display) writes, without the cost of formatting.
    pub fn write_text(&self, text: &mut Vec<u8>) {
        // Nine one-digit and seven two-digit fish: every board is the same length.
        const LENGTH: usize = 9 * 4 + 7 * 5;
        let (start, mut end) = (text.len(), 0);
        text.extend([0; 16 * 5 + 8]);
        let room: &mut [u8; 16 * 5 + 8] = text.last_chunk_mut().expect("just added");
        for (i, &fish) in self.bytes().iter().enumerate() {
            room[end..end + 8]
                .copy_from_slice(&SPELLINGS[usize::from(i % 4 == 3)][usize::from(fish)]);
            end += 4 + usize::from(fish >> 3 >= 10);
        }
        text.truncate(start + LENGTH);
    }
}

/// Each fish byte's text, such as `14 7`: followed by a space, and by a newline.
static SPELLINGS: [[[u8; 8]; 256]; 2] = [spellings(b' '), spellings(b'\n')];

const fn spellings(gap: u8) -> [[u8; 8]; 256] {
    let mut spellings = [[0; 8]; 256];
    let mut fish = 0;
    while fish < 256 {
        let (number, direction) = (fish as u8 >> 3, b'1' + fish as u8 % 8);
        spellings[fish] = match number {
            ..10 => [b'0' + number, b' ', direction, gap, 0, 0, 0, 0],
            _ => [b'1', b'0' + number % 10, b' ', direction, gap, 0, 0, 0],
        };
        fish += 1;
    }
    spellings
}

/// Replaces `text` with the answers, one a line.
pub(crate) fn write_answers(answers: &[u8], text: &mut Vec<u8>) {
    text.resize(answers.len() * 4, 0);
    let (room, mut end) = (text.as_mut_slice(), 0);
    for &answer in answers {
        let (line, length) = LINES[usize::from(answer)];
        room[end..][..4].copy_from_slice(&line);
        end += usize::from(length);
    }
    text.truncate(end);
}

/// For each answer, its digits and a newline, and how many bytes that is.
static LINES: [([u8; 4], u8); 256] = {
    let mut lines = [([0; 4], 0); 256];
    let mut answer = 0;
    while answer < 256 {
        let n = answer as u8;
        let (hundreds, tens, ones) = (b'0' + n / 100, b'0' + n / 10 % 10, b'0' + n % 10);
        lines[answer] = match n {
            ..10 => ([ones, b'\n', 0, 0], 2),
            10..100 => ([tens, ones, b'\n', 0], 3),
            _ => ([hundreds, tens, ones, b'\n'], 4),
        };
        answer += 1;
    }
    lines
};
