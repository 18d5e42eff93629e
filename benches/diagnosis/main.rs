//! How often `check` shows the line of a fault that has been put into a right program.
//!
//! `cargo bench --bench diagnosis -- [FILE]…`. A fault counts if the program then builds and fails.

mod faults;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, iter};

use clap::Parser;
use faults::{FAMILIES, Fault};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde_json::Value;
use teenshark::source::{Language, Source, decode};

const OWN: [&str; 11] = [
    "shark.py",
    "shark.c",
    "shark.cpp",
    "Main.java",
    "shapes/queue.py",
    "shapes/padded.py",
    "shapes/layers.py",
    "shapes/rebound.py",
    "shapes/depths.cpp",
    "shapes/containers.cpp",
    "shapes/Listed.java",
];

#[derive(Parser)]
struct Options {
    /// Right programs. Without any, those of tests/programs
    files: Vec<PathBuf>,
    /// How many faults to try in each
    #[arg(long, default_value_t = 24)]
    faults: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Write the faulty programs here, with their lines in their names, instead of checking them
    #[arg(long)]
    write: Option<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

/// Faults, and how many had their line shown and shown first: exactly, and then within one line.
type Tally = [usize; 5];

fn main() {
    let options = Options::parse();
    let own = OWN.iter().map(|name| Path::new("tests/programs").join(name));
    let files = if options.files.is_empty() { own.collect() } else { options.files.clone() };
    let (scratch, mut random) =
        (tempfile::tempdir().unwrap(), Xoshiro256PlusPlus::seed_from_u64(options.seed));
    let mut tallies = BTreeMap::<&str, Tally>::new();
    for path in files {
        let (name, language) =
            (path.file_name().unwrap().to_string_lossy(), Language::of_file(&path).unwrap());
        let source = Source::new(&name, language, decode(&fs::read(&path).unwrap()));
        for (number, fault) in sample(&source, options.faults, &mut random).iter().enumerate() {
            let mut text = source.text.clone();
            text.replace_range(fault.span.clone(), &fault.replacement);
            let line = |offset| 1 + source.text[..offset].matches('\n').count();
            let lines = line(fault.span.start)..=line(fault.span.end);
            let label = format!(
                "{}_{}_{}_{number}_{name}",
                fault.family.replace(' ', "-"),
                lines.start(),
                lines.end()
            );
            let faulty = options.write.as_deref().unwrap_or(scratch.path()).join(label);
            fs::write(&faulty, &text).unwrap();
            let Some(shown) = options.write.is_none().then(|| lines_shown(&faulty)).flatten()
            else {
                continue;
            };
            let hits = [lines.clone(), with_neighbours(&text, &lines)].map(|lines| {
                [
                    shown.iter().any(|it| lines.contains(it)),
                    shown.first().is_some_and(|it| lines.contains(it)),
                ]
            });
            for row in [fault.family, "all"] {
                let counts = iter::once(true).chain(hits.concat());
                iter::zip(tallies.entry(row).or_default(), counts)
                    .for_each(|(sum, hit)| *sum += usize::from(hit));
            }
        }
    }
    println!(
        "| Fault | Count | Its line is shown | Is first | It or the next is shown | Is first |\n|---|---|---|---|---|---|"
    );
    for (family, [count, hits @ ..]) in
        FAMILIES.iter().chain(&["all"]).filter_map(|it| tallies.get_key_value(it))
    {
        println!(
            "| {family} | {count} | {} |",
            hits.map(|hits| format!("{}%", hits * 100 / count)).join(" | ")
        );
    }
}

/// The families take turns, in an order of chance, so that the rare ones are measured too.
fn sample(source: &Source, count: usize, random: &mut Xoshiro256PlusPlus) -> Vec<Fault> {
    let mut all = faults::all(source);
    all.sort_by_cached_key(|_| random.next_u64());
    let mut taken = BTreeMap::<_, usize>::new();
    let mut ranked = Vec::from_iter(all.into_iter().map(|fault| {
        let rank = taken.entry(fault.family).and_modify(|rank| *rank += 1).or_default();
        ((*rank, random.next_u64()), fault)
    }));
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().take(count).map(|(_, fault)| fault).collect()
}

/// None if the fault does no harm, or does not build.
fn lines_shown(path: &Path) -> Option<Vec<usize>> {
    let mut check = Command::new(env!("CARGO_BIN_EXE_teenshark"));
    let output = check.args(["check", "--json", "--time-limit", "1"]).arg(path).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let fails =
        !["AC", "CE"].contains(&report["verdict"].as_str()?) && report["logic_is_right"] == false;
    fails.then(|| serde_json::from_value(report["cause"]["lines"].clone()).unwrap_or_default())
}

/// With the line of code before and the one after, since a deleted line cannot be shown.
fn with_neighbours(text: &str, lines: &RangeInclusive<usize>) -> RangeInclusive<usize> {
    let is_code = |line: &str| {
        line.contains(char::is_alphanumeric) && !line.trim_start().starts_with(['#', '/'])
    };
    let code = Vec::from_iter(
        iter::zip(1.., text.lines()).filter(|(_, line)| is_code(line)).map(|it| it.0),
    );
    let before = code.iter().rfind(|&line| line < lines.start()).unwrap_or(lines.start());
    *before..=*code.iter().find(|&line| line > lines.end()).unwrap_or(lines.end())
}
