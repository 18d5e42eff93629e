//! From a wrong print to the right board that it was meant to be.

use crate::follow::difference::SeaPair;
use crate::follow::model::explaining_mistakes;
use crate::follow::snapshot::Snapshot;
use crate::map::{GameMap, Moment, NodeId};
use crate::mistakes::Mistake;

/// What an unexpected moment counts for, in differing fish.
const SURPRISE: usize = 8;

#[derive(Clone, Copy)]
pub struct RightPrint {
    pub line: u64,
    pub moment: Moment,
}

pub struct WrongPrint {
    pub line: u64,
    pub seas: SeaPair,
    pub last_right: Option<RightPrint>,
    /// One move lies between the last right print and this one, so that move went wrong.
    pub is_one_move_on: bool,
    /// The branch that had ended at the last right print, so that the state was to be restored.
    pub after_branch: Option<NodeId>,
    /// The mistakes whose models come to this very board.
    pub mistakes: Vec<&'static Mistake>,
}

/// What the right prints so far say about when the program prints.
#[derive(Default)]
pub struct History {
    pub last: Option<RightPrint>,
    prints_moves: bool,
    prints_round_ends: bool,
}

impl History {
    pub fn push(&mut self, map: &GameMap, line: u64, moments: &[Moment]) {
        let is_mid_round = |&moment: &Moment| moment.event > 0 && map.after(moment).is_some();
        self.prints_moves |= moments.iter().all(is_mid_round);
        self.prints_round_ends |= moments.iter().any(|&moment| map.after(moment).is_none());
        // Of several alike, the next one in the order of a usual search.
        let is_behind = |moment| self.last.is_some_and(|last| moment < last.moment);
        let moment = moments.iter().copied().min_by_key(|&moment| (is_behind(moment), moment));
        self.last = moment.map(|moment| RightPrint { line, moment });
    }

    /// The moment that a wrong print is most like. A wrong move leaves a board much like the one
    /// before it, so progress is expected, in steps as large as the program has been printing.
    pub fn nearest(&self, map: &GameMap, theirs: &Snapshot) -> Moment {
        let last = self.last.map(|last| last.moment);
        let surprise = |moment: Moment| {
            let next = last.and_then(|last| map.after(last));
            let is_behind = last.is_some_and(|last| last.node == moment.node && moment <= last);
            let is_mid_round = moment.event > 0 && map.after(moment).is_some();
            if self.prints_moves && next.is_some() {
                SURPRISE * usize::from(Some(moment) != next)
            } else if is_behind || is_mid_round && self.prints_round_ends && !self.prints_moves {
                2 * SURPRISE
            } else {
                usize::from(is_mid_round) * SURPRISE / 2
            }
        };
        let cost = |&moment: &Moment| {
            let wrong = theirs.misplaced(map, moment) | theirs.misturned(map, moment);
            let strays = (map[moment.node].living - theirs.fish()) | theirs.revived(map, moment);
            (wrong.len() + 3 * strays.len() + surprise(moment), Some(moment) < last, moment)
        };
        map.ids().flat_map(|node| map.moments(node)).min_by_key(cost).expect("there is a bite")
    }

    pub fn explain(&self, map: &GameMap, line: u64, theirs: Snapshot) -> WrongPrint {
        let (moment, last) = (self.nearest(map, &theirs), self.last.map(|last| last.moment));
        let has_ended = |last: &Moment| {
            map[last.node].children.is_empty()
                && (map.after(*last).is_none() || !self.prints_round_ends && !self.prints_moves)
                && last.node != NodeId::ROOT
        };
        WrongPrint {
            line,
            seas: SeaPair { theirs, moment },
            last_right: self.last,
            is_one_move_on: last.and_then(|last| map.after(last)) == Some(moment),
            after_branch: last.filter(has_ended).map(|last| last.node),
            mistakes: explaining_mistakes(map, &[theirs]).0,
        }
    }
}
