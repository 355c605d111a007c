//! The lengths that the commands without a network record may have had, likeliest first.
//!
//! A command lasts as long as a frame, in whole milliseconds. Newer clients carry the remainder over, and older ones
//! drop it. At 131 fps that remainder decides which commands last 7 ms and which 8.

use crate::recording::tick::Tick;

const MAX_TIMINGS: usize = 8;
/// Where in its millisecond the client's clock may stand, likeliest first.
const CLOCK_PHASES: [f64; 9] = [0.5, 0.25, 0.75, 0.375, 0.625, 0.12, 0.88, 0.02, 0.98];
/// How many frames before its own a command may be timed, likeliest first.
const CLOCK_LAGS: [usize; 2] = [1, 0];
/// The clock is fitted to the commands of at most this many frames on either side, and must fit those of this many.
const MAX_FIT_FRAMES: usize = 96;
const MIN_FIT_FRAMES: usize = 12;

/// A set of phases: one bit for each of 128 parts of a millisecond.
type Phases = u128;
const PHASE_STEPS: f64 = Phases::BITS as f64;

/// How a client turned the times of its frames into the lengths of its commands.
#[derive(Clone, Copy)]
struct Clock<'a> {
    ticks: &'a [Tick],
    /// The index of the first command that is asked for.
    first: usize,
    lag: usize,
    /// The share of a millisecond that was carried into that command.
    phase: f64,
}

impl Clock<'_> {
    /// When the command at `index` ended, from the start of the first.
    fn end_ms(&self, index: usize) -> f64 {
        let time_ms = |index: usize| f64::from(self.ticks[index.saturating_sub(self.lag)].time_s) * 1000.0;
        time_ms(index) - time_ms(self.first - 1)
    }

    fn frame_ms(&self, index: usize) -> f64 {
        self.end_ms(index) - self.end_ms(index - 1)
    }

    fn msec(&self, index: usize) -> f64 {
        (self.end_ms(index) + self.phase).floor() - (self.end_ms(index - 1) + self.phase).floor()
    }

    /// The phases that give the command at `index` its recorded length.
    fn phases_for(&self, index: usize) -> Phases {
        let Some(input) = self.ticks.get(index).filter(|_| index > 1).and_then(|tick| tick.input) else {
            return Phases::MAX;
        };
        // A frame that is 0.3 ms longer than its command would have given a longer one at 30 % of the phases, and
        // likewise a shorter one. That arc of phases is ruled out.
        let excess_ms = self.frame_ms(index) - f64::from(input.msec);
        let noise_ms = f64::from(self.ticks[index].time_s * f32::EPSILON) * 1000.0 + 1.0 / PHASE_STEPS;
        if excess_ms.abs() < noise_ms {
            return Phases::MAX;
        }
        let arc = if excess_ms.abs() > 1.0 - noise_ms {
            Phases::BITS
        } else {
            (excess_ms.abs() * PHASE_STEPS) as u32
        };
        let arc_start = -self.end_ms(index - 1) - excess_ms.max(0.0);
        Phases::MAX
            .checked_shl(arc)
            .unwrap_or(0)
            .rotate_left((arc_start.rem_euclid(1.0) * PHASE_STEPS).round() as u32)
    }

    /// The same clock with a phase that gives the recorded commands nearby their lengths, if one does.
    fn fitted(self) -> Option<Self> {
        let mut possible = Phases::MAX;
        for distance in 0..MAX_FIT_FRAMES {
            match possible
                & self.phases_for(self.first + distance)
                & self.phases_for(self.first.saturating_sub(distance + 1))
            {
                0 if distance < MIN_FIT_FRAMES => return None,
                0 => break,
                Phases::MAX if distance >= MIN_FIT_FRAMES => return Some(self),
                left => possible = left,
            }
        }
        // Turned to begin at a gap, the first arc does not wrap round.
        let gap = possible.trailing_ones();
        let turned = possible.rotate_right(gap);
        let start = turned.trailing_zeros();
        let middle = f64::from(gap + start) + f64::from((turned >> start).trailing_ones()) / 2.0;
        Some(Self { phase: (middle / PHASE_STEPS).fract(), ..self })
    }
}

/// Candidates for the lengths of the commands of `ticks[first..=last]`. `neighbours` are the lengths of the recorded
/// commands before and after them.
pub(super) fn timings(ticks: &[Tick], first: usize, last: usize, neighbours: [u8; 2]) -> Vec<Vec<u8>> {
    let timing = |msec: &dyn Fn(usize) -> f64| -> Vec<u8> {
        (first..=last)
            .map(|index| ticks[index].input.map_or_else(|| msec(index) as u8, |input| input.msec))
            .collect()
    };
    let usual = Clock { ticks, first, lag: CLOCK_LAGS[0], phase: CLOCK_PHASES[0] };
    let likeliest = CLOCK_LAGS.into_iter().find_map(|lag| Clock { lag, ..usual }.fitted()).unwrap_or(usual);
    let mut timings = vec![timing(&|index| likeliest.msec(index))];
    timings.extend(neighbours.map(|msec| timing(&|_| msec.into())));
    timings.push(timing(&|index| usual.frame_ms(index) + 0.01));
    timings.extend(CLOCK_PHASES.map(|phase| timing(&|index| Clock { phase, ..usual }.msec(index))));
    // The clock in the file is too coarse to show every millisecond that was carried.
    if let Some(at) = ticks[first..=last].iter().rposition(|tick| tick.input.is_none()) {
        for change in [1, -1] {
            let mut changed = timings[0].clone();
            changed[at] = changed[at].saturating_add_signed(change);
            timings.push(changed);
        }
    }
    let mut timings = distinct(timings);
    timings.truncate(MAX_TIMINGS);
    timings
}

pub(super) fn distinct<T: PartialEq>(items: Vec<T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}
