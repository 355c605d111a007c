//! The set of values that a velocity can have, as a zonotope: the image of a box under a linear map.

use glam::DVec3;

use super::trajectory::MAX_UNKNOWNS;
use crate::Estimate;
use crate::estimate::{Boxed, greater, lesser};

/// The centre, plus any share from -1 to 1 of each generator, plus any vector no longer than the slack.
///
/// Within one fit, generator N of every velocity comes from the same side of the same box.
#[derive(Debug, Clone, Copy)]
pub(super) struct Zonotope<const D: usize = MAX_UNKNOWNS> {
    /// The best value, which need not be the centre.
    pub value: DVec3,
    pub centre: DVec3,
    pub generators: [DVec3; D],
    pub slack: f64,
}

impl From<&Boxed> for Zonotope<3> {
    fn from(boxed: &Boxed) -> Self {
        let centre = boxed.centre();
        let half = boxed.half();
        let generators = DVec3::AXES.map(|axis| axis * half);
        Self { value: centre, centre, generators, slack: 0.0 }
    }
}

impl<const D: usize> Zonotope<D> {
    /// The same, in the one type that is kept.
    pub fn padded(&self) -> Zonotope {
        let generators = std::array::from_fn(|index| self.generators.get(index).copied().unwrap_or_default());
        Zonotope { value: self.value, centre: self.centre, generators, slack: self.slack }
    }

    /// The component along each axis.
    #[inline(always)]
    pub fn components(&self) -> [Estimate; 3] {
        let reach = self.generators.iter().map(|generator| generator.abs()).sum::<DVec3>() + self.slack;
        let low = (self.centre - reach).min(self.value);
        let high = (self.centre + reach).max(self.value);
        let along =
            |axis: usize| Estimate { value: self.value[axis] + 0.0, low: low[axis], high: high[axis] };
        [along(0), along(1), along(2)]
    }

    /// The component along the unit vector `direction`.
    #[inline(always)]
    pub fn along(&self, direction: DVec3) -> Estimate {
        let reach =
            self.generators.iter().map(|generator| generator.dot(direction).abs()).sum::<f64>() + self.slack;
        let value = self.value.dot(direction);
        let centre = self.centre.dot(direction);
        Estimate { value, low: lesser(centre - reach, value), high: greater(centre + reach, value) }
    }

    /// The furthest that the bounds reach from the best value, along the unit vector `direction`.
    pub fn error(&self, direction: DVec3) -> f64 {
        self.along(direction).error()
    }

    /// The horizontal components along the best value and across it.
    #[inline(always)]
    pub fn heading(&self) -> (Estimate, Estimate) {
        let forward = self.value.truncate().normalize_or(glam::DVec2::X);
        (self.along(forward.extend(0.0)), self.along(forward.perp().extend(0.0)))
    }

    /// The change from `earlier`, which must be a velocity of the same fit. Their errors largely cancel.
    #[inline(always)]
    pub fn since(&self, earlier: &Self) -> Self {
        Self {
            value: self.value - earlier.value,
            centre: self.centre - earlier.centre,
            generators: std::array::from_fn(|index| self.generators[index] - earlier.generators[index]),
            slack: self.slack,
        }
    }
}
