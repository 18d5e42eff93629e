//! A round that starts from a wrong sea.

use super::{Lead, Symptom};
use crate::watch::cause::Expected;
use crate::watch::finding::Finding;
use crate::watch::recognise::{Play, RoundId, Standing, View};
use crate::watch::weight;

/// Wrong entries mostly have one cause, so a few stand for all.
const MAX_ENTRIES: usize = 6;

/// `view` is the one at fault, if others are right.
pub fn wrong_start<'a>(
    play: &Play<'a>,
    round: RoundId,
    view: Option<&View<'a>>,
) -> Option<Symptom> {
    let (trace, moment, period) = (play.trace, play.node(round)?.start(), play.approach(round));
    let (variable, seas) = play.seas(round, period.end, moment, view);
    let views = play.rounds[round].views.iter().filter(|it| view.is_none_or(|view| view == *it));
    let mut symptom = Symptom::new(Finding::WrongStart, period.clone());
    for view in views {
        let mut entries = view.entries(trace, period.end, &play.map[moment].sea);
        entries.retain(|entry| matches!(entry.standing, Standing::Wrong(_)));
        for leaf in entries.iter().take(MAX_ENTRIES).map(|entry| &entry.leaf) {
            let held = |write| Lead::held(trace, view, leaf, write);
            symptom = symptom.leads([held(leaf.written), held(leaf.placed)], weight::CERTAIN);
        }
    }
    // A list that is too short has no entry to be wrong.
    if symptom.leads.is_empty() {
        let born = play.rounds[round].views.iter().map(|view| trace.born(view.object));
        symptom = symptom
            .leads(born.map(|time| Lead::Value(time, None)), weight::CERTAIN)
            .lead(Lead::Prevented(period), weight::AFTERWARDS);
    }
    Some(Symptom {
        round: Some(round),
        node: Some(moment.node),
        variable: Some(variable),
        seas: Some(seas),
        due: Expected::Move(moment),
        ..symptom
    })
}
