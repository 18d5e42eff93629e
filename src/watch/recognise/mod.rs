//! The game in a trace: the sea, the steering, the rounds and the search.

mod in_use;
mod passes;
mod rounds;
mod sea;
mod search;
mod steering;
mod view;

use std::collections::BTreeMap;
use std::iter;

pub use rounds::Round;
pub use sea::{holders, holds_all_fish, opening_time, views_that};
pub use search::RoundId;
pub use steering::{Axis, Lookup, Steering, Target};
pub use view::{Entry, Layout, Standing, View};

use super::trace::{LoopRun, Period, Time, Trace, What};
use crate::Cell;
use crate::follow::{Checkpoint, Matching, follow};
use crate::map::{GameMap, Moment, NodeId};

/// One watched run, beside the right game.
pub struct Play<'a> {
    pub trace: &'a Trace<'a>,
    pub map: &'a GameMap,
    pub steering: &'a Steering,
    pub rounds: Vec<Round<'a>>,
    pub search: search::Search,
    pub matching: Matching,
    moments: Vec<Vec<Moment>>,
}

/// The cell that the shark went to before a round.
#[derive(Clone, Copy)]
pub struct Bite {
    /// None outside the sea.
    pub cell: Option<Cell>,
    /// When its row and its column were worked out, and when the program last used them.
    pub targets: [Time; 2],
    pub used: Time,
}

impl<'a> Play<'a> {
    pub fn new(
        trace: &'a Trace<'a>,
        map: &'a GameMap,
        steering: &'a Steering,
        answer_is_right: bool,
    ) -> Self {
        let rounds = rounds::Finder { trace, map, steering, answer_is_right }.rounds();
        let search = search::Search::follow(trace, &rounds);
        let mut play = Self {
            trace,
            map,
            steering,
            rounds,
            search,
            matching: Matching::default(),
            moments: Vec::new(),
        };
        for round in 0..play.rounds.len() {
            play.rounds[round].observed.parent =
                play.search.position(play.rounds[round].period.start - 1);
        }
        let follow_all = |play: &Self| {
            follow(map, &Vec::from_iter(play.rounds.iter().map(|it| it.observed.clone())))
        };
        play.matching = follow_all(&play);
        // A wrong round may be as like one branch as another, and the bite says which was meant.
        if let Some(round) = play.matching.divergence.map(|it| it.round) {
            let bite = play.bite(round);
            // Without recursion, the parent is the round after which the shark saw that prey, or
            // else the last in the same sea.
            let goes_on = |&before: &RoundId| play.rounds[before].views == play.rounds[round].views;
            let seen_after = bite.map_or(round.checked_sub(1).filter(goes_on), |bite| {
                play.latest_round(bite.targets[0])
            });
            let observed = &mut play.rounds[round].observed;
            (observed.prey, observed.parent) =
                (bite.and_then(|bite| bite.cell), observed.parent.or(seen_after));
            play.matching = follow_all(&play);
        }
        play.moments = (0..play.rounds.len()).map(|round| play.follow_checkpoints(round)).collect();
        play
    }

    /// What a round was, or was meant to be.
    pub fn node(&self, round: RoundId) -> Option<NodeId> {
        let wrong = self.matching.divergence.filter(|it| it.round == round);
        self.matching.nodes.get(round).map(|nodes| nodes[0]).or(wrong.map(|it| it.expected.node))
    }

    /// The node that an event works on.
    pub fn node_at(&self, time: Time) -> Option<NodeId> {
        self.node(self.search.position(time)?)
    }

    /// The round that this one branches from.
    pub fn parent(&self, round: RoundId) -> Option<RoundId> {
        let played_it = |&earlier: &RoundId| {
            let parent = self.node(round).and_then(|node| self.map[node].parent);
            parent.is_some_and(|node| {
                self.matching.nodes.get(earlier).is_some_and(|it| it.contains(&node))
            })
        };
        let by_search =
            if self.matching.is_unordered { None } else { self.rounds[round].observed.parent };
        by_search.or_else(|| (0..round).rev().find(played_it))
    }

    /// The round itself, and then up to the first.
    pub fn ancestry(&self, round: RoundId) -> impl Iterator<Item = RoundId> {
        iter::successors(Some(round), |&round| self.parent(round))
    }

    /// The round that is under way, or else the last one before.
    pub fn latest_round(&self, time: Time) -> Option<RoundId> {
        self.rounds.partition_point(|round| round.period.start <= time).checked_sub(1)
    }

    pub fn is_in_round(&self, time: Time) -> bool {
        self.latest_round(time).is_some_and(|round| self.rounds[round].period.contains(&time))
    }

    /// From where the search takes up a prey of the parent's, to a round's start.
    pub fn approach(&self, round: RoundId) -> Period {
        let start = self.rounds[round].period.start;
        let after = round.checked_sub(1).map_or(0, |earlier| self.rounds[earlier].period.end);
        let resumed = self.search.resumed(start - 1).max(after).min(start);
        // Until the loop over the prey goes on, the program is undoing the branch before.
        let next_pass = |run: &LoopRun| run.passes.iter().copied().find(|&pass| pass >= resumed);
        let open = self.trace.loops.iter().take_while(|run| run.start < after);
        let passes = open.filter(|run| run.end.is_none_or(|end| end > start)).filter_map(next_pass);
        passes.filter(|&pass| pass < start).min().unwrap_or(resumed)..start
    }

    /// The moment that the right game is at as each checkpoint of a round is taken, while they agree.
    pub fn moments(&self, round: RoundId) -> &[Moment] {
        &self.moments[round]
    }

    fn follow_checkpoints(&self, round: RoundId) -> Vec<Moment> {
        let Some(mut moment) = self.node(round).map(NodeId::start) else { return Vec::new() };
        let advance = |(index, checkpoint): (usize, &Checkpoint)| {
            moment = checkpoint.advance(self.map, moment, index > 0)?;
            Some(moment)
        };
        self.rounds[round].observed.checkpoints.iter().enumerate().map_while(advance).collect()
    }

    /// What the program calls the first row and the first column.
    pub fn corner(&self) -> Option<[i64; 2]> {
        self.rounds.first()?.views.iter().find_map(|view| view.layout.corner())
    }

    /// The row or column of a target, counted from 0.
    pub fn coordinate(&self, target: Target) -> Option<i64> {
        Some(self.trace[target.time].value.number()? - self.corner()?[target.axis as usize])
    }

    /// The last cell before a round that was reached by steering and then used as a grid's indices.
    pub fn bite(&self, round: RoundId) -> Option<Bite> {
        let trace = self.trace;
        let steered = |key: Time| {
            let made = trace.lineage(key).last().filter(|&made| !self.is_in_round(made))?;
            self.steering.target(trace, made)
        };
        let bite_at = |used: Time| {
            let keys = trace.keys(used);
            let targets = Vec::from_iter(keys.iter().filter_map(|&key| steered(key)));
            let [row, column] = [Axis::Row, Axis::Column]
                .map(|axis| targets.iter().copied().find(|it| it.axis == axis));
            let (row, column) = (row.filter(|&it| self.coordinate(it).is_some())?, column?);
            let index = |target| u8::try_from(self.coordinate(target)?).ok();
            Some(Bite {
                cell: index(row)
                    .zip(index(column))
                    .and_then(|(row, column)| Cell::new(row, column)),
                targets: [row.time, column.time],
                used,
            })
        };
        let accesses = self
            .approach(round)
            .rev()
            .filter(|&it| trace.is_target(it) && trace.keys(it).len() >= 2);
        // The cell that the shark leaves may be cleared after the one that it goes to is marked.
        let from = self
            .parent(round)
            .and_then(|it| self.matching.nodes.get(it))
            .map(|it| self.map[it[0]].round.bite.cell);
        accesses.filter_map(bite_at).find(|bite| bite.cell != from)
    }

    /// The items and fields that are written one by one on the way to a round, and not by a loop.
    pub fn bite_writes(&self, round: RoundId) -> Vec<Time> {
        let (trace, mut writes) = (self.trace, BTreeMap::<_, Vec<_>>::new());
        for write in trace.all(What::Write, self.approach(round)).filter(|&it| trace.is_target(it))
        {
            if trace.is_state(write) && (!trace.is_global(write) || trace.is_reassignment(write)) {
                writes.entry(trace[write].site).or_default().push(write);
            }
        }
        writes.into_values().filter(|all| all.len() == 1).flatten().collect()
    }

    /// The writes in a period that change the program's state: those to what outlasts the period's
    /// calls and was there before it.
    pub fn state_writes(&self, period: Period) -> impl DoubleEndedIterator<Item = Time> {
        let (trace, start) = (self.trace, period.start);
        trace.all(What::Write, period).filter(move |&write| {
            let owner = trace[write].slot.and_then(|slot| trace.owner(slot));
            trace[write].site.is_some()
                && owner.is_some_and(|(object, _)| trace.born(object) < start)
        })
    }
}
