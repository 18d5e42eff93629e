//! Finding the rounds of the game in a recording.
//!
//! Every solution has a loop that moves one fish on each pass. Each run of that loop is a round,
//! and between its passes the state is settled: no swap, copy or restore is half done.

use std::collections::{HashMap, HashSet};

use super::outline::{FunctionId, StatementId};
use super::recording::{Event, LoopRun, Recording, Time};
use super::value::{Key, is_large};
use super::view::{Layout, View};
use crate::follow::{ObservedRound, Sight, Snapshot, follow_round};
use crate::map::{GameMap, NodeId};
use crate::{Cell, Direction};

/// A loop with more passes than this is not the one over the fish, or is stuck.
const MAX_PASSES: usize = 160;
/// How many runs of each loop are looked at to tell whether it moves fish.
const RUNS_TO_JUDGE_BY: usize = 3;

pub struct WatchedRound<'a> {
    pub statement: StatementId,
    /// When each sight was taken.
    pub times: Vec<Time>,
    /// Each sight has a snapshot from each.
    pub views: Vec<View<'a>>,
    pub observed: ObservedRound,
}

pub struct Rounds<'a> {
    pub all: Vec<WatchedRound<'a>>,
    /// For each step, the round whose position the program is working on.
    pub context: Vec<Option<usize>>,
}

/// A view as a loop's code knows it: by its variable's name, at any index on the way to it.
struct Slot<'a> {
    name: &'a str,
    is_global: bool,
    prefix: Vec<Key<'a>>,
    layout: Layout<'a>,
}

impl WatchedRound<'_> {
    pub fn start(&self) -> Time {
        self.times[0]
    }

    pub fn end(&self) -> Time {
        self.times[self.times.len() - 1]
    }

    /// The fish that the pass starting at this sight is for, if there is a pass for each number.
    pub fn fish_of_pass(&self, sight: usize) -> Option<u8> {
        let passes = self.times.len().saturating_sub(2);
        let number = (sight + 16).checked_sub(passes).filter(|_| matches!(passes, 16 | 17))?;
        u8::try_from(number).ok().filter(|number| (1..=16).contains(number))
    }
}

/// `answer_is_right` says that directions which never change are not the ones in use.
pub fn find_rounds<'a>(
    recording: &Recording<'a>,
    map: &GameMap,
    layouts: &[Layout<'a>],
    answer_is_right: bool,
) -> Rounds<'a> {
    let finder = Finder { recording, map, layouts, answer_is_right };
    // A loop that moves only one fish is taken only if no other will do.
    let mut loops = finder.fish_loops(2);
    if loops.is_empty() && !answer_is_right {
        loops = finder.fish_loops(1);
    }
    let mut all: Vec<WatchedRound> = Vec::new();
    for run in &recording.loops {
        let is_nested = all.last().is_some_and(|round| run.boundaries[0] < round.end());
        if let Some(slots) = loops.get(&run.statement).filter(|_| !is_nested) {
            all.push(finder.watch(run, finder.resolve(slots, run)));
        }
    }
    let context = contexts(recording, &all);
    for round in &mut all {
        round.observed.parent = context[round.start() - 1];
    }
    Rounds { all, context }
}

struct Finder<'r, 'a> {
    recording: &'r Recording<'a>,
    map: &'r GameMap,
    layouts: &'r [Layout<'a>],
    answer_is_right: bool,
}

impl<'a> Finder<'_, 'a> {
    /// The first loop that moves fish from where they start, rightly or not, and any later one that
    /// moves them rightly: the first round often has code of its own.
    fn fish_loops(&self, min_moves: usize) -> HashMap<StatementId, Vec<Slot<'a>>> {
        let (mut loops, mut judged, mut busy_until) = (HashMap::new(), HashMap::new(), 0);
        for run in &self.recording.loops {
            let (start, end) = (run.boundaries[0], run.boundaries[run.boundaries.len() - 1]);
            let is_written = |id| self.recording.text(id, start) != self.recording.text(id, end);
            let is_large = |id| is_large(self.recording.text(id, start));
            if start < busy_until
                || !self.recording.in_scope(start).any(|id| is_large(id) && is_written(id))
            {
                continue;
            }
            let count = judged.entry(run.statement).or_insert(0);
            *count += 1;
            if !loops.contains_key(&run.statement) && *count <= RUNS_TO_JUDGE_BY {
                let starts = if loops.is_empty() {
                    vec![NodeId::ROOT]
                } else {
                    self.map[NodeId::ROOT].children.clone()
                };
                loops.extend(
                    self.slots(run, &starts, min_moves).map(|slots| (run.statement, slots)),
                );
            }
            if loops.contains_key(&run.statement) {
                busy_until = end;
            }
        }
        loops
    }

    /// What a loop works on, if it moves the fish from the start of one of these nodes.
    fn slots(&self, run: &LoopRun, starts: &[NodeId], min_moves: usize) -> Option<Vec<Slot<'a>>> {
        let (recording, start) = (self.recording, run.boundaries[0]);
        let mut views = Vec::new();
        for variable in recording.in_scope(start) {
            let leaves = recording.leaves(variable, start);
            views.extend(self.layouts.iter().flat_map(|layout| layout.views(variable, &leaves)));
        }
        views.retain(|view| {
            starts.iter().any(|node| view.read(recording, start).fits(self.map, node.start()))
        });
        // An entry of a queue may be the very object that the loop works on, but only this once.
        let is_entry = |view: &View| view.prefix.iter().any(|key| matches!(key, Key::Index(_)));
        if views
            .iter()
            .any(|view| view.layout.shows_places() && !is_entry(view) && self.changes(view, run))
        {
            views.retain(|view| !is_entry(view));
        }
        let (changing, idle): (Vec<_>, Vec<_>) =
            views.into_iter().partition(|view| self.changes(view, run));

        let moves_fish = |view: &View<'a>| {
            let mut round = self.watch(run, vec![view.clone()]).observed;
            round.sights.dedup();
            let moves = round
                .sights
                .windows(2)
                .filter(|pair| is_one_move(&pair[0].0[0], &pair[1].0[0]))
                .count();
            round.sights.truncate(1 + min_moves);
            round.is_whole = false;
            moves >= min_moves
                && (starts == [NodeId::ROOT] || follow_round(self.map, starts, &round).is_ok())
        };
        changing.iter().find(|view| view.layout.shows_places() && moves_fish(view))?;
        let lacks_directions = changing.iter().all(|view| view.layout.shows_places());
        let never_turned = idle.into_iter().filter(|view| {
            !view.layout.shows_places() && lacks_directions && !self.answer_is_right
        });
        let slot = |View { variable, prefix, layout }| {
            let variable = recording.variable(variable);
            Slot { name: variable.name, is_global: variable.is_global, prefix, layout }
        };
        Some(changing.into_iter().chain(never_turned).map(slot).collect())
    }

    fn changes(&self, view: &View, run: &LoopRun) -> bool {
        view.read(self.recording, run.boundaries[0])
            != view.read(self.recording, run.boundaries[run.boundaries.len() - 1])
    }

    fn resolve(&self, slots: &[Slot<'a>], run: &LoopRun) -> Vec<View<'a>> {
        let (recording, start) = (self.recording, run.boundaries[0]);
        let mut views = Vec::new();
        for Slot { name, is_global, prefix, layout } in slots {
            let is_named = |&id: &_| {
                (recording.variable(id).name, recording.variable(id).is_global)
                    == (*name, *is_global)
            };
            let Some(variable) = recording.in_scope(start).find(is_named) else { continue };
            let view = View { variable, prefix: prefix.clone(), layout: layout.clone() };
            // With a board for each depth, the one in use is the one that changes.
            if prefix.iter().any(|key| matches!(key, Key::Index(_))) && !self.changes(&view, run) {
                let mut others = layout.views(variable, &recording.leaves(variable, start));
                // An index that tells the places from the directions is no depth.
                let siblings = || slots.iter().filter(|slot| slot.name == *name);
                let is_depth = |i: usize| siblings().all(|it| it.prefix.get(i) == prefix.get(i));
                others.retain(|other| {
                    other.prefix.len() == prefix.len()
                        && (0..prefix.len()).all(|i| is_depth(i) || other.prefix[i] == prefix[i])
                });
                let in_use = others.iter().find(|other| self.changes(other, run)).cloned();
                views.extend(in_use.map_or(others, |view| vec![view]));
            } else {
                views.push(view);
            }
        }
        // What was another name for the same object in the first round may be a stale copy by now.
        let is_left_behind = |view: &View| {
            let mut twins =
                views.iter().filter(|it| it.layout == view.layout && it.variable != view.variable);
            twins.any(|twin| self.changes(twin, run)) && !self.changes(view, run)
        };
        views.iter().filter(|view| !is_left_behind(view)).cloned().collect()
    }

    fn watch(&self, run: &LoopRun, views: Vec<View<'a>>) -> WatchedRound<'a> {
        let times = Vec::from_iter(run.boundaries.iter().copied().take(MAX_PASSES));
        let is_whole = run.is_whole && times.len() == run.boundaries.len();
        // A pass that threw did not settle.
        let is_settled =
            |time: &Time| self.recording.thrown_at.is_none_or(|thrown| *time <= thrown);
        let times = Vec::from_iter(times.into_iter().filter(is_settled));
        let mut sights = Vec::<Sight>::new();
        for (i, &time) in times.iter().enumerate() {
            let read = |(slot, view): (usize, &View)| match self.recording.text(view.variable, time)
            {
                // In C++, what a function has declared is gone by the time that it has returned.
                text if i > 0
                    && (text.is_empty()
                        || text == self.recording.text(view.variable, times[i - 1])) =>
                {
                    sights[i - 1].0[slot]
                }
                _ => view.read(self.recording, time),
            };
            sights.push(Sight(views.iter().enumerate().map(read).collect()));
        }
        WatchedRound {
            statement: run.statement,
            times,
            views,
            observed: ObservedRound { parent: None, sights, is_whole },
        }
    }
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

/// A round sets the context. Each pass of a loop, and each return from a recursive call, takes the
/// search back to the context in which the loop or the call began.
fn contexts(recording: &Recording, rounds: &[WatchedRound]) -> Vec<Option<usize>> {
    let mut recursive: HashSet<FunctionId> = HashSet::new();
    for round in rounds {
        let functions = Vec::from_iter(
            recording.stack(round.start()).filter_map(|time| recording.frame(time).function),
        );
        recursive.extend(
            functions
                .iter()
                .enumerate()
                .filter(|&(i, it)| functions[..i].contains(it))
                .map(|(_, it)| it),
        );
    }
    let mut resumes: HashMap<Time, Time> = HashMap::new();
    for run in &recording.loops {
        let passes = run.boundaries[1..]
            .iter()
            .filter(|&&time| recording.steps[time].statement == Some(run.statement));
        resumes.extend(
            passes
                .filter(|&&time| recording.steps[time].event == Event::Pass)
                .map(|&time| (time, run.boundaries[0])),
        );
    }
    let (mut context, mut next) = (vec![None], 0);
    for time in 1..recording.end() {
        let left = Some(recording.frame(time - 1))
            .filter(|_| recording.steps[time].event == Event::Return);
        let call = left
            .filter(|frame| frame.function.is_some_and(|it| recursive.contains(&it)))
            .and_then(|frame| frame.caller);
        context.push(context[resumes.get(&time).copied().or(call).unwrap_or(time - 1)]);
        if rounds.get(next).is_some_and(|round| round.start() == time) {
            context[time] = Some(next);
            next += 1;
        }
    }
    context
}
