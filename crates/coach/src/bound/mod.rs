//! Values that no line can pass.
//!
//! They rest on the energy E = |v|² + 2·g·z, which gravity leaves alone.
//!
//! - A key adds dV·(2·V·cos u + dV) to E in a frame. G, the most that this can be, is [`most_gain`].
//! - A clip that takes the speed J into a plane takes J² from E, and adds J·n_z to the vertical speed, where
//!   n is the plane's normal. A slope can carry a player in no other way.

pub(crate) mod jump;

use kzdem_physics::theory::Key;

/// The most that `key` adds to the square of a speed of `speed` in one frame.
pub(crate) fn most_gain(key: Key, speed: f64) -> f64 {
    let along = key.best_along().min(speed);
    let dv = key.dv(along);
    dv * (2.0 * along + dv)
}

/// What the clips' rounding of small speeds to zero, and a demo's own rounding, can add to any bound.
pub(crate) const ROUNDING: f64 = 0.05;
