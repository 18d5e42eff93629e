//! An earlier turn of the same program that met the same situation, and was right.

use std::collections::HashMap;

use super::steering::{attempt, ways};
use super::turn::FishTurn;
use crate::watch::outline::{Op, Role};
use crate::watch::recognise::{Axis, Play};
use crate::watch::trace::{Period, Time, What};
use crate::{Obstacle, Swim};

/// What a fish finds in a direction.
#[derive(PartialEq)]
enum Ahead {
    /// By how much the row and the column are out of the sea.
    Wall([i64; 2]),
    Shark,
    Free,
}

fn ahead(swim: &Swim, way: usize) -> Ahead {
    let Some(turn) = swim.turns.get(way) else { return Ahead::Free };
    let excess = |axis: Axis| {
        let coordinate = axis.of_cell(swim.from) + axis.of_direction(turn.from);
        coordinate - coordinate.clamp(0, 3)
    };
    match turn.obstacle {
        Obstacle::Wall => Ahead::Wall([Axis::Row, Axis::Column].map(excess)),
        Obstacle::Shark => Ahead::Shark,
    }
}

fn tests(play: &Play, period: Period) -> impl DoubleEndedIterator<Item = Time> {
    let trace = play.trace;
    trace.all(What::Evaluation, period).filter(|&time| {
        trace.role(time) == Some(Role::Condition)
            || matches!(trace.op(time), Some(Op::Comparison | Op::Logic | Op::Not))
    })
}

impl FishTurn<'_, '_> {
    /// The tests on one of this fish's directions that come out as they did in that turn. Those are
    /// not why this one differs.
    pub fn as_before(&self, swim: &Swim, way: usize, decisions: Period) -> Vec<Time> {
        let (play, trace) = (self.play, self.play.trace);
        let like_it = |turn: Self| {
            let other = turn.swim()?;
            let way = (0..ways(other).len()).find(|&it| ahead(other, it) == ahead(swim, way))?;
            let tried = attempt(play, other, turn.period.clone()).tried;
            Some(tried.get(way)?.time..tried.get(way + 1).map_or(turn.period.end, |it| it.time))
        };
        let earlier =
            Self::right_moves(play, self.round).filter(|it| it.period.end <= decisions.start);
        let precedent = earlier.filter_map(like_it).next().unwrap_or_default();
        let outcome = |time: Time| (trace[time].site, trace.truth(time));
        let outcomes = HashMap::<_, _>::from_iter(tests(play, precedent).rev().map(outcome));
        let is_same = |&time: &Time| outcomes.get(&trace[time].site) == Some(&trace.truth(time));
        tests(play, decisions).filter(is_same).collect()
    }
}
