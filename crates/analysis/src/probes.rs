//! Measures distances in a map by moving a hull through it.

use glam::DVec3;
use kzdem_map::Scene;
use kzdem_physics::{Hull, Probe, Sweep, TRACE_GAP, World};

/// Two faces are opposite if their normals differ by less than about 2.5°.
const MIN_OPPOSITION: f64 = 0.999;

/// Where a move from `start` by `offset` stops, and the normal of what stops it.
pub(crate) fn hit(scene: &Scene<'_>, start: DVec3, offset: DVec3, hull: Hull) -> Option<(DVec3, DVec3)> {
    let sweep = Sweep::new(start, start + offset, hull, Probe::Fit);
    let trace = scene.trace(&sweep);
    (trace.fraction < 1.0 && !trace.start_solid).then(|| (sweep.end_of(&trace), trace.normal))
}

pub(crate) fn is_upright(normal: DVec3) -> bool {
    normal.z.abs() < 0.01
}

pub(crate) fn are_opposite(normal: DVec3, other: DVec3) -> bool {
    -normal.dot(other) > MIN_OPPOSITION
}

/// How far the centre of a hull can go from the face at `place` to one opposite.
pub(crate) fn space_from(
    scene: &Scene<'_>,
    place: DVec3,
    normal: DVec3,
    limit: f64,
    hull: Hull,
) -> Option<f64> {
    let (far, far_normal) = hit(scene, place, normal * limit, hull)?;
    are_opposite(normal, far_normal).then(|| place.distance(far) + 2.0 * TRACE_GAP)
}

/// The hull is a box that never turns, so it is wider across a diagonal.
pub(crate) fn width(direction: DVec3) -> f64 {
    2.0 * Hull::Standing.half_size().dot(direction.abs())
}
