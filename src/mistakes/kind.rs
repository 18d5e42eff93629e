use serde::Serialize;

use crate::words::cause as say;

/// The step of a solution at which it goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// It never holds the board that it was given.
    Input,
    /// A fish's move differs, or is left out.
    Move,
    /// The prey is impossible, or it or the shark's marker stays.
    Bite,
    /// A branch starts from a state that is not its parent's.
    Restore,
    /// A possible prey is never tried.
    Branch,
    /// All states are right, and a total is not.
    Score,
    /// The best total is reached, and something else is printed.
    Output,
    Crash,
    Hang,
}

impl Kind {
    /// The parts of a solution, in the order in which it is written.
    pub const PARTS: [Self; 7] = [
        Self::Input,
        Self::Move,
        Self::Bite,
        Self::Branch,
        Self::Restore,
        Self::Score,
        Self::Output,
    ];

    /// Its id, with a title.
    pub fn name(self) -> String {
        match self {
            Self::Input => say::input(),
            Self::Move => say::fish_move(),
            Self::Bite => say::bite(),
            Self::Restore => say::restore(),
            Self::Branch => say::branch(),
            Self::Score => say::score(),
            Self::Output => say::output(),
            Self::Crash => say::crash(),
            Self::Hang => say::hang(),
        }
    }
}
