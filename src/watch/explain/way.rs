//! A fish that goes another way than it should: the table, the turning or a test is at fault.

use std::iter;
use std::ops::Range;

use super::case::{Blame, Case};
use super::steering::Lookup;
use super::turn::Turn;
use crate::watch::cause::Finding;
use crate::watch::outline::{Form, Statement};
use crate::watch::recording::Time;
use crate::watch::value::Key;
use crate::{Cell, Direction};

impl<'a> Case<'_, 'a> {
    pub fn wrong_way(&self, turn: &Turn<'_, 'a>, took: Option<Direction>, cell: Cell) -> Blame {
        let (due, fish) = (turn.due, turn.due.fish.number());
        let span = if took.is_some() { turn.last_pass.clone() } else { turn.span.clone() };
        let steering = self.steering(span.clone()).first().map(|it| it.statement.line);
        let tried =
            Vec::from_iter(due.turns.iter().map(|turn| turn.from).chain([due.fish.direction()]));
        let tables = self.step_tables();
        if let Some((table, &way)) = tables
            .iter()
            .find_map(|table| Some((table, tried.iter().find(|way| table.wrong.contains(way))?)))
        {
            return Blame::new(
                Finding::WrongStep(way),
                [self.declaration(table.variable), steering],
            )
            .in_variable(table.variable);
        }
        let stale = self.stale_shark(turn, span.clone()).map_or(Vec::new(), Vec::from);
        let tests = [stale.clone(), self.tests(span.clone())].concat();
        let turning = self.turning(span.clone());
        if cell == self.map[turn.moment].sea.shark && tried.contains(&took.unwrap_or(tried[0])) {
            return Blame::new(Finding::IntoShark(fish), tests);
        }
        let finding = Finding::WrongWay { fish, took, right: due.fish.direction() };
        let mut attempts = self.steering(span.clone());
        attempts.retain(|it| Some(it.statement.line) == steering);
        let base = tables.first().map_or(0, |table| table.base);
        let is_misturned = iter::zip(&attempts, &tried).any(|(attempt, way)| {
            let due = i32::from(way.number()) - 1 + base;
            self.heading(attempt).is_some_and(|(_, _, heading)| (heading - due) % 8 != 0)
        });
        // A fish that should not have turned, or that turned right past its way, was stopped by a test.
        let goes_past = took.is_none_or(|took| {
            (tried.len()..8)
                .any(|turns| tried[0].turned(turns as i8) == took && attempts.len() == turns + 1)
        });
        let is_stopped = !is_misturned && (goes_past || due.turns.is_empty());
        let lines = match (attempts.len(), took) {
            (1, Some(_)) if due.turns.is_empty() => [vec![steering], turning, tests].concat(),
            _ if is_stopped => {
                let refusal = self.refusal(&attempts, due.turns.len(), span.end);
                [stale, refusal, tests, turning, vec![steering]].concat()
            }
            _ => {
                let few = turning.into_iter().take(2).chain(tests.into_iter().take(1));
                few.chain([steering]).collect()
            }
        };
        Blame::new(finding, lines)
    }

    /// What ended the attempt that should have succeeded, or an earlier one if that was the last:
    /// its last test, or the jump out. A helper that the test calls comes with it.
    fn refusal(&self, attempts: &[Lookup], due: usize, end: Time) -> Vec<Option<usize>> {
        let Some(attempt) = attempts.get(due).or(attempts.last()) else { return Vec::new() };
        let until = attempts.get(due + 1).map_or(end, |next| next.time);
        let mut deciding = Vec::new();
        for (time, statement) in self.recording.executed(attempt.time..until) {
            let is_own =
                self.recording.steps[time].frame == self.recording.steps[attempt.time].frame;
            match statement.form {
                Form::Test if is_own => deciding = vec![Some(statement.line)],
                Form::Jump if is_own && statement.leaves_loop() => {
                    deciding.insert(0, Some(statement.line))
                }
                Form::Jump if !is_own => deciding.push(Some(statement.line)),
                _ => {}
            }
            // What follows a refusal is the turning, which may have tests of its own.
            if is_own
                && (statement.form == Form::Jump
                    || !deciding.is_empty() && statement.form == Form::Plain)
            {
                break;
            }
        }
        deciding
    }

    /// Where the fish are told of the shark's cell, if a test holds their step against another.
    fn stale_shark(&self, turn: &Turn, span: Range<Time>) -> Option<[Option<usize>; 3]> {
        let (recording, start) = (self.recording, self.rounds.all[turn.round].start());
        let (shark, base) = (self.map[turn.moment].sea.shark, self.coordinate_base());
        let right = [shark.row(), shark.column()].map(|axis| i32::from(axis) + base);
        let mut tests = recording
            .executed(span)
            .filter(|(_, it)| it.form != Form::Plain && it.text.contains('='));
        tests.find_map(|(time, test)| {
            // The numbers that it uses, and that no move changes: in variables, or in one record.
            let mut fixed = Vec::new();
            for id in test.names.iter().filter_map(|name| recording.named(name, time)) {
                let origin = self.origin(id, &[], time).pop().filter(|hop| hop.time < start);
                let leaves = Some(recording.leaves(id, time))
                    .filter(|leaves| leaves.len() <= 5)
                    .unwrap_or_default();
                let used = leaves.iter().filter(|leaf| {
                    leaf.path.iter().all(|key| !matches!(key, Key::Field(it) if !test.mentions(it)))
                });
                let values = used
                    .filter_map(|leaf| leaf.value)
                    .filter(|value| (base..base + 4).contains(value));
                fixed.extend(values.filter_map(|value| Some((value, id, origin?))));
            }
            let [(first, id, origin), (second, ..)] = fixed[..] else { return None };
            let written =
                recording.history(id, time).last().map_or(origin.time, |&(written, _)| written);
            let is_stale = [first, second] != right && [second, first] != right;
            is_stale.then(|| {
                [Some(test.line), recording.line(written), self.recursive_call(turn.round)]
            })
        })
    }

    /// The tests that decide whether a fish may go somewhere, the last one first. Those in a helper
    /// come before the call.
    fn tests(&self, span: Range<Time>) -> Vec<Option<usize>> {
        let from = self.steering(span.clone()).first().map_or(span.start, |it| it.time);
        let places = self
            .rounds
            .all
            .iter()
            .flat_map(|round| &round.views)
            .filter(|view| view.layout.shows_places());
        let until = places
            .filter_map(|view| self.writes(view.variable, from..span.end).next())
            .min()
            .unwrap_or(span.end);
        let decides = |(_, it): &(Time, &Statement)| {
            it.form == Form::Test
                || it.form == Form::Loop && !it.text.contains(';') && it.assigned.is_empty()
                || it.form == Form::Jump
                    && ["&&", "||", " and ", " or ", "!=", "=="]
                        .iter()
                        .any(|sign| it.text.contains(sign))
        };
        let mut tests = Vec::from_iter(self.recording.executed(from..until).filter(decides));
        // A test that some attempt failed has a say. One that only tells a swap from a move has none.
        let count = |line| tests.iter().filter(|(_, other)| other.line == line).count();
        let counts = Vec::from_iter(tests.iter().map(|(_, test)| count(test.line)));
        let mut ranked = Vec::from_iter(tests.drain(..).zip(counts));
        ranked.sort_by_key(|&((time, test), count)| {
            let is_bounds_only = !["==", "!=", "["].iter().any(|sign| test.text.contains(sign));
            (is_bounds_only, count == 1, time)
        });
        ranked.into_iter().map(|((_, test), _)| Some(test.line)).collect()
    }
}
