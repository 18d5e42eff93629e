//! From a recording to the first wrong step, and the lines behind it.

mod bite;
mod branch;
mod case;
mod ending;
mod flags;
mod heading;
mod input;
mod moves;
mod origin;
mod restore;
mod start;
mod steering;
mod timeline;
mod total;
mod turn;
mod way;

use case::{Blame, Case};
pub use case::{Ending, Observation};

use super::cause::{Cause, Timeline, Watch};
use super::outline::Outline;
use super::recording::Recording;
use super::rounds::find_rounds;
use super::view::recognise;
use crate::follow::explaining_mistakes;
use crate::map::GameMap;

const MAX_LINES: usize = 3;
/// A model has to take this many of the program's wrong steps to be named for them.
const STEPS_TO_NAME: usize = 4;

pub fn watch(outline: &Outline, observation: &Observation) -> Watch {
    let log = String::from_utf8_lossy(observation.log);
    let (recording, map) = (Recording::read(outline, &log), GameMap::new(&observation.board));
    let recognition = recognise(&recording, &map);
    let rounds =
        find_rounds(&recording, &map, &recognition.layouts, observation.judged.has_right_answer());
    let case = Case::new(&recording, &map, rounds, observation);

    let in_use = case.rounds.all.iter().flat_map(|round| &round.views);
    let mut variables = Vec::new();
    for view in in_use.chain(
        recognition.holders.iter().map(|(view, _)| view).filter(|_| case.rounds.all.is_empty()),
    ) {
        let name = recording.variable(view.variable).name.to_owned();
        if !variables.contains(&name) {
            variables.push(name);
        }
    }
    let blame = case.wrong_step().or_else(|| {
        // What the copy did instead of failing as the program does says nothing of the program.
        let is_faithful = observation.watched == observation.judged || recording.is_cut_short;
        is_faithful
            .then(|| case.wrong_input(&recognition).or_else(|| case.wrong_ending(&recognition)))?
    });
    Watch {
        variables,
        boards: 1,
        right_rounds: case.course.nodes.len(),
        cause: blame.and_then(|blame| case.cause(blame)),
        debug_prints: if case.ending == Ending::ExtraOutput {
            first_few(case.debug_prints())
        } else {
            Vec::new()
        },
        did_not_build: false,
        was_cut_short: recording.is_cut_short,
    }
}

fn first_few(lines: Vec<Option<usize>>) -> Vec<usize> {
    let mut few = Vec::new();
    for line in lines.into_iter().flatten() {
        if few.len() < MAX_LINES && !few.contains(&line) {
            few.push(line);
        }
    }
    few
}

impl Case<'_, '_> {
    /// A state that the right game does not have.
    fn wrong_step(&self) -> Option<Blame> {
        let divergence = self.root_divergence();
        let time =
            divergence.map_or(self.recording.end(), |it| self.rounds.all[it.round].times[it.sight]);
        if !self.ending.has_right_answer()
            && let Some(blame) =
                self.step_past_table(time).or_else(|| self.heading_past_table(time))
        {
            return Some(blame);
        }
        let divergence = divergence?;
        if let Some(blame) = self.miscounted_direction().filter(|_| divergence.round == 0) {
            return Some(blame);
        }
        match divergence.sight {
            0 => self.wrong_start(divergence),
            _ => Some(self.wrong_move(divergence)),
        }
    }

    fn cause(&self, blame: Blame) -> Option<Cause> {
        let mut cause = Cause {
            board: self.map.board,
            finding: blame.finding.clone(),
            route: blame.node.map(|node| self.map.route(node)).unwrap_or_default(),
            lines: Some(first_few(blame.lines.clone())).filter(|lines| !lines.is_empty())?,
            variable: blame.variable.map(|id| self.recording.variable(id).name.into()),
            scene: blame.scene,
            mistakes: Vec::new(),
            timeline: Timeline::default(),
        };
        cause.timeline = self.timeline(&cause, &blame);
        let wrong = self.wrong_snapshots();
        let (mistakes, steps) = explaining_mistakes(self.map, &wrong);
        if steps >= STEPS_TO_NAME {
            cause.mistakes =
                mistakes.into_iter().filter(|mistake| cause.could_be(mistake)).collect();
        }
        Some(cause)
    }
}
