//! Which branch of the search each event belongs to.

use std::collections::{HashMap, HashSet};

use super::rounds::Round;
use crate::watch::trace::{Time, Trace, What};

/// A round's place among a run's rounds.
pub type RoundId = usize;

/// The times at which the program turns to another round's position.
pub struct Search(Vec<(Time, Option<RoundId>)>);

impl Search {
    /// A round is the position from its start on. Each pass of a loop, and each return from a
    /// recursive call, takes the search back to where the loop or the call began.
    pub fn follow(trace: &Trace, rounds: &[Round]) -> Self {
        let mut recursive = HashSet::new();
        for round in rounds {
            let mut outer = HashSet::new();
            recursive.extend(
                trace
                    .stack(round.period.start)
                    .map(|frame| frame.function)
                    .filter(|&it| !outer.insert(it)),
            );
        }
        let mut resumes = HashMap::new();
        for run in &trace.loops {
            resumes.extend(
                run.passes
                    .iter()
                    .filter(|&&pass| trace[pass].what == What::Pass)
                    .map(|&pass| (pass, run.start)),
            );
        }
        let (mut search, mut next) = (Self(vec![(0, None)]), 0);
        for time in 1..trace.end() {
            let origin = match trace[time].what {
                What::Evaluation | What::Write => continue,
                What::Return if recursive.contains(&trace.frame(time - 1).function) => {
                    Some(trace.frame(time - 1).period.start)
                }
                _ => resumes.get(&time).copied(),
            };
            let position = if rounds.get(next).is_some_and(|round| round.period.start == time) {
                next += 1;
                Some(next - 1)
            } else {
                search.position(origin.unwrap_or(time))
            };
            if position != search.position(time) {
                search.0.push((time, position));
            }
        }
        search
    }

    fn turn_before(&self, time: Time) -> (Time, Option<RoundId>) {
        self.0[self.0.partition_point(|&(since, _)| since <= time) - 1]
    }

    /// The round whose position the program is working on.
    pub fn position(&self, time: Time) -> Option<RoundId> {
        self.turn_before(time).1
    }

    /// Since when it has been working on that without a break.
    pub fn resumed(&self, time: Time) -> Time {
        self.turn_before(time).0
    }
}
