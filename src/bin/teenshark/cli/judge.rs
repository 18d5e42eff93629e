//! The core's `check`, on this machine, with the user's settings.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use teenshark::Solver;
use teenshark::check::{Boards, Limits, Plan, Report, check};
use teenshark::source::{Language, Source};

use super::errors::{CommandResult, runner_error};
use crate::runner::{Cache, LocalRunner, Supervisor};

pub struct Judge {
    pub supervisor: Arc<Supervisor>,
    pub cache: Cache,
    pub boards: Boards,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u32>,
    pub solver: Solver,
    pub is_brief: bool,
}

/// It is told how many runs there have been.
type OnRuns<'a> = &'a mut dyn FnMut(usize);

impl Judge {
    pub fn check(&self, path: &Path, source: &Source, on_runs: OnRuns) -> CommandResult<Report> {
        self.run(path, Some(source.language), Some(source), &[], on_runs)
    }

    pub fn check_command(&self, command: &[OsString], on_runs: OnRuns) -> CommandResult<Report> {
        let language = Language::of_interpreter(command[0].as_ref());
        self.run(Path::new("."), language, None, command, on_runs)
    }

    pub fn is_interrupted(&self) -> bool {
        self.supervisor.is_interrupted()
    }

    fn run(
        &self,
        path: &Path,
        language: Option<Language>,
        source: Option<&Source>,
        command: &[OsString],
        on_runs: OnRuns,
    ) -> CommandResult<Report> {
        let limits = Limits::new(language, self.time_limit, self.memory_limit);
        let plan = Plan {
            source,
            boards: &self.boards,
            limits,
            solver: self.solver,
            is_brief: self.is_brief,
        };
        let (cache, threads) = (self.cache.clone(), self.solver.thread_count());
        let runner = LocalRunner::new(&self.supervisor, cache, path, limits, threads, on_runs);
        let report = runner.and_then(|mut runner| {
            if source.is_none() {
                runner.use_command(command.into());
            }
            pollster::block_on(check(&mut runner, &plan))
        });
        report.map_err(|error| runner_error(&error))
    }
}
