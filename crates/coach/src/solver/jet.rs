//! Numbers that carry their own derivatives, so that a model is written once and differentiated exactly.

use std::array::from_fn;
use std::ops::{Add, Mul, Neg, Sub};

use super::{CURVED, SIZE};

/// What a model computes with: a plain number, or a [`Jet`].
pub(crate) trait Real:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Neg<Output = Self>
    + Add<f64, Output = Self>
    + Mul<f64, Output = Self>
{
    fn constant(value: f64) -> Self;

    fn value(&self) -> f64;

    /// A function of this number, given by its value and its first two derivatives here.
    fn through(self, value: f64, slope: f64, curvature: f64) -> Self;

    fn square(self) -> Self {
        let x = self.value();
        self.through(x * x, 2.0 * x, 2.0)
    }

    /// The square root, kept away from zero, where it has no slope.
    fn root(self) -> Self {
        let x = self.value().max(1e-6);
        let root = x.sqrt();
        self.through(root, 0.5 / root, -0.25 / (x * root))
    }

    fn inverse(self) -> Self {
        let inverse = 1.0 / self.value();
        self.through(inverse, -inverse * inverse, 2.0 * inverse * inverse * inverse)
    }

    fn sine_cosine(self) -> (Self, Self) {
        let (sin, cos) = self.value().sin_cos();
        (self.through(sin, cos, -sin), self.through(cos, -sin, -cos))
    }

    /// The angle of the vector (`x`, `y`).
    fn angle(x: Self, y: Self) -> Self;
}

impl Real for f64 {
    fn constant(value: f64) -> Self {
        value
    }

    fn value(&self) -> f64 {
        *self
    }

    fn through(self, value: f64, _: f64, _: f64) -> Self {
        value
    }

    fn angle(x: Self, y: Self) -> Self {
        y.atan2(x)
    }
}

/// A value with its slope along every variable, and its curvature among the first [`CURVED`].
#[derive(Debug, Clone, Copy)]
pub(crate) struct Jet {
    pub value: f64,
    pub slopes: [f64; SIZE],
    pub curvature: [f64; CURVED * CURVED],
}

impl Jet {
    pub fn variable(index: usize, value: f64) -> Self {
        let mut jet = Self::constant(value);
        jet.slopes[index] = 1.0;
        jet
    }

    #[inline]
    fn blend(&self, weight: f64, other: &Self, other_weight: f64, value: f64) -> Self {
        Self {
            value,
            slopes: from_fn(|at| self.slopes[at] * weight + other.slopes[at] * other_weight),
            curvature: from_fn(|at| self.curvature[at] * weight + other.curvature[at] * other_weight),
        }
    }

    #[inline]
    fn add_outer_product(&mut self, one: &Self, other: &Self, weight: f64) {
        for row in 0..CURVED {
            let factor = one.slopes[row] * weight;
            for column in 0..CURVED {
                self.curvature[row * CURVED + column] += factor * other.slopes[column];
            }
        }
    }
}

impl Real for Jet {
    fn constant(value: f64) -> Self {
        Self { value, slopes: [0.0; SIZE], curvature: [0.0; CURVED * CURVED] }
    }

    fn value(&self) -> f64 {
        self.value
    }

    #[inline]
    fn through(self, value: f64, slope: f64, curvature: f64) -> Self {
        let mut result = Self { value, ..self * slope };
        result.add_outer_product(&self, &self, curvature);
        result
    }

    fn angle(x: Self, y: Self) -> Self {
        // Seen along the vector itself the angle is across / ahead, to second order.
        let angle = y.value.atan2(x.value);
        let (sin, cos) = angle.sin_cos();
        let ahead = x.blend(cos, &y, sin, x.value.hypot(y.value).max(1e-3));
        let across = x.blend(-sin, &y, cos, 0.0);
        across * ahead.inverse() + angle
    }
}

impl Add for Jet {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.blend(1.0, &other, 1.0, self.value + other.value)
    }
}

impl Sub for Jet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.blend(1.0, &other, -1.0, self.value - other.value)
    }
}

impl Mul for Jet {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        let mut result = self.blend(other.value, &other, self.value, self.value * other.value);
        result.add_outer_product(&self, &other, 1.0);
        result.add_outer_product(&other, &self, 1.0);
        result
    }
}

impl Neg for Jet {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        self * -1.0
    }
}

impl Add<f64> for Jet {
    type Output = Self;

    #[inline]
    fn add(self, number: f64) -> Self {
        Self { value: self.value + number, ..self }
    }
}

impl Mul<f64> for Jet {
    type Output = Self;

    #[inline]
    fn mul(self, number: f64) -> Self {
        Self {
            value: self.value * number,
            slopes: from_fn(|at| self.slopes[at] * number),
            curvature: from_fn(|at| self.curvature[at] * number),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn formula<R: Real>(x: R, y: R) -> R {
        let (sin, cos) = (x * y).sine_cosine();
        R::angle(x - sin, y + cos * 3.0) * (x.square() + 2.0).root() - y.inverse()
    }

    #[test]
    fn slopes_and_curvature_agree_with_differences() {
        let [x, y, step] = [-0.7, 1.3, 1e-4];
        let jet = formula(Jet::variable(0, x), Jet::variable(1, y));
        let at = |dx: f64, dy: f64| formula(x + dx * step, y + dy * step);
        let differences = [
            (jet.value, at(0.0, 0.0)),
            (jet.slopes[0], (at(1.0, 0.0) - at(-1.0, 0.0)) / (2.0 * step)),
            (jet.slopes[1], (at(0.0, 1.0) - at(0.0, -1.0)) / (2.0 * step)),
            (jet.curvature[0], (at(1.0, 0.0) - 2.0 * at(0.0, 0.0) + at(-1.0, 0.0)) / (step * step)),
            (
                jet.curvature[1],
                (at(1.0, 1.0) - at(1.0, -1.0) - at(-1.0, 1.0) + at(-1.0, -1.0)) / (4.0 * step * step),
            ),
        ];
        for (exact, approximate) in differences {
            assert!((exact - approximate).abs() < 1e-5, "{exact} against {approximate}");
        }
    }
}
