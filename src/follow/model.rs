//! The catalogue's models, as games to follow.

use super::difference::SeaPair;
use super::follower::{Checkpoint, ObservedRound, follow};
use super::snapshot::Snapshot;
use crate::map::{GameMap, NodeId};
use crate::mistakes::{Mistake, Model, PlayedRound};

/// How a model's game first leaves the right one.
#[derive(Clone, Copy, Debug)]
pub enum Departure {
    Differs(SeaPair),
    /// It never takes this bite.
    Skips(NodeId),
}

impl Departure {
    /// None if the games are the same, and only the score or the ending is wrong.
    pub fn of(model: &Model, map: &GameMap) -> Option<Self> {
        let (played, prediction) = model.rounds(&map.board);
        let rounds = observe(&played, prediction.is_ok());
        let matching = follow(map, &rounds);
        match matching.divergence {
            Some(found) => {
                let theirs = rounds[found.round].checkpoints[found.checkpoint].0[0];
                Some(Self::Differs(SeaPair { theirs, moment: found.expected }))
            }
            None if prediction.is_err() => None,
            None => map
                .best_path(NodeId::ROOT)
                .find(|&node| !matching.has_played(node))
                .map(Self::Skips),
        }
    }
}

fn observe(played: &[PlayedRound], ends_well: bool) -> Vec<ObservedRound> {
    let mut ancestors = Vec::new();
    let observe = |(number, round): (usize, &PlayedRound)| {
        ancestors.truncate(round.depth);
        let parent = ancestors.last().copied();
        ancestors.push(number);
        let checkpoints =
            round.seas.iter().map(|sea| Checkpoint(vec![Snapshot::of(sea)])).collect();
        ObservedRound {
            parent,
            prey: None,
            checkpoints,
            is_whole: ends_well || number + 1 < played.len(),
        }
    };
    played.iter().enumerate().map(observe).collect()
}

/// The mistakes whose models go through the most of these wrong snapshots, from the first on, and
/// how many that is.
pub fn explaining_mistakes(map: &GameMap, wrong: &[Snapshot]) -> (Vec<&'static Mistake>, usize) {
    let (mut best, mut most) = (Vec::new(), 0);
    for model in Model::singles() {
        let (rounds, _) = model.rounds(&map.board);
        let seas = || rounds.iter().flat_map(|round| &round.seas);
        let occurs = |snapshot: &&Snapshot| {
            seas().any(|sea| {
                let shown = snapshot.fish() - sea.fish().map(|(_, fish)| fish.number()).collect();
                let model = Snapshot::of(sea);
                let same_way = |(cell, fish): (_, crate::Fish)| {
                    snapshot
                        .direction(fish.number(), cell)
                        .is_none_or(|way| way == fish.direction())
                };
                // Eaten fish may linger in a snapshot, but not so many that anything would do.
                shown.len() < model.fish().len()
                    && snapshot.without(shown).places == model.places
                    && sea.fish().all(same_way)
            })
        };
        let count = wrong.iter().take_while(occurs).count();
        if count > most {
            (best, most) = (Vec::new(), count);
        }
        if count == most && count > 0 {
            best.extend(model.mistakes());
        }
    }
    best.dedup();
    (best, most)
}

#[test]
fn each_mistake_has_a_witness_on_which_its_game_departs() {
    let pool = crate::cases::by_simplicity(crate::Solver::default());
    let mut never_depart = Vec::new();
    for model in Model::singles() {
        let witness = pool.iter().find(|entry| model.shows_on(&entry.board)).unwrap();
        if Departure::of(&model, &GameMap::new(&witness.board)).is_none() {
            never_depart.extend(model.ids());
        }
    }
    let only_crash_or_miscount = [
        "one-shared-backup",
        "first-bite-not-counted",
        "no-move-not-scored",
        "no-move-crash",
        "first-direction-8",
        "full-clear-crash",
        "direction-not-wrapped",
    ];
    assert_eq!(never_depart, only_crash_or_miscount);
}
