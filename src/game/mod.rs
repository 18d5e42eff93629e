//! The readable engine. Everything that explains a game is built on its events.

mod event;
mod round;
mod rules;
mod sea;
mod tree;

pub use event::{Action, Bite, Event, Obstacle, Swim, Turn};
pub use round::Round;
pub use rules::Rules;
pub use sea::Sea;
pub use tree::{Tree, best_route};
