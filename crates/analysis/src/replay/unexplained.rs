//! Names what happened in the spans that no hypothesis explains.

use glam::DVec3;
use kzdem_physics::Hull;

use super::hypothesis::{Played, end_of};
use super::span::Span;
use super::state::State;
use crate::Motion;
use crate::recording::tick::Mode;

/// A push faster than this, in u/s, cannot be told from a teleport.
const MAX_PUSH_SPEED: f64 = 3000.0;
/// An origin that is off by more than this, while the velocity is right, was pushed. It is three times the
/// gap at which a trace stops.
const MIN_PUSH_DISTANCE: f64 = 0.1;
/// A player who is this much faster than the replay, in u/s, was pushed. A stock key adds at most 32.
const MIN_PUSH_GAIN: f64 = 50.0;

/// What happened in `span`, whose simplest replay `path` misses the stored state.
pub(super) fn motion(span: &Span<'_>, path: &[Played], is_beside_plane: bool) -> Motion {
    let free = &end_of(path).events;
    let velocity = span.to.velocity.centre();
    let error = span.origin_error(path).length();
    let seconds = path.iter().map(Played::seconds).sum::<f64>();
    let is_known = matches!(span.ticks, [tick] if tick.input.is_some());
    // No move of the player's own, at twice the speeds of both ends, gets further than this.
    let travel = 2.0 * (velocity.length() + span.start.velocity.length()) * seconds;
    // An unknown command may have begun or ended a duck.
    let reach = travel + 1.0 + if is_known { 0.0 } else { Hull::DUCK_SHIFT };
    let lift = if span.to.on_ground { DVec3::ZERO } else { DVec3::Z * free.half_gravity };

    if is_known && span.has_velocity(path) && error > MIN_PUSH_DISTANCE && error < MAX_PUSH_SPEED * seconds {
        Motion::Push
    } else if error > reach {
        Motion::Teleport
    } else if span.push_slack() > 0.0 {
        Motion::Push
    } else if !is_known {
        Motion::Gap
    } else if (velocity + lift).length() <= span.velocity_tolerance() {
        // Next to a plane, a second one has closed the way. In the open it is the server's doing.
        if is_beside_plane { Motion::Stopped } else { Motion::Unexplained }
    } else if velocity.length() > free.move_velocity.length() + MIN_PUSH_GAIN {
        Motion::Push
    } else {
        Motion::Unexplained
    }
}

impl Motion {
    /// What keeps the step between two states from being replayed, if anything.
    pub(super) fn of_states(from: &State, to: &State) -> Option<Self> {
        let mode = if to.status.mode == Mode::Walking { from.status.mode } else { to.status.mode };
        match mode {
            Mode::Walking => None,
            Mode::Ladder => Some(Self::Ladder),
            Mode::Water => Some(Self::Water),
            Mode::Noclip => Some(Self::Noclip),
            Mode::Dead => Some(Self::Dead),
            Mode::Spectating => Some(Self::Spectating),
            Mode::Paused => Some(Self::Paused),
        }
    }
}
