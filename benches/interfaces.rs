//! Every command and public call, on fresh boards: `cargo bench --bench interfaces`

mod support;

use std::fs::{self, File};
use std::hint::black_box;
use std::io;
use std::process::{Command, Stdio};

use support::{generate, teenshark, time};
use teenshark::{Board, Fish, Reader, Round, Solver, Tree, best_route, solve, solve_all};

fn main() {
    library();
    commands();
}

fn library() {
    println!("{:32}{:>10}{:>10}   ns a board", "", "live", "deep");
    let texts = [generate("live", 20_000), generate("deep", 500)]
        .map(|text| String::from_utf8(text).unwrap());
    let boards = texts
        .each_ref()
        .map(|text| Vec::from_iter(Reader::new(text.as_bytes()).map(Result::unwrap)));
    let row = |name: &str, call: &dyn Fn(&[Board], &str)| {
        let [live, deep] =
            [0, 1].map(|i| time(5, || call(&boards[i], &texts[i])) * 1e9 / boards[i].len() as f64);
        println!("{name:32}{live:10.0}{deep:10.0}");
    };
    fn each<T>(call: impl Fn(&Board) -> T) -> impl Fn(&[Board], &str) {
        move |boards, _| boards.iter().for_each(|board| drop(black_box(call(board))))
    }
    row("str::parse", &|_, text| {
        (0..text.len()).step_by(71).for_each(|at| _ = black_box(text[at..at + 71].parse::<Board>()))
    });
    row("Reader", &|_, text| _ = black_box(Reader::new(text.as_bytes()).count()));
    row("Board::new", &each(|board| Board::new(board.fish())));
    row("to_string", &each(Board::to_string));
    row("solve", &each(solve));
    row("solve_all", &|boards, _| _ = black_box(solve_all(boards)));
    row("tree_sizes", &|boards, _| _ = black_box(Solver::default().tree_sizes(boards)));
    row("solve_stream", &|_, text| {
        Solver::default().solve_stream(text.as_bytes(), io::sink()).unwrap()
    });
    row("best_route", &each(best_route));
    row("Round::first", &each(Round::first));
    row("Tree::new", &each(Tree::new));
}

fn commands() {
    let scratch = tempfile::tempdir().unwrap();
    let file = |name: &str, contents: &[u8]| {
        let path = scratch.path().join(name);
        fs::write(&path, contents).unwrap();
        path.to_str().unwrap().to_owned()
    };
    let row = |name: &str, runs, args: &[&str]| {
        let mut command = teenshark(args.iter().copied());
        println!("{name:48}{:10.1}", 1e3 * time(runs, || run(&mut command)));
    };
    println!("\n{:48}{:>10}", "", "ms");

    let million = String::from_utf8(generate("live", 1_000_000)).unwrap();
    let titled = Vec::from_iter(million.as_bytes().chunks(71)).join("예제 입력 1\n".as_bytes());
    let utf16 =
        Vec::from_iter(format!("\u{feff}{million}").encode_utf16().flat_map(u16::to_le_bytes));
    row("solve, 1M live boards", 5, &[&file("plain", million.as_bytes())]);
    row("solve, 1M with a title each", 5, &[&file("titled", &titled)]);
    row("solve, 1M in UTF-16", 5, &[&file("utf16", &utf16)]);
    row(
        "solve, 1M with no-break spaces",
        3,
        &[&file("nbsp", million.replace(' ', "\u{a0}").as_bytes())],
    );
    for (kind, count) in [("uniform", "1000000"), ("live", "1000000"), ("deep", "1000")] {
        row(&format!("gen, {count} {kind}"), 5, &["gen", "--kind", kind, "--count", count]);
    }
    let pipeline = || {
        let mut source =
            teenshark(["gen", "--count", "1000000"]).stdout(Stdio::piped()).spawn().unwrap();
        run(teenshark([]).stdin(source.stdout.take().unwrap()));
        source.wait()
    };
    println!("{:48}{:10.1}", "gen | solve, 1M uniform", 1e3 * time(5, pipeline));
    row(
        "gen --suite",
        5,
        &["gen", "--force", "--suite", scratch.path().join("suite").to_str().unwrap()],
    );

    let deep = Reader::new(&generate("deep", 2000)[..])
        .map(Result::unwrap)
        .max_by_key(|board| Tree::new(board).nodes().count())
        .unwrap();
    let (board, page) = (file("board", deep.to_string().as_bytes()), file("page.html", b""));
    for form in [&[][..], &["--moves"], &["--tree"], &["--json"], &["--html", &page]] {
        row(
            &format!("trace {}, largest of 2000 deep", form.first().unwrap_or(&"")),
            21,
            &[&["trace", &board], form].concat(),
        );
    }
    row("mistakes", 21, &["mistakes"]);
    row("mistakes greedy", 5, &["mistakes", "greedy"]);
    row("mistakes full-clear-crash", 5, &["mistakes", "full-clear-crash"]);

    let compare = |name: &str, piece: &dyn Fn(usize) -> Vec<u8>| {
        let log = Vec::from_iter((0..).map(piece).scan(0, |length, piece| {
            *length += piece.len();
            (*length <= 50_000_000).then_some(piece)
        }));
        row(
            &format!("compare, 50 MB {name}"),
            3,
            &["compare", &board, &file("log", &log.concat())],
        );
    };
    for seed in ["1", "2", "3"] {
        let mut printer = Command::new("python3");
        let log = printer
            .args(["tests/programs/printer.py", seed, "right"])
            .stdin(File::open(&board).unwrap())
            .output()
            .unwrap()
            .stdout;
        compare(&format!("in style {seed}"), &|_| log.clone());
    }
    let tree = Tree::new(&deep);
    let seas = Vec::from_iter(tree.nodes().flat_map(|it| &it.round.events).map(|it| it.sea));
    let bare = |i: usize| {
        let numbers = seas[i % seas.len()].grid.map(|fish| fish.map_or(0, Fish::number));
        let row = |[a, b, c, d]: &[u8; 4]| format!("{a} {b} {c} {d}\n");
        String::from_iter(numbers.as_chunks().0.iter().map(row))
    };
    compare("of bare rows", &|i| bare(i).into());
    compare("with a count before each board", &|i| format!("step {i}\n{}", bare(i)).into());
    compare("with that count in a row of four", &|i| format!("0 1 2 {i}\n{}", bare(i)).into());

    for (name, source) in [("right", "tests/programs/shark.cpp"), ("wrong", "examples/wrong.cpp")] {
        let exe = scratch.path().join(name);
        run(Command::new("g++").args(["-O2", source, "-o"]).arg(&exe));
        row(&format!("check, {name} C++, compiled"), 5, &["check", "--", exe.to_str().unwrap()]);
        let bare =
            || (0..200).for_each(|_| run(Command::new(&exe).stdin(File::open(&board).unwrap())));
        if name == "right" {
            row(
                "check, the same on one thread",
                5,
                &["check", "--threads", "1", "--", exe.to_str().unwrap()],
            );
            println!("{:48}{:10.1}", "its 200 runs without the judge", 1e3 * time(5, bare));
        }
    }
    // The `judge` benchmark has C++, Python and Java.
    for source in ["shark.js", "shark.rs"] {
        row(&format!("check {source}"), 1, &["check", &format!("tests/programs/{source}")]);
    }
}

fn run(command: &mut Command) {
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
    std::assert_matches!(status.code(), Some(0 | 1), "{command:?} failed");
}
