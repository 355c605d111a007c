//! What the made tries did differently from the misses.

use glam::DVec2;
use kzdem_analysis::Contact;
use strum::VariantArray;

use super::Try;
use super::attempt::Attempt;
use crate::spread::{MAX_CHANCE, Spread};

/// Something in which tries differ.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Measure {
    /// The speed before the take-off.
    Prestrafe,
    /// How far before the latest of the take-offs this one was.
    EarlyTakeoff,
    /// The highest speed less the prestrafe.
    Gain,
    /// The jump's sync, in percent.
    Sync,
    /// The angle between the velocity and the ramp or wall at the first touch, in degrees.
    #[strum(serialize = "entry_angle_deg")]
    EntryAngle,
    /// The lowest height of the origin on the ramp.
    #[strum(serialize = "lowest_z")]
    LowestPoint,
    /// The horizontal speed at the exit.
    ExitSpeed,
    /// The vertical speed at the exit.
    ExitVz,
}

impl Measure {
    /// A smaller difference is of no use to a player, however steady it is.
    fn resolution(self) -> f64 {
        match self {
            Self::EntryAngle => 0.5,
            _ => 2.0,
        }
    }
}

/// A measure in which the made tries stand out from the misses.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Difference {
    /// Which.
    pub measure: Measure,
    /// Its values in the made tries.
    pub made: Spread,
    /// Its values in the misses.
    pub missed: Spread,
    /// The misses lie on both sides of the made tries, and none among them. Otherwise the means differ.
    pub is_window: bool,
}

/// The measures of each attempt.
pub(super) fn measure(attempts: &[Attempt<'_>], heading: DVec2) -> Vec<Vec<(Measure, f64)>> {
    let is_slide = attempts.iter().any(Attempt::is_on_slope);
    let along = |attempt: &Attempt<'_>| heading.dot(attempt.start.truncate());
    let latest = attempts.iter().map(along).fold(f64::MIN, f64::max);
    let value = |attempt: &Attempt<'_>, measure: Measure| {
        let plain = attempt.jump.filter(|_| !is_slide);
        let contact = attempt.contact.filter(|contact| contact.is_on_slope() == is_slide);
        let left = contact.filter(|contact| contact.has_exit);
        match measure {
            Measure::Prestrafe => attempt.takeoff().map(|jump| jump.prestrafe.value),
            Measure::EarlyTakeoff => plain.map(|_| latest - along(attempt)),
            Measure::Gain => plain.map(|jump| jump.max_speed.value - jump.prestrafe.value),
            Measure::Sync => plain?.sync_percent().map(f64::from),
            Measure::EntryAngle => entry_angle_deg(attempt, contact?),
            Measure::LowestPoint => contact.filter(|_| is_slide).map(|contact| contact.lowest.z.value),
            Measure::ExitSpeed => left.map(|contact| contact.exit_speed.value),
            Measure::ExitVz => left.filter(|_| is_slide).map(|contact| contact.exit_vz.value),
        }
    };
    let all = |attempt| {
        Measure::VARIANTS.iter().filter_map(|&measure| Some((measure, value(attempt, measure)?))).collect()
    };
    attempts.iter().map(all).collect()
}

fn entry_angle_deg(attempt: &Attempt<'_>, contact: &Contact) -> Option<f64> {
    let velocity = attempt.analysis.frame(contact.indices.start)?.previous()?.velocity()?;
    Some((-contact.normal.dot(velocity.try_normalize()?)).clamp(0.0, 1.0).asin().to_degrees())
}

pub(super) fn find(tries: &[Try]) -> Vec<Difference> {
    Measure::VARIANTS.iter().filter_map(|&measure| difference(tries, measure)).collect()
}

fn difference(tries: &[Try], measure: Measure) -> Option<Difference> {
    let values = |made: bool| -> Vec<f64> {
        tries.iter().filter(|one| one.made == Some(made)).filter_map(|one| one.measure(measure)).collect()
    };
    let misses = values(false);
    let made = Spread::of(values(true)).filter(|spread| spread.count > 1)?;
    let missed = Spread::of(misses.iter().copied()).filter(|spread| spread.count > 1)?;
    let resolution = measure.resolution();
    let is_window = missed.min < made.min - resolution
        && missed.max > made.max + resolution
        && !misses.iter().any(|value| (made.min..=made.max).contains(value))
        && chance_of_a_window(made.count, missed.count) <= MAX_CHANCE;
    // A faster start leaves less to gain, and nobody should read that as advice to strafe worse.
    let is_misleading = matches!(measure, Measure::Gain | Measure::Sync) && made.mean < missed.mean;
    let is_apart =
        !is_misleading && (made.mean - missed.mean).abs() >= resolution && made.differs_from(&missed);
    (is_window || is_apart).then_some(Difference { measure, made, missed, is_window })
}

/// How often the made tries would stand together between misses if the order were random.
fn chance_of_a_window(made: usize, missed: usize) -> f64 {
    let orders: f64 = (1..=made).map(|count| (missed + count) as f64 / count as f64).product();
    (missed - 1) as f64 / orders
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(made: &[f64], missed: &[f64]) -> Option<bool> {
        let one = |made: bool, value: f64| Try {
            demo: 0,
            contact: None,
            jump: None,
            indices: 0..1,
            made: Some(made),
            margin: None,
            is_margin_rough: false,
            low: None,
            distance: None,
            measures: vec![(Measure::Prestrafe, value)],
        };
        let made = made.iter().map(|&value| one(true, value));
        let tries: Vec<Try> = made.chain(missed.iter().map(|&value| one(false, value))).collect();
        difference(&tries, Measure::Prestrafe).map(|difference| difference.is_window)
    }

    #[test]
    fn a_difference_must_stand_out_from_the_spread() {
        assert_eq!(found(&[274.0, 275.0, 273.0], &[255.0, 258.0, 252.0]), Some(false));
        assert_eq!(found(&[274.0, 262.0, 270.0], &[255.0, 271.0, 252.0]), None);
        assert_eq!(found(&[274.0], &[255.0, 255.0, 255.0]), None);
        assert_eq!(found(&[274.0, 274.0], &[273.5, 273.5]), None);
    }

    #[test]
    fn a_window_needs_more_tries_than_chance_would_order_so() {
        assert_eq!(found(&[260.0, 262.0], &[240.0, 245.0, 280.0]), None);
        let missed = [240.0, 245.0, 250.0, 275.0, 280.0, 285.0];
        assert_eq!(found(&[260.0, 261.0, 262.0, 263.0, 264.0, 265.0], &missed), Some(true));
    }
}
