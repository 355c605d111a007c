//! Decides where a contact starts and ends.

use std::ops::Range;

use glam::DVec3;
use kzdem_physics::MIN_FLOOR_NORMAL_Z;

use crate::motion::{MAX_WALL_NORMAL_Z, MIN_WALL_NORMAL_Z};
use crate::{BareFrame, Motion, Timeline};

/// A contact, or a ride, may hold this many frames in a row without a clip.
const MAX_LOOSE_FRAMES: usize = 5;
/// It may hold this many if they are missing from the recording, or coast along the plane.
const MAX_COASTING_FRAMES: usize = 30;
/// A coasting player is at most this far from where a clip leaves one.
const COASTING_DISTANCE: f64 = 0.1;
/// A player has turned round who moves back along a wall faster than this, in u/s. Less is a shuffle.
const MIN_TURN_SPEED: f64 = 50.0;

/// The frames of each contact, in order.
pub(super) fn stretches(timeline: &Timeline) -> Vec<Range<usize>> {
    let normals: Vec<DVec3> = timeline.refined.planes.iter().map(|plane| plane.centre()).collect();
    let mut runs: Vec<(Range<usize>, u32)> = Vec::new();
    for frame in timeline.frames() {
        let Some(plane) = frame.replayed().plane else { continue };
        let normal = normals[plane as usize];
        if !(MIN_WALL_NORMAL_Z..MIN_FLOOR_NORMAL_Z).contains(&normal.z) {
            continue;
        }
        match runs.last_mut() {
            Some((run, known))
                if *known == plane && continues(timeline, run.end - 1, frame.index(), normal) =>
            {
                run.end = frame.index() + 1
            }
            _ => runs.push((frame.index()..frame.index() + 1, plane)),
        }
    }
    let split =
        |(indices, plane): (Range<usize>, u32)| split_at_turns(timeline, indices, normals[plane as usize]);
    runs.into_iter().flat_map(split).collect()
}

/// Whether no flight lies between the contacts before and after the frames at `between`.
pub(super) fn joins_a_ride(timeline: &Timeline, between: Range<usize>) -> bool {
    between.len() <= MAX_LOOSE_FRAMES && timeline.frames_in(between).all(|frame| is_passable(&frame))
}

/// Whether a ramp bug comes so soon after the frames before `end` that the player was still on their plane.
pub(super) fn leads_to_ramp_bug(timeline: &Timeline, end: usize) -> bool {
    let mut later = timeline.frames_in(end..end + MAX_LOOSE_FRAMES + 1);
    later
        .find(|frame| frame.plane().is_some() || !is_passable(frame))
        .is_some_and(|frame| frame.is_ramp_bug())
}

fn is_passable(frame: &BareFrame<'_>) -> bool {
    frame.previous().is_some() && !frame.is_ramp_bug() && (frame.motion().is_explained() || is_unknown(frame))
}

fn is_unknown(frame: &BareFrame<'_>) -> bool {
    matches!(frame.motion(), Motion::Gap | Motion::Unexplained)
}

/// Whether `frame` may be as near to the plane as the clip in `clipped` left the player.
fn is_coasting(frame: &BareFrame<'_>, clipped: &BareFrame<'_>, normal: DVec3) -> bool {
    frame.origin().zip(clipped.origin()).is_none_or(|(at, on)| normal.dot(at - on).abs() <= COASTING_DISTANCE)
}

/// Whether the clips at `last` and `next`, on one plane, belong to one contact.
fn continues(timeline: &Timeline, last: usize, next: usize, normal: DVec3) -> bool {
    let before = BareFrame { timeline, contacts: (), index: last };
    let after = BareFrame { timeline, contacts: (), index: next };
    let between = || timeline.frames_in(last + 1..next);
    // A slope can be walked into, but after that it is ridden in the air.
    let walks = normal.z < MAX_WALL_NORMAL_Z && before.walked();
    let keeps_footing =
        |frame: BareFrame<'_>| !frame.motion().is_explained() || frame.walked() == walks && !frame.jumped();
    between().len() <= MAX_COASTING_FRAMES
        && (between().len() <= MAX_LOOSE_FRAMES
            || between().all(|frame| is_coasting(&frame, &before, normal)))
        && between().chain([after]).all(|frame| is_passable(&frame) && keeps_footing(frame))
}

/// Along a wall, each direction of travel is a contact of its own.
fn split_at_turns(timeline: &Timeline, indices: Range<usize>, normal: DVec3) -> Vec<Range<usize>> {
    if normal.z >= MAX_WALL_NORMAL_Z {
        return vec![indices];
    }
    let along_wall = normal.truncate().perp().normalize_or_zero();
    let clipped = |indices| timeline.frames_in(indices).filter(|frame| frame.normal().is_some());
    let mut parts = Vec::new();
    let mut start = indices.start;
    let mut direction = 0.0;
    let mut last_forward = start;
    for frame in clipped(indices.clone()) {
        let Some(player) = frame.rough_player() else { continue };
        let along = player.velocity.truncate().dot(along_wall);
        if along * direction < -MIN_TURN_SPEED {
            parts.push(start..last_forward + 1);
            start = clipped(last_forward + 1..indices.end).next().unwrap_or(frame).index();
        }
        if along.abs() > MIN_TURN_SPEED {
            direction = along.signum();
        }
        if along * direction > 0.0 {
            last_forward = frame.index();
        }
    }
    parts.push(start..indices.end);
    parts
}

/// Whether the recording breaks off before any of the frames `beyond` one end of a contact shows that
/// the player was off its plane. `end` is the contact's frame at that end.
pub(super) fn is_cut<'a>(
    end: &BareFrame<'a>,
    beyond: impl Iterator<Item = BareFrame<'a>>,
    normal: DVec3,
) -> bool {
    let beyond: Vec<BareFrame<'a>> = beyond.take(MAX_COASTING_FRAMES + 1).collect();
    let is_loose = |frame: &BareFrame<'_>| {
        frame.motion() == Motion::Free && frame.walked() == end.walked() && is_coasting(frame, end, normal)
    };
    beyond.len() <= MAX_COASTING_FRAMES
        && beyond.iter().filter(|frame| !is_unknown(frame)).count() <= MAX_LOOSE_FRAMES
        && beyond.iter().all(|frame| is_unknown(frame) || is_loose(frame))
}
