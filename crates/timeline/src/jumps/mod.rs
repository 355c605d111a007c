//! Jumps, from the movement alone.

mod flight;
mod kind;
mod strafes;

use std::ops::Range;

use kzdem_physics::Hull;

use crate::maps::Maps;
use crate::{BareFrame, Block, Contact, Estimate, Motion, Surface, Timeline, survey};
use flight::{Departure, Flight};
pub use kind::JumpKind;
pub use strafes::Strafe;

/// A floor this close to the take-off level counts as level with it.
const LEVEL_TOLERANCE: f64 = 0.1;
/// A slower fall than this is not worth calling stopped by a bug.
const MIN_BUG_FALL_SPEED: f64 = 20.0;

/// A flight that began with a jump, or off the top of a ladder.
///
/// It is measured from the take-off to where the feet come back down through the take-off level,
/// or to the landing if that is higher.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Jump {
    /// Its number in the demo, from 1.
    pub id: usize,
    /// Its type.
    pub kind: JumpKind,
    /// The [`Frame::index`](crate::Frame::index) of each frame from the take-off to the landing.
    pub indices: Range<usize>,
    /// The frame whose command jumped.
    pub takeoff_frame: i32,
    /// The frame that ended the flight.
    pub landing_frame: i32,
    /// The time of the take-off.
    pub start_s: f64,
    /// The horizontal travel plus 32; from a ladder, the travel alone.
    pub distance: Estimate,
    /// The speed before the take-off.
    pub prestrafe: Estimate,
    /// In a count jump, the speed before each duck.
    pub duck_speeds: Vec<Estimate>,
    /// The highest speed.
    pub max_speed: Estimate,
    /// The frames on the ground since the last landing, if that was recent enough to matter.
    pub fog: Option<usize>,
    /// The share of frames with a move key that gained speed, from 0 to 1.
    pub sync: Option<f64>,
    /// Its strafes.
    pub strafes: Vec<Strafe>,
    /// The height of the feet at the landing less that at the take-off; absent if it never landed.
    pub height_change: Option<f64>,
    /// The gain in speed as a share of what perfect strafes gain in the open. Absent after a slide.
    pub efficiency: Option<f64>,
    /// The distance that they give from the same take-off, in the same time. Absent after a slide.
    pub perfect_distance: Option<f64>,
    /// The id of each contact in it, and of a WallRun that led into it.
    pub contacts: Vec<usize>,
    /// The game cut its speed at the take-off, for being above the bhop limit. Gains count from after that.
    pub capped: bool,
    /// A wall clipped it.
    pub touched_wall: bool,
    /// What makes its figures meaningless: a teleport, a push, a gap in the recording and the like.
    pub invalid: Option<Motion>,
    /// The gap that it crossed, if the map is known.
    pub block: Option<Block>,
    /// Where the measuring ends.
    pub(crate) finish: glam::DVec2,
}

impl Jump {
    /// Whether it is more than a hop: valid, and long or helped by a wall or slide.
    pub fn is_notable(&self) -> bool {
        let long = if self.kind == JumpKind::Ladder { 120.0 } else { 215.0 };
        self.invalid.is_none() && (self.distance.value >= long || self.kind == JumpKind::SlideLong)
    }
}

named_enum! {
    /// A way to end a fall without landing.
    BugKind {
        /// The player hit a floor and left its edge within one frame.
        Edge = "edgebug",
        /// The player stood up onto a floor and jumped within one frame.
        Jump = "jumpbug",
    }
}

/// An edge bug or a jump bug.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Bug {
    /// Which.
    pub kind: BugKind,
    /// The frame in which it happened.
    pub frame: i32,
    /// The downward speed before it.
    pub fall_speed: Estimate,
}

pub(crate) fn find_bugs(timeline: &Timeline) -> Vec<Bug> {
    let bug = |frame: BareFrame<'_>| {
        let kind = match frame.motion() {
            _ if frame.jumped() => BugKind::Jump,
            Motion::Clipped | Motion::Free
                if frame.replayed().hit_floor && frame.on_ground() == Some(false) =>
            {
                BugKind::Edge
            }
            _ => return None,
        };
        let before = frame.previous().filter(|before| before.on_ground() == Some(false))?;
        let fall_speed = before.vz()?.map(|vz| -vz);
        // A floor that slopes turns the fall instead of stopping it.
        let is_stopped = kind == BugKind::Jump || (frame.vz()?.value + frame.half_gravity()?).abs() < 1.0;
        (is_stopped && fall_speed.value >= MIN_BUG_FALL_SPEED).then_some(Bug {
            kind,
            frame: frame.number(),
            fall_speed,
        })
    };
    timeline.frames().filter_map(bug).collect()
}

pub(crate) fn find(timeline: &Timeline, contacts: &[Contact], maps: &Maps<'_>) -> Vec<Jump> {
    let flights = flight::find(timeline);
    let mut jumps = Vec::new();
    for (at, flight) in flights.iter().enumerate() {
        if matches!(flight.departure, Departure::Jump | Departure::Ladder) {
            jumps.extend(describe(timeline, contacts, flight, &flights[..at], jumps.len() + 1));
        }
    }
    survey::jumps(timeline, maps, &mut jumps);
    jumps
}

fn describe(
    timeline: &Timeline,
    all: &[Contact],
    flight: &Flight,
    earlier: &[Flight],
    id: usize,
) -> Option<Jump> {
    let (takeoff, last) = (timeline.frame(flight.indices.start)?, timeline.frame(flight.indices.end - 1)?);
    let before = takeoff.previous()?;
    let level = before.feet_z()?;
    let first_contact = all.partition_point(|contact| contact.indices.end < flight.indices.start);
    let contacts =
        || all[first_contact..].iter().take_while(|contact| contact.indices.start < flight.indices.end);
    let slide =
        contacts().filter(|contact| contact.is_slide() && contact.indices.end > flight.indices.start).last();

    // A slide dips below the take-off level on purpose, so only what follows it counts. A late duck
    // lifts the feet back over the level, so the last crossing does.
    let search =
        timeline.frames_in(slide.map_or(flight.indices.start, |slide| slide.indices.end)..flight.indices.end);
    let end = search.rev().find_map(|frame| Finish::at_level(&frame, level));
    let end = end.or_else(|| {
        timeline.frames_in(flight.indices.clone()).rev().find_map(|frame| Finish::at_end(&frame))
    })?;
    let measured = || timeline.frames_in(flight.indices.start..end.index.max(flight.indices.start + 1));

    let (kind, duck_speeds) = kind::classify(timeline, flight, earlier, slide.is_some());
    let margin = if kind == JumpKind::Ladder { 0.0 } else { Hull::WIDTH };
    let travel = end.place.distance(before.origin()?.truncate());
    let prestrafe = before.speed()?;
    let faster = |a: Estimate, b: Estimate| Estimate {
        value: a.value.max(b.value),
        low: a.low.max(b.low),
        high: a.high.max(b.high),
    };
    let perfect = strafes::perfect(timeline, flight.indices.start..end.index + 1, end.share)
        .filter(|_| slide.is_none());
    let capped_speed = takeoff
        .measures()
        .jump_capped
        .then(|| takeoff.seen_speed().or(Some(takeoff.speed()?.value)))
        .flatten();
    let start_speed = capped_speed.unwrap_or(prestrafe.value);
    let gained = measured().next_back()?.speed().map(|speed| speed.value - start_speed);
    let breaks = timeline.frames_in(flight.indices.start..end.index + 1).map(|frame| frame.motion());
    let (strafes, sync) = strafes::split(measured(), start_speed);
    Some(Jump {
        id,
        kind,
        indices: flight.indices.clone(),
        takeoff_frame: takeoff.number(),
        landing_frame: last.number(),
        start_s: takeoff.time_s(),
        distance: Estimate::around(travel + margin, end.error + before.origin_error()?),
        prestrafe,
        duck_speeds,
        max_speed: measured().filter_map(|frame| frame.speed()).reduce(faster)?,
        fog: flight.fog,
        sync,
        strafes,
        height_change: last.feet_z().filter(|_| flight.has_landed).map(|feet| feet - level),
        efficiency: perfect.zip(gained).and_then(|(perfect, gained)| {
            (perfect.speed > start_speed).then(|| gained / (perfect.speed - start_speed))
        }),
        perfect_distance: perfect.map(|perfect| perfect.travel + margin),
        contacts: contacts()
            .filter(|contact| contact.indices.start <= end.index)
            .map(|contact| contact.id)
            .collect(),
        capped: capped_speed.is_some(),
        touched_wall: measured().any(|frame| frame.surface() == Surface::Wall),
        invalid: (breaks.skip(usize::from(kind == JumpKind::Ladder)))
            .find(|&motion| !motion.is_explained() && motion != Motion::Unexplained)
            .or((!flight.has_landed && !end.is_at_level).then_some(Motion::Gap)),
        block: None,
        finish: end.place,
    })
}

/// Where a jump's measuring ends.
struct Finish {
    /// The frame in which it does.
    index: usize,
    /// How much of that frame counts.
    share: f64,
    place: glam::DVec2,
    error: f64,
    is_at_level: bool,
}

impl Finish {
    /// If the feet come down through `level` in `frame`, or would have but for the ground test's pull.
    fn at_level(frame: &BareFrame<'_>, level: f64) -> Option<Self> {
        let (feet, lands) = (frame.feet_z()?, frame.on_ground()?);
        if feet > level + if lands { LEVEL_TOLERANCE } else { 0.0 } || frame.motion() == Motion::Teleport {
            return None;
        }
        let before = frame.previous()?;
        let fall = before.player()?.free_fall(frame.settings(), frame.command()?.seconds());
        // The hull changes before the move does.
        let height = before.origin()?.z - (frame.origin()?.z - feet) - level;
        if fall <= 0.0 || before.feet_z()? < level {
            return None;
        }
        let (from, to) = (before.origin()?.truncate(), frame.origin()?.truncate());
        let share = height.max(0.0) / fall;
        let error = before.origin_error()? * ((1.0 - share).abs() + share)
            + 2.0 * before.z()?.error() * from.distance(to) / fall;
        Some(Self { index: frame.index(), share, place: from.lerp(to, share), error, is_at_level: true })
    }

    fn at_end(frame: &BareFrame<'_>) -> Option<Self> {
        let state = if frame.motion() == Motion::Teleport { frame.previous()? } else { *frame };
        let (place, error) = (state.origin()?.truncate(), state.origin_error()?);
        Some(Self { index: frame.index(), share: 1.0, place, error, is_at_level: false })
    }
}
