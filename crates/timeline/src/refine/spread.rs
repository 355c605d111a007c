//! The set of values that a velocity can have.

use glam::DVec3;

use crate::Estimate;
use crate::estimate::Boxed;

/// The middle, plus any share from -1 to 1 of each generator, plus anything as short as the slack.
#[derive(Debug, Clone, Copy)]
pub(super) struct Spread {
    /// The best value.
    pub value: DVec3,
    pub middle: DVec3,
    pub generators: [DVec3; 5],
    pub slack: f64,
}

impl From<&Boxed> for Spread {
    fn from(boxed: &Boxed) -> Self {
        let (centre, half) = (boxed.centre(), boxed.half());
        let generators = [DVec3::X * half.x, DVec3::Y * half.y, DVec3::Z * half.z, DVec3::ZERO, DVec3::ZERO];
        Self { value: centre, middle: centre, generators, slack: 0.0 }
    }
}

impl Spread {
    /// The component along the unit vector `direction`.
    pub fn along(&self, direction: DVec3) -> Estimate {
        let reach =
            self.generators.iter().map(|generator| generator.dot(direction).abs()).sum::<f64>() + self.slack;
        let (value, middle) = (self.value.dot(direction), self.middle.dot(direction));
        Estimate { value, low: (middle - reach).min(value), high: (middle + reach).max(value) }
    }

    pub fn error(&self, direction: DVec3) -> f64 {
        self.along(direction).error()
    }

    /// The horizontal components along the best value and across it.
    pub fn heading(&self) -> (Estimate, Estimate) {
        let forward = self.value.truncate().normalize_or(glam::DVec2::X);
        (self.along(forward.extend(0.0)), self.along(forward.perp().extend(0.0)))
    }

    /// The change from `earlier`, a velocity of the same fit: their errors largely cancel.
    pub fn since(&self, earlier: &Self) -> Self {
        Self {
            value: self.value - earlier.value,
            middle: self.middle - earlier.middle,
            generators: std::array::from_fn(|index| self.generators[index] - earlier.generators[index]),
            slack: self.slack,
        }
    }
}
