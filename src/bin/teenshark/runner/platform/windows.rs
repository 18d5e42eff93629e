use std::io;

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
use teenshark::check::End;

use super::{Exit, Request, Usage};

pub const END_OF_INPUT_KEY: &str = "Ctrl-Z, Enter";
/// `python3` is often only a link to the Store.
pub const PYTHON_NAMES: &[&str] = &["py", "python", "python3"];
pub const UTF8_LOCALE: &str = "C.UTF-8";
/// What the linker gives a program that does not ask for more.
const DEFAULT_STACK_MEGABYTES: u32 = 1;

/// A program's stack is fixed when it is linked.
pub fn c_flags(stack_megabytes: u32) -> Vec<String> {
    vec![format!("-Wl,--stack,{}", u64::from(stack_megabytes.min(1024)) << 20)]
}

/// Returns the megabytes of stack that children get.
pub fn prepare_children(_stack_megabytes: u32) -> u32 {
    DEFAULT_STACK_MEGABYTES
}

pub fn listen(mut handle: impl FnMut(Request) + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(move || handle(Request::Quit)).map_err(io::Error::other)
}

pub fn suspend_with(_groups: &[u32]) {}

/// Puts a command in a job, so that it can be killed with all its children.
pub fn make_leader(command: &mut CommandWrap) {
    command.wrap(JobObject);
}

pub fn try_wait(leader: &mut dyn ChildWrapper) -> io::Result<Option<Exit>> {
    let exit = |status: std::process::ExitStatus| match status.code() {
        Some(code @ 0..) => End::Exited(code),
        // An exception's code.
        _ => End::Crashed(status.to_string()),
    };
    Ok(leader
        .inner_mut()
        .try_wait()?
        .map(|status| Exit { end: exit(status), usage: Usage::default() }))
}

pub fn inherited_peak_bytes() -> Option<u64> {
    None
}

/// Nothing escapes a job.
pub fn has_children() -> bool {
    false
}
