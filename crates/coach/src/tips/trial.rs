//! Tries an action with a hand's errors, and says whether it is worth telling. It knows nothing of the game.

/// An action is tried this often.
const TRIES: usize = 40;
/// It may lose this many of them. A tip promises four wins in five, and the rest allows for the luck of so few tries.
const MAX_LOSSES: usize = 5;
/// An action that loses more of them than this may have passed by luck, if it is one of many.
const MAX_SAFE_LOSSES: usize = 1;
/// The size of an action is off by up to this share, and each of its ends by up to this long.
const SIZE_ERROR: f64 = 0.3;
const TIMING_ERROR_S: f64 = 0.03;
/// The view wanders off with this standard deviation, and takes this long to wander elsewhere.
const DRIFT_DEG: f64 = 0.3;
const DRIFT_S: f64 = 0.25;
/// Multiples of these, modulo 41, take each step of each error once, and combine the three errors evenly.
const STRIDES: [usize; 3] = [11, 14, 20];

/// How a hand errs in one try.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Slip {
    /// Multiplies the size of the action.
    pub size: f64,
    /// How late the action starts; negative is early.
    pub start_s: f64,
    /// How late it ends.
    pub end_s: f64,
    /// Which try it is, from 1. The player's own commands need playing only once for each.
    pub number: usize,
}

impl Slip {
    /// The action exactly as it is told. Its number is 0.
    pub const NONE: Self = Self { size: 1.0, start_s: 0.0, end_s: 0.0, number: 0 };

    /// Every try, the same each time.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=TRIES).map(|number| {
            let step = |stride: usize| (stride * number % (TRIES + 1) - 1) as f64 / (TRIES - 1) as f64;
            let [size, start, end] = STRIDES.map(|stride| 2.0 * step(stride) - 1.0);
            Self {
                size: 1.0 + SIZE_ERROR * size,
                start_s: TIMING_ERROR_S * start,
                end_s: TIMING_ERROR_S * end,
                number,
            }
        })
    }

    /// Where within a frame the try starts, from 0 to 1. The tries spread evenly over that.
    pub fn phase(&self) -> f64 {
        (self.number as f64 * (5.0_f64.sqrt() - 1.0) / 2.0).fract()
    }

    /// How far the view has drifted to the left after `time_s`. It starts at 0.
    pub fn drift_deg(&self, time_s: f64) -> f64 {
        let knot = |at: u64| match (self.number, at) {
            (0, _) | (_, 0) => 0.0,
            _ => 2.0 * fastrand::Rng::with_seed((self.number as u64) << 32 | at).f64() - 1.0,
        };
        let place = time_s.max(0.0) / DRIFT_S;
        let [from, to] = [place as u64, place as u64 + 1].map(knot);
        // Between knots that lie evenly from -1 to 1, the variance is 2/9.
        DRIFT_DEG * 4.5_f64.sqrt() * (from + (to - from) * place.fract())
    }
}

/// What a gain is counted in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stake {
    Units,
    Speed,
    Seconds,
}

impl Stake {
    /// A smaller gain is not worth a player's attention.
    pub fn least(self) -> f64 {
        match self {
            Self::Units => 1.0,
            Self::Speed => 2.0,
            Self::Seconds => 0.02,
        }
    }
}

/// What an action gives in a player's hands.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Verdict {
    /// The median gain of the tries.
    pub typical_worth: f64,
    /// The share of them that gained.
    pub success: f64,
}

impl Verdict {
    /// Absent unless the action may be shown: it wins four tries in five, and typically gains enough.
    ///
    /// `gain` plays the action with a slip, and gives what it gains over the player's own commands with the same
    /// drift. A try without a result is lost. It is not called again once too many are.
    pub fn of(stake: Stake, mut gain: impl FnMut(&Slip) -> Option<f64>) -> Option<Self> {
        let mut gains = Vec::with_capacity(TRIES);
        let mut losses = 0;
        for slip in Slip::all() {
            let gain = gain(&slip).filter(|gain| gain.is_finite()).unwrap_or(f64::NEG_INFINITY);
            losses += usize::from(gain <= 0.0);
            if losses > MAX_LOSSES {
                return None;
            }
            gains.push(gain);
        }
        gains.sort_by(f64::total_cmp);
        let typical_worth = gains[TRIES / 2 - 1].midpoint(gains[TRIES / 2]);
        let success = (TRIES - losses) as f64 / TRIES as f64;
        (typical_worth >= stake.least()).then_some(Self { typical_worth, success })
    }

    /// The same for one of many actions. A narrow pass has to be repeated with other drifts.
    pub fn confirmed(stake: Stake, mut gain: impl FnMut(&Slip) -> Option<f64>) -> Option<Self> {
        let verdict = Self::of(stake, &mut gain)?;
        if verdict.success >= (TRIES - MAX_SAFE_LOSSES) as f64 / TRIES as f64 {
            return Some(verdict);
        }
        let again = Self::of(stake, |slip| gain(&Slip { number: slip.number + TRIES, ..*slip }))?;
        Some(Self {
            typical_worth: verdict.typical_worth.midpoint(again.typical_worth),
            success: verdict.success.midpoint(again.success),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tries_reach_both_ends_of_each_error_and_drift_by_a_third_of_a_degree() {
        let errors: [fn(Slip) -> f64; 3] =
            [|slip| (slip.size - 1.0) / 0.3, |slip| slip.start_s / 0.03, |slip| slip.end_s / 0.03];
        for error in errors {
            let [least, most] = [f64::min, f64::max].map(|pick| Slip::all().map(error).fold(0.0, pick));
            assert!((least + 1.0).abs() < 1e-9 && (most - 1.0).abs() < 1e-9, "{least} {most}");
        }
        let drifts =
            Slip::all().flat_map(|slip| (25..525).map(move |at| slip.drift_deg(f64::from(at) / 100.0)));
        let deviation = (drifts.map(|drift| drift * drift).sum::<f64>() / (500 * TRIES) as f64).sqrt();
        assert!((deviation - 0.3).abs() < 0.02, "{deviation}");
        assert_eq!(Slip::NONE.drift_deg(1.0), 0.0);
    }

    #[test]
    fn a_narrow_pass_has_to_be_repeated() {
        let losing = |every: [usize; 2]| {
            let wins = |slip: &Slip| !slip.number.is_multiple_of(every[usize::from(slip.number > TRIES)]);
            Verdict::confirmed(Stake::Units, |slip| wins(slip).then_some(2.0)).map(|verdict| verdict.success)
        };
        assert_eq!([[10, 10], [10, 4], [40, 4]].map(losing), [Some(0.9), None, Some(0.975)]);
    }

    #[test]
    fn an_action_is_shown_only_if_it_mostly_wins_and_typically_gains_enough() {
        let verdict =
            Verdict::of(Stake::Units, |slip| (slip.size < 1.27).then_some(1.5 * slip.size)).unwrap();
        assert!((verdict.typical_worth - 1.45).abs() < 0.06 && (0.9..1.0).contains(&verdict.success));
        assert_eq!(Verdict::of(Stake::Speed, |slip| Some(1.5 * slip.size)), None);
        assert_eq!(
            Verdict::of(Stake::Seconds, |slip| Some(if slip.start_s < 0.015 { 9.0 } else { -0.1 })),
            None
        );
    }
}
