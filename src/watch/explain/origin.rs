//! Where a wrong value came from: back through copies, parameters and returns to the write.

use super::case::Case;
use crate::watch::outline::{Form, Statement};
use crate::watch::recording::{Event, Time, VariableId};
use crate::watch::value::{self, Key};

const MAX_HOPS: usize = 64;
/// What share of their values a variable and its copy have in common at least, in per cent.
const LIKENESS: usize = 60;

/// A step that put the value into a variable.
#[derive(Clone, Copy)]
pub struct Hop {
    pub variable: VariableId,
    pub time: Time,
}

impl<'a> Case<'_, 'a> {
    /// The latest first. The last is the write that made the value.
    pub fn origin(&self, mut variable: VariableId, path: &[Key<'a>], mut time: Time) -> Vec<Hop> {
        let (mut hops, mut path) = (Vec::new(), path.to_vec());
        while hops.len() < MAX_HOPS
            && let Some(written) = self.recording.last_change(variable, &path, time)
        {
            hops.push(Hop { variable, time: written });
            let Some(source) = self.source(variable, &path, written, time) else { break };
            (variable, path, time) = (source.0, source.1, written);
        }
        hops
    }

    /// The variable that a step took the value from, and its path there.
    fn source(
        &self,
        copy: VariableId,
        path: &[Key<'a>],
        written: Time,
        later: Time,
    ) -> Option<(VariableId, Vec<Key<'a>>)> {
        let (recording, event) = (self.recording, self.recording.steps[written].event);
        let text = recording.text(copy, written + 1);
        // A parameter is its argument, and a change that is noticed after a call was made in it.
        if matches!(event, Event::Call | Event::Return) && written > 0 {
            let part = |text| {
                value::leaves(text)
                    .into_iter()
                    .find(|leaf| leaf.path == path)
                    .map(|leaf| (leaf.value, leaf.owner))
            };
            let shares_part =
                |other| part(other).is_some_and(|it| it.1.is_some() && Some(it) == part(text));
            let is_twin = |other| other == text || shares_part(other);
            let twin = recording
                .in_scope(written - 1)
                .find(|&id| id != copy && is_twin(recording.text(id, written)));
            if twin.is_some() {
                return twin.map(|twin| (twin, path.into()));
            }
        }
        if self.is_in_round(written) {
            return None;
        }
        let (statement, is_new) =
            (recording.statement(written)?, recording.text(copy, written).is_empty());
        let (ours, wanted) = (recording.leaves(copy, later), value::at(&value::leaves(text), path));
        let scope = if event == Event::Call { written.checked_sub(1)? } else { written };
        let mut best = None;
        for other in recording.in_scope(scope).filter(|&id| id != copy) {
            let is_named =
                self.nearby(statement).any(|near| near.mentions(recording.variable(other).name));
            let theirs = recording.leaves(other, written);
            for leaf in theirs.iter().filter(|leaf| (is_named || is_new) && leaf.value == wanted) {
                // A backup may be one of many in an array, or the other way round.
                let shared = leaf
                    .path
                    .iter()
                    .rev()
                    .zip(path.iter().rev())
                    .take_while(|(a, b)| a == b)
                    .count();
                let (their_prefix, our_prefix) =
                    (&leaf.path[..leaf.path.len() - shared], &path[..path.len() - shared]);
                if shared == 0 || !(their_prefix.is_empty() || our_prefix.is_empty()) {
                    continue;
                }
                let rest = Vec::from_iter(
                    ours.iter()
                        .filter_map(|it| Some((it.path.strip_prefix(our_prefix)?, it.value))),
                );
                let alike = rest
                    .iter()
                    .filter(|(rest, value)| {
                        value::at(&theirs, &[their_prefix, rest].concat()) == *value
                    })
                    .count();
                let rank = (is_named, alike);
                if alike * 100 >= rest.len() * LIKENESS
                    && best.as_ref().is_none_or(|(best, _)| rank > *best)
                {
                    best = Some((rank, (other, leaf.path.clone())));
                }
            }
        }
        best.map(|(_, source)| source)
    }

    /// A statement, and those that share a loop's body with it.
    fn nearby(&self, statement: &'a Statement) -> impl Iterator<Item = &'a Statement> {
        let outline = self.recording.outline;
        let parent = statement.parent.filter(|&parent| outline[parent].form == Form::Loop);
        let siblings = outline
            .statements
            .iter()
            .filter(move |other| parent.is_some() && other.parent == parent);
        siblings.chain([statement]).chain(parent.map(|parent| &outline[parent]))
    }

    /// The step that first put the object with this part of a variable into a second container as
    /// large as the first: a copy that shares its contents.
    pub fn shallow_copy(&self, hop: Hop, path: &[Key], before: Time) -> Option<Time> {
        let recording = self.recording;
        let (text, leaves) = (
            recording.text(hop.variable, hop.time + 1),
            recording.leaves(hop.variable, hop.time + 1),
        );
        let inner = leaves
            .iter()
            .find(|leaf| leaf.path == path)?
            .owner
            .filter(|&inner| Some(inner) != value::identity(text))?;
        let (mut holders, mut large) = (Vec::new(), Vec::new());
        for id in recording.variables() {
            for &(time, text) in
                recording.history(id, before).iter().filter(|(_, text)| text.contains(inner))
            {
                let Some(outer) = value::identity(text).filter(|&outer| outer != inner) else {
                    continue;
                };
                holders.push((time, outer));
                if !large.contains(&outer)
                    && value::leaves(text).len().abs_diff(leaves.len()) * 4 < leaves.len()
                {
                    large.push(outer);
                }
            }
        }
        holders.retain(|(_, outer)| large.contains(outer));
        holders.sort();
        let original = holders.first()?.1;
        let &(time, second) = holders.iter().find(|&&(_, outer)| outer != original)?;
        let is_younger_than_part = self.first_sight_of(second) >= Some(time);
        if is_younger_than_part || !self.is_in_round(time) && recording.statement(time)?.copies() {
            return Some(time);
        }
        // A move or a bite has put it into a row that both share, so the copy is what made the younger one.
        [original, second].map(|outer| self.first_sight_of(outer)).into_iter().max()?
    }

    /// A small object that had its address before is not it.
    fn first_sight_of(&self, object: &str) -> Option<Time> {
        let recording = self.recording;
        let writes = recording.variables().flat_map(|id| &recording.variable(id).history);
        writes
            .filter(|(_, text)| {
                value::identity(text) == Some(object) && value::leaves(text).len() >= 16
            })
            .map(|&(time, _)| time)
            .min()
    }

    /// Whether a step changed the value inside its object, rather than replacing the object.
    pub fn is_in_place(&self, hop: Hop, path: &[Key]) -> bool {
        let owner = |time| {
            let leaves = self.recording.leaves(hop.variable, time);
            leaves.iter().find(|leaf| leaf.path == path)?.owner
        };
        owner(hop.time).is_some() && owner(hop.time) == owner(hop.time + 1)
    }
}
