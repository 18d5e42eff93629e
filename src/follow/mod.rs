//! Following someone else's game through the right one.
//!
//! A model, a debug log and a watched program all come down to [`Snapshot`]s of the sea, and one
//! follower finds the first that the right game does not have.

mod difference;
mod follower;
mod log;
mod model;
mod snapshot;
mod table;

pub use difference::{Difference, SeaPair};
pub(crate) use follower::{Checkpoint, Matching, ObservedRound, follow, follow_round};
pub use log::{Comparison, WrongPrint, compare};
pub use model::Departure;
pub(crate) use model::explaining_mistakes;
pub use snapshot::Snapshot;
pub(crate) use table::{Column, Place, Roles, Table};
