//! A fish's move that differs from the right one.

use super::case::{Blame, Case};
use super::turn::Turn;
use crate::Direction;
use crate::follow::{Divergence, Scene};
use crate::map::Moment;
use crate::watch::cause::Finding;
use crate::watch::outline::Form;
use crate::watch::view::View;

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
        if let Some(blame) = self.lost_track(turn).or_else(|| self.second_move(turn)) {
            return blame;
        }

        let cells = Vec::from_iter(scene.theirs.cells_of(fish));
        let writes =
            Vec::from_iter(self.lines(self.state_writes(turn.last_pass.clone()).into_iter()));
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
            let lines = self.miswritten(turn).into_iter().chain(writes);
            return Blame::new(Finding::MoveMiswritten(fish), lines);
        }
        self.wrong_way(turn, took, cells[0])
    }

    /// The fish has arrived where it should, and then is steered on in the same turn.
    fn second_move(&self, turn: &Turn) -> Option<Blame> {
        let (fish, pass) = (turn.due.fish.number(), turn.last_pass.clone());
        let has_arrived = |time| {
            turn.view.read(self.recording, time).cells_of(fish).any(|cell| cell == turn.due.to)
        };
        let steering = self.steering(pass.clone());
        let again = steering.iter().skip(1).find(|it| {
            has_arrived(it.time)
                && self.writes(turn.view.variable, it.time..pass.end).next().is_some()
        })?;
        // What should have ended the turn comes after the move's last write.
        let moved = self.state_writes(pass.start..again.time).pop()?;
        let mut after =
            self.recording.executed(moved..again.time).filter(|(_, it)| it.form != Form::Loop);
        let lines = [
            after.next_back().map(|(_, it)| it.line),
            self.recording.line(moved),
            Some(again.statement.line),
        ];
        let is_own_turn = turn.whose.is_none_or(|whose| whose == fish) && !has_arrived(pass.start);
        is_own_turn.then(|| Blame::new(Finding::MovesAgain(fish), lines))
    }

    /// An earlier swap that moved this fish in one variable, and not in another that its turn reads.
    fn lost_track(&self, turn: &Turn) -> Option<Blame> {
        let (round, fish) = (&self.rounds.all[turn.round], turn.due.fish.number());
        let cells =
            |view: &View, time| Vec::from_iter(view.read(self.recording, time).cells_of(fish));
        let places = round.views.iter().filter(|view| view.layout.shows_places());
        let (right, stale): (Vec<_>, Vec<_>) =
            places.partition(|view| cells(view, turn.span.start).contains(&turn.due.from));
        let (right, stale) = (right.first()?, stale.first()?);
        let name = self.recording.variable(stale.variable).name;
        self.recording.executed(turn.span.clone()).find(|(_, it)| it.mentions(name))?;

        let passes = round.times.windows(2).map(|pair| pair[0]..pair[1]);
        let swap = passes
            .filter(|pass| pass.end <= turn.span.start)
            .rfind(|pass| cells(right, pass.start) != cells(right, pass.end))?;
        let mut earlier = (0..turn.moment.event)
            .filter_map(|event| self.map.swim(Moment { event, ..turn.moment }));
        let mover = earlier.rfind(|swim| swim.from == turn.due.from)?.fish.number();
        let writes = self.writes(stale.variable, swap.clone()).chain(self.state_writes(swap));
        Some(
            Blame::new(Finding::MoveMiswritten(mover), self.lines(writes))
                .in_variable(stale.variable),
        )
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
        let mut jumps = self.recording.executed(idle).filter(|(_, it)| it.form == Form::Jump);
        let jump = jumps.next_back();
        let jump = jump.map(|(_, jump)| self.jump_lines(jump)).unwrap_or_default();
        if is_last { [header, jump[0], jump[1]].into() } else { [jump[0], header, jump[1]].into() }
    }

    /// The lines that last wrote the wrong view in the pass, the last first.
    fn miswritten(&self, turn: &Turn) -> Vec<Option<usize>> {
        self.lines(self.writes(turn.view.variable, turn.last_pass.clone()).rev()).collect()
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
}
