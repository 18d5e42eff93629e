//! Whose turn each pass of the loop over the fish is.

use super::{Play, RoundId};
use crate::watch::trace::Time;

impl Play<'_> {
    /// What the loop has for the pass that begins at a checkpoint.
    pub fn counter(&self, round: RoundId, checkpoint: usize) -> Option<Time> {
        let run = self.rounds[round].run;
        self.trace.counter(run, *run.passes.get(checkpoint.checked_sub(1)?)?)
    }

    /// The fish that the pass which begins at a checkpoint is for. The passes that have moved
    /// their fish rightly say how the loop counts. It is 0 or 17 where that counts too far.
    pub fn fish_of_pass(&self, round: RoundId, checkpoint: usize) -> Option<u8> {
        if let Some(item) = self.trace[self.counter(round, checkpoint)?].value.object() {
            let (time, opening) = (self.rounds[round].times[checkpoint], self.map.opening());
            let by_fish = self.rounds[round].views.iter().filter(|view| !view.layout.is_grid());
            let mut entries = by_fish.flat_map(|view| view.entries(self.trace, time, &opening));
            return entries
                .find(|it| self.trace.owner(it.leaf.slot).is_some_and(|it| it.0 == item))?
                .fish;
        }
        let count = |round, checkpoint| self.trace[self.counter(round, checkpoint)?].value.number();
        // An index into a list of the living fish only looks like a number, until one is eaten.
        let passes = self.rounds[round].run.passes.len();
        let counted =
            count(round, passes).zip(count(round, 1)).map(|(last, first)| last - first + 1);
        if self.rounds[round].observed.is_whole && passes < 15 && counted == Some(passes as i64) {
            return None;
        }
        let offsets = self
            .ancestry(round)
            .filter(|&it| self.rounds[it].run.statement == self.rounds[round].run.statement)
            .flat_map(|round| {
                let moments = self.moments(round);
                let moved = (1..moments.len())
                    .filter(|&it| moments[it - 1] != moments[it])
                    .collect::<Vec<_>>();
                moved.into_iter().map(move |it| {
                    Some(
                        i64::from(self.map.swim(moments[it])?.fish.number())
                            - count(round, it - 1)?,
                    )
                })
            });
        let offsets = Vec::from_iter(offsets);
        let mut views = Vec::from_iter(&self.rounds[round].views);
        views.sort_by_key(|view| view.layout.is_grid());
        let base = match passes {
            16 => count(round, 1).map(|first| 1 - first),
            ..16 if self.rounds[round].observed.is_whole => None,
            _ => views
                .iter()
                .find_map(|view| view.layout.roles.number)
                .map(|it| 1 - i64::from(it.base)),
        };
        let offset = offsets
            .first()
            .copied()
            .unwrap_or(base)
            .filter(|&first| first <= 1 && offsets.iter().all(|&it| it == Some(first)))?;
        u8::try_from(count(round, checkpoint)? + offset).ok().filter(|&fish| fish <= 17)
    }
}
