//! The directions that go with a printed board: in its own cells, or in a block beside it.

use foldhash::{HashMap, HashSet};

use super::block::{Block, Shape};
use super::style::{FISH_TO_BE_SURE, Reading};
use crate::follow::snapshot::Snapshot;
use crate::follow::table::Roles;
use crate::map::{GameMap, Moment};

/// Where a board's directions are, from the board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    Before = -1,
    Within,
    After,
}

impl Side {
    /// The index of the block on this side of another. There is none before the first.
    pub fn of(self, block: usize) -> usize {
        block.wrapping_add_signed(self as isize)
    }
}

/// One way to read a block as a board's directions, at the moment that suits it best.
pub struct Pairing {
    pub side: Side,
    pub snapshot: Snapshot,
    /// Those of the board's moments at which the directions are right too.
    pub moments: Vec<Moment>,
    /// The shapes of the board and of this block, and how this one is read.
    source: (Shape, Shape, Roles),
    wrong: usize,
    agreeing: usize,
    /// How many different directions are among those that agree.
    variety: usize,
}

impl Pairing {
    /// The best pairing of a board, at any of these moments, with a block on that side of it.
    pub fn best(
        map: &GameMap,
        (shape, board, moments): (Shape, &Reading, &[Moment]),
        (side, block): (Side, &Block),
    ) -> Option<Self> {
        // A few directions may not have been reduced modulo 8. More are numbers of fish.
        let large = block.table.rows().filter(|row| row.last() > Some(&Some(8))).count();
        let all_roles = match side {
            Side::Within => block.table.with_direction(board.roles).collect(),
            _ if block.table.width > block.table.indices + 1 || large > 3 => Vec::new(),
            _ => block.direction_roles(),
        };
        let pairings = all_roles.into_iter().flat_map(|roles| {
            let snapshot = board.snapshot.or(roles.read(&block.table));
            moments.iter().map(move |&moment| {
                let wrong = snapshot.misturned(map, moment);
                let agreeing =
                    map[moment].sea.fish().filter(|(_, fish)| !wrong.contains(fish.number()));
                let ways = agreeing
                    .fold(0_u8, |ways, (_, fish)| ways | 1 << (fish.direction().number() - 1));
                Self {
                    side,
                    snapshot,
                    moments: Vec::new(),
                    source: (shape, block.shape, roles),
                    wrong: wrong.len(),
                    agreeing: (map[moment.node].living - wrong).len(),
                    variety: ways.count_ones() as usize,
                }
            })
        });
        let best = pairings.min_by_key(|it| (it.wrong.min(1), usize::MAX - it.agreeing))?;
        let fitting = board.moments.iter().copied().filter(|&at| best.snapshot.fits(map, at));
        Some(Self { moments: fitting.collect(), ..best })
    }

    pub fn is_exact(&self) -> bool {
        self.wrong == 0
    }

    fn is_no_accident(&self) -> bool {
        self.agreeing >= FISH_TO_BE_SURE && self.variety >= 4 && self.is_mostly_right()
    }

    /// A block beside a board may belong to another one, so more of it has to agree.
    fn is_mostly_right(&self) -> bool {
        let allowed = if self.side == Side::Within { self.agreeing * 3 / 2 } else { self.agreeing };
        self.wrong <= allowed
    }
}

/// The places in which a log has been seen to keep directions.
#[derive(Default)]
pub struct DirectionSources {
    sources: HashSet<(Side, (Shape, Shape, Roles))>,
    /// For each shape of board, how many fish have agreed with the block after it, less those with
    /// the one before.
    lead_of_after: HashMap<Shape, isize>,
}

impl DirectionSources {
    pub fn learn(&mut self, pairing: &Pairing) {
        if pairing.is_no_accident() {
            self.sources.insert((pairing.side, pairing.source));
            let lead = self.lead_of_after.entry(pairing.source.0).or_default();
            *lead += pairing.side as isize * pairing.agreeing as isize;
        }
    }

    /// Which of a board's pairings is meant. Between two boards, a block of directions is much like
    /// those of either, so the whole log decides on which side they stand.
    pub fn choose<'a>(&self, pairings: impl Iterator<Item = &'a Pairing>) -> Option<&'a Pairing> {
        let mut pairings = pairings.peekable();
        let lead = self.lead_of_after.get(&pairings.peek()?.source.0);
        let usual = if lead.is_some_and(|&lead| lead < 0) { Side::Before } else { Side::After };
        let is_meant = |pairing: &&Pairing| {
            self.sources.contains(&(pairing.side, pairing.source))
                && [Side::Within, usual].contains(&pairing.side)
                && (pairing.is_exact() || pairing.is_mostly_right() && pairing.variety > 2)
        };
        pairings.filter(is_meant).min_by_key(|pairing| pairing.wrong)
    }
}
