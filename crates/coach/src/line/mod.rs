//! Lines: lists of commands that the game would accept, and the search for the best.
//!
//! A [`Task`] says where a line starts, what it may touch and what it is for. From it `seeds` makes
//! [`Plan`]s, `program` hands each to the solver as a chain of `model` frames, `pilot` turns the solution
//! into commands, and `referee` plays those through the engine's own step. Only what the referee
//! measures is ever reported, so a fault of the model can cost a line some worth but never make it false.

pub(crate) mod direction;
pub(crate) mod hand;
pub(crate) mod model;
mod pilot;
pub(crate) mod plan;
pub(crate) mod program;
mod public;
pub(crate) mod recorded;
pub(crate) mod referee;
pub(crate) mod search;
mod seeds;
pub(crate) mod task;
pub(crate) mod terrain;

pub use hand::Hand;
pub use public::{Line, LineFrame, Origin};
