//! A program that never holds the board that it was given.

use std::collections::BTreeSet;
use std::iter;

use super::case::{Blame, Case, Ending};
use crate::watch::cause::Finding;
use crate::watch::value;
use crate::watch::view::Recognition;

/// A variable with so many different numbers holds fish.
const MORE_THAN_DIRECTIONS: usize = 10;

impl Case<'_, '_> {
    pub fn wrong_input(&self, recognition: &Recognition) -> Option<Blame> {
        let recording = self.recording;
        if recognition.layouts.iter().any(|layout| layout.shows_places())
            || self.ending.has_right_answer()
        {
            return None;
        }
        let readings = Vec::from_iter(
            recording.executed(0..recording.end()).filter(|(_, it)| it.reads_input()),
        );
        let pasted = recording.outline.all().find(|statement| statement.has_board_literal());
        if let Some(pasted) = pasted.filter(|_| readings.is_empty() || self.most_fish_held() == 16)
        {
            return Some(Blame::new(Finding::PastedBoard, [Some(pasted.line)]));
        }
        // With all the fish in a form that is not recognised, the reading may well be right.
        let last = recording.thrown_at.unwrap_or(recording.end() - 1);
        let &(last_reading, _) = readings.last()?;
        let has_crashed_reading = self.ending == Ending::Crash && last <= last_reading + 12;
        let is_partial = (MORE_THAN_DIRECTIONS..16).contains(&self.most_fish_held());
        (has_crashed_reading || is_partial).then(|| {
            let lines = readings.iter().map(|(_, it)| Some(it.line));
            Blame::new(
                Finding::BoardNotRead,
                lines.chain([recording.line(last).filter(|_| has_crashed_reading)]),
            )
        })
    }

    /// The most different fish that any variable has held, or 16 if one may hold them in a code.
    fn most_fish_held(&self) -> usize {
        let histories = self.recording.variables().map(|id| &self.recording.variable(id).history);
        let words = self.map.board.fish().map(|fish| [fish.number(), fish.direction().number()]);
        let held = |text| {
            let values = Vec::from_iter(value::leaves(text).iter().filter_map(|leaf| leaf.value));
            // Of a list of all the input's words, the log has only the first.
            let is_input = values.len() > 16
                && iter::zip(&values, words.as_flattened()).all(|(&a, &b)| a == i32::from(b));
            let numbers = BTreeSet::from_iter(values);
            if is_input || numbers.len() >= 16 { 16 } else { numbers.range(1..=16).count() }
        };
        histories
            .flat_map(|history| history.iter().take(200))
            .map(|&(_, text)| held(text))
            .max()
            .unwrap_or(0)
    }
}
