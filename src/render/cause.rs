//! A watched program's first wrong step.

use super::part::Part;
use super::story;
use super::style::escape;
use crate::map::GameMap;
use crate::source::Source;
use crate::watch::{Cause, Finding};
use crate::words::{cause as say, prints};

/// The boards come first, so that the sentence and the lines end up next to the prompt.
pub fn parts(cause: &Cause, source: &Source, map: &GameMap) -> Vec<Part> {
    let scene = cause.scene.map(|scene| Part::scene(captions(cause), scene, map));
    let mut parts = scene.unwrap_or_default();
    parts.extend([Part::Claim(sentence(cause)), Part::code(source, cause.lines.iter().copied())]);
    parts
}

/// Of their sea and the right one.
pub fn captions(cause: &Cause) -> [String; 2] {
    let theirs = cause.variable.as_deref().filter(|_| cause.scene.is_some());
    [theirs.map_or_else(say::your_board, |name| say::yours(escape(name))), prints::right()]
}

pub fn sentence(cause: &Cause) -> String {
    let variable = escape(cause.variable.as_deref().unwrap_or_default());
    let back_from = |branch: &[u8], what| say::after_branch(story::eaten(branch), what);
    let what = match &cause.finding {
        Finding::PastedBoard => return say::pasted_board(),
        Finding::BoardNotRead => return say::board_not_read(),
        Finding::NothingPrinted => return say::nothing_printed(),
        Finding::OtherPrinted(total) => return say::other_printed(variable, total),
        Finding::Shadowed(total) => return say::shadowed(variable, total),
        Finding::ExtraOutput => return say::extra_output(),
        Finding::SharedByCopy { branch, line } => {
            return back_from(branch, say::shared_by_copy(variable, line));
        }
        Finding::NotRestored { branch } => return back_from(branch, say::not_restored(variable)),
        Finding::WronglyRestored { branch } => {
            return back_from(branch, say::wrongly_restored(variable));
        }

        Finding::NoFishMoves => say::no_fish_moves(variable),
        Finding::FishSkipped(fish) => say::fish_skipped(fish),
        Finding::WrongWay { fish, took: Some(took), right } => say::wrong_way(fish, took, right),
        Finding::WrongWay { fish, took: None, right } => say::stays(fish, right),
        Finding::IntoShark(fish) => say::into_shark(fish),
        Finding::WrongStep(direction) => say::wrong_step(variable, direction),
        Finding::TurnNotKept { fish, right } => say::turn_not_kept(fish, right, variable),
        Finding::MoveMiswritten(fish) => say::move_miswritten(fish, variable),
        Finding::MovesAgain(fish) => say::moves_again(fish),
        Finding::ExtraMove => say::extra_move(),
        Finding::DirectionPastTable { fish, value } => say::direction_past_table(fish, value),
        Finding::DirectionMiscounted { stored, table } => {
            say::direction_miscounted(stored, variable, table)
        }
        Finding::StepPastTable(value) => say::step_past_table(value),
        Finding::ImpossibleBite(Some(cell)) => say::impossible_bite(cell),
        Finding::ImpossibleBite(None) => say::bite_after_end(),
        Finding::PreyStays(fish) => say::prey_stays(fish, variable),
        Finding::MarkerStays(cell) => say::marker_stays(cell, variable),
        Finding::BiteMiswritten => say::bite_miswritten(variable),
        Finding::WrongHeading { is_from_branch: false } => say::wrong_heading(variable),
        Finding::WrongHeading { is_from_branch: true } => say::heading_overwritten(variable),
        Finding::MovesInOtherCopy => say::moves_in_other_copy(variable),
        Finding::StaleCopy => say::stale_copy(variable),
        Finding::Untried(fish) => say::untried(fish),
        Finding::TotalNotKept(total) => say::total_not_kept(total),
        Finding::WrongTotal(total) => say::wrong_total(total),
        Finding::Crash => say::crashes(),
        Finding::EndlessLoop => say::endless_loop(),
        Finding::EndlessRecursion { .. } => say::endless_recursion(),
    };
    if cause.route.is_empty() {
        let mut letters = what.chars();
        return letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    }
    say::after(story::eaten(&cause.route), what)
}
