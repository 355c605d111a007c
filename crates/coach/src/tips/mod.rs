//! Tips: single actions that a player can follow, and that still win when followed roughly.
//!
//! A bench lists the actions that come into question and plays them. `edits` is the bench of a jump or a contact,
//! where the player's later commands stay as they were. `ride` is that of a surf ride, where the hand steers back to
//! the player's path. `choice` tries the most promising with the errors of `trial`.
//!
//! No tip depends on the search for a best line, so the quick answer and `compare` give the same ones.

mod choice;
mod clock;
pub(crate) mod edits;
pub(crate) mod ride;
mod tip;
pub(crate) mod trial;

pub(crate) use choice::MAX_TIPS;
pub use tip::{Correction, Landmark, Tip};
