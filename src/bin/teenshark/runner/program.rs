//! Building an edition of a source into something that can be run.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use teenshark::check::{Edition, End, Limits, Run};
use teenshark::source::{Code, CodeFile, Language};

use super::error::Error;
use super::supervisor::Supervisor;
use super::toolchain::{SANITIZERS, Toolchain, WATCHING};
use super::{platform, process};

const BUILD_TIME: Duration = Duration::from_secs(60);
const BUILD_LIMITS: Limits = Limits { cpu: BUILD_TIME, wall: BUILD_TIME, megabytes: 4096 };
/// The JVM refuses more.
const MAX_JAVA_STACK_MEGABYTES: u32 = 1024;

pub struct Program {
    pub command: Vec<OsString>,
    pub host: Option<Vec<OsString>>,
    /// What an interpreter needs in the folder that it runs in. None for the user's own command,
    /// which runs in the user's own folder.
    pub scripts: Option<Vec<CodeFile>>,
    /// What the toolchain's messages call the source.
    pub file_name: String,
}

/// A program, or the compiler's run.
pub type Built = Result<Program, Run>;

#[derive(Clone)]
pub struct Builder {
    pub supervisor: Arc<Supervisor>,
    /// The folder of the user's own file.
    pub origin: PathBuf,
    pub memory_megabytes: u32,
    /// What the system gives a process that does not arrange its own.
    pub stack_megabytes: u32,
}

impl Program {
    pub fn of_command(mut command: Vec<OsString>) -> Self {
        // Once, not on each run. It also finds `.cmd` launchers on Windows.
        if let Ok(path) = which::which(&command[0]) {
            command[0] = path.into();
        }
        Self { command, host: None, scripts: None, file_name: String::new() }
    }
}

impl Builder {
    pub fn build(&self, edition: Edition, code: &Code) -> Result<Built, Error> {
        let mut toolchain = Toolchain::of(code.language);
        toolchain.host.take_if(|_| edition != Edition::Judged);
        let host = toolchain
            .host
            .as_ref()
            .map(|host| CodeFile { name: host.file.0.into(), text: host.file.1.into() });
        let folder = self.supervisor.folder()?;
        let own_files = Vec::from_iter([&code.main].into_iter().chain(&code.companions).cloned());
        let files = Vec::from_iter(own_files.iter().chain(&host));
        files.iter().try_for_each(|file| write(&folder.join(&file.name), &file.text))?;
        let is_source = |name: &&str| Language::of_file(Path::new(name)) == Some(code.language);
        let sources = Vec::from_iter(files.iter().map(|file| &*file.name).filter(is_source));

        let expand = |args: &[&str], tool: &Path| -> Vec<OsString> {
            let expand = |&arg: &&str| match arg {
                "{sources}" => sources.iter().map(OsString::from).collect(),
                "{tool}" => vec![tool.into()],
                "{java}" => vec![java_beside(tool).into()],
                "{exe}" => vec![folder.join(format!("main{EXE_SUFFIX}")).into()],
                "{build}" => vec![(&folder).into()],
                "{origin}" => vec![(&self.origin).into()],
                "{host}" => Vec::from_iter(host.iter().map(|host| folder.join(&host.name).into())),
                "{script}" => vec![(&code.main.name).into()],
                "{class}" => vec![(&code.class).into()],
                _ => vec![self.with_stack(arg).into()],
            };
            args.iter().flat_map(expand).collect()
        };
        let mut tools =
            toolchain.names.iter().flat_map(|name| which::which_all(name).into_iter().flatten());
        let (tool, run) = loop {
            let tool = tools.next().ok_or(Error::NoToolchain(code.language))?;
            let mut args = expand(toolchain.build, &tool);
            args.extend(self.flags(edition, code.language).into_iter().map(OsString::from));
            let run = self.compile(&tool, &args, toolchain.dialects, &folder)?;
            let printed = PathBuf::from(String::from_utf8_lossy(&run.stdout.head).trim());
            // A Python that does not even tell its path is a stub, such as the Store's.
            if printed.is_absolute() && printed.exists() {
                break (printed, run);
            } else if code.language != Language::Python {
                break (tool, run);
            }
        };
        if run.end != End::Exited(0) {
            return Ok(Err(run));
        }
        Ok(Ok(Program {
            command: expand(toolchain.run, &tool),
            host: toolchain.host.map(|host| expand(host.run, &tool)),
            scripts: Some(if toolchain.run.contains(&"{script}") {
                own_files.clone()
            } else {
                Vec::new()
            }),
            file_name: code.main.name.clone(),
        }))
    }

    /// The run of the first dialect that builds or, if none does, of the one with fewest errors.
    fn compile(
        &self,
        tool: &Path,
        args: &[OsString],
        dialects: &[&str],
        folder: &Path,
    ) -> Result<Run, Error> {
        let attempt = |dialect: Option<&&str>| {
            let mut command = Command::new(tool);
            command.args(args).args(dialect).stdin(Stdio::null());
            process::confine(&mut command, folder);
            process::run(&self.supervisor, command, BUILD_LIMITS)
        };
        let errors =
            |run: &Run| String::from_utf8_lossy(&run.stderr.head).matches(": error").count();
        let mut best = attempt(dialects.first())?;
        for dialect in dialects.iter().skip(1) {
            if matches!(best.end, End::Exited(1..)) {
                let run = attempt(Some(dialect))?;
                if run.end == End::Exited(0) || (1..errors(&best)).contains(&errors(&run)) {
                    best = run;
                }
            }
        }
        Ok(best)
    }

    fn flags(&self, edition: Edition, language: Language) -> Vec<String> {
        let for_edition = match edition {
            _ if !language.is_c_family() => return Vec::new(),
            Edition::Judged => &[],
            Edition::Sanitized => SANITIZERS,
            Edition::Watched => WATCHING,
        };
        let for_edition = for_edition.iter().map(|&flag| flag.into());
        for_edition.chain(platform::c_flags(self.memory_megabytes)).collect()
    }

    fn with_stack(&self, argument: &str) -> String {
        // Node has to notice an overflow before the system does.
        let node_kilobytes = u64::from(self.stack_megabytes) * 960;
        let java_megabytes = self.memory_megabytes.min(MAX_JAVA_STACK_MEGABYTES);
        argument
            .replace("{stack_kilobytes}", &node_kilobytes.to_string())
            .replace("{stack}", &java_megabytes.to_string())
    }
}

/// The `java` of the same JDK. The first one on the path may be older, and refuse its classes.
fn java_beside(javac: &Path) -> PathBuf {
    let real = javac.canonicalize().unwrap_or_else(|_| javac.into());
    Some(real.with_file_name(format!("java{EXE_SUFFIX}")))
        .filter(|java| java.exists())
        .unwrap_or("java".into())
}

pub fn write(path: &Path, text: &str) -> Result<(), Error> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::write(path, text)).map_err(Error::at(path))
}
