//! Lines: lists of commands that the game would accept, and the search for the best.
//!
//! A `task` says where a line starts and what it may touch, and its `goal` what the line is for. From it
//! `seeds` makes `plan`s, which `search` chooses among. `refine` has `program` hand each to the solver as a chain of
//! `model` frames, `pilot` turns the
//! solution into commands, and `referee` plays those through the engine's own step. Only what the referee
//! measures is ever reported, so a fault of the model can cost a line some worth but never make it false.

pub(crate) mod direction;
mod fencing;
pub(crate) mod goal;
pub(crate) mod goals {
    pub mod exit;
    pub mod gate;
    pub mod jump;
    pub mod rejoin;
    pub mod takeoff;
}
pub(crate) mod hand;
pub(crate) mod hazards;
pub(crate) mod limit;
pub(crate) mod model;
mod on_foot;
pub(crate) mod pilot;
pub(crate) mod plan;
pub(crate) mod played;
pub(crate) mod program;
mod public;
pub(crate) mod recorded;
pub(crate) mod referee;
pub(crate) mod refine;
mod resume;
mod room;
mod rounded;
pub(crate) mod search;
mod seeds;
pub(crate) mod task;
pub(crate) mod terrain;
mod tracking;
mod trail;

pub use hand::Hand;
pub use public::{Line, LineFrame, Objective, Origin, Room};
