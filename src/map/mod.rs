//! Names for the places in a right game, so that whatever follows one can point into it.

mod fish_set;
mod game_map;

pub use fish_set::FishSet;
pub use game_map::{GameMap, Moment, Node, NodeId};
