//! Measures the map around contacts.

use super::contact::{Contact, ContactKind};
use crate::Timeline;
use crate::maps::Maps;
use crate::probes::{hit, space_from, width};

/// Walls further apart than this are no corridor.
const MAX_CORRIDOR_SPACE: f64 = 128.0;

/// Adds to each contact what the map says of it.
pub(super) fn contacts(timeline: &Timeline, maps: &Maps<'_>, contacts: &mut [Contact]) {
    let mut playhead = maps.playhead(&timeline.recording);
    for contact in contacts.iter_mut().filter(|contact| contact.kind != ContactKind::Bump) {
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
