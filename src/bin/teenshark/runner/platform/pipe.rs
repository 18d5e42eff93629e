//! Faster pipes on Linux, where the kernel's share of a pipeline is larger than the solver's.

#[cfg(not(target_os = "linux"))]
pub use elsewhere::*;
#[cfg(target_os = "linux")]
pub use linux::*;

#[cfg(target_os = "linux")]
mod linux {
    use std::io::{self, PipeReader, PipeWriter, Read, Stdin};
    use std::os::fd::AsFd;

    use rustix::pipe::{SpliceFlags, fcntl_setpipe_size, splice};

    /// Lets a pipe hold more than 64 KB, and tells whether that worked.
    pub fn widen(pipe: impl AsFd) -> bool {
        fcntl_setpipe_size(pipe, 1 << 20).is_ok()
    }

    pub fn reader(stdin: Stdin) -> Box<dyn Read + Send> {
        match widen(&stdin).then(io::pipe) {
            Some(Ok((outlet, inlet))) if widen(&inlet) => Box::new(Relay { stdin, inlet, outlet }),
            _ => Box::new(stdin),
        }
    }

    /// A pipe is locked while it is copied from, which stalls its writer. Moving its pages to a
    /// pipe of our own takes no copy.
    struct Relay {
        stdin: Stdin,
        inlet: PipeWriter,
        outlet: PipeReader,
    }

    impl Read for Relay {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let moved =
                splice(&self.stdin, None, &self.inlet, None, buffer.len(), SpliceFlags::empty())?;
            self.outlet.read_exact(&mut buffer[..moved]).map(|()| moved)
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod elsewhere {
    use std::io::{Read, Stdin};

    pub fn widen<T>(_: T) -> bool {
        false
    }

    pub fn reader(stdin: Stdin) -> Box<dyn Read + Send> {
        Box::new(stdin)
    }
}
