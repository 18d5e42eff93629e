//! Building an edition of a source into something that can be run.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use teenshark::check::{Edition, End, Output, Run};
use teenshark::source::{Code, CodeFile, Language};

use super::blame;
use super::build::Build;
use super::cache::Cache;
use super::error::Error;
use super::platform::{self, Tool};
use super::toolchain::Toolchain;
use super::workspace::Workspace;

pub struct Program {
    pub command: Vec<OsString>,
    pub host: Option<Vec<OsString>>,
    /// What an interpreter needs in the folder that it runs in. None for the user's own command,
    /// which runs in the user's own folder.
    pub scripts: Option<Vec<CodeFile>>,
    /// What the toolchain's messages call the source, if there is one.
    pub file_name: Option<String>,
    /// The compiler's stderr.
    pub messages: Output,
}

/// A program, or the compiler's run.
pub type Built = Result<Program, Run>;

#[derive(Clone)]
pub struct Builder {
    pub workspace: Arc<Workspace>,
    pub cache: Cache,
    /// The folder of the user's own file.
    pub origin: PathBuf,
}

impl Program {
    pub fn of_command(mut command: Vec<OsString>) -> Self {
        // Once, not on each run. It also finds `.cmd` launchers on Windows.
        if let Ok(path) = which::which(&command[0]) {
            command[0] = path.into();
        }
        Self { command, host: None, scripts: None, file_name: None, messages: Output::default() }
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
        let folder = self.workspace.folder()?;
        let build = Build { builder: self, toolchain, tool, edition, code, folder };
        let own_files = Vec::from_iter([&code.main].into_iter().chain(&code.companions).cloned());
        own_files.iter().try_for_each(|file| write(&build.folder.join(&file.name), &file.text))?;
        build.our_files().try_for_each(|(name, text)| write(&build.folder.join(name), text))?;

        let (mut run, kept) = build.best_attempt()?;
        let printed = PathBuf::from(String::from_utf8_lossy(&run.stdout.head).trim());
        let tool = match code.language {
            _ if printed.is_absolute() && printed.exists() => &printed,
            Language::Python => return Ok(None),
            _ => &tool.path,
        };
        if run.end != End::Exited(0) {
            // Visual Studio writes its messages to stdout.
            if toolchain.names == platform::VISUAL_STUDIO_NAMES {
                run.stderr = run.stdout.clone();
            }
            leave_out_folder(&mut run.stderr, &build.folder, &code.main.name);
            return Ok(Some(Err(run)));
        }
        Ok(Some(Ok(Program {
            command: build.expand(toolchain.run, tool, &[], &kept),
            host: toolchain.host.map(|host| build.expand(host.run, tool, &[], &kept)),
            scripts: Some(if toolchain.run.contains(&"{script}") { own_files } else { Vec::new() }),
            file_name: Some(code.main.name.clone()),
            messages: run.stderr,
        })))
    }
}

/// Names the copy of a source without its scratch folder, which means nothing to the user.
pub fn leave_out_folder(messages: &mut Output, folder: &Path, copy: &str) {
    messages.replace(&folder.join(copy).to_string_lossy(), copy);
}

pub fn write(path: &Path, text: &str) -> Result<(), Error> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::write(path, text)).map_err(Error::at(path))
}
