//! Judging many sources, one on each core.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use teenshark::check::Verdict;
use teenshark::render::class::Table;
use teenshark::render::json;
use teenshark::render::style::file_name;
use teenshark::words::class as say;

use super::console::{self, Progress};
use super::errors::{Outcome, contained};
use super::judge::Judge;
use super::roster::{Entry, Role, Roster};
use super::source;
use crate::runner::MAX_WORKERS;

pub fn run(mut judge: Judge, roster: &Roster, is_json: bool) -> Outcome {
    let cores = judge.solver.thread_count().min(MAX_WORKERS);
    let at_once = roster.sources().count().clamp(1, cores);
    judge.solver =
        judge.solver.threads(NonZeroUsize::new(cores / at_once).expect("there is a core"));

    let entries = &roster.entries;
    let mut progress = Progress::new("{bar:40} {pos}/{len}", entries.len() as u64);
    let (mut table, mut done, mut worst) = (Table::default(), 0, 0);
    let check = |Entry { path, role }: &Entry| match role {
        Role::Source => judge.check(path, &source::read(path, &roster.archives)?, &mut |_| ()),
        Role::Refused(reason) | Role::Attachment(reason) => {
            Err(format!("{}: {reason}", file_name(path)))
        }
    };
    in_order(entries, at_once, &|| judge.is_interrupted(), &check, |entry, result| {
        let (name, source) = (file_name(&entry.path), entry.path.to_string_lossy());
        let is_submission = !matches!(entry.role, Role::Attachment(_));
        match &result {
            Ok(report) => {
                worst = worst.max(u8::from(report.verdict != Verdict::Accepted));
                table.add_report(name, report);
            }
            Err(message) => {
                let reason = message.strip_prefix(&format!("{name}: ")).unwrap_or(message);
                if is_submission {
                    worst = 2;
                    table.add_refusal(name, reason);
                } else {
                    table.add_attachment(name, reason);
                }
            }
        }
        if is_json {
            let line = match &result {
                Ok(report) => json::check(report, Some(&source)),
                Err(message) => json::failure(&source, message, is_submission),
            };
            progress.aside(|| console::print(&line))?;
        }
        done += 1;
        progress.reach(done as u64);
        Ok(())
    })?;
    drop(progress);
    if !is_json && done > 0 {
        console::print(&table.text())?;
    }
    if done < entries.len() {
        console::note(say::not_reached(entries.len() - done, entries.len()));
        return Ok(console::interrupted());
    }
    Ok(ExitCode::from(worst))
}

/// Works on several items at once, and hands their results over in the items' order. Once
/// stopped, it hands over all that are done. A panic costs one item its result.
fn in_order<T: Sync, R: Send>(
    items: &[T],
    at_once: usize,
    is_stopped: &(impl Fn() -> bool + Sync),
    work: &(impl Fn(&T) -> Outcome<R> + Sync),
    mut take: impl FnMut(&T, Outcome<R>) -> Outcome<()>,
) -> Outcome<()> {
    let next = &AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in vec![sender; at_once] {
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(item) = items.get(index) else { break };
                    let result = contained(|| work(item));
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
        waiting.into_iter().try_for_each(|(index, result)| take(&items[index], result))
    })
}

#[test]
fn a_panic_costs_only_its_own_row() {
    let mut results = Vec::new();
    let work = |&divisor: &u8| Ok(12 / divisor);
    let take = |_: &u8, result: Outcome<u8>| {
        results.push(result.ok());
        Ok(())
    };
    in_order(&[1, 0, 3, 4], 2, &|| false, &work, take).unwrap();
    assert_eq!(results, [Some(12), None, Some(4), Some(3)]);
}
