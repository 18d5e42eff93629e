// SCRATCH: replays kept logs
use teenshark::source::*;
use teenshark::watch::*;
fn ending(s: &str) -> Ending {
    match s {
        "Right" => Ending::Right,
        "ExtraOutput" => Ending::ExtraOutput,
        "Crash" => Ending::Crash,
        "Limit" => Ending::Limit,
        _ => Ending::Wrong(s.trim_start_matches("Wrong(Some(").trim_end_matches(')').parse().ok()),
    }
}
fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    for f in args.iter().filter(|a| !a.starts_with('-')) {
        let p = std::path::Path::new(f);
        let source = Source::new(
            &p.file_name().unwrap().to_string_lossy(),
            Language::of_file(p).unwrap(),
            decode(&std::fs::read(p).unwrap()),
        );
        let Ok((code, outline)) = instrument(&source, &[]) else { continue };
        if args[0] == "-c" {
            std::fs::create_dir_all("/tmp/inst/teenshark").unwrap();
            for c in [&code.main].into_iter().chain(&code.companions) {
                std::fs::write(format!("/tmp/inst/{}", c.name), &c.text).unwrap();
            }
            continue;
        }
        let t = std::time::Instant::now();
        let mut best = Watch::default();
        eprintln!("FILE {f}");
        for n in 0.. {
            let Ok(meta) = std::fs::read_to_string(format!("{f}.d/{n}.txt")) else { break };
            let log = std::fs::read(format!("{f}.d/{n}.log")).unwrap();
            let mut l = meta.splitn(3, '\n');
            let (judged, watched) = (ending(l.next().unwrap()), ending(l.next().unwrap()));
            let board = l.next().unwrap().parse().unwrap();
            let w = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
                watch(&outline, &Observation { board, log: &log, judged, watched })
            }))
            .unwrap_or(Watch::unwatched(Unwatched::Failed));
            best = best.or_later(w);
            if best.cause.as_ref().is_some_and(|c| c.is_direct()) {
                break;
            }
        }
        let (id, lines) =
            best.cause.as_ref().map_or(("none", vec![]), |c| (c.finding.id(), c.lines()));
        println!(
            "{f}\t{id}\t{lines:?}\t{}\t{:?} {:?} {}",
            t.elapsed().as_millis(),
            best.unwatched,
            best.variables,
            best.right_rounds
        );
        if args[0] == "-v"
            && let Some(c) = &best.cause
        {
            println!("  {:?} {:?} route {:?}", c.finding, c.kind, c.route);
            for s in &c.suspects {
                println!("    {} `{}` {:?} {:?}", s.line, s.text, s.reason, s.values);
            }
        }
    }
}
