//! Jumps, from the movement alone, by the rules of the uq_jumpstats server plugin.

mod bugs;
mod ending;
mod finish;
mod flight;
mod ground;
mod jump;
mod kind;
mod ledge;
mod perfect;
mod strafes;
mod validity;

use std::ops::Range;

use glam::DVec2;
use kzdem_map::Scene;
use kzdem_physics::Hull;

use crate::maps::Maps;
use crate::motion::MIN_WALL_NORMAL_Z;
use crate::replay::assumed::Guess;
use crate::{BareFrame, Contact, Estimate, Motion, Surface, Timeline};
pub(crate) use bugs::find_bugs;
pub use bugs::{Bug, BugKind};
use ending::Ending;
pub use finish::Finish;
use flight::{Departure, Flight};
pub use ground::Block;
use ground::Ladder;
pub use jump::{HeadHit, Jump};
use kind::Approach;
pub use kind::{JumpKind, JumpSubtype};
use ledge::Descent;
pub use strafes::Strafe;

/// A ceiling that takes less than this, in u/s, was only brushed.
const MIN_HEAD_HIT_SPEED: f64 = 1.0;

pub(crate) fn find(timeline: &mut Timeline, contacts: &[Contact], maps: &Maps<'_>) -> Vec<Jump> {
    let flights = flight::find(timeline);
    let mut playhead = maps.playhead(&timeline.recording);
    let mut jumps = Vec::new();
    for (at, flight) in flights.iter().enumerate() {
        if !matches!(flight.departure, Departure::Jump | Departure::Ladder) {
            continue;
        }
        timeline.refined.forget_before(flight.indices.start, &timeline.replay);
        let timeline = &*timeline;
        let origin_at = |index| timeline.frame(index).and_then(|frame| frame.origin()).unwrap_or_default();
        let contacts = contacts_of(flight, contacts);
        let scene = playhead.scene(flight.indices.start, origin_at(flight.indices.start));
        let Some(mut jump) = describe(timeline, &flights[..=at], contacts, scene, jumps.len() + 1) else {
            continue;
        };
        let scene = playhead.scene(jump.finish_index, jump.finish.extend(jump.level_z));
        let arrival = scene.filter(|_| jump.invalid.is_none()).and_then(|scene| {
            let descent = Descent {
                timeline,
                scene,
                flight,
                indices: after_slides(flight, contacts),
                takeoff: jump.takeoff,
                level_z: jump.level_z,
            };
            descent.arrival()
        });
        jump.made = arrival.map(|arrival| arrival.made);
        jump.margin = arrival.and_then(|arrival| arrival.margin);
        jump.too_low = arrival.and_then(|arrival| arrival.too_low);
        jump.ledge_z = arrival.map(|arrival| arrival.edge.top_z);
        jump.block = jump.block.map(|block| block.ending_at(arrival, jump.takeoff));
        jumps.push(jump);
    }
    jumps
}

/// The contacts in `flight`, and one that ends at its take-off.
fn contacts_of<'a>(flight: &Flight, all: &'a [Contact]) -> &'a [Contact] {
    let from_takeoff = &all[all.partition_point(|contact| contact.indices.end < flight.indices.start)..];
    &from_takeoff[..from_takeoff.partition_point(|contact| contact.indices.start < flight.indices.end)]
}

/// The frames of `flight` that follow its last slide.
fn after_slides(flight: &Flight, contacts: &[Contact]) -> Range<usize> {
    let slide = contacts.iter().rfind(|contact| contact.is_slide());
    slide.map_or(0, |slide| slide.indices.end).max(flight.indices.start)..flight.indices.end
}

/// Where a jump's measuring starts.
struct Start {
    point: DVec2,
    error: f64,
    level_z: f64,
    allowance: f64,
}

impl Start {
    fn of(timeline: &Timeline, flight: &Flight, scene: Option<&Scene<'_>>) -> Option<Self> {
        let after = |frame: BareFrame<'_>, allowance| {
            let point = frame.origin()?.truncate();
            Some(Self { point, error: frame.origin_error()?, level_z: frame.feet_z()?, allowance })
        };
        let takeoff = timeline.frame(flight.indices.start)?;
        if flight.departure != Departure::Ladder {
            let start = after(takeoff.previous()?, Hull::WIDTH)?;
            return Some(Self { level_z: start.level_z - drop_to_floor(&takeoff).unwrap_or(0.0), ..start });
        }
        // The plugin learns that the ladder was let go only after the first move without it.
        let level_z = takeoff.previous()?.feet_z()?;
        let Some(ladder) = scene.and_then(|scene| Ladder::before(scene, &takeoff)) else {
            return Some(Self { level_z, ..after(takeoff, 0.0)? });
        };
        let mut heights = timeline.frames_in(flight.indices.clone()).filter_map(|frame| frame.feet_z());
        let level_z = if heights.any(|feet_z| feet_z > ladder.top_z) { ladder.top_z } else { level_z };
        Some(Self { level_z, ..after(takeoff, ladder.thickness)? })
    }
}

/// A teleport leaves the player a little above the floor, and the ground test of `takeoff` closes that gap.
fn drop_to_floor(takeoff: &BareFrame<'_>) -> Option<f64> {
    let before = takeoff.previous().filter(|_| takeoff.replayed().guess.contains(Guess::FINDS_FLOOR))?;
    let rise = (takeoff.vz()?.value + takeoff.half_gravity()?) * takeoff.command()?.seconds();
    Some(before.origin()?.z + rise - takeoff.origin()?.z)
}

/// The jump that is the last of `flights`.
fn describe(
    timeline: &Timeline,
    flights: &[Flight],
    contacts: &[Contact],
    scene: Option<&Scene<'_>>,
    id: usize,
) -> Option<Jump> {
    let flight = flights.last()?;
    let takeoff = timeline.frame(flight.indices.start)?;
    let last = timeline.frame(flight.indices.end - 1)?;
    let start = Start::of(timeline, flight, scene)?;
    let descent = after_slides(flight, contacts);
    let has_slide = descent.start > flight.indices.start;
    let at_level = Ending::at_level(timeline, descent, start.level_z);
    let end = at_level.or_else(|| Ending::at_end(timeline, flight.indices.clone()))?;
    let complete = !flight.is_cut_off;

    let measured = flight.indices.start..end.index + 1;
    let frames: Vec<BareFrame<'_>> = timeline.frames_in(measured.clone()).collect();
    // The plugin takes no speed from the frame of the finish.
    let airborne = &frames[..(frames.len() - 1).max(1)];

    let approach = Approach::to_last(timeline, flights)?;
    let is_over_deep_drop =
        scene.map(|scene| ground::is_over_deep_drop(scene, timeline, measured.clone(), start.level_z));
    let kind = approach.kind(has_slide, is_over_deep_drop);
    let prestrafe = takeoff.previous()?.speed()?;
    let capped_speed = capped_speed(&takeoff);
    let start_speed = capped_speed.unwrap_or(prestrafe.value);
    let strafes = strafes::split(&frames, start_speed, has_slide);
    let perfect =
        (complete && !has_slide).then(|| perfect::perfect(timeline, measured, end.finish.share)).flatten();
    let gained = airborne.last()?.speed().map(|speed| speed.value - start_speed);
    // A jump without a finish is measured to its last known place, and whatever ended it comes after that.
    let judged = if at_level.is_some() {
        frames.clone()
    } else {
        timeline.frames_in(flight.indices.clone()).collect()
    };
    let invalid =
        validity::why_invalid(flight, &judged, approach.first_index()).or((!complete).then_some(Motion::Gap));
    let travel = end.finish.point.distance(start.point);
    Some(Jump {
        id,
        kind,
        subtype: approach.subtype(kind),
        complete,
        indices: flight.indices.clone(),
        takeoff_frame: takeoff.number(),
        landing_frame: last.number(),
        start_s: takeoff.time_s(),
        distance: Estimate::around(travel + start.allowance, end.error + start.error),
        prestrafe,
        prestrafe_sync: approach
            .run_up_start()
            .and_then(|earliest| strafes::prestrafe_sync(&takeoff, earliest)),
        duck_speeds: approach.duck_speeds(),
        max_speed: airborne.iter().filter_map(BareFrame::speed).reduce(faster)?,
        fog: flight.fog,
        sync: strafes::sync(&strafes),
        strafes,
        overlap_frames: strafes::overlap_frames(frames.iter().copied()),
        height_change: last.feet_z().filter(|_| flight.has_landed).map(|feet_z| feet_z - start.level_z),
        efficiency: perfect.zip(gained).and_then(|(perfect, gained)| {
            (perfect.speed > start_speed).then(|| gained / (perfect.speed - start_speed))
        }),
        perfect_distance: perfect.map(|perfect| perfect.travel + start.allowance),
        contacts: (contacts.iter().filter(|contact| contact.indices.start <= end.index))
            .map(|contact| contact.id)
            .collect(),
        capped: capped_speed.is_some(),
        touched_wall: airborne.iter().any(|frame| frame.surface() == Surface::Wall),
        head_hit: airborne.iter().filter_map(head_hit).max_by(|one, other| one.speed.total_cmp(&other.speed)),
        invalid,
        block: (scene.filter(|_| complete && invalid != Some(Motion::OutOfRange))).and_then(|scene| {
            ground::block(scene, [start.point, end.finish.point], start.level_z, has_slide)
        }),
        made: None,
        margin: None,
        too_low: None,
        ledge_z: None,
        takeoff: start.point,
        level_z: start.level_z,
        finish: end.finish.point,
        finish_index: end.index,
        allowance: start.allowance,
    })
}

/// The speed that the bhop limit left, if it cut the take-off.
fn capped_speed(takeoff: &BareFrame<'_>) -> Option<f64> {
    let speed = takeoff.seen_speed().or(Some(takeoff.speed()?.value));
    speed.filter(|_| takeoff.measures().jump_capped)
}

/// A wall that leans over the player is a contact, and not a ceiling.
fn head_hit(frame: &BareFrame<'_>) -> Option<HeadHit> {
    frame.normal().filter(|normal| normal.z < MIN_WALL_NORMAL_Z)?;
    let speed = f64::from(frame.measures().clip_speed);
    (speed >= MIN_HEAD_HIT_SPEED).then_some(HeadHit { frame: frame.number(), speed })
}

fn faster(a: Estimate, b: Estimate) -> Estimate {
    Estimate { value: a.value.max(b.value), low: a.low.max(b.low), high: a.high.max(b.high) }
}
