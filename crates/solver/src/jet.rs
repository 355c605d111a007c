//! Numbers that carry their own derivatives, so that a model is written once and differentiated exactly.

use std::ops::{Add, Mul, Neg, Sub};

use super::angles;

/// What a model computes with: a plain number, or a [`Jet`].
pub trait Real:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Neg<Output = Self>
    + Add<f64, Output = Self>
    + Mul<f64, Output = Self>
{
    /// The same kind of number, and far cheaper, for what depends on the first two variables alone.
    type Narrow: Real;

    fn narrow(self) -> Self::Narrow;

    fn widen(narrow: Self::Narrow) -> Self;

    fn constant(value: f64) -> Self;

    fn value(&self) -> f64;

    /// A function of this number, given by its value and its first two derivatives here.
    fn through(self, value: f64, slope: f64, curvature: f64) -> Self;

    #[inline(always)]
    fn square(self) -> Self {
        let x = self.value();
        self.through(x * x, 2.0 * x, 2.0)
    }

    /// The square root, kept away from zero, where it has no slope.
    #[inline(always)]
    fn root(self) -> Self {
        let x = self.value().max(1e-6);
        let root = x.sqrt();
        self.through(root, 0.5 / root, -0.25 / (x * root))
    }

    #[inline(always)]
    fn inverse(self) -> Self {
        let inverse = 1.0 / self.value();
        self.through(inverse, -inverse * inverse, 2.0 * inverse * inverse * inverse)
    }

    #[inline(always)]
    fn sine_cosine(self) -> (Self, Self) {
        self.with_sine_cosine(angles::sin_cos(self.value()))
    }

    /// The same, where their values are known.
    #[inline(always)]
    fn with_sine_cosine(self, (sin, cos): (f64, f64)) -> (Self, Self) {
        (self.through(sin, cos, -sin), self.through(cos, -sin, -cos))
    }

    /// The angle of the vector (`x`, `y`).
    fn angle(x: Self, y: Self) -> Self;
}

impl Real for f64 {
    type Narrow = Self;

    fn narrow(self) -> Self {
        self
    }

    fn widen(narrow: Self) -> Self {
        narrow
    }

    fn constant(value: f64) -> Self {
        value
    }

    fn value(&self) -> f64 {
        *self
    }

    fn through(self, value: f64, _: f64, _: f64) -> Self {
        value
    }

    #[inline(always)]
    fn angle(x: Self, y: Self) -> Self {
        angles::of_vector(x, y)
    }
}

/// The pairs of variables that a curvature is kept for. Those of fewer variables come first.
pub(crate) const PAIRS: [(usize, usize); 21] = {
    let mut pairs = [(0, 0); 21];
    let mut at = 1;
    while at < pairs.len() {
        let (row, column) = pairs[at - 1];
        pairs[at] = if column < row { (row, column + 1) } else { (row + 1, 0) };
        at += 1;
    }
    pairs
};

/// A value with its slope along `N` variables, and its curvature for the first `P` of `PAIRS`.
#[derive(Debug, Clone, Copy)]
pub struct Jet<const N: usize, const P: usize> {
    pub value: f64,
    pub slopes: [f64; N],
    pub curvature: [f64; P],
}

// The search spends most of its time here. Plain loops are unrolled, where `array::from_fn` stays a call.
impl<const N: usize, const P: usize> Jet<N, P> {
    #[inline(always)]
    pub fn variable(index: usize, value: f64) -> Self {
        let mut jet = Self::constant(value);
        jet.slopes[index] = 1.0;
        jet
    }

    /// The jet with `value` whose every derivative is `mix` of the two jets'.
    #[inline(always)]
    fn mixed(mut self, other: &Self, value: f64, mix: impl Fn(f64, f64) -> f64) -> Self {
        self.value = value;
        for at in 0..N {
            self.slopes[at] = mix(self.slopes[at], other.slopes[at]);
        }
        for at in 0..P {
            self.curvature[at] = mix(self.curvature[at], other.curvature[at]);
        }
        self
    }

    /// Adds the lower half of the outer product `left` · `right`ᵀ to the curvature.
    #[inline(always)]
    fn add_outer(&mut self, left: &[f64; N], right: &[f64; N]) {
        for at in 0..P {
            self.curvature[at] += left[PAIRS[at].0] * right[PAIRS[at].1];
        }
    }

    #[inline(always)]
    fn resized<const M: usize, const Q: usize>(self) -> Jet<M, Q> {
        let mut jet = Jet::<M, Q>::constant(self.value);
        jet.slopes[..M.min(N)].copy_from_slice(&self.slopes[..M.min(N)]);
        jet.curvature[..Q.min(P)].copy_from_slice(&self.curvature[..Q.min(P)]);
        jet
    }
}

impl<const N: usize, const P: usize> Real for Jet<N, P> {
    type Narrow = Jet<2, 3>;

    #[inline(always)]
    fn narrow(self) -> Jet<2, 3> {
        self.resized()
    }

    #[inline(always)]
    fn widen(narrow: Jet<2, 3>) -> Self {
        narrow.resized()
    }

    #[inline(always)]
    fn constant(value: f64) -> Self {
        Self { value, slopes: [0.0; N], curvature: [0.0; P] }
    }

    #[inline(always)]
    fn value(&self) -> f64 {
        self.value
    }

    #[inline(always)]
    fn through(self, value: f64, slope: f64, curvature: f64) -> Self {
        let mut result = Self { value, ..self * slope };
        result.add_outer(&(self * curvature).slopes, &self.slopes);
        result
    }

    #[inline(always)]
    fn angle(x: Self, y: Self) -> Self {
        // Seen along the vector itself, and in its own length, the angle is across / ahead to second order.
        let scale = 1.0 / (x.value * x.value + y.value * y.value).max(1e-6);
        let (cos, sin) = (x.value * scale, y.value * scale);
        let back = x.mixed(&y, 0.0, |x, y| -x * cos - y * sin).slopes;
        let mut across = x.mixed(&y, angles::of_vector(x.value, y.value), |x, y| y * cos - x * sin);
        let slopes = across.slopes;
        across.add_outer(&slopes, &back);
        across.add_outer(&back, &slopes);
        across
    }
}

impl<const N: usize, const P: usize> Add for Jet<N, P> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.mixed(&other, self.value + other.value, |own, other| own + other)
    }
}

impl<const N: usize, const P: usize> Sub for Jet<N, P> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.mixed(&other, self.value - other.value, |own, other| own - other)
    }
}

impl<const N: usize, const P: usize> Mul for Jet<N, P> {
    type Output = Self;

    #[inline(always)]
    #[expect(clippy::suspicious_arithmetic_impl, reason = "the product rule")]
    fn mul(self, other: Self) -> Self {
        let (a, b) = (self.value, other.value);
        let mut result = self.mixed(&other, a * b, |own, other| own * b + other * a);
        result.add_outer(&self.slopes, &other.slopes);
        result.add_outer(&other.slopes, &self.slopes);
        result
    }
}

impl<const N: usize, const P: usize> Neg for Jet<N, P> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        self * -1.0
    }
}

impl<const N: usize, const P: usize> Add<f64> for Jet<N, P> {
    type Output = Self;

    #[inline(always)]
    fn add(self, number: f64) -> Self {
        Self { value: self.value + number, ..self }
    }
}

impl<const N: usize, const P: usize> Mul<f64> for Jet<N, P> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, number: f64) -> Self {
        self.mixed(&self, self.value * number, |own, _| own * number)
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
        let jet = formula(Jet::<2, 3>::variable(0, x), Jet::variable(1, y));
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
            (jet.curvature[2], (at(0.0, 1.0) - 2.0 * at(0.0, 0.0) + at(0.0, -1.0)) / (step * step)),
        ];
        for (exact, approximate) in differences {
            assert!((exact - approximate).abs() < 1e-5, "{exact} against {approximate}");
        }
    }
}
