//! How to read each shape of block, learnt from the blocks that agree with the game.

use std::cmp::Ordering::{Greater, Less};

use foldhash::HashMap;

use super::block::{Block, Shape};
use super::memo::{Memo, Shared};
use crate::follow::snapshot::Snapshot;
use crate::follow::table::Roles;
use crate::map::{FishSet, GameMap, Moment, NodeId};

/// With fewer fish than this, a block can agree with the game by chance.
pub const FISH_TO_BE_SURE: usize = 5;
/// More different numbers than a grid of directions can have.
const MORE_THAN_DIRECTIONS: usize = 9;
/// So many fish are not in their places by chance.
const ALIKE: usize = 8;
/// The most fish that a board gone wrong is taken to hold twice, or to have gained or lost.
const MAX_STRAYS: usize = 3;

pub struct Styles<'a> {
    pub map: &'a GameMap,
    by_shape: HashMap<Shape, PrintStyle>,
    /// Since the last thing that was learnt.
    readings: Memo<Option<Shared<Reading>>>,
}

struct PrintStyle {
    /// All that its shape allows.
    possible: Vec<Roles>,
    /// Those under which it has shown a right board.
    proven: Vec<Roles>,
}

/// A block, read as the places of the fish.
#[derive(Clone, Hash)]
pub struct Reading {
    pub roles: Roles,
    pub snapshot: Snapshot,
    /// Where the right game has them so. Empty for a wrong board.
    pub moments: Vec<Moment>,
}

impl<'a> Styles<'a> {
    pub fn new(map: &'a GameMap) -> Self {
        Self { map, by_shape: HashMap::default(), readings: Memo::default() }
    }

    pub fn learn(&mut self, block: &Block) {
        let new = || PrintStyle { possible: block.place_roles(), proven: Vec::new() };
        let style = self.by_shape.entry(block.shape).or_insert_with(new);
        if right(self.map, block, &style.proven).is_none()
            && let Some(reading) = right(self.map, block, &style.possible)
            && reading.snapshot.fish().len() >= FISH_TO_BE_SURE
            && !reading.is_short_list(block)
        {
            style.proven.push(reading.roles);
            self.readings = Memo::default();
        }
    }

    /// How many ways to read a block it has learnt.
    pub fn proven(&self) -> usize {
        self.by_shape.values().map(|style| style.proven.len()).sum()
    }

    /// The block as a right board or else as a wrong one, or None if it is no board for all we know.
    pub fn read(&self, block: &Shared<Block>) -> Option<Shared<Reading>> {
        self.readings.get(block, || self.read_anew(block).map(Shared::new))
    }

    fn read_anew(&self, block: &Block) -> Option<Reading> {
        let style = self.by_shape.get(&block.shape)?;
        right(self.map, block, &style.proven).or_else(|| {
            let is_proven = !style.proven.is_empty();
            let read = |&roles: &Roles| {
                let it = Reading { roles, snapshot: roles.read(&block.table), moments: Vec::new() };
                let strays = self.strays(&it.snapshot, is_proven)?;
                (is_proven || !it.is_short_list(block)).then_some((strays, it))
            };
            let readings = if is_proven { &style.proven } else { &style.possible };
            readings.iter().filter_map(read).min_by_key(|(strays, _)| *strays).map(|(_, it)| it)
        })
    }

    /// How far its fish are from those of some round, if it surely is a board gone wrong.
    fn strays(&self, shown: &Snapshot, is_proven: bool) -> Option<usize> {
        let (fish, repeats, places) = (shown.fish(), shown.repeats(), shown.places?);
        let is_large = fish.len() >= MORE_THAN_DIRECTIONS;
        let is_small = is_proven && fish.len() >= FISH_TO_BE_SURE && fish.iter().any(|it| it > 8);
        if repeats > MAX_STRAYS || !is_large && !is_small || is_other_data(&places, repeats) {
            return None;
        }
        // In a list of moves two fish share a cell. In a table of all, only eaten ones do.
        let is_crowded = |fish| places.iter().any(|&here| (here & fish).len() > 1);
        let has_crowd = is_crowded(fish);
        let rounds = self.map.ids().map(|node| self.map[node].living);
        let rounds = rounds.filter(|&it| !has_crowd || fish.len() == 16 && !is_crowded(it));
        let strays = repeats + rounds.map(|living| (living ^ fish).len()).min()?;
        (strays <= 1 || is_large && (!has_crowd || strays <= MAX_STRAYS)).then_some(strays)
    }

    /// Whether a board that is not right shows no sign of this game: neither many fish in their
    /// places, nor the first prey gone and, in a first round, the shark's cell free.
    pub fn is_foreign(&self, shown: &Snapshot) -> bool {
        let (map, first) = (self.map, &self.map[NodeId::ROOT]);
        let (fish, at_start) = (shown.fish(), shown.at(first.round.bite.cell));
        let is_bitten = (fish - first.living - at_start).is_empty()
            && (fish != first.living || at_start.is_empty());
        let in_place = |at: Moment| (map[at.node].living - shown.misplaced(map, at)).len();
        !is_bitten && map.ids().flat_map(|it| map.moments(it)).all(|at| in_place(at) < ALIKE)
    }
}

impl Reading {
    /// The moves of a late round can pass for a table of the fish, but not those of the first.
    fn is_short_list(&self, block: &Block) -> bool {
        let is_table = block.table.indices == 1 && self.roles.columns().count() == 3;
        is_table && self.snapshot.fish().len() < 15
    }
}

/// A list of fish in their order, whose 0 may be read as fish 1, or two columns of coordinates.
fn is_other_data(places: &[FishSet; 16], repeats: usize) -> bool {
    let shown = Vec::from_iter(places.iter().flat_map(|here| here.iter()).filter(|&fish| fish > 1));
    let steps = |order| {
        shown.iter().zip(shown.iter().cycle().skip(1)).filter(|(a, b)| a.cmp(b) == order).count()
    };
    let column = |first: usize| places[first..].iter().step_by(4).flat_map(|here| here.iter());
    let low_columns = (0..4).filter(|&first| column(first).all(|fish| fish <= 5));
    steps(Less).min(steps(Greater)) <= 1 || repeats > 0 && low_columns.count() > 1
}

/// The first of these readings under which the block is a right board.
fn right(map: &GameMap, block: &Block, readings: &[Roles]) -> Option<Reading> {
    readings.iter().find_map(|&roles| {
        let snapshot = Some(roles.read(&block.table)).filter(|shown| shown.repeats() == 0)?;
        let fish = snapshot.fish();
        let nodes = map.ids().filter(|&node| (map[node].living - fish).is_empty());
        let shows = |&at: &Moment| snapshot.fits(map, at) && snapshot.revived(map, at).is_empty();
        let moments = Vec::from_iter(nodes.flat_map(|node| map.moments(node)).filter(shows));
        (!moments.is_empty()).then_some(Reading { roles, snapshot, moments })
    })
}
