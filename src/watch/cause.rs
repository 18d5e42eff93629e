//! What watching found, as data.

use super::finding::Finding;
use super::outline::Span;
use super::proof::Proofs;
use super::remedy::Remedy;
use crate::Board;
use crate::follow::{SeaPair, Snapshot};
use crate::map::{Moment, NodeId};
use crate::mistakes::{Kind, Mistake};

const DIRECT: u8 = 3;

#[derive(Default)]
pub struct Watch {
    /// The expressions in which the sea was recognised.
    pub variables: Vec<String>,
    /// How many boards were watched, and how many of their rounds were followed and found right.
    pub boards: usize,
    pub right_rounds: usize,
    pub proofs: Proofs,
    pub cause: Option<Cause>,
    /// The lines that print on the way, if that is all that is wrong.
    pub debug_prints: Vec<usize>,
    pub unwatched: Option<Unwatched>,
}

/// Why some or all of a run was not seen.
#[derive(Clone, Debug, PartialEq)]
pub enum Unwatched {
    /// The source is too large, or too deeply nested.
    NotParsed,
    /// What another file does would be blamed on this one.
    SeveralFiles,
    DidNotBuild,
    /// The recorder's budget ended before the program did.
    CutShort,
    /// The loop with this head used the budget up before the game began.
    LongLoop(Span),
    /// The copy ended otherwise than the program.
    CopyDiffers,
    /// teenshark itself failed.
    Failed,
}

/// A program's first wrong step.
pub struct Cause {
    pub board: Board,
    pub finding: Finding,
    pub kind: Kind,
    /// The fish eaten by then.
    pub route: Vec<u8>,
    /// One to three, the likeliest first, each on a line of its own.
    pub suspects: Vec<Suspect>,
    pub remedy: Option<Remedy>,
    pub variable: Option<String>,
    pub seas: Option<SeaPair>,
    pub due: Expected,
    /// Those of the catalogue that take the same wrong steps from here on.
    pub mistakes: Vec<&'static Mistake>,
    pub timeline: Timeline,
}

/// A part of a line, and what was recorded there.
#[derive(Clone, Debug)]
pub struct Suspect {
    pub line: usize,
    /// Where the part begins in its line, in bytes, and its text.
    pub column: usize,
    pub text: String,
    /// The line that it ends on.
    pub last_line: usize,
    pub reason: Reason,
    /// What it read: names and values.
    pub values: Vec<(String, String)>,
    /// The event that it is shown for.
    pub(super) time: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Gives {
        value: String,
        right: Option<i64>,
    },
    /// It makes a container with this in it.
    Holds(String),
    Tests(bool),
    Sets {
        name: String,
        value: String,
        right: Option<i64>,
    },
    /// It is declared, and what was read of it was never set.
    Unset(String),
    /// The value is wrong although this has run. A statement may be missing beside it.
    Leaves {
        name: String,
        value: String,
    },
    /// It makes a copy, in which this field has its default and not the original's value.
    Omits(String),
    /// It copies a container, but this part of it is the original's.
    Shares(String),
    /// The branch that changed this had it from here.
    HandsOn(String),
    /// It declares a global that another branch has changed.
    OneForAll(String),
    /// It keeps this value, which is wrong once it is put back.
    Saves(String),
    Declares,
    IsBoard,
    /// It makes a list that the program then runs past the end of.
    HasItems(usize),
    /// The function has a variable of its own by the name of a global.
    Hides(String),
    Bites,
    /// The wrong value, or what holds it, comes this way.
    OnTheWay,
    Jumps,
    EndsAfter(usize),
    /// The loop goes on after this.
    GoesOn,
    Fails,
    Runs,
    /// The program ends with it.
    IsLast,
    NeverRuns,
    NotRun,
    /// It follows a jump.
    Unreachable,
    /// The function of this name ends after it, and gives no value back.
    NoResult(String),
    /// It is the global of this name, and not this function's variable.
    IsGlobal(String, String),
    /// It adds a step to a row, or to a column, and nothing does so to the other.
    OnlyAxis {
        is_row: bool,
    },
}

/// The program's steps around the wrong one, and around each suspect's.
#[derive(Default)]
pub struct Timeline {
    pub steps: Vec<Step>,
    /// The step by which the symptom is there, and that of each suspect.
    pub symptom: usize,
    pub suspects: Vec<usize>,
}

/// A line, and the state once it has run.
pub struct Step {
    pub line: usize,
    /// Names and values.
    pub numbers: Vec<(String, String)>,
    pub theirs: Option<Snapshot>,
    pub due: Expected,
    /// The round of the right game that the program is at, or was meant to be.
    pub node: Option<NodeId>,
    /// Whether that round's prey is eaten here.
    pub is_bite: bool,
    /// How many steps just before it are left out.
    pub skipped: usize,
}

/// Where the right game is at a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expected {
    Opening,
    /// The bite, or the fish's turn, that is under way should lead to this.
    Move(Moment),
    /// The fish have moved, and the shark picks its prey.
    Choice(NodeId),
    /// The program has left the right game.
    Lost,
    /// No round was recognised.
    Unknown,
}

impl Cause {
    pub fn lines(&self) -> Vec<usize> {
        self.suspects.iter().map(|suspect| suspect.line).collect()
    }

    /// Whether what was seen is against the rule of this mistake.
    pub fn breaks(&self, mistake: &Mistake) -> bool {
        match mistake.id {
            "shallow-grid-copy" => {
                self.suspects.iter().any(|it| matches!(it.reason, Reason::Shares(_)))
            }
            "one-shared-backup" => matches!(self.remedy, Some(Remedy::MakeLocal(_))),
            "direction-not-wrapped" | "first-direction-8" => matches!(
                self.finding,
                Finding::WrongDirection { tried: None, .. }
                    | Finding::WrongHeading { tried: None, .. }
            ),
            id => mistake.kind == self.kind && self.finding.allows(id),
        }
    }

    /// Whether no other board could show the fault more directly.
    pub fn is_direct(&self) -> bool {
        self.directness() == DIRECT
    }

    /// The more directly it shows a fault, the greater. A wrong total may be the end of many.
    fn directness(&self) -> u8 {
        match self.kind {
            // So small a total may as well be a fish's number.
            Kind::Score if self.route.iter().sum::<u8>() <= 16 => 0,
            Kind::Score | Kind::Output | Kind::Crash | Kind::Hang => 1,
            Kind::Branch => 2,
            _ => DIRECT,
        }
    }
}

impl Watch {
    pub fn unwatched(why: Unwatched) -> Self {
        Self { unwatched: Some(why), ..Self::default() }
    }

    /// What was seen on this board or on a later one, whichever tells more.
    pub fn or_later(mut self, mut later: Self) -> Self {
        let mut proofs = std::mem::take(&mut self.proofs);
        proofs.add(std::mem::take(&mut later.proofs));
        let rank = |watch: &Self| {
            (watch.cause.as_ref().map(Cause::directness), !watch.variables.is_empty())
        };
        let (boards, right_rounds) =
            (self.boards + later.boards, self.right_rounds + later.right_rounds);
        let unwatched = later.unwatched.clone().or(self.unwatched.clone());
        let is_later_better = rank(&later) > rank(&self) || rank(&self) == (None, false);
        let better = if is_later_better { later } else { self };
        Self { boards, right_rounds, proofs, unwatched, ..better }
    }
}
