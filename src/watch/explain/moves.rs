//! A fish's move that differs from the right one.

use std::ops::Range;

use super::case::{Blame, Case};
use crate::follow::{Divergence, Scene, Snapshot, follow_round};
use crate::map::{Moment, NodeId};
use crate::watch::cause::Finding;
use crate::watch::outline::Form;
use crate::watch::recording::{Event, Time, VariableId};
use crate::watch::value::{self, Key};
use crate::watch::view::View;
use crate::{Bite, Cell, Direction, Rules, Sea, Swim};

/// A round with fewer moves than this could look like another by chance.
const MOVES_TO_BE_SURE: usize = 5;

/// One fish's turn, as the program took it.
struct Turn<'c, 'a> {
    round: usize,
    moment: Moment,
    due: &'c Swim,
    /// From when the fish before it had moved, to the wrong sight.
    span: Range<Time>,
    /// The last pass of the loop in that span.
    last_pass: Range<Time>,
    /// The fish that the pass is for, if the loop counts through them all.
    whose: Option<u8>,
    view: &'c View<'a>,
    before: Snapshot,
    after: Snapshot,
}

impl<'a> Case<'_, 'a> {
    pub fn wrong_move(&self, divergence: Divergence) -> Blame {
        let parent_round = self.parent_round(divergence);
        if let Some(blame) =
            parent_round.and_then(|parent| self.round_after_other_bite(divergence, parent))
        {
            return blame;
        }
        let Divergence { round, sight, expected } =
            parent_round.map_or(divergence, |parent| self.by_evident_prey(divergence, parent));
        let (watched, (view, after)) =
            (&self.rounds.all[round], self.wrong_view(round, sight, expected));
        let scene = self.scene(round, sight, expected);
        let sights = &watched.observed.sights;
        let last_right =
            (0..sight).find(|&earlier| sights[earlier] == sights[sight - 1]).unwrap_or(0);
        let blame = match self.map.swim(expected) {
            Some(due) => self.wrong_turn(
                parent_round,
                &Turn {
                    round,
                    moment: expected,
                    due,
                    span: watched.times[last_right]..watched.times[sight],
                    last_pass: watched.times[sight - 1]..watched.times[sight],
                    whose: watched.fish_of_pass(sight - 1),
                    view,
                    before: view.read(self.recording, watched.times[sight - 1]),
                    after,
                },
                &scene,
            ),
            None => Blame::new(
                Finding::PreyStays(self.map[expected.node].prey()),
                self.bite_lines(round, view.variable),
            ),
        };
        Blame {
            scene: Some(scene),
            variable: blame.variable.or(Some(view.variable)),
            ..blame.at(expected.node)
        }
    }

    fn wrong_turn(&self, parent_round: Option<usize>, turn: &Turn<'_, 'a>, scene: &Scene) -> Blame {
        let (due, fish) = (turn.due, turn.due.fish.number());
        if let Some(ghost) = self.moving_ghost(turn) {
            let mut tests = self
                .recording
                .executed(turn.last_pass.clone())
                .filter(|(_, it)| it.form == Form::Test);
            let (bite, header) =
                (self.bite_lines(turn.round, turn.view.variable), self.loop_line(turn.round));
            let lines =
                [bite.first().copied().flatten(), tests.next().map(|(_, it)| it.line), header];
            return Blame::new(Finding::PreyStays(ghost), lines);
        }
        let cells = Vec::from_iter(scene.theirs.cells_of(fish));
        let writes = Vec::from_iter(self.innermost_writes(turn.last_pass.clone()));
        let is_beyond_end = turn.before.fits(self.map, turn.moment);
        if cells.contains(&due.to) || is_beyond_end {
            let is_placed = scene.theirs.misplaced(self.map, turn.moment).is_empty();
            let was_facing = due.turns.first().map(|first| first.from);
            if is_placed
                && was_facing.is_some()
                && scene.theirs.direction(fish, due.to) == was_facing
            {
                let lines = [writes.last(), writes.first()].map(|write| write.copied().flatten());
                let finding = Finding::TurnNotKept { fish, right: due.fish.direction() };
                return Blame::new(
                    finding,
                    lines.into_iter().chain(self.turning(turn.last_pass.clone())),
                );
            }
            let finding =
                if is_beyond_end { Finding::ExtraMove } else { Finding::MoveMiswritten(fish) };
            return Blame::new(finding, self.miswritten(turn).into_iter().chain(writes));
        }

        if let Some(parent) = parent_round
            && let Some((variable, path)) = self.stale_entry(turn, parent)
        {
            return self.stale_value(
                turn.round,
                parent,
                variable,
                &path,
                self.rounds.all[turn.round].start(),
            );
        }
        if let Some(blame) = self.marker_left(turn.round, due.to, turn.span.start) {
            return blame;
        }
        let took = Direction::all().find(|&way| due.from.step(way).is_some_and(|to| cells == [to]));
        let is_passed_over = turn.whose.is_some_and(|whose| whose > fish) || cells == [due.from];
        if is_passed_over && !self.was_steered(turn) {
            return Blame::new(Finding::FishSkipped(fish), self.skip_lines(turn));
        }
        if cells.len() != 1 || took.is_none() && cells != [due.from] {
            let is_repeated = self.steering(turn.last_pass.clone()).len()
                > 2 * (due.turns.len() + 1)
                && cells.len() == 1;
            let finding =
                if is_repeated { Finding::MovesAgain(fish) } else { Finding::MoveMiswritten(fish) };
            let jumps = self
                .recording
                .executed(turn.last_pass.clone())
                .filter(|(_, it)| it.leaves_loop() && is_repeated);
            let lines = Vec::from_iter(
                jumps.take(1).map(|(_, jump)| Some(jump.line)).chain(self.miswritten(turn)),
            );
            return Blame::new(finding, lines.into_iter().chain(writes));
        }
        self.wrong_way(turn, took, cells[0])
    }

    fn wrong_way(&self, turn: &Turn<'_, 'a>, took: Option<Direction>, cell: Cell) -> Blame {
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
        let (mut tests, turning) = (self.tests(span.clone()), self.turning(span.clone()));
        if let Some(stale) = self.stale_shark(turn, span.clone()) {
            tests.splice(..0, stale);
        }
        if cell == self.map[turn.moment].sea.shark && tried.contains(&took.unwrap_or(tried[0])) {
            return Blame::new(Finding::IntoShark(fish), tests);
        }
        let finding = Finding::WrongWay { fish, took, right: due.fish.direction() };
        // A fish that should not have turned, or that turned right past its way, was stopped by a test.
        let attempts =
            self.steering(span).iter().filter(|it| Some(it.statement.line) == steering).count();
        let goes_past = took.is_some_and(|took| {
            (tried.len()..8)
                .any(|turns| tried[0].turned(turns as i8) == took && attempts == turns + 1)
        });
        let lines = match (attempts, took) {
            (1, Some(_)) if due.turns.is_empty() => [vec![steering], turning, tests].concat(),
            _ if goes_past || due.turns.is_empty() => [tests, turning, vec![steering]].concat(),
            _ => [
                turning.into_iter().take(2).collect(),
                tests.into_iter().take(1).collect(),
                vec![steering],
            ]
            .concat(),
        };
        Blame::new(finding, lines)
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
        let decides = |(_, it): &(Time, &crate::watch::outline::Statement)| {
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

    fn was_steered(&self, turn: &Turn) -> bool {
        let is_own_pass = turn.whose.is_none_or(|whose| whose == turn.due.fish.number())
            && turn.before == turn.after;
        let until = if is_own_pass { turn.span.end } else { turn.last_pass.start };
        !self.steering(turn.span.start..until).is_empty()
    }

    fn loop_line(&self, round: usize) -> Option<usize> {
        Some(self.recording.outline[self.rounds.all[round].statement].line)
    }

    fn skip_lines(&self, turn: &Turn) -> Vec<Option<usize>> {
        let header = self.loop_line(turn.round);
        let is_last =
            self.rounds.all[turn.round].end() == turn.span.end && turn.before == turn.after;
        let idle = if is_last { turn.span.clone() } else { turn.span.start..turn.last_pass.start };
        let jump = self.recording.executed(idle).rev().find(|(_, it)| it.form == Form::Jump);
        let jump = jump.map(|(_, jump)| self.jump_lines(jump)).unwrap_or_default();
        if is_last { [header, jump[0], jump[1]].into() } else { [jump[0], header, jump[1]].into() }
    }

    /// The lines that change any of the round's state in a span, in order.
    fn innermost_writes(&self, span: Range<Time>) -> impl Iterator<Item = Option<usize>> {
        let is_state = |&id: &VariableId| {
            self.recording.history(id, span.end).last().is_some_and(|(_, text)| text.len() > 30)
        };
        let writes = self.recording.variables().filter(is_state).flat_map(|id| {
            self.writes(id, span.clone())
                .filter(move |&time| !self.recording.text(id, time).is_empty())
        });
        let mut times = Vec::from_iter(
            writes.filter(|&time| self.recording.steps[time].event == Event::Statement),
        );
        times.sort();
        self.lines(times.into_iter())
    }

    /// The lines that last wrote the wrong view in the pass, the last first.
    fn miswritten(&self, turn: &Turn) -> Vec<Option<usize>> {
        self.lines(self.writes(turn.view.variable, turn.last_pass.clone()).rev()).collect()
    }

    /// The lines that change a variable between the round before and this one, the last first.
    pub fn bite_lines(&self, round: usize, variable: VariableId) -> Vec<Option<usize>> {
        let (name, approach) = (self.recording.variable(variable).name, self.approach(round));
        let state = Vec::from_iter(self.innermost_writes(approach.clone()));
        let mentions = self
            .recording
            .executed(approach)
            .rev()
            .filter(|(_, it)| it.form == Form::Plain && it.mentions(name));
        let mut lines = Vec::from_iter(state.into_iter().rev().take(2));
        lines.extend(mentions.map(|(_, it)| Some(it.line)).chain([self.recursive_call(round)]));
        lines
    }

    /// 0 for the first.
    fn previous_mover(&self, turn: &Turn) -> u8 {
        self.map
            .swim(Moment { event: turn.moment.event - 1, ..turn.moment })
            .map_or(0, |swim| swim.fish.number())
    }

    /// An eaten fish that has taken a turn where it had none.
    fn moving_ghost(&self, turn: &Turn) -> Option<u8> {
        let node = &self.map[turn.moment.node];
        let previous = self.previous_mover(turn);
        let is_next = |&fish: &u8| previous < fish && fish < turn.due.fish.number();
        let has_moved = |&fish: &u8| !turn.before.cells_of(fish).eq(turn.after.cells_of(fish));
        match turn.whose {
            Some(fish) => {
                Some(fish).filter(|&fish| !node.living.contains(fish) && turn.before != turn.after)
            }
            None => (turn.before.fish() - node.living).iter().filter(is_next).find(has_moved),
        }
    }

    /// The values in scope as a round starts that are not what they were when its parent's ended.
    fn changed_since(
        &self,
        round: usize,
        parent_round: usize,
    ) -> Vec<(VariableId, Vec<Key<'a>>, usize)> {
        let (start, mut changed) = (self.rounds.all[round].start(), Vec::new());
        for variable in self.recording.in_scope(start) {
            let (now, before) = (
                self.recording.leaves(variable, start),
                self.leaves_at_end(parent_round, variable),
            );
            let differing = now.iter().filter(|leaf| {
                now.len() >= 15
                    && before.len() >= 15
                    && value::at(&before, &leaf.path) != leaf.value
            });
            let differing = Vec::from_iter(differing);
            changed.extend(
                differing.iter().map(|leaf| (variable, leaf.path.clone(), differing.len())),
            );
        }
        changed
    }

    /// Whether a path leads to what is kept for this fish, or for the cell that it is in.
    fn is_keyed_by(
        &self,
        (variable, path): (VariableId, &[Key]),
        round: usize,
        fish: u8,
        cell: Cell,
    ) -> bool {
        let leaves = self.recording.leaves(variable, self.rounds.all[round].start());
        let has_index = |index| leaves.iter().any(|leaf| leaf.path.contains(&Key::Index(index)));
        let indices = Vec::from_iter(
            path.iter()
                .filter_map(|key| if let Key::Index(index) = key { Some(*index) } else { None }),
        );
        match indices[..] {
            [index, ..] if has_index(15) && leaves.len() < 400 => {
                index + i32::from(!has_index(16)) == i32::from(fish)
            }
            [down, across, ..] => (down, across) == (cell.row().into(), cell.column().into()),
            _ => false,
        }
    }

    /// What is kept for the fish outside the sea as it was recognised, such as a flag that calls it
    /// eaten, if that has changed since the parent's round.
    fn stale_entry(&self, turn: &Turn, parent_round: usize) -> Option<(VariableId, Vec<Key<'a>>)> {
        let fish = turn.due.fish.number();
        let (cell, _) = self.map[turn.moment.node.start()].sea.find(fish)?;
        let is_read = |variable: VariableId| {
            let name = self.recording.variable(variable).name;
            self.recording
                .executed(turn.span.clone())
                .any(|(_, statement)| statement.mentions(name))
        };
        // A variable in which much differs is a backup, or the state before the parent's round.
        let mut changed = self.changed_since(turn.round, parent_round).into_iter();
        let found = changed.find(|(variable, path, _)| {
            is_read(*variable) && self.is_keyed_by((*variable, path), turn.round, fish, cell)
        });
        found.map(|(variable, path, _)| (variable, path))
    }

    /// Where eaten fish stay in the grid, the moves may not tell which was eaten. A flag does.
    fn by_evident_prey(&self, divergence: Divergence, parent_round: usize) -> Divergence {
        let parent = self.node_of(parent_round, Some(divergence.expected.node));
        let changed = self.changed_since(divergence.round, parent_round);
        let is_evident = |&child: &NodeId| {
            let Bite { cell, fish } = self.map[child].round.bite;
            changed.iter().any(|(variable, path, count)| {
                *count <= 8
                    && self.is_keyed_by((*variable, path), divergence.round, fish.number(), cell)
            })
        };
        let evident = self.map[parent].children.iter().copied().filter(is_evident);
        let candidates =
            Vec::from_iter(evident.filter(|&child| !self.course.has_played(child)).take(1));
        match follow_round(self.map, &candidates, &self.rounds.all[divergence.round].observed) {
            Err(Some((sight @ 1.., expected))) if sight <= divergence.sight => {
                Divergence { sight, expected, ..divergence }
            }
            _ => divergence,
        }
    }

    /// The round may be a right one after a bite that the rules do not allow, or after none.
    fn round_after_other_bite(&self, divergence: Divergence, parent_round: usize) -> Option<Blame> {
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
            let is_shown = |(event, shown): (&crate::Event, &Snapshot)| {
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
