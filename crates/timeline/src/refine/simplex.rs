//! The smallest box around the points that satisfy many two-sided constraints in few dimensions.
//!
//! A dense dual simplex. General solvers spend longer setting up one such
//! problem than the analysis may spend on its frames.

use nalgebra::{SMatrix, SVector};

pub(super) type Vector<const D: usize> = SVector<f64, D>;

/// Further out than any solution.
const FAR: f64 = 1e6;
/// Stopping early only loosens a bound, never breaks it.
const MAX_PIVOTS: usize = 60;
const TOLERANCE: f64 = 1e-4;
/// Tilts the objective so that no multiplier starts at zero, which could make the pivots cycle.
const TILT: f64 = 1e-5;

/// The constraint |slope · x − middle| ≤ 1.
#[derive(Debug, Clone, Copy)]
pub(super) struct Row<const D: usize> {
    pub slope: Vector<D>,
    pub middle: f64,
}

impl<const D: usize> Row<D> {
    /// The constraint that `slope · x` is within `half` of `target`.
    pub fn new(slope: Vector<D>, target: f64, half: f64) -> Self {
        Self { slope: slope / half, middle: target / half }
    }

    pub fn excess(&self, point: &Vector<D>) -> f64 {
        self.slope.dot(point) - self.middle
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Hull<const D: usize> {
    pub low: Vector<D>,
    pub high: Vector<D>,
    /// A point that satisfies every row.
    pub inside: Vector<D>,
}

/// Absent if no point satisfies every row.
pub(super) fn hull<const D: usize>(rows: &[Row<D>]) -> Option<Hull<D>> {
    let mut hull = Hull { low: Vector::zeros(), high: Vector::zeros(), inside: Vector::zeros() };
    let mut binding = Vec::with_capacity(MAX_PIVOTS);
    for axis in 0..D {
        let lowest = furthest(rows, &mut binding, axis, -1.0)?;
        let highest = furthest(rows, &mut binding, axis, 1.0)?;
        (hull.low[axis], hull.high[axis]) = (lowest[axis], highest[axis]);
        hull.inside += (lowest + highest) / (2 * D) as f64;
    }
    Some(hull)
}

/// The row that `point` breaks most, and by how much.
fn most_broken<const D: usize>(rows: &[Row<D>], point: &Vector<D>) -> Option<(Row<D>, f64)> {
    let (mut worst, mut excess) = (None, 1.0 + TOLERANCE);
    for row in rows {
        let row_excess = row.excess(point).abs();
        if row_excess > excess {
            (worst, excess) = (Some(row), row_excess);
        }
    }
    Some((*worst?, excess))
}

/// Few rows ever bind, so those that have, `binding`, are searched before all.
fn furthest<const D: usize>(
    rows: &[Row<D>],
    binding: &mut Vec<Row<D>>,
    axis: usize,
    sign: f64,
) -> Option<Vector<D>> {
    let objective = Vector::<D>::from_fn(|index, _| sign * if index == axis { 1.0 } else { TILT });
    let mut point = Vector::<D>::repeat(sign * FAR);
    // Each column leads out through one of the constraints that hold the point, along all the others.
    let mut edges = SMatrix::<f64, D, D>::identity() * sign;
    for _ in 0..MAX_PIVOTS {
        let broken = most_broken(binding, &point)
            .or_else(|| most_broken(rows, &point).inspect(|(row, _)| binding.push(*row)));
        let Some((row, excess)) = broken else { break };
        let rates = edges.tr_mul(&row.slope) * row.excess(&point).signum();
        let cost = |index: usize| objective.dot(&edges.column(index)) / rates[index];
        let leaving =
            (0..D).filter(|&index| rates[index] > 1e-11).min_by(|&a, &b| cost(a).total_cmp(&cost(b)))?;
        let edge = edges.column(leaving) / rates[leaving];
        edges -= edge * rates.transpose();
        edges.set_column(leaving, &edge);
        point -= edge * (excess - 1.0);
    }
    Some(point)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diamond_has_its_corners_on_the_box() {
        let rows = [Row::new([1.0, 1.0].into(), 3.0, 2.0), Row::new([1.0, -1.0].into(), 1.0, 2.0)];
        let hull = hull::<2>(&rows).unwrap();
        assert!((hull.low - Vector::from([0.0, -1.0])).norm() < 1e-6, "{hull:?}");
        assert!((hull.high - Vector::from([4.0, 3.0])).norm() < 1e-6, "{hull:?}");
    }

    #[test]
    fn rows_that_exclude_each_other_have_no_hull() {
        let rows = [([1.0, 0.0], 0.0), ([0.0, 1.0], 0.0), ([1.0, 1.0], 3.1)];
        assert!(hull::<2>(&rows.map(|(slope, target)| Row::new(slope.into(), target, 1.0))).is_none());
    }
}
