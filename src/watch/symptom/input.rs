//! A run with no round: the board is misread, or the fish never move.

use std::collections::BTreeMap;

use super::{Ending, Lead, Symptom};
use crate::Board;
use crate::follow::{SeaPair, Snapshot};
use crate::map::{GameMap, NodeId};
use crate::watch::cause::{Expected, Reason};
use crate::watch::finding::Finding;
use crate::watch::outline::{Form, Op, Span, StatementId, contains};
use crate::watch::recognise::{Play, View, holders, holds_all_fish, opening_time, views_that};
use crate::watch::trace::{LoopRun, Time, Trace, Value, What};
use crate::watch::weight;

/// A table that has this many fish in their cells is meant to be the board.
const MIN_RIGHT_FISH: usize = 9;
/// A board is stored within so many writes.
const MAX_STORES: usize = 200;

pub fn misread(play: &Play, ending: Option<Ending>) -> Option<Symptom> {
    if !play.rounds.is_empty() || !play.holders().is_empty() {
        return None;
    }
    let (trace, time) = (play.trace, opening_time(play.trace, play.steering));
    let readings = trace.statements_with(&Op::Input, 0..time);
    let reading = readings.iter().map(|&it| Lead::ran(it));
    let symptom =
        Symptom { due: Expected::Opening, ..Symptom::new(Finding::BoardMisread, 0..time) };
    let is_unfinished = |&last: &Time| {
        last == trace.step_of(trace.last())
            || trace.loops.iter().any(|run| run.end.is_none() && run.start < last)
    };
    if ending == Some(Ending::Crash) && readings.last().is_some_and(is_unfinished) {
        return Some(symptom.leads(reading, weight::AFTERWARDS));
    }
    let is_miscounted = |run: &&LoopRun| {
        run.end.is_some()
            && matches!(run.passes.len(), 3 | 5 | 7 | 9 | 15 | 17)
            && readings.iter().any(|it| run.period(trace).contains(it))
    };
    let mut miscounted = trace.loops.iter().filter(is_miscounted).peekable();
    let symptom = if let Some(view) = nearly_the_board(play, time) {
        let mut entries = view.entries(trace, time, &play.map.opening());
        entries.retain(|it| it.is_wrong() && it.fish != Some(play.map[NodeId::ROOT].prey()));
        let held = entries.iter().map(|it| Lead::held(trace, &view, &it.leaf, it.leaf.placed));
        let seas = SeaPair { theirs: view.read(trace, time), moment: NodeId::ROOT.start() };
        Symptom { variable: Some(view.name.into()), seas: Some(seas), ..symptom }
            .leads(held, weight::CERTAIN)
            .leads(reading, weight::NEARBY)
    } else if let Some(pasted) = pasted_board(play) {
        let symptom = Symptom { finding: Finding::PastedBoard, ..symptom };
        return Some(
            symptom.lead(Lead::Text(pasted, trace.last(), Reason::IsBoard), weight::CERTAIN),
        );
    } else if miscounted.peek().is_none()
        && (may_be_packed(trace, time) || holds_all_fish(trace, time))
    {
        // With the fish in a form that is not recognised, the reading may well be right.
        return None;
    } else {
        let writes = trace.all(What::Write, readings.first().map_or(0, |&it| it)..time);
        let stores = writes.filter(|&it| !trace.keys(it).is_empty()).take(MAX_STORES);
        let stores = BTreeMap::from_iter(stores.map(|it| (trace[it].site, it)));
        symptom
            .leads(reading.rev().take(4), weight::READING)
            .leads(stores.into_values().map(|it| Lead::Value(it, None)), weight::STORING)
    };
    let ends = miscounted.map(|run| Lead::Step(run.start, Reason::EndsAfter(run.passes.len())));
    Some(symptom.leads(ends, weight::ODD_COUNT).lead(Lead::Prevented(0..time), weight::AFTERWARDS))
}

fn nearly_the_board<'a>(play: &Play<'a>, time: Time) -> Option<View<'a>> {
    let misplaced = |shown: Snapshot| shown.misplaced(play.map, NodeId::ROOT.start()).len();
    let is_near = |it: Snapshot| it.places.is_some() && 15 - misplaced(it) >= MIN_RIGHT_FISH;
    let near = views_that(play.trace, time, is_near);
    near.into_iter().min_by_key(|view| misplaced(view.read(play.trace, time)))
}

/// Where a board is written out in the source, if the program takes that one.
fn pasted_board(play: &Play) -> Option<Span> {
    let (trace, outline) = (play.trace, play.trace.outline);
    let reads_nothing = trace.statements_with(&Op::Input, 0..trace.end()).is_empty();
    let ran = trace.statements_run();
    let has_run = |span: &Span| ran.iter().any(|&it| contains(&outline[it].head, span));
    let is_taken = |(span, board): &(Span, Board)| {
        reads_nothing && has_run(span)
            || !holders(trace, &GameMap::new(board), play.steering).is_empty()
    };
    outline.written_boards().into_iter().find(is_taken).map(|(span, _)| span)
}

/// Whether a text, or a number too large for a fish, has been made from other values.
fn may_be_packed(trace: &Trace, time: Time) -> bool {
    trace.all(What::Write, 0..time).any(|write| {
        matches!(trace[write].value, Value::Number(33..) | Value::Word(_))
            && trace.previous(write).is_none()
            && trace.op(write) != Some(&Op::Input)
            && !trace.sources(write).is_empty()
    })
}

/// The board is held, and each fish ends where it began.
pub fn no_round(play: &Play) -> Option<Symptom> {
    let (trace, outline, start) = (play.trace, play.trace.outline, NodeId::ROOT.start());
    if !play.rounds.is_empty() || play.map[NodeId::ROOT].children.is_empty() {
        return None;
    }
    let holder = play.holders().into_iter().find(|view| view.layout.shows_places())?;
    let has_moved = |shown: Snapshot| {
        shown.fish().len() >= 8 && !(shown.misplaced(play.map, start) & shown.fish()).is_empty()
    };
    if play.ever_shows(&holder.layout, has_moved) {
        return None;
    }
    let ran = trace.statements_run();
    let is_unrun_loop = |&id: &StatementId| outline[id].form == Form::Loop && !ran.contains(&id);
    let unrun =
        outline.statement_ids().filter(|id| is_unrun_loop(id) && outline[*id].parent.is_none());
    let filled = trace
        .leaves(holder.object, trace.end())
        .iter()
        .map(|it| it.placed)
        .filter(|&it| it < opening_time(trace, play.steering))
        .max()?;
    let since = trace.statements_with(&Op::Input, 0..filled).last().copied().unwrap_or(filled);
    let reading = trace.loops.iter().map(|run| run.period(trace)).find(|it| it.contains(&since));
    let since = reading.map_or(since, |period| period.end);
    // The game may be played in a form that is not recognised, beside the input as it was read.
    let may_be_round = |run: &LoopRun| {
        let steers = !play.steering.lookups(run.period(trace)).is_empty();
        run.start >= since
            && run.passes.len() >= 12
            && (steers || !play.steering.is_known())
            && trace
                .all(What::Write, run.period(trace))
                .any(|it| trace[it].statement != Some(run.statement))
            && run.period(trace).all(|it| trace[it].value != Value::Object(holder.object))
    };
    if trace.loops.iter().any(may_be_round) {
        return None;
    }
    let last = trace.all(What::Statement, 0..trace.end()).next_back()?;
    let symptom = Symptom {
        node: Some(NodeId::ROOT),
        variable: Some(holder.name.into()),
        due: Expected::Move(play.map.after(start)?),
        ..Symptom::new(Finding::NoFishMoves, since..trace.end())
    };
    Some(
        symptom
            .lead(Lead::Skipped(since..trace.end()), weight::NO_ROUND)
            .lead(Lead::Prevented(since..trace.end()), weight::NEARBY)
            .leads(
                unrun.map(|it| Lead::Text(outline[it].head.clone(), last, Reason::NeverRuns)),
                weight::NEARBY,
            )
            .leads(Lead::last_statement(trace), weight::NEARBY),
    )
}
