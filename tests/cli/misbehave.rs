//! Programs that have broken other judges. `$0` is the solver, and `$1` a file to note pids in.

use std::fs;
use std::process::Command;

use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use crate::support::*;

struct Trial {
    notes: Scratch,
    temp: Scratch,
}

impl Trial {
    fn new() -> Self {
        Self { notes: Scratch::new(), temp: Scratch::new() }
    }

    fn command(&self, options: &[&str], script: &str) -> Command {
        let program =
            ["--", "sh", "-c", script, env!("CARGO_BIN_EXE_teenshark"), &self.notes.path("pids")];
        let mut command = teenshark(&[&["check", "--runs", "4"], options, &program].concat());
        command.env("TMPDIR", self.temp.0.path());
        command
    }

    fn pids(&self) -> Vec<Pid> {
        let text = fs::read_to_string(self.notes.path("pids")).unwrap_or_default();
        text.lines().map(|pid| Pid::from_raw(pid.parse().unwrap()).unwrap()).collect()
    }

    fn assert_nothing_is_left(&self) {
        assert!(self.pids().into_iter().all(|pid| test_kill_process(pid).is_err()));
        assert_eq!(fs::read_dir(self.temp.0.path()).unwrap().count(), 0);
    }
}

fn judge(options: &[&str], script: &str) -> Ran {
    let trial = Trial::new();
    let ran = finish(&mut trial.command(options, script), b"");
    assert_eq!(script.contains("$1"), !trial.pids().is_empty());
    trial.assert_nothing_is_left();
    ran
}

const QUICK: &[&str] = &["--time-limit", "0.3"];
const PATIENT: &[&str] = &["--time-limit", "20"];

#[test]
fn a_child_that_outlives_the_limit_is_killed() {
    judge(QUICK, "sleep 60 & echo $! >> $1; wait").says(1, "TLE");
}

#[test]
fn a_child_that_holds_the_pipe_does_not_hold_the_judge() {
    judge(&[], "sleep 60 & echo $! >> $1; $0").says(0, "AC");
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_leaves_the_group_is_killed_too() {
    judge(&[], "setsid sleep 60 & echo $! >> $1; sleep 0.05; $0").says(0, "AC");
}

#[test]
fn ctrl_c_and_ctrl_backslash_leave_nothing() {
    for signal in [Signal::INT, Signal::QUIT] {
        let trial = Trial::new();
        let mut judge = trial.command(PATIENT, "sleep 60 & echo $! >> $1; wait").spawn().unwrap();
        wait_until(|| !trial.pids().is_empty());
        kill_process(Pid::from_child(&judge), signal).unwrap();
        assert_eq!(judge.wait().unwrap().code(), Some(130));
        trial.assert_nothing_is_left();
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_z_stops_the_program_too_and_its_clock() {
    use std::thread::sleep;
    use std::time::Duration;

    let trial = Trial::new();
    let script = "echo $$ >> $1; while [ ! -e $1.go ]; do sleep 0.01; done; $0";
    let judge = trial.command(PATIENT, script).spawn().unwrap();
    wait_until(|| !trial.pids().is_empty());
    kill_process(Pid::from_child(&judge), Signal::TSTP).unwrap();
    // A shell that waits for a child to start cannot stop until the child goes on.
    let is_held = |pid: Pid| {
        fs::read_to_string(format!("/proc/{pid}/stat"))
            .is_ok_and(|it| it.contains(") T ") || it.contains(") D "))
    };
    wait_until(|| is_held(Pid::from_child(&judge)) && trial.pids().into_iter().any(is_held));
    // Longer than a run may wait at the quick pace. Once it goes on, it is seen waiting.
    sleep(Duration::from_millis(1200));
    kill_process(Pid::from_child(&judge), Signal::CONT).unwrap();
    sleep(Duration::from_millis(100));
    trial.notes.file("pids.go", "");
    assert!(judge.wait_with_output().unwrap().status.success());
    // A run that was taken to hang would have been made again.
    assert_eq!(trial.pids().len(), 4);
}

#[test]
fn waiting_is_not_held_against_the_cpu_limit() {
    judge(QUICK, "sleep 0.5; $0").says(0, "AC");
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_is_kept_from_a_core_is_not_said_to_wait() {
    // Beside a rival on its core, it gets a tenth of the time.
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let cores = status.split("Cpus_allowed_list:").nth(1).unwrap().trim_start();
    let core = cores.split(|c: char| !c.is_ascii_digit()).next().unwrap();
    let spin = "while :; do :; done";
    if has("taskset") {
        let mut rival =
            Command::new("taskset").args(["-c", core, "sh", "-c", spin]).spawn().unwrap();
        let options = ["--input", "examples/sample1.txt", "--time-limit", "0.3"];
        let program = ["--", "taskset", "-c", core, "nice", "-n", "10", "sh", "-c", spin];
        let ran = run(&[&["check"], &options[..], &program].concat(), "");
        rival.kill().and_then(|()| rival.wait()).unwrap();
        ran.says(1, "still running");
    }
}

#[test]
fn endless_output_is_ole() {
    assert!(judge(PATIENT, "yes").says(1, "OLE").out.len() < 2000);
}

#[test]
fn endless_allocation_is_mle() {
    let hog = "awk 'BEGIN { s = sprintf(\"%1000s\", 1); for (;;) a[n++] = s n }'; true";
    judge(&[PATIENT, &["--memory-limit", "100"]].concat(), hog).says(1, "MLE");
}

#[test]
fn a_megabyte_before_reading_and_any_stderr_are_fine() {
    judge(PATIENT, r"head -c 1000000 /dev/zero | tr '\0' ' '; head -c 30000000 /dev/zero >&2; $0")
        .says(0, "AC");
}

#[test]
fn input_need_not_be_read() {
    judge(&[], "echo 33").says(1, "Your program printed 33.");
}

#[test]
fn binary_output_and_escapes_are_shown_as_text() {
    let ran = judge(&[], r"printf '\377\033[2J'; printf '\033]0;title\007' >&2");
    ran.says(1, r"\xff\u{1b}[2J").says(1, r"\u{1b}]0;title\u{7}");
}

#[test]
fn json_holds_nothing_that_steers_a_terminal() {
    let ran = judge(&["--json"], r"printf 'a\302\233\342\200\256\177b'");
    assert_eq!(ran.says(1, r"a\u009b\u202e\u007fb").json()["actual"], "a\u{9b}\u{202e}\u{7f}b");
}

#[test]
fn the_right_answer_does_not_excuse_the_rest() {
    judge(QUICK, "$0; while :; do :; done").says(1, "TLE").says(1, "after 0.3 s");
    judge(&[], "$0; exit 1").says(1, "RE").says(1, "exit code 1");
    judge(&[], "$0; kill -ABRT $$").says(1, "RE").says(1, "SIGABRT");
}

#[test]
fn a_time_out_that_does_not_repeat_is_forgiven() {
    judge(&[], "if [ ! -e $1 ]; then echo $$ > $1; sleep 60; fi; $0").says(0, "AC");
}

#[test]
fn white_space_and_a_bom_are_fine() {
    judge(&[], r"printf '\357\273\277 \r\n%s \r\n\r\n' $($0)").says(0, "AC");
}

#[test]
fn the_answer_is_found_among_debug_prints() {
    for script in
        ["echo depth 3; $0", "$0; echo 0 1 2", "echo 5; echo answer: $($0); echo took 7 ms"]
    {
        judge(&[], script).says(1, "WA").says(1, "The logic is right");
    }
    assert!(
        !judge(&[], "echo depth 3; echo 1")
            .says(1, "among other output")
            .out
            .contains("logic is right")
    );
}
