//! Edge bugs, jump bugs and ramp bugs.

use crate::replay::assumed::Guess;
use crate::{BareFrame, Estimate, Motion, Source, Timeline};

/// A slower fall than this is not worth calling stopped by a bug.
const MIN_BUG_FALL_SPEED: f64 = 20.0;

/// A quirk of the engine that changed the movement.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum BugKind {
    /// The player hit a floor and left its edge within one frame.
    #[strum(serialize = "edgebug")]
    Edge,
    /// The player stood up onto a floor and jumped within one frame.
    #[strum(serialize = "jumpbug")]
    Jump,
    /// A ramp stopped the player dead, which is bad luck.
    #[strum(serialize = "rampbug")]
    Ramp,
}

/// An edge bug, a jump bug or a ramp bug.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bug {
    /// Which.
    pub kind: BugKind,
    /// The frame in which it happened.
    pub frame: i32,
    /// That frame's [`index`](crate::FrameWith::index).
    pub index: usize,
    /// The horizontal speed before it.
    pub speed: Estimate,
    /// The downward speed before it.
    pub fall_speed: Estimate,
}

pub(crate) fn find_bugs(timeline: &Timeline) -> Vec<Bug> {
    let bug = |frame: BareFrame<'_>| {
        let kind = match frame.motion() {
            _ if frame.is_ramp_bug() => BugKind::Ramp,
            _ if frame.jumped() && !frame.replayed().guess.contains(Guess::FINDS_FLOOR) => BugKind::Jump,
            Motion::Clipped | Motion::Free
                if frame.replayed().hit_floor && frame.on_ground() == Some(false) =>
            {
                BugKind::Edge
            }
            _ => return None,
        };
        let before = frame.previous().filter(|before| before.on_ground() == Some(false))?;
        let fall_speed = before.vz()?.map(|vz| -vz);
        let stopped_a_fall = || {
            // A floor that slopes turns the fall instead of stopping it.
            let is_stopped = kind == BugKind::Jump || (frame.vz()?.value + frame.half_gravity()?).abs() < 1.0;
            Some(is_stopped && fall_speed.value >= MIN_BUG_FALL_SPEED && is_witnessed(&frame, &before))
        };
        (kind == BugKind::Ramp || stopped_a_fall()?).then_some(Bug {
            kind,
            frame: frame.number(),
            index: frame.index(),
            speed: before.speed()?,
            fall_speed,
        })
    };
    timeline.frames().filter_map(bug).collect()
}

/// Between two stored states a short stay on the floor looks just like a bug, unless the map rules it out.
fn is_witnessed(frame: &BareFrame<'_>, before: &BareFrame<'_>) -> bool {
    frame.is_mapped()
        || frame.source() == Source::Recorded && frame.replayed().is_stored && before.replayed().is_stored
}
