//! What the builds and the runs of one program share.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;

use super::error::Error;
use super::platform;
use super::supervisor::Supervisor;

const REMOVAL_ATTEMPTS: usize = 20;
const BETWEEN_ATTEMPTS: Duration = Duration::from_millis(50);

pub struct Workspace {
    pub supervisor: Arc<Supervisor>,
    /// The memory limit, all of which the stack may take.
    pub megabytes: u32,
    scratch: TempDir,
    is_closing: AtomicBool,
}

impl Workspace {
    pub fn new(supervisor: &Arc<Supervisor>, megabytes: u32) -> Result<Self, Error> {
        let scratch =
            platform::scratch_folder("teenshark-").map_err(Error::at(std::env::temp_dir()))?;
        Ok(Self {
            supervisor: Arc::clone(supervisor),
            megabytes,
            scratch,
            is_closing: false.into(),
        })
    }

    /// Makes all that is under way end with [`Error::Interrupted`].
    pub fn close(&self) {
        self.is_closing.store(true, Ordering::Relaxed);
    }

    pub fn is_stopping(&self) -> bool {
        self.is_closing.load(Ordering::Relaxed) || self.supervisor.is_interrupted()
    }

    /// A new, empty folder.
    pub fn folder(&self) -> Result<PathBuf, Error> {
        TempDir::new_in(&self.scratch).map(TempDir::keep).map_err(Error::at(self.scratch.path()))
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        self.supervisor.sweep();
        // Windows holds a program's files for a moment after it has died.
        for _ in 0..REMOVAL_ATTEMPTS {
            if fs::remove_dir_all(&self.scratch).is_ok() {
                break;
            }
            thread::sleep(BETWEEN_ATTEMPTS);
        }
    }
}
