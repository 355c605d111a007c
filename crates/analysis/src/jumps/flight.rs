//! The stretches that a player spends off the ground.

use std::ops::Range;

use crate::recording::tick::Mode;
use crate::{BareFrame, Motion, Timeline};

/// After longer on the ground than this, a take-off owes nothing to the landing before it. It is ten
/// frames at 100 fps, and half of one for their jitter.
const BHOP_WINDOW_S: f64 = 0.105;
/// A shorter fall than this is a bump in the floor.
const MIN_FALL_S: f64 = 0.075;
/// Releasing a duck early lifts the origin by 18, less the frame's fall.
const MIN_DUCK_LIFT: f64 = 12.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Departure {
    Jump,
    /// A tap of the duck key.
    Duck,
    /// A step off an edge.
    Fall,
    /// Off a ladder, upward and without the jump key.
    Ladder,
    Unknown,
}

#[derive(Debug, Clone)]
pub(super) struct Flight {
    pub departure: Departure,
    /// From the frame that left the ground to the one that ended the flight.
    pub indices: Range<usize>,
    pub has_landed: bool,
    /// The recording ends inside it.
    pub is_cut_off: bool,
    /// Frames on the ground since the flight before it landed.
    pub fog: Option<usize>,
}

impl Flight {
    /// Whether it is only a step down in the floor.
    pub fn is_bump(&self, timeline: &Timeline) -> bool {
        self.departure == Departure::Fall
            && seconds_between(timeline, self.indices.start - 1, self.indices.end - 1) < MIN_FALL_S
    }

    pub fn left_a_ladder(&self, timeline: &Timeline) -> bool {
        timeline.frame(self.indices.start).is_some_and(|frame| frame.motion() == Motion::Ladder)
    }

    /// The height of the feet at the landing less that on the floor that it left.
    pub fn rise(&self, timeline: &Timeline) -> Option<f64> {
        let floor = timeline.frame(self.indices.start)?.previous()?;
        let landing = timeline.frame(self.indices.end - 1).filter(|_| self.has_landed)?;
        floor.on_ground()?.then_some(landing.feet_z()? - floor.feet_z()?)
    }
}

/// How long the commands after the frame at `from`, up to that at `to`, lasted.
fn seconds_between(timeline: &Timeline, from: usize, to: usize) -> f64 {
    timeline.frames_in(from + 1..to + 1).map(|frame| seconds(&frame)).sum()
}

/// How long a frame's command lasted or, if that is lost, the frame.
pub(super) fn seconds(frame: &BareFrame<'_>) -> f64 {
    let by_the_clock = || frame.previous().map_or(0.0, |before| (frame.time_s() - before.time_s()).max(0.0));
    frame.command().map_or_else(by_the_clock, |command| command.seconds())
}

pub(super) fn find(timeline: &Timeline) -> Vec<Flight> {
    let mut flights = Vec::<Flight>::new();
    let mut is_flying = false;
    for frame in timeline.frames() {
        let index = frame.index();
        // Where the recording breaks, a flight that is still in the air stays cut off.
        is_flying &= frame.previous().is_some();
        let Some(state) = frame.state() else { continue };
        let is_walking = state.status.mode == Mode::Walking;
        let is_cut = frame.previous().is_none() || frame.motion() == Motion::Teleport;
        if let Some(flight) = flights.last_mut().filter(|_| is_flying) {
            // A jump bug ends one flight and begins the next.
            flight.indices.end = index + 1;
            flight.has_landed = !is_cut && is_walking && (state.on_ground || frame.jumped());
            is_flying = !is_cut && is_walking && !flight.has_landed;
            flight.is_cut_off = is_flying;
        }
        if !is_flying && !is_cut && is_walking && !state.on_ground {
            let landing =
                flights.last().filter(|flight| flight.has_landed).map(|flight| flight.indices.end - 1);
            // At any frame rate, the first frame on the ground is soon enough.
            let is_recent = |&landing: &usize| {
                index - landing <= 1 || seconds_between(timeline, landing, index) <= BHOP_WINDOW_S
            };
            let fog = landing.filter(is_recent).map(|landing| index - landing);
            let departure = departure(&frame).unwrap_or(Departure::Unknown);
            flights.push(Flight {
                departure,
                indices: index..index + 1,
                has_landed: false,
                is_cut_off: true,
                fog,
            });
            is_flying = true;
        }
    }
    flights
}

fn departure(frame: &BareFrame<'_>) -> Option<Departure> {
    let before = frame.previous()?;
    let was = before.state()?;
    let is_pressed = frame.keys()?.contains(kzdem_physics::Buttons::JUMP);
    Some(match frame.motion() {
        Motion::Ladder if !is_pressed && frame.vz()?.value > 0.0 => Departure::Ladder,
        _ if frame.jumped() => Departure::Jump,
        _ if !was.on_ground => Departure::Unknown,
        Motion::Push | Motion::Unexplained if is_pressed && frame.vz()?.value > 100.0 => Departure::Jump,
        _ if was.status.duck_under_way && frame.origin()?.z - before.origin()?.z > MIN_DUCK_LIFT => {
            Departure::Duck
        }
        _ => Departure::Fall,
    })
}
