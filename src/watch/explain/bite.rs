//! A bite that is not allowed, or that is written down wrongly.

use std::iter;

use super::case::{Blame, Case};
use super::steering::Lookup;
use crate::follow::{Divergence, Snapshot};
use crate::watch::cause::Finding;
use crate::watch::outline::{Form, Statement};
use crate::watch::recording::{Time, VariableId};
use crate::watch::value;
use crate::watch::view::View;
use crate::{Bite, Cell, Event, Rules, Sea};

/// A round with fewer moves than this could look like another by chance.
const MOVES_TO_BE_SURE: usize = 5;

impl<'a> Case<'_, 'a> {
    /// The lines that make the bite before a round, the last first: those that change the state,
    /// and then those that read it.
    pub fn bite_lines(&self, round: usize, variable: VariableId) -> Vec<Option<usize>> {
        let (recording, approach) = (self.recording, self.approach(round));
        let reading = recording.executed(approach.clone()).rfind(|(_, it)| it.reads_input());
        let reading_loop = reading.and_then(|(_, it)| recording.outline.outermost(it));
        let could_bite = |&(time, statement): &(Time, &Statement)| {
            let is_reading = reading.is_some_and(|(read, _)| time <= read)
                || reading_loop.is_some() && recording.outline.outermost(statement) == reading_loop;
            statement.form == Form::Plain && !is_reading && !statement.copies()
        };
        let candidates = Vec::from_iter(recording.executed(approach.clone()).filter(could_bite));
        let writes = self.state_writes(approach);
        let name = recording.variable(variable).name;
        let writing = candidates.iter().rev().filter(|(time, _)| writes.contains(time));
        let reading = candidates.iter().rev().filter(|(_, it)| it.mentions(name));
        let lines = writing.take(2).chain(reading).map(|(_, it)| Some(it.line));
        lines.chain([self.recursive_call(round)]).collect()
    }

    pub fn impossible_bite(&self, round: usize, parent_round: usize, cell: Option<Cell>) -> Blame {
        // The shark may have taken a marker that it left for a fish.
        let end = self.map[self.course.nodes[parent_round][0]].round.end();
        let mut ray =
            end.shark.ray(end.heading).filter(|&ahead| cell.is_none_or(|cell| cell == ahead));
        if let Some(blame) = ray.find_map(|ahead| {
            self.marker_left(parent_round, ahead, self.rounds.all[parent_round].end())
        }) {
            return blame;
        }
        let steering =
            self.steering(self.rounds.all[parent_round].end()..self.rounds.all[round].start());
        let last =
            steering.iter().rev().find(|it| self.rounds.context[it.time] == Some(parent_round));
        let Some(&Lookup { time, statement, .. }) = last else {
            return Blame::new(Finding::ImpossibleBite(cell), [self.recursive_call(round)]);
        };
        let mut tests = self
            .recording
            .executed(time..self.rounds.all[round].start())
            .filter(|(_, it)| it.form == Form::Test);
        let test = tests.next().map(|(_, test)| test.line);
        self.wrong_heading(parent_round, time).unwrap_or_else(|| {
            let lines = [Some(statement.line), test, self.recursive_call(round)];
            Blame::new(Finding::ImpossibleBite(cell), lines)
        })
    }

    /// Explains the shark's marker in a cell that the shark is not in, if it is there at this time.
    pub fn marker_left(&self, round: usize, cell: Cell, time: Time) -> Option<Blame> {
        let (recording, opening) = (self.recording, self.rounds.all[0].start());
        let grid = |round: usize| {
            self.rounds.all[round]
                .views
                .iter()
                .find(|view| view.layout.indices == 2 && view.layout.shows_places())
        };
        let mark_at = |view: &View<'a>, cell, time| {
            let leaves = recording.leaves(view.variable, time);
            let path =
                view.paths(&leaves, |row| view.layout.roles.cell(row) == Some(cell)).pop()?;
            Some((value::at(&leaves, &path)?, path))
        };
        let (view, first) = (grid(round)?, grid(0)?);
        // 0 is what empty cells hold, so a program that puts it under the shark has no marker.
        let (marker, _) = mark_at(first, Cell::ORIGIN, opening).filter(|&(mark, _)| mark != 0)?;
        let (_, path) = mark_at(view, cell, time).filter(|&(mark, _)| mark == marker)?;
        let origin = *self.origin(view.variable, &path, time).last()?;
        if self.is_in_round(origin.time) || !view.read(recording, time).at(cell).is_empty() {
            return None;
        }
        let marked_for = self.rounds.all.iter().position(|round| round.start() > origin.time)?;
        let mut ancestors =
            iter::successors(Some(round), |&round| self.rounds.all[round].observed.parent);
        let is_forward = recording.steps[origin.time]
            .statement
            .is_some_and(|id| self.forward_statements(round).contains(&id));
        Some(if is_forward && ancestors.any(|round| round == marked_for) {
            Blame::new(Finding::MarkerStays(cell), self.bite_lines(round, view.variable))
                .in_variable(view.variable)
        } else {
            self.stale_value(
                round,
                self.rounds.all[round].observed.parent?,
                view.variable,
                &path,
                time,
            )
        })
    }

    /// The round may be a right one after a bite that the rules do not allow, or after none.
    pub fn round_after_other_bite(
        &self,
        divergence: Divergence,
        parent_round: usize,
    ) -> Option<Blame> {
        let (round, parent) =
            (divergence.round, self.node_of(parent_round, Some(divergence.expected.node)));
        let (end, watched) = (*self.map[parent].round.end(), &self.rounds.all[round]);
        let slot = watched.views.iter().position(|view| view.layout.shows_places())?;
        let mut shown = Vec::from_iter(watched.observed.sights.iter().map(|sight| sight.0[slot]));
        shown.dedup();
        let explains = |&cell: &Cell| {
            let arrive: fn(&mut Sea, Bite) =
                |sea, bite| (sea[bite.cell], sea.shark) = (None, bite.cell);
            let bite = Bite { cell, ..self.map[parent].round.bite };
            let events = Rules { eat: arrive, ..Rules::STANDARD }.round(end, bite).events;
            let is_shown = |(event, shown): (&Event, &Snapshot)| {
                event.sea.fish().all(|(cell, fish)| shown.at(cell).contains(fish.number()))
            };
            events.len() > MOVES_TO_BE_SURE
                && events.len() == shown.len()
                && events.iter().zip(&shown).all(is_shown)
        };
        let is_prey =
            |cell: &Cell| self.map[parent].round.prey.iter().any(|bite| bite.cell == *cell);
        let cell = Cell::all().filter(|cell| !is_prey(cell)).find(explains)?;
        if cell != end.shark {
            return Some(self.impossible_bite(round, parent_round, Some(cell)).at(parent));
        }
        let (variable, start) = (watched.views[slot].variable, watched.start());
        let is_bitten_copy = |&other: &VariableId| {
            let lacks_one = |view: &View| {
                let shown = View { variable: other, ..view.clone() }.read(self.recording, start);
                shown.misplaced(self.map, self.map.end(parent)).len() == 1
            };
            watched.views.iter().any(lacks_one)
                && self.writes(other, self.approach(round)).next().is_some()
        };
        let callers = self.recording.stack(start).flat_map(|time| self.recording.in_scope(time));
        let blame = match callers.into_iter().find(is_bitten_copy) {
            Some(_) => {
                let function =
                    self.recording.frame(start).function.map(|it| self.recording.outline[it].line);
                let call =
                    self.recording.frame(start).caller.and_then(|call| self.recording.line(call));
                Blame::new(Finding::MovesInOtherCopy, [call, function, self.recursive_call(round)])
            }
            None => Blame::new(
                Finding::PreyStays(self.map[divergence.expected.node].prey()),
                self.bite_lines(round, variable),
            ),
        };
        Some(blame.in_variable(variable).at(divergence.expected.node))
    }
}
