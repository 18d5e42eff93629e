//! A command and all its children, within limits.

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use process_wrap::std::ChildWrapper;
use teenshark::check::{End, Limits, MAX_OUTPUT, Run};

use super::capture::{Capture, Streams};
use super::error::Error;
use super::platform::{self, Family, Usage};
use super::stopwatch::Stopwatch;
use super::workspace::Workspace;

/// How often a run is looked at.
const TICK: Duration = Duration::from_millis(5);
/// Adding up a process tree's usage takes a millisecond or two, which short runs are spared.
const BETWEEN_SAMPLES: Duration = Duration::from_millis(40);
/// A compiler's limits are far off, and samples take time from it.
const BETWEEN_SAMPLES_OF_TOOLS: Duration = Duration::from_millis(400);
const TOOL_TIME: Duration = Duration::from_secs(60);
pub const TOOL_LIMITS: Limits = Limits { cpu: TOOL_TIME, wall: TOOL_TIME, megabytes: 4096 };
/// How long the pipes may take to close once the group is dead. It is counted in ticks, which a
/// busy machine stretches as it does the draining.
const DRAIN_TICKS: usize = 50;
/// A run ends after this many times its wall time, however little of that it was given.
const MAX_SLOWDOWN: u32 = 30;

/// A process group on Unix and a job on Windows, killed when dropped.
pub struct Group {
    workspace: Arc<Workspace>,
    pub leader: Box<dyn ChildWrapper>,
    family: Family,
    pub capture: Capture,
    has_exited: bool,
    between_samples: Duration,
}

/// Runs a command to its end.
pub fn run(workspace: &Arc<Workspace>, command: Command, limits: Limits) -> Result<Run, Error> {
    Group::spawn(workspace, command)?.finish(limits)
}

/// Runs a compiler in a folder.
pub fn run_tool(
    workspace: &Arc<Workspace>,
    mut command: Command,
    folder: &Path,
) -> Result<Run, Error> {
    confine(command.stdin(Stdio::null()), folder);
    let mut group = Group::spawn(workspace, command)?;
    group.between_samples = BETWEEN_SAMPLES_OF_TOOLS;
    group.finish(TOOL_LIMITS)
}

/// Points a command at a scratch folder, and gives it the same settings on every machine.
pub fn confine(command: &mut Command, folder: &Path) {
    command.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
    command.env("LC_ALL", platform::UTF8_LOCALE);
    // A judge buffers output, so what is never flushed is lost there.
    command.env_remove("PYTHONUNBUFFERED");
    // numpy would start a thread for each core, whose waiting counts as CPU time.
    command.env("OPENBLAS_NUM_THREADS", "1");
    command.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
    command.env("UBSAN_OPTIONS", "print_stacktrace=1").env("SANITIZE", "1");
    // Visual Studio's messages in Korean would not be UTF-8.
    command.env("VSLANG", "1033");
}

impl Group {
    pub fn spawn(workspace: &Arc<Workspace>, mut command: Command) -> Result<Self, Error> {
        let name = command.get_program().to_owned();
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let start = || {
            let (workspace, capture) = (Arc::clone(workspace), Capture::default());
            let (leader, family) = workspace.supervisor.spawn(command, workspace.megabytes)?;
            let (has_exited, between_samples) = (false, BETWEEN_SAMPLES);
            let mut group =
                Self { workspace, leader, family, capture, has_exited, between_samples };
            let stdout = group.leader.stdout().take().expect("piped");
            group.capture = Capture::start(stdout, group.leader.stderr().take().expect("piped"))?;
            io::Result::Ok(group)
        };
        start().map_err(Error::at(name))
    }

    fn finish(mut self, limits: Limits) -> Result<Run, Error> {
        let (end, time) = self.supervise(limits, None)?;
        let capture = self.capture.clone();
        drop(self);
        (0..DRAIN_TICKS).find(|_| capture.wait(TICK, |streams| streams.closed == 2));
        let (stdout, stderr) = capture.take();
        let end = end.filter(|_| stdout.length <= MAX_OUTPUT).unwrap_or(End::TooMuchOutput);
        Ok(Run { end, time, stdout, stderr, was_shared: false })
    }

    /// Waits for the leader's exit or for a limit, and returns that and the [`Stopwatch`]'s time.
    /// With `is_done`, the group is one that lives on, and None is returned once that holds.
    pub fn supervise(
        &mut self,
        limits: Limits,
        is_done: Option<&dyn Fn(&Streams) -> bool>,
    ) -> Result<(Option<End>, Duration), Error> {
        let (start, max_bytes) =
            (self.workspace.supervisor.now(), u64::from(limits.megabytes) << 20);
        let (mut next_sample, mut nap) = (self.between_samples, Duration::from_micros(10));
        // A group that lives on has used time before; its first sample stands for that.
        let mut earlier_cpu = is_done.is_none().then_some(Duration::ZERO);
        let mut stopwatch = Stopwatch::default();
        let is_done = |streams: &Streams| is_done.is_some_and(|is_done| is_done(streams));
        loop {
            let has_news =
                self.capture.wait(TICK, |streams| streams.closed == 2 || is_done(streams));
            let elapsed = self.workspace.supervisor.now() - start;
            if self.workspace.is_stopping() {
                return Err(Error::Interrupted);
            } else if is_done(&self.capture.streams()) {
                // What a host has used since the last sample is not known.
                let unsampled = elapsed + self.between_samples - next_sample;
                return Ok((None, stopwatch.time + unsampled.min(self.between_samples)));
            }
            let exit = self.family.try_wait(&mut *self.leader).map_err(Error::at("wait"))?;
            self.has_exited = exit.is_some();
            let mut usage = exit.as_ref().map_or_default(|exit| exit.usage);
            if usage.bytes > max_bytes && Some(usage.bytes) <= platform::inherited_peak_bytes() {
                usage.bytes = 0;
            }
            let is_sample_due = exit.is_none() && elapsed >= next_sample;
            if is_sample_due {
                usage = self.family.usage(self.leader.id());
                next_sample = elapsed + self.between_samples;
                earlier_cpu.get_or_insert(usage.cpu);
            }
            let cpu = usage.cpu.saturating_sub(earlier_cpu.unwrap_or(usage.cpu));
            if is_sample_due {
                stopwatch.sample(elapsed, Usage { cpu, ..usage });
            }
            let is_overdue = stopwatch.time > limits.wall || elapsed > limits.wall * MAX_SLOWDOWN;
            let end = match exit {
                _ if usage.bytes > max_bytes => End::OutOfMemory,
                _ if cpu > limits.cpu => End::OutOfTime,
                Some(exit) => exit.end,
                None if is_overdue => End::Stalled,
                None if self.capture.streams().stdout.length > MAX_OUTPUT => End::TooMuchOutput,
                None => {
                    // Pipes close just before their process can be waited for.
                    if has_news {
                        thread::sleep(nap);
                        nap = TICK.min(nap * 2);
                    }
                    continue;
                }
            };
            // How far past the limit it got depends on when it was looked at.
            let time = if end == End::OutOfTime { limits.cpu } else { stopwatch.time.max(cpu) };
            return Ok((Some(end), time));
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        _ = self.leader.start_kill();
        if !self.has_exited {
            // It may have moved to another group.
            _ = self.leader.inner_mut().kill();
        }
        self.family.await_death(&mut *self.leader);
        self.workspace.supervisor.forget(self.leader.id());
    }
}
