//! Groups the clipped frames into contacts and rides, and sums each contact up.

mod contact;
mod grouping;
mod survey;

use std::iter::successors;
use std::ops::Range;

use glam::DVec3;
use kzdem_physics::theory;

use crate::maps::Maps;
use crate::motion::MAX_WALL_NORMAL_Z;
use crate::{BareFrame, Estimate, Timeline, Trend, Zone};
pub use contact::{Contact, ContactKind, Side, TrendShares, Waypoint, ZoneShares};

/// A contact of fewer frames is a bump.
const MIN_CONTACT_FRAMES: usize = 5;

pub(crate) fn find(timeline: &Timeline, maps: &Maps<'_>) -> Vec<Contact> {
    let mut contacts: Vec<Contact> = Vec::new();
    for indices in grouping::stretches(timeline) {
        let ride = contacts.last().map_or(1, |last| {
            last.ride + usize::from(!grouping::joins_a_ride(timeline, last.indices.end..indices.start))
        });
        contacts.extend(describe(timeline, indices, contacts.len() + 1, ride));
    }
    survey::contacts(timeline, maps, &mut contacts);
    contacts
}

fn describe(timeline: &Timeline, indices: Range<usize>, id: usize, ride: usize) -> Option<Contact> {
    let frames = || timeline.frames_in(indices.clone());
    let first = frames().next()?;
    let last = frames().next_back()?;
    let before = first.previous()?;
    let plane = first.plane()?;
    let normal = plane.centre();
    let tilt_deg = plane.tilt_deg();
    let kind = if indices.len() < MIN_CONTACT_FRAMES {
        ContactKind::Bump
    } else if normal.z < MAX_WALL_NORMAL_Z {
        if first.walked() { ContactKind::WallRun } else { ContactKind::WallSlide }
    } else if tilt_deg.value > max_climb_tilt_deg(frames())? {
        ContactKind::SteepSlide
    } else {
        ContactKind::Slide
    };
    let waypoints = || {
        frames().filter_map(|frame| {
            Some(Waypoint { frame: frame.number(), z: frame.z()?, speed: frame.speed()? })
        })
    };
    let origins = || frames().filter_map(|frame| frame.origin());
    let (u_sum, u_count) = frames()
        .filter_map(|frame| frame.u_deg())
        .fold((0.0, 0), |(sum, count), u| (sum + u.value, count + 1));
    let by_height = |a: &Waypoint, b: &Waypoint| a.z.value.total_cmp(&b.z.value);
    let later = timeline.frames_in(indices.end..usize::MAX).take_while(|frame| frame.previous().is_some());
    let has_entry = !grouping::is_cut(&first, successors(Some(before), BareFrame::previous), normal);
    let has_exit = !grouping::is_cut(&last, later, normal);
    // A floor that ends a slide takes its fall, which is no doing of the ramp.
    let has_landed = |frame: &BareFrame<'_>| normal.z >= MAX_WALL_NORMAL_Z && frame.on_ground() == Some(true);
    let exit = frames().rfind(|frame| !has_landed(frame)).unwrap_or(last);
    Some(Contact {
        id,
        kind,
        notable: false,
        complete: has_entry && has_exit,
        has_entry,
        has_exit,
        ends_in_ramp_bug: grouping::leads_to_ramp_bug(timeline, indices.end),
        ride,
        first_frame: first.number(),
        last_frame: last.number(),
        exit_frame: exit.number(),
        start_s: first.time_s(),
        duration_s: (last.time_s() - before.time_s()).max(0.0),
        side: side(normal, frames().filter_map(|frame| frame.velocity()).sum()),
        normal,
        normal_error_deg: plane.radius().to_degrees(),
        tilt_deg,
        entry_speed: before.speed()?,
        entry_speed_3d: before.speed_3d()?,
        entry_loss: entry_loss(&before, &first)?,
        exit_speed: exit.speed()?,
        exit_speed_3d: exit.speed_3d()?,
        exit_vz: exit.vz()?,
        height_gain: last.z()? - first.z()?,
        lowest: waypoints().min_by(by_height)?,
        highest: waypoints().max_by(by_height)?,
        fastest: waypoints().max_by(|a, b| a.speed.value.total_cmp(&b.speed.value))?,
        zones: zone_shares(frames()),
        trends: trend_shares(frames()),
        mean_u_deg: (u_count > 0).then(|| u_sum / f64::from(u_count)),
        face: None,
        corridor_width: None,
        segment: first.segment(),
        extent: [origins().reduce(DVec3::min)?, origins().reduce(DVec3::max)?],
        anchor: first.origin()? - normal * normal.abs().dot(first.player()?.hull().half_size()),
        indices,
    })
}

/// For a standing player: ducking is a choice, not a property of the slope.
fn max_climb_tilt_deg<'a>(mut frames: impl Iterator<Item = BareFrame<'a>>) -> Option<f64> {
    let (frame, command) =
        frames.find_map(|frame| Some((frame, frame.command().filter(|command| command.msec > 0)?)))?;
    let mut player = frame.player()?;
    player.ducked = false;
    Some(theory::Air::new(frame.settings(), &player, command.seconds()).max_climb_tilt_deg())
}

fn side(normal: DVec3, travel: DVec3) -> Side {
    let leftward = travel.truncate().normalize_or_zero().perp_dot(-normal.truncate().normalize_or_zero());
    match leftward {
        0.25.. => Side::Left,
        ..-0.25 => Side::Right,
        _ => Side::Ahead,
    }
}

fn entry_loss(before: &BareFrame<'_>, first: &BareFrame<'_>) -> Option<Estimate> {
    let normal = first.plane()?.centre().abs().to_array();
    let error = |frame: &BareFrame<'_>| {
        (frame.measures().velocity.iter().zip(normal))
            .map(|(part, share)| Some(part.get()?.error() * share))
            .sum::<Option<f64>>()
    };
    let lift = if first.on_ground()? { 0.0 } else { first.half_gravity()? };
    let kept = first.speed()?.hypot(first.vz()?.map(|vz| vz + lift));
    let clip = Estimate::around(first.measures().clip_speed.into(), error(before)? + error(first)?);
    let loss = |clip: f64, kept: f64| clip.max(0.0).hypot(kept) - kept;
    Some(Estimate {
        value: loss(clip.value, kept.value),
        low: loss(clip.low, kept.high),
        high: loss(clip.high, kept.low),
    })
}

/// The share of `frames` for which `holds` does.
fn share<'a>(
    frames: impl ExactSizeIterator<Item = BareFrame<'a>>,
    holds: impl Fn(&BareFrame<'a>) -> bool,
) -> f64 {
    let count = frames.len();
    frames.filter(holds).count() as f64 / count as f64
}

fn zone_shares<'a>(frames: impl ExactSizeIterator<Item = BareFrame<'a>> + Clone) -> ZoneShares {
    let in_zone = |zone| share(frames.clone(), |frame| frame.zone() == zone);
    ZoneShares {
        gain: in_zone(Some(Zone::Gain)),
        loss: in_zone(Some(Zone::Loss)),
        dead: in_zone(Some(Zone::Dead)),
        no_key: in_zone(Some(Zone::NoKey)),
        unknown: in_zone(None),
        opposed_keys: share(frames.clone(), |frame| {
            frame.zone() == Some(Zone::NoKey) && frame.has_opposed_keys()
        }),
    }
}

fn trend_shares<'a>(frames: impl ExactSizeIterator<Item = BareFrame<'a>> + Clone) -> TrendShares {
    let with_trend = |trend| share(frames.clone(), |frame| frame.trend() == Some(trend));
    TrendShares {
        gain: with_trend(Trend::Gain),
        loss: with_trend(Trend::Loss),
        steady: with_trend(Trend::Steady),
    }
}
