//! Judging many sources, one on each core.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use teenshark::check::Verdict;
use teenshark::render::class::{self, Row};
use teenshark::render::json;
use teenshark::render::style::{file_name, list};
use teenshark::source::Language;
use teenshark::words::command as say;
use walkdir::{DirEntry, WalkDir};

use super::console::{self, Progress};
use super::errors::Outcome;
use super::judge::Judge;
use super::source;
use crate::runner::MAX_WORKERS;

const MAX_SOURCES: usize = 2000;

pub fn run(mut judge: Judge, paths: &[PathBuf], is_json: bool) -> Outcome {
    let files =
        Vec::from_iter(paths.iter().flat_map(|path| sources_in(path)).take(MAX_SOURCES + 1));
    match files.len() {
        0 => return Err(say::no_sources(list(paths.iter().map(|path| file_name(path)), ", "))),
        count if count > MAX_SOURCES => return Err(say::too_many_sources(MAX_SOURCES)),
        _ => {}
    }
    let cores = judge.solver.thread_count().min(MAX_WORKERS);
    let at_once = cores.min(files.len());
    judge.solver =
        judge.solver.threads(NonZeroUsize::new(cores / at_once).expect("there is a core"));

    let mut progress = Progress::new("{bar:40} {pos}/{len}", files.len() as u64);
    let (mut rows, mut worst) = (Vec::new(), 0);
    let check = |file: &PathBuf| judge.check(file, &source::read(file)?, &mut |_| ());
    in_order(&files, at_once, &|| judge.is_interrupted(), &check, |file, result| {
        let name = file.to_string_lossy();
        worst =
            worst.max(result.as_ref().map_or(2, |it| u8::from(it.verdict != Verdict::Accepted)));
        progress.aside(|| match &result {
            Ok(report) if is_json => console::print(&json::check(report, Some(&name))).map(drop),
            Err(message) if is_json => console::print(&json::failure(&name, message)).map(drop),
            Ok(_) => Ok(()),
            Err(message) => {
                console::error(message);
                Ok(())
            }
        })?;
        rows.push(Row::new(file_name(file), result.as_ref().ok()));
        progress.reach(rows.len() as u64);
        Ok(())
    })?;
    drop(progress);
    if judge.is_interrupted() {
        return Ok(console::interrupted());
    } else if !is_json {
        console::print(&class::report(&rows))?;
    }
    Ok(ExitCode::from(worst))
}

/// A file itself, or the sources in and below a folder. What cannot be read is listed too, so that
/// it is reported in its turn.
fn sources_in(path: &Path) -> impl Iterator<Item = PathBuf> {
    let is_hidden = |entry: &DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    let entries = WalkDir::new(path).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(move |entry| entry.depth() == 0 || !is_hidden(entry));
    entries.filter_map(|entry| match entry {
        Ok(entry) if entry.path().is_dir() => None,
        Ok(entry) if entry.depth() > 0 && Language::of_file(entry.path()).is_none() => None,
        Ok(entry) => Some(entry.into_path()),
        Err(error) => error.path().map(PathBuf::from),
    })
}

/// Works on several items at once, and hands their results over in the items' order.
fn in_order<T: Sync, R: Send>(
    items: &[T],
    at_once: usize,
    is_stopped: &(impl Fn() -> bool + Sync),
    work: &(impl Fn(&T) -> R + Sync),
    mut take: impl FnMut(&T, R) -> Outcome<()>,
) -> Outcome<()> {
    let next = &AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in vec![sender; at_once] {
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(result) = items.get(index).map(work) else { break };
                    if is_stopped() || sender.send((index, result)).is_err() {
                        break;
                    }
                }
            });
        }
        let (mut waiting, mut due) = (BTreeMap::new(), 0);
        for (index, result) in results {
            waiting.insert(index, result);
            while let Some(result) = waiting.remove(&due) {
                take(&items[due], result)?;
                due += 1;
            }
        }
        Ok(())
    })
}
