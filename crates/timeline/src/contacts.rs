//! Groups the clipped frames into contacts and rides, and sums each contact up.

use std::ops::Range;

use glam::DVec3;
use kzdem_map::Face;
use kzdem_physics::{MIN_FLOOR_NORMAL_Z, theory};

use crate::frame::MAX_WALL_NORMAL_Z;
use crate::maps::Maps;
use crate::{BareFrame, Estimate, Motion, Timeline, Zone, survey};

/// A contact of fewer frames is a bump.
const MIN_CONTACT_FRAMES: usize = 5;
/// A contact, or a ride, may hold this many frames in a row without a clip.
const MAX_LOOSE_FRAMES: usize = 5;
/// It may hold this many if they are missing from the recording, or coast along the plane.
const MAX_COASTING_FRAMES: usize = 30;
/// A coasting player is at most this far from where a clip leaves one.
const COASTING_DISTANCE: f64 = 0.1;
/// A wall may lean over the player by about 20°; beyond that it is a ceiling.
const MIN_WALL_NORMAL_Z: f64 = -0.35;

/// Two contacts are on one surface if they differ by less than these in normal, in place along
/// the normal, and in place along the plane.
const SAME_SURFACE_RADIANS: f64 = 0.02;
const SAME_SURFACE_OFFSET: f64 = 4.0;
const SAME_SURFACE_GAP: f64 = 64.0;

named_enum! {
    /// What a contact is.
    ContactKind {
        /// Along a wall, on the ground.
        WallRun = "wallrun",
        /// Along a wall, in the air.
        WallSlide = "wallslide",
        /// On a slope too steep to stand on.
        Slide = "slide",
        /// On a slope that cannot be climbed under this demo's settings.
        SteepSlide = "steep_slide",
        /// Any of these for fewer than 5 frames.
        Bump = "bump",
    }
}

named_enum! {
    /// Where a plane lies, seen along the direction of travel.
    Side {
        /// On the left.
        Left = "left",
        /// On the right.
        Right = "right",
        /// The player moves straight at it, or up or down it.
        Ahead = "ahead",
    }
}

/// One frame of a contact.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Waypoint {
    /// Its number.
    pub frame: i32,
    /// The height of the origin.
    pub z: Estimate,
    /// The horizontal speed.
    pub speed: Estimate,
}

/// The share of a contact's frames in each zone, from 0 to 1.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[non_exhaustive]
pub struct ZoneShares {
    /// [`Zone::Gain`]
    pub gain: f64,
    /// [`Zone::Loss`]
    pub loss: f64,
    /// [`Zone::Dead`]
    pub dead: f64,
    /// [`Zone::NoKey`]
    pub no_key: f64,
    /// Frames whose command is lost.
    pub unknown: f64,
}

/// A run of frames on one plane.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// Its number in the demo, from 1.
    pub id: usize,
    /// What it is.
    pub kind: ContactKind,
    /// Contacts that follow each other with no flight between share this number, from 1.
    pub ride: usize,
    /// The [`Frame::index`](crate::Frame::index) of each of its frames.
    pub indices: Range<usize>,
    /// The first frame that the plane clipped.
    pub first_frame: i32,
    /// The last.
    pub last_frame: i32,
    /// The time of the first frame.
    pub start_s: f64,
    /// How long it lasted.
    pub duration_s: f64,
    /// Where the plane lay.
    pub side: Side,
    /// The plane's unit normal.
    pub normal: DVec3,
    /// How far the true normal can be from it.
    pub normal_error_deg: f64,
    /// The plane's angle to the horizontal: 90° for a wall.
    pub tilt_deg: Estimate,
    /// The horizontal speed before the first frame.
    pub entry_speed: Estimate,
    /// The whole speed before the first frame.
    pub entry_speed_3d: Estimate,
    /// What the first clip took from the whole speed.
    pub entry_loss: Estimate,
    /// The horizontal speed after the last frame.
    pub exit_speed: Estimate,
    /// The whole speed after the last frame.
    pub exit_speed_3d: Estimate,
    /// The vertical speed after the last frame.
    pub exit_vz: Estimate,
    /// The height after the last frame less that after the first.
    pub height_gain: Estimate,
    /// The lowest frame.
    pub lowest: Waypoint,
    /// The highest frame.
    pub highest: Waypoint,
    /// How its frames were spent.
    pub zones: ZoneShares,
    /// The mean u of its frames that have one.
    pub mean_u_deg: Option<f64>,
    /// With a map: the surface, unless this is a bump.
    pub face: Option<Face>,
    /// With a map: the distance from a wall to the one opposite, if that is near.
    pub corridor_width: Option<f64>,
    /// Its place in [`DemoInfo::segments`](crate::DemoInfo::segments).
    pub segment: usize,
    /// The corners of the box around the player's origins.
    extent: [DVec3; 2],
    /// A point of the surface itself, whichever hull touched it.
    anchor: DVec3,
}

impl Contact {
    /// Whether the plane is a slope rather than a wall.
    pub fn is_on_slope(&self) -> bool {
        self.normal.z >= MAX_WALL_NORMAL_Z
    }

    /// Whether it is a slide, steep or not.
    pub fn is_slide(&self) -> bool {
        matches!(self.kind, ContactKind::Slide | ContactKind::SteepSlide)
    }

    /// Whether both are of one kind, and on the same stretch of one plane.
    pub fn shares_surface_with(&self, other: &Self) -> bool {
        let ([min, max], [other_min, other_max]) = (self.extent, other.extent);
        self.kind == other.kind
            && self.normal.distance(other.normal) < SAME_SURFACE_RADIANS
            && self.normal.dot(other.anchor - self.anchor).abs() < SAME_SURFACE_OFFSET
            && (min.cmple(other_max + SAME_SURFACE_GAP) & other_min.cmple(max + SAME_SURFACE_GAP)).all()
    }
}

pub(crate) fn find(timeline: &Timeline, maps: &Maps<'_>) -> Vec<Contact> {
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
    let mut contacts: Vec<Contact> = Vec::new();
    for (indices, _) in runs {
        let ride = contacts.last().map_or(1, |last| {
            let mut between = timeline.frames_in(last.indices.end..indices.start);
            let is_joined = between.len() <= MAX_LOOSE_FRAMES && between.all(|frame| is_passable(&frame));
            last.ride + usize::from(!is_joined)
        });
        contacts.extend(describe(timeline, indices, contacts.len() + 1, ride));
    }
    survey::contacts(timeline, maps, &mut contacts);
    contacts
}

fn is_passable(frame: &BareFrame<'_>) -> bool {
    let motion = frame.motion();
    frame.previous().is_some()
        && (motion.is_explained() || matches!(motion, Motion::Gap | Motion::Unexplained))
}

/// Whether the clips at `last` and `next`, on one plane, belong to one contact.
fn continues(timeline: &Timeline, last: usize, next: usize, normal: DVec3) -> bool {
    let (before, after) = (
        BareFrame { timeline, contacts: (), index: last },
        BareFrame { timeline, contacts: (), index: next },
    );
    let between = || timeline.frames_in(last + 1..next);
    let is_coasting = |frame: BareFrame<'_>| {
        frame
            .origin()
            .zip(before.origin())
            .is_none_or(|(at, on)| normal.dot(at - on).abs() <= COASTING_DISTANCE)
    };
    // A slope can be walked into, but after that it is ridden in the air.
    let walks = normal.z < MAX_WALL_NORMAL_Z && before.walked();
    let keeps_footing =
        |frame: BareFrame<'_>| !frame.motion().is_explained() || frame.walked() == walks && !frame.jumped();
    between().len() <= MAX_COASTING_FRAMES
        && (between().len() <= MAX_LOOSE_FRAMES || between().all(is_coasting))
        && between().chain([after]).all(|frame| is_passable(&frame) && keeps_footing(frame))
}

fn describe(timeline: &Timeline, indices: Range<usize>, id: usize, ride: usize) -> Option<Contact> {
    let frames = || timeline.frames_in(indices.clone());
    let (first, last) = (frames().next()?, frames().next_back()?);
    let (before, plane) = (first.previous()?, first.plane()?);
    let (normal, tilt_deg) = (plane.centre(), plane.tilt_deg());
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
    Some(Contact {
        id,
        kind,
        ride,
        first_frame: first.number(),
        last_frame: last.number(),
        start_s: first.time_s(),
        duration_s: (last.time_s() - before.time_s()).max(0.0),
        side: side(normal, frames().filter_map(|frame| frame.velocity()).sum()),
        normal,
        normal_error_deg: plane.radius().to_degrees(),
        tilt_deg,
        entry_speed: before.speed()?,
        entry_speed_3d: before.speed_3d()?,
        entry_loss: entry_loss(&before, &first)?,
        exit_speed: last.speed()?,
        exit_speed_3d: last.speed_3d()?,
        exit_vz: last.vz()?,
        height_gain: last.z()? - first.z()?,
        lowest: waypoints().min_by(by_height)?,
        highest: waypoints().max_by(by_height)?,
        zones: zone_shares(frames()),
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

fn zone_shares<'a>(frames: impl Iterator<Item = BareFrame<'a>>) -> ZoneShares {
    let zones: Vec<Option<Zone>> = frames.map(|frame| frame.zone()).collect();
    let share = |zone| zones.iter().filter(|&&found| found == zone).count() as f64 / zones.len() as f64;
    ZoneShares {
        gain: share(Some(Zone::Gain)),
        loss: share(Some(Zone::Loss)),
        dead: share(Some(Zone::Dead)),
        no_key: share(Some(Zone::NoKey)),
        unknown: share(None),
    }
}
