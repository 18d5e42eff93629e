//! Decides of each grid whether it is a right board, a wrong one, or no board at all.
//!
//! A false alarm is worse than a late one. A grid is called wrong only if it holds about the fish
//! that the game has at that point, and its print statement has shown boards that were right.

use std::collections::{HashMap, VecDeque};

use super::atlas::{Atlas, Directions};
use super::grid::{Form, Grid, Print, Reading};
use super::likeness::{CROWD, TELLING};
use super::line::Line;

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
    /// Its first board whose second numbers were not the directions, before any were.
    misdirected: Option<Suspect>,
}

pub struct Follower<'a> {
    atlas: &'a Atlas,
    pub boards: u64,
    pub last: Option<Seen>,
    /// By state.
    pub seen: Vec<bool>,
    pub wrong: Option<Suspect>,
    /// A fish that has turned but not yet moved looks like one whose direction was not restored.
    /// So that is allowed only to a program that does it in the first round.
    prints_mid_turn: bool,
    /// Consecutive lines of one form.
    lines: VecDeque<Line>,
    /// Some of them were no grid, so it is uncertain where the next one starts.
    has_skipped: bool,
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
            prints_mid_turn: false,
            lines,
            has_skipped: false,
            habits,
            awaiting,
        }
    }

    /// None is a line that is no part of a grid.
    pub fn push(&mut self, line: Option<Line>) {
        if self.lines.back().map(Form::of) != line.as_ref().map(Form::of) {
            while !self.lines.is_empty() {
                self.advance();
            }
            self.has_skipped = false;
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
        let used = grid.filter(|(grid, rows)| self.take(grid, *rows)).map(|(_, rows)| rows);
        self.has_skipped |= used.is_none();
        self.lines.drain(..used.unwrap_or(1));
    }

    /// The grids that start inside the first one. Its first line may be only a label above them.
    fn overlapping(&self, rows: usize) -> impl Iterator<Item = Grid> {
        let lines = self.lines.as_slices().0;
        (1..rows).filter_map(|skip| Some(Grid::at_start_of(&lines[skip..])?.0))
    }

    fn take(&mut self, grid: &Grid, rows: usize) -> bool {
        // A few fish or directions can agree by chance, and the start of a fuller board would be lost.
        let fish = |grid: &Grid| self.likely_print(grid).fish_count();
        let hides_board = |own_fish| {
            let is_fuller =
                |other: Grid| fish(&other) > own_fish && self.as_board(&other).is_some();
            self.has_skipped && own_fish < CROWD && self.overlapping(rows).any(is_fuller)
        };
        let directions =
            self.as_directions(grid).filter(|found| found.1.wrong == 0 && !hides_board(0));
        let board = directions.is_none().then(|| self.as_board(grid)).flatten();
        if board.is_some() && hides_board(fish(grid)) {
            return false;
        }
        if let Some((state, found)) = directions {
            self.learn_directions(grid, state, found, &grid.singles().expect("just compared"));
            (self.seen[state], self.awaiting) = (true, None);
            return true;
        }
        if let Some((reading, states)) = board {
            self.accept(grid, reading, states);
            return true;
        }
        let wrong_directions = self.as_wrong_directions(grid);
        let Some(suspect) = wrong_directions.or_else(|| self.as_wrong_board(grid)) else {
            return false;
        };
        let misfit = |grid: &Grid| self.atlas.misfit(&self.likely_print(grid)).unwrap_or(u32::MAX);
        let fits_better = |other: &Grid| wrong_directions.is_none() && misfit(other) < misfit(grid);
        if self.overlapping(rows).any(|other| self.is_right(&other) || fits_better(&other)) {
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
        grid.readings().filter(|_| !grid.is_flags_or_coordinates()).find_map(|reading| {
            let print = grid.read(reading);
            let is_credible = reading == Reading::USUAL
                || print.fish_count() >= TELLING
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
        let is_sure = self.is_sure_of(&board.print);
        let habits = self.habits.entry(grid.form).or_default();
        if board.print.fish_count() >= TELLING && !habits.readings.contains(&reading) {
            habits.readings.push(reading);
            self.wrong = habits.suspect.take();
        }
        match directions.zip(board.print.directions) {
            Some(((state, found), printed)) if found.wrong == 0 => {
                self.learn_directions(grid, state, found, &printed);
            }
            Some(_) if !is_sure => {}
            Some(((_, found), _)) if habits.shows_directions || found.is_no_accident() => {
                self.wrong = self.wrong.or(habits.misdirected).or(Some(board));
            }
            Some(_) => _ = habits.misdirected.get_or_insert(board),
            None => {}
        }
        // Two fish that swap and swap back repeat a state; the earliest is the one surely reached.
        let state = directions.map_or(states[0], |(state, _)| state);
        self.seen[state] = true;
        self.last = Some(Seen { line: grid.line, state });
        self.boards += 1;
        self.awaiting = directions.is_none().then_some((board, states));
    }

    fn learn_directions(
        &mut self,
        grid: &Grid,
        state: usize,
        found: Directions,
        printed: &[i16; 16],
    ) {
        if found.agreeing >= TELLING {
            let habits = self.habits.entry(grid.form).or_default();
            habits.shows_directions = true;
            self.wrong = self.wrong.or(habits.misdirected);
        }
        let state = &self.atlas.states[state];
        self.prints_mid_turn |=
            state.node == Some(0) && state.compare_directions(printed, false).wrong != 0;
    }

    fn best_directions(&self, states: &[usize], printed: &[i16; 16]) -> (usize, Directions) {
        let compared = states.iter().map(|&i| {
            let state = &self.atlas.states[i];
            (i, state.compare_directions(printed, self.prints_mid_turn || state.node == Some(0)))
        });
        compared.min_by_key(|(_, found)| found.wrong.count_ones()).expect("a board has a state")
    }

    fn as_directions(&self, grid: &Grid) -> Option<(usize, Directions)> {
        let (board, states) = self.awaiting.as_ref()?;
        // With few fish, the next board could pass for the directions of this one.
        let is_next_board = || self.as_board(grid).is_some();
        let found = self.best_directions(states, &grid.singles()?);
        (board.print.fish_count() >= CROWD || !is_next_board()).then_some(found)
    }

    fn as_wrong_directions(&self, grid: &Grid) -> Option<Suspect> {
        let ((board, _), (_, found)) = (self.awaiting.as_ref()?, self.as_directions(grid)?);
        let is_habit = self.habits.get(&grid.form).is_some_and(|habits| habits.shows_directions);
        let mostly_agree =
            found.agreeing > found.wrong.count_ones() && found.variety.count_ones() > 2;
        let print = Print { directions: grid.singles(), ..board.print };
        let in_range = (0..16).all(|cell| print.fish[cell] == 0 || grid.values[cell] <= 8);
        let is_directions = is_habit && mostly_agree || found.is_no_accident() && !grid.is_table();
        let is_wrong =
            is_directions && in_range && !grid.may_hold_score() && self.is_sure_of(&print);
        is_wrong.then_some(Suspect { print, ..*board })
    }

    /// Whether its rows belong together: they show many fish, or start where a grid must.
    fn is_sure_of(&self, print: &Print) -> bool {
        print.fish_count() >= TELLING || !self.has_skipped
    }

    fn likely_print(&self, grid: &Grid) -> Print {
        grid.read(self.known_readings(grid).last().copied().unwrap_or(Reading::USUAL))
    }

    fn as_wrong_board(&self, grid: &Grid) -> Option<Suspect> {
        let print = self.likely_print(grid);
        let is_news = match self.habits.get(&grid.form) {
            Some(habits) if !habits.readings.is_empty() => self.is_sure_of(&print),
            Some(habits) if habits.suspect.is_some() => false,
            _ => print.fish_count() >= TELLING,
        };
        let is_wrong =
            is_news && self.atlas.misfit(&print).is_some() && !self.atlas.excuses(grid, &print);
        is_wrong.then_some(Suspect { line: grid.line, print, after: self.last })
    }
}
