//! Carries the replay through values that are too large for the file.
//!
//! A stock server sends at most 4,096 u/s and 8,192 units on each axis, so a value at that limit is only a lower
//! bound. It is replaced by what the replay and the other stored values leave of it, or else it stays unknown.

use glam::{BVec3, DVec3};
use kzdem_demo::Precision;
use kzdem_physics::AIR_TARGET_SPEED;

use super::hypothesis::{Played, end_of};
use super::solve;
use super::span::Span;
use super::state::State;
use crate::estimate::{Boxed, Estimate};
use crate::recording::tick::{Detail, Sample};
use crate::tolerance::{CLIP_NOISE, FLOAT_ROUNDING};

/// A rebuilt command may be this much too long or too short, in seconds.
const TIMING_ERROR_S: f64 = 0.001;

/// The axes on which a sample lies at its field's limit.
#[derive(Debug, Clone, Copy)]
pub(super) struct Clamped {
    pub origin: BVec3,
    pub velocity: BVec3,
}

impl Clamped {
    #[inline]
    pub fn of(sample: &Sample, detail: &Detail, precision: &Precision) -> Self {
        Self {
            origin: detail.origin.abs().cmpge(DVec3::from(precision.origin_max).as_vec3()),
            velocity: sample.velocity.abs().cmpge(DVec3::from(precision.velocity_max).as_vec3()),
        }
    }

    pub fn any(self) -> bool {
        self.origin.any() || self.velocity.any()
    }
}

fn seconds(path: &[Played]) -> f64 {
    path.iter().map(Played::seconds).sum::<f64>().max(f64::MIN_POSITIVE)
}

/// What the two origins of `span` add to the velocity of its free replay `path`, and the error of that.
fn by_travel(span: &Span<'_>, path: &[Played]) -> (DVec3, DVec3) {
    let rounding = span.to.origin.centre().abs() * (FLOAT_ROUNDING * path.len() as f64);
    let error = span.from.origin.half() + span.to.origin.half() + rounding;
    (span.origin_error(path) / seconds(path), error / seconds(path))
}

/// Puts `centre ± half` on one axis of `stored`, unless that is nearer to zero than the file allows.
fn fill(stored: &mut Boxed, axis: usize, centre: f64, half: f64) -> bool {
    let limit = f64::from(stored.centre[axis]);
    let is_possible = centre * limit.signum() + half + 1.0 >= limit.abs();
    if is_possible {
        stored.centre[axis] =
            (centre * limit.signum()).max(limit.abs() - half.min(1.0)).copysign(limit) as f32;
        stored.half[axis] = (half as f32).min(Boxed::UNBOUNDED);
    }
    is_possible
}

/// The first velocity of `span`, with its unknown components taken from the travel. `path` is its free replay.
pub(super) fn first_velocity(span: &Span<'_>, path: &[Played]) -> Boxed {
    let mut velocity = span.from.velocity;
    let (change, error) = by_travel(span, path);
    for axis in (0..3).filter(|&axis| !span.from.velocity.known().test(axis)) {
        // What a clip did on this axis is unknown, so it is taken to be no more than on the others.
        let clip = DVec3::select(span.from.velocity.known(), change, DVec3::ZERO).length();
        fill(&mut velocity, axis, span.start.velocity[axis] + change[axis], error[axis] + clip);
    }
    velocity
}

/// The last state of `span`, with its `clamped` components filled in. `path` is its free replay. Absent if the player
/// cannot have got that far, and so was teleported.
pub(super) fn carried(span: &Span<'_>, path: &[Played], clamped: Clamped) -> Option<State> {
    let mut state = *span.to;
    if clamped.velocity.any() {
        state.velocity = velocity(span, path, clamped.velocity);
    }
    let free = &end_of(path).player;
    let change = state.velocity.centre() - free.velocity;
    let is_rebuilt = span.ticks.iter().any(|tick| tick.input.is_none());
    for axis in (0..3).filter(|&axis| clamped.origin.test(axis)) {
        // A clip came at some time in the span, so half of its effect is the best value and the error.
        let shift = change[axis] * seconds(path) / 2.0;
        let drift = span.from.velocity.half()[axis] * seconds(path)
            + free.origin[axis].abs() * FLOAT_ROUNDING * (path.len() + 1) as f64
            + if is_rebuilt { free.velocity[axis].abs() * TIMING_ERROR_S } else { 0.0 };
        let half = span.from.origin.half()[axis] + shift.abs() + drift;
        fill(&mut state.origin, axis, free.origin[axis] + shift, half).then_some(())?;
    }
    // A floor sets the height, and the replay does not know where floors are.
    state.origin.forget(clamped.origin & BVec3::new(false, false, state.on_ground));
    Some(state)
}

/// Two things bound a clamped component: the speed before it, less what a clip took, and the travel.
fn velocity(span: &Span<'_>, path: &[Played], clamped: BVec3) -> Boxed {
    let free = end_of(path);
    let lift = if span.to.on_ground { DVec3::ZERO } else { DVec3::Z * free.events.half_gravity };
    let before = free.player.velocity + lift;
    let after = DVec3::select(clamped, before, span.to.velocity.centre() + lift);
    let clip = after.distance(before);
    let by_speed = solve::completed(before, after, clamped) - lift;
    let (travel_change, travel_error) = by_travel(span, path);

    let on_other_axes = |vector: DVec3| DVec3::select(clamped, DVec3::ZERO, vector);
    let rounding = on_other_axes(span.from.velocity.half() + span.to.velocity.half()).dot(after.abs());
    // Over several frames the keys answer a clip, and with two axes clamped the speed says nothing of the direction.
    let doubt = match (clamped.bitmask().count_ones(), path.len()) {
        (1, 1) => 0.0,
        (1, _) => clip * (clip + AIR_TARGET_SPEED * path.len() as f64) / before.length().max(1.0),
        _ => clip,
    };
    let mut velocity = span.to.velocity;
    for axis in (0..3).filter(|&axis| clamped.test(axis)) {
        let carried = Estimate::around(
            by_speed[axis],
            span.from.velocity.half()[axis] + rounding / before[axis].abs().max(1.0) + CLIP_NOISE + doubt,
        );
        let travelled = Estimate::around(
            free.player.velocity[axis] + travel_change[axis],
            travel_error[axis] + (by_speed[axis] - free.player.velocity[axis]).abs() + doubt,
        );
        let (low, high) = match (carried.low.max(travelled.low), carried.high.min(travelled.high)) {
            (low, high) if low <= high => (low, high),
            _ => (travelled.low, travelled.high),
        };
        fill(&mut velocity, axis, low.midpoint(high), (high - low) / 2.0);
    }
    velocity
}
