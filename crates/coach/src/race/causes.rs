//! Why one run took longer than the other over a section.
//!
//! Each leg between two splits goes to a retry or a stop if it holds one. The time of the other legs is
//! shared between the length of the path and the speed along it, so the causes add up to the whole.

use std::ops::Range;

use kzdem_analysis::{Analysis, Frame, Motion};
use strum::VariantArray;

use super::Split;
use crate::Place;
use crate::route::Route;

/// A failed try is aligned for as long as it keeps to the other's way. The leg that holds its loop is the
/// one that differs by more than this.
const MIN_RETRY_S: f64 = 0.25;
/// A cause that rounds to no hundredth is left out.
pub(super) const MIN_DELAY_S: f64 = 0.005;
/// A run is slower at a split if it lacks this much, in u/s.
const MIN_SPEED_GAP: f64 = 5.0;

/// Why time was lost. Where the other run lost it, the seconds are negative.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum DelayCause {
    /// A fall, and the way back to try again.
    Retry,
    /// Going back to try again, without a fall.
    Backtrack,
    /// Standing still, with the braking and the start that belong to it.
    Stop,
    /// A longer path, at the other's speed.
    #[strum(serialize = "longer_path")]
    Path,
    /// A lower speed.
    #[strum(serialize = "lower_speed")]
    Speed,
}

/// The time that one cause cost.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Delay {
    /// The cause.
    pub cause: DelayCause,
    /// Negative for a gain.
    pub seconds: f64,
    /// Where in this run: the take-off that failed, the stop, or where the path or the speed began to differ.
    pub place: Place,
    /// One past the [`Frame::index`] in this run by which all of it was lost.
    pub end: usize,
}

impl Delay {
    /// The frames of this run that show it.
    pub fn indices(&self) -> Range<usize> {
        self.place.index..self.end.max(self.place.index + 1)
    }
}

pub(super) type Delays = [Option<Delay>; DelayCause::VARIANTS.len()];

pub(super) struct Judge<'a> {
    pub demos: [&'a Analysis; 2],
    pub routes: &'a [Route; 2],
    pub splits: &'a [Split],
}

/// What one leg gives to one cause.
struct Share {
    cause: DelayCause,
    seconds: f64,
    /// The place of the leg's first split.
    leg: usize,
}

impl Judge<'_> {
    /// The delays of the legs that start at these splits.
    pub fn delays(&self, legs: Range<usize>) -> Delays {
        let shares: Vec<Share> = legs.flat_map(|leg| self.shares(leg)).collect();
        std::array::from_fn(|at| {
            let cause = DelayCause::VARIANTS[at];
            let own = || shares.iter().filter(|share| share.cause == cause);
            let seconds: f64 = own().map(|share| share.seconds).sum();
            let worst = own().max_by(|a, b| (a.seconds * seconds).total_cmp(&(b.seconds * seconds)))?;
            let place = self.place(self.beginning(cause, worst.leg, seconds));
            let end = self.indices(own().next_back()?.leg, 0).end;
            (seconds.abs() >= MIN_DELAY_S).then_some(Delay { cause, seconds, place, end })
        })
    }

    /// A place of this run. Like the splits, it is timed from the first of them.
    pub fn place(&self, index: usize) -> Place {
        let [first, place] =
            [self.splits[0].indices[0], index].map(|index| self.routes[0].place(self.demos[0], index));
        Place { timer_s: place.timer_s - first.timer_s, ..place }
    }

    fn indices(&self, leg: usize, side: usize) -> Range<usize> {
        self.splits[leg].indices[side] + 1..self.splits[leg + 1].indices[side] + 1
    }

    fn shares(&self, leg: usize) -> Vec<Share> {
        let [own_s, other_s] =
            [0, 1].map(|side| self.splits[leg + 1].times_s[side] - self.splits[leg].times_s[side]);
        let lost_s = own_s - other_s;
        let share = |cause, seconds| Share { cause, seconds, leg };
        let slower = usize::from(lost_s < 0.0);
        let indices = self.indices(leg, slower);
        if let Some(retry) = self.routes[slower].retry_in(&indices).filter(|_| lost_s.abs() > MIN_RETRY_S) {
            return vec![share(
                if retry.has_fallen { DelayCause::Retry } else { DelayCause::Backtrack },
                lost_s,
            )];
        }
        if self.routes[slower].stop_in(&indices).is_some_and(|stop| stop.has_stood) {
            return vec![share(DelayCause::Stop, lost_s)];
        }
        // Whole frames miss the splits by a little, so they give the speeds, and the splits the times.
        let [own, other] = [0, 1].map(|side| mean_speed(self.demos[side], self.indices(leg, side)));
        let speed_s = own.zip(other).map_or(lost_s, |(own, other)| own_s * (1.0 - own / other));
        // Neither cause is blamed for more than the whole leg took.
        let speed_s = speed_s.max(-other_s.abs());
        vec![share(DelayCause::Speed, speed_s), share(DelayCause::Path, lost_s - speed_s)]
    }

    /// The index in this run at which what showed most in `leg` began.
    fn beginning(&self, cause: DelayCause, leg: usize, seconds: f64) -> usize {
        let indices = self.indices(leg, 0);
        let route = &self.routes[0];
        let found = match cause {
            DelayCause::Retry | DelayCause::Backtrack => {
                route.retry_in(&indices).map(|retry| retry.leap_index)
            }
            DelayCause::Stop => route.stop_in(&indices).map(|stop| stop.indices.start),
            DelayCause::Path => None,
            DelayCause::Speed => {
                let differs = |split: &&Split| {
                    let speed =
                        |side: usize| Some(self.demos[side].frame(split.indices[side])?.speed()?.value);
                    speed(0)
                        .zip(speed(1))
                        .is_some_and(|(own, other)| (other - own) * seconds.signum() > MIN_SPEED_GAP)
                };
                self.splits[..=leg].iter().rev().take_while(differs).last().map(|split| split.indices[0])
            }
        };
        found.unwrap_or(self.splits[leg].indices[0])
    }
}

/// Horizontal, except where climbing or swimming is the way. Absent if the player did not move.
fn mean_speed(analysis: &Analysis, indices: Range<usize>) -> Option<f64> {
    let step = |frame: Frame<'_>| {
        let before = frame.previous().filter(|_| frame.motion() != Motion::Teleport)?;
        let travel = frame.origin()? - before.origin()?;
        let is_climbing = matches!(frame.motion(), Motion::Ladder | Motion::Water);
        let length = if is_climbing { travel.length() } else { travel.truncate().length() };
        Some((length, frame.time_s() - before.time_s()))
    };
    let (length, seconds) = analysis
        .frames_in(indices)
        .filter_map(step)
        .fold((0.0, 0.0), |sum, step| (sum.0 + step.0, sum.1 + step.1));
    (length > 0.0 && seconds > 0.0).then(|| length / seconds)
}
