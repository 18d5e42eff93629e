use std::io;
use std::os::unix::process::ExitStatusExt;
use std::thread;

use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};
use rustix::process::{self, Pid, Resource, Rlimit, Signal};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use teenshark::check::End;
use teenshark::source::MICROSOFT_MACROS;

use super::{Exit, Request, Usage};

pub const END_OF_INPUT_KEY: &str = "Ctrl-D";
pub const PYTHON_NAMES: &[&str] = &["python3", "python"];
/// Java cannot name a class file in Hangul under an ASCII locale.
pub const UTF8_LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// Visual Studio's functions are supplied; the stack comes from `prepare_children`.
pub fn c_flags(_stack_megabytes: u32) -> Vec<String> {
    MICROSOFT_MACROS.map(String::from).into()
}

/// Sets what children inherit, and returns the megabytes of stack that they get.
pub fn prepare_children(stack_megabytes: u32) -> u32 {
    // Crashes are expected here; core files are slow, and litter.
    _ = process::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
    // Orphans now become our children, so that those that left their group can be found.
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));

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

/// Makes a command the leader of a group, so that it can be killed with all its children.
pub fn make_leader(command: &mut CommandWrap) {
    command.wrap(ProcessGroup::leader());
}

pub fn try_wait(leader: &mut dyn ChildWrapper) -> io::Result<Option<Exit>> {
    let Some(exit) = wait4::try_wait4_pid(leader.id())? else { return Ok(None) };
    let end = match (exit.status.code(), exit.status.signal()) {
        (Some(code), _) => End::Exited(code),
        (_, signal) => {
            let name = signal.and_then(signal_hook::low_level::signal_name);
            End::Crashed(name.map_or_else(|| exit.status.to_string(), String::from))
        }
    };
    let usage = Usage { cpu: exit.rusage.utime + exit.rusage.stime, bytes: exit.rusage.maxrss };
    Ok(Some(Exit { end, usage }))
}

/// Linux starts a child's peak memory at that of the process that spawned it.
pub fn inherited_peak_bytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()? << 10)
}

/// Reaps the dead children, and tells whether any are left.
pub fn has_children() -> bool {
    loop {
        match process::wait(process::WaitOptions::NOHANG) {
            Ok(Some(_)) => {}
            result => return result.is_ok(),
        }
    }
}
