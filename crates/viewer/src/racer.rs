//! A ghost that keeps its own time, and its line at the moments of the player's frames.

use std::ops::Range;

use kzdem_analysis::Frame;
use kzdem_coach::RunFrame;
use kzdem_physics::{Buttons, Player, wrapped_deg};
use kzdem_report::digits::round;

use crate::ghost::{Line, keys_of};

/// Two moments are joined if this speed, in u/s, leads from one to the other. Otherwise a teleport lies between them.
const MAX_SPEED: f64 = 8000.0;
/// Clocks that differ by less than this agree.
const SAME_TIME_S: f64 = 1e-6;

#[derive(Clone, Copy)]
struct Moment {
    time_s: f64,
    player: Option<Player>,
    yaw_deg: f64,
    keys: Buttons,
}

impl Moment {
    /// The moment at `time_s`, which lies between this one and `next`.
    fn toward(self, next: &Self, time_s: f64) -> Self {
        let seconds = next.time_s - self.time_s;
        let share = ((time_s - self.time_s) / seconds).clamp(0.0, 1.0);
        let nearer = if share < 0.5 { self } else { *next };
        // A duck in the air keeps the origin, but one on the ground moves it, so the hull is the nearer moment's.
        let player = self.player.zip(next.player).zip(nearer.player).and_then(|((from, to), player)| {
            let is_joined = from.origin.distance(to.origin) <= MAX_SPEED * seconds;
            is_joined.then(|| Player { origin: from.origin.lerp(to.origin, share), ..player })
        });
        let yaw_deg = self.yaw_deg + share * wrapped_deg(next.yaw_deg - self.yaw_deg);
        Self { time_s, player: player.or(nearer.player), yaw_deg, keys: nearer.keys }
    }
}

/// All its times are on the race's clock.
#[derive(Default)]
pub(super) struct Racer {
    moments: Vec<Moment>,
    /// The index of one of the player's frames, and when it goes by that frame's place.
    passes: Vec<(usize, f64)>,
}

impl Racer {
    /// It is as in this recorded frame.
    pub fn record(&mut self, frame: Frame<'_>, time_s: f64) {
        let keys = frame.keys().unwrap_or_default();
        self.moments.push(Moment { time_s, player: frame.player(), yaw_deg: frame.yaw_deg(), keys });
    }

    /// It does as the player did in this frame.
    pub fn follow(&mut self, frame: Frame<'_>, time_s: f64) {
        self.record(frame, time_s);
        self.pass(frame.index(), time_s);
    }

    /// It plays this frame of a line, which ends at `time_s`.
    pub fn play(&mut self, RunFrame { command, player, .. }: &RunFrame, time_s: f64) {
        let (yaw_deg, keys) = (command.yaw_deg, keys_of(command));
        self.moments.push(Moment { time_s, player: Some(*player), yaw_deg, keys });
    }

    pub fn pass(&mut self, index: usize, time_s: f64) {
        self.passes.push((index, time_s));
    }

    /// Its line beside the player's frames at `indices`, whose times `clock` gives.
    pub fn beside(mut self, indices: Range<usize>, clock: impl Fn(usize) -> f64) -> Line {
        let mut line = Line::of(indices.start, &[]);
        let mut moments = self.moments.as_slice();
        for time_s in indices.clone().map(&clock) {
            while moments.get(1).is_some_and(|next| next.time_s <= time_s + SAME_TIME_S) {
                moments = &moments[1..];
            }
            let moment = match moments {
                [now, next, ..] if time_s > now.time_s => now.toward(next, time_s),
                [now, ..] => *now,
                [] => break,
            };
            line.push(moment.player, moment.yaw_deg, moment.keys);
            if moments.len() == 1 {
                break;
            }
        }
        self.passes.sort_by_key(|&(index, _)| index);
        line.behind =
            indices.filter_map(|index| Some(round(clock(index) - self.passing_s(index)?, 3))).collect();
        line
    }

    /// When it goes by the place of the player's frame at `index`.
    fn passing_s(&self, index: usize) -> Option<f64> {
        let after = self.passes.partition_point(|&(passed, _)| passed <= index);
        let (from, from_s) = *self.passes.get(after.saturating_sub(1))?;
        Some(match self.passes.get(after) {
            Some(&(to, to_s)) if from < index => {
                from_s + (to_s - from_s) * (index - from) as f64 / (to - from) as f64
            }
            _ => from_s,
        })
    }
}
