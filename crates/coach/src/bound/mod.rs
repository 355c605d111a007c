//! Values that no line can pass.
//!
//! They rest on the energy E = |v|² + 2·g·z, which gravity leaves alone.
//!
//! - A key adds dV·(2·V·cos u + dV) to E in a frame. G, the most that this can be, is [`most_gain`].
//! - A clip that takes the speed J into a plane takes J² from E, and adds J·n_z to the vertical speed, where
//!   n is the plane's normal. A slope can carry a player in no other way.

mod grip;
pub(crate) mod jump;

use glam::DVec3;
use kzdem_physics::Command;
use kzdem_physics::theory::Key;

use crate::line::task::Task;
use crate::line::terrain::is_sloped_ceiling;

/// Whether the argument holds for the lines of `task`. It does not if the player was pushed, had gravity changed or
/// touched a sloped ceiling, since a line may then do so too. Nor if a key acts twice in a command that the server splits.
pub(crate) fn is_covered(task: &Task<'_>) -> bool {
    let mut states = task.track.iter().map(|print| &print.player).chain([&task.start]);
    states.all(|player| {
        player.base_velocity == DVec3::ZERO && player.gravity_factor == task.start.gravity_factor
    }) && task.own.iter().all(|command| command.msec <= Command::MAX_WHOLE_MSEC)
        && !task.terrain.surfaces.iter().any(|surface| is_sloped_ceiling(surface.plane.normal))
}

/// The most that `key` adds to the square of a speed of `speed` in one frame.
pub(crate) fn most_gain(key: Key, speed: f64) -> f64 {
    let along = key.best_along().min(speed);
    let dv = key.dv(along);
    dv * (2.0 * along + dv)
}

/// What the clips' rounding of small speeds to zero, and a demo's own rounding, can add to any bound.
pub(crate) const ROUNDING: f64 = 0.05;
