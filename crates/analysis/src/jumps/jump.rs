//! What is known of one jump.

use std::cmp::Ordering;
use std::ops::Range;

use glam::DVec2;

use super::ground::Block;
use super::kind::{JumpKind, JumpSubtype};
use super::strafes::{Strafe, whole_percent};
use crate::{Estimate, Motion};

/// The least distances for which the plugins print a jump: any, and one that starts slowly by its nature.
const MIN_DISTANCE: f64 = 215.0;
const MIN_SLOW_DISTANCE: f64 = 120.0;
/// A faster duck bhop has brought its speed from standing up.
const MAX_DUCKED_PRESTRAFE: f64 = 200.0;

/// A ceiling in the way of a jump.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct HeadHit {
    /// The frame in which the player hit it.
    pub frame: i32,
    /// The speed into it, which was lost.
    pub speed: f64,
}

/// A flight that began with a jump, or off the top of a ladder.
///
/// It is measured from the take-off to its [`Finish`](crate::Finish).
#[derive(Debug, Clone, PartialEq)]
pub struct Jump {
    /// Its number in the demo, from 1.
    pub id: usize,
    /// Its type.
    pub kind: JumpKind,
    /// The narrower type under which players keep its record, if it has one.
    pub subtype: Option<JumpSubtype>,
    /// False if the recording ends in its flight, even below the take-off. It is then invalid too, and its
    /// distance is only that of the part recorded.
    pub complete: bool,
    /// The [`Frame::index`](crate::Frame::index) of each frame from the take-off to the landing.
    pub indices: Range<usize>,
    /// The frame whose command jumped.
    pub takeoff_frame: i32,
    /// The frame that ended the flight.
    pub landing_frame: i32,
    /// The time of the take-off.
    pub start_s: f64,
    /// The way from `takeoff` to `finish`, plus `allowance`.
    pub distance: Estimate,
    /// The speed before the take-off.
    pub prestrafe: Estimate,
    /// The share of the run-up's turning frames that gained speed, from 0 to 1. Absent with no run-up.
    pub prestrafe_sync: Option<f64>,
    /// In a count jump, the speed before each duck.
    pub duck_speeds: Vec<Estimate>,
    /// The highest speed.
    pub max_speed: Estimate,
    /// The frames on the ground since the last landing, if that was recent enough to matter.
    pub fog: Option<usize>,
    /// The share of its strafes' frames with a move key that gained speed, from 0 to 1.
    pub sync: Option<f64>,
    /// Its strafes.
    pub strafes: Vec<Strafe>,
    /// Its frames in which more than one move key was held.
    pub overlap_frames: usize,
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
    /// The hardest hit of a ceiling, if there was one.
    pub head_hit: Option<HeadHit>,
    /// Why it does not count: a teleport, a gap in the recording, changed gravity, a push in it or in its run-up, and the
    /// like.
    pub invalid: Option<Motion>,
    /// The gap that it crossed, if the map is known.
    pub block: Option<Block>,
    /// Whether it got across to a ledge. Absent without the map, or if it shows no ledge that was aimed at.
    pub made: Option<bool>,
    /// How far past that ledge's edge the hull came down; negative for a miss.
    pub margin: Option<f64>,
    /// For a miss that never rose to that ledge after its last slide: how far below it the feet were at their
    /// highest. This says more than `margin`, which is then taken from before the slide.
    pub too_low: Option<f64>,
    /// The height of feet that stand on that ledge.
    pub ledge_z: Option<f64>,
    /// The horizontal place of the origin where the measuring starts.
    pub takeoff: DVec2,
    /// The height of the feet there.
    pub level_z: f64,
    /// The horizontal place of the origin where the measuring ends.
    pub finish: DVec2,
    /// The [`Frame::index`](crate::Frame::index) of the frame in which it does.
    pub finish_index: usize,
    /// What is added to the travel: the hull's 32 units or, with the map, the thickness of a ladder.
    pub allowance: f64,
}

impl Jump {
    /// Its [`distance`](Self::distance), unless the file lacks one of its ends.
    pub fn known_distance(&self) -> Option<Estimate> {
        (self.complete && self.invalid != Some(Motion::OutOfRange)).then_some(self.distance)
    }

    /// Whether it is more than a hop: valid, and long for its type or helped by a slide.
    pub fn is_notable(&self) -> bool {
        let is_slow = self.kind == JumpKind::Ladder
            || self.subtype == Some(JumpSubtype::DuckBhop) && self.prestrafe.value < MAX_DUCKED_PRESTRAFE;
        let is_long = self.distance.value >= if is_slow { MIN_SLOW_DISTANCE } else { MIN_DISTANCE };
        self.invalid.is_none() && (is_long || self.kind == JumpKind::SlideLong)
    }

    /// Puts the better jump first: a valid one, a slide jump, and then the longer. Of two slide jumps that
    /// come down below their take-off the higher is better, since a fall into a pit is a long way too.
    pub fn best_first(&self, other: &Self) -> Ordering {
        let class = |jump: &Self| {
            let is_slide = jump.kind == JumpKind::SlideLong;
            let height = jump.height_change.map_or(i64::MIN, |height| height.min(0.0).round() as i64);
            (jump.invalid.is_none(), is_slide.then_some(height))
        };
        class(other).cmp(&class(self)).then(other.distance.value.total_cmp(&self.distance.value))
    }

    /// [`sync`](Self::sync) as servers print it: in percent, without the fraction.
    pub fn sync_percent(&self) -> Option<u32> {
        self.sync.map(whole_percent)
    }

    /// [`prestrafe_sync`](Self::prestrafe_sync) in the same way.
    pub fn prestrafe_sync_percent(&self) -> Option<u32> {
        self.prestrafe_sync.map(whole_percent)
    }
}
