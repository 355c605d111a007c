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
/// The clock is fitted to the commands of at most this many frames on either side, and must fit this many of them.
const MAX_FIT_FRAMES: usize = 96;
const MIN_FIT_COMMANDS: usize = 16;
/// One fit serves this many frames.
const BLOCK_FRAMES: usize = 64;

/// A set of phases: one bit for each of 128 parts of a millisecond.
type Phases = u128;
const PHASE_STEPS: f64 = Phases::BITS as f64;

/// A client's clock: how it turned the times of its frames into the lengths of its commands.
#[derive(Clone, Copy)]
struct Clock<'a> {
    ticks: &'a [Tick],
    lag: usize,
}

/// A lag of the clock, and the phases at time 0 with which it gives recorded commands their lengths.
#[derive(Debug, Clone, Copy)]
struct Fit {
    lag: usize,
    phases: Phases,
}

impl Clock<'_> {
    /// When the command at `index` ended.
    fn end_ms(&self, index: usize) -> f64 {
        f64::from(self.ticks[index.saturating_sub(self.lag)].time_s) * 1000.0
    }

    fn frame_ms(&self, index: usize) -> f64 {
        self.end_ms(index) - self.end_ms(index - 1)
    }

    /// The phases that make the command at `index` last `msec`.
    fn phases_for(&self, index: usize, msec: f64) -> Phases {
        // A frame that is 0.3 ms longer than its command would have given a longer one at 30 % of the phases, and
        // likewise a shorter one. That arc of phases is ruled out.
        let excess_ms = self.frame_ms(index) - msec;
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
            .rotate_left(((arc_start - arc_start.floor()) * PHASE_STEPS).round() as u32)
    }

    /// Absent if no phase fits the recorded commands around the frame at `middle`.
    fn fit(&self, middle: usize) -> Option<Fit> {
        let recorded = |index: usize| {
            let input = self.ticks.get(index).filter(|_| index > 1)?.input?;
            Some(self.phases_for(index, input.msec.into()))
        };
        let outward = (0..MAX_FIT_FRAMES)
            .flat_map(|distance| [Some(middle + distance), middle.checked_sub(distance + 1)]);
        let mut phases = Phases::MAX;
        for (count, allowed) in outward.flatten().filter_map(recorded).enumerate() {
            match phases & allowed {
                0 if count < MIN_FIT_COMMANDS => return None,
                0 => break,
                Phases::MAX if count >= MIN_FIT_COMMANDS => break,
                left => phases = left,
            }
        }
        Some(Fit { lag: self.lag, phases })
    }

    /// The length that most of `phases` give the command at `index`. It leaves only those in `phases`.
    fn likeliest_msec(&self, index: usize, phases: &mut Phases) -> f64 {
        let msec = self.frame_ms(index).floor();
        let shorter = *phases & self.phases_for(index, msec);
        let is_shorter = 2 * shorter.count_ones() > phases.count_ones();
        *phases = if is_shorter { shorter } else { *phases & !shorter };
        msec + f64::from(!is_shorter)
    }
}

/// Lists timings, and remembers the last fit of the clock with the number of its block of frames.
#[derive(Debug, Default)]
pub(super) struct Timings(Option<(usize, Option<Fit>)>);

impl Timings {
    fn fit(&mut self, ticks: &[Tick], index: usize) -> Option<Fit> {
        let block = index / BLOCK_FRAMES;
        self.0.take_if(|(known, _)| *known != block);
        let middle = block * BLOCK_FRAMES + BLOCK_FRAMES / 2;
        self.0
            .get_or_insert_with(|| {
                (block, CLOCK_LAGS.into_iter().find_map(|lag| Clock { ticks, lag }.fit(middle)))
            })
            .1
    }

    /// Candidates for the lengths of the commands of `ticks[first..=last]`. `neighbours` are the lengths of the
    /// recorded commands before and after them.
    pub fn candidates(
        &mut self,
        ticks: &[Tick],
        first: usize,
        last: usize,
        neighbours: [u8; 2],
    ) -> Vec<Vec<u8>> {
        let mut timings = Vec::<Vec<u8>>::new();
        let mut timing = Vec::new();
        let mut add = |msec: &mut dyn FnMut(usize) -> f64| {
            timing.clear();
            timing.extend(
                (first..last + 1)
                    .map(|index| ticks[index].input.map_or_else(|| msec(index) as u8, |input| input.msec)),
            );
            if !timings.contains(&timing) {
                timings.push(timing.clone());
            }
        };
        let usual = Clock { ticks, lag: CLOCK_LAGS[0] };
        let with_phase = |phase: f64| {
            let whole_ms =
                move |index: usize| (usual.end_ms(index) - usual.end_ms(first - 1) + phase).floor();
            move |index: usize| whole_ms(index) - whole_ms(index - 1)
        };
        match self.fit(ticks, first) {
            Some(Fit { lag, mut phases }) => {
                add(&mut |index| Clock { ticks, lag }.likeliest_msec(index, &mut phases))
            }
            None => add(&mut with_phase(CLOCK_PHASES[0])),
        }
        neighbours.into_iter().for_each(|msec| add(&mut |_| msec.into()));
        add(&mut |index| usual.frame_ms(index) + 0.01);
        CLOCK_PHASES.into_iter().for_each(|phase| add(&mut with_phase(phase)));
        // The clock in the file is too coarse to show every millisecond that was carried.
        if let Some(at) = ticks[first..=last].iter().rposition(|tick| tick.input.is_none()) {
            for change in [1, -1] {
                let mut changed = timings[0].clone();
                changed[at] = changed[at].saturating_add_signed(change);
                timings.extend(Some(changed).filter(|changed| !timings.contains(changed)));
            }
        }
        timings.truncate(MAX_TIMINGS);
        timings
    }
}
