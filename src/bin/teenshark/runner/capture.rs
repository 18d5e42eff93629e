//! Draining a program's stdout and stderr.

use std::io::{self, Read, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::Duration;
use std::{mem, thread};

use teenshark::check::Output;

#[derive(Default)]
pub struct Streams {
    pub stdout: Output,
    pub stderr: Output,
    pub closed: usize,
}

/// Each pipe has a thread of its own. It is never joined: a process that has escaped may keep the
/// pipe open.
#[derive(Clone, Default)]
pub struct Capture(Arc<(Mutex<Streams>, Condvar)>);

type Pick = fn(&mut Streams) -> &mut Output;

struct Sink(Capture, Pick);

impl Capture {
    pub fn start(
        stdout: impl Read + Send + 'static,
        stderr: impl Read + Send + 'static,
    ) -> io::Result<Self> {
        let capture = Self::default();
        capture.drain(stdout, |streams| &mut streams.stdout)?;
        capture.drain(stderr, |streams| &mut streams.stderr)?;
        Ok(capture)
    }

    fn drain(&self, mut pipe: impl Read + Send + 'static, pick: Pick) -> io::Result<()> {
        let mut sink = Sink(self.clone(), pick);
        let drain = move || {
            _ = io::copy(&mut pipe, &mut sink);
            sink.0.update(|streams| streams.closed += 1);
        };
        thread::Builder::new().spawn(drain).map(drop)
    }

    /// Waits at most so long for a condition, and tells whether it holds.
    pub fn wait(&self, patience: Duration, condition: impl Fn(&Streams) -> bool) -> bool {
        let waited = self.0.1.wait_timeout_while(self.streams(), patience, |now| !condition(now));
        !waited.expect("no holder panics").1.timed_out()
    }

    /// Stdout and stderr since the last time.
    pub fn take(&self) -> (Output, Output) {
        let streams = &mut *self.streams();
        (mem::take(&mut streams.stdout), mem::take(&mut streams.stderr))
    }

    pub fn streams(&self) -> MutexGuard<'_, Streams> {
        self.0.0.lock().expect("no holder panics")
    }

    fn update(&self, change: impl FnOnce(&mut Streams)) {
        change(&mut self.streams());
        self.0.1.notify_all();
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.update(|streams| self.1(streams).push(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
