//! How to read each shape of block, learnt from the blocks that agree with the game.

use std::collections::HashMap;

use super::block::{Block, Shape};
use crate::follow::follower::Sight;
use crate::follow::snapshot::Snapshot;
use crate::follow::table::Roles;
use crate::map::{FishSet, GameMap, Moment};

/// With fewer fish than this, a block can agree with the game by chance.
pub const FISH_TO_BE_SURE: usize = 5;
/// More different numbers than a grid of directions can have.
const MORE_THAN_DIRECTIONS: usize = 9;
/// The most fish that a board gone wrong is taken to hold twice, or to have gained or lost.
const MAX_STRAYS: usize = 3;

pub struct Styles<'a> {
    pub map: &'a GameMap,
    by_shape: HashMap<Shape, PrintStyle>,
}

struct PrintStyle {
    /// All that its shape allows.
    possible: Vec<Roles>,
    /// Those under which it has shown a right board.
    proven: Vec<Roles>,
}

/// A block, read as the places of the fish.
pub struct Reading {
    pub roles: Roles,
    pub snapshot: Snapshot,
    /// Where the right game has them so. Empty for a wrong board.
    pub moments: Vec<Moment>,
}

impl<'a> Styles<'a> {
    pub fn new(map: &'a GameMap) -> Self {
        Self { map, by_shape: HashMap::new() }
    }

    pub fn learn(&mut self, block: &Block) {
        let new = || PrintStyle { possible: block.place_roles(), proven: Vec::new() };
        let style = self.by_shape.entry(block.shape).or_insert_with(new);
        if right(self.map, block, &style.proven).is_none()
            && let Some(reading) = right(self.map, block, &style.possible)
            && reading.snapshot.fish().len() >= FISH_TO_BE_SURE
        {
            style.proven.push(reading.roles);
        }
    }

    /// The block as a right board or else as a wrong one, or None if it is no board for all we know.
    pub fn read(&self, block: &Block) -> Option<Reading> {
        let style = self.by_shape.get(&block.shape)?;
        right(self.map, block, &style.proven).or_else(|| {
            let is_proven = !style.proven.is_empty();
            let read = |&roles: &Roles| {
                let snapshot = roles.read(&block.table);
                let strays = self.strays(&snapshot, is_proven)?;
                Some((strays, Reading { roles, snapshot, moments: Vec::new() }))
            };
            let readings = if is_proven { &style.proven } else { &style.possible };
            readings.iter().filter_map(read).min_by_key(|(strays, _)| *strays).map(|(_, it)| it)
        })
    }

    /// How far its fish are from those of some round, if near enough for a board gone wrong.
    fn strays(&self, snapshot: &Snapshot, is_proven: bool) -> Option<usize> {
        let (fish, repeats) = (snapshot.fish(), snapshot.repeats());
        let crowded =
            snapshot.places?.iter().map(|here| here.len().saturating_sub(1)).sum::<usize>();
        let distance = |living: FishSet| (living ^ fish).len();
        let distance = self.map.ids().map(|node| distance(self.map[node].living)).min()?;
        let is_board = match fish.len() {
            _ if repeats.max(crowded) > MAX_STRAYS => false,
            MORE_THAN_DIRECTIONS.. => true,
            _ if !is_proven || fish.iter().all(|number| number <= 8) => false,
            FISH_TO_BE_SURE.. => distance + repeats <= 1,
            _ => false,
        };
        is_board.then_some(distance + repeats + crowded)
    }
}

/// The first of these readings under which the block is a right board.
fn right(map: &GameMap, block: &Block, readings: &[Roles]) -> Option<Reading> {
    readings.iter().find_map(|&roles| {
        let snapshot = Some(roles.read(&block.table)).filter(|shown| shown.repeats() == 0)?;
        let fish = snapshot.fish();
        let nodes = map.ids().filter(|&node| (map[node].living - fish).is_empty());
        let mut moments =
            Sight(vec![snapshot]).narrow(map, nodes.flat_map(|node| map.moments(node)));
        moments.retain(|&moment| snapshot.revived(map, moment).is_empty());
        (!moments.is_empty()).then_some(Reading { roles, snapshot, moments })
    })
}
