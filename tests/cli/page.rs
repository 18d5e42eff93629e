//! The replay page, in headless Chromium.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::*;

/// Opens the page from disk, and returns what `visitor.js` saw there.
pub fn visit(scratch: &Scratch, page: &str) -> Option<Value> {
    let browsers = ["google-chrome", "Google Chrome", "chrome"].into_iter();
    let browser = { browsers }.find(|name| which::which(name).is_ok()).unwrap_or("chromium");
    if !has(browser) {
        return None;
    }
    let visitor = format!("<script type=module>{}</script></body>", include_str!("visitor.js"));
    let page = scratch
        .file("visited.html", fs::read_to_string(page).unwrap().replace("</body>", &visitor));
    let mut command = Command::new(browser);
    command.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-sync",
    ]);
    command.args(["--disable-background-networking", "--disable-component-update"]);
    command.args(["--enable-logging=stderr", "--virtual-time-budget=20000", "--dump-dom"]);
    #[cfg(unix)]
    command.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
    let output = command
        .arg(format!("--user-data-dir={}", scratch.path("profile")))
        .arg(page)
        .output()
        .unwrap();
    let [dom, log] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(!log.contains(":CONSOLE"), "{log}");
    let seen = dom.split(['«', '»']).rev().nth(1).unwrap_or_else(|| panic!("{log}"));
    Some(serde_json::from_str(&seen.replace("&lt;", "<").replace("&gt;", ">")).unwrap())
}

#[test]
fn a_visitor_can_play_the_game_and_take_another_branch() {
    let scratch = Scratch::new();
    let name =
        if cfg!(windows) { "상어.txt" } else { "<!--<script><img src=x onerror=alert(1)>.txt" };
    let (board, page) = (scratch.file(name, SAMPLE), scratch.path("page.html"));
    run(&["trace", &board, "--html", &page], "").says(0, "");
    let Some(seen) = visit(&scratch, &page) else { return };
    let expected = json!({
        "name": name,
        "findings": "",
        "opening": "0",
        "steppedToEnd": "33",
        "prey": ["= 15", "★ 33", "= 25"],
        "otherBranch": "15",
        "backByMap": "7 + 15 + 11",
        "slidBack": "7",
        "played": true,
    });
    assert_eq!(seen, expected);
}

#[test]
fn the_deepest_pages_are_under_a_megabyte() {
    let scratch = Scratch::new();
    let page = scratch.path("page.html");
    for row in rows(DEEP) {
        run(&["trace", "--lang", "ko", "--html", &page], row[0]).says(0, "");
        assert!(fs::metadata(&page).unwrap().len() < 1_000_000);
    }
}

#[test]
fn a_failure_leaves_existing_files_intact() {
    let scratch = Scratch::new();
    let (board, page) = (scratch.file("board.txt", SAMPLE), scratch.path("page.html"));
    run(&["trace", &board, "--html", &page], "").says(0, "");
    let old = fs::read_to_string(&page).unwrap();
    run(&["trace", "--html", &page], "1 2 3").says(2, "incomplete");
    run(&["trace", "--html", &board], SAMPLE).says(2, "left alone");
    run(&["check", "--html", &board, "--", "no-such-program"], "").says(2, "left alone");
    run(&["check", "--html", &board, "examples/wrong.cpp"], "").says(2, "left alone");
    #[cfg(unix)]
    {
        // A limit on file size makes the write fail part of the way through.
        let script = r#"trap "" XFSZ; ulimit -f 4; exec "$0" trace "$1" --html "$2""#;
        let args = ["-c", script, env!("CARGO_BIN_EXE_teenshark"), &board, &page];
        assert_eq!(Command::new("sh").args(args).output().unwrap().status.code(), Some(2));
    }
    assert_eq!([board, page].map(|path| fs::read_to_string(path).unwrap()), [SAMPLE, &old]);
    assert_eq!(fs::read_dir(scratch.0.path()).unwrap().count(), 2);
}
