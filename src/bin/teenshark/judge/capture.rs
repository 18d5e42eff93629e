//! A program's output, in bounded memory.

use std::io::{self, Read, Write};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard};
use std::{mem, thread};

/// More on stdout is OLE. A print after every move of the largest game takes about a tenth of it.
pub const MAX_OUTPUT: usize = 16 << 20;
const TAIL: usize = 2048;

#[derive(Clone, Default)]
pub struct Output {
    /// Up to `MAX_OUTPUT` bytes.
    pub head: Vec<u8>,
    pub tail: Vec<u8>,
    pub length: usize,
}

/// A pipe that a thread of its own drains. The thread is never joined: a process that has escaped
/// may keep the pipe open.
#[derive(Clone, Default)]
pub struct Capture(Arc<Mutex<Output>>);

impl Capture {
    /// `open` is dropped when the pipe closes.
    pub fn start(mut pipe: impl Read + Send + 'static, open: Sender<()>) -> io::Result<Self> {
        let capture = Self::default();
        let mut sink = capture.clone();
        thread::Builder::new().spawn(move || {
            _ = io::copy(&mut pipe, &mut sink);
            drop(open);
        })?;
        Ok(capture)
    }

    pub fn is_over_limit(&self) -> bool {
        self.lock().length > MAX_OUTPUT
    }

    pub fn take(self) -> Output {
        mem::take(&mut self.lock())
    }

    fn lock(&self) -> MutexGuard<'_, Output> {
        self.0.lock().expect("no holder panics")
    }
}

impl Write for Capture {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let Output { head, tail, length } = &mut *self.lock();
        head.extend(&bytes[..bytes.len().min(MAX_OUTPUT - head.len())]);
        tail.extend(&bytes[bytes.len().saturating_sub(TAIL)..]);
        tail.drain(..tail.len().saturating_sub(TAIL));
        *length = length.saturating_add(bytes.len());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
