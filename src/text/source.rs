//! A stream of bytes as chunks of UTF-8.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The most bytes read at a time.
const CHUNK: usize = 512 * 1024;
/// Room before a chunk's text for the first part of a character.
const HEADROOM: usize = 4;

pub struct Source<R> {
    bytes: DecodeReaderBytes<R, Vec<u8>>,
}

/// The bytes of one read. None means the end.
pub struct Chunk {
    buffer: Vec<u8>,
    len: usize,
}

impl<R: Read> Source<R> {
    pub fn new(bytes: R) -> Self {
        let bytes = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build_with_buffer(bytes, vec![0; CHUNK])
            .expect("the buffer holds a character");
        Self { bytes }
    }

    /// Replaces the chunk with what has arrived, waiting only for the first byte.
    pub fn read(&mut self, chunk: &mut Chunk) -> io::Result<()> {
        chunk.len = 0;
        loop {
            match self.bytes.read(&mut chunk.buffer[HEADROOM..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result.map(|len| chunk.len = len),
            }
        }
    }
}

impl Chunk {
    pub fn new() -> Self {
        Self { buffer: vec![0; HEADROOM + CHUNK], len: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn is_full(&self) -> bool {
        self.len == CHUNK
    }

    /// The text, after the few bytes that were left over from the chunk before.
    pub(super) fn text_after(&mut self, carried: &[u8]) -> &[u8] {
        let text = &mut self.buffer[HEADROOM - carried.len()..HEADROOM + self.len];
        text[..carried.len()].copy_from_slice(carried);
        text
    }
}
