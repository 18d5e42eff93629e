//! Every state of the right game, in a form that prints can be looked up in.

use std::collections::BTreeSet;

use teenshark::{Action, Cell, Direction, Sea, Tree};

use super::grid::Print;

pub struct State {
    /// In the order of [`Tree::nodes`]; None before the shark enters.
    pub node: Option<usize>,
    pub event: usize,
    pub sea: Sea,
    /// Some fish of the round have moved and others have not.
    pub is_mid_round: bool,
    /// A bit for each living fish.
    pub school: u32,
    /// The grid of a program that leaves eaten fish in it and lets others swap with them.
    numbers: [u8; 16],
    /// By cell: the direction as a bit, or none without a living fish.
    directions: [u8; 16],
    /// The cell of the next fish to move, and the directions that it turns through.
    turning: (usize, u8),
}

pub struct Atlas {
    /// In the order of a depth-first search.
    pub states: Vec<State>,
    /// Those of its states, each once.
    pub schools: BTreeSet<u32>,
    /// By cell and number: the states that have it.
    index: Vec<[Vec<u32>; 17]>,
}

impl Atlas {
    pub fn new(start: Sea, game: &Tree) -> Self {
        let numbers = start.grid.map(|fish| fish.map_or(0, |fish| fish.number()));
        let mut atlas = Self {
            states: Vec::new(),
            schools: BTreeSet::new(),
            index: vec![Default::default(); 16],
        };
        atlas.push(State::new(None, 0, start, numbers));
        atlas.add(game, numbers, &mut 0);
        atlas
    }

    fn add(&mut self, node: &Tree, mut numbers: [u8; 16], next_id: &mut usize) {
        let (id, events) = (*next_id, &node.round.events);
        *next_id += 1;
        for (i, event) in events.iter().enumerate() {
            if let Action::Swim(swim) = &event.action {
                numbers.swap(swim.from.index(), swim.to.index());
                let ways = swim.turns.iter().map(|turn| turn.from).chain([swim.fish.direction()]);
                let before = self.states.last_mut().expect("the bite came first");
                before.turning = (swim.from.index(), ways.fold(0, |ways, way| ways | bit(way)));
            }
            let is_mid_round = 0 < i && i + 1 < events.len();
            self.push(State { is_mid_round, ..State::new(Some(id), i, event.sea, numbers) });
        }
        node.branches.iter().for_each(|branch| self.add(branch, numbers, next_id));
    }

    fn push(&mut self, state: State) {
        for (states, number) in self.index.iter_mut().zip(state.numbers) {
            states[usize::from(number)].push(self.states.len() as u32);
        }
        self.schools.insert(state.school);
        self.states.push(state);
    }

    /// The states in which the fish are where the print has them.
    pub fn find(&self, print: &Print) -> Vec<usize> {
        let shown = self.index.iter().zip(print.fish).filter(|&(_, fish)| fish != 0);
        let fewest = shown
            .map(|(states, fish)| &states[usize::from(fish)])
            .min_by_key(|states| states.len());
        let candidates = fewest.into_iter().flatten().map(|&i| i as usize);
        candidates
            .filter(|&i| (0..16).all(|cell| self.states[i].allows(cell, print.fish[cell])))
            .collect()
    }
}

impl State {
    fn new(node: Option<usize>, event: usize, sea: Sea, numbers: [u8; 16]) -> Self {
        let school = sea.fish().map(|(_, fish)| 1 << fish.number()).sum();
        let directions = sea.grid.map(|fish| fish.map_or(0, |fish| bit(fish.direction())));
        Self { node, event, sea, is_mid_round: false, school, numbers, directions, turning: (0, 0) }
    }

    /// Where no fish lives, any marker will do, and so will the eaten fish that would lie there.
    pub fn allows(&self, cell: usize, printed: u8) -> bool {
        printed == self.numbers[cell] || printed == 0 && self.directions[cell] == 0
    }

    pub fn misplaced(&self, print: &Print) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|cell| !self.allows(cell.index(), print.fish[cell.index()]))
    }

    /// Compares printed directions, counted from 0 or from 1, whichever agrees more. They need not
    /// have been reduced modulo 8. With `mid_turn`, the next fish to move may already be turning.
    pub fn compare_directions(&self, printed: &[i16; 16], mid_turn: bool) -> Directions {
        let mut directions = self.directions;
        directions[self.turning.0] |= self.turning.1 * u8::from(mid_turn);
        let from = |base: i16| {
            let mut found = Directions { base, wrong: 0, agreeing: 0, variety: 0 };
            for (cell, (allowed, value)) in directions.into_iter().zip(printed).enumerate() {
                let seen = allowed & 1 << (value.wrapping_sub(base) & 7);
                found.wrong |= u16::from(allowed != 0 && seen == 0) << cell;
                found.agreeing += u32::from(seen != 0);
                found.variety |= seen;
            }
            found
        };
        std::cmp::max_by_key(from(0), from(1), |found| found.agreeing)
    }
}

fn bit(direction: Direction) -> u8 {
    1 << (direction.number() - 1)
}

#[derive(Clone, Copy)]
pub struct Directions {
    /// The number printed for ↑.
    pub base: i16,
    /// A bit for each cell.
    pub wrong: u16,
    pub agreeing: u32,
    /// A bit for each direction among those that agree.
    pub variety: u8,
}

impl Directions {
    /// Whether so many agree that these must be directions.
    pub fn is_no_accident(&self) -> bool {
        self.variety.count_ones() >= 4 && self.agreeing >= 5
    }
}
