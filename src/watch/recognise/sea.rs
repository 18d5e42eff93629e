//! What the program's views show, as a whole.

use std::collections::BTreeSet;

use super::in_use::InUse;
use super::{Layout, Play, RoundId, Steering, View};
use crate::follow::{Checkpoint, SeaPair, Snapshot};
use crate::map::{GameMap, Moment, NodeId};
use crate::watch::trace::{Time, Trace, What};

/// How many wrong snapshots the models are held against.
const SNAPSHOTS_TO_COMPARE: usize = 24;
/// The board is among the first objects that a program uses.
const MAX_OBJECTS: usize = 400;

/// When the board has been read and no fish has moved, as far as a run with no round tells.
pub fn opening_time(trace: &Trace, steering: &Steering) -> Time {
    steering.lookups(0..trace.end()).first().map_or(trace.last() + 1, |lookup| lookup.time)
}

/// The objects used before a time that show what is wanted then.
pub fn views_that<'a>(
    trace: &Trace<'a>,
    time: Time,
    is_wanted: impl Fn(Snapshot) -> bool,
) -> Vec<View<'a>> {
    let mut seen = BTreeSet::new();
    let objects = InUse::all(trace, 0..time, time)
        .into_iter()
        .filter(|it| seen.insert(it.object))
        .take(MAX_OBJECTS);
    let views = |used: InUse<'a>| {
        Layout::all(trace, used.object, time, &is_wanted).into_iter().map(move |it| used.view(&it))
    };
    objects.flat_map(views).collect()
}

/// Whether the objects used before a time have 15 of the fish's numbers, however they are laid out.
pub fn holds_all_fish(trace: &Trace, time: Time) -> bool {
    let objects =
        BTreeSet::from_iter(InUse::all(trace, 0..time, time).into_iter().map(|it| it.object));
    objects.into_iter().take(MAX_OBJECTS).any(|object| {
        BTreeSet::from_iter(
            trace.leaves(object, time).iter().filter_map(|leaf| leaf.value.number()),
        )
        .len()
            >= 15
    })
}

/// The objects that hold the starting board, if one has its places.
pub fn holders<'a>(trace: &Trace<'a>, map: &GameMap, steering: &Steering) -> Vec<View<'a>> {
    let is_start = |shown: Snapshot| shown.fits(map, NodeId::ROOT.start());
    let outer = trace
        .loops
        .iter()
        .filter(|run| run.passes.len() >= 4 && trace.outline[run.statement].parent.is_none());
    let times =
        [opening_time(trace, steering)].into_iter().chain(outer.filter_map(|run| run.end).take(6));
    let mut found = times.map(|time| views_that(trace, time, is_start));
    found.find(|views| views.iter().any(|view| view.layout.shows_places())).unwrap_or_default()
}

impl<'a> Play<'a> {
    /// The expressions in which the sea was recognised.
    pub fn variables(&self) -> Vec<String> {
        let holders = if self.rounds.is_empty() { self.holders() } else { Vec::new() };
        let mut names = Vec::<String>::new();
        for view in self.rounds.iter().flat_map(|round| &round.views).chain(&holders) {
            if !names.iter().any(|name| name == view.name) {
                names.push(view.name.into());
            }
        }
        names
    }

    pub fn holders(&self) -> Vec<View<'a>> {
        holders(self.trace, self.map, self.steering)
    }

    /// Whether any object with this layout shows what is wanted as a loop ends.
    pub fn ever_shows(&self, layout: &Layout<'a>, is_wanted: impl Fn(Snapshot) -> bool) -> bool {
        let long = self
            .trace
            .loops
            .iter()
            .filter(|run| run.passes.len() >= 8)
            .map(|run| run.period(self.trace));
        let calls = self
            .trace
            .all(What::Call, 0..self.trace.end())
            .take(40)
            .map(|call| call..self.trace.frame(call).period.end.min(self.trace.end()));
        long.take(40).chain(calls).any(|period| {
            let mut objects =
                InUse::all(self.trace, period.clone(), period.end).into_iter().take(MAX_OBJECTS);
            objects.any(|used| {
                layout.suits(self.trace, used.object, period.end)
                    && is_wanted(used.view(layout).read(self.trace, period.end))
            })
        })
    }

    pub fn erases_prey(&self) -> bool {
        let first = self.rounds.first().and_then(|round| round.observed.checkpoints.first());
        first.is_none_or(|checkpoint| checkpoint.0.iter().all(|shown| shown.fish().len() < 16))
    }

    /// The name of the view that is most wrong at a time, unless one is given, and what it shows
    /// with the best of the others. Places count for more than directions.
    pub fn seas(
        &self,
        round: RoundId,
        time: Time,
        moment: Moment,
        view: Option<&View<'a>>,
    ) -> (String, SeaPair) {
        let mut all = Vec::from_iter(
            self.rounds[round].views.iter().map(|it| (it, it.read(self.trace, time))),
        );
        let misfit = |shown: &Snapshot| {
            (shown.misplaced(self.map, moment) | shown.misturned(self.map, moment)).len()
        };
        let rank = |(it, shown): &(&View, Snapshot)| {
            (Some(*it) != view, misfit(shown) == 0, !it.layout.shows_places(), !it.layout.is_grid())
        };
        let (wrong, shown) = all.iter().copied().min_by_key(rank).expect("a round has a view");
        all.sort_by_key(|(_, shown)| misfit(shown));
        let theirs = all.into_iter().map(|it| it.1).fold(shown, Snapshot::or);
        // Programs keep anything at all for the fish that have been eaten.
        let eaten = theirs.fish() - self.map[moment.node].living;
        let theirs = if self.erases_prey() && wrong.layout.is_grid() {
            theirs
        } else {
            theirs.without(eaten)
        };
        (wrong.name.into(), SeaPair { theirs, moment })
    }

    /// From the first wrong checkpoint on, each once.
    pub fn wrong_snapshots(&self) -> Vec<Snapshot> {
        let Some(wrong) = self.matching.divergence else { return Vec::new() };
        let checkpoints = self.rounds[wrong.round..]
            .iter()
            .flat_map(|round| &round.observed.checkpoints)
            .skip(wrong.checkpoint);
        let whole = |checkpoint: &Checkpoint| {
            checkpoint.0.iter().copied().fold(Snapshot::default(), Snapshot::or)
        };
        let mut snapshots = Vec::from_iter(checkpoints.map(whole).take(SNAPSHOTS_TO_COMPARE));
        snapshots.dedup();
        snapshots
    }
}
