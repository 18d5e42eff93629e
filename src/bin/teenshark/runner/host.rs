//! An interpreter or JVM that runs the program on one board after another.
//!
//! For each line on its stdin, a host runs the program with the board's file as its input. It then
//! writes a mark to stdout and to stderr; on stdout the exit code follows. A host that cannot give
//! a run what a process would just exits.

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use teenshark::check::{End, Limits, Output, Run};

use super::capture::Streams;
use super::error::Error;
use super::process::{self, Group};
use super::workspace::Workspace;

/// One byte follows it.
const MARK: &str = "\x1e\x1fteenshark:end\x1f\x1e";
const START_TIME: Duration = Duration::from_secs(10);
/// A host's memory is only sampled, so it is given up at half the limit. No run can fill the other
/// half of this much between two samples.
pub const MIN_MEGABYTES: u32 = 256;

pub struct Host(Group);

impl Host {
    pub fn start(
        workspace: &Arc<Workspace>,
        words: &[OsString],
        home: &Path,
        board_file: &Path,
    ) -> Result<Self, Error> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).arg(board_file).arg(MARK).stdin(Stdio::piped());
        process::confine(&mut command, home);
        command.env("PYTHONHASHSEED", "0");
        Group::spawn(workspace, command).map(Self)
    }

    /// None if it declines the program.
    pub fn once_ready(mut self, limits: Limits) -> Result<Option<Self>, Error> {
        let greeting = self.next_run(Limits { cpu: START_TIME, wall: START_TIME, ..limits })?;
        Ok(greeting.filter(|run| run.end == End::Exited(0) && run.stdout.length == 0).map(|_| self))
    }

    /// None if the board needs a process of its own. After that, or a limit, the host is spent.
    pub fn run(&mut self, limits: Limits) -> Result<Option<Run>, Error> {
        let requests = self.0.leader.stdin().as_mut().expect("piped");
        if requests.write_all(b"\n").is_err() {
            return Ok(None);
        }
        self.next_run(limits)
    }

    fn next_run(&mut self, limits: Limits) -> Result<Option<Run>, Error> {
        let is_done = |streams: &Streams| {
            [&streams.stdout, &streams.stderr].into_iter().all(|it| code(it).is_some())
        };
        let halved = Limits { megabytes: limits.megabytes / 2, ..limits };
        let (end, time) = self.0.supervise(halved, Some(&is_done))?;
        let (stdout, stderr) = self.0.capture.take();
        let end = match end {
            None => code(&stdout).map(|code| End::Exited(code.into())),
            Some(end) => Some(end).filter(|end| matches!(end, End::OutOfTime | End::Stalled)),
        };
        // Output that was cut short has lost its mark with the rest.
        let is_whole = [&stdout, &stderr].iter().all(|output| output.head.len() == output.length);
        let run = |end| Run {
            end,
            time,
            stdout: unmarked(&stdout),
            stderr: unmarked(&stderr),
            was_shared: true,
        };
        Ok(end.filter(|_| is_whole).map(run))
    }
}

fn code(output: &Output) -> Option<u8> {
    output
        .tail
        .split_last()
        .filter(|(_, rest)| rest.ends_with(MARK.as_bytes()))
        .map(|(&code, _)| code)
}

fn unmarked(output: &Output) -> Output {
    let mark = code(output).map_or(0, |_| MARK.len() + 1);
    Output::of(&output.head[..output.head.len() - mark])
}
