//! A run that stops with an error, or does not stop.

use std::iter;

use super::{Ending, Lead, Symptom};
use crate::watch::cause::Reason;
use crate::watch::finding::Finding;
use crate::watch::outline::{Op, Owner, Role};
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
        let length = trace.entries(list, last + 1).len();
        (index == length as i64 && !play.steering.is_table(list))
            .then(|| Lead::Step(trace.born(list), Reason::HasItems(length)))
    });
    symptom
        .lead(Lead::Step(last, Reason::Fails), weight)
        .leads(too_short, weight::OVERRUN)
        .leads(hidden_global(trace, step), weight::SHADOWS)
        .leads(operands.iter().rev().take(3).map(|&it| Lead::Value(it, None)), weight)
}

/// A function whose statement names a variable of its own that has no value yet, and hides a global.
fn hidden_global(trace: &Trace, step: Time) -> Option<Lead> {
    let (outline, frame) = (trace.outline, trace.frame(step));
    let is_set = |op: &Op| {
        trace
            .all(What::Write, frame.period.start..step)
            .any(|it| trace[it].frame == trace[step].frame && trace.op(it) == Some(op))
    };
    outline.sites.iter().filter(|site| site.statement == trace[step].statement).find_map(|site| {
        let Op::Variable(id) = site.op else { return None };
        let (name, Owner::Call(function)) = (&outline[id].name, outline[id].owner) else {
            return None;
        };
        let hides =
            outline.variables.iter().any(|it| it.name == *name && it.owner == Owner::Program);
        let head =
            outline[function].name_at..outline[function].name_at + outline[function].name.len();
        (hides && Some(function) == frame.function && !is_set(&site.op))
            .then(|| Lead::Text(head, step, Reason::Hides(name.clone())))
    })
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
    let symptom =
        symptom.lead(Lead::Value(write, None), weight::CERTAIN).leads(indices, weight::CERTAIN);
    let loops = trace
        .loops
        .iter()
        .filter(|run| run.period(trace).contains(&write))
        .filter_map(|run| run.passes.iter().rfind(|&&pass| pass < write));
    let tests = loops.rev().take(2).map(|&pass| Lead::Allowed(trace.step_of(pass - 1)..pass));
    Some(Symptom { node: play.node_at(write), ..symptom.leads(tests, weight::CERTAIN) })
}
