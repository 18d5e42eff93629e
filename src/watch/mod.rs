//! Finding a program's first wrong step from its own variables, and the lines behind it.
//!
//! 1. `instrument` makes a copy that logs each step and value, and `trace` reads the log back.
//! 2. `recognise` finds the game in it, which the follower takes through the right one.
//! 3. `symptom` names the first value that is wrong, or the step that did not happen.
//! 4. `slice` walks back from there, and is all that picks lines.

mod cause;
mod finding;
mod instrument;
mod outline;
mod proof;
mod recognise;
mod remedy;
mod slice;
mod symptom;
mod timeline;
mod trace;
mod weight;

pub use cause::{Cause, Expected, Reason, Suspect, Timeline, Unwatched, Watch};
pub use finding::{Finding, Lapse};
pub use instrument::instrument;
pub use outline::{Outline, Span};
pub use proof::{Proofs, exercise};
pub use remedy::Remedy;
pub use symptom::Ending;

use crate::Board;
use crate::follow::explaining_mistakes;
use crate::map::GameMap;
use crate::mistakes::Kind;
use recognise::{Play, Steering};
use trace::Trace;

/// A model has to take this many of the program's wrong steps to be named for them.
const STEPS_TO_NAME: usize = 4;

pub struct Observation<'a> {
    pub board: Board,
    /// The watched copy's stderr.
    pub log: &'a [u8],
    /// How the program itself ended, and how the copy did.
    pub judged: Ending,
    pub watched: Ending,
}

pub fn watch(outline: &Outline, observation: &Observation) -> Watch {
    let log = String::from_utf8_lossy(observation.log);
    let (trace, map) = (Trace::read(outline, &log), GameMap::new(&observation.board));
    let steering = Steering::find(&trace);
    let play = Play::new(&trace, &map, &steering, observation.judged.has_right_answer());
    // What the copy did instead of ending as the program does says nothing of the program.
    let is_faithful = observation.watched == observation.judged || trace.is_cut_short;
    let symptom = symptom::find(&play, is_faithful.then_some(observation.judged));
    let has_overrun = symptom.as_ref().is_some_and(|it| it.finding == Finding::WritesPastEnd);
    let long_loop =
        if play.rounds.is_empty() && !has_overrun { symptom::long_loop(&trace) } else { None };
    let unwatched = match long_loop {
        Some(run) if observation.judged != Ending::Limit => {
            Some(Unwatched::LongLoop(outline[run.statement].head.clone()))
        }
        _ if trace.is_cut_short => Some(Unwatched::CutShort),
        _ if !is_faithful => Some(Unwatched::CopyDiffers),
        _ => None,
    };
    let cause = symptom.and_then(|symptom| cause(&play, symptom));
    let has_answer = observation.judged.has_right_answer()
        || matches!(cause, Some(Cause { finding: Finding::OtherPrinted(_), .. }));
    let stops_in_round = !trace.is_cut_short
        && play.is_in_round(trace.last())
        && play.rounds.last().is_some_and(|round| round.run.end.is_none());
    let doubted = cause.iter().map(|cause| cause.kind).chain(stops_in_round.then_some(Kind::Move));
    Watch {
        proofs: Proofs::of(&play, has_answer, doubted.collect()),
        variables: play.variables(),
        boards: 1,
        right_rounds: play.matching.nodes.len(),
        cause,
        debug_prints: symptom::debug_prints(&play, observation.judged),
        unwatched,
    }
}

fn cause(play: &Play, symptom: symptom::Symptom) -> Option<Cause> {
    let slice = slice::walk_back(play, &symptom)?;
    let finding = match slice.left_by.and_then(|round| play.node(round)) {
        Some(branch) if symptom.finding == Finding::WrongStart && Some(branch) != symptom.node => {
            Finding::ChangedByBranch(play.map.route(branch))
        }
        _ => symptom.finding.clone(),
    };
    let remedy = Remedy::of(play, &symptom, &finding, &slice.suspects[0]);
    let is_misread = remedy == Some(Remedy::CountFromZero);
    let mut cause = Cause {
        board: play.map.board,
        kind: if is_misread { Kind::Input } else { finding.kind(slice.stage) },
        remedy,
        finding,
        route: symptom.node.map_or_default(|node| play.map.route(node)),
        timeline: timeline::around(play, &symptom, &slice.suspects),
        suspects: slice.suspects,
        variable: symptom.variable,
        seas: symptom.seas,
        due: symptom.due,
        mistakes: Vec::new(),
    };
    let (mistakes, steps) = explaining_mistakes(play.map, &play.wrong_snapshots());
    if steps >= STEPS_TO_NAME {
        cause.mistakes = mistakes.into_iter().filter(|mistake| cause.breaks(mistake)).collect();
    }
    Some(cause)
}
