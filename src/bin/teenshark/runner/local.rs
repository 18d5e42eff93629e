//! The command's [`Runner`]: builds in the background, and a worker for each core.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{self, JoinHandle};

use teenshark::check::{Edition, Job, LARGEST_WAVE, Limits, Run, Runner};
use teenshark::source::Code;

use super::cache::Cache;
use super::error::Error;
use super::program::{Builder, Built, Program, leave_out_folder};
use super::supervisor::Supervisor;
use super::worker::Worker;
use super::workspace::Workspace;

/// Each may use the whole memory limit.
pub const MAX_WORKERS: usize = 8;

pub struct LocalRunner<'a> {
    builder: Builder,
    /// The source as the user named it.
    path: PathBuf,
    threads: usize,
    building: HashMap<Edition, (String, PendingBuild)>,
    built: HashMap<Edition, Result<Ready, Run>>,
    /// Told now and then how many runs there have been.
    on_runs: &'a mut dyn FnMut(usize),
    runs: usize,
}

enum PendingBuild {
    Started(JoinHandle<Result<Built, Error>>),
    /// With one core, it waits until it is needed.
    Waiting(Code),
}

struct Ready {
    program: Program,
    workers: Vec<Worker>,
}

impl<'a> LocalRunner<'a> {
    /// `path` is that of the source, if there is one.
    pub fn new(
        supervisor: &Arc<Supervisor>,
        cache: Cache,
        path: &Path,
        limits: Limits,
        threads: usize,
        on_runs: &'a mut dyn FnMut(usize),
    ) -> Result<Self, Error> {
        let absolute = std::path::absolute(path).map_err(Error::at(path))?;
        let builder = Builder {
            workspace: Arc::new(Workspace::new(supervisor, limits.megabytes)?),
            cache,
            // A source in a zip has no folder of its own.
            origin: absolute.ancestors().find(|it| it.is_dir()).unwrap_or(&absolute).into(),
        };
        let (building, built) = (HashMap::new(), HashMap::new());
        let threads = threads.min(MAX_WORKERS);
        Ok(Self { builder, path: path.into(), threads, building, built, on_runs, runs: 0 })
    }

    /// Judges a command instead of a source.
    pub fn use_command(&mut self, command: Vec<OsString>) {
        let ready = Ready { program: Program::of_command(command), workers: Vec::new() };
        self.built.insert(Edition::Judged, Ok(ready));
    }
}

impl Runner for LocalRunner<'_> {
    type Error = Error;

    /// At the end of each wave, all workers but one are idle.
    const FIRST_WAVE: usize = LARGEST_WAVE;

    fn start_build(&mut self, edition: Edition, code: Code) {
        let (builder, file_name) = (self.builder.clone(), code.main.name.clone());
        let build = match self.threads {
            1 => PendingBuild::Waiting(code),
            _ => PendingBuild::Started(thread::spawn(move || builder.build(edition, code))),
        };
        self.building.insert(edition, (file_name, build));
    }

    async fn finish_build(&mut self, edition: Edition) -> Result<Option<Run>, Error> {
        if let Some((file_name, build)) = self.building.remove(&edition) {
            let result = match build {
                PendingBuild::Started(thread) => thread.join().expect("builds do not panic"),
                PendingBuild::Waiting(code) => self.builder.build(edition, code),
            };
            let built = match result {
                Ok(built) => built,
                Err(Error::NoToolchain(_) | Error::ToolFailed(..))
                    if edition != Edition::Judged =>
                {
                    Err(Run::never_started())
                }
                Err(error) => return Err(error),
            };
            let ready = match built {
                Ok(program) => Ok(Ready { program, workers: Vec::new() }),
                Err(mut run) if edition == Edition::Judged => {
                    run.stderr.replace(&file_name, self.path.as_os_str().as_encoded_bytes());
                    Err(run)
                }
                Err(run) => Err(run),
            };
            self.built.insert(edition, ready);
        }
        Ok(self.built[&edition].as_ref().err().cloned())
    }

    fn build_messages(&self, edition: Edition) -> String {
        let built = self.built[&edition].as_ref();
        let stderr = built.map_or_else(|run| &run.stderr, |ready| &ready.program.messages);
        String::from_utf8_lossy(&stderr.head).into()
    }

    async fn run(&mut self, job: Job<'_>) -> Result<Vec<Run>, Error> {
        let Some(Ok(Ready { program, workers })) = self.built.get_mut(&job.edition) else {
            unreachable!("only what has been built is run")
        };
        while workers.len() < self.threads.min(job.boards.len()) {
            workers.push(Worker::new(&self.builder.workspace)?);
        }
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(job.boards.len()));
        let (earlier_runs, path, program) = (self.runs, &self.path, &*program);
        let work = |worker: &mut Worker, on_runs: &mut dyn FnMut(usize)| {
            let mut done = Vec::new();
            while let Some(index) =
                Some(next.fetch_add(1, Relaxed)).filter(|&it| it < end.load(Relaxed))
            {
                let number = earlier_runs + index;
                let mut run = worker.run(program, &job, &job.boards[index], number);
                if run.as_ref().map_or(true, |run| run.end.hit_limit()) {
                    end.fetch_min(index + 1, Relaxed);
                }
                if job.edition == Edition::Judged
                    && let (Ok(run), Some(copy)) = (&mut run, &program.file_name)
                {
                    leave_out_folder(&mut run.stderr, worker.home(), copy);
                    run.stderr.replace(copy, path.as_os_str().as_encoded_bytes());
                }
                done.push((index, run));
                on_runs(number + 1);
            }
            done
        };
        let mut done = thread::scope(|scope| {
            let (own, others) = workers.split_first_mut().expect("a job has a board");
            let helpers = others.iter_mut().map(|it| scope.spawn(|| work(it, &mut |_| ())));
            let helpers = Vec::from_iter(helpers);
            let mut done = work(own, self.on_runs);
            done.extend(
                helpers.into_iter().flat_map(|it| it.join().expect("workers do not panic")),
            );
            done
        });
        self.builder.workspace.supervisor.sweep();
        done.sort_by_key(|&(index, _)| index);
        done.truncate(end.into_inner());
        self.runs += done.len();
        done.into_iter().map(|(_, run)| run).collect()
    }
}

impl Drop for LocalRunner<'_> {
    fn drop(&mut self) {
        self.builder.workspace.close();
        // Windows removes no folder while a worker has a file in it open.
        self.built.clear();
        for (_, (_, build)) in self.building.drain() {
            if let PendingBuild::Started(thread) = build {
                _ = thread.join();
            }
        }
    }
}
