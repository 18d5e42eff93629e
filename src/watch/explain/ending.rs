//! A run in which no state was seen to go wrong, explained by how it ended.

use super::case::{Blame, Case, Ending};
use crate::map::NodeId;
use crate::watch::cause::Finding;
use crate::watch::outline::{Form, Statement};
use crate::watch::recording::LoopRun;
use crate::watch::value::is_large;
use crate::watch::view::{Recognition, View};

/// A search is 16 bites deep at most, with a few calls for each.
const ENDLESS_DEPTH: usize = 100;
/// No loop of a solution has a reason for so many passes.
const ENDLESS_PASSES: usize = 2000;
/// A test guards what comes at most this many steps after it.
const TEST_DISTANCE: usize = 12;

impl Case<'_, '_> {
    pub fn wrong_ending(&self, recognition: &Recognition) -> Option<Blame> {
        let answer = match self.ending {
            Ending::Right => return None,
            Ending::ExtraOutput => return self.dressed_answer(),
            Ending::Crash | Ending::Limit if self.recording.is_cut_short => return self.endless(),
            Ending::Crash => return Some(self.crash()),
            Ending::Limit => return None,
            Ending::Wrong(answer) => Some(answer).filter(|_| !self.recording.is_cut_short)?,
        };
        if let Some(blame) = answer.and_then(|_| self.other_printed()) {
            return Some(blame);
        }
        if self.rounds.all.is_empty() {
            return self
                .no_moves(recognition)
                .or_else(|| answer.is_none().then(|| self.nothing_printed()));
        }
        // A program need not play a round after which the game is over anyway. So a branch was
        // missed only if the answer is that of a game that was played, or of one bite more.
        let played = || self.map.ids().filter(|&node| self.course.has_played(node));
        let best_played = played().map(|node| self.map[node].score()).max().unwrap_or(0);
        let is_best_played = answer.is_some_and(|answer| {
            let bites = played()
                .flat_map(|node| &self.map[node].children)
                .map(|&child| self.map[child].score());
            answer < self.map.answer().into()
                && bites
                    .chain([best_played])
                    .any(|score| score >= best_played && i64::from(score) == answer)
        });
        let is_missed = |&node: &NodeId| {
            !self.map[node].children.is_empty() || is_best_played && self.answer_reached().is_none()
        };
        match (self.first_untried().filter(is_missed), answer) {
            (Some(missed), _) => self.untried(missed),
            (None, Some(answer)) => self.wrong_total(answer),
            (None, None) => Some(self.nothing_printed()),
        }
    }

    /// The state is recognised and the first bite is made in it, yet no fish ever moves there.
    fn no_moves(&self, recognition: &Recognition) -> Option<Blame> {
        let recording = self.recording;
        let (view, since) =
            recognition.holders.iter().find(|(view, _)| view.layout.shows_places())?;
        let rewrites = |id| {
            recording
                .variable(id)
                .history
                .iter()
                .filter(|&&(time, text)| time > *since && is_large(text))
                .count()
        };
        let is_still = recording.variables().all(|id| {
            rewrites(id) <= 3 || {
                let view = View { variable: id, ..view.clone() };
                let last = view.read(recording, recording.end());
                last.fish().len() >= 8
                    && (last.misplaced(self.map, NodeId::ROOT.start()) & last.fish()).is_empty()
            }
        });
        let passes = |run: &&LoopRun| run.boundaries[0] >= *since && run.boundaries.len() >= 15;
        let idle_loop =
            recording.loops.iter().find(passes).map(|run| recording.outline[run.statement].line);
        let is_unrun = |it: &&Statement| {
            recording.loops.iter().all(|run| recording.outline[run.statement].line != it.line)
        };
        let is_over_fish = |it: &&Statement| {
            it.form == Form::Loop && (it.text.contains("16") || it.text.contains("17"))
        };
        let unrun_loop = recording
            .outline
            .statements
            .iter()
            .filter(is_over_fish)
            .find(is_unrun)
            .map(|it| it.line);
        let lines = [idle_loop.or(unrun_loop).or(recording.line(recording.end() - 1))];
        let matters = !self.map[NodeId::ROOT].children.is_empty();
        (is_still && matters).then(|| {
            Blame::new(Finding::NoFishMoves, lines).in_variable(view.variable).at(NodeId::ROOT)
        })
    }

    fn crash(&self) -> Blame {
        let recording = self.recording;
        let time = recording.thrown_at.unwrap_or(recording.end() - 1);
        let round = self.rounds.context[time]
            .filter(|&round| round < self.course.nodes.len() && !self.is_in_round(time));
        if let Some(blame) = round.and_then(|round| self.wrong_heading(round, time)) {
            return Blame { node: self.node_at(time), ..blame };
        }
        // What it indexes with, and then what it indexes.
        let statement = recording.statement(time);
        let subscripts = statement.iter().flat_map(|it| &it.subscripts);
        let names = subscripts
            .clone()
            .flat_map(|it| &it.names)
            .chain(statement.iter().flat_map(|it| &it.names));
        let sources =
            names.filter_map(|name| recording.named(name, time)).map(|id| {
                match recording.number(id, time) {
                    Some(_) => recording
                        .history(id, time)
                        .last()
                        .and_then(|&(written, _)| recording.line(written)),
                    None => self.declaration(id),
                }
            });
        let arrays =
            subscripts.filter_map(|it| self.declaration(recording.named(&it.array, time)?));
        // An index just off the grid has passed a test of the bounds.
        let is_off_grid = |name: &&String| {
            let index = recording.named(name, time).and_then(|id| recording.number(id, time));
            index.is_some_and(|index| [-1, 4].contains(&index))
        };
        let off_grid = statement
            .and_then(|it| it.subscripts.iter().flat_map(|it| &it.names).find(is_off_grid));
        let mut recent = recording.executed(time.saturating_sub(TEST_DISTANCE)..time);
        let test =
            off_grid.and_then(|name| recent.rfind(|(_, it)| it.compares() && it.mentions(name)));
        let mut sources = sources.peekable();
        let lines = Vec::from_iter(
            [recording.line(time), test.map(|(_, it)| it.line), sources.next().flatten()]
                .into_iter()
                .chain(arrays.map(Some))
                .chain(sources),
        );
        Blame { node: self.node_at(time), ..Blame::new(Finding::Crash, lines).seen_at(time) }
    }

    fn endless(&self) -> Option<Blame> {
        let (recording, last) = (self.recording, self.recording.end() - 1);
        let blame = if recording.frame(last).depth >= ENDLESS_DEPTH {
            let calls = recording.stack(last).skip(2).take(2);
            Blame::new(
                Finding::EndlessRecursion { crashes: self.ending == Ending::Crash },
                Vec::from_iter(self.lines(calls)),
            )
        } else {
            let open = recording.loops.iter().filter(|run| {
                !run.is_whole
                    && run.boundaries.len() > ENDLESS_PASSES
                    && self.ending == Ending::Limit
            });
            let run = open.max_by_key(|run| run.boundaries.len())?;
            let pass =
                run.boundaries[run.boundaries.len() - 2]..run.boundaries[run.boundaries.len() - 1];
            let tail = recording
                .executed(pass)
                .rev()
                .filter(|(_, it)| it.form != Form::Loop)
                .map(|(_, it)| Some(it.line));
            Blame::new(
                Finding::EndlessLoop,
                Vec::from_iter(
                    [Some(recording.outline[run.statement].line)].into_iter().chain(tail),
                ),
            )
            .seen_at(run.boundaries[0])
        };
        Some(Blame { node: self.node_at(last), ..blame })
    }
}
