//! What is known of one contact.

use std::cmp::Ordering;
use std::ops::Range;

use glam::DVec3;
use kzdem_map::Face;

use crate::Estimate;
use crate::motion::MAX_WALL_NORMAL_Z;

/// Two contacts are on one surface if they differ by less than these in normal, in place along
/// the normal, and in place along the plane.
const SAME_SURFACE_RADIANS: f64 = 0.02;
const SAME_SURFACE_OFFSET: f64 = 4.0;
const SAME_SURFACE_GAP: f64 = 64.0;

/// What a contact is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum ContactKind {
    /// Along a wall, on the ground.
    #[strum(serialize = "wallrun")]
    WallRun,
    /// Along a wall, in the air.
    #[strum(serialize = "wallslide")]
    WallSlide,
    /// On a slope too steep to stand on.
    Slide,
    /// On a slope that cannot be climbed under this demo's settings.
    SteepSlide,
    /// Any of these for fewer than 5 frames.
    Bump,
}

/// Where a plane lies, seen along the direction of travel.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Side {
    /// On the left.
    Left,
    /// On the right.
    Right,
    /// The player moves straight at it, or up or down it.
    Ahead,
}

/// One frame of a contact.
#[derive(Debug, Clone, Copy, PartialEq)]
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
pub struct ZoneShares {
    /// [`Zone::Gain`](crate::Zone::Gain)
    pub gain: f64,
    /// [`Zone::Loss`](crate::Zone::Loss)
    pub loss: f64,
    /// [`Zone::Dead`](crate::Zone::Dead)
    pub dead: f64,
    /// [`Zone::NoKey`](crate::Zone::NoKey)
    pub no_key: f64,
    /// Frames whose command is lost.
    pub unknown: f64,
    /// The part of `no_key` in which opposed keys were held together.
    pub opposed_keys: f64,
}

/// The share of a contact's frames with each [`Trend`](crate::Trend), from 0 to 1.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct TrendShares {
    /// The player became faster.
    pub gain: f64,
    /// The player became slower.
    pub loss: f64,
    /// The speed stayed as it was.
    pub steady: f64,
}

/// A run of frames on one plane.
#[derive(Debug, Clone, PartialEq)]
pub struct Contact {
    /// Its number in the demo, from 1.
    pub id: usize,
    /// What it is.
    pub kind: ContactKind,
    /// Whether it is a technique: a ride on a slope, a WallRun that passes running speed, or a WallSlide
    /// that carries a jump.
    pub notable: bool,
    /// False if the recording starts or ends inside it.
    pub complete: bool,
    /// False if the recording starts inside it. The entry speeds are then only those of the first frame recorded.
    pub has_entry: bool,
    /// False if the recording ends inside it. The exit speeds are then only those of the last frame recorded.
    pub has_exit: bool,
    /// A ramp bug stopped the player after its last frame. The exit speeds are those before the stop.
    pub ends_in_ramp_bug: bool,
    /// Contacts that follow each other with no flight between share this number, from 1.
    pub ride: usize,
    /// The [`Frame::index`](crate::Frame::index) of each of its frames.
    pub indices: Range<usize>,
    /// The first frame that the plane clipped.
    pub first_frame: i32,
    /// The last.
    pub last_frame: i32,
    /// The one whose speeds are the exit's: the last or, if a slide ends on a floor, the one before that.
    pub exit_frame: i32,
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
    /// The horizontal speed after the exit frame.
    pub exit_speed: Estimate,
    /// The whole speed after it.
    pub exit_speed_3d: Estimate,
    /// The vertical speed after it.
    pub exit_vz: Estimate,
    /// The height after the last frame less that after the first.
    pub height_gain: Estimate,
    /// The lowest frame.
    pub lowest: Waypoint,
    /// The highest frame.
    pub highest: Waypoint,
    /// The fastest frame.
    pub fastest: Waypoint,
    /// What the keys did in its frames.
    pub zones: ZoneShares,
    /// What became of the horizontal speed in its frames, after friction and the clip.
    pub trends: TrendShares,
    /// The mean u of its frames that have one.
    pub mean_u_deg: Option<f64>,
    /// With a map: the surface, unless this is a bump.
    pub face: Option<Face>,
    /// With a map: the distance from a wall to the one opposite, if that is near.
    pub corridor_width: Option<f64>,
    /// Its place in [`DemoInfo::segments`](crate::DemoInfo::segments).
    pub segment: usize,
    /// The corners of the box around the player's origins.
    pub(crate) extent: [DVec3; 2],
    /// A point of the surface itself, whichever hull touched it.
    pub(super) anchor: DVec3,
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

    /// The horizontal speed at the exit less that at the entry. Absent if it has no exit.
    pub fn speed_change(&self) -> Option<Estimate> {
        self.complete.then(|| self.exit_speed - self.entry_speed)
    }

    /// Puts the better contact first: notable and complete, and then the faster at
    /// its exit, in 3-D on a slope.
    pub fn best_first(&self, other: &Self) -> Ordering {
        let class = |contact: &Self| (contact.notable, contact.complete);
        let exit =
            |contact: &Self| if contact.is_on_slope() { contact.exit_speed_3d } else { contact.exit_speed };
        class(other).cmp(&class(self)).then(exit(other).value.total_cmp(&exit(self).value))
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
