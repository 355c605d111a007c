//! The smallest box around the points that satisfy many two-sided constraints in few dimensions.
//!
//! Each side of the box is a linear programme, solved by a dense dual simplex. A general solver would spend
//! longer setting one up than the analysis may spend on its frames.

use super::linalg::{Matrix, Vector};
use super::row::{BoundingBox, Row};

/// Stopping early only loosens a bound, never breaks it.
const MAX_PIVOTS: usize = 60;
/// Tilts the objective so that no multiplier starts at zero, which could make the pivots cycle.
const TILT: f64 = 1e-5;

/// Absent if no point satisfies every row.
pub(super) fn bounding_box<const D: usize>(rows: &[Row<D>]) -> Option<BoundingBox<D>> {
    let mut bounds = BoundingBox { low: Vector::ZERO, high: Vector::ZERO, inside: Vector::ZERO };
    let mut binding = Vec::with_capacity(MAX_PIVOTS);
    for axis in 0..D {
        let lowest = furthest(rows, &mut binding, axis, -1.0)?;
        let highest = furthest(rows, &mut binding, axis, 1.0)?;
        bounds.low[axis] = lowest[axis];
        bounds.high[axis] = highest[axis];
        bounds.inside += (lowest + highest) / (2 * D) as f64;
    }
    Some(bounds)
}

/// The row that `point` breaks most, and by how much.
fn most_broken<const D: usize>(rows: &[Row<D>], point: &Vector<D>) -> Option<(Row<D>, f64)> {
    let mut worst = None;
    let mut excess = Row::<D>::REACH;
    for row in rows {
        let row_excess = row.residual(point).abs();
        if row_excess > excess {
            // As a branch that is seldom taken, it costs less than as a choice between values.
            std::hint::cold_path();
            worst = Some(row);
            excess = row_excess;
        }
    }
    Some((*worst?, excess))
}

/// The feasible point that lies furthest along `axis`, in the direction of `sign`. Few rows ever bind, so
/// those that have are kept in `binding` and searched first.
fn furthest<const D: usize>(
    rows: &[Row<D>],
    binding: &mut Vec<Row<D>>,
    axis: usize,
    sign: f64,
) -> Option<Vector<D>> {
    let objective = Vector::from_fn(|index| sign * if index == axis { 1.0 } else { TILT });
    let mut point = Vector([sign * Row::<D>::FAR; D]);
    // Each column leads out through one of the constraints that hold the point, along all the others.
    let mut edges = Matrix::from_columns(|index| Vector::unit(index) * sign);
    for _ in 0..MAX_PIVOTS {
        let broken = most_broken(binding, &point)
            .or_else(|| most_broken(rows, &point).inspect(|(row, _)| binding.push(*row)));
        let Some((row, excess)) = broken else { break };
        let rates = edges.transposed_times(&row.slope) * row.residual(&point).signum();
        let cost = |index: usize| objective.dot(&edges.columns[index]) / rates[index];
        let leaving =
            (0..D).filter(|&index| rates[index] > 1e-11).min_by(|&a, &b| cost(a).total_cmp(&cost(b)))?;
        let edge = edges.columns[leaving] / rates[leaving];
        edges.add_outer(edge, rates * -1.0);
        edges.columns[leaving] = edge;
        point -= edge * (excess - 1.0);
    }
    Some(point)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diamond_has_its_corners_on_the_box() {
        let rows = [Row::new(Vector([1.0, 1.0]), 3.0, 2.0), Row::new(Vector([1.0, -1.0]), 1.0, 2.0)];
        let bounds = bounding_box(&rows).unwrap();
        for error in [bounds.low - Vector([0.0, -1.0]), bounds.high - Vector([4.0, 3.0])] {
            assert!(error.dot(&error).sqrt() < 1e-6, "{bounds:?}");
        }
    }

    #[test]
    fn rows_that_exclude_each_other_have_no_box() {
        let rows = [([1.0, 0.0], 0.0), ([0.0, 1.0], 0.0), ([1.0, 1.0], 3.1)];
        assert!(bounding_box(&rows.map(|(slope, target)| Row::new(Vector(slope), target, 1.0))).is_none());
    }
}
