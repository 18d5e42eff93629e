//! Writing pages. What they do in a browser is tested in `web/tests/`.

use std::fs;

use crate::support::*;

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
        assert_eq!(
            std::process::Command::new("sh").args(args).output().unwrap().status.code(),
            Some(2)
        );
    }
    assert_eq!([board, page].map(|path| fs::read_to_string(path).unwrap()), [SAMPLE, &old]);
    assert_eq!(fs::read_dir(scratch.0.path()).unwrap().count(), 2);
}

#[test]
fn a_page_tells_no_folder() {
    if !has("python3") {
        return;
    }
    let scratch = Scratch::new();
    let (source, page) =
        (scratch.file("my secret/a.py", "import json; json.loads('')"), scratch.path("a.html"));
    let broken = scratch.file("my secret/b.py", "raise SystemExit(__file__)");
    for program in [&["--", "python3", &source][..], &["--", "python3", &broken], &[&broken]] {
        run(&[&["check", "--input", "-", "--html", &page], program].concat(), SAMPLE).says(1, "RE");
        let html = fs::read_to_string(&page).unwrap();
        assert!(!html.contains("secret") && !html.contains("python3."), "{program:?}");
    }
}
