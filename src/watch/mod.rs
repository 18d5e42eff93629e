//! Finding a program's first wrong step from its own variables.
//!
//! 1. `instrument` makes a copy that logs each step, and `recording` reads the log back.
//! 2. `view` recognises the variables that hold the sea.
//! 3. `rounds` finds the loop over the fish, whose passes the follower takes through the game.
//! 4. `explain` goes back from the first wrong sight to the lines that caused it.

mod cause;
mod explain;
mod instrument;
mod outline;
mod recording;
mod rounds;
mod value;
mod view;

pub use cause::{Cause, Due, Finding, Watch};
pub use explain::{Ending, Observation, watch};
pub use instrument::instrument;
pub use outline::Outline;
