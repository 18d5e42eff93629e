//! From the events that the walk has come to, to a few lines.

use std::collections::BTreeMap;

use super::{Candidate, Stage, Walk};
use crate::follow::SeaPair;
use crate::watch::cause::{Reason, Suspect};
use crate::watch::finding::Finding;
use crate::watch::proof::holds_board;

const MAX_LINES: usize = 3;
/// A line with less than this share of the first one's score would only fill a place.
const MIN_SHARE: f64 = 0.05;

/// The scores of a line's parts, and the part that it is shown for.
struct Line<'w> {
    sum: f64,
    candidate: &'w Candidate,
    suspect: Suspect,
}

impl Line<'_> {
    fn is_telling(&self) -> bool {
        self.suspect.reason != Reason::OnTheWay
    }

    fn is_omission(&self) -> bool {
        matches!(self.suspect.reason, Reason::Leaves { .. } | Reason::Omits(_))
    }

    /// Whether it is inside a run of lines beside which a write may be missing. The ends mark that.
    fn is_between(&self, others: &[Self]) -> bool {
        let is_beside = |it: &&Self| {
            it.is_omission()
                && it.sum >= self.sum
                && it.suspect.line.abs_diff(self.suspect.line) == 1
        };
        self.is_omission() && others.iter().filter(is_beside).count() == 2
    }

    /// No line is shown just to fill a place, nor a third where a write may be missing, nor a second
    /// that does not run.
    fn adds_to(&self, shown: &[&Self]) -> bool {
        match self.suspect.reason {
            Reason::NotRun => shown.iter().all(|it| it.suspect.reason != Reason::NotRun),
            _ if self.is_omission() => shown.iter().any(|it| !it.is_omission()) || shown.len() == 1,
            _ => self.is_telling(),
        }
    }

    fn join(self, earlier: Self) -> Self {
        let sum = self.sum + earlier.sum;
        let merit = |line: &Self| (line.is_telling(), line.candidate.score.0);
        Self { sum, ..if merit(&self) > merit(&earlier) { self } else { earlier } }
    }
}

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
        let mut lines = BTreeMap::<_, Line>::new();
        for candidate in parts.into_values() {
            let Some(suspect) = self.explain(candidate) else { continue };
            let part = Line { sum: candidate.score.0, candidate, suspect };
            let known = lines.remove(&part.suspect.line);
            lines.insert(part.suspect.line, known.into_iter().fold(part, Line::join));
        }
        let mut lines = Vec::from_iter(lines.into_values());
        lines.sort_by(|a, b| b.sum.total_cmp(&a.sum));
        let least = lines.first()?.sum * MIN_SHARE;
        let mut shown = Vec::<&Line>::new();
        for line in lines.iter().filter(|line| line.sum >= least && !line.is_between(&lines)) {
            if shown.is_empty() || shown.len() < MAX_LINES && line.adds_to(&shown) {
                shown.push(line);
            }
        }
        // A test that reads what another branch has left is not where the fault is.
        let undoing = shown.iter().find(|line| line.candidate.is_undo);
        let stage = self.stage(undoing.unwrap_or(&shown[0]).candidate);
        Some((shown.iter().map(|line| line.suspect.clone()).collect(), stage))
    }

    fn stage(&self, candidate: &Candidate) -> Stage {
        // No bite, however wrong, misplaces more than the fish of its two cells.
        let misplaced = |seas: SeaPair| seas.theirs.misplaced(self.play.map, seas.moment).len();
        let is_stale = self.symptom.round > Some(0) && self.symptom.seas.map_or(0, misplaced) > 2;
        let is_undone =
            self.symptom.finding == Finding::WrongStart && (self.is_wrongly_undone || is_stale);
        let is_unread = || self.symptom.round == Some(0) && !holds_board(self.play);
        match candidate.time {
            _ if candidate.is_undo || is_undone => Stage::Undo,
            time if self.play.is_in_round(time) => Stage::Turn,
            time if self.reading.contains(&time) && is_unread() => Stage::Input,
            _ if matches!(candidate.reason, Some(Reason::Leaves { .. })) => Stage::Bite,
            _ => Stage::Search,
        }
    }
}
