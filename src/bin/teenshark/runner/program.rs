//! Building an edition of a source into something that can be run.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use teenshark::check::{Edition, End, Limits, Output, Run};
use teenshark::source::{Code, CodeFile, Language};

use super::error::Error;
use super::platform::{self, Tool};
use super::toolchain::Toolchain;
use super::workshop::Workshop;
use super::{blame, process};

const BUILD_TIME: Duration = Duration::from_secs(60);
const BUILD_LIMITS: Limits = Limits { cpu: BUILD_TIME, wall: BUILD_TIME, megabytes: 4096 };
/// The JVM refuses more.
const MAX_STACK_MEGABYTES: u32 = 1024;

pub struct Program {
    pub command: Vec<OsString>,
    pub host: Option<Vec<OsString>>,
    /// What an interpreter needs in the folder that it runs in. None for the user's own command,
    /// which runs in the user's own folder.
    pub scripts: Option<Vec<CodeFile>>,
    /// What the toolchain's messages call the source.
    pub file_name: String,
    /// The compiler's stderr.
    pub messages: Output,
}

/// A program, or the compiler's run.
pub type Built = Result<Program, Run>;

#[derive(Clone)]
pub struct Builder {
    pub workshop: Arc<Workshop>,
    /// The folder of the user's own file.
    pub origin: PathBuf,
}

impl Program {
    pub fn of_command(mut command: Vec<OsString>) -> Self {
        // Once, not on each run. It also finds `.cmd` launchers on Windows.
        if let Ok(path) = which::which(&command[0]) {
            command[0] = path.into();
        }
        let (file_name, messages) = Default::default();
        Self { command, host: None, scripts: None, file_name, messages }
    }
}

impl Builder {
    pub fn build(&self, edition: Edition, mut code: Code) -> Result<Built, Error> {
        if !platform::HAS_DEV_STDIN {
            code.read_as_on_linux();
        }
        let mut failure = None;
        for toolchain in Toolchain::all(code.language) {
            for tool in toolchain.names.iter().flat_map(|name| platform::find_tools(name)) {
                let build = |code| self.build_with(toolchain, &tool, edition, code);
                let run = match build(&code)? {
                    None => continue,
                    Some(Err(run)) if edition == Edition::Judged && !run.end.hit_limit() => run,
                    Some(built) => return Ok(built),
                };
                if let Some(error) = blame::machine_error(&run, &code) {
                    return Err(Error::ToolFailed(tool.path, error));
                }
                let control = blame::control(&run, &code);
                let Some(Some(Err(run))) = control.as_ref().map(build).transpose()? else {
                    return Ok(Err(run));
                };
                // The next tool of this name may be a real one.
                failure.get_or_insert(Error::ToolFailed(tool.path, blame::complaint(&run)));
            }
        }
        Err(failure.unwrap_or(Error::NoToolchain(code.language)))
    }

    /// None for a Python that does not even tell its path. That is a stub, such as the Store's.
    fn build_with(
        &self,
        mut toolchain: Toolchain,
        tool: &Tool,
        edition: Edition,
        code: &Code,
    ) -> Result<Option<Built>, Error> {
        toolchain.host.take_if(|_| edition != Edition::Judged);
        let host = toolchain
            .host
            .as_ref()
            .map(|host| CodeFile { name: host.file.0.into(), text: host.file.1.into() });
        let folder = self.workshop.folder()?;
        let own_files = Vec::from_iter([&code.main].into_iter().chain(&code.companions).cloned());
        let files = Vec::from_iter(own_files.iter().chain(&host));
        files.iter().try_for_each(|file| write(&folder.join(&file.name), &file.text))?;
        toolchain.compat.iter().try_for_each(|(name, text)| write(&folder.join(name), text))?;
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
        let args = expand(&toolchain.build_arguments(edition), &tool.path);
        let run = self.compile(tool, &args, toolchain.dialects, &folder)?;
        let printed = PathBuf::from(String::from_utf8_lossy(&run.stdout.head).trim());
        let tool = match code.language {
            _ if printed.is_absolute() && printed.exists() => &printed,
            Language::Python => return Ok(None),
            _ => &tool.path,
        };
        if run.end != End::Exited(0) {
            // Visual Studio writes its messages to stdout.
            let stderr = if toolchain.names == platform::VISUAL_STUDIO_NAMES {
                run.stdout.clone()
            } else {
                run.stderr.clone()
            };
            return Ok(Some(Err(Run { stderr, ..run })));
        }
        Ok(Some(Ok(Program {
            command: expand(toolchain.run, tool),
            host: toolchain.host.map(|host| expand(host.run, tool)),
            scripts: Some(if toolchain.run.contains(&"{script}") {
                own_files.clone()
            } else {
                Vec::new()
            }),
            file_name: code.main.name.clone(),
            messages: run.stderr,
        })))
    }

    /// The run of the first dialect that builds or, if none does, of the one with fewest errors.
    fn compile(
        &self,
        tool: &Tool,
        args: &[OsString],
        dialects: &[&str],
        folder: &Path,
    ) -> Result<Run, Error> {
        let attempt = |dialect: Option<&&str>| {
            let mut command = Command::new(&tool.path);
            command.args(dialect).args(args).envs(tool.env.clone()).stdin(Stdio::null());
            process::confine(&mut command, folder);
            process::run(&self.workshop, command, BUILD_LIMITS)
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

    fn with_stack(&self, argument: &str) -> String {
        let megabytes = self.workshop.megabytes.min(MAX_STACK_MEGABYTES);
        if argument.contains("{node_stack}") {
            // Node has to notice an overflow before the system does.
            let kilobytes = self.workshop.supervisor.available_stack(megabytes) * 960;
            return argument.replace("{node_stack}", &kilobytes.to_string());
        }
        argument
            .replace("{stack_bytes}", &(megabytes << 20).to_string())
            .replace("{stack}", &megabytes.to_string())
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
