//! Sees to it that no program runs unwatched and nothing is left behind, whatever key is pressed.

use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};
use tempfile::TempDir;

use super::error::Error;
use super::platform::{self, Request, Usage};

pub struct Supervisor {
    scratch: TempDir,
    /// Children that were there first, such as the `tee` of `> >(tee log)`. They are not ours.
    inherited: Vec<Pid>,
    shared: Arc<Shared>,
}

/// What the listener for signals needs too.
struct Shared {
    is_stopping: AtomicBool,
    /// Held for as long as all is suspended.
    groups: Mutex<Groups>,
}

struct Groups {
    leaders: Vec<u32>,
    /// When the clock would have started had it never been suspended.
    epoch: Instant,
}

impl Supervisor {
    pub fn new() -> Result<Self, Error> {
        let groups = Mutex::new(Groups { leaders: Vec::new(), epoch: Instant::now() });
        let shared = Arc::new(Shared { is_stopping: AtomicBool::new(false), groups });
        let listener = Arc::clone(&shared);
        platform::listen(move |request| listener.handle(&request))
            .map_err(Error::at("teenshark"))?;

        let scratch =
            TempDir::with_prefix("teenshark-").map_err(Error::at(std::env::temp_dir()))?;
        let system = platform::has_children().then(processes).flatten();
        let inherited = system.iter().flat_map(|system| children(system, own_pid()));
        Ok(Self { scratch, inherited: inherited.map(Process::pid).collect(), shared })
    }

    /// Makes all that is under way end with [`Error::Interrupted`].
    pub fn stop(&self) {
        self.shared.handle(&Request::Quit);
    }

    pub fn is_stopping(&self) -> bool {
        self.shared.is_stopping.load(Ordering::Relaxed)
    }

    /// A clock that stands still during a suspension.
    pub fn now(&self) -> Duration {
        self.shared.groups().epoch.elapsed()
    }

    /// A new, empty folder.
    pub fn folder(&self) -> Result<PathBuf, Error> {
        TempDir::new_in(&self.scratch).map(TempDir::keep).map_err(Error::at(self.scratch.path()))
    }

    /// Starts a group, which is suspended along with this process until it is `forget`ten.
    pub fn spawn(&self, command: Command) -> io::Result<Box<dyn ChildWrapper>> {
        let mut command = CommandWrap::from(command);
        platform::make_leader(&mut command);
        let mut groups = self.shared.groups();
        command.spawn().inspect(|leader| groups.leaders.push(leader.id()))
    }

    pub fn forget(&self, leader: u32) {
        self.shared.groups().leaders.retain(|&other| other != leader);
    }

    /// What a process and its living descendants use.
    pub fn usage_of(&self, pid: u32) -> Usage {
        let Some(system) = processes() else { return Usage::default() };
        let mut family = Vec::from_iter(system.process(Pid::from_u32(pid)));
        let mut next = 0;
        // The bound matters on Windows, where a dead parent's number can be reused by a child.
        while let Some(member) = family.get(next).filter(|_| next < system.processes().len()) {
            family.extend(children(&system, member.pid()));
            next += 1;
        }
        Usage {
            cpu: Duration::from_millis(family.iter().map(|it| it.accumulated_cpu_time()).sum()),
            bytes: family.iter().map(|process| process.memory()).sum(),
        }
    }

    /// Kills whatever finished runs have left, unless a group is still at work.
    pub fn sweep(&self) {
        let groups = self.shared.groups();
        while groups.leaders.is_empty()
            && let Some(system) = platform::has_children().then(processes).flatten()
        {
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

impl Shared {
    fn groups(&self) -> MutexGuard<'_, Groups> {
        self.groups.lock().expect("no holder panics")
    }

    fn handle(&self, request: &Request) {
        match request {
            Request::Quit => self.is_stopping.store(true, Ordering::Relaxed),
            Request::Suspend => {
                let (mut groups, start) = (self.groups(), Instant::now());
                platform::suspend_with(&groups.leaders);
                groups.epoch += start.elapsed();
            }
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
    let mut system = System::new().ok()?;
    let wanted = ProcessRefreshKind::nothing().with_memory().with_cpu().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    Some(system)
}

fn children(system: &System, parent: Pid) -> impl Iterator<Item = &Process> {
    system.processes().values().filter(move |process| process.parent() == Some(parent))
}
