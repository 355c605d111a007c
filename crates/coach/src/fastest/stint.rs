//! Drives a [`Beam`] as far along a leg as it can go, and backs it up when it is stuck.

use super::beam::{Beam, Link, Move, SLICE_MS, frames_of};
use super::guide::Guide;
use super::leg::End;
use super::line::RunFrame;
use super::pilot::{Fate, Outcome, Rejoin, State};

/// A beam is stuck when it has not come this many units further for so many milliseconds.
const STUCK: (f64, u32) = (24.0, 1200);
/// It then goes back by each of these in turn, in milliseconds before it last came further.
const BACK_UPS_MS: [u32; 5] = [700, 1200, 2000, 3000, 4500];
/// All the beams of a run may search again for as long as the player had taken, and for this many seconds more.
const SPARE_S: f64 = 20.0;
/// A beam that has fallen this many seconds behind the player gives up.
const MAX_LAG_S: f64 = 2.0;

/// What a search found.
pub(super) struct Stint {
    pub frames: Vec<RunFrame>,
    /// Absent if the line reached the leg's end by itself.
    pub handover: Option<Handover>,
}

/// The stations between which a line follows the player.
#[derive(Debug, Clone, Copy)]
pub(super) struct Handover {
    pub from: usize,
    pub until: usize,
}

pub(super) struct StintSearch<'a> {
    guide: &'a Guide<'a>,
    beam: Beam<'a>,
    station: usize,
    /// The furthest station that any line has come near.
    front: usize,
    /// The least effort that a line had left, and when.
    record: (f64, u32),
    arrival: Option<(Link, State)>,
    rejoin: (Option<Link>, Rejoin),
}

impl<'a> StintSearch<'a> {
    /// Starts from the player's state at `station`.
    pub fn new(guide: &'a Guide<'a>, station: usize, seed: u64) -> Self {
        let beam = Beam::new(guide, station, seed);
        let State { progress, player, .. } = beam.start;
        Self {
            guide,
            beam,
            station,
            front: progress.front,
            record: (guide.to_go(progress, &player), 0),
            arrival: None,
            rejoin: (None, Rejoin { station, commands: 0, lag_s: -guide.leg.stations[station].timer_s }),
        }
    }

    /// Searches as far as it can, and tells `reached` the furthest station now and then. `repeated_s` adds up the
    /// seconds that it backs up by.
    pub fn run(mut self, steps_per_s: f64, repeated_s: &mut f64, mut reached: impl FnMut(usize)) -> Stint {
        let leg = self.guide.leg;
        let mut slice = 0;
        // How often it has backed up from the same place, and the record that it had there.
        let mut back_ups = (0, f64::MAX);
        loop {
            let next = self.beam.next_slice(slice);
            let time_ms = next.unwrap_or(slice) * SLICE_MS;
            let lag_s = f64::from(time_ms) / 1000.0 - self.rejoin.1.lag_s - leg.stations[self.front].timer_s;
            let is_stuck = next.is_none() || time_ms > self.record.1 + STUCK.1 || lag_s > MAX_LAG_S;
            let is_done = match self.arrival {
                Some((_, arrived)) => is_stuck || time_ms >= arrived.time_ms,
                None => leg.end == End::Rejoin && self.front == leg.last() && lag_s >= 0.0,
            };
            if is_done {
                break;
            }
            if !is_stuck {
                // Slices in which no line ends hand their steps on.
                let share = (time_ms / SLICE_MS - slice + 1).min(3);
                slice = time_ms / SLICE_MS;
                let steps = steps_per_s * f64::from(share * SLICE_MS) / 1000.0;
                self.beam.move_on(slice, steps, |_| true).iter().for_each(|one| self.note(one));
                let oldest_ms = self.record.1.saturating_sub(BACK_UPS_MS[BACK_UPS_MS.len() - 1]);
                self.beam.forget_before(oldest_ms / SLICE_MS);
                reached(self.front);
                slice += 1;
                continue;
            }
            if self.record.0 < back_ups.1 - 4.0 * STUCK.0 {
                back_ups = (0, self.record.0);
            }
            match BACK_UPS_MS.get(back_ups.0) {
                Some(&back_ms) if *repeated_s < leg.stations[self.front].timer_s + SPARE_S => {
                    slice = self.record.1.saturating_sub(back_ms) / SLICE_MS;
                    *repeated_s += f64::from(time_ms.saturating_sub(slice * SLICE_MS)) / 1000.0;
                    back_ups.0 += 1;
                }
                _ => break,
            }
        }
        self.stint()
    }

    fn note(&mut self, &Move { link, outcome: Outcome { fate, state, rejoin }, merit }: &Move) {
        if let Some(rejoin) = rejoin.filter(|rejoin| rejoin.lag_s < self.rejoin.1.lag_s) {
            self.rejoin = (Some(link), rejoin);
            self.front = self.front.max(rejoin.station);
        }
        if fate == Fate::Arrived && self.arrival.is_none_or(|(_, best)| state.time_ms < best.time_ms) {
            self.arrival = Some((link, state));
        }
        let Some(merit) = merit else { return };
        self.front = self.front.max(state.progress.front);
        if merit.to_go < self.record.0 - STUCK.0 {
            self.record = (merit.to_go, state.time_ms);
        }
    }

    /// The line that arrived or, if none did or it is slower than that, the best that rejoined the player.
    fn stint(&self) -> Stint {
        let leg = self.guide.leg;
        let frames = |last, commands| frames_of(self.guide, self.station, &self.beam.plans(last), commands);
        let (link, rejoin) = self.rejoin;
        let players_s = leg.stations[leg.last()].timer_s - leg.stations[self.station].timer_s;
        if let Some((link, state)) =
            self.arrival.filter(|(_, state)| f64::from(state.time_ms) / 1000.0 <= players_s)
        {
            return Stint { frames: frames(Some(link), state.commands), handover: None };
        }
        // The next search starts past the obstacle, and on a floor if one is near.
        let past = (self.front + 1).min(leg.last());
        let footing = self.guide.footings.iter().copied().find(|footing| (past..past + 16).contains(footing));
        let handover = Handover { from: rejoin.station, until: footing.unwrap_or(past) };
        Stint { frames: frames(link, rejoin.commands), handover: Some(handover) }
    }
}
