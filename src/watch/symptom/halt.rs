//! A run that stops with an error, or does not stop.

use std::iter;

use super::{Ending, Lead, Symptom};
use crate::watch::cause::Reason;
use crate::watch::finding::Finding;
use crate::watch::outline::{Owner, Role};
use crate::watch::recognise::Play;
use crate::watch::trace::{LoopRun, Time, Trace, What};
use crate::watch::weight;

/// A search is 16 bites deep at most, with a few calls for each.
const ENDLESS_DEPTH: usize = 100;
/// No loop of a solution has a reason for so many passes.
const ENDLESS_PASSES: usize = 1000;

/// The loop in which the recorder's budget was spent.
pub fn long_loop<'t>(trace: &'t Trace) -> Option<&'t LoopRun> {
    let open =
        trace.loops.iter().filter(|run| run.end.is_none() && run.passes.len() > ENDLESS_PASSES);
    open.max_by_key(|run| run.passes.len())
}

pub fn halt(play: &Play, ending: Ending) -> Option<Symptom> {
    let (trace, last) = (play.trace, play.trace.last());
    let symptom = if trace.frame(last).depth > ENDLESS_DEPTH {
        let frames = Vec::from_iter(trace.stack(last).skip(2).take(4));
        let calls = frames.iter().filter_map(|frame| trace.calling_step(frame));
        let period = frames[3].period.start..frames[0].period.start;
        Symptom::new(Finding::EndlessRecursion { crashes: ending == Ending::Crash }, period.clone())
            .leads(calls.map(Lead::ran), weight::CERTAIN)
            .lead(Lead::Allowed(period), weight::CERTAIN)
    } else if let Some(run @ LoopRun { passes, .. }) = long_loop(trace) {
        let pass = passes[passes.len() - 2]..passes[passes.len() - 1];
        Symptom::new(Finding::EndlessLoop, run.start..pass.end)
            .lead(Lead::Step(run.start, Reason::GoesOn), weight::CERTAIN)
            .leads(Lead::ends_of_passes(trace, pass.start..pass.end + 1), weight::NEARBY)
            .lead(Lead::Prevented(pass), weight::CERTAIN)
    } else if ending == Ending::Crash && !trace.is_cut_short {
        Symptom::new(Finding::Crash, trace.step_of(last)..last + 1)
    } else {
        return None;
    };
    Some(Symptom { round: play.search.position(last), node: play.node_at(last), ..symptom })
}

/// Adds the statement that failed and what it had read, if the symptom goes up to there.
pub fn with_crash(play: &Play, mut symptom: Symptom) -> Symptom {
    let (trace, last) = (play.trace, play.trace.last());
    let step = trace.step_of(last);
    if trace.is_cut_short || symptom.period.end < step {
        return symptom;
    }
    if let Some(name) = trace.unset_name {
        return no_value(play, name);
    }
    // What the expression that failed had been given.
    let operands = trace.pending(last);
    if symptom.finding == Finding::Crash {
        let origins = Vec::from_iter(operands.iter().filter_map(|&it| trace.lineage(it).last()));
        let since =
            origins.iter().copied().filter(|&it| it >= trace.frame(step).period.start).max();
        symptom = symptom
            .about(origins)
            .lead(Lead::Allowed(since.unwrap_or(step)..step), weight::BEFORE_CRASH);
    }
    let is_plain = matches!(symptom.finding, Finding::Crash | Finding::BoardMisread);
    let weight = if is_plain { weight::CERTAIN } else { weight::AFTERWARDS };
    let overruns =
        operands.array_windows().filter(|[list, _]| trace.role(*list) == Some(Role::Container));
    let too_short = overruns.filter_map(|&[list, index]| {
        let (list, index) = (trace[list].value.object()?, trace[index].value.number()?);
        let items = trace.entries(list, last + 1);
        (index >= items.len() as i64 && !play.steering.is_table(list)).then_some((list, items))
    });
    for (list, items) in too_short {
        let added = items.last().and_then(|it| trace.writes(it.1, last + 1).first());
        let has_items = |time| Lead::Step(time, Reason::HasItems(items.len()));
        symptom = symptom
            .lead(has_items(trace.born(list)), weight * weight::OVERRUN)
            .leads(added.copied().map(has_items), weight * weight::LAST_ITEM);
    }
    symptom
        .lead(Lead::Step(last, Reason::Fails), weight)
        .leads(operands.iter().rev().take(3).map(|&it| Lead::Value(it, None)), weight)
}

/// The statement that fails reads a variable which has no value.
fn no_value(play: &Play, name: &str) -> Symptom {
    let (trace, outline, last) = (play.trace, play.trace.outline, play.trace.last());
    let (step, frame) = (trace.step_of(last), trace.frame(last));
    let variable =
        trace[last].statement.and_then(|it| outline.resolve(name, outline[it].head.start));
    let is_global = variable.is_some_and(|id| outline[id].owner == Owner::Program);
    let has_namesake =
        outline.variables.iter().any(|it| it.name == name && it.owner == Owner::Program);
    let hiding = frame.function.filter(|_| has_namesake && !is_global).map(|id| {
        let head = outline[id].name_at..outline[id].name_at + outline[id].name.len();
        Lead::Text(head, step, Reason::Hides(name.into()))
    });
    // A global is due before the game is begun, and anything else just before its use.
    let game = trace.stack(last).filter_map(|frame| trace.calling_step(frame)).last();
    let own = trace.all(What::Statement, frame.period.start..step);
    let block =
        |time: Time| (trace[time].frame, trace[time].statement.map(|it| outline[it].parent));
    let before = own.max_by_key(|&it| (block(it).0 == block(step).0, block(it) == block(step)));
    let due = if is_global { game.or(before) } else { before };
    let since = if is_global { 0 } else { frame.period.start };
    Symptom {
        round: play.search.position(last),
        node: play.node_at(last),
        ..Symptom::new(Finding::NoValue(name.into()), step..last + 1)
    }
    .lead(Lead::Step(last, Reason::Fails), weight::CERTAIN)
    .leads(hiding, weight::SHADOWS)
    .leads(variable.map(|id| Lead::Unset(id, since..last + 1)), weight::UNRUN_STORE)
    .leads(due.map(|it| Lead::Step(it, Reason::Unset(name.into()))), weight::BEFORE_USE)
}

/// The first write past the end of a list. In C and C++ nothing stops it, and anything may follow.
pub fn overrun(play: &Play) -> Option<Symptom> {
    let trace = play.trace;
    let is_past = |&write: &Time| {
        iter::successors(Some(write), |&it| trace.container(it))
            .any(|it| trace.overrun(it).is_some())
    };
    let write = trace.all(What::Write, 0..trace.end()).find(is_past)?;
    let symptom = Symptom::new(Finding::WritesPastEnd, trace.step_of(write)..write + 1);
    let indices = trace.keys(write).into_iter().map(|key| Lead::Value(key, None));
    let made = trace.keys(write).into_iter().filter_map(|key| trace.lineage(key).last());
    let steered = made.filter(|&it| play.steering.target(trace, it).is_some()).min();
    let symptom = symptom
        .lead(Lead::Value(write, None), weight::CERTAIN)
        .leads(indices, weight::CERTAIN)
        .leads(steered.map(|since| Lead::Allowed(since..write)), weight::BEFORE_CRASH);
    let loops = trace
        .loops
        .iter()
        .filter(|run| run.period(trace).contains(&write))
        .filter_map(|run| run.passes.iter().rfind(|&&pass| pass < write));
    let tests = loops.rev().take(2).map(|&pass| Lead::Allowed(trace.step_of(pass - 1)..pass));
    Some(Symptom { node: play.node_at(write), ..symptom.leads(tests, weight::CERTAIN) })
}
