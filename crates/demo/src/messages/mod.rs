//! The messages inside a packet.
//!
//! Imports run one way: `decoder` uses the readers of single messages (`client_data`, `entities`,
//! `sign_on`, `text`, `skip`), those use `tables`, and `tables` uses `delta`, `slots` and `bits`.

pub(crate) mod bits;
pub(crate) mod client_data;
pub(crate) mod decoder;
pub(crate) mod delta;
pub(crate) mod entities;
mod history;
pub(crate) mod id;
pub(crate) mod interest;
pub(crate) mod message;
pub(crate) mod sign_on;
mod skip;
mod slots;
pub(crate) mod tables;
pub(crate) mod text;
