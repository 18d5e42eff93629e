//! The steps around a cause, for a reader to go through.

use super::case::{Blame, Case};
use crate::follow::{Divergence, Snapshot};
use crate::map::{FishSet, Moment, NodeId};
use crate::watch::cause::{Cause, Due, Step, Timeline};
use crate::watch::recording::{Event, Time};

const STEPS_BEFORE: usize = 4000;
const STEPS_AFTER: usize = 1000;
const MAX_NUMBERS: usize = 16;

/// A sight, and the moment of the right game that it was held against.
struct Checkpoint {
    time: Time,
    round: usize,
    moment: Moment,
}

impl Case<'_, '_> {
    pub fn timeline(&self, cause: &Cause, blame: &Blame) -> Timeline {
        let recording = self.recording;
        let is_line =
            |&time: &Time| matches!(recording.steps[time].event, Event::Statement | Event::Pass);
        let times = Vec::from_iter((1..recording.end()).filter(is_line));
        let divergence = self.root_divergence();
        let checkpoints = self.checkpoints(divergence);
        let lost_at = divergence.and(checkpoints.last()).map(|last| last.time);
        let seen_at = blame.time.map(|time| time + 1).or(lost_at);
        let Some(wrong) = seen_at
            .and_then(|end| times.partition_point(|&time| time < end).checked_sub(1))
            .map(|last| match blame.time {
                Some(_) => last,
                None => self.culprit(cause, divergence.map(|it| it.round), &times[..=last]),
            })
            .or_else(|| self.last_run(cause, blame.node, &times))
        else {
            return Timeline::default();
        };

        let shown = wrong.saturating_sub(STEPS_BEFORE)..times.len().min(wrong + STEPS_AFTER);
        let mut theirs = None;
        let step = |index: usize| {
            let time = times[index];
            let (round, due) = self.due(&checkpoints, time);
            let due = if lost_at.is_some_and(|lost| time >= lost) { Due::Unknown } else { due };
            theirs = self.their_sea(cause, round, time).or(theirs);
            Step {
                line: recording.line(time).unwrap_or_default(),
                numbers: self.numbers(time),
                theirs: theirs.map(|sea| sea.without(self.remains(due))),
                due,
            }
        };
        Timeline {
            first_wrong: wrong - shown.start,
            skipped: shown.start,
            steps: shown.map(step).collect(),
        }
    }

    /// Up to the first wrong one.
    fn checkpoints(&self, divergence: Option<Divergence>) -> Vec<Checkpoint> {
        let mut checkpoints = Vec::new();
        for (round, watched) in self.rounds.all.iter().enumerate() {
            let wrong = divergence.filter(|it| it.round == round);
            let node = wrong.map_or_else(|| self.course.nodes[round][0], |it| it.expected.node);
            let mut moment = node.start();
            for (index, (sight, &time)) in
                watched.observed.sights.iter().zip(&watched.times).enumerate()
            {
                if let Some(wrong) = wrong.filter(|it| it.sight == index) {
                    checkpoints.push(Checkpoint { time, round, moment: wrong.expected });
                    return checkpoints;
                }
                moment = sight.advance(self.map, moment, index > 0).unwrap_or(moment);
                checkpoints.push(Checkpoint { time, round, moment });
            }
        }
        checkpoints
    }

    /// Of the last steps, after which the sea is as it was seen to be wrong, the one most to blame.
    fn culprit(&self, cause: &Cause, round: Option<usize>, times: &[Time]) -> usize {
        let last = times.len() - 1;
        let sea = |index: usize| self.their_sea(cause, round, times[index]);
        let (wrong_sea, context) = (sea(last), self.rounds.context[times[last]]);
        let is_same = |&index: &usize| {
            let time = times[index];
            let starts_pass = self.recording.steps[times[index + 1]].event == Event::Pass
                && round.is_some_and(|it| self.rounds.all[it].times.contains(&times[index + 1]));
            sea(index) == wrong_sea && self.rounds.context[time] == context && !starts_pass
        };
        let first = (0..last).rev().take_while(is_same).last().unwrap_or(last);
        let run_of = |&line: &usize| {
            (first..=last).rfind(|&index| self.recording.line(times[index]) == Some(line))
        };
        cause.lines.iter().find_map(run_of).unwrap_or(first)
    }

    /// The last time that a blamed line ran, at the node if it ever did there.
    fn last_run(&self, cause: &Cause, node: Option<NodeId>, times: &[Time]) -> Option<usize> {
        let run_of = |&line: &usize| {
            let runs = |&time: &Time| self.recording.line(time) == Some(line);
            let is_there = |time: &Time| runs(time) && self.node_at(*time) == node;
            times.iter().rposition(is_there).or_else(|| times.iter().rposition(runs))
        };
        cause.lines.iter().find_map(run_of).or(times.len().checked_sub(1))
    }

    /// The round whose variables a step works on, and what the right game has for it.
    fn due(&self, checkpoints: &[Checkpoint], time: Time) -> (Option<usize>, Due) {
        let round = self.rounds.context[time];
        let next = checkpoints.get(checkpoints.partition_point(|it| it.time <= time));
        let last_of_round = checkpoints.iter().rfind(|it| Some(it.round) == round);
        let due = match (next, last_of_round) {
            (Some(next), _) if self.rounds.all[next.round].start() <= time => {
                Due::Move(next.moment)
            }
            (_, Some(last)) if self.is_in_round(time) => Due::Move(last.moment),
            (_, Some(last)) => Due::Choice(last.moment.node),
            (_, None) => Due::Opening,
        };
        (round, due)
    }

    /// What the variables that a round works on, or their namesakes, hold after a step.
    fn their_sea(&self, cause: &Cause, round: Option<usize>, time: Time) -> Option<Snapshot> {
        let recording = self.recording;
        let watched = self.rounds.all.get(round.unwrap_or(0))?;
        let is_within = (watched.start()..watched.end()).contains(&time);
        let name = |variable| recording.variable(variable).name;
        let mut views = watched.views.clone();
        views.sort_by_key(|view| Some(name(view.variable)) != cause.variable.as_deref());
        for view in views.iter_mut().filter(|_| !is_within) {
            view.variable = recording.named(name(view.variable), time).unwrap_or(view.variable);
        }
        views.retain(|view| !recording.text(view.variable, time + 1).is_empty());
        let seas = views.iter().map(|view| view.read(recording, time + 1));
        Some(seas.fold(Snapshot::default(), Snapshot::or)).filter(|sea| !sea.fish().is_empty())
    }

    /// The eaten fish, if the program keeps them where it keeps the living.
    fn remains(&self, due: Due) -> FishSet {
        let first_sight = self.rounds.all.first().and_then(|round| round.observed.sights.first());
        let keeps_prey =
            first_sight.is_some_and(|it| it.0.iter().any(|sea| sea.fish().len() == 16));
        match due {
            Due::Move(Moment { node, .. }) | Due::Choice(node) if keeps_prey => {
                self.map.route(node).into_iter().collect()
            }
            _ => FishSet::default(),
        }
    }

    /// The plain numbers among the variables after a step, such as `i = 3`.
    fn numbers(&self, time: Time) -> Vec<(String, i64)> {
        let recording = self.recording;
        let number = |id| Some((recording.variable(id).name, recording.number(id, time + 1)?));
        let is_own = |(name, _): &(&str, i64)| *name != "return" && !name.starts_with("__");
        let mut numbers: Vec<(String, i64)> = Vec::new();
        for (name, value) in recording.visible(time).filter_map(number).filter(is_own) {
            if numbers.len() < MAX_NUMBERS && numbers.iter().all(|(inner, _)| inner != name) {
                numbers.push((name.into(), value));
            }
        }
        numbers.reverse();
        numbers
    }
}
