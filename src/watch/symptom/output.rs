//! What is printed, against what the program holds.

use std::collections::HashSet;

use super::{Ending, Lead, Symptom};
use crate::watch::cause::Reason;
use crate::watch::finding::Finding;
use crate::watch::outline::{Op, StatementId};
use crate::watch::recognise::Play;
use crate::watch::remedy::Remedy;
use crate::watch::trace::{Time, What};
use crate::watch::weight;

/// More prints than this are not just the answer's.
const MAX_CLOSING_PRINTS: usize = 3;
const MAX_DEBUG_LINES: usize = 3;

/// The statements that printed, in the order in which they finished.
fn prints(play: &Play) -> Vec<Time> {
    let trace = play.trace;
    let mut prints = trace.statements_with(&Op::Print, 0..trace.end());
    prints.sort_by_cached_key(|&print| trace.finish(print));
    prints
}

/// The evaluation that gives the number which is taken for the answer.
pub fn printed(play: &Play, answer: i64) -> Option<Time> {
    let trace = play.trace;
    let has_it = |&time: &Time| trace[time].value.number() == Some(answer);
    let in_print = prints(play).into_iter().rev().find_map(|print| {
        trace
            .all(What::Evaluation, print..trace.finish(print))
            .filter(|&it| trace[it].frame == trace[print].frame)
            .rfind(has_it)
    });
    // It may have been put in a text first.
    in_print.or_else(|| {
        trace.all(What::Evaluation, play.rounds.last()?.period.end..trace.end()).rfind(has_it)
    })
}

/// The number that the last print after the search is of, where other output hides it.
pub fn last_printed(play: &Play) -> Option<Time> {
    let (trace, print) = (play.trace, prints(play).pop()?);
    let mut values = trace.all(What::Evaluation, print..trace.finish(print));
    let is_number =
        |&time: &Time| trace[time].value.number().is_some() && trace.op(time) != Some(&Op::Print);
    values.rfind(is_number).filter(|&time| {
        play.rounds.last().is_some_and(|it| it.period.end < time)
            && trace[time].statement.is_some_and(|it| trace.outline[it].parent.is_none())
    })
}

/// The last that is given the right answer, or else the last.
fn answers_print(play: &Play, prints: &[Time]) -> Option<Time> {
    let (trace, given) = (play.trace, printed(play, play.map.answer().into()));
    let has_it = |&print: &Time| given.is_some_and(|it| (print..trace.finish(print)).contains(&it));
    prints.iter().copied().rfind(has_it).or(prints.last().copied())
}

/// The lines that print before the search is over, which a solution's logic does not suffer from.
pub fn debug_prints(play: &Play, ending: Ending) -> Vec<usize> {
    if ending != Ending::ExtraOutput {
        return Vec::new();
    }
    let (trace, prints, mut lines) = (play.trace, prints(play), Vec::new());
    let Some(last) = answers_print(play, &prints) else { return lines };
    let others = Vec::from_iter(prints.iter().copied().filter(|&it| it != last));
    let over = play.rounds.last().map_or(trace.end(), |round| round.period.end);
    let is_early =
        |&print: &Time| print < over || trace.frame(print).function != trace.frame(last).function;
    if prints.len() > MAX_CLOSING_PRINTS || others.iter().any(is_early) {
        let mut statements = Vec::from_iter(others.iter().filter_map(|&it| trace[it].statement));
        statements.retain(|&it| Some(it) != trace[last].statement);
        for statement in statements {
            let line = trace.outline.line_at(trace.outline[statement].head.start);
            if lines.len() < MAX_DEBUG_LINES && !lines.contains(&line) {
                lines.push(line);
            }
        }
    }
    lines
}

/// The answer is printed with a label, in a list, twice, or after a prompt.
pub fn dressed_answer(play: &Play) -> Option<Symptom> {
    debug_prints(play, Ending::ExtraOutput).is_empty().then(|| extra_output(play))
}

/// The answer is printed last, and runs together with what was printed before.
pub fn glued_answer(play: &Play) -> Option<Symptom> {
    let is_answer = play.trace[last_printed(play)?].value.number()? == i64::from(play.map.answer());
    (is_answer && prints(play).len() > 1).then(|| extra_output(play))
}

/// The answer's own print is at fault only if it is the only one.
fn extra_output(play: &Play) -> Symptom {
    let mut prints = prints(play);
    if prints.len() > 1 {
        let own = answers_print(play, &prints);
        prints.retain(|&print| Some(print) != own);
    }
    Symptom::new(Finding::ExtraOutput, 0..play.trace.end())
        .leads(prints.into_iter().map(Lead::ran), weight::CERTAIN)
}

pub fn nothing_printed(play: &Play) -> Symptom {
    let (trace, outline) = (play.trace, play.trace.outline);
    let (prints, since) = (prints(play), play.rounds.last().map_or(0, |round| round.period.end));
    let has_run = |statement| prints.iter().any(|&print| trace[print].statement == Some(statement));
    let sites = outline.sites.iter().filter(|site| site.op == Op::Print);
    // A helper that prints the sea may never be called.
    let called = HashSet::<_>::from_iter(
        trace.all(What::Call, 0..trace.end()).map(|it| trace.frame(it).function),
    );
    let is_passed = |&it: &StatementId| !has_run(it) && called.contains(&outline[it].function);
    let unrun = sites.filter_map(|site| site.statement).rfind(is_passed);
    let closing = prints.last().filter(|&&print| trace.finish(print) >= since);
    let redirects = trace
        .statements_with(&Op::Redirect, 0..trace.end())
        .into_iter()
        .map(|it| Lead::Step(it, Reason::Runs));
    let never_runs = |print: StatementId| {
        Lead::Text(outline[print].head.clone(), trace.end() - 1, Reason::NeverRuns)
    };
    Symptom::new(Finding::NothingPrinted, since..trace.end())
        .leads(redirects, weight::REDIRECTS)
        .leads(closing.map(|&print| Lead::ran(print)).or(unrun.map(never_runs)), weight::CERTAIN)
        .leads(unrun.and(Some(Lead::Prevented(since..trace.end()))), weight::AFTERWARDS)
        .leads(Lead::last_statement(trace), weight::NEARBY)
        .mended_by((unrun.is_none() && closing.is_none()).then_some(Remedy::PrintAnswer))
}

/// A variable holds the answer as the program ends, and has it from the game.
pub fn other_printed(play: &Play, answer: Option<i64>) -> Option<Symptom> {
    let (trace, best) = (play.trace, play.map.answer());
    let print = printed(play, answer?)?;
    let is_holder = |&write: &Time| {
        let Some(Op::Variable(_)) = trace.op(write) else { return false };
        let is_alive =
            trace[write].slot.is_some_and(|slot| trace.writes(slot, print).last() == Some(&write))
                && (trace.is_global(write)
                    || trace.stack(print).any(|frame| frame.period == trace.frame(write).period));
        let is_summed =
            trace.lineage(write).last().is_some_and(|made| !trace.addends(made).is_empty());
        trace[write].value.number() == Some(best.into())
            && best > 16
            && is_alive
            && is_summed
            && !trace.is_parameter(write)
    };
    let holder = trace.all(What::Write, play.rounds.first()?.period.end..print).rfind(is_holder)?;
    let symptom = Symptom {
        variable: trace.name(holder),
        confirmed: vec![holder],
        ..Symptom::new(Finding::OtherPrinted(best), holder..print + 1)
    };
    Some(symptom.lead(Lead::Value(print, Some(best.into())), weight::CERTAIN))
}
