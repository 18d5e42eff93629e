//! A prey that the search leaves out, or takes twice.

use std::collections::HashMap;
use std::iter;

use super::shark::{choice, choosing, distance, wrong_steering};
use super::{Lead, Symptom};
use crate::Cell;
use crate::map::NodeId;
use crate::watch::cause::Reason;
use crate::watch::finding::Finding;
use crate::watch::recognise::{Play, RoundId, Target};
use crate::watch::remedy::Remedy;
use crate::watch::trace::{Time, What};
use crate::watch::weight;

/// Its parent's round was played, and its own never.
pub fn untried(play: &Play, missed: NodeId) -> Option<Symptom> {
    let (trace, parent) = (play.trace, play.map[missed].parent?);
    let round = play.matching.nodes.iter().position(|nodes| nodes.contains(&parent))?;
    if let Some(symptom) = wrong_steering(play, round, trace.end()) {
        return Some(symptom);
    }
    let (start, sea) = (play.rounds[round].period.end, play.map[parent].round.end());
    let end = choosing(play, round, trace.end()).last().map_or(start, |last| last + 1);
    let on_way =
        |time| play.steering.target(trace, time).filter(|target| target.direction == sea.heading);
    let mut targets = Vec::from_iter(choosing(play, round, end).filter_map(on_way));
    if targets.is_empty() && !play.matching.is_unordered {
        targets.extend(play.approach(round).filter_map(on_way));
    }
    let cell = play.map[missed].round.bite.cell;
    let is_there = |target: &Target| play.coordinate(*target) == Some(target.axis.of_cell(cell));
    let pairs = targets
        .array_windows()
        .filter(|[one, other]| one.axis != other.axis && is_there(one) && is_there(other));
    let reached = Vec::from_iter(pairs.map(|pair| pair.map(|target| target.time)));
    let symptom = |since: Time| {
        choice(play, round, parent, Finding::PreyUntried(play.map[missed].prey()), since..end)
    };
    Some(match (reached.last().copied(), targets.last()) {
        (Some(pair), _) => {
            // If the prey has been bitten, the tests that led there were right.
            let place = play.corner().map(|[row, column]| {
                [row + i64::from(cell.row()), column + i64::from(cell.column())].map(Some)
            });
            let is_at_prey = |&time: &Time| {
                let keys =
                    Vec::from_iter(trace.keys(time).iter().map(|&it| trace[it].value.number()));
                time > reached[0][0]
                    && trace[time].what == What::Write
                    && place.is_some_and(|place| keys.starts_with(&place))
            };
            let bite = choosing(play, round, end).find(is_at_prey);
            let since = bite.unwrap_or(pair[0]);
            // The variables that say where it is.
            let keys = bite.into_iter().flat_map(|bite| trace.keys(bite));
            symptom(since)
                .about(keys.filter_map(|key| trace.previous(key)).chain(reached.concat()))
                .confirming(reached.concat())
                .lead(Lead::Prevented(since..end), weight::CERTAIN)
                .leads(Lead::ends_of_passes(trace, since..end + 1).take(1), weight::AFTER_PREY)
        }
        (None, Some(last)) => {
            let (uneven, times) =
                (uneven(play, &targets, sea.shark), targets.iter().map(|it| it.time));
            let farthest = targets.iter().filter_map(|&it| distance(play, it, sea.shark)).max();
            let way = iter::successors(Some(sea.shark), |cell| cell.step(sea.heading));
            let stop = way.take_while(|&it| it != cell).nth(farthest.unwrap_or(0) as usize);
            let remedy = stop.filter(|&stop| stop != sea.shark && uneven.is_empty()).map(|stop| {
                if sea[stop].is_none() { Remedy::PassOverEmpty } else { Remedy::LookFarther }
            });
            symptom(last.time.min(start))
                .mended_by(remedy)
                .about(times.clone().rev().take(2))
                .confirming(times.filter(|time| uneven.iter().all(|wrong| time < wrong)))
                .lead(
                    Lead::Prevented(last.time..end),
                    if uneven.is_empty() { weight::CERTAIN } else { weight::AFTERWARDS },
                )
                .leads(uneven.into_iter().take(2).map(|it| Lead::Value(it, None)), weight::CERTAIN)
        }
        (None, None) if play.rounds.len() == 1 && play.steering.lookups(start..end).is_empty() => {
            Symptom { finding: Finding::NoSecondBite, ..symptom(start) }
                .lead(Lead::Prevented(start..end + 1), weight::CERTAIN)
                .lead(Lead::last_statement(trace)?, weight::NEARBY)
        }
        (None, None) => symptom(start)
            .lead(Lead::Prevented(start..end + 1), weight::CERTAIN)
            .lead(Lead::ran(start.min(trace.end() - 1)), weight::NEARBY),
    })
}

/// Of the cells that one expression works out, those that are not one step past the one before.
fn uneven(play: &Play, targets: &[Target], shark: Cell) -> Vec<Time> {
    let mut farthest = HashMap::new();
    let is_uneven = |target: &&Target| {
        let Some(steps @ 1..) = distance(play, **target, shark) else { return false };
        let before = farthest.insert(play.trace[target.time].site, steps).unwrap_or(0);
        steps != before + 1 && (steps, before) != (1, 3)
    };
    targets.iter().filter(is_uneven).map(|target| target.time).collect()
}

pub fn repeated(play: &Play) -> Option<Symptom> {
    let (nodes, parent) =
        (&play.matching.nodes, |round: RoundId| play.rounds[round].observed.parent);
    let is_repeat = |&round: &RoundId| {
        (0..round).any(|it| nodes[it] == nodes[round] && parent(it) == parent(round))
    };
    let round = (0..nodes.len()).find(is_repeat)?;
    let (finding, approach) =
        (Finding::PreyRepeated(play.map[nodes[round][0]].prey()), play.approach(round));
    let (symptom, targets) = match play.parent(round) {
        Some(parent) => (
            choice(play, parent, nodes[parent][0], finding, approach.clone()),
            Vec::from(play.bite(round)?.targets),
        ),
        // The whole game is begun again.
        None => (Symptom::new(finding, approach.clone()), Vec::new()),
    };
    let chosen = targets.first().copied().unwrap_or(approach.end - 1);
    let around = play.trace.loops.iter().rfind(|run| run.period(play.trace).contains(&chosen));
    Some(
        symptom
            .leads(targets.into_iter().map(|target| Lead::Value(target, None)), weight::CERTAIN)
            .leads(around.map(|run| Lead::Step(run.start, Reason::GoesOn)), weight::CERTAIN),
    )
}
