//! Where a ride's tips are judged, and what the player met right after it.

use std::ops::Range;

use glam::DVec3;
use kzdem_analysis::{Analysis, Frame, Motion};
use kzdem_physics::{Plane, Player};

use crate::budget::Allowance;
use crate::tips::tip::{Correction, Landmark};

/// Below this speed the direction of travel follows the key at once, and the view does not steer.
pub(super) const MIN_SPEED: f64 = 100.0;
/// What the player meets within this time of the exit is a part of how the ride ends.
const AFTERMATH_S: f64 = 0.05;
/// To lose this share of the speed in that time, and at least so many u/s, is a crash.
const CRASH: [f64; 2] = [0.2, 50.0];
/// A remote server that corrects the client's guess looks like a teleport, but of no more than so many units.
const MAX_SETBACK: f64 = 128.0;
/// A ride that is cut off is judged before it has slowed to this share. Near a stall, a small gain looks large.
const MIN_KEPT_SHARE: f64 = 0.5;

pub(super) struct Ending {
    /// The frames that are played.
    pub indices: Range<usize>,
    /// [`Landmark::Exit`] or [`Landmark::CutOff`].
    pub landmark: Landmark,
    /// The wall, floor or water that the player met next. It faces the ride.
    pub barrier: Option<Plane>,
}

impl Ending {
    /// For the frames at `indices`, which end where the player last left a ramp of `ride`. Absent if the ride ends
    /// in a crash, which takes whatever a tip has gained.
    pub fn of(analysis: &Analysis, ride: usize, indices: Range<usize>) -> Option<Self> {
        let cut_off = cut_off(analysis, ride, indices.end);
        let end = cut_off.map_or(indices.end, |frame| frame.index() + 1);
        let last = analysis.frame(end - 1)?;
        let exit = last.player()?;

        let after = analysis.frames_in(end..analysis.frames().len()).take_while(|frame| {
            let is_soon = frame.index() == end || frame.time_s() - last.time_s() <= AFTERMATH_S + 1e-3;
            let is_elsewhere = frame.motion() == Motion::Dead
                || frame.motion() == Motion::Teleport
                    && frame.origin().is_none_or(|origin| origin.distance(exit.origin) > MAX_SETBACK);
            is_soon && frame.previous().is_some() && !is_elsewhere && !frame.is_ramp_bug()
        });
        let mut barrier = None;
        for (frame, player) in after.filter_map(|frame| Some((frame, frame.player()?))) {
            if exit.speed() - player.speed() > CRASH[1].max(CRASH[0] * exit.speed()) {
                return None;
            }
            barrier = barrier.or_else(|| met(&frame, &player, &exit));
            if player.on_ground || frame.motion() == Motion::Water {
                break;
            }
        }
        let has_exit = cut_off.is_none() && !last.contact().is_some_and(|slide| slide.ends_in_ramp_bug);
        let landmark = if has_exit { Landmark::Exit } else { Landmark::CutOff };
        Some(Self { indices: indices.start..end, landmark, barrier })
    }

    /// A swoop leaves in another direction, so it needs an exit into the open. No tip can aim at an exit that is cut off.
    pub fn allows(&self, correction: Correction) -> bool {
        let is_swoop = matches!(correction, Correction::Swoop { .. });
        match self.landmark == Landmark::Exit {
            true => !is_swoop || self.barrier.is_none(),
            false => !is_swoop && !matches!(correction, Correction::Height { until: Landmark::Exit, .. }),
        }
    }
}

/// If the recording ends on a later ramp of `ride`, the last frame on it that can be steered. The ramp before it
/// ended at a seam, which may take back what was gained.
fn cut_off(analysis: &Analysis, ride: usize, from: usize) -> Option<Frame<'_>> {
    let last =
        analysis.ride(ride).iter().rfind(|contact| contact.is_slide()).filter(|last| !last.has_exit)?;
    let least_speed = MIN_SPEED.max(MIN_KEPT_SHARE * analysis.frame(from - 1)?.speed()?.value);
    let is_steered = |frame: &Frame<'_>| {
        !frame.is_pushed()
            && frame.player().is_none_or(|player| player.speed() >= least_speed && !player.on_ground)
    };
    let frames = analysis.frames_in(from..last.indices.end.max(from)).take(Allowance::CONTACT_TIPS.frames);
    frames.take_while(is_steered).filter(|frame| frame.motion() == Motion::Clipped).last()
}

/// What `frame` ran into. A floor above the `exit` is the ramp's top, which a rider reaches from below.
fn met(frame: &Frame<'_>, player: &Player, exit: &Player) -> Option<Plane> {
    if frame.motion() == Motion::Water {
        // Its surface may lie anywhere up to the exit.
        return Some(Plane { normal: DVec3::Z, distance: exit.origin.z });
    }
    let floor = player.on_ground.then(|| DVec3::Z * -exit.velocity.z.signum());
    let normal = floor.or(frame.normal().filter(|normal| normal.dot(exit.velocity) < -CRASH[1]))?;
    Some(Plane { normal, distance: normal.dot(player.origin) })
}
