//! What the systems have in common.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};
use teenshark::check::End;

/// What a process and its descendants have used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub bytes: u64,
    /// Whether any of their threads is running or ready to, if the system tells.
    pub wants_core: Option<bool>,
}

impl Usage {
    pub(super) fn of(processes: &[&Process]) -> Self {
        Self {
            cpu: Duration::from_millis(processes.iter().map(|it| it.accumulated_cpu_time()).sum()),
            bytes: processes.iter().map(|process| process.memory()).sum(),
            wants_core: None,
        }
    }
}

pub struct Exit {
    pub end: End,
    /// With the peak of its memory.
    pub usage: Usage,
}

/// What the user asks for by key or by signal.
#[cfg_attr(windows, expect(dead_code, reason = "nothing suspends a console program"))]
pub enum Request {
    Quit,
    Suspend,
}

/// A compiler or an interpreter, with the environment that it needs.
pub struct Tool {
    pub path: PathBuf,
    pub env: Vec<(OsString, OsString)>,
}

impl Tool {
    pub(super) fn on_path(name: &str) -> impl Iterator<Item = Self> {
        which::which_all(name).into_iter().flatten().map(|path| Self { path, env: Vec::new() })
    }
}

/// None on a system that cannot list them.
pub(super) fn processes(which: ProcessesToUpdate) -> Option<System> {
    let mut system = System::new().ok()?;
    let wanted = ProcessRefreshKind::nothing().with_memory().with_cpu().without_tasks();
    system.refresh_processes_specifics(which, true, wanted);
    Some(system)
}
