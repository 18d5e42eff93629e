//! The commands of one build, by one tool in one folder.

use std::env;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use teenshark::check::{Edition, End, Run};
use teenshark::source::{Code, Language};

use super::cache::Recipe;
use super::error::Error;
use super::platform::Tool;
use super::process;
use super::program::Builder;
use super::toolchain::{Kept, Toolchain};

/// The JVM refuses more.
const MAX_STACK_MEGABYTES: u32 = 1024;

pub struct Build<'a> {
    pub builder: &'a Builder,
    pub toolchain: Toolchain,
    pub tool: &'a Tool,
    pub edition: Edition,
    pub code: &'a Code,
    pub folder: PathBuf,
}

/// The tool's run, and the folder that `{kept}` stood for.
type Attempt = (Run, PathBuf);

impl Build<'_> {
    /// The names and texts of what is put beside the program.
    pub fn our_files(&self) -> impl Iterator<Item = (&str, &str)> {
        self.toolchain.compat.iter().copied().chain(self.host_or_recorder())
    }

    fn host_or_recorder(&self) -> impl Iterator<Item = (&str, &str)> {
        let recorder = self.toolchain.kept.map_or_default(|kept| kept.recorder);
        let companions = self.code.companions.iter().map(|file| (&*file.name, &*file.text));
        let recorder = companions.filter(move |(name, _)| recorder.contains(name));
        recorder.chain(self.toolchain.host.map(|host| host.file))
    }

    fn our_sources(&self) -> Vec<&str> {
        self.sources(self.host_or_recorder().map(|(name, _)| name))
    }

    fn sources<'n>(&self, names: impl Iterator<Item = &'n str>) -> Vec<&'n str> {
        names.filter(|name| Language::of_file(name.as_ref()) == Some(self.code.language)).collect()
    }

    /// That of the first dialect that builds or, if none does, of the one with fewest errors.
    pub fn best_attempt(&self) -> Result<Attempt, Error> {
        let errors =
            |run: &Run| String::from_utf8_lossy(&run.stderr.head).matches(": error").count();
        let dialects = self.toolchain.dialects;
        let mut best = self.attempt(dialects.first().copied())?;
        for dialect in dialects.iter().skip(1) {
            if matches!(best.0.end, End::Exited(1..)) {
                let next = self.attempt(Some(dialect))?;
                if next.0.end == End::Exited(0) || (1..errors(&best.0)).contains(&errors(&next.0)) {
                    best = next;
                }
            }
        }
        Ok(best)
    }

    /// What was kept can only make a build succeed sooner: an error counts once it recurs without.
    fn attempt(&self, dialect: Option<&str>) -> Result<Attempt, Error> {
        let (Toolchain { build, kept, .. }, cache) = (self.toolchain, &self.builder.cache);
        let files = [&self.code.main].into_iter().chain(&self.code.companions);
        let (mut own, ours) = (self.sources(files.map(|it| &*it.name)), self.our_sources());
        own.retain(|name| !ours.contains(name));
        let flags = [dialect.as_slice(), &self.toolchain.flags(self.edition)].concat();
        let compile = |using: &[&str], sources: &[&str], kept: PathBuf| {
            let args = [build, &flags, using].concat();
            let mut command = Command::new(&self.tool.path);
            command.args(self.expand(&args, &self.tool.path, sources, &kept));
            command.envs(self.tool.env.clone());
            Ok((process::run_tool(&self.builder.workspace, command, &self.folder)?, kept))
        };
        let from_scratch = || compile(&[], &[&own[..], &ours].concat(), self.folder.clone());

        let Some(Kept { make, using, .. }) = kept else { return from_scratch() };
        let recipe = self.recipe(&[make, &flags].concat(), &ours);
        if let Some(entry) = cache.find(&recipe) {
            let attempt = compile(using, &own, entry)?;
            let end = &attempt.0.end;
            return if *end == End::Exited(0) || end.hit_limit() {
                Ok(attempt)
            } else {
                from_scratch()
            };
        }
        let attempt = from_scratch()?;
        if attempt.0.end == End::Exited(0) {
            cache.miss(recipe);
        }
        Ok(attempt)
    }

    fn recipe(&self, args: &[&str], sources: &[&str]) -> Recipe {
        let args = self.expand(args, &self.tool.path, sources, &self.folder);
        let files = self.our_files().chain([("headers.h", &*self.code.headers)]);
        Recipe {
            tool: self.tool.path.clone(),
            args: args.iter().map(|arg| arg.to_string_lossy().into()).collect(),
            files: files.map(|(name, text)| (name.into(), text.into())).collect(),
        }
    }

    /// Fills in what the [`Toolchain`] leaves open.
    pub fn expand(
        &self,
        args: &[&str],
        tool: &Path,
        sources: &[&str],
        kept: &Path,
    ) -> Vec<OsString> {
        let (folder, host) = (&self.folder, self.toolchain.host);
        let object = |source| kept.join(source).with_extension("o").into();
        let expand = |&arg: &&str| match arg {
            "{sources}" => sources.iter().map(OsString::from).collect(),
            "{objects}" => self.our_sources().into_iter().map(object).collect(),
            "{tool}" => vec![tool.into()],
            "{java}" => vec![java_beside(tool).into()],
            "{exe}" => vec![folder.join(format!("main{EXE_SUFFIX}")).into()],
            "{classes}" => vec![env::join_paths([folder, kept]).unwrap_or_else(|_| folder.into())],
            "{build}" => vec![folder.into()],
            "{origin}" => vec![(&self.builder.origin).into()],
            "{host}" => Vec::from_iter(host.map(|host| folder.join(host.file.0).into())),
            "{script}" => vec![(&self.code.main.name).into()],
            "{class}" => vec![(&self.code.class).into()],
            _ => match arg.split_once("{kept}") {
                Some((start, end)) => {
                    vec![OsString::from_iter([start.as_ref(), kept.as_os_str(), end.as_ref()])]
                }
                None => vec![self.with_stack(arg).into()],
            },
        };
        args.iter().flat_map(expand).collect()
    }

    fn with_stack(&self, argument: &str) -> String {
        let workspace = &self.builder.workspace;
        let megabytes = workspace.megabytes.min(MAX_STACK_MEGABYTES);
        if argument.contains("{node_stack}") {
            // Node has to notice an overflow before the system does.
            let kilobytes = workspace.supervisor.available_stack(megabytes) * 960;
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
