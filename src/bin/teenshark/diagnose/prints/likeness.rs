//! Whether a grid that matches no right state was meant as a board at all.

use super::atlas::{Atlas, State};
use super::grid::{Grid, Print};

/// With fewer fish than this, a grid can look like a board by chance.
pub const TELLING: u32 = 5;
/// More different numbers than a grid of directions can have.
pub const CROWD: u32 = 9;

impl Atlas {
    /// How far its fish are from those of some route, if near enough for a board gone wrong.
    pub fn misfit(&self, print: &Print) -> Option<u32> {
        let (school, repeats) = (print.school(), print.repeats());
        let fish = print.fish_count();
        if fish == 0 || repeats > (fish / TELLING).min(3) {
            return None;
        }
        let distance = self.schools.iter().map(|right| (right ^ school).count_ones()).min()?;
        let slack = match fish {
            CROWD.. if repeats == 0 => 16,
            CROWD.. => 2,
            TELLING.. => 1,
            _ => 0,
        };
        (distance <= slack).then_some(distance + repeats)
    }

    /// Whether a right program could have printed it as something else.
    pub fn excuses(&self, grid: &Grid, print: &Print) -> bool {
        print.fish_count() < CROWD && grid.may_hold_score()
            || grid.is_flags_or_coordinates()
            || grid.is_table()
            || self.is_directions(grid, print)
            || self.is_shifted(print)
    }

    fn is_directions(&self, grid: &Grid, print: &Print) -> bool {
        let Some(values) = grid.singles() else { return false };
        // The shark has a direction too.
        let fewest = print.fish_count().max(2) - 1;
        let enough_fish = |state: &&State| state.school.count_ones() >= fewest;
        let mut states = self.states.iter().filter(enough_fish);
        states.any(|state| state.compare_directions(&values, true).wrong == 0)
    }

    /// Whether it is the end of one right board and the start of another.
    fn is_shifted(&self, print: &Print) -> bool {
        // The other rows may be flags, so a 1 need not be a fish.
        let enough = (print.school() >> 2).count_ones().clamp(1, TELLING) as usize;
        [(4, 0), (8, 0), (12, 0), (0, 4), (0, 8), (0, 12)].into_iter().any(
            |(in_state, in_print)| {
                let cells = &print.fish[in_print..16 - in_state];
                let fits = |state: &State| {
                    (in_state..).zip(cells).all(|(cell, &fish)| state.allows(cell, fish))
                };
                cells.iter().filter(|&&fish| fish != 0).count() >= enough
                    && self.states.iter().any(fits)
            },
        )
    }
}
