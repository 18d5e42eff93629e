//! The Teenage Shark puzzle (Baekjoon 19236, 청소년 상어): exact answers, fast, and the game
//! behind them.
//!
//! The solver alone is light, and needs no C compiler. The crate is not on crates.io, so name the
//! folder that holds its source, or its repository with `git`:
//!
//! ```toml
//! [dependencies]
//! teenshark = { path = "../teenshark", default-features = false }
//! ```
//!
//! ```
//! use teenshark::{Board, best_route, solve};
//!
//! let board: Board = "7 6  2 3 15 6  9 8
//!                     3 1  1 8 14 7 10 1
//!                     6 1 13 6  4 3 11 4
//!                    16 1  8 7  5 2 12 2".parse()?;
//! assert_eq!(solve(&board), 33);
//! assert_eq!(best_route(&board).iter().sum::<u8>(), 33);
//! # Ok::<(), teenshark::ParseError>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Make a board | [`Board::new`], [`str::parse`], or [`Reader`] for many |
//! | Get answers | [`solve`], [`solve_all`], or [`Solver`] for streams and settings |
//! | Follow a game | [`best_route`], [`Round`], [`Tree`] |
//! | Change the rules | [`Rules`] |

// The puzzle. Here and below, a module uses only those above it.
mod board;

mod vector;

mod text;

mod game;

mod batch;

#[cfg(test)]
mod testing;

// What the front ends are made of. It does no I/O, and is no part of the library's stable API.
#[cfg(feature = "core")]
#[doc(hidden)]
pub mod words;

#[cfg(feature = "core")]
#[doc(hidden)]
pub mod map;

#[cfg(feature = "core")]
#[doc(hidden)]
pub mod cases;

#[cfg(feature = "core")]
#[doc(hidden)]
pub mod mistakes;

#[cfg(feature = "core")]
#[doc(hidden)]
pub mod follow;

#[cfg(feature = "core")]
#[doc(hidden)]
pub mod source;

#[cfg(feature = "core")]
#[doc(hidden)]
pub mod watch;

#[cfg(feature = "core")]
#[doc(hidden)]
pub mod check;

#[cfg(feature = "core")]
#[doc(hidden)]
pub mod render;

pub use batch::{Solver, StreamError, solve, solve_all};
pub use board::{Board, Cell, Direction, Fish, RepeatedFish};
pub use game::{Action, Bite, Event, Obstacle, Round, Rules, Sea, Swim, Tree, Turn, best_route};
pub use text::{Cause, ParseError, Place, ReadError, Reader};
pub use vector::InstructionSet;
