//! The set of values that a velocity can have, as a zonotope: the image of a box under a linear map.

use glam::DVec3;

use super::trajectory::MAX_UNKNOWNS;
use crate::Estimate;
use crate::estimate::Boxed;

/// The centre, plus any share from -1 to 1 of each generator, plus any vector no longer than the slack.
///
/// Within one fit, generator N of every velocity comes from the same side of the same box.
#[derive(Debug, Clone, Copy)]
pub(super) struct Zonotope {
    /// The best value, which need not be the centre.
    pub value: DVec3,
    pub centre: DVec3,
    pub generators: [DVec3; MAX_UNKNOWNS],
    pub slack: f64,
}

impl From<&Boxed> for Zonotope {
    fn from(boxed: &Boxed) -> Self {
        let centre = boxed.centre();
        let half = boxed.half();
        let generators =
            std::array::from_fn(|index| DVec3::AXES.get(index).map_or(DVec3::ZERO, |axis| axis * half));
        Self { value: centre, centre, generators, slack: 0.0 }
    }
}

impl Zonotope {
    /// The component along the unit vector `direction`.
    pub fn along(&self, direction: DVec3) -> Estimate {
        let reach =
            self.generators.iter().map(|generator| generator.dot(direction).abs()).sum::<f64>() + self.slack;
        let value = self.value.dot(direction);
        let centre = self.centre.dot(direction);
        Estimate { value, low: (centre - reach).min(value), high: (centre + reach).max(value) }
    }

    /// The furthest that the bounds reach from the best value, along the unit vector `direction`.
    pub fn error(&self, direction: DVec3) -> f64 {
        self.along(direction).error()
    }

    /// The horizontal components along the best value and across it.
    pub fn heading(&self) -> (Estimate, Estimate) {
        let forward = self.value.truncate().normalize_or(glam::DVec2::X);
        (self.along(forward.extend(0.0)), self.along(forward.perp().extend(0.0)))
    }

    /// The change from `earlier`, which must be a velocity of the same fit. Their errors largely cancel.
    pub fn since(&self, earlier: &Self) -> Self {
        Self {
            value: self.value - earlier.value,
            centre: self.centre - earlier.centre,
            generators: std::array::from_fn(|index| self.generators[index] - earlier.generators[index]),
            slack: self.slack,
        }
    }
}
