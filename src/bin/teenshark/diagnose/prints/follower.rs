//! Decides of each grid whether it is a right board, a wrong one, or no board at all.
//!
//! A false alarm is worse than a late one. A grid is called wrong only if it holds about the fish
//! that the game has at that point, and its print statement has shown boards that were right.

use std::collections::{HashMap, VecDeque};

use super::atlas::{Atlas, Directions, State};
use super::grid::{Form, Grid, Print, Reading};
use super::line::Line;

/// With fewer fish, a grid could match under an unusual reading by chance.
const TELLING: u32 = 5;
/// More different numbers than a grid of directions can have.
const CROWD: u32 = 9;
/// A bound on each table that a log could otherwise grow.
const MAX_REMEMBERED: usize = 1 << 16;
/// A grid may start on any of the next four lines, so seven decide what the first is.
const LOOKAHEAD: usize = 7;

#[derive(Clone, Copy)]
pub struct Suspect {
    pub line: u64,
    pub print: Print,
    /// The last right print before it.
    pub after: Option<Seen>,
}

#[derive(Clone, Copy)]
pub struct Seen {
    pub line: u64,
    pub state: usize,
}

/// What has been learnt of one print statement.
#[derive(Default)]
struct Habits {
    /// Those under which it has shown a right board.
    readings: Vec<Reading>,
    shows_directions: bool,
    /// Its first grid that looked wrong, before any was right.
    suspect: Option<Suspect>,
}

pub struct Follower<'a> {
    atlas: &'a Atlas,
    pub boards: u64,
    pub last: Option<Seen>,
    /// By state.
    pub seen: Vec<bool>,
    pub wrong: Option<Suspect>,
    /// Consecutive lines with equally many numbers.
    lines: VecDeque<Line>,
    habits: HashMap<Form, Habits>,
    /// The latest board and its possible states, while its directions may yet follow.
    awaiting: Option<(Suspect, Vec<usize>)>,
}

impl<'a> Follower<'a> {
    pub fn new(atlas: &'a Atlas) -> Self {
        let (boards, last, wrong, lines, habits, awaiting) = Default::default();
        Self {
            atlas,
            boards,
            last,
            seen: vec![false; atlas.states.len()],
            wrong,
            lines,
            habits,
            awaiting,
        }
    }

    /// None is a line that is no part of a grid.
    pub fn push(&mut self, line: Option<Line>) {
        let width = |line: &Line| line.values().len();
        if self.lines.back().map(width) != line.as_ref().map(width) {
            while !self.lines.is_empty() {
                self.advance();
            }
        }
        self.lines.extend(line);
        if self.lines.len() >= LOOKAHEAD {
            self.advance();
        }
    }

    pub fn finish(&mut self) {
        self.push(None);
        if self.boards == 0 {
            let suspects = self.habits.values().filter_map(|habits| habits.suspect);
            self.wrong = suspects.min_by_key(|suspect| suspect.line);
        }
    }

    /// Uses up a grid, or else one line.
    fn advance(&mut self) {
        let grid = Grid::at_start_of(self.lines.make_contiguous()).filter(|_| self.wrong.is_none());
        let used = grid.filter(|(grid, rows)| self.take(grid, *rows)).map_or(1, |(_, rows)| rows);
        self.lines.drain(..used);
    }

    fn take(&mut self, grid: &Grid, rows: usize) -> bool {
        if self.habits.len() >= MAX_REMEMBERED {
            self.habits.retain(|_, habits| !habits.readings.is_empty());
        }
        if let Some((state, directions)) =
            self.as_directions(grid).filter(|found| found.1.wrong == 0)
        {
            self.habits.entry(grid.form).or_default().shows_directions |=
                directions.agreeing >= TELLING;
            (self.seen[state], self.awaiting) = (true, None);
            return true;
        }
        if let Some((reading, states)) = self.as_board(grid) {
            self.accept(grid, reading, states);
            return true;
        }
        let wrong_directions = self.as_wrong_directions(grid);
        let Some(suspect) = wrong_directions.or_else(|| self.as_wrong_board(grid)) else {
            return false;
        };
        // The line may be a label that stands right above a grid.
        let later = |skip| Grid::at_start_of(self.lines.as_slices().0.get(skip..)?);
        if (1..rows).filter_map(later).any(|(grid, _)| self.is_right(&grid)) {
            return false;
        }
        let habits = self.habits.entry(grid.form).or_default();
        if wrong_directions.is_some() || !habits.readings.is_empty() {
            self.wrong = Some(suspect);
        } else {
            habits.suspect.get_or_insert(suspect);
        }
        true
    }

    fn is_right(&self, grid: &Grid) -> bool {
        self.as_board(grid).is_some()
            || self.as_directions(grid).is_some_and(|found| found.1.wrong == 0)
    }

    fn known_readings(&self, grid: &Grid) -> &[Reading] {
        self.habits.get(&grid.form).map_or(&[], |habits| &habits.readings)
    }

    fn as_board(&self, grid: &Grid) -> Option<(Reading, Vec<usize>)> {
        grid.readings().find_map(|reading| {
            let print = grid.read(reading);
            let is_credible = reading == Reading::USUAL
                || print.school().count_ones() >= TELLING
                || self.known_readings(grid).contains(&reading);
            let states = if is_credible && print.repeats() == 0 {
                self.atlas.find(&print)
            } else {
                Vec::new()
            };
            (!states.is_empty()).then_some((reading, states))
        })
    }

    fn accept(&mut self, grid: &Grid, reading: Reading, states: Vec<usize>) {
        let board = Suspect { line: grid.line, print: grid.read(reading), after: self.last };
        let directions =
            board.print.directions.map(|printed| self.best_directions(&states, &printed));
        let habits = self.habits.entry(grid.form).or_default();
        if board.print.school().count_ones() >= TELLING && !habits.readings.contains(&reading) {
            habits.readings.push(reading);
            self.wrong = habits.suspect.take();
        }
        match directions {
            Some((_, found)) if found.wrong == 0 => {
                habits.shows_directions |= found.agreeing >= TELLING
            }
            Some((_, found)) if habits.shows_directions || found.is_no_accident() => {
                self.wrong = self.wrong.or(Some(board))
            }
            _ => {}
        }
        // Two fish that swap and swap back repeat a state; the earliest is the one surely reached.
        let state = directions.map_or(states[0], |(state, _)| state);
        self.seen[state] = true;
        self.last = Some(Seen { line: grid.line, state });
        self.boards += 1;
        self.awaiting = directions.is_none().then_some((board, states));
    }

    fn best_directions(&self, states: &[usize], printed: &[i16; 16]) -> (usize, Directions) {
        let compared =
            states.iter().map(|&i| (i, self.atlas.states[i].compare_directions(printed)));
        compared.min_by_key(|(_, found)| found.wrong.count_ones()).expect("a board has a state")
    }

    fn as_directions(&self, grid: &Grid) -> Option<(usize, Directions)> {
        let (board, states) = self.awaiting.as_ref()?;
        // With few fish, the next board could pass for the directions of this one.
        let is_next_board = || self.as_board(grid).is_some();
        let found = self.best_directions(states, &grid.singles()?);
        (board.print.school().count_ones() >= CROWD || !is_next_board()).then_some(found)
    }

    fn as_wrong_directions(&self, grid: &Grid) -> Option<Suspect> {
        let ((board, _), (_, found)) = (self.awaiting.as_ref()?, self.as_directions(grid)?);
        let is_habit = self.habits.get(&grid.form).is_some_and(|habits| habits.shows_directions);
        let mostly_agree =
            found.agreeing > found.wrong.count_ones() && found.variety.count_ones() > 2;
        let is_crowd = grid.read(Reading::USUAL).school().count_ones() >= CROWD;
        let print = Print { directions: grid.singles(), ..board.print };
        (!is_crowd && (found.is_no_accident() || is_habit && mostly_agree))
            .then_some(Suspect { print, ..*board })
    }

    fn as_wrong_board(&self, grid: &Grid) -> Option<Suspect> {
        let habits = self.habits.get(&grid.form);
        if habits.is_some_and(|habits| habits.suspect.is_some()) {
            return None;
        }
        let reading = habits.and_then(|habits| habits.readings.last().copied());
        let print = grid.read(reading.unwrap_or(Reading::USUAL));
        let (fish, repeats) = (print.school().count_ones(), print.repeats());
        if repeats > (fish / 4).min(3) || fish < if reading.is_some() { 1 } else { CROWD } {
            return None;
        }
        let states = &self.atlas.states;
        let slack = if fish >= CROWD { 2 } else { u32::from(fish >= 3) };
        // Prints may be many rounds apart, but the fish eaten so far can only be those of some route.
        let has_these_fish = |state: &State| (state.school ^ print.school()).count_ones() <= slack;
        let is_plausible = states.iter().filter(|state| state.event == 0).any(has_these_fish)
            || repeats == 0 && fish >= CROWD;
        let is_directions = || {
            grid.singles().is_some_and(|values| {
                states.iter().any(|state| {
                    state.school != 0
                        && state.school.count_ones() >= fish
                        && state.compare_directions(&values).wrong == 0
                })
            })
        };
        let is_wrong =
            is_plausible && !grid.is_table() && !is_directions() && !self.is_shifted(&print);
        is_wrong.then_some(Suspect { line: grid.line, print, after: self.last })
    }

    /// Whether it is the end of one right board and the start of another.
    fn is_shifted(&self, print: &Print) -> bool {
        [(4, 0), (8, 0), (0, 4), (0, 8)].into_iter().any(|(in_state, in_print)| {
            let cells = &print.fish[in_print..16 - in_state];
            let fits = |state: &State| {
                (in_state..).zip(cells).all(|(cell, &fish)| state.allows(cell, fish))
            };
            cells.iter().filter(|&&fish| fish != 0).count() >= 4
                && self.atlas.states.iter().any(fits)
        })
    }
}

impl Directions {
    /// Whether so many agree that these must be directions.
    fn is_no_accident(&self) -> bool {
        self.variety.count_ones() >= 4 && self.agreeing >= TELLING
    }
}
