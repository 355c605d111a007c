//! Tells whose state an info block shows: the server's, or the client's prediction.

use kzdem_demo::{Precision, View};

use super::tick::{Status, Witness};

/// The server's last state on this level.
#[derive(Clone, Copy)]
pub(super) struct ServerState {
    /// The number of the command that it followed.
    pub command: i32,
    pub origin: [f32; 3],
    pub status: Status,
}

/// Where the state in `view` comes from, which the client shows `lag` commands after the `server`'s last one.
/// Absent if it is not the state of this frame at all.
pub(super) fn witness_of(
    view: &View,
    lag: i32,
    server: &ServerState,
    precision: &Precision,
) -> Option<Witness> {
    let is_on_grid = |vector: [f32; 3], steps: [f64; 3]| {
        vector.into_iter().zip(steps).all(|(part, step)| (f64::from(part) / step).fract() == 0.0)
    };
    let is_copy =
        is_on_grid(view.origin, precision.origin_step) && is_on_grid(view.velocity, precision.velocity_step);
    if lag <= 0 && is_copy {
        Some(Witness::Copy)
    } else if lag > 0 && view.origin == server.origin && view.velocity != [0.0; 3] {
        // The prediction stalled, and still shows the server's older state. It does so when that state's
        // rounded origin lies inside a solid, which short commands on a ramp make common.
        None
    } else {
        Some(Witness::Prediction { lag: lag.clamp(1, 255) as u8 })
    }
}
