//! What to change, where the recorded facts settle it. Nothing here is tried out or guessed.

use super::cause::{Reason, Suspect};
use super::finding::{Finding, Lapse};
use super::outline::Op;
use super::recognise::Play;
use super::symptom::Symptom;
use super::trace::{Time, Trace, What};

#[derive(Clone, Debug, PartialEq)]
pub enum Remedy {
    ReadInput,
    /// The input's directions count from 1, and the table from 0.
    CountFromZero,

    WriteMoves,
    SkipEaten,
    LeaveLoop,
    /// The lowest index of the table, which follows its last.
    WrapDirection(i64),
    SetStep(i64),
    StoreDirection,
    Update(Lapse),
    /// The function that makes a copy, and the field that it leaves out.
    CarryOver(String, String),

    WriteBite,
    BiteOnlyFish,
    FreeOldCell,
    PassOverEmpty,
    LookFarther,

    /// With the name of the original.
    CopyDeeply(String),
    MakeLocal(String),
    /// Of two variables by this name.
    UseOne(String),
    CopyOrUndo,

    CountFirstFish(u8),
    KeepLarger(String),
    DeclareGlobal(String),
    PrintAnswer,
}

impl Remedy {
    /// What the first suspect settles or, failing that, the symptom.
    pub(super) fn of(
        play: &Play,
        symptom: &Symptom,
        finding: &Finding,
        first: &Suspect,
    ) -> Option<Self> {
        let trace = play.trace;
        let is_sea = |name| play.variables().iter().any(|it| it.split('.').next() == Some(name));
        Some(match (finding, &first.reason) {
            (_, Reason::Hides(name)) => Self::DeclareGlobal(name.clone()),
            (_, Reason::IsGlobal(name, _)) => Self::UseOne(name.clone()),
            (_, Reason::Shares(_)) => Self::CopyDeeply(original(trace, first.time)?),
            (_, Reason::OneForAll(name)) if !is_sea(name) => Self::MakeLocal(name.clone()),
            (_, Reason::Omits(field)) => {
                let function = &trace.outline[trace.frame(first.time).function?];
                Self::CarryOver(function.name.clone(), field.clone())
            }
            (Finding::ChangedByBranch(_), _) => Self::CopyOrUndo,
            (Finding::WrongStep(_), &Reason::Gives { right: Some(step), .. }) => {
                Self::SetStep(step)
            }
            (Finding::PastedBoard, _) => Self::ReadInput,
            (Finding::NoFishMoves, _) => Self::WriteMoves,
            (Finding::EatenFishMoves(_), _) => Self::SkipEaten,
            (Finding::NoSecondBite, _) => Self::WriteBite,
            (Finding::TurnNotKept { .. }, _) => Self::StoreDirection,
            (&(Finding::SwapNotKept(_, lapse) | Finding::MoveMiswritten(_, Some(lapse))), _)
                if lapse.is_stale =>
            {
                Self::Update(lapse)
            }
            _ => return symptom.remedy.clone(),
        })
    }
}

/// The first name in a copying statement for something that has the shared object in it.
fn original(trace: &Trace, copy: Time) -> Option<String> {
    let has_it = |&read: &Time| {
        let contents = trace[read].value.object().map(|it| trace.contents(it, read));
        trace.op(read).is_some_and(Op::is_place)
            && contents.is_some_and(|all| all.iter().any(|it| it.value == trace[copy].value))
    };
    let read = trace.all(What::Evaluation, trace.step_of(copy)..copy).find(has_it)?;
    Some(trace.outline.text_of(trace[read].site?).into())
}
