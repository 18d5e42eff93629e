//! A watched program's first wrong step.

use super::part::{Excerpt, Part};
use super::style::{escape, list};
use super::{progress, story};
use crate::map::GameMap;
use crate::mistakes::Mistake;
use crate::source::Source;
use crate::watch::{Cause, Expected, Finding, Lapse, Reason, Suspect};
use crate::words::{cause as say, diagnosis, prints, reason};
use crate::{Direction, Obstacle};

/// The boards come first, so that the sentence and the lines end up next to the prompt.
pub fn parts(cause: &Cause, mistakes: &[&Mistake], source: &Source, map: &GameMap) -> Vec<Part> {
    let seas = cause.seas.map(|seas| Part::seas(captions(cause), seas, map));
    let mut parts = seas.unwrap_or_default();
    let excerpts = cause.suspects.iter().map(|suspect| excerpt(suspect, source)).collect();
    parts.extend([Part::Claim(sentence(cause)), Part::Code(escape(&source.path), excerpts)]);
    let right = match cause.due {
        Expected::Move(moment) => Some(story::event(&map[moment])),
        Expected::Choice(node) => Some(story::outlook(&map[node].round)),
        _ => None,
    };
    parts.extend(right.map(|right| Part::Paragraph(say::right_game(right))));
    let variable = cause.variable.as_deref().unwrap_or_default();
    match cause.remedy.as_ref().map(|it| progress::remedy(it, variable, source.language)) {
        // Of several that take the same steps, none is known to be the program's.
        Some(remedy) if mistakes.len() != 1 => parts.push(Part::Remedy(say::to_fix(remedy))),
        Some(remedy) => parts.push(Part::Remedy(say::to_fix_named(names(mistakes), remedy))),
        None => {
            parts.extend(mistakes.chunk_by(|a, b| a.advice.rule.0 == b.advice.rule.0).map(rule))
        }
    }
    parts
}

fn names(mistakes: &[&Mistake]) -> String {
    list(mistakes.iter().map(|it| it.name()), &diagnosis::either())
}

/// The one that all of these break.
fn rule(mistakes: &[&Mistake]) -> Part {
    Part::Paragraph(diagnosis::named_rule(names(mistakes), &mistakes[0].advice.rule))
}

/// Of their sea and the right one.
pub fn captions(cause: &Cause) -> [String; 2] {
    let theirs = cause.seas.and(cause.variable.as_deref());
    [theirs.map_or_else(say::your_board, |name| say::yours(escape(name))), prints::right()]
}

pub fn excerpt(suspect: &Suspect, source: &Source) -> Excerpt {
    let what = match &suspect.reason {
        Reason::Gives { value, right: None } => reason::gives(value),
        Reason::Gives { value, right: Some(right) } => reason::gives_not(value, right),
        Reason::Holds(value) => reason::holds(value),
        Reason::Tests(true) => reason::is_true(),
        Reason::Tests(false) => reason::is_false(),
        Reason::Sets { name, value, right: None } => reason::sets(name, value),
        Reason::Sets { name, value, right: Some(right) } => reason::sets_not(name, value, right),
        Reason::Unset(name) => reason::unset(name),
        Reason::Leaves { name, value } => reason::leaves(name, value),
        Reason::Omits(field) => reason::omits(field),
        Reason::Shares(name) => reason::shares(name),
        Reason::HandsOn(name) => reason::hands_on(name),
        Reason::OneForAll(name) => reason::one_for_all(name),
        Reason::Saves(value) => reason::saves(value),
        Reason::IsBoard => reason::is_board(),
        Reason::Declares => reason::declares(),
        Reason::HasItems(count) => reason::has_items(count),
        Reason::Hides(name) => reason::hides(name),
        Reason::Bites => reason::bites(),
        Reason::OnTheWay => reason::on_the_way(),
        Reason::Jumps => reason::jumps(),
        Reason::EndsAfter(passes) => reason::ends_after(passes),
        Reason::GoesOn => reason::goes_on(),
        Reason::Fails => reason::fails(),
        Reason::Runs => reason::runs(),
        Reason::IsLast => reason::is_last(),
        Reason::NeverRuns => reason::never_runs(),
        Reason::NotRun => reason::not_run(),
        Reason::Unreachable => reason::unreachable(),
        Reason::NoResult(function) => reason::no_result(function),
        Reason::IsGlobal(name, function) => reason::is_global(name, function),
        Reason::OnlyAxis { is_row: true } => reason::only_row(),
        Reason::OnlyAxis { is_row: false } => reason::only_column(),
    };
    let is_longer = suspect.last_line > suspect.line;
    let what = if is_longer { reason::up_to(suspect.last_line, what) } else { what };
    let values = list(suspect.values.iter().map(|(name, value)| format!("{name} = {value}")), ", ");
    let note = if values.is_empty() { what } else { reason::with(what, values) };
    Excerpt::marking(source, suspect.line, suspect.column, &suspect.text, escape(note))
}

pub fn sentence(cause: &Cause) -> String {
    let variable = escape(cause.variable.as_deref().unwrap_or_default());
    let way = |tried: Option<Direction>| tried.map_or_else(say::past_table, say::direction);
    let lapse = |lapse: Lapse| {
        let tell = if lapse.is_stale { say::not_updated } else { say::miswritten };
        tell(variable.clone(), progress::aspect(lapse), lapse.fish)
    };
    // On a wrong board, the program may have eaten another fish than the right game does there.
    let before_bite = &cause.route[..cause.route.len().saturating_sub(1)];
    let what = match cause.finding.clone() {
        Finding::PastedBoard => return say::pasted_board(),
        Finding::BoardMisread if variable.is_empty() => return say::board_not_read(),
        Finding::BoardMisread => return say::board_misread(variable),
        Finding::NothingPrinted => return say::nothing_printed(),
        Finding::OtherPrinted(total) => return say::other_printed(variable, total),
        Finding::ExtraOutput => return say::extra_output(),
        Finding::ChangedByBranch(branch) => {
            return say::changed_by_branch(
                story::eaten(before_bite),
                variable,
                story::eaten(&branch),
            );
        }
        Finding::WrongStart if !before_bite.is_empty() => {
            return say::wrong_after_bite(story::eaten(before_bite), variable);
        }
        Finding::NoFishMoves => return say::no_fish_moves(variable),

        Finding::FishSkipped(fish) => say::fish_skipped(fish),
        Finding::OutOfTurn(fish) => say::out_of_turn(fish),
        Finding::EatenFishMoves(fish) => say::eaten_fish_moves(fish, variable),
        Finding::MovesAgain(fish) => say::moves_again(fish),
        Finding::WrongDirection { fish, tried, right } => {
            say::wrong_direction(fish, way(tried), right)
        }
        Finding::WrongStep(direction) => say::wrong_step(direction),
        Finding::WrongTarget { fish, direction } => say::wrong_target(fish, direction),
        Finding::WronglyBlocked { fish, direction } => say::wrongly_blocked(fish, direction),
        Finding::NotTurned { fish, obstacle: Obstacle::Wall } => say::not_turned_at_wall(fish),
        Finding::NotTurned { fish, obstacle: Obstacle::Shark } => say::not_turned_at_shark(fish),
        Finding::TurnNotKept { fish, right } => say::turn_not_kept(fish, right, variable),
        Finding::SwapNotKept(fish, it) => say::swap_not_kept(fish, it.fish, lapse(it)),
        Finding::MoveMiswritten(fish, Some(it)) => say::in_turn(fish, lapse(it)),
        Finding::MoveMiswritten(fish, None) => say::move_miswritten(fish, variable),
        Finding::WrongHeading { tried, right } => say::wrong_heading(way(tried), right),
        Finding::WrongRay(heading) => say::wrong_ray(heading),
        Finding::ImpossibleBite(Some(cell)) => say::impossible_bite(cell),
        Finding::ImpossibleBite(None) => say::bite_of_nothing(),
        Finding::RoundRepeated => say::round_repeated(),
        Finding::WrongStart => say::wrong_start(variable),
        Finding::NoSecondBite => say::no_second_bite(),
        Finding::PreyUntried(fish) => say::prey_untried(fish),
        Finding::PreyRepeated(fish) => say::prey_repeated(fish),
        Finding::BestNotKept(total) => say::best_not_kept(total),
        Finding::WrongTotal(total) => say::wrong_total(total),
        Finding::WritesPastEnd => say::writes_past_end(),
        Finding::NoValue(name) => say::no_value(escape(name)),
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
