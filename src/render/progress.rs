//! How far a solution has come, and what to change next.

use super::style::{escape, list};
use crate::check::{Mark, Progress};
use crate::mistakes::Kind;
use crate::source::Language;
use crate::watch::{Lapse, Remedy};
use crate::words::{cause, remedy as say};

pub fn line(progress: &Progress) -> String {
    let mut right = Vec::from_iter(progress.marked(Mark::Right).map(part));
    if progress.is_first_round_only {
        right.insert(right.len().min(1), say::first_moves());
    }
    let wrong = list(progress.marked(Mark::Wrong).map(part), ", ");
    let sentences = [
        Some(if right.is_empty() {
            say::none_right_yet()
        } else {
            say::right_so_far(right.join(", "))
        }),
        (!wrong.is_empty()).then(|| say::wrong(wrong)),
        progress.next.map(part).map(say::next),
    ];
    list(sentences.into_iter().flatten(), " ")
}

pub fn part(kind: Kind) -> String {
    match kind {
        Kind::Input => say::input(),
        Kind::Move => say::moves(),
        Kind::Bite => say::bite(),
        Kind::Branch => say::branch(),
        Kind::Restore => say::restore(),
        Kind::Score => say::score(),
        Kind::Output => say::output(),
        Kind::Crash | Kind::Hang => kind.name(),
    }
}

pub(super) fn aspect(lapse: Lapse) -> String {
    if lapse.is_place { cause::place() } else { cause::heading() }
}

/// `variable` is the cause's.
pub(super) fn remedy(remedy: &Remedy, variable: &str, language: Language) -> String {
    escape(match remedy {
        Remedy::ReadInput => say::read_input(),
        Remedy::CountFromZero => say::count_from_zero(),
        Remedy::WriteMoves => say::write_moves(),
        Remedy::SkipEaten => say::skip_eaten(),
        Remedy::LeaveLoop => say::leave_loop(),
        Remedy::WrapDirection(first) => say::wrap_direction(first + 7, first),
        Remedy::SetStep(step) => say::set_step(step),
        Remedy::StoreDirection => say::store_direction(variable),
        Remedy::Update(lapse) => say::update(aspect(*lapse), lapse.fish, variable),
        Remedy::CarryOver(function, field) => say::carry_over(function, field),
        Remedy::WriteBite => say::write_bite(),
        Remedy::BiteOnlyFish => say::bite_only_fish(),
        Remedy::FreeOldCell => say::free_old_cell(),
        Remedy::PassOverEmpty => say::pass_over_empty(),
        Remedy::LookFarther => say::look_farther(),
        Remedy::CopyDeeply(name) if language == Language::Python => say::deepcopy(name),
        Remedy::CopyDeeply(name) => say::copy_each(name),
        Remedy::MakeLocal(name) => say::make_local(name),
        Remedy::UseOne(name) => say::use_one(name),
        Remedy::CopyOrUndo => say::copy_or_undo(variable),
        Remedy::CountFirstFish(fish) => say::count_first_fish(fish),
        Remedy::KeepLarger(name) => say::keep_larger(name),
        Remedy::DeclareGlobal(name) => say::declare_global(name),
        Remedy::PrintAnswer => say::print_answer(),
    })
}
