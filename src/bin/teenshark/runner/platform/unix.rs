use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs, io, thread};

use bstr::ByteSlice;
use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};
use rustix::process::{self, Pid, Resource, Rlimit, Signal};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use sysinfo::{Process, ProcessStatus, ProcessesToUpdate, System};
use teenshark::check::End;
use teenshark::source::MICROSOFT_MACROS;
use tempfile::TempDir;

use super::types::{Exit, Request, Tool, Usage, processes};

pub const END_OF_INPUT_KEY: &str = "Ctrl-D";
pub const HAS_DEV_STDIN: bool = true;
pub const VISUAL_STUDIO_NAMES: &[&str] = &[];
pub const PYTHON_NAMES: &[&str] = &["python3", "python", "pypy3"];
/// Java cannot name a class file in Hangul under an ASCII locale.
pub const UTF8_LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// Visual Studio's functions are supplied; the stack comes from `grant_stack`.
pub const GCC_FLAGS: &[&str] = &MICROSOFT_MACROS;
pub const SANITIZED_FLAGS: &[&str] = &[
    "-g1",
    "-fsanitize=address,undefined",
    // These slow the build, and find nothing that a solution does.
    "-fno-sanitize=alignment,pointer-overflow,vptr",
    "-fno-sanitize-recover=all",
    // Clang's `-Wextra` lacks it, and the old MinGW of many classrooms would refuse it.
    "-Wimplicit-fallthrough",
];

pub fn find_tools(name: &str) -> impl Iterator<Item = Tool> {
    Tool::on_path(name)
}

pub fn scratch_folder(prefix: &str) -> io::Result<TempDir> {
    TempDir::with_prefix(prefix)
}

/// None unless it is the user's alone: what is in it becomes part of their programs.
pub fn cache_folder() -> Option<PathBuf> {
    let chosen = env::var("XDG_CACHE_HOME").ok().map(PathBuf::from).filter(|it| it.is_absolute());
    let folder = chosen.or_else(|| Some(env::home_dir()?.join(".cache")))?.join("teenshark");
    let is_own = |it: &fs::Metadata| it.uid() == process::geteuid().as_raw();
    // Under `sudo`, the home may be someone else's.
    if is_own(&folder.ancestors().find_map(|it| it.metadata().ok())?) {
        _ = fs::DirBuilder::new().recursive(true).mode(0o700).create(&folder);
    }
    let found = folder.symlink_metadata().ok()?;
    let is_private = found.is_dir() && is_own(&found) && found.mode() & 0o077 == 0;
    (is_private && folder.is_absolute() && folder.to_str().is_some()).then_some(folder)
}

/// Leaves the terminal's job, and takes only the time that nothing else wants. In a session of its
/// own it would get a full share, as Linux weighs niceness only within one (`sched(7)`, autogroup).
pub fn retire_to_background() {
    _ = process::setpgid(None, None);
    _ = process::nice(19);
}

/// Sets what all children inherit.
pub fn prepare_children() {
    // Crashes are expected here; core files are slow, and litter.
    _ = process::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
    // Orphans now become our children, so that those that left their group can be found.
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// Returns the megabytes of stack that the next child gets.
pub fn grant_stack(stack_megabytes: u32) -> u32 {
    let maximum = process::getrlimit(Resource::Stack).maximum;
    let wanted = (u64::from(stack_megabytes) << 20).min(maximum.unwrap_or(u64::MAX));
    _ = process::setrlimit(Resource::Stack, Rlimit { current: Some(wanted), maximum });
    let granted = process::getrlimit(Resource::Stack).current;
    granted.map_or(stack_megabytes, |bytes| (bytes >> 20) as u32)
}

pub fn listen(mut handle: impl FnMut(Request) + Send + 'static) -> io::Result<()> {
    let mut signals =
        signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP])?;
    let serve = move || {
        for signal in signals.forever() {
            handle(if signal == SIGTSTP { Request::Suspend } else { Request::Quit });
        }
    };
    thread::Builder::new().spawn(serve).map(drop)
}

/// Stops these groups and this process, and returns when all go on again.
pub fn suspend_with(groups: &[u32]) {
    let signal_all = |signal| {
        for group in groups.iter().filter_map(|&id| Pid::from_raw(id as i32)) {
            _ = process::kill_process_group(group, signal);
        }
    };
    signal_all(Signal::STOP);
    _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
    signal_all(Signal::CONT);
}

/// A process and its descendants.
pub struct Family;

impl Family {
    /// Makes a command the leader of a group, so that it can be killed with all its children.
    pub fn led_by(command: &mut CommandWrap) -> io::Result<Self> {
        command.wrap(ProcessGroup::leader());
        Ok(Self)
    }

    /// Of those that are alive.
    pub fn usage(&self, leader: u32) -> Usage {
        let Some(system) = processes_around(leader) else { return Usage::default() };
        let mut members = Vec::from_iter(system.process(sysinfo::Pid::from_u32(leader)));
        let mut next = 0;
        while let Some(member) = members.get(next) {
            members.extend(children(&system, member.pid().as_u32()));
            next += 1;
        }
        let wants_core = cfg!(target_os = "linux").then(|| members.iter().any(|it| wants_core(it)));
        Usage { wants_core, ..Usage::of(&members) }
    }

    /// The dead are reaped with the strays.
    pub fn await_death(&self, _leader: &mut dyn ChildWrapper) {}

    pub fn try_wait(&self, leader: &mut dyn ChildWrapper) -> io::Result<Option<Exit>> {
        let Some(exit) = wait4::try_wait4_pid(leader.id())? else { return Ok(None) };
        let end = match (exit.status.code(), exit.status.signal()) {
            (Some(code), _) => End::Exited(code),
            (_, signal) => {
                let name = signal.and_then(signal_hook::low_level::signal_name);
                End::Crashed(name.map_or_else(|| exit.status.to_string(), String::from))
            }
        };
        let cpu = exit.rusage.utime + exit.rusage.stime;
        let usage = Usage { cpu, bytes: exit.rusage.maxrss, wants_core: None };
        Ok(Some(Exit { end, usage }))
    }
}

/// At least a process and its descendants. Listing all takes milliseconds, which Linux can spare.
fn processes_around(first: u32) -> Option<System> {
    let (mut family, mut next) = (vec![sysinfo::Pid::from_u32(first)], 0);
    while let Some(&member) = family.get(next) {
        let lists = Vec::from_iter(of_each_thread(member, "children"));
        if lists.is_empty() && next == 0 {
            return processes(ProcessesToUpdate::All);
        }
        let lists = String::from_utf8(lists.concat()).ok()?;
        family.extend(lists.split(' ').flat_map(str::parse::<sysinfo::Pid>));
        next += 1;
    }
    processes(ProcessesToUpdate::Some(&family))
}

/// On Linux. A thread that waits for the disk is held up by the machine as well.
fn wants_core(process: &Process) -> bool {
    let mut stats = of_each_thread(process.pid(), "stat");
    stats.any(|stat| matches!(stat.rsplit_once_str(") "), Some((_, [b'R' | b'D', ..]))))
}

/// One of the files in which Linux describes a thread.
fn of_each_thread(process: sysinfo::Pid, name: &str) -> impl Iterator<Item = Vec<u8>> {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten();
    threads.filter_map(move |thread| fs::read(thread.ok()?.path().join(name)).ok())
}

/// Linux starts a child's peak memory at that of the process that spawned it.
pub fn inherited_peak_bytes() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    Some(status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()? << 10)
}

/// The processes that have left their group, and so have become this one's children.
pub struct Strays {
    /// Children that were there first, such as the `tee` of `> >(tee log)`. They are not ours.
    inherited: Vec<sysinfo::Pid>,
}

impl Strays {
    pub fn from_now_on() -> Self {
        let system = has_children().then(|| processes(ProcessesToUpdate::All)).flatten();
        let inherited = system.iter().flat_map(|system| children(system, std::process::id()));
        Self { inherited: inherited.map(Process::pid).collect() }
    }

    pub fn kill(&self) {
        // Their children are ours on the next pass.
        while has_children()
            && let Some(system) = processes(ProcessesToUpdate::All)
        {
            let strays = children(&system, std::process::id())
                .filter(|it| !self.inherited.contains(&it.pid()));
            if strays.filter(|it| it.status() == ProcessStatus::Zombie || it.kill()).count() == 0 {
                break;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

fn children(system: &System, parent: u32) -> impl Iterator<Item = &Process> {
    let parent = Some(sysinfo::Pid::from_u32(parent));
    system.processes().values().filter(move |process| process.parent() == parent)
}

/// Reaps the dead children, and tells whether any are left.
fn has_children() -> bool {
    loop {
        match process::wait(process::WaitOptions::NOHANG) {
            Ok(Some(_)) => {}
            result => return result.is_ok(),
        }
    }
}
