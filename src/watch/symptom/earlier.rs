//! Turns that went wrong before the living fish showed it.

use std::collections::HashSet;
use std::iter;

use super::turn::FishTurn;
use super::{Symptom, start};
use crate::watch::finding::Finding;
use crate::watch::recognise::{Play, Round, RoundId, View};
use crate::watch::trace::Time;

/// A turn, or a choice of prey, reads the sea within so many events.
const MAX_READS: usize = 4000;

/// An eaten fish that moves among empty cells disturbs no living one, until it is met.
pub fn ghost(play: &Play, symptom: &Symptom) -> Option<Symptom> {
    let turns = play.ancestry(symptom.round?).flat_map(|round| {
        let (moments, checkpoints) =
            (play.moments(round), &play.rounds[round].observed.checkpoints);
        let is_unasked = move |&it: &usize| {
            moments[it - 1] == moments[it] && checkpoints[it - 1] != checkpoints[it]
        };
        (1..moments.len())
            .filter(is_unasked)
            .filter_map(move |it| FishTurn::at(play, round, it - 1))
    });
    let earlier = turns.filter(|turn| turn.period.end <= symptom.period.start);
    let of_eaten =
        earlier.filter_map(|turn| Some((turn.fish().filter(|&fish| turn.is_eaten(fish))?, turn)));
    let (fish, turn) = of_eaten.min_by_key(|(_, turn)| turn.period.start)?;
    Some(turn.unwanted(Finding::EatenFishMoves(fish)))
}

/// A program may keep its places twice over, and go wrong by reading a copy that has been wrong for
/// a while. This is where that began.
pub fn lagging_view(play: &Play, symptom: &Symptom) -> Option<Symptom> {
    let is_start = symptom.finding == Finding::WrongStart;
    let mut round = if is_start { play.parent(symptom.round?)? } else { symptom.round? };
    let times = &play.rounds[round].times[..play.moments(round).len()];
    let mut checkpoint = times.iter().rposition(|&time| time <= symptom.period.start)?;
    let (mut view, fish) = wrong_entry_in_use(play, symptom, round, checkpoint)?;
    loop {
        if let Some(right) = (0..checkpoint).rfind(|&it| !is_wrong(play, view, fish, round, it)) {
            let turn = FishTurn::at(play, round, right)?;
            return Some(turn.miswritten(turn.swim()?, Some((view, fish))));
        }
        let parent = play.parent(round)?;
        let end = play.moments(parent).len().checked_sub(1)?;
        let same = play.rounds[parent]
            .views
            .iter()
            .find(|it| it.layout == view.layout && it.name == view.name);
        match same.filter(|same| is_wrong(play, same, fish, parent, end)) {
            Some(same) => (view, round, checkpoint) = (same, parent, end),
            None => return start::wrong_start(play, round, Some(view)),
        }
    }
}

fn is_wrong<'a>(
    play: &Play<'a>,
    view: &View<'a>,
    fish: u8,
    round: RoundId,
    checkpoint: usize,
) -> bool {
    let (shown, moment) = (
        view.read(play.trace, play.rounds[round].times[checkpoint]),
        play.moments(round)[checkpoint],
    );
    (shown.misplaced(play.map, moment) | shown.misturned(play.map, moment)).contains(fish)
}

/// Whether a table of places is right after each move of the first round, so is meant to be.
fn has_followed_every_fish(play: &Play, view: &View) -> bool {
    let first = &play.rounds[0];
    let same = first.views.iter().find(|it| it.layout == view.layout && it.name == view.name);
    same.filter(|it| it.layout.shows_places()).is_some_and(|same| {
        iter::zip(&first.times, play.moments(0))
            .all(|(&time, &moment)| same.read(play.trace, time).fits(play.map, moment))
    })
}

/// A view and a fish that it is wrong about at a checkpoint, if the symptom's period relies on that.
fn wrong_entry_in_use<'p, 'a>(
    play: &'p Play<'a>,
    symptom: &Symptom,
    round: RoundId,
    checkpoint: usize,
) -> Option<(&'p View<'a>, u8)> {
    let (trace, is_start) = (play.trace, symptom.finding == Finding::WrongStart);
    // A copy of the whole sea relies on none of it, unless the copy is what is wrong.
    let is_one_fish = |time: Time| {
        trace[time].slot.is_some_and(|slot| trace.owners(slot).count() == 1)
            && trace.store(time).is_some()
    };
    let is_use = |&time: &Time| {
        time < trace.end() && (is_start || trace.is_target(time) || is_one_fish(time))
    };
    let uses = symptom
        .period
        .clone()
        .take(MAX_READS)
        .filter(is_use)
        .filter(|&it| play.search.position(it) == Some(round));
    let read = HashSet::<Time>::from_iter(uses.filter_map(|time| trace.previous(time)));
    let (time, sea) =
        (play.rounds[round].times[checkpoint], &play.map[play.moments(round)[checkpoint]].sea);
    // What no turn writes, beside its like, is a record of the start. The fault is in reading it.
    let Round { views, period, .. } = &play.rounds[round];
    let is_kept_up = |view: &&View| {
        trace.leaves(view.object, period.end).iter().any(|leaf| leaf.placed > period.start)
            || views.iter().all(|it| it.object == view.object || it.layout != view.layout)
    };
    // A sorted list seems to be indexed by number, until a fish is taken out of it.
    let is_right_otherwise = |view: &&View| {
        let mut alike = views.iter().filter(|it| it.shows_same_as(view));
        alike.any(|it| it.read(trace, time).fits(play.map, play.moments(round)[checkpoint]))
    };
    views.iter().filter(is_kept_up).filter(|view| !is_right_otherwise(view)).find_map(|view| {
        let is_handed_on = is_start && Some(view.name) == symptom.variable.as_deref();
        let is_needed = is_handed_on || round > 0 && has_followed_every_fish(play, view);
        let entries = view.entries(trace, time, sea).into_iter();
        let in_use = entries
            .filter(|entry| entry.is_wrong() && (is_needed || read.contains(&entry.leaf.written)));
        Some((
            view,
            in_use
                .filter_map(|entry| entry.fish)
                .find(|&fish| is_wrong(play, view, fish, round, checkpoint))?,
        ))
    })
}
