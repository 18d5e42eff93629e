//! All that is known of one watched run.

use std::ops::Range;

use crate::Board;
use crate::follow::{Course, Divergence, ObservedRound, Scene, Sight, Snapshot, follow};
use crate::map::{GameMap, Moment, NodeId};
use crate::watch::cause::Finding;
use crate::watch::outline::{Form, Statement};
use crate::watch::recording::{Event, Recording, Time, VariableId};
use crate::watch::rounds::{Rounds, WatchedRound};
use crate::watch::value::is_large;
use crate::watch::view::View;

/// How many wrong snapshots the models are held against.
const SNAPSHOTS_TO_COMPARE: usize = 24;

pub struct Observation<'a> {
    pub board: Board,
    /// The watched copy's stderr.
    pub log: &'a [u8],
    /// How the program itself ended, and how the copy did.
    pub judged: Ending,
    pub watched: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Right,
    ExtraOutput,
    /// With the answer, if there was one.
    Wrong(Option<i64>),
    Crash,
    Limit,
}

impl Ending {
    pub fn has_right_answer(self) -> bool {
        matches!(self, Self::Right | Self::ExtraOutput)
    }
}

pub struct Case<'r, 'a> {
    pub recording: &'r Recording<'a>,
    pub map: &'r GameMap,
    pub rounds: Rounds<'a>,
    pub course: Course,
    pub ending: Ending,
}

/// A cause in the making. Its lines may repeat, or be missing.
pub struct Blame {
    pub finding: Finding,
    pub lines: Vec<Option<usize>>,
    pub node: Option<NodeId>,
    pub variable: Option<VariableId>,
    pub scene: Option<Scene>,
    /// The step at which it showed, unless that is the first wrong sight.
    pub time: Option<Time>,
}

impl Blame {
    pub fn new(finding: Finding, lines: impl IntoIterator<Item = Option<usize>>) -> Self {
        Self {
            finding,
            lines: lines.into_iter().collect(),
            node: None,
            variable: None,
            scene: None,
            time: None,
        }
    }

    pub fn at(self, node: NodeId) -> Self {
        Self { node: Some(node), ..self }
    }

    pub fn seen_at(self, time: Time) -> Self {
        Self { time: Some(time), ..self }
    }

    pub fn in_variable(self, variable: VariableId) -> Self {
        Self { variable: Some(variable), ..self }
    }
}

impl<'r, 'a> Case<'r, 'a> {
    pub fn new(
        recording: &'r Recording<'a>,
        map: &'r GameMap,
        rounds: Rounds<'a>,
        observation: &Observation,
    ) -> Self {
        let course =
            follow(map, &Vec::from_iter(rounds.all.iter().map(|round| round.observed.clone())));
        Self { recording, map, rounds, course, ending: observation.judged }
    }

    /// The first wrong sight. A program that keeps its places twice over may have had one copy wrong
    /// for a while by then, and that is where it began.
    pub fn root_divergence(&self) -> Option<Divergence> {
        let last = match self.course.divergence {
            Some(divergence) => divergence.round,
            None if self.ending.has_right_answer() => return None,
            None => self.rounds.all.len().checked_sub(1)?,
        };
        let alone = |view: &View| {
            let only = |round: &WatchedRound| {
                let slot = round.views.iter().position(|other| other.layout == view.layout);
                let keep =
                    |sight: &Sight| slot.map_or(sight.clone(), |slot| Sight(vec![sight.0[slot]]));
                ObservedRound {
                    sights: round.observed.sights.iter().map(keep).collect(),
                    ..round.observed
                }
            };
            follow(self.map, &Vec::from_iter(self.rounds.all[..=last].iter().map(only))).divergence
        };
        // A copy that is wrong from the first round on is one that the program does not rely on,
        // unless it is the very one that would be blamed.
        let blamed =
            self.course.divergence.map(|it| self.wrong_view(it.round, it.sight, it.expected).0);
        let is_blamed =
            |view: &View| last == 0 && blamed.is_some_and(|it| it.layout == view.layout);
        let places = self.rounds.all[last].views.iter().filter(|view| view.layout.shows_places());
        let lagging = places
            .filter_map(|view| alone(view).filter(|found| found.round > 0 || is_blamed(view)));
        self.course
            .divergence
            .into_iter()
            .chain(lagging)
            .chain(self.course.divergence.and_then(|it| self.stale_twin(it)))
            .min_by_key(|found| (found.round, found.sight))
    }

    /// The start of a round that goes wrong, if a namesake of one of its variables was wrong by then.
    fn stale_twin(&self, divergence: Divergence) -> Option<Divergence> {
        let (round, expected) =
            (&self.rounds.all[divergence.round], divergence.expected.node.start());
        let first = Vec::from_iter(round.views.iter().zip(&round.observed.sights.first()?.0));
        let name = |view: &View| self.recording.variable(view.variable).name;
        let is_stale = |&(view, shown): &(&View, &Snapshot)| {
            let mut twins = first
                .iter()
                .filter(|(it, _)| it.variable != view.variable && name(it) == name(view));
            !shown.fits(self.map, expected) && twins.any(|(it, _)| it.layout == view.layout)
        };
        (divergence.round > 0 && first.iter().any(is_stale)).then_some(Divergence {
            sight: 0,
            expected,
            ..divergence
        })
    }

    /// The node that a right round was, preferring one that leads to this child.
    pub fn node_of(&self, round: usize, child: Option<NodeId>) -> NodeId {
        let nodes = &self.course.nodes[round];
        child
            .and_then(|child| self.map[child].parent)
            .filter(|parent| nodes.contains(parent))
            .unwrap_or(nodes[0])
    }

    /// The node that a step works on.
    pub fn node_at(&self, time: Time) -> Option<NodeId> {
        Some(self.course.nodes.get(self.rounds.context[time]?)?[0])
    }

    /// The round that a wrong one branches from.
    pub fn parent_round(&self, divergence: Divergence) -> Option<usize> {
        let parent = self.map[divergence.expected.node].parent;
        let played_it = |&round: &usize| {
            parent.is_some_and(|parent| self.course.nodes[round].contains(&parent))
        };
        self.rounds.all[divergence.round]
            .observed
            .parent
            .filter(|_| !self.course.is_unordered)
            .or_else(|| (0..divergence.round).rev().find(played_it))
    }

    /// The view that is wrong at a sight, and what it shows. Places count for more than directions.
    pub fn wrong_view(&self, round: usize, sight: usize, moment: Moment) -> (&View<'a>, Snapshot) {
        let (before, round) = (round.checked_sub(1), &self.rounds.all[round]);
        let all = round.views.iter().zip(round.observed.sights[sight].0.iter().copied());
        let rank = |(view, shown): &(&View, Snapshot)| {
            let is_right = shown.fits(self.map, moment);
            let is_unused = before.is_some_and(|before| self.ended_wrong(before, view));
            (is_right, is_unused, !view.layout.shows_places(), view.layout.indices == 1)
        };
        all.min_by_key(rank).expect("a round has a view")
    }

    /// Whether a view was wrong at the end of a right round, so that the program cannot rely on it.
    fn ended_wrong(&self, round: usize, view: &View) -> bool {
        let (watched, nodes) = (&self.rounds.all[round], &self.course.nodes[round]);
        let slot = watched.views.iter().position(|other| other.layout == view.layout);
        let last = slot.zip(watched.observed.sights.last()).map(|(slot, sight)| sight.0[slot]);
        last.is_some_and(|shown| {
            !nodes.iter().any(|&node| shown.fits(self.map, self.map.end(node)))
        })
    }

    /// Places and directions together, as the wrong view and the best of the others have them.
    pub fn scene(&self, round: usize, sight: usize, moment: Moment) -> Scene {
        let (_, shown) = self.wrong_view(round, sight, moment);
        let mut others = self.rounds.all[round].observed.sights[sight].0.clone();
        others.sort_by_key(|other| {
            (other.misplaced(self.map, moment) | other.misturned(self.map, moment)).len()
        });
        let theirs = others.into_iter().fold(shown, Snapshot::or);
        // Programs keep anything at all for the fish that have been eaten.
        let erases_prey =
            !self.rounds.all[0].observed.sights[0].0.iter().any(|first| first.fish().len() == 16);
        let is_grid = self.wrong_view(round, sight, moment).0.layout.indices == 2;
        let eaten = theirs.fish() - self.map[moment.node].living;
        Scene {
            theirs: if erases_prey && is_grid { theirs } else { theirs.without(eaten) },
            moment,
        }
    }

    /// From the first wrong sight on, each once.
    pub fn wrong_snapshots(&self) -> Vec<Snapshot> {
        let Some(Divergence { round, sight, .. }) = self.course.divergence else {
            return Vec::new();
        };
        let sights =
            self.rounds.all[round..].iter().flat_map(|round| &round.observed.sights).skip(sight);
        let whole = |sight: &Sight| sight.0.iter().copied().fold(Snapshot::default(), Snapshot::or);
        let mut snapshots = Vec::from_iter(sights.map(whole).take(SNAPSHOTS_TO_COMPARE));
        snapshots.dedup();
        snapshots
    }

    /// The steps at which a span changes a variable.
    pub fn writes(
        &self,
        variable: VariableId,
        span: Range<Time>,
    ) -> impl DoubleEndedIterator<Item = Time> {
        let history = self.recording.history(variable, span.end).iter();
        history.map(|&(time, _)| time).filter(move |time| span.contains(time))
    }

    /// The steps in a span that change a variable large enough to be part of the sea, in order.
    pub fn state_writes(&self, span: Range<Time>) -> Vec<Time> {
        let recording = self.recording;
        let mut times = Vec::new();
        for variable in recording.variables() {
            times.extend(self.writes(variable, span.clone()).filter(|&time| {
                recording.steps[time].event == Event::Statement
                    && recording.statement(time).is_some_and(|it| it.form == Form::Plain)
                    && !recording.text(variable, time).is_empty()
                    && is_large(recording.text(variable, time + 1))
            }));
        }
        times.sort();
        times
    }

    pub fn lines(&self, times: impl Iterator<Item = Time>) -> impl Iterator<Item = Option<usize>> {
        times.map(|time| self.recording.line(time))
    }

    /// The line of the test that a jump is under, if it is under one, and its own.
    pub fn jump_lines(&self, jump: &Statement) -> [Option<usize>; 2] {
        [self.recording.outline.guard(jump).map(|guard| guard.line), Some(jump.line)]
    }

    pub fn is_conditional_jump(&self, statement: &Statement) -> bool {
        statement.form == Form::Jump && self.recording.outline.guard(statement).is_some()
    }

    /// What the program calls the first row.
    pub fn coordinate_base(&self) -> i32 {
        let place = self.rounds.all[0].views.iter().find_map(|view| view.layout.roles.place);
        place.map_or(0, |place| place.base())
    }

    pub fn is_in_round(&self, time: Time) -> bool {
        self.rounds.all.iter().any(|round| (round.start()..round.end()).contains(&time))
    }
}
