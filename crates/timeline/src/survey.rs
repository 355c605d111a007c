//! Measures the map around contacts and jumps.

use glam::DVec3;
use kzdem_map::Scene;
use kzdem_physics::{Hull, Probe, Sweep, TRACE_GAP, World};

use crate::maps::Maps;
use crate::{Contact, Jump, Timeline};

/// Walls further apart than this are no corridor.
const MAX_CORRIDOR_SPACE: f64 = 128.0;
/// Longer than any gap that a slide carries a player over.
const MAX_BLOCK: f64 = 900.0;
/// Two faces are opposite if their normals differ by less than about 2.5°.
const MIN_OPPOSITION: f64 = 0.999;

/// The gap that a jump crossed, measured at right angles to the edge that it left.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Block {
    /// From edge to edge. Absent if no edge faces the first at its height.
    pub length: Option<f64>,
    /// How much further the player could have run before the take-off.
    pub jumpoff: f64,
    /// How far past the far edge the hull came down; negative for a miss.
    pub landing: Option<f64>,
}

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

/// Adds to each jump the gap that it crossed.
pub(crate) fn jumps(timeline: &Timeline, maps: &Maps<'_>, jumps: &mut [Jump]) {
    let mut playhead = maps.playhead(&timeline.recording);
    for jump in jumps {
        jump.block = (|| {
            let before = timeline.frame(jump.indices.start)?.previous()?;
            let takeoff = before.origin()?.with_z(before.feet_z()? + Hull::Standing.half_size().z);
            block(playhead.scene(jump.indices.start, takeoff)?, takeoff, jump.finish.extend(takeoff.z))
        })();
    }
}

/// Where a move from `start` by `offset` stops, and the normal of what stops it.
fn hit(scene: &Scene<'_>, start: DVec3, offset: DVec3, hull: Hull) -> Option<(DVec3, DVec3)> {
    let sweep = Sweep::new(start, start + offset, hull, Probe::Fit);
    let trace = scene.trace(&sweep);
    (trace.fraction < 1.0 && !trace.start_solid).then(|| (sweep.end_of(&trace), trace.normal))
}

/// How far the centre of a hull can go from the face at `place` to one opposite.
fn space_from(scene: &Scene<'_>, place: DVec3, normal: DVec3, limit: f64, hull: Hull) -> Option<f64> {
    let (far, far_normal) = hit(scene, place, normal * limit, hull)?;
    (-far_normal.dot(normal) > MIN_OPPOSITION).then(|| place.distance(far) + 2.0 * TRACE_GAP)
}

/// The hull is a box that never turns, so it is wider across a diagonal.
fn width(direction: DVec3) -> f64 {
    2.0 * Hull::Standing.half_size().dot(direction.abs())
}

fn block(scene: &Scene<'_>, takeoff: DVec3, finish: DVec3) -> Option<Block> {
    // Just under the floor, the way back from over the gap ends at the edge.
    let below = takeoff - DVec3::Z;
    let back = |share: f64| {
        hit(scene, below + (finish - takeoff) * share, (takeoff - finish) * share, Hull::Standing)
    };
    let (edge, normal) =
        [0.25, 0.5, 0.75].into_iter().find_map(back).filter(|(_, normal)| normal.z.abs() < 0.01)?;
    let space = space_from(scene, edge, normal, MAX_BLOCK, Hull::Standing);
    let past_edge = |place: DVec3| normal.dot(place - edge) + TRACE_GAP;
    Some(Block {
        length: space.map(|space| space + width(normal)),
        jumpoff: -past_edge(takeoff),
        landing: space.map(|space| past_edge(finish) - space),
    })
}
