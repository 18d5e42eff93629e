//! A run with no round: the board is misread, or the fish never move.

use std::collections::{BTreeMap, BTreeSet};

use super::{Ending, Lead, Symptom};
use crate::follow::{Scene, Snapshot};
use crate::map::NodeId;
use crate::watch::cause::{Due, Reason};
use crate::watch::finding::Finding;
use crate::watch::outline::{Form, Op, StatementId};
use crate::watch::recognise::{Play, Standing, holds_all_fish, opening_time, views_that};
use crate::watch::slice::Factor;
use crate::watch::trace::{Time, Value, What};

/// A table that has this many fish in their cells is meant to be the board.
const MIN_RIGHT_FISH: usize = 9;

pub fn misread(play: &Play, ending: Option<Ending>) -> Option<Symptom> {
    let (trace, opening) = (play.trace, play.map.opening());
    if !play.rounds.is_empty() || !play.holders().is_empty() {
        return None;
    }
    let (time, start) = (opening_time(trace, play.steering), NodeId::ROOT.start());
    let readings = trace.statements_with(&Op::Input, 0..time);
    let is_near = |shown: Snapshot| {
        shown.places.is_some() && 15 - shown.misplaced(play.map, start).len() >= MIN_RIGHT_FISH
    };
    let has_crashed_reading = ending == Some(Ending::Crash)
        && trace
            .loops
            .iter()
            .any(|run| run.end.is_none() && readings.last().is_some_and(|&it| it > run.start))
        || ending == Some(Ending::Crash) && readings.last() == Some(&trace.step_of(trace.last()));
    let symptom = Symptom { due: Due::Opening, ..Symptom::new(Finding::BoardMisread, 0..time) };
    let reading = readings.iter().map(|&it| Lead::Step(it, Reason::Runs));
    if has_crashed_reading {
        return Some(symptom.leads(reading, Factor::Afterwards));
    }
    if let Some(view) = views_that(trace, time, is_near)
        .into_iter()
        .min_by_key(|it| it.read(trace, time).misplaced(play.map, start).len())
    {
        let mut entries = view.entries(trace, time, &opening);
        entries.retain(|entry| {
            matches!(entry.standing, Standing::Wrong(_))
                && entry.fish != Some(play.map[NodeId::ROOT].prey())
        });
        let held = entries.iter().map(|it| Lead::held(trace, &view, &it.leaf, it.leaf.placed));
        let scene = Scene { theirs: view.read(trace, time), moment: start };
        let symptom = Symptom { variable: Some(view.name.into()), scene: Some(scene), ..symptom };
        return Some(
            symptom
                .leads(held, Factor::Certain)
                .leads(reading, Factor::Nearby)
                .lead(Lead::Prevented(0..time), Factor::Afterwards),
        );
    }
    // Sixteen different fish that no input has gone into.
    let is_pasted = |&write: &Time| {
        let leaves =
            trace[write].value.object().map(|it| trace.leaves(it, write + 1)).unwrap_or_default();
        let numbers = BTreeSet::from_iter(leaves.iter().filter_map(|it| it.value.number()));
        (1..=16).all(|fish| numbers.contains(&fish))
            && leaves.len() >= 32
            && trace.sources(write).is_empty()
    };
    if let Some(pasted) = trace
        .all(What::Write, 0..time)
        .filter(|&it| matches!(trace.op(it), Some(Op::Variable(_))))
        .find(is_pasted)
    {
        return Some(
            Symptom { finding: Finding::PastedBoard, ..symptom }
                .lead(Lead::Step(pasted, Reason::Runs), Factor::Certain),
        );
    }
    // With the fish in a form that is not recognised, the reading may well be right.
    let may_be_packed = (0..time).any(|it| {
        matches!(trace[it].value, Value::Number(33..) | Value::Word(_))
            && trace[it].what == What::Write
            && trace.op(it) != Some(&Op::Input)
            && !trace.sources(it).is_empty()
            && trace.previous(it).is_none()
    });
    if may_be_packed || holds_all_fish(trace, time) {
        return None;
    }
    let stores = trace
        .all(What::Write, readings.first().map_or(0, |&it| it)..time)
        .filter(|&it| !trace.keys(it).is_empty());
    let stores = BTreeMap::from_iter(stores.take(200).map(|it| (trace[it].site, it)));
    Some(
        symptom
            .leads(reading.rev().take(4), Factor::Reading)
            .leads(stores.into_values().map(|it| Lead::Value(it, None)), Factor::Storing)
            .lead(Lead::Prevented(0..time), Factor::Afterwards),
    )
}

/// The board is held, no direction is ever looked up, and each fish ends where it began.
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
    let ran = BTreeSet::from_iter(trace.events.iter().filter_map(|event| event.statement));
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
    let last = trace.all(What::Statement, 0..trace.end()).next_back()?;
    let symptom = Symptom {
        node: Some(NodeId::ROOT),
        variable: Some(holder.name.into()),
        due: Due::Move(play.map.after(start)?),
        ..Symptom::new(Finding::NoFishMoves, since..trace.end())
    };
    Some(
        symptom
            .lead(Lead::Prevented(since..trace.end()), Factor::NoRound)
            .leads(
                unrun.map(|it| Lead::Text(outline[it].head.clone(), last, Reason::NeverRuns)),
                Factor::Nearby,
            )
            .lead(Lead::Step(last, Reason::Runs), Factor::Nearby),
    )
}
