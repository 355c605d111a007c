//! Edge bugs and jump bugs.

use crate::{BareFrame, Estimate, Motion, Source, Timeline};

/// A slower fall than this is not worth calling stopped by a bug.
const MIN_BUG_FALL_SPEED: f64 = 20.0;

/// A way to end a fall without landing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum BugKind {
    /// The player hit a floor and left its edge within one frame.
    #[strum(serialize = "edgebug")]
    Edge,
    /// The player stood up onto a floor and jumped within one frame.
    #[strum(serialize = "jumpbug")]
    Jump,
}

/// An edge bug or a jump bug.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bug {
    /// Which.
    pub kind: BugKind,
    /// The frame in which it happened.
    pub frame: i32,
    /// That frame's index.
    pub index: usize,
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
        if !is_witnessed(&frame, &before) {
            return None;
        }
        let fall_speed = before.vz()?.map(|vz| -vz);
        // A floor that slopes turns the fall instead of stopping it.
        let is_stopped = kind == BugKind::Jump || (frame.vz()?.value + frame.half_gravity()?).abs() < 1.0;
        (is_stopped && fall_speed.value >= MIN_BUG_FALL_SPEED).then_some(Bug {
            kind,
            frame: frame.number(),
            index: frame.index(),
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
