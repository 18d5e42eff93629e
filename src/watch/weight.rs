//! How much each link of the walk back, and each kind of statement, counts.
//!
//! A suspect's score is the product of the weights on the way to it. They were fitted on the seeded
//! faults of `benches/diagnosis`.

use std::ops::Mul;

#[derive(Clone, Copy, Debug)]
pub struct Weight(pub f64);

impl Weight {
    /// With another, if that applies.
    pub fn and(self, applies: bool, other: Self) -> Self {
        if applies { self * other } else { self }
    }
}

impl Mul for Weight {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0)
    }
}

// How sure a symptom is of a lead.
pub const CERTAIN: Weight = Weight(1.0); // The symptom itself
pub const NEARBY: Weight = Weight(0.16); // Beside it
pub const AFTERWARDS: Weight = Weight(0.16); // More likely its effect than its cause
pub const LOOP_OVER_FISH: Weight = Weight(1.8); // The head of the loop that passes a fish by
pub const OTHER_FISH: Weight = Weight(0.72); // The direction that is used in a fish's stead
pub const NO_DIRECTION: Weight = Weight(5.5); // The making of an index that is past the table
pub const STRAY: Weight = Weight(3.6); // A cell that the move has nothing to do with
pub const UNTURNED: Weight = Weight(0.71); // The end of a pass that has not turned the fish
pub const LAST_WRITE: Weight = Weight(6.1); // After it, the loop should have been left
pub const AFTER_MOVE: Weight = Weight(0.25); // What the loop goes on by, once the fish has moved
pub const MISWRITTEN: Weight = Weight(1.3); // An entry that the turn has made wrong
pub const UNWRITTEN: Weight = Weight(0.82); // One that it has left as it was
pub const SAME_FISH: Weight = Weight(0.64); // The turn's other writes of that fish
pub const END_OF_MOVE: Weight = Weight(0.25); // The last write of the move
pub const HELPER_OF_MOVE: Weight = Weight(0.38); // A call that writes a part of it
pub const IN_MOVE: Weight = Weight(0.096); // A test that passes over one
pub const NO_SWAP: Weight = Weight(3.0); // The test of the other fish, if nothing moves that
pub const WRONG_START: Weight = Weight(1.3); // The wrong coordinate that a step is added to
pub const UNPROVEN_READ: Weight = Weight(1.3); // What it reads of a table that was never right
pub const END_OF_WRITES: Weight = Weight(1.0); // The last write of a move that goes on
pub const AFTER_HOLDER: Weight = Weight(0.3); // The statement after the last use of the best total
pub const END_OF_HOLDER: Weight = Weight(0.28); // The last of that call
pub const FIRST_TOTAL: Weight = Weight(8.0); // The 0 that a total without the first fish begins with
pub const AT_FIRST_MEAL: Weight = Weight(0.5); // The bite of that fish
pub const ODD_COUNT: Weight = Weight(3.0); // A loop over the input with too few or too many passes
pub const AFTER_PREY: Weight = Weight(0.75); // The end of a pass that has reached a prey
pub const WRONG_SUM: Weight = Weight(4.7); // The first sum that no right program makes
pub const AT_MEAL: Weight = Weight(0.75); // A bite, if nothing is ever added up
pub const AFTER_TOTAL: Weight = Weight(0.48); // A test between the best total and its loss
pub const LAST_HOLDER: Weight = Weight(0.24); // The last expression that has that total
pub const PRINTED: Weight = Weight(1.6); // What is printed instead
pub const REDIRECTS: Weight = Weight(3.0); // Output is sent elsewhere
pub const READING: Weight = Weight(0.74); // A statement that reads input, if no table is the board
pub const STORING: Weight = Weight(0.78); // One that stores it
pub const NO_ROUND: Weight = Weight(0.47); // A test that passes over a write, if no fish moves
pub const BEFORE_CRASH: Weight = Weight(1.0); // A test that lets the failing statement run
pub const GOES_DOWN: Weight = Weight(0.53); // The call by which the search goes on from no prey
pub const BEFORE_USE: Weight = Weight(1.4); // Where a variable could have been given a value
pub const UNRUN_STORE: Weight = Weight(0.96); // A statement that would have given it one
pub const LAST_ITEM: Weight = Weight(0.61); // The last that is added to a list that is too short
pub const SHADOWS: Weight = Weight(7.8); // A local hides a global

// Links from a value to what it depends on.
pub const COPY: Weight = Weight(0.77); // The same value, earlier
pub const OPERAND: Weight = Weight(0.61); // What it is worked out from
pub const ZERO: Weight = Weight(0.44); // A zero that is added
pub const KEY: Weight = Weight(0.32); // An index
pub const GUARD: Weight = Weight(0.081); // A test that lets it be written
pub const RIVAL: Weight = Weight(0.26); // A test that keeps another from replacing it
pub const CONFIRMED: Weight = Weight(0.053); // It is part of a right value too
pub const UNSET: Weight = Weight(19.0); // It was never given a value
pub const IN_LEFT_BRANCH: Weight = Weight(0.28); // It is of another branch

// Decisions.
pub const UNRELATED: Weight = Weight(0.45); // A test that does not read the symptom's subject
pub const ASIDE: Weight = Weight(0.3); // One that could not have stopped the wrong step
pub const LOOP_GOES_ON: Weight = Weight(0.39); // A loop's test that is true
pub const LOOP_ENDS: Weight = Weight(0.74); // A loop that runs out
pub const LOOP_MISSES_IT: Weight = Weight(2.0); // One that fills a table, and not this entry
pub const JUST_SHORT: Weight = Weight(11.0); // One more pass would have reached it
pub const WHOLE_COUNT: Weight = Weight(0.085); // It has a pass for each row, direction or fish
pub const JUMP: Weight = Weight(0.65); // `break`, `continue` or `return`
pub const ENDS_BRANCH: Weight = Weight(3.1); // The test by which a call of the search returns
pub const CUTS_OFF: Weight = Weight(49.0); // One that makes code dead, or a loop a single pass
pub const OVERRUN: Weight = Weight(0.56); // The making of a list that is too short

// Where a write may be missing.
pub const BESIDE_SIBLING: Weight = Weight(1.2); // At another write to the same table
pub const BESIDE_OTHER: Weight = Weight(0.28); // At a write to another
pub const BESIDE_FILLING: Weight = Weight(0.55); // At a loop that fills the table
pub const BESIDE_LATER: Weight = Weight(0.11); // At a later write to it
pub const IN_READING: Weight = Weight(0.76); // At a write of the input, if nothing has filled it
pub const SAME_ROW: Weight = Weight(6.8); // It is to the same row or object
pub const DROPS: Weight = Weight(48.0); // The original of that copy has another
pub const AT_BITE: Weight = Weight(0.06); // At the last bite
pub const AT_KILL: Weight = Weight(1.7); // There, if the fish just eaten moves
pub const AT_MARK: Weight = Weight(1.6); // There, if the shark does not block
pub const AT_VACATED: Weight = Weight(1.1); // There, if the shark's old cell does
pub const AT_TURN: Weight = Weight(0.5); // There, if the shark faces the wrong way
pub const AT_LEFT_CELL: Weight = Weight(0.85); // There, if the shark bites an empty cell
pub const AFTER_BITE: Weight = Weight(2.5); // At the call that goes on from it

// Statements that do not run.
pub const UNRUN_UPDATE: Weight = Weight(2.4); // It would change what a loop reads again
pub const UNRUN_RETURN: Weight = Weight(2.1); // It would return a value
pub const IDLE: Weight = Weight(2.1); // It never runs at all
pub const JUST_PASSED: Weight = Weight(1.8); // The test that it is under does run
pub const NO_RESULT: Weight = Weight(4.7); // The end of a function that returns none
pub const BESIDE_STALE: Weight = Weight(0.17); // Another write in the loop, if there is no update
pub const OLD_TARGET: Weight = Weight(11.0); // What is read again is a cell that has been tried

// Oddities.
pub const UNREACHABLE: Weight = Weight(13.0); // A statement after a jump
pub const SECOND_JUMP: Weight = Weight(0.34); // It is a jump too
pub const NAMESAKE: Weight = Weight(10.0); // A global sea with a local one's name
pub const LONE_AXIS: Weight = Weight(13.0); // A step on one axis only

// A change that another branch has left behind.
pub const SHARES: Weight = Weight(110.0); // A copy for this branch holds the original's object
pub const SHARED_EARLIER: Weight = Weight(2.9); // An earlier copy does
pub const ALIASES: Weight = Weight(4.4); // A second name for the object
pub const HANDS_ON: Weight = Weight(0.4); // An argument that is the object
pub const TAKES_ON: Weight = Weight(1.4); // Its parameter
pub const AT_UNDO: Weight = Weight(0.51); // A write on the way back
pub const AT_UNDO_SIBLING: Weight = Weight(1.7); // One to the same table
pub const SAVES: Weight = Weight(0.64); // The saving of a wrong value that is put back
pub const AT_CALL: Weight = Weight(0.81); // The call that began the branch
pub const AT_BRANCH_END: Weight = Weight(0.22); // The last statement after it
pub const GLOBAL_COUNTER: Weight = Weight(30.0); // A loop counts with a global
pub const GLOBAL_NUMBER: Weight = Weight(0.57); // Another global number
pub const GLOBAL_SEA: Weight = Weight(0.15); // The sea is a global
pub const GLOBAL_BACKUP: Weight = Weight(2.6); // Its backup is

// What a suspect is.
pub const STEP: Weight = Weight(1.4); // A whole statement
pub const COMPARES: Weight = Weight(0.25); // A comparison
pub const CONNECTS: Weight = Weight(0.91); // `and`, `or`, `not` or a choice
pub const COMPUTES: Weight = Weight(0.59); // Arithmetic
pub const READS: Weight = Weight(0.15); // A variable, an item or a field
pub const CALLS: Weight = Weight(0.082); // A call
pub const COPIES: Weight = Weight(0.25); // A write of a value as it is
pub const MAKES: Weight = Weight(0.12); // A write of a new value, or a constant
pub const ALLOCATES: Weight = Weight(0.094); // A new container, or a declaration
pub const RECEIVES: Weight = Weight(0.056); // A parameter
pub const PASSES_CONSTANT: Weight = Weight(3.7); // A call that gives one a constant
pub const SEED: Weight = Weight(1.9); // The wrong value itself
pub const NO_NUMBER: Weight = Weight(0.53); // Its value is an object
pub const IN_COPY: Weight = Weight(0.24); // It is in a copying loop
pub const IN_HEAD: Weight = Weight(0.45); // It is in a loop's head
pub const UNPROVEN_INPUT: Weight = Weight(8.1); // It stores the input, and the first moves are wrong
pub const MISCOUNTED: Weight = Weight(5.3); // Its directions count from 1, and the table from 0

// How it has done before the symptom.
pub const PROVEN_INPUT: Weight = Weight(0.13); // It reads the input, and a whole round was right
pub const RAN_OFTEN: Weight = Weight(0.57); // It has run in several turns
pub const SAME_BEFORE: Weight = Weight(0.26); // With the same values
pub const ONE_WAY: Weight = Weight(3.6); // A test that never goes the other way
