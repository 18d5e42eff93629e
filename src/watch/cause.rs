//! What watching found, as data.

use crate::follow::{Scene, Snapshot};
use crate::map::{Moment, NodeId};
use crate::mistakes::{Kind, Mistake};
use crate::{Board, Cell, Direction};

#[derive(Default)]
pub struct Watch {
    /// The names of the variables in which the sea was recognised.
    pub variables: Vec<String>,
    /// How many boards were watched, and how many of their rounds were followed and found right.
    pub boards: usize,
    pub right_rounds: usize,
    pub cause: Option<Cause>,
    /// The lines that print on the way, if that is all that is wrong.
    pub debug_prints: Vec<usize>,
    pub did_not_build: bool,
    /// The recorder's budget ended before the program did.
    pub was_cut_short: bool,
}

/// A program's first wrong step.
pub struct Cause {
    pub board: Board,
    pub finding: Finding,
    /// The fish eaten by then.
    pub route: Vec<u8>,
    /// At most three, the likeliest first.
    pub lines: Vec<usize>,
    pub variable: Option<String>,
    pub scene: Option<Scene>,
    /// Those of the catalogue that take the same wrong steps from here on.
    pub mistakes: Vec<&'static Mistake>,
    pub timeline: Timeline,
}

/// The program's steps around the wrong one.
#[derive(Default)]
pub struct Timeline {
    pub steps: Vec<Step>,
    pub first_wrong: usize,
    /// How many earlier steps are left out.
    pub skipped: usize,
}

/// A line, and the state once it has run.
pub struct Step {
    pub line: usize,
    pub numbers: Vec<(String, i64)>,
    pub theirs: Option<Snapshot>,
    pub due: Due,
}

/// Where the right game is at a step.
#[derive(Clone, Copy)]
pub enum Due {
    Opening,
    /// What the fish's turn that is under way should lead to.
    Move(Moment),
    /// The fish have moved, and the shark picks its prey.
    Choice(NodeId),
    /// The program has left the right game.
    Unknown,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    PastedBoard,
    BoardNotRead,

    NoFishMoves,
    FishSkipped(u8),
    WrongWay {
        fish: u8,
        took: Option<Direction>,
        right: Direction,
    },
    IntoShark(u8),
    /// The table of steps is wrong for this direction.
    WrongStep(Direction),
    TurnNotKept {
        fish: u8,
        right: Direction,
    },
    /// The mover is where it should be, and something else is not.
    MoveMiswritten(u8),
    MovesAgain(u8),
    /// After the last fish has had its turn.
    ExtraMove,
    /// The shark has taken such a direction from its prey.
    DirectionPastTable {
        fish: u8,
        value: i32,
    },
    StepPastTable(i32),
    /// With the number that each has for ↑.
    DirectionMiscounted {
        stored: i32,
        table: i32,
    },

    ImpossibleBite(Option<Cell>),
    PreyStays(u8),
    MarkerStays(Cell),
    BiteMiswritten,
    /// The shark is steered by another direction than its own, maybe one that a branch left.
    WrongHeading {
        is_from_branch: bool,
    },

    /// With the branch that was left, and the line that makes too shallow a copy.
    SharedByCopy {
        branch: Vec<u8>,
        line: usize,
    },
    NotRestored {
        branch: Vec<u8>,
    },
    WronglyRestored {
        branch: Vec<u8>,
    },
    /// The bite is made in another variable than the one that the fish move in.
    MovesInOtherCopy,
    /// A branch starts from a copy that was made before the fish moved.
    StaleCopy,

    Untried(u8),

    TotalNotKept(u32),
    WrongTotal(u32),

    NothingPrinted,
    OtherPrinted(u32),
    /// The variable that holds this answer is hidden by another of its name.
    Shadowed(u32),
    ExtraOutput,

    Crash,
    EndlessLoop,
    EndlessRecursion {
        crashes: bool,
    },
}

impl Cause {
    pub fn kind(&self) -> Kind {
        use Finding::*;
        match self.finding {
            PastedBoard | BoardNotRead => Kind::Input,
            NoFishMoves | FishSkipped(_) | WrongWay { .. } | IntoShark(_) | WrongStep(_) => {
                Kind::Move
            }
            TurnNotKept { .. } | MoveMiswritten(_) | DirectionPastTable { .. } => Kind::Move,
            MovesAgain(_) | ExtraMove | StepPastTable(_) | DirectionMiscounted { .. } => Kind::Move,
            WrongHeading { is_from_branch: false } => Kind::Bite,
            WrongHeading { is_from_branch: true } | StaleCopy => Kind::Restore,
            ImpossibleBite(_) | PreyStays(_) | MarkerStays(_) | BiteMiswritten => Kind::Bite,
            SharedByCopy { .. }
            | NotRestored { .. }
            | WronglyRestored { .. }
            | MovesInOtherCopy => Kind::Restore,
            Untried(_) => Kind::Branch,
            TotalNotKept(_) | WrongTotal(_) => Kind::Score,
            NothingPrinted | OtherPrinted(_) | Shadowed(_) | ExtraOutput => Kind::Output,
            Crash | EndlessRecursion { crashes: true } => Kind::Crash,
            EndlessLoop | EndlessRecursion { crashes: false } => Kind::Hang,
        }
    }

    /// Several mistakes may lead to the same boards, and only one be what was seen.
    pub fn could_be(&self, mistake: &Mistake) -> bool {
        match (&self.finding, mistake.id) {
            (finding, "shallow-grid-copy") => matches!(finding, Finding::SharedByCopy { .. }),
            (finding, "one-shared-backup") => matches!(finding, Finding::WronglyRestored { .. }),
            (Finding::MovesInOtherCopy | Finding::StaleCopy, _) => false,
            _ => mistake.kind == self.kind(),
        }
    }

    /// Whether it lies in the game, so that no other board could show an earlier one.
    pub fn is_in_game(&self) -> bool {
        !matches!(self.kind(), Kind::Score | Kind::Output)
    }
}

impl Watch {
    /// What was seen on this board or on a later one, whichever tells more.
    pub fn or_later(self, later: Self) -> Self {
        let rank = |watch: &Self| {
            let cause = watch.cause.as_ref();
            (cause.is_some_and(Cause::is_in_game), cause.is_some(), !watch.variables.is_empty())
        };
        let (boards, right_rounds) =
            (self.boards + later.boards, self.right_rounds + later.right_rounds);
        let was_cut_short = self.was_cut_short || later.was_cut_short;
        let is_later_better = rank(&later) > rank(&self) || rank(&self) == (false, false, false);
        Self { boards, right_rounds, was_cut_short, ..if is_later_better { later } else { self } }
    }
}
