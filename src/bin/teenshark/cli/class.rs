//! Judging many sources, one on each core.

use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use teenshark::check::{Report, Verdict};
use teenshark::render::class::{Name, Table};
use teenshark::render::json;
use teenshark::source::Source;
use teenshark::words::class as say;

use super::console::{self, Progress};
use super::errors::{CommandResult, contained};
use super::handouts::Handouts;
use super::judge::Judge;
use super::roster::{Role, Roster};
use super::source;
use crate::runner::MAX_WORKERS;

pub fn run(
    mut judge: Judge,
    mut roster: Roster,
    handouts: &Handouts,
    is_json: bool,
) -> CommandResult {
    roster.entries.retain(|entry| !handouts.include(&entry.path));
    let (entries, originals) = (&roster.entries, roster.originals());
    let names = Name::of_all(&Vec::from_iter(entries.iter().map(|entry| &*entry.path)));
    let sources = entries.iter().zip(&names).filter(|it| matches!(it.0.role, Role::Source));
    handouts.prepare(sources.map(|(_, name)| name))?;

    let cores = judge.solver.thread_count().min(MAX_WORKERS);
    let at_once = (roster.sources().count() - originals.len()).clamp(1, cores);
    judge.solver =
        judge.solver.threads(NonZeroUsize::new(cores / at_once).expect("there is a core"));

    let mut progress = Progress::new("{bar:40} {pos}/{len}", entries.len() as u64);
    let (mut table, mut done, mut worst) = (Table::default(), 0, 0);
    // None for a copy of an earlier file.
    let check = |&i: &usize| match &entries[i].role {
        Role::Source if originals.contains_key(&i) => Ok(None),
        Role::Source => {
            let source = source::read(&entries[i].path, &roster.archives)?;
            Ok(Some((judge.check(&entries[i].path, &source, &mut |_| ())?, source)))
        }
        Role::Refused(reason) | Role::Attachment(reason) => {
            Err(format!("{}: {reason}", names[i].path))
        }
    };
    let mut results = HashMap::new();
    let indices = Vec::from_iter(0..entries.len());
    in_order(&indices, at_once, &|| judge.is_interrupted(), &check, |&i, result| {
        let (name, path) = (&names[i], entries[i].path.to_string_lossy());
        let original = originals.get(&i).copied();
        results.extend(result.transpose().map(|result| (i, result)));
        // After Ctrl-C, a copy's original may not have been judged.
        let Some(result) = results.get_mut(&original.unwrap_or(i)) else { return Ok(()) };
        let line = match result {
            Ok((report, source)) => {
                rename(report, source, &path);
                worst = worst.max(u8::from(report.verdict != Verdict::Accepted));
                table.add_report(name, report, original.map(|it| &names[it]));
                handouts.write_page(name, report, source)?;
                let same_as = original.map(|it| entries[it].path.to_string_lossy());
                json::check(report, Some(&path), same_as.as_deref())
            }
            Err(message) => {
                let reason = message.trim_prefix(&format!("{}: ", name.path));
                let is_submission = !matches!(entries[i].role, Role::Attachment(_));
                if is_submission {
                    worst = 2;
                    table.add_refusal(name, reason);
                } else {
                    table.add_attachment(name, reason);
                }
                json::failure(&path, message, is_submission)
            }
        };
        results.retain(|judged, _| originals.range(i + 1..).any(|(_, it)| it == judged));
        if is_json {
            progress.aside(|| console::write(&line))?;
        }
        done += 1;
        progress.reach(done as u64);
        Ok(())
    })?;
    drop(progress);
    if !is_json && done > 0 {
        console::write(&table.text())?;
    }
    if done < entries.len() {
        console::note(say::not_reached(entries.len() - done, entries.len()));
        return Ok(console::interrupted());
    }
    _ = judge.cache.fill_later();
    handouts.write_table(&table)?;
    Ok(ExitCode::from(worst))
}

/// Makes a report that of an identical file, whose student should not read another's name in it.
fn rename(report: &mut Report, source: &mut Source, path: &str) {
    let failing = report.counterexample.iter_mut().map(|shown| &mut shown.record.run);
    failing.chain(&mut report.compiler).for_each(|run| run.stderr.replace(&source.path, path));
    source.path = path.into();
}

/// Works on several items at once, and hands their results over in the items' order. Once
/// stopped, it hands over all that are done. A panic costs one item its result.
fn in_order<T: Sync, R: Send>(
    items: &[T],
    at_once: usize,
    is_stopped: &(impl Fn() -> bool + Sync),
    work: &(impl Fn(&T) -> CommandResult<R> + Sync),
    mut take: impl FnMut(&T, CommandResult<R>) -> CommandResult<()>,
) -> CommandResult<()> {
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
    let take = |_: &u8, result: CommandResult<u8>| {
        results.push(result.ok());
        Ok(())
    };
    in_order(&[1, 0, 3, 4], 2, &|| false, &work, take).unwrap();
    assert_eq!(results, [Some(12), None, Some(4), Some(3)]);
}
