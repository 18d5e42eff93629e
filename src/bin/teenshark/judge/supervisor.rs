//! Sees to it that judging leaves nothing behind: no folder and no process, even after Ctrl-C.

use std::fs::File;
use std::io::{Seek, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};
use tempfile::TempDir;

use super::Error;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct Supervisor {
    scratch: TempDir,
    /// Children that were there first, such as the `tee` of `> >(tee log)`. They are not ours.
    inherited: Vec<Pid>,
}

impl Supervisor {
    pub fn new() -> Result<Self, Error> {
        // This fails only if there already is a handler, which is then this one.
        _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
        #[cfg(unix)]
        {
            use rustix::process::{Resource, Rlimit, setrlimit};
            // Crashes are expected here; core files are slow, and litter.
            _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
        }
        // Orphans now become our children, so that `sweep` finds those that left their group.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));

        let scratch =
            TempDir::with_prefix("teenshark-").map_err(Error::at(std::env::temp_dir()))?;
        let system = has_children().then(processes).flatten();
        let inherited = system
            .iter()
            .flat_map(|system| children(system, own_pid()))
            .map(Process::pid)
            .collect();
        Ok(Self { scratch, inherited })
    }

    pub fn is_interrupted(&self) -> bool {
        INTERRUPTED.load(Ordering::Relaxed)
    }

    /// A new, empty folder.
    pub fn folder(&self) -> Result<TempDir, Error> {
        TempDir::new_in(&self.scratch).map_err(Error::at(self.scratch.path()))
    }

    /// A nameless file with this text, ready to be read.
    pub fn file_of(&self, text: &str) -> Result<File, Error> {
        let fill = |mut file: File| {
            file.write_all(text.as_bytes()).and_then(|()| file.rewind()).map(|()| file)
        };
        tempfile::tempfile_in(&self.scratch).and_then(fill).map_err(Error::at(self.scratch.path()))
    }

    /// The resident bytes of a process and its descendants.
    pub fn memory_of(&self, pid: u32) -> u64 {
        let Some(system) = processes() else { return 0 };
        let mut family = Vec::from_iter(system.process(Pid::from_u32(pid)));
        let mut next = 0;
        // The bound matters on Windows, where a dead parent's number can be reused by a child.
        while let Some(member) = family.get(next).filter(|_| next < system.processes().len()) {
            family.extend(children(&system, member.pid()));
            next += 1;
        }
        family.iter().map(|process| process.memory()).sum()
    }

    /// Kills whatever finished runs have left. No run may be under way.
    pub fn sweep(&self) {
        while let Some(system) = has_children().then(processes).flatten() {
            let strays =
                children(&system, own_pid()).filter(|child| !self.inherited.contains(&child.pid()));
            // Their children are ours on the next pass.
            if strays
                .filter(|stray| stray.status() == ProcessStatus::Zombie || stray.kill())
                .count()
                == 0
            {
                break;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.sweep();
    }
}

fn own_pid() -> Pid {
    Pid::from_u32(std::process::id())
}

/// None on a system that cannot list them.
fn processes() -> Option<System> {
    let (mut system, memory) = (System::new().ok()?, ProcessRefreshKind::nothing().with_memory());
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, memory.without_tasks());
    Some(system)
}

fn children(system: &System, parent: Pid) -> impl Iterator<Item = &Process> {
    system.processes().values().filter(move |process| process.parent() == Some(parent))
}

/// Reaps the dead children, and tells whether any are left.
#[cfg(unix)]
fn has_children() -> bool {
    loop {
        match rustix::process::wait(rustix::process::WaitOptions::NOHANG) {
            Ok(Some(_)) => {}
            result => return result.is_ok(),
        }
    }
}

/// Nothing escapes a job.
#[cfg(windows)]
fn has_children() -> bool {
    false
}
