//! A search that went right, and an answer that did not.

use super::case::{Blame, Case};
use crate::map::NodeId;
use crate::watch::cause::Finding;
use crate::watch::outline::{Form, Statement};
use crate::watch::recording::{Event, Time, VariableId};

/// A total above this is no fish's number, so no variable holds it by chance.
const LARGEST_FISH: u32 = 16;
/// More prints than this are not just the answer's.
const MAX_CLOSING_PRINTS: usize = 3;
const MAX_HOPS: usize = 60;

impl<'a> Case<'_, 'a> {
    /// The prints that ran, in the order in which they finished.
    fn prints(&self) -> impl DoubleEndedIterator<Item = (Time, &'a Statement)> {
        let all = self.recording.executed(0..self.recording.end());
        let mut prints = Vec::from_iter(all.filter(|(_, statement)| statement.prints()));
        prints.sort_by_cached_key(|&(time, _)| self.recording.finish(time));
        prints.into_iter()
    }

    /// The lines that print before the search is over, which a solution's logic does not suffer from.
    pub fn debug_prints(&self) -> Vec<Option<usize>> {
        let over = self.rounds.all.last().map_or(self.recording.end(), |round| round.end());
        let (last, mut lines) = (self.prints().next_back(), Vec::new());
        let is_early = |(time, print): (Time, &Statement)| {
            last.is_some_and(|last| {
                time != last.0 && (time < over || print.function != last.1.function)
            })
        };
        if self.prints().count() > MAX_CLOSING_PRINTS || self.prints().any(is_early) {
            lines.extend(
                self.prints()
                    .map(|(_, print)| Some(print.line))
                    .filter(|&line| line != last.map(|it| it.1.line)),
            );
        }
        lines
    }

    /// The answer is printed with a label, in a list, or twice.
    pub fn dressed_answer(&self) -> Option<Blame> {
        let lines = Vec::from_iter(self.prints().map(|(_, print)| Some(print.line)));
        self.debug_prints().is_empty().then(|| Blame::new(Finding::ExtraOutput, lines))
    }

    pub fn nothing_printed(&self) -> Blame {
        let (recording, all) = (self.recording, 0..self.recording.end());
        let redirect = recording
            .executed(all.clone())
            .find(|(_, it)| it.redirects_output())
            .map(|(_, it)| it.line);
        let unrun = recording
            .outline
            .statements
            .iter()
            .rfind(|it| it.prints() && self.prints().all(|(_, ran)| ran.line != it.line));
        let is_way_past = |(_, it): &(Time, &Statement)| {
            self.is_conditional_jump(it) && unrun.is_some_and(|print| print.function == it.function)
        };
        let jump = recording.executed(all.clone()).rev().find(is_way_past).map(|(_, it)| it.line);
        let last_call = recording.executed(all).rev().find(|&(time, _)| {
            recording.frame(time).depth <= usize::from(recording.statement(1).is_none())
        });
        let after_search = self
            .prints()
            .next_back()
            .filter(|&(time, _)| last_call.is_some_and(|(last, _)| time + 4 >= last));
        let lines = [redirect, jump, after_search.map(|(_, it)| it.line), unrun.map(|it| it.line)];
        let has_line = lines.iter().any(Option::is_some);
        Blame::new(
            Finding::NothingPrinted,
            lines.into_iter().chain([last_call.filter(|_| !has_line).map(|(_, it)| it.line)]),
        )
    }

    /// Whether a statement keeps the greater of what a variable holds and something else.
    fn keeps_best(&self, statement: &Statement) -> bool {
        let guard = self.recording.outline.guard(statement);
        let is_compared = |name: &String| {
            statement.compares()
                && statement.names.iter().filter(|&other| other == name).count() > 1
                || guard.is_some_and(|guard| {
                    guard.compares()
                        && guard.mentions(name)
                        && statement.names.iter().all(|it| guard.mentions(it))
                })
        };
        statement.form == Form::Plain && statement.assigned.last().is_some_and(is_compared)
    }

    /// A variable that holds the answer as the last print runs, and is meant to.
    fn holder_of_answer(&self, print: (Time, &Statement)) -> Option<VariableId> {
        let (recording, answer) = (self.recording, i64::from(self.map.answer()));
        let holds = |&id: &VariableId| {
            let written = recording
                .history(id, print.0)
                .last()
                .and_then(|&(time, _)| recording.statement(time));
            recording.number(id, print.0) == Some(answer)
                && (print.1.mentions(recording.variable(id).name)
                    && recording.named(recording.variable(id).name, print.0) == Some(id)
                    || written.is_some_and(|statement| self.keeps_best(statement)))
        };
        recording.in_scope(print.0).find(holds)
    }

    pub fn other_printed(&self) -> Option<Blame> {
        let print = self.prints().next_back()?;
        let holder = self.holder_of_answer(print)?;
        let shadows = print.1.names.iter().filter_map(|name| self.recording.named(name, print.0));
        let shadows =
            shadows.filter(|&id| id != holder && self.recording.number(id, print.0).is_some());
        let writes = shadows.filter_map(|id| Some(self.recording.history(id, print.0).last()?.0));
        let others = self.prints().rev().skip(1).take(1).filter(|&(time, _)| {
            self.recording.frame(time).depth == self.recording.frame(print.0).depth
        });
        let lines = Vec::from_iter(
            self.lines([print.0].into_iter().chain(writes).chain(others.map(|(time, _)| time))),
        );
        let name = self.recording.variable(holder).name;
        let is_shadowed =
            print.1.mentions(name) && self.recording.named(name, print.0) != Some(holder);
        let finding = if is_shadowed { Finding::Shadowed } else { Finding::OtherPrinted };
        Some(Blame::new(finding(self.map.answer()), lines).in_variable(holder))
    }

    /// When some variable held the answer, with the search at the end of a best game.
    pub fn answer_reached(&self) -> Option<(VariableId, Time)> {
        let (recording, answer) = (self.recording, self.map.answer());
        let text = Some(answer.to_string()).filter(|_| answer > LARGEST_FISH)?;
        let is_near_best = |time: Time| {
            self.rounds.context[time]
                .and_then(|round| self.course.nodes.get(round))
                .is_some_and(|nodes| nodes.iter().any(|&node| self.map[node].best == answer))
        };
        let writes = recording
            .variables()
            .flat_map(|id| recording.variable(id).history.iter().map(move |write| (id, write)));
        let writes = writes.filter(|(_, (time, value))| {
            *value == text && !self.is_in_round(*time) && is_near_best(*time)
        });
        writes.map(|(id, &(time, _))| (id, time)).min_by_key(|&(_, time)| time)
    }

    pub fn wrong_total(&self, printed: i64) -> Option<Blame> {
        let (recording, answer) = (self.recording, self.map.answer());
        let best = self.map.best_end(NodeId::ROOT);
        let keepers = || recording.outline.statements.iter().filter(|it| self.keeps_best(it));
        let chain = self.chain_to_print(printed);
        let keeper = chain
            .iter()
            .find(|(_, it)| self.keeps_best(it))
            .map(|&(_, it)| it)
            .or_else(|| keepers().next_back());
        let keeper_lines = keeper.map(|it| self.jump_lines(it)).unwrap_or_default();
        let was_never_kept = chain.len() <= 2
            && keeper.is_some_and(|keeper| {
                recording.executed(0..recording.end()).all(|(_, it)| it.line != keeper.line)
            });
        let reached = self.answer_reached();
        if reached.is_some() || was_never_kept {
            let from = reached.map_or(self.rounds.all.first()?.end(), |(_, time)| time);
            let is_in_search =
                |it: &Statement| keeper.is_some_and(|keeper| keeper.function == it.function);
            let until = self
                .rounds
                .all
                .iter()
                .map(|round| round.start())
                .filter(|&start| start > from)
                .nth(1)
                .unwrap_or(recording.end());
            let jump = recording.executed(from..until).find(|&(time, it)| {
                !self.is_in_round(time)
                    && self.is_conditional_jump(it)
                    && it.leaves_loop()
                    && is_in_search(it)
            });
            let lines = [
                jump.map(|(_, it)| it.line),
                Some(keeper?.line),
                keeper_lines[0],
                chain.last().map(|(_, it)| it.line),
            ];
            return Some(Blame {
                variable: reached.map(|(id, _)| id),
                ..Blame::new(Finding::TotalNotKept(answer), lines).at(best)
            });
        }
        let start = chain.last().map(|(_, it)| it.line);
        let sum = chain.iter().rev().find(|(_, it)| it.text.contains('+')).map(|(_, it)| it.line);
        let is_short_of_first =
            printed + i64::from(self.map[NodeId::ROOT].prey()) == i64::from(answer);
        let lines = if is_short_of_first {
            [start, sum, keeper_lines[1]]
        } else {
            [sum, start, keeper_lines[1]]
        };
        Some(Blame::new(Finding::WrongTotal(answer), lines).at(best))
    }

    /// The statements through which the printed number came, from the print back to where it began.
    fn chain_to_print(&self, mut number: i64) -> Vec<(Time, &'a Statement)> {
        let recording = self.recording;
        let mut chain = Vec::from_iter(self.prints().next_back());
        while let Some(&(time, statement)) = chain.last().filter(|_| chain.len() < MAX_HOPS) {
            let own = recording.steps[time].frame;
            let began = (0..=time)
                .rev()
                .find(|&it| {
                    recording.steps[it].frame == own
                        && recording.steps[it].event == Event::Statement
                })
                .unwrap_or(time);
            let variables = statement.names.iter().filter_map(|name| recording.named(name, began));
            let mut inputs = Vec::from_iter(variables.filter_map(|id| {
                Some((recording.number(id, began)?, recording.history(id, began).last()?.0))
            }));
            let returns = (began + 1..recording.finish(time)).filter(|&it| {
                recording.steps[it].event == Event::Return && recording.steps[it].frame == own
            });
            for back in returns {
                let result = recording.variables().find(|&id| {
                    recording.variable(id).name == "return"
                        && recording.variable(id).history[0].0 == back - 1
                });
                inputs.extend(result.and_then(|id| Some((recording.number(id, back)?, back - 1))));
            }
            inputs.retain(|&(value, written)| {
                value <= number && chain.iter().all(|&(seen, _)| seen != written)
            });
            let is_total = |&&(value, _): &&(i64, Time)| {
                value == number || statement.text.contains('+') && value > 0
            };
            let Some(&(value, written)) =
                inputs.iter().filter(is_total).max_by_key(|(value, _)| *value)
            else {
                break;
            };
            let written = if recording.steps[written].event == Event::Call {
                written.saturating_sub(1)
            } else {
                written
            };
            let Some(source) = recording.statement(written).filter(|it| !it.reads_input()) else {
                break;
            };
            number = value;
            chain.push((written, source));
        }
        chain
    }
}
