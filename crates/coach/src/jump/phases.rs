//! Where a jump fell short.
//!
//! The `human` line takes over from the player at the start of each phase in turn. If it reaches 680 units when
//! it takes over at the start of the ramp, and 650 when it takes over at the end, the ramp cost 30.

use super::attempt::Attempt;
use crate::line::plan::Outset;
use crate::line::played::Played;
use crate::line::search::{self, FairLine, Scope};
use crate::line::task::Task;

/// The touch is decided in about this long before it.
const TOUCH_S: f64 = 0.15;
/// Fewer frames leave nothing to steer.
const MIN_FRAMES: usize = 3;

/// A part of a jump.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Phase {
    /// From the take-off until shortly before the touch.
    Approach,
    /// The last 0.15 s before the ramp or wall, and its first clip.
    Touch,
    /// On the ramp or wall.
    Ramp,
    /// After it; in a jump that touches nothing, all of it.
    Flight,
}

/// A part of the difference between a jump and its `human` line.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PhaseLoss {
    /// Where it was lost.
    pub phase: Phase,
    /// Its size, in the objective's unit.
    pub amount: f64,
}

/// How a line first met its ramp or wall.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Touch {
    /// The angle between the velocity and the plane: 0° grazes it.
    pub angle_deg: f64,
    /// The speed into the plane.
    pub speed_in: f64,
    /// What that took from the 3-D speed.
    pub loss: f64,
}

impl Touch {
    pub(super) fn first_of(task: &Task<'_>, played: &Played) -> Option<Self> {
        let surface = task.track.iter().find_map(|print| print.surface);
        let events = played.steps
            [played.touches.iter().position(|touch| touch.is_some() && *touch == surface)?]
        .events;
        let speed = events.move_velocity.length();
        let speed_in = events.clips().iter().map(|clip| clip.speed).fold(0.0, f64::max).min(speed);
        (speed > 0.0).then(|| Self {
            angle_deg: (speed_in / speed).asin().to_degrees(),
            speed_in,
            loss: speed - (speed * speed - speed_in * speed_in).sqrt(),
        })
    }
}

/// The best line that is the player's own until a phase begins.
pub(super) struct Takeover {
    phase: Phase,
    pub found: Option<FairLine>,
}

/// One for each phase but the first, in order. There are none for a jump that touches nothing.
pub(super) fn takeovers(attempt: &Attempt<'_>) -> Vec<Takeover> {
    let task = &attempt.task;
    let first = task.track.iter().position(|print| print.surface.is_some());
    let last = task.track.iter().rposition(|print| print.surface.is_some());
    let Some((first, last)) = first.zip(last) else { return Vec::new() };
    let mut lead_s = 0.0;
    let lead = task.own[..first].iter().rev().take_while(|command| {
        lead_s += command.seconds();
        lead_s <= TOUCH_S + 1e-9
    });
    let starts = [(Phase::Touch, first - lead.count()), (Phase::Ramp, first + 1), (Phase::Flight, last + 1)];
    let takeover = |(phase, frames): (Phase, usize)| {
        let has_room = frames > 0 && frames + MIN_FRAMES <= attempt.own.commands.len();
        let outset = has_room.then(|| Outset::within(task, &attempt.own, frames));
        let found = outset.and_then(|outset| search::lines(task, outset, Scope::Human, attempt.player).human);
        (frames > 0).then_some(Takeover { phase, found })
    };
    starts.into_iter().filter_map(takeover).collect()
}

pub(super) fn split(attempt: &Attempt<'_>, takeovers: &[Takeover], human: f64) -> Vec<PhaseLoss> {
    let mut later = attempt.player;
    let mut losses = Vec::new();
    for takeover in takeovers.iter().rev() {
        let value = takeover.found.as_ref().map_or(later, |found| found.played.value.min(human).max(later));
        losses.push(PhaseLoss { phase: takeover.phase, amount: value - later });
        later = value;
    }
    let phase = match takeovers.first().map(|first| first.phase) {
        None => Phase::Flight,
        Some(Phase::Touch) => Phase::Approach,
        Some(_) => Phase::Touch,
    };
    losses.push(PhaseLoss { phase, amount: human - later });
    losses.reverse();
    losses
}
