//! Measures the map around contacts, with probes that the jumps use too.

use glam::DVec3;
use kzdem_map::Scene;
use kzdem_physics::{Hull, Probe, Sweep, TRACE_GAP, World};

use crate::maps::Maps;
use crate::{Contact, Timeline};

/// Walls further apart than this are no corridor.
const MAX_CORRIDOR_SPACE: f64 = 128.0;
/// Two faces are opposite if their normals differ by less than about 2.5°.
const MIN_OPPOSITION: f64 = 0.999;

/// Adds to each contact what the map says of it.
pub(crate) fn contacts(timeline: &Timeline, maps: &Maps<'_>, contacts: &mut [Contact]) {
    let mut playhead = maps.playhead(&timeline.recording);
    for contact in contacts.iter_mut().filter(|contact| contact.kind != crate::ContactKind::Bump) {
        // Only a frame with a clip is sure to end on the plane.
        let frames =
            timeline.frames_in(contact.indices.start.midpoint(contact.indices.end)..contact.indices.end);
        let Some((index, player)) = frames
            .filter(|frame| frame.normal().is_some())
            .find_map(|frame| Some((frame.index(), frame.player()?)))
        else {
            continue;
        };
        let Some(scene) = playhead.scene(index, player.origin) else { continue };
        let Some((place, normal)) = hit(scene, player.origin, -contact.normal, player.hull()) else {
            continue;
        };
        contact.face = scene.face_at(place, normal, player.hull());
        if !contact.is_on_slope() {
            contact.corridor_width = space_from(scene, place, normal, MAX_CORRIDOR_SPACE, player.hull())
                .map(|space| space + width(normal));
        }
    }
}

/// Where a move from `start` by `offset` stops, and the normal of what stops it.
pub(crate) fn hit(scene: &Scene<'_>, start: DVec3, offset: DVec3, hull: Hull) -> Option<(DVec3, DVec3)> {
    let sweep = Sweep::new(start, start + offset, hull, Probe::Fit);
    let trace = scene.trace(&sweep);
    (trace.fraction < 1.0 && !trace.start_solid).then(|| (sweep.end_of(&trace), trace.normal))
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
    (-far_normal.dot(normal) > MIN_OPPOSITION).then(|| place.distance(far) + 2.0 * TRACE_GAP)
}

/// The hull is a box that never turns, so it is wider across a diagonal.
pub(crate) fn width(direction: DVec3) -> f64 {
    2.0 * Hull::Standing.half_size().dot(direction.abs())
}
