//! From the events that the walk has come to, to a few lines.

use std::collections::BTreeMap;

use super::{Candidate, Stage, Walk};
use crate::watch::cause::{Reason, Suspect};
use crate::watch::finding::Finding;

const MAX_LINES: usize = 3;
/// A line with less than this share of the first one's score would only fill a place.
const MIN_SHARE: f64 = 0.05;

impl Walk<'_, '_> {
    /// The suspects, and the stage of the first. None if there is none.
    pub(super) fn rank(mut self) -> Option<(Vec<Suspect>, Stage)> {
        self.weigh_history();
        let mut parts = BTreeMap::<_, &Candidate>::new();
        for candidate in &self.candidates {
            let Some(span) = self.span(candidate) else { continue };
            let known = parts.entry((span.start, span.end)).or_insert(candidate);
            if (candidate.score.0, candidate.time) > (known.score.0, known.time) {
                *known = candidate;
            }
        }
        // Each part of a line is one more place in it where the fault may be.
        let mut lines = BTreeMap::<_, (f64, &Candidate)>::new();
        for (&(start, _), &candidate) in &parts {
            let (sum, best) =
                lines.entry(self.trace.outline.line_at(start)).or_insert((0.0, candidate));
            *sum += candidate.score.0;
            if candidate.score.0 > best.score.0 {
                *best = candidate;
            }
        }
        let mut lines = Vec::from_iter(lines.into_values());
        lines.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (&(most, first), mut omissions) = (lines.first()?, 0);
        // The last place is kept for something else than a third place where a write may be missing.
        lines.retain(|&(sum, candidate)| {
            let is_omission =
                matches!(candidate.reason, Some(Reason::Leaves { .. } | Reason::Omits(_)));
            omissions += usize::from(is_omission);
            sum >= most * MIN_SHARE && !(is_omission && omissions >= MAX_LINES)
        });
        // A line of which no more can be said than that it is on the way would only fill a place.
        let explained = lines.iter().filter_map(|(_, it)| self.explain(it)).enumerate();
        let telling = explained.filter(|(place, it)| *place == 0 || it.reason != Reason::OnTheWay);
        let suspects = telling.map(|(_, suspect)| suspect).take(MAX_LINES);
        // A test that reads what another branch has left is not where the fault is.
        let undoing = lines.iter().take(MAX_LINES).find(|(_, it)| it.is_undo);
        Some((suspects.collect(), self.stage(undoing.map_or(first, |it| it.1))))
    }

    fn stage(&self, candidate: &Candidate) -> Stage {
        let is_undone = self.is_wrongly_undone && self.symptom.finding == Finding::WrongStart;
        match candidate.time {
            _ if candidate.is_undo || is_undone => Stage::Undo,
            time if self.play.is_in_round(time) => Stage::Turn,
            time if self.reading.contains(&time) && self.symptom.round == Some(0) => Stage::Input,
            _ => Stage::Bite,
        }
    }
}
