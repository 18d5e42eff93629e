//! Checking many sources at once.

use std::fs;
use std::io::{Cursor, Write};

use bstr::ByteSlice;
use serde_json::{Value, json};

use crate::support::*;

fn homework() -> Scratch {
    let scratch = Scratch::new();
    let wrong = include_str!("../../examples/wrong.py");
    scratch.file("김/main.py", wrong);
    scratch.file("lee.py", include_str!("../programs/shark.py"));
    scratch.file("park.py", format!("\n{wrong}"));
    scratch.file("typo.py", "print(");
    scratch.file("김/input.txt", SAMPLE);
    scratch.file(".git/hook.py", "hidden");
    scratch
}

#[test]
fn a_folder_gives_a_table_and_a_tally() {
    if !has("python3") {
        return;
    }
    let scratch = homework();
    let ran = finish(teenshark(&["check", "--runs", "20", "."]).current_dir(scratch.0.path()), b"");
    let expected = "\
File          Verdict  Cause                          Line
./lee.py      AC
./park.py     WA       restore: branches share state  33
./typo.py     CE       compile error
./김/main.py  WA       restore: branches share state  32

Not counted as submissions
./김/input.txt: a board

Accepted: 1 of 4
   2  restore: branches share state
   1  compile error
";
    ran.says(1, &expected.replace('/', std::path::MAIN_SEPARATOR_STR));
}

#[test]
fn an_unreadable_file_stops_no_other_and_sets_the_exit_code() {
    if !has("python3") {
        return;
    }
    let scratch = homework();
    scratch.file("notes.txt", "not a source");
    let files = ["park.py", "missing.py", "notes.txt", "lee.py"].map(|name| scratch.path(name));
    let options = ["check", "--json", "--runs", "20"];
    let ran = run(&[&options[..], &files.each_ref().map(String::as_str)].concat(), "");
    let summary = |line: &str| {
        let object: Value = serde_json::from_str(line).unwrap();
        json!([object["source"], object["verdict"], object["error"].is_string()])
    };
    let expected = [
        json!([files[0], "WA", false]),
        json!([files[1], null, true]),
        json!([files[2], null, true]),
        json!([files[3], "AC", false]),
    ];
    assert_eq!((ran.code, Vec::from_iter(ran.out.lines().map(summary))), (2, expected.into()));
    assert_eq!(run(&["check", "--runs", "4", &files[3], &files[3]], "").code, 0);
}

#[test]
fn what_cannot_be_done_for_a_class_is_refused() {
    let scratch = Scratch::new();
    run(&["check", &scratch.path("")], "").says(2, "no source file");
    run(&["check", "a.py", "b.py", "--save", &scratch.path("board")], "").says(2, "one source");
}

#[test]
fn a_teacher_gets_a_sheet_and_a_page_for_each_student() {
    if !has("python3") {
        return;
    }
    let scratch = homework();
    scratch.file("=1+1.py", "print(");
    scratch.file("R&D, 2.kt", "?");
    let check = |lang| {
        let args = ["check", ".", "--lang", lang, "--csv", "all.csv", "--html", "pages"];
        finish(teenshark(&args).current_dir(&scratch.0), b"")
    };
    let read = |name: &str| fs::read_to_string(scratch.path(name)).unwrap();
    // The second check replaces what the first wrote, and takes none of it for a submission.
    assert_eq!((check("ko").code, check("en").code), (2, 2));
    let sheet = read("all.csv");
    let rows = Vec::from_iter(sheet.split_terminator("\r\n"));
    let starts = [
        "\u{feff}\"File\",\"Verdict\",\"Progress\",\"Cause\",\"Details\",\"Line\",\"Same as\"",
        r#""'=1+1.py","CE","","compile error","","","""#,
        r#""R&D, 2.kt","not judged","",".kt files cannot be judged","#,
        r#""lee.py","AC","Right so far: "#,
        r#""park.py","WA","Right so far: "#,
        r#""typo.py","CE","","compile error","","","'=1+1.py""#,
        r#""김/main.py","WA","#,
    ];
    assert_eq!(rows.len(), starts.len(), "{sheet}");
    rows.iter().zip(starts).for_each(|(row, start)| assert!(row.starts_with(start), "{row}"));
    assert!(rows[6].contains(r#""restore: branches share state","After eating "#), "{sheet}");
    assert!(rows[6].ends_with(r#","32","""#), "{sheet}");

    let index = read("pages/index.html");
    let links = index.split("href=\"").skip(1).map(|it| it.split('"').next().unwrap());
    let pages = Vec::from_iter(links.map(|link| read(&format!("pages/{link}"))));
    assert_eq!(pages.len(), 5);
    assert!(index.contains("R&amp;D") && pages[1].contains("AC: ") && pages[4].contains("WA: "));
    assert!(pages[3].contains(r#"File \"typo.py\""#) && !pages[3].contains("=1+1"));
}

#[test]
fn a_sheet_or_a_page_replaces_nothing_else() {
    let scratch = Scratch::new();
    let source = scratch.file("a.py", RIGHT);
    for (file, option, target) in [
        ("marks.csv", "--csv", "marks.csv"),
        ("one/index.html", "--html", "one"),
        ("two/a-py.html", "--html", "two"),
        ("page.html", "--html", "page.html"),
    ] {
        let file = scratch.file(file, "\u{feff}File,Verdict");
        run(&["check", &source, &source, option, &scratch.path(target)], "").says(2, option);
        assert_eq!(fs::read_to_string(file).unwrap(), "\u{feff}File,Verdict");
    }
    for (sheet, reason) in [("one", "is a folder"), ("none/all.csv", "no such file")] {
        let ran = run(&["check", &source, "--csv", &scratch.path(sheet)], "");
        assert_eq!(ran.says(2, reason).out, "");
    }
}

#[test]
fn identical_files_are_marked_and_judged_once() {
    if !has("python3") || !has("gcc") {
        return;
    }
    let (scratch, notes) = (Scratch::new(), Scratch::new());
    let noting = format!("open({:?}, 'a').write('run ')\nprint(33)\n", notes.path("runs"));
    scratch.file("a.py", &noting);
    scratch.file("b/main.py", noting.replace('\n', "\r\n"));
    // These two differ only in what they include.
    for (student, answer) in [("c", "33"), ("d", "0")] {
        let main = "#include <stdio.h>\nint main() { puts(\n#include \"../n.h\"\n); }";
        scratch.file(&format!("{student}/src/main.c"), main);
        scratch.file(&format!("{student}/n.h"), format!("{answer:?}"));
    }
    let files = ["a.py", "b/main.py", "c/src/main.c", "d/src/main.c"];
    let check = |files: &[&str], options: &[&str]| {
        let args = [&["check", "--input", "-"], files, options].concat();
        let ran = finish(teenshark(&args).current_dir(&scratch.0), SAMPLE.as_bytes());
        let runs = fs::read_to_string(notes.path("runs")).unwrap();
        fs::remove_file(notes.path("runs")).unwrap();
        (ran, runs)
    };
    let (ran, runs) = check(&files, &["--json"]);
    let objects = ran.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let found = Value::from_iter(objects.map(|it| json!([it["verdict"], it["same_as"]])));
    assert_eq!(found, json!([["AC", null], ["AC", "a.py"], ["AC", null], ["WA", null]]));
    assert_eq!(runs, check(&files[..1], &[]).1);
    check(&files[..2], &[])
        .0
        .says(0, "Line  Same as\na.py       AC\nb/main.py  AC                    a.py");
}

/// The exit code, and for each file its name with its verdict or the reason that it has none.
fn accounts(scratch: &Scratch, named: &str) -> (i32, Vec<String>) {
    let mut command = teenshark(&["check", "--json", "--runs", "2", named]);
    let ran = finish(command.current_dir(scratch.0.path()), b"");
    let account = |line: &str| {
        let object: Value = serde_json::from_str(line).unwrap();
        let text = |key: &str| object[key].as_str().map(|it| it.replace('\\', "/"));
        let aside = if object["is_submission"] == false { "(aside) " } else { "" };
        let judged = text("verdict").map(|it| format!("{}: {it}", text("source").unwrap()));
        format!("{aside}{}", judged.or(text("error")).unwrap())
    };
    (ran.code, ran.out.lines().map(account).collect())
}

const RIGHT: &str = include_str!("../programs/shark.py");

#[cfg(unix)]
#[test]
fn every_file_is_judged_or_listed_with_the_reason() {
    use std::os::unix::fs::symlink;

    if !has("python3") {
        return;
    }
    let scratch = Scratch::new();
    for name in
        ["elsewhere/a.py", "hw/b.txt", "hw/c.ipynb", "hw/d.kt", "hw/e/Main.class", "hw/f/.hidden"]
    {
        scratch.file(name, RIGHT);
    }
    scratch.file("hw/g.py", "\n");
    scratch.file("hw/h.zip", "not a zip");
    for (target, link) in [("../elsewhere", "hw/a"), ("nowhere", "hw/i"), (".", "hw/j")] {
        symlink(target, scratch.path(link)).unwrap();
    }
    let (code, mut found) = accounts(&scratch, "hw");
    assert!(found.remove(7).starts_with("hw/h.zip: cannot be unpacked"));
    let expected = [
        "hw/a/a.py: AC",
        "hw/b.txt: looks like Python; rename it to end in .py",
        "hw/c.ipynb: .ipynb files cannot be judged",
        "hw/d.kt: .kt files cannot be judged",
        "hw/e/Main.class: .class files cannot be judged",
        "hw/f: no files in it",
        "hw/g.py: the file is empty",
        "hw/i: no such file or folder",
        "hw/j: a link to a folder that it is in",
    ];
    assert_eq!((code, found), (2, expected.map(String::from).into()));
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let options = zip::write::SimpleFileOptions::default().compression_level(Some(1));
        zip.start_file(*name, options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn zips_are_opened_with_their_names_intact_and_within_a_limit() {
    if !has("python3") {
        return;
    }
    let (scratch, right) = (Scratch::new(), RIGHT.as_bytes());
    let inner = zipped(&[("NAME/a.py", right)]).replace("NAME", b"\xbb\xf3\xbe\xee");
    let files =
        [("../b.py", right), ("김.zip", &inner), ("__MACOSX/c.py", b"?"), ("d.zip", &zipped(&[]))];
    scratch.file("hw/all.zip", zipped(&files));
    scratch.file("hw/a.zip", zipped(&[("huge.py", &vec![b' '; 257 << 20])]));
    let expected = [
        "hw/a.zip: with it, the zips unpack to more than 256 MB",
        "hw/all.zip/b.py: AC",
        "hw/all.zip/d.zip: no files in it",
        "hw/all.zip/김.zip/상어/a.py: AC",
    ];
    assert_eq!(accounts(&scratch, "hw"), (2, expected.map(String::from).into()));
    assert_eq!(accounts(&scratch, "hw/all.zip").1, expected[1..]);
}

#[test]
fn a_java_project_or_a_source_with_headers_is_one_submission() {
    if !has("javac") || !has("gcc") {
        return;
    }
    let (scratch, right) = (Scratch::new(), include_str!("../programs/Main.java"));
    let main = right.replace("System.out.println(answer)", "출력.print(answer)");
    let printer =
        "package app; import util.*; class 출력 { static void print(int n) { Out.line(n); } }";
    let out = "package util; public class Out { public static void line(int n) { System.out.println(n); } }";
    scratch.file("hw/kim/bin/app/Main.class", "?");
    scratch.file("hw/kim/src/app/Main.java", format!("package app;\n{main}"));
    scratch.file("hw/kim/src/app/Old.java", "package app; class Old {}");
    scratch.file("hw/kim/src/app/출력.java", printer);
    scratch.file("hw/kim/src/util/Out.java", out);
    // Two students side by side stay two, though one has the other's name in it.
    scratch.file("hw/A.java", right.replace("class Main {", "class A { int B;"));
    scratch.file("hw/B.java", right.replace("Main", "B"));
    let c = format!("#include \"my.h\"\n{}", include_str!("../programs/shark.c"));
    scratch.file("hw/lee.zip", zipped(&[("a.c", c.as_bytes()), ("my.h", b"int mine;")]));
    let expected = [
        "hw/A.java: AC",
        "hw/B.java: AC",
        "(aside) hw/kim/bin/app/Main.class: left by a compiler or an IDE",
        "hw/kim/src/app/Main.java: AC",
        "(aside) hw/kim/src/app/Old.java: has no main, and hw/kim/src/app/Main.java does not use it",
        "(aside) hw/kim/src/app/출력.java: judged as part of hw/kim/src/app/Main.java",
        "(aside) hw/kim/src/util/Out.java: judged as part of hw/kim/src/app/Main.java",
        "hw/lee.zip/a.c: AC",
        "(aside) hw/lee.zip/my.h: judged as part of hw/lee.zip/a.c",
    ];
    assert_eq!(accounts(&scratch, "hw"), (0, expected.map(String::from).into()));
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_rows_that_are_done() {
    use rustix::process::{Pid, Signal, kill_process};

    if !has("python3") {
        return;
    }
    let (scratch, notes) = (Scratch::new(), Scratch::new());
    let waiting = format!(
        "import os, time\nos.makedirs({:?}, exist_ok=True)\ntime.sleep(60)",
        notes.path("started")
    );
    scratch.file("a.py", RIGHT);
    scratch.file("b.py", waiting);
    let args = ["check", "--runs", "2", "--threads", "1", "--time-limit", "60", &scratch.path("")];
    let judge = teenshark(&args).spawn().unwrap();
    wait_until(|| notes.0.path().join("started").exists());
    kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
    let output = judge.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(
        output.stdout.contains_str("a.py  AC") && output.stderr.contains_str("1 of 2"),
        "{output:?}"
    );
}
