//! Finding the rounds of the game in a trace.
//!
//! Every solution has a loop that moves one fish on each pass. Each run of that loop is a round,
//! and between its passes the state is settled: no swap, copy or restore is half done.

use std::collections::HashMap;
use std::ptr;

use super::in_use::InUse;
use super::sea::holders;
use super::steering::Steering;
use super::view::{Layout, View};
use crate::follow::{Checkpoint, ObservedRound, Snapshot, follow_round};
use crate::map::{GameMap, NodeId};
use crate::watch::outline::StatementId;
use crate::watch::trace::{LoopRun, Period, Time, Trace, What};
use crate::{Cell, Direction};

/// A loop with more passes than this is not the one over the fish, or is stuck.
const MAX_PASSES: usize = 160;
/// A loop over the fish has this many passes in the first rounds, whichever fish it leaves out.
const MIN_PASSES: usize = 12;
/// How many runs of each loop are looked at to tell whether it moves fish.
const RUNS_TO_JUDGE_BY: usize = 3;

pub struct Round<'a> {
    pub run: &'a LoopRun,
    pub period: Period,
    /// When each checkpoint was taken: at the start, as each pass begins, and at the end.
    pub times: Vec<Time>,
    /// Each checkpoint has a snapshot from each.
    pub views: Vec<View<'a>>,
    pub observed: ObservedRound,
}

/// How sure it is that a loop is the one over the fish. A weaker sign is taken only if no loop has
/// a stronger one.
#[derive(Clone, Copy, PartialEq)]
enum Sign {
    MovesSeveral,
    /// It looks directions up and counts fish, or is where the program stopped.
    Steers,
    MovesOne,
    /// It has a pass for each fish, over what has the form of the board that was read.
    Counts,
}

pub struct Finder<'a> {
    pub trace: &'a Trace<'a>,
    pub map: &'a GameMap,
    pub steering: &'a Steering,
    /// In a program that is right, only what behaves as the sea does is the sea.
    pub answer_is_right: bool,
}

impl<'a> Finder<'a> {
    pub fn rounds(&self) -> Vec<Round<'a>> {
        let signs = [Sign::MovesSeveral, Sign::Steers, Sign::MovesOne, Sign::Counts];
        let signs = if self.answer_is_right { &signs[..1] } else { &signs };
        let loops = signs
            .iter()
            .map(|&sign| self.fish_loops(sign))
            .find(|it| !it.is_empty())
            .unwrap_or_default();
        let mut rounds = Vec::<Round>::new();
        for run in &self.trace.loops {
            let is_nested = rounds.last().is_some_and(|round| run.start < round.period.end);
            if !is_nested && let Some(first_views) = loops.get(&run.statement) {
                rounds.push(self.watch(run, self.namesakes(first_views, run)));
            }
        }
        rounds.retain(|round| !round.views.is_empty());
        rounds
    }

    /// The first loop that moves fish from where they start, rightly or not, and any later one that
    /// moves them rightly: the first round often has code of its own.
    fn fish_loops(&self, sign: Sign) -> HashMap<StatementId, Vec<View<'a>>> {
        let (mut loops, mut judged, mut busy_until) = (HashMap::new(), HashMap::new(), 0);
        for run in self.trace.loops.iter().filter(|run| {
            run.passes.len() >= MIN_PASSES || run.end.is_none() || sign == Sign::MovesOne
        }) {
            if run.start < busy_until {
                continue;
            }
            let count = judged.entry(run.statement).or_insert(0);
            *count += 1;
            if !loops.contains_key(&run.statement) && *count <= RUNS_TO_JUDGE_BY {
                let starts = if loops.is_empty() {
                    &[NodeId::ROOT][..]
                } else {
                    &self.map[NodeId::ROOT].children
                };
                loops.extend(
                    self.views_if_round(run, starts, sign).map(|views| (run.statement, views)),
                );
            }
            if loops.contains_key(&run.statement) {
                busy_until = run.period(self.trace).end;
            }
        }
        loops
    }

    /// What a loop works on, if it moves the fish from the start of one of these nodes.
    fn views_if_round(
        &self,
        run: &'a LoopRun,
        starts: &[NodeId],
        sign: Sign,
    ) -> Option<Vec<View<'a>>> {
        let (trace, period) = (self.trace, run.period(self.trace));
        let steers = !self.steering.lookups(period.clone()).is_empty();
        // A sort also moves fish, from one call of its comparison to the next.
        let takes_two = |&pass: &Time| {
            trace[pass].what == What::Call
                && trace.frame(pass).function.is_some_and(|it| trace.outline[it].parameters == 2)
        };
        let is_sort = run.passes.first().is_some_and(takes_two);
        if !steers && (is_sort || sign != Sign::MovesSeveral || self.steering.is_known()) {
            return None;
        }
        let mut views = self.views_at_start(run, starts, sign);
        // A queue of the fish that have yet to move is no sea.
        let size = |view: &View, time| trace.entries(view.object, time).len();
        views.retain(|view| size(view, period.end) + 1 >= size(view, period.start));
        let of_places = distinct(views.clone()).into_iter().filter(|it| it.layout.shows_places());
        let most = of_places.map(|view| self.count_moves(run, view, starts)).max()?;
        let has_inner_round = || {
            let mut inner =
                trace.loops.iter().filter(|it| it.start > run.start && it.start < period.end);
            inner.any(|it| {
                (15..=18).contains(&it.passes.len())
                    && !self.steering.lookups(it.period(trace)).is_empty()
            })
        };
        let is_round = match sign {
            Sign::MovesSeveral => most >= 2,
            Sign::Steers | Sign::Counts => {
                starts == [NodeId::ROOT] && !has_inner_round() || most >= 2
            }
            Sign::MovesOne => most >= 1,
        };
        // What no pass changes may be a record of the start, unless the program is wrong for that.
        let changes =
            |view: &View<'a>| view.read(trace, period.start) != view.read(trace, period.end);
        let changing = Vec::from_iter(views.iter().filter(|view| changes(view)).cloned());
        // A list of fish in the order of the input looks like a grid too, until they move. And a
        // name can stand for only one sea in a report.
        let is_outdone = |view: &View<'a>| {
            changing.iter().any(|it| {
                it.shows_same_as(view) || it.name == view.name && it.layout == view.layout
            })
        };
        views.retain(|view| changes(view) || !self.answer_is_right && !is_outdone(view));
        is_round.then_some(views)
    }

    /// The ways in which a loop's objects show one of these nodes as it begins.
    fn views_at_start(&self, run: &LoopRun, starts: &[NodeId], sign: Sign) -> Vec<View<'a>> {
        let trace = self.trace;
        let is_start =
            |shown: Snapshot| starts.iter().any(|node| shown.fits(self.map, node.start()));
        let of_input =
            if sign == Sign::Counts { holders(trace, self.map, self.steering) } else { Vec::new() };
        let (mut views, mut layouts) = (Vec::new(), HashMap::new());
        for used in InUse::all(trace, run.period(trace), run.start) {
            let layouts = layouts.entry(used.object).or_insert_with(|| {
                let own = Layout::all(trace, used.object, run.start, is_start);
                if own.is_empty() {
                    Vec::from_iter(self.layout_of_copy(used, run.start, &of_input))
                } else {
                    own
                }
            });
            views.extend(layouts.iter().map(|layout| used.view(layout)));
        }
        views
    }

    /// An object that shows no right sea may be a spoilt copy of the board that was read.
    fn layout_of_copy(
        &self,
        used: InUse<'a>,
        time: Time,
        of_input: &[View<'a>],
    ) -> Option<Layout<'a>> {
        let trace = self.trace;
        let is_later = of_input.iter().all(|it| it.object != used.object)
            && trace.born(used.object) > trace.born(of_input.first()?.object);
        let suits = |layout: &&Layout<'a>| {
            layout.shows_places()
                && layout.suits(trace, used.object, time)
                && (is_later || used.view(layout).read(trace, time).fish().len() > 8)
        };
        of_input.iter().map(|view| &view.layout).find(suits).cloned()
    }

    /// How many passes of a loop move one fish. A round after the first must begin rightly to count.
    fn count_moves(&self, run: &'a LoopRun, view: View<'a>, starts: &[NodeId]) -> usize {
        let mut round = self.watch(run, vec![view]).observed;
        round.checkpoints.dedup();
        let pairs = round.checkpoints.array_windows();
        let moves = pairs.filter(|[before, after]| is_one_move(&before.0[0], &after.0[0])).count();
        round.checkpoints.truncate(3);
        round.is_whole = false;
        let is_credible =
            starts == [NodeId::ROOT] || follow_round(self.map, starts, &round).is_ok();
        if is_credible { moves } else { 0 }
    }

    /// The views that a run has by the same expressions as the first.
    fn namesakes(&self, first_views: &[View<'a>], run: &LoopRun) -> Vec<View<'a>> {
        let in_use = InUse::of_any_size(self.trace, run.period(self.trace), run.start);
        let namesake = |view: &View<'a>| {
            // A global and a local may have one name, so the same place in the source comes first.
            let namesakes = in_use.iter().filter(|it| it.name == view.name);
            Some(namesakes.min_by_key(|it| !ptr::eq(it.name, view.name))?.view(&view.layout))
        };
        distinct(first_views.iter().filter_map(namesake).collect())
    }

    fn watch(&self, run: &'a LoopRun, views: Vec<View<'a>>) -> Round<'a> {
        let all = [run.start].into_iter().chain(run.passes.iter().copied()).chain(run.end);
        let times = Vec::from_iter(all.take(MAX_PASSES));
        let is_whole = run.end.is_some() && times.len() < MAX_PASSES;
        let checkpoint = |&time: &Time| {
            Checkpoint(views.iter().map(|view| view.read(self.trace, time)).collect())
        };
        let observed = ObservedRound {
            parent: None,
            prey: None,
            checkpoints: times.iter().map(checkpoint).collect(),
            is_whole,
        };
        Round { run, period: run.period(self.trace), times, views, observed }
    }
}

/// One for each object and layout, whatever names they go by.
fn distinct(mut views: Vec<View>) -> Vec<View> {
    views.sort_by_key(|view| view.variable.is_none());
    let mut kept = Vec::<View>::new();
    for view in views {
        if !kept.iter().any(|it| it.object == view.object && it.layout == view.layout) {
            kept.push(view);
        }
    }
    kept
}

/// Whether a fish has gone to a neighbouring cell, and at most one other has been affected.
fn is_one_move(before: &Snapshot, after: &Snapshot) -> bool {
    let changed =
        Vec::from_iter((1..=16).filter(|&fish| !before.cells_of(fish).eq(after.cells_of(fish))));
    let is_neighbour = |from: Cell, to| Direction::all().any(|way| from.step(way) == Some(to));
    let has_stepped = |&fish: &u8| {
        before.cells_of(fish).any(|from| after.cells_of(fish).any(|to| is_neighbour(from, to)))
    };
    changed.len() <= 2 && changed.iter().any(has_stepped)
}
