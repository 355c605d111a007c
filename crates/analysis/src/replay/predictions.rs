//! Tells the client's predictions that cannot be right. The client knows nothing of triggers, starts from values that
//! the file may have cut, and meets other ramp bugs than the server does.

use glam::Vec3;
use kzdem_demo::Precision;

use super::MAX_SPAN_FRAMES;
use super::limits::Clamped;
use crate::Recording;
use crate::recording::tick::{Detail, Sample, Witness};

/// Whether of two velocities that lie a few frames apart in the air, one is that of a player who was stopped. Gravity
/// changes the whole speed too, so more of that must be gone than of the horizontal speed.
fn is_stop(one: Vec3, other: Vec3) -> bool {
    let has_lost = |[a, b]: [f32; 2], share: f32, speed: f32| (a - b).abs() > speed.max(share * a.max(b));
    has_lost([one, other].map(Vec3::length), 0.5, 80.0)
        || has_lost([one, other].map(|velocity| velocity.truncate().length()), 0.3, 40.0)
}

/// Whether the server's states show that `prediction`, the sample at `index`, is of no use. They are those from the
/// one that it was made from to the first after it.
pub(super) fn is_misled(
    recording: &Recording,
    precision: &Precision,
    index: usize,
    prediction: &Sample,
) -> bool {
    let Witness::Prediction { lag } = prediction.witness else { return false };
    let server = |at: usize| {
        let sample = recording.ticks.get(at)?.sample.as_ref().filter(|sample| sample.is_server())?;
        Some((sample, &recording.details[at]))
    };
    let factors = |Detail { status, .. }: &Detail| (status.gravity_factor, status.friction_factor);
    let next = (index + 1..index + MAX_SPAN_FRAMES).find_map(server);
    (index.saturating_sub(lag.into())..index).filter_map(server).chain(next).any(|(sample, detail)| {
        !sample.on_ground && !prediction.on_ground && is_stop(sample.velocity, prediction.velocity)
            || detail.status.base_velocity != Vec3::ZERO
            || factors(detail) != factors(&recording.details[index])
            || Clamped::of(sample, detail, precision).any()
    })
}
