//! One run of a command and all its children, within limits.

use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::capture::{Capture, Output};
use super::{Error, Supervisor};

/// How often a run is looked at.
const TICK: Duration = Duration::from_millis(5);
/// Adding up a process tree's memory takes milliseconds, so the usual short run is spared it.
const FIRST_WEIGHING: Duration = Duration::from_millis(80);
const BETWEEN_WEIGHINGS: Duration = Duration::from_millis(25);
/// How long the pipes may take to close once the process group is dead.
const DRAIN: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub megabytes: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

#[derive(Clone)]
pub struct Run {
    pub end: End,
    pub time: Duration,
    pub stdout: Output,
    pub stderr: Output,
}

/// A process group on Unix and a job on Windows, killed when dropped.
struct Group {
    leader: Box<dyn ChildWrapper>,
    has_exited: bool,
}

pub fn run(supervisor: &Supervisor, mut command: Command, limits: Limits) -> Result<Run, Error> {
    let name = command.get_program().to_owned();
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    match watch(supervisor, command, limits) {
        _ if supervisor.is_interrupted() => Err(Error::Interrupted),
        run => run.map_err(Error::at(name)),
    }
}

fn watch(supervisor: &Supervisor, command: Command, limits: Limits) -> io::Result<Run> {
    let mut group = Group::spawn(command)?;
    let (start, mut next_weighing) = (Instant::now(), FIRST_WEIGHING);
    let (open, pipes) = mpsc::channel();
    let stdout = Capture::start(group.leader.stdout().take().expect("piped"), open.clone())?;
    let stderr = Capture::start(group.leader.stderr().take().expect("piped"), open)?;
    let (max_bytes, mut nap) = (u64::from(limits.megabytes) << 20, Duration::from_micros(10));

    let end = loop {
        // Pipes close just before their process can be waited for.
        if pipes.recv_timeout(TICK) == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(nap);
            nap = TICK.min(nap * 2);
        }
        match group.try_wait()? {
            _ if supervisor.is_interrupted() => return Err(io::ErrorKind::Interrupted.into()),
            Some((_, peak)) if peak > max_bytes => break End::OutOfMemory,
            _ if start.elapsed() > limits.time => break End::OutOfTime,
            Some((status, _)) => break End::Exited(status),
            None if stdout.is_over_limit() => break End::TooMuchOutput,
            None if start.elapsed() < next_weighing => {}
            None if supervisor.memory_of(group.leader.id()) > max_bytes => break End::OutOfMemory,
            None => next_weighing = start.elapsed() + BETWEEN_WEIGHINGS,
        }
    };
    let time = start.elapsed();
    drop(group);
    _ = pipes.recv_timeout(DRAIN);
    let end = if stdout.is_over_limit() { End::TooMuchOutput } else { end };
    Ok(Run { end, time, stdout: stdout.take(), stderr: stderr.take() })
}

impl Group {
    fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok(Self { leader: command.spawn()?, has_exited: false })
    }

    /// If the leader has exited: its status, and its peak memory in bytes where that is known.
    fn try_wait(&mut self) -> io::Result<Option<(ExitStatus, u64)>> {
        #[cfg(unix)]
        let exit = wait4::try_wait4_pid(self.leader.id())?.map(|exit| {
            let peak = exit.rusage.maxrss;
            (exit.status, if peak > own_peak_memory().unwrap_or(0) { peak } else { 0 })
        });
        #[cfg(windows)]
        let exit = self.leader.inner_mut().try_wait()?.map(|status| (status, 0));
        self.has_exited = exit.is_some();
        Ok(exit)
    }
}

/// Linux starts a child's peak at that of the process that spawned it.
#[cfg(unix)]
fn own_peak_memory() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()? << 10)
}

impl Drop for Group {
    fn drop(&mut self) {
        _ = self.leader.start_kill();
        if !self.has_exited {
            // It may have moved to another group.
            _ = self.leader.inner_mut().kill();
        }
    }
}
