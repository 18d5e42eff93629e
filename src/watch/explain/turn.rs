//! One fish's turn, as the program took it.

use std::ops::Range;

use crate::Swim;
use crate::follow::Snapshot;
use crate::map::Moment;
use crate::watch::recording::Time;
use crate::watch::view::View;

pub struct Turn<'c, 'a> {
    pub round: usize,
    pub moment: Moment,
    pub due: &'c Swim,
    /// From when the fish before it had moved, to the wrong sight.
    pub span: Range<Time>,
    /// The last pass of the loop in that span.
    pub last_pass: Range<Time>,
    /// The fish that the pass is for, if the loop counts through them all.
    pub whose: Option<u8>,
    /// The view that is wrong, and what it shows around that pass.
    pub view: &'c View<'a>,
    pub before: Snapshot,
    pub after: Snapshot,
}
