//! What can be seen to go wrong. Each holds the facts that its sentence states.

use super::slice::Stage;
use crate::mistakes::Kind;
use crate::{Cell, Direction, Obstacle};

#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Finding {
    PastedBoard,
    BoardMisread,

    NoFishMoves,
    FishSkipped(u8),
    /// Others move, and not this fish, whose turn it is.
    OutOfTurn(u8),
    EatenFishMoves(u8),
    MovesAgain(u8),
    /// `tried` is None for an index past the table.
    WrongDirection {
        fish: u8,
        tried: Option<Direction>,
        right: Direction,
    },
    /// The table of steps is wrong for this direction.
    WrongStep(Direction),
    WrongTarget {
        fish: u8,
        direction: Direction,
    },
    WronglyBlocked {
        fish: u8,
        direction: Direction,
    },
    NotTurned {
        fish: u8,
        obstacle: Obstacle,
    },
    TurnNotKept {
        fish: u8,
        right: Direction,
    },
    /// The mover, and what is wrong about the fish that it swaps with.
    SwapNotKept(u8, Lapse),
    MoveMiswritten(u8, Option<Lapse>),

    WrongHeading {
        tried: Option<Direction>,
        right: Direction,
    },
    WrongRay(Direction),
    /// With its cell, if that is in the sea and was seen.
    ImpossibleBite(Option<Cell>),
    RoundRepeated,
    WrongStart,
    /// With the route of that branch.
    ChangedByBranch(Vec<u8>),
    /// The fish move once, and the shark never looks for prey.
    NoSecondBite,
    PreyUntried(u8),
    PreyRepeated(u8),

    BestNotKept(u32),
    WrongTotal(u32),

    NothingPrinted,
    OtherPrinted(u32),
    ExtraOutput,

    WritesPastEnd,
    /// A variable of this name is read before it has one.
    NoValue(String),
    Crash,
    EndlessLoop,
    EndlessRecursion {
        crashes: bool,
    },
}

/// What a variable has wrong about a fish.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lapse {
    pub fish: u8,
    /// Or else its direction.
    pub is_place: bool,
    /// The turn has not written it at all.
    pub is_stale: bool,
}

impl Finding {
    /// The part of a solution that never happens, as in one that is half written.
    pub fn missing_part(&self) -> Option<Kind> {
        match self {
            Self::NoFishMoves => Some(Kind::Move),
            Self::NoSecondBite => Some(Kind::Bite),
            _ => None,
        }
    }

    pub fn id(&self) -> &'static str {
        self.into()
    }

    pub(super) fn is_at_wall(&self) -> bool {
        matches!(self, Self::NotTurned { obstacle: Obstacle::Wall, .. })
    }

    /// Totals are meant to outlast their branches.
    pub(super) fn is_about_total(&self) -> bool {
        matches!(self, Self::BestNotKept(_) | Self::WrongTotal(_) | Self::OtherPrinted(_))
    }

    /// A fish or the shark may go wrong for what an earlier stage has left it.
    pub(super) fn kind(&self, stage: Stage) -> Kind {
        use Finding::*;
        match (self, stage) {
            (PastedBoard | BoardMisread, _) => Kind::Input,
            (NothingPrinted | OtherPrinted(_) | ExtraOutput, _) => Kind::Output,
            (BestNotKept(_) | WrongTotal(_), _) => Kind::Score,
            (EndlessLoop | EndlessRecursion { crashes: false }, _) => Kind::Hang,
            (WritesPastEnd | NoValue(_) | Crash | EndlessRecursion { crashes: true }, _) => {
                Kind::Crash
            }
            (ChangedByBranch(_), _) | (_, Stage::Undo) => Kind::Restore,
            (WrongDirection { .. } | WrongHeading { .. }, Stage::Input) => Kind::Input,
            (WrongHeading { .. }, Stage::Turn) => Kind::Move,
            (NoSecondBite | PreyUntried(_) | PreyRepeated(_), _) => Kind::Branch,
            (WrongHeading { .. } | WrongRay(_) | ImpossibleBite(_) | WrongStart, _) => Kind::Bite,
            (EatenFishMoves(_), _) | (WronglyBlocked { .. } | NotTurned { .. }, Stage::Bite) => {
                Kind::Bite
            }
            _ => Kind::Move,
        }
    }

    /// Whether this is what a mistake of the catalogue would first be seen to do.
    pub(super) fn allows(&self, mistake: &str) -> bool {
        use Finding::*;
        match mistake {
            "turn-not-kept" => matches!(self, TurnNotKept { .. }),
            "empty-cell-blocks" => matches!(self, WronglyBlocked { .. }),
            // A program with one mark for the shark and for no fish takes the very same steps.
            "old-cell-not-cleared" => false,
            "shark-does-not-block" => matches!(self, NotTurned { obstacle: Obstacle::Shark, .. }),
            "shark-keeps-direction" => matches!(self, WrongHeading { .. }),
            "turns-accumulate" | "turns-clockwise" => {
                matches!(self, WrongDirection { .. } | WrongStep(_))
            }
            _ => true,
        }
    }
}
