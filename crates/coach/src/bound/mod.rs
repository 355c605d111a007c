//! Values that no line can pass. The manual's page on the coach gives the argument in full.
//!
//! It rests on the energy E = |v|² + 2·g·z. Gravity leaves it alone. A key adds a limited amount in each
//! frame. A clip that takes the speed J into a plane takes about J² from it, and a slope can only carry a
//! player by clipping.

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
