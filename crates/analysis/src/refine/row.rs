//! A linear constraint on the unknowns, and the box around the points that satisfy many.

use super::linalg::Vector;

/// The constraint |slope · x − middle| ≤ 1.
#[derive(Debug, Clone, Copy)]
pub(super) struct Row<const D: usize> {
    pub slope: Vector<D>,
    pub middle: f64,
}

impl<const D: usize> Row<D> {
    /// Further out than any solution.
    pub const FAR: f64 = 1e6;
    /// A row counts as satisfied up to this residual.
    pub const REACH: f64 = 1.0 + 1e-4;

    /// The constraint that `slope · x` is within `half` of `target`.
    pub fn new(slope: Vector<D>, target: f64, half: f64) -> Self {
        let scale = 1.0 / half;
        Self { slope: slope * scale, middle: target * scale }
    }

    /// From -1 to 1 where `point` satisfies the row.
    pub fn residual(&self, point: &Vector<D>) -> f64 {
        self.slope.dot(point) - self.middle
    }

    pub fn is_broken_at(&self, point: &Vector<D>) -> bool {
        self.residual(point).abs() > Self::REACH
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct BoundingBox<const D: usize> {
    pub low: Vector<D>,
    pub high: Vector<D>,
    /// A point that satisfies every row.
    pub inside: Vector<D>,
}
