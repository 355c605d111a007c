//! The prestrafe that a tip or a habit asks for. Nobody's is perfect.

/// A good one is this share of running speed: 275 u/s with a knife.
const GOOD_SHARE: f64 = 1.1;
/// A weak one is this many u/s below that.
pub(crate) const MIN_PRESTRAFE_SHORTFALL: f64 = 7.0;

pub(crate) fn good_prestrafe(perfect: f64, running_speed: f64) -> f64 {
    perfect.min(GOOD_SHARE * running_speed).round()
}
