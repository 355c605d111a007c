//! The numbers of one stage.

use std::ops::Range;

/// How many variables a stage has: its state, and three controls.
pub const SIZE: usize = 13;
/// The places of the controls. In a stage's result they are free, for values that only limits need.
pub(crate) const CONTROLS: Range<usize> = 4..7;

pub type Vector = [f64; SIZE];
