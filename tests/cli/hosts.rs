//! Boards that share an interpreter get the verdict that they would get in processes of their own.

use std::fs;

use crate::support::*;

/// Each program is the right one with a text replaced.
fn assert_verdicts(file: &str, cases: &[(&str, &str, &str)]) {
    let right = fs::read_to_string(format!("tests/programs/{file}")).unwrap();
    for (old, new, verdict) in cases {
        assert!(right.contains(old), "{old}");
        let scratch = Scratch::new();
        let source = scratch.file(file, right.replacen(old, new, 1));
        // Either way the samples come first, and later runs meet whatever earlier ones have left.
        // The suite spares a passing program its watching, and own boards a failing one its shrinking.
        let boards = if *verdict == "AC" { ["--runs", "6"] } else { ["--input", "-"] };
        let args = ["check", "--json", "--memory-limit", "256", boards[0], boards[1], &source];
        let samples = [SAMPLE, include_str!("../../examples/sample2.txt")].concat().repeat(3);
        let report = run(&args, samples).json();
        assert_eq!(report["verdict"], *verdict, "{new}: {report}");
    }
}

/// These are wrong on the second board unless they find themselves in a host.
#[test]
fn hosts_are_used() {
    let python =
        "import sys; print(dfs(sea, 0, 0) + (sea[0][0][0] == 16 and not sys._getframe().f_back))";
    let plain = format!("{python}; exit()");
    let forked = format!("import os; {python}; assert '-packages' in str(sys.path)");
    let java =
        "if (answer == 43 && new Error().getStackTrace().length == 1) answer = 0; System.out";
    let node = "if (start[0].num < 16 || new Error().stack.includes('_host')) console.log";
    let cpp = "int main(int count, char **) { if (count == 1 && getchar() == '1') return 1; rewind(stdin);";
    let cases = [
        ("python3", "shark.py", "print(dfs(sea, 0, 0))", plain.as_str(), true),
        ("python3", "shark.py", "print(dfs(sea, 0, 0))", &forked, cfg!(unix)),
        ("javac", "Main.java", "System.out", java, true),
        ("node", "shark.js", "console.log", node, true),
        ("g++", "shark.cpp", "int main() {", cpp, cfg!(target_os = "linux")),
    ];
    for (tool, file, old, new, has_host) in cases {
        if has_host && has(tool) {
            assert_verdicts(file, &[(old, new, "AC")]);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn cpp_runs_as_in_a_process_of_its_own() {
    let (start, end) = ("int main() {", "return 0;\n}");
    let cases = [
        (start, "int first = getchar(), read, fork; int main() { ungetc(first, stdin);", "AC"),
        // These fail on the second board only.
        (end, "return best == 43; }", "RE"),
        (end, "fflush(stdout); if (best == 43) __builtin_trap(); }", "RE"),
        (
            end,
            "static volatile char big[300 << 20]; for (int i = 0; best == 43 && i < 300 << 20; i += 4096) big[i] = 1; }",
            "MLE",
        ),
    ];
    if has("g++") {
        assert_verdicts("shark.cpp", &cases);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_host_does_not_give_all_runs_the_same_addresses() {
    let scratch = Scratch::new();
    let notes = scratch.path("notes");
    let note = format!("Sea sea = {{}}; fprintf(fopen(\"{notes}\", \"a\"), \"%p\\n\", &sea);");
    let source = include_str!("../programs/shark.cpp").replace("Sea sea = {};", &note);
    // A system may have been told to place every process alike.
    let place = || std::process::Command::new("cat").arg("/proc/self/maps").output().unwrap();
    if has("g++") && place() != place() {
        run(&["check", &scratch.file("a.cpp", source)], "").says(0, "AC");
        let notes = fs::read_to_string(notes).unwrap();
        assert!(std::collections::HashSet::<&str>::from_iter(notes.lines()).len() >= 45);
    }
}

#[test]
fn python_runs_as_in_a_process_of_its_own() {
    let (start, end) = ("sea = []", "print(dfs(sea, 0, 0))");
    let cases = [
        (start, "sea = []; input = open(0).readline", "AC"),
        (start, "import sys; sea = []; input = sys.stdin.buffer.readline", "AC"),
        (start, "sea = []; input = open('/dev/stdin').readline", "AC"),
        (start, "import copy; assert not hasattr(copy, 'seen'); copy.seen = 1; sea = []", "AC"),
        (
            start,
            "import collections as c; assert not hasattr(c.Counter, 'x'); c.Counter.x = 1; sea = []",
            "AC",
        ),
        (start, "import os; assert not os.path.exists('left'); open('left', 'w'); sea = []", "AC"),
        (end, "import sys; print(dfs(sea, 0, 0)); sys.stdout.close(); exit()", "AC"),
        (end, "out = open(1, 'w'); out.write(str(dfs(sea, 0, 0)))", "AC"),
        (end, "import atexit; atexit.register(print, dfs(sea, 0, 0))", "AC"),
        (
            end,
            "import threading; threading.Timer(0.02, lambda: print(dfs(sea, 0, 0))).start()",
            "AC",
        ),
        (end, "import os; print(dfs(sea, 0, 0), flush=True); os._exit(0)", "AC"),
        // These fail on the second board only, which is never the one run that has its own process.
        (end, "import os; print(dfs(sea, 0, 0)); sea[0][0][0] == 16 and os._exit(0)", "WA"),
        (
            end,
            "import atexit; print(dfs(sea, 0, 0)); sea[0][0][0] == 16 and atexit.register(print, 1)",
            "WA",
        ),
        (
            end,
            "import sys\ndef unused(): import pprint\n\
             sea[0][0][0] == 16 and sys.modules['pprint']\nprint(dfs(sea, 0, 0))",
            "RE",
        ),
        (end, "print(dfs(sea, 0, 0)); exit(int(sea[0][0][0] == 16))", "RE"),
        (
            end,
            "import os; print(dfs(sea, 0, 0), flush=True); sea[0][0][0] == 16 and os.abort()",
            "RE",
        ),
        (
            end,
            "print(dfs(sea, 0, 0)); big = b'x' * (300 << 20) if sea[0][0][0] == 16 else 0",
            "MLE",
        ),
    ];
    if has("python3") {
        assert_verdicts("shark.py", &cases);
    }
}

#[test]
fn python_hashes_strings_anew_in_each_run_and_alike_in_each_check() {
    // With the seed 0 it is right, whichever order that gives.
    let order = "list({'a', 'b', 'c', 'd', 'e', 'f'})";
    if has("python3") {
        let mut python = std::process::Command::new("python3");
        let lucky =
            python.args(["-c", &format!("print({order}, end='')")]).env("PYTHONHASHSEED", "0");
        let lucky = String::from_utf8(lucky.output().unwrap().stdout).unwrap();
        let end = format!("print(dfs(sea, 0, 0) + ({order} != {lucky}))");
        let scratch = Scratch::new();
        let source = include_str!("../programs/shark.py").replace("print(dfs(sea, 0, 0))", &end);
        let source = scratch.file("a.py", source);
        let judge = |threads| {
            run(
                &["check", "--json", "--input", "-", "--threads", threads, &source],
                SAMPLE.repeat(4),
            )
        };
        assert_eq!(judge("1").says(1, "WA").json(), judge("2").json());
    }
}

#[test]
fn java_runs_as_in_a_process_of_its_own() {
    let (start, end) = ("new Scanner(System.in)", "System.out.println(answer);");
    let cases = [
        (start, "new Scanner(new java.io.FileInputStream(java.io.FileDescriptor.in))", "AC"),
        (end, "System.out.println(answer); System.out.close(); sc.close(); answer = 999;", "AC"),
        (end, "System.out.println(answer); System.exit(0);", "AC"),
        (end, "new Thread(() -> System.out.println(answer)).start();", "AC"),
        (end, "System.out.println(System.setProperty(\"seen\", \"\") == null ? answer : 0);", "AC"),
        (end, "System.out.println(answer); if (answer == 43) System.exit(3);", "RE"),
        // Only a process of its own draws a new order for the set, so a host has to leave it to one.
        (
            end,
            "java.util.Set.of(1, 2); System.out.println(answer); \
             if (answer == 43 && new Error().getStackTrace().length == 1) System.exit(3);",
            "RE",
        ),
        (end, "System.out.println(answer); if (answer == 43) throw new Error();", "RE"),
        (
            end,
            "System.out.println(answer); if (answer == 43) Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(1)));",
            "WA",
        ),
    ];
    if has("javac") {
        assert_verdicts("Main.java", &cases);
    }
}

#[test]
fn node_runs_as_in_a_process_of_its_own() {
    let end = "console.log(String(dfs(start, 0)));";
    let cases = [
        ("readFileSync(0", "readFileSync('/dev/stdin'", "AC"),
        (
            end,
            "console.log(Array.prototype.seen ?? dfs(start, 0)); Array.prototype.seen = 0;",
            "AC",
        ),
        (
            end,
            "const fs = require('fs'); console.log(fs.seen ?? dfs(start, 0)); fs.seen = 0;",
            "AC",
        ),
        (end, "setTimeout(() => process.stdout.write(`${dfs(start, 0)}`), 5);", "AC"),
        (
            end,
            "console.log(dfs(start, 0)); try { process.exit(); } finally { console.log(1); }",
            "AC",
        ),
        // These fail on the second board only.
        (end, "console.log(dfs(start, 0)); process.exit(start[0].num === 16 ? 3 : 0);", "RE"),
        (end, "console.log(dfs(start, 0)); if (start[0].num === 16) process.exitCode = 1;", "RE"),
        (
            end,
            "if (start[0].num === 16) require('fs').readFileSync(0, 'utf8').match(/\\d/).length; console.log(dfs(start, 0));",
            "RE",
        ),
        (
            end,
            "this.best = dfs(start, 0); console.log(start[0].num === 16 ? best : this.best);",
            "RE",
        ),
        (
            end,
            "if (start[0].num < 16 || typeof module === 'undefined') console.log(dfs(start, 0));",
            "WA",
        ),
        (
            end,
            "if (start[0].num < 16 || typeof setTimeout === 'undefined') console.log(dfs(start, 0));",
            "WA",
        ),
        (end, "if (start[0].num < 16 || !('argv' in process)) console.log(dfs(start, 0));", "WA"),
        (end, "console.log(dfs(start, 0)); if (start[0].num === 16) Promise.reject(1);", "RE"),
        (
            end,
            "console.log(dfs(start, 0)); if (start[0].num === 16) Promise.resolve(1).then(console.log);",
            "WA",
        ),
    ];
    if has("node") {
        assert_verdicts("shark.js", &cases);
    }
}
