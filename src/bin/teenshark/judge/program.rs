//! Something that can be run on a board.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;

use teenshark::Board;
use tempfile::TempDir;

use super::source::MAX_CLIMB;
use super::{End, Error, Limits, Run, Source, Supervisor, process};

const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(60), megabytes: 4096 };

pub struct Program {
    command: Vec<OsString>,
    /// For a source: the files that it may read. A command runs in the user's own folder instead.
    input_files: Option<Vec<PathBuf>>,
    /// Those that a run has left empty. A new one can cost as much as the run.
    spare_folders: Mutex<Vec<TempDir>>,
}

pub enum Built {
    Program(Program),
    /// The compiler's run.
    Failed(Run),
}

impl Program {
    pub fn command(mut command: Vec<OsString>) -> Self {
        // Once, not on each run. It also finds `.cmd` launchers on Windows.
        if let Ok(path) = which::which(&command[0]) {
            command[0] = path.into();
        }
        Self { command, input_files: None, spare_folders: Mutex::default() }
    }

    pub fn build(supervisor: &Supervisor, source: &Source, extra: &[&str]) -> Result<Built, Error> {
        let language = source.language;
        let tool = language.tools.iter().find_map(|tool| which::which(tool).ok());
        let tool = tool.ok_or(Error::NoToolchain(language))?;
        let folder = supervisor.folder()?.keep();
        let prepared = (language.prepare)(&source.text);
        let file = format!("{}.{}", prepared.file_stem, source.extension);
        fs::write(folder.join(&file), &prepared.text).map_err(Error::at(&folder))?;

        let expand = |args: &[&str], tool: &Path, copy: &Path| -> Vec<OsString> {
            let expand = |&arg| match arg {
                "{tool}" => tool.into(),
                "{source}" => copy.into(),
                "{exe}" => folder.join(format!("main{}", std::env::consts::EXE_SUFFIX)).into(),
                "{build}" => (&folder).into(),
                "{origin}" => (&source.folder).into(),
                "{main}" => (&prepared.main).into(),
                _ => OsString::from(arg),
            };
            args.iter().map(expand).collect()
        };
        let mut build = Command::new(&tool);
        // A relative name keeps the scratch folder out of the compiler's messages.
        build.args(expand(&[language.build, extra].concat(), &tool, file.as_ref()));
        build.stdin(Stdio::null());
        confine(&mut build, &folder);
        let run = process::run(supervisor, build, BUILD_LIMITS)?;
        if !matches!(run.end, End::Exited(status) if status.success()) {
            return Ok(Built::Failed(run));
        }
        let printed = PathBuf::from(String::from_utf8_lossy(&run.stdout.head).trim());
        let tool = if printed.is_absolute() { printed } else { tool };
        let command = expand(language.run, &tool, &folder.join(&file));
        Ok(Built::Program(Self {
            input_files: Some(source.input_files()),
            ..Self::command(command)
        }))
    }

    pub fn run(
        &self,
        supervisor: &Supervisor,
        board: &Board,
        limits: Limits,
    ) -> Result<Run, Error> {
        let text = board.to_string();
        let mut command = Command::new(&self.command[0]);
        // A file, as on a judge: fast readers map their input into memory.
        command.args(&self.command[1..]).stdin(supervisor.file_of(&text)?);
        let Some(files) = &self.input_files else {
            return process::run(supervisor, command, limits);
        };

        let spare = self.spare_folders.lock().expect("no holder panics").pop();
        let scratch = spare.map_or_else(|| supervisor.folder(), Ok)?;
        let mut home = scratch.path().to_owned();
        if !files.is_empty() {
            home.extend(["run"; MAX_CLIMB]);
            fs::create_dir_all(&home).map_err(Error::at(&home))?;
        }
        for path in files.iter().map(|file| home.join(file)) {
            // A string may only look like a file's name, and be no possible one.
            _ = path.parent().map(fs::create_dir_all);
            _ = fs::write(path, &text);
        }
        confine(&mut command, &home);
        let run = process::run(supervisor, command, limits);
        if fs::read_dir(&scratch).is_ok_and(|mut entries| entries.next().is_none()) {
            self.spare_folders.lock().expect("no holder panics").push(scratch);
        }
        run
    }
}

/// Points a command at a scratch folder, and gives it the same settings on every machine.
fn confine(command: &mut Command, folder: &Path) {
    command.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
    // Java cannot name a class file in Hangul under an ASCII locale.
    command.env("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" });
    command.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1").env("PYTHONHASHSEED", "0");
    command.env("UBSAN_OPTIONS", "print_stacktrace=1");
}
