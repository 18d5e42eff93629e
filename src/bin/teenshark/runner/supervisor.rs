//! Sees to it that no program runs unwatched and nothing is left behind, whatever key is pressed.

use std::io;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::error::Error;
use super::platform::{self, Family, Request, Strays};

/// There is one for the process, as signals and children are the process's.
pub struct Supervisor {
    is_interrupted: AtomicBool,
    /// Held for as long as all is suspended.
    groups: Mutex<Groups>,
    strays: Strays,
}

struct Groups {
    leaders: Vec<u32>,
    /// When the clock would have started had it never been suspended.
    epoch: Instant,
}

impl Supervisor {
    pub fn start() -> Result<Arc<Self>, Error> {
        platform::prepare_children();
        let supervisor = Arc::new(Self {
            is_interrupted: AtomicBool::new(false),
            groups: Mutex::new(Groups { leaders: Vec::new(), epoch: Instant::now() }),
            strays: Strays::from_now_on(),
        });
        let listener = Arc::clone(&supervisor);
        platform::listen(move |request| listener.handle(&request))
            .map_err(Error::at("teenshark"))?;
        Ok(supervisor)
    }

    pub fn is_interrupted(&self) -> bool {
        self.is_interrupted.load(Ordering::Relaxed)
    }

    /// A clock that stands still during a suspension.
    pub fn now(&self) -> Duration {
        self.groups().epoch.elapsed()
    }

    /// How much of this stack the system will give a child.
    pub fn available_stack(&self, megabytes: u32) -> u32 {
        let _nothing_is_spawned = self.groups();
        platform::grant_stack(megabytes)
    }

    /// Starts a group, which is suspended along with this process until it is `forget`ten.
    pub fn spawn(
        &self,
        command: Command,
        stack_megabytes: u32,
    ) -> io::Result<(Box<dyn ChildWrapper>, Family)> {
        let mut command = CommandWrap::from(command);
        let family = Family::led_by(&mut command)?;
        let mut groups = self.groups();
        platform::grant_stack(stack_megabytes);
        let leader = command.spawn()?;
        groups.leaders.push(leader.id());
        Ok((leader, family))
    }

    pub fn forget(&self, leader: u32) {
        self.groups().leaders.retain(|&other| other != leader);
    }

    /// Kills whatever finished runs have left, unless a group is still at work.
    pub fn sweep(&self) {
        let groups = self.groups();
        if groups.leaders.is_empty() {
            self.strays.kill();
        }
    }

    fn groups(&self) -> MutexGuard<'_, Groups> {
        self.groups.lock().expect("no holder panics")
    }

    fn handle(&self, request: &Request) {
        match request {
            Request::Quit => self.is_interrupted.store(true, Ordering::Relaxed),
            Request::Suspend => {
                let (mut groups, start) = (self.groups(), Instant::now());
                platform::suspend_with(&groups.leaders);
                groups.epoch += start.elapsed();
            }
        }
    }
}
