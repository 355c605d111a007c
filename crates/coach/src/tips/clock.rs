//! Converts between a number of commands and the time that they take, since a hand errs in time.

use std::ops::Range;

use kzdem_physics::Command;

use super::trial::Slip;

pub(super) struct Clock(Vec<f64>);

impl Clock {
    pub fn of(commands: &[Command]) -> Self {
        let ends_ms = commands.iter().scan(0, |ms: &mut u32, command| {
            *ms += u32::from(command.msec);
            Some(*ms)
        });
        Self([0].into_iter().chain(ends_ms).map(|ms| f64::from(ms) / 1000.0).collect())
    }

    /// The time after the first `frames`.
    pub fn at(&self, frames: usize) -> f64 {
        self.0[frames.min(self.0.len() - 1)]
    }

    pub fn length_of(&self, span: &Range<usize>) -> f64 {
        self.at(span.end) - self.at(span.start)
    }

    /// The number of frames whose time is nearest to `time_s`.
    pub fn frames(&self, time_s: f64) -> usize {
        let next = self.0.partition_point(|&end_s| end_s < time_s).min(self.0.len() - 1);
        next - usize::from(next > 0 && time_s - self.0[next - 1] < self.0[next] - time_s)
    }

    /// `frames`, moved by `seconds`.
    pub fn moved(&self, frames: usize, seconds: f64) -> usize {
        if seconds == 0.0 { frames } else { self.frames(self.at(frames) + seconds) }
    }

    /// When a hand that errs by `slip` starts and ends what is meant for `span`.
    pub fn slipped(&self, span: &Range<usize>, slip: &Slip) -> Range<f64> {
        let start_s = (self.at(span.start) + slip.start_s).max(0.0);
        start_s..(self.at(span.end) + slip.end_s).max(start_s + 1e-3)
    }

    /// How much of `time` has passed after `frames`, from 0 to 1.
    pub fn share(&self, time: &Range<f64>, frames: usize) -> f64 {
        ((self.at(frames) - time.start) / (time.end - time.start)).clamp(0.0, 1.0)
    }
}
