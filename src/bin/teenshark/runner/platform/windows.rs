use std::os::windows::io::AsRawHandle;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::Arc;
use std::time::Duration;
use std::{env, io, thread};

use process_wrap::std::{ChildWrapper, CommandWrap, CommandWrapper, JobObject};
use sysinfo::{Pid, ProcessesToUpdate};
use teenshark::check::End;
use tempfile::TempDir;
use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};

use super::types::{Exit, Request, Tool, Usage, processes};

pub const END_OF_INPUT_KEY: &str = "Ctrl-Z, Enter";
pub const HAS_DEV_STDIN: bool = false;
/// `python3` is often only a link to the Store.
pub const PYTHON_NAMES: &[&str] = &["py", "python", "python3", "pypy3"];
pub const VISUAL_STUDIO_NAMES: &[&str] = &["cl"];
pub const UTF8_LOCALE: &str = "C.UTF-8";

pub const GCC_FLAGS: &[&str] = &[
    // A program's stack is fixed when it is linked.
    "-Wl,--stack,{stack_bytes}",
    // Otherwise the program loads whichever `libstdc++-6.dll` comes first on the path.
    "-static",
];

/// MinGW has no sanitizer libraries, so `compat/` stands in for the check of indices.
pub const SANITIZED_FLAGS: &[&str] = &["-fsanitize=bounds", "-Bcompat/", "compat/bounds.c"];

/// What the linker gives a program that does not ask for more.
const DEFAULT_STACK_MEGABYTES: u32 = 1;
const MAX_DEATH_MILLISECONDS: u32 = 500;

/// Visual Studio puts its tools on the path only in its own terminal.
pub fn find_tools(name: &str) -> impl Iterator<Item = Tool> {
    let installed = VISUAL_STUDIO_NAMES.contains(&name).then(|| {
        let tool = find_msvc_tools::find_tool(env::consts::ARCH, &format!("{name}.exe"))?;
        Some(Tool { path: tool.path().into(), env: tool.env().into_iter().cloned().collect() })
    });
    Tool::on_path(name).chain(installed.flatten())
}

/// MinGW and Java cannot open a path with Hangul in it, as the temporary folder's is under a
/// Hangul user name. `ProgramData` has none, but all users may read there unless that is revoked.
pub fn scratch_folder(prefix: &str) -> io::Result<TempDir> {
    let is_ascii = env::temp_dir().as_os_str().is_ascii();
    let Some(shared) = env::var_os("ProgramData").filter(|_| !is_ascii) else {
        return TempDir::with_prefix(prefix);
    };
    let folder = TempDir::with_prefix_in(prefix, shared)?;
    let owner_only = ["/inheritance:r", "/grant:r", "*S-1-3-4:(OI)(CI)F"];
    Command::new("icacls").arg(folder.path()).args(owner_only).output()?;
    Ok(folder)
}

/// A process that filled it would inherit our caller's pipes, and keep the caller waiting.
pub fn cache_folder() -> Option<PathBuf> {
    None
}

pub fn retire_to_background() {}

/// Sets what all children inherit.
#[expect(unsafe_code, reason = "no library wraps this call")]
pub fn prepare_children() {
    // Error Reporting would hold a crashed program for seconds, which looks like a time-out.
    // SAFETY: it takes flags and touches no memory.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// Returns the megabytes of stack that the next child gets.
pub fn grant_stack(_megabytes: u32) -> u32 {
    DEFAULT_STACK_MEGABYTES
}

pub fn listen(mut handle: impl FnMut(Request) + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(move || handle(Request::Quit)).map_err(io::Error::other)
}

pub fn suspend_with(_groups: &[u32]) {}

/// A process and its descendants. Ids are reused, so only a job can tell who those are.
#[derive(Clone, Debug)]
pub struct Family(Arc<Job>);

impl Family {
    /// Puts a command in a job, so that it can be killed with all its children.
    pub fn led_by(command: &mut CommandWrap) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let family = Self(Arc::new(job));
        // `JobObject` starts it suspended, so it joins this job before it can have a child.
        command.wrap(family.clone()).wrap(JobObject);
        Ok(family)
    }

    pub fn usage(&self, _leader: u32) -> Usage {
        let ids = self.0.query_process_id_list().unwrap_or_default();
        let ids = Vec::from_iter(ids.into_iter().map(Pid::from));
        let Some(system) = processes(ProcessesToUpdate::Some(&ids)) else {
            return Usage::default();
        };
        Usage::of(&Vec::from_iter(system.processes().values()))
    }

    /// A folder cannot be removed while a dying process is still in it.
    pub fn await_death(&self, leader: &mut dyn ChildWrapper) {
        let is_alive = || self.0.query_process_id_list().is_ok_and(|ids| !ids.is_empty());
        _ = leader.inner_mut().wait();
        (0..MAX_DEATH_MILLISECONDS)
            .take_while(|_| is_alive())
            .for_each(|_| thread::sleep(Duration::from_millis(1)));
    }

    pub fn try_wait(&self, leader: &mut dyn ChildWrapper) -> io::Result<Option<Exit>> {
        let Some(status) = leader.inner_mut().try_wait()? else { return Ok(None) };
        let end = match status.code() {
            Some(code @ 0..) => End::Exited(code),
            // An exception's code has its highest bits set, and the one after them clear.
            Some(code) if code as u32 >> 28 == 0xC => End::Crashed(exception_name(code as u32)),
            code => End::Exited(code.unwrap_or(1)),
        };
        let times = self.0.query_basic_and_io_accounting_info().ok();
        let handle = leader.inner().process_handle().map(|it| it.as_raw_handle() as isize);
        let memory = handle.and_then(|it| win32job::utils::get_process_memory_info(it).ok());
        let usage = Usage {
            cpu: times.map_or_default(|it| it.total_user_time + it.total_kernel_time),
            bytes: memory.map_or(0, |it| it.peak_working_set_size as u64),
            wants_core: None,
        };
        Ok(Some(Exit { end, usage }))
    }
}

impl CommandWrapper for Family {
    fn post_spawn(
        &mut self,
        _: &mut Command,
        child: &mut Child,
        _: &CommandWrap,
    ) -> io::Result<()> {
        Ok(self
            .0
            .assign_process(child.as_raw_handle() as isize)
            .inspect_err(|_| _ = child.kill())?)
    }
}

fn exception_name(code: u32) -> String {
    match code {
        0xC000_0005 => "ACCESS_VIOLATION".into(),
        0xC000_001D => "ILLEGAL_INSTRUCTION".into(),
        0xC000_0094 => "INTEGER_DIVIDE_BY_ZERO".into(),
        0xC000_00FD => "STACK_OVERFLOW".into(),
        _ => format!("{code:#X}"),
    }
}

pub fn inherited_peak_bytes() -> Option<u64> {
    None
}

/// Nothing escapes a job.
pub struct Strays;

impl Strays {
    pub fn from_now_on() -> Self {
        Self
    }

    pub fn kill(&self) {}
}
