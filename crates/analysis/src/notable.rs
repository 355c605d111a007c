//! Tells a technique from standing, shuffling or falling against something.

use kzdem_physics::Hull;

use crate::{BareFrame, Contact, ContactKind, Jump, Timeline, Zone};

/// A player who moves less than this on a slope is wedged against it.
const MIN_RIDE_LENGTH: f64 = Hull::WIDTH / 2.0;
/// A run along a wall is a WallRun from this multiple of running speed. The best reach 1.11, and a run-up that
/// only brushes the wall can reach 1.01.
const MIN_WALL_RUN_SHARE: f64 = 1.02;
/// A WallSlide carries a jump if it keeps this share of running speed, for this far along the wall.
const MIN_CARRYING_SHARE: f64 = 0.75;
const MIN_CARRYING_LENGTH: f64 = Hull::WIDTH;

/// Sets [`Contact::notable`].
pub(crate) fn mark_notable(timeline: &Timeline, contacts: &mut [Contact], jumps: &[Jump]) {
    for contact in contacts {
        let [min, max] = contact.extent;
        let mut frames = timeline.frames_in(contact.indices.clone());
        contact.notable = match contact.kind {
            ContactKind::Slide | ContactKind::SteepSlide => min.distance(max) >= MIN_RIDE_LENGTH,
            ContactKind::WallRun => frames.any(|frame| passes_running_speed(&frame) == Some(true)),
            ContactKind::WallSlide => {
                is_in_a_jump(contact, jumps)
                    && (max - min).truncate().length() >= MIN_CARRYING_LENGTH
                    && frames.filter(|frame| is_carrying(frame) == Some(true)).count()
                        > contact.indices.len() / 2
            }
            ContactKind::Bump => false,
        };
    }
}

fn running_speed(frame: &BareFrame<'_>) -> Option<f64> {
    Some(frame.rough_player()?.speed_limit(frame.settings()))
}

/// Speed that is left over from a jump does not count, so the keys must be adding to it.
fn passes_running_speed(frame: &BareFrame<'_>) -> Option<bool> {
    Some(frame.speed()?.value > MIN_WALL_RUN_SHARE * running_speed(frame)? && frame.zone()? == Zone::Gain)
}

fn is_carrying(frame: &BareFrame<'_>) -> Option<bool> {
    Some(frame.speed()?.value >= MIN_CARRYING_SHARE * running_speed(frame)?)
}

fn is_in_a_jump(contact: &Contact, jumps: &[Jump]) -> bool {
    let start = contact.indices.start;
    let next = jumps.partition_point(|jump| jump.indices.end <= start);
    jumps.get(next).is_some_and(|jump| jump.indices.start <= start)
}
