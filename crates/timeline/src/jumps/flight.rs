//! The stretches that a player spends off the ground.

use std::ops::Range;

use crate::recording::tick::Mode;
use crate::{BareFrame, Motion, Timeline};

/// After more frames on the ground than this, a take-off owes nothing to the landing before it.
const MAX_FOG: usize = 10;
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
    /// Frames on the ground since the flight before it landed.
    pub fog: Option<usize>,
}

pub(super) fn find(timeline: &Timeline) -> Vec<Flight> {
    let (mut flights, mut is_flying) = (Vec::<Flight>::new(), false);
    for frame in timeline.frames() {
        let (index, Some(state)) = (frame.index(), &frame.replayed().after) else { continue };
        let is_walking = state.status.mode == Mode::Walking;
        let is_cut = frame.previous().is_none() || frame.motion() == Motion::Teleport;
        if let Some(flight) = flights.last_mut().filter(|_| is_flying) {
            // A jump bug ends one flight and begins the next.
            flight.indices.end = index + usize::from(frame.previous().is_some());
            flight.has_landed = !is_cut && is_walking && (state.on_ground || frame.jumped());
            is_flying = !is_cut && is_walking && !flight.has_landed;
        }
        if !is_flying && !is_cut && is_walking && !state.on_ground {
            let landing =
                flights.last().filter(|flight| flight.has_landed).map(|flight| flight.indices.end - 1);
            let fog = landing.map(|landing| index - landing).filter(|&fog| fog <= MAX_FOG);
            let departure = departure(&frame).unwrap_or(Departure::Unknown);
            flights.push(Flight { departure, indices: index..index + 1, has_landed: false, fog });
            is_flying = true;
        }
    }
    flights
}

fn departure(frame: &BareFrame<'_>) -> Option<Departure> {
    let before = frame.previous()?;
    let (was, is_pressed) =
        (before.replayed().after.as_ref()?, frame.keys()?.contains(kzdem_physics::Buttons::JUMP));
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
