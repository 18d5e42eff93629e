//! From a symptom back to the lines behind it.
//!
//! A wrong value leads to the statement that made it, and on to what that read. A step that did not
//! happen leads to the tests and jumps that kept it from happening. A write that is missing leads to
//! the statements beside which it was due. What the right game confirms is cleared, which keeps the
//! walk short, and what has done the same in a right turn counts for less.

mod branches;
mod decisions;
mod history;
mod oddities;
mod omissions;
mod rank;
mod reasons;
mod unrun;
mod values;

use std::collections::{BTreeSet, HashMap, HashSet};

use super::cause::{Reason, Suspect};
use super::outline::{Op, Span, StatementId};
use super::recognise::{Play, RoundId, Standing, View};
use super::symptom::{Lead, Symptom};
use super::trace::{Period, Time, Trace};
use super::weight::{self, Weight};
use crate::map::NodeId;

const MAX_VISITS: usize = 300;
const MIN_SCORE: f64 = 0.002;

pub struct Slice {
    /// Never empty.
    pub suspects: Vec<Suspect>,
    /// That of the first.
    pub stage: Stage,
    /// The round of another branch that has left the wrong value behind.
    pub left_by: Option<RoundId>,
}

/// The part of a solution that a suspect is in, or is missing from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Input,
    Turn,
    /// It leaves something out, between rounds.
    Bite,
    Search,
    Undo,
}

struct Candidate {
    time: Time,
    /// Instead of the event's own: a declaration, or a statement that never ran.
    span: Option<Span>,
    score: Weight,
    reason: Option<Reason>,
    is_undo: bool,
}

/// How the walk has come to an event.
#[derive(Clone)]
struct Reach {
    score: Weight,
    /// When its value was used, and what to say of a statement that has left it as it is.
    used: Time,
    left: Option<Reason>,
    right: Option<i64>,
}

struct Walk<'w, 'a> {
    play: &'w Play<'a>,
    trace: &'w Trace<'a>,
    symptom: &'w Symptom,
    /// The writes of the sea's entries that were right as the symptom began.
    right_entries: HashSet<Time>,
    confirmed: HashSet<Time>,
    /// When the input is read.
    reading: Period,
    /// The statements that run at some time.
    ran: BTreeSet<StatementId>,
    queue: HashMap<Time, Reach>,
    visited: HashSet<Time>,
    candidates: Vec<Candidate>,
    left_by: Option<RoundId>,
    /// A wrong value has been put back on the way up from a branch.
    is_wrongly_undone: bool,
}

pub fn walk_back(play: &Play, symptom: &Symptom) -> Option<Slice> {
    let (right_entries, right_rows) = right_writes(play, symptom);
    let mut walk = Walk {
        play,
        trace: play.trace,
        symptom,
        right_entries,
        confirmed: HashSet::new(),
        reading: reading(play),
        ran: play.trace.statements_run(),
        queue: HashMap::new(),
        visited: HashSet::new(),
        candidates: Vec::new(),
        left_by: None,
        is_wrongly_undone: false,
    };
    walk.confirm(symptom.confirmed.clone());
    walk.confirmed.extend(&symptom.cleared);
    walk.confirmed.extend(right_rows);
    for (lead, weight) in &symptom.leads {
        walk.take(lead, *weight);
    }
    while walk.visited.len() < MAX_VISITS
        && let Some((&time, _)) =
            walk.queue.iter().max_by(|a, b| a.1.score.0.total_cmp(&b.1.score.0).then(a.0.cmp(b.0)))
        && let Some(reach) = walk.queue.remove(&time)
    {
        walk.visited.insert(time);
        walk.visit(time, reach);
    }
    walk.oddities();
    let left_by = walk.left_by;
    let (suspects, stage) = walk.rank()?;
    Some(Slice { suspects, stage, left_by })
}

/// From the first statement that reads input to the end of the loops around the last.
fn reading(play: &Play) -> Period {
    let (trace, game) =
        (play.trace, play.rounds.first().map_or(play.trace.end(), |round| round.period.start));
    let readings = trace.statements_with(&Op::Input, 0..game);
    let (Some(&first), Some(&last)) = (readings.first(), readings.last()) else { return 0..0 };
    let around = trace.loops.iter().filter(|run| run.start < last).filter_map(|run| run.end);
    first..around.filter(|&end| end <= game).fold(trace.finish(last).min(game), Time::max)
}

/// The writes of the entries that were last seen to be right, and of the rows that they are in.
fn right_writes(play: &Play, symptom: &Symptom) -> (HashSet<Time>, Vec<Time>) {
    let (trace, mut entries, mut rows) = (play.trace, HashSet::new(), Vec::new());
    let last_checkpoint =
        symptom.round.into_iter().flat_map(|it| play.ancestry(it)).find_map(|round| {
            let checkpoints =
                std::iter::zip(play.moments(round).iter().copied(), &play.rounds[round].times);
            checkpoints
                .rev()
                .find(|&(_, &time)| time <= symptom.period.start)
                .map(|checkpoint| (round, checkpoint))
        });
    let Some((round, (moment, &time))) = last_checkpoint else { return (entries, rows) };
    // Directions that count from 1 are no use with a table that counts from 0.
    let is_usable =
        |view: &&View| !(play.steering.miscounts(&view.layout) && moment == NodeId::ROOT.start());
    let views = play.rounds[round].views.iter().filter(is_usable);
    let all = views.flat_map(|view| view.entries(trace, time, &play.map[moment].sea));
    for leaf in all.filter(|it| it.standing == Standing::Right).map(|it| it.leaf) {
        entries.insert(leaf.written);
        let homes = trace.owners(leaf.slot).filter_map(|(row, _)| trace.first_slot(row));
        rows.extend(homes.filter_map(|home| trace.writes(home, time).last()));
    }
    (entries, rows)
}

impl Walk<'_, '_> {
    /// What a right value is made of is most likely right.
    fn confirm(&mut self, mut pending: Vec<Time>) {
        while let Some(time) = pending.pop() {
            if !self.right_entries.contains(&time) && self.confirmed.insert(time) {
                pending.extend(self.inputs(time).into_iter().map(|(input, _)| input));
            }
        }
    }

    fn take(&mut self, lead: &Lead, score: Weight) {
        let used = self.symptom.period.end;
        match lead {
            Lead::Value(time, right) => {
                self.confirmed.remove(time);
                self.reach(
                    *time,
                    Reach { score: score * weight::SEED, used: *time, left: None, right: *right },
                )
            }
            Lead::Held { write, left } => {
                let reach = Reach { score, used, left: Some(left.clone()), right: None };
                // It was right until now, so the fault is not in how it came to be.
                match self.right_entries.contains(write) {
                    true => self.missing_write(*write, &reach),
                    false => self.reach(*write, reach),
                }
            }
            Lead::Prevented(period) => self.decisions(period.clone(), true, score),
            Lead::Skipped(period) => self.skipped_writes(period.clone(), score),
            Lead::Allowed(period) => self.decisions(period.clone(), false, score),
            Lead::Unset(variable, period) => {
                let (outline, reader) = (self.trace.outline, self.trace[period.end - 1].statement);
                let is_earlier = |&it: &StatementId| {
                    Some(it) < reader
                        || outline[it].function != self.trace.frame(period.end - 1).function
                };
                let stores = Vec::from_iter(self.stores_of(*variable).filter(is_earlier));
                self.unrun(stores, period.clone(), score)
            }
            Lead::Step(time, reason) => {
                self.suspect(*time, score * weight::STEP, Some(reason.clone()))
            }
            Lead::Text(span, time, reason) => {
                self.suspect_text(span.clone(), *time, score, reason.clone())
            }
        }
    }

    fn suspect(&mut self, time: Time, score: Weight, reason: Option<Reason>) {
        self.candidates.push(Candidate { time, span: None, score, reason, is_undo: false });
    }

    fn suspect_text(&mut self, span: Span, time: Time, score: Weight, reason: Reason) {
        self.candidates.push(Candidate {
            time,
            span: Some(span),
            score,
            reason: Some(reason),
            is_undo: false,
        });
    }

    fn follow(&mut self, time: Time, score: Weight) {
        self.reach(time, Reach { score, used: time, left: None, right: None });
    }

    fn reach(&mut self, time: Time, mut reach: Reach) {
        if self.confirmed.contains(&time) {
            reach.score = reach.score * weight::CONFIRMED;
        }
        let is_better = self.queue.get(&time).is_none_or(|known| known.score.0 < reach.score.0);
        if is_better
            && reach.score.0 > MIN_SCORE
            && !self.visited.contains(&time)
            && !self.right_entries.contains(&time)
        {
            self.queue.insert(time, reach);
        }
    }
}
