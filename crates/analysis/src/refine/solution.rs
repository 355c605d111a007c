//! Solves the linearised constraints of a window: a best change of the unknowns, and a box around all that fit.

use super::constraints::{Constraints, Observations};
use super::linalg::{Matrix, Vector};
use super::row::{BoundingBox, Row};
use super::trajectory::{Node, Trajectory};
use super::{polygon, simplex};

pub(super) struct Solution<const D: usize> {
    /// The best change of the unknowns.
    pub change: Vector<D>,
    /// The box's centre, measured from that change, and the way from there to each of its sides. Absent if
    /// nothing fits.
    pub bounds: Option<(Vector<D>, Matrix<D>)>,
}

impl<const D: usize> Solution<D> {
    /// Absent if the observations leave an unknown free.
    pub fn of(
        observations: &Observations,
        trajectory: &Trajectory<'_>,
        point: &Vector<D>,
        nodes: &[Node<D>],
    ) -> Option<Self> {
        if D > 3 {
            return Some(Self::within(
                observations.constrain(trajectory, point, nodes)?,
                simplex::bounding_box,
            ));
        }
        // Only the first velocity is unknown, and without a plane the height has no bearing on the rest.
        let level =
            Solution::<2>::within(observations.constrain(trajectory, point, nodes)?, polygon::bounding_box);
        let height = Solution::<1>::within(observations.constrain(trajectory, point, nodes)?, interval);
        let joined = |level: Vector<2>, height: Vector<1>| {
            Vector::from_fn(|unknown| if unknown < 2 { level[unknown] } else { height[0] })
        };
        let bounds = level.bounds.zip(height.bounds).map(|(level, height)| {
            let generator = |index: usize| match level.1.columns.get(index) {
                Some(column) => joined(*column, Vector::ZERO),
                None => joined(Vector::ZERO, height.1.columns[0]),
            };
            (joined(level.0, height.0), Matrix::from_columns(generator))
        });
        Some(Self { change: joined(level.change, height.change), bounds })
    }

    fn within(
        Constraints { rows, least_squares, basis }: Constraints<D>,
        bounding_box: impl FnOnce(&[Row<D>]) -> Option<BoundingBox<D>>,
    ) -> Self {
        let bounds = bounding_box(&rows);
        let best = bounds.map_or(Vector::ZERO, |bounds| nearest_to_origin(&bounds.inside, &rows));
        let bounds = bounds.map(|BoundingBox { low, high, .. }| {
            let half = (high - low) / 2.0;
            (
                basis.times(&(low + half - best)),
                Matrix::from_columns(|index| basis.columns[index] * half[index]),
            )
        });
        Self { change: least_squares + basis.times(&best), bounds }
    }
}

/// The values of one unknown that satisfy every row.
fn interval(rows: &[Row<1>]) -> Option<BoundingBox<1>> {
    let (mut low, mut high) = (-Row::<1>::FAR, Row::<1>::FAR);
    for row in rows {
        if row.is_broken_at(&Vector([low])) || row.is_broken_at(&Vector([high])) {
            let [one, other] =
                [-Row::<1>::REACH, Row::<1>::REACH].map(|side| (row.middle + side) / row.slope[0]);
            (low, high) = (low.max(one.min(other)), high.min(one.max(other)));
            if low > high {
                return None;
            }
        }
    }
    Some(BoundingBox { low: Vector([low]), high: Vector([high]), inside: Vector([low.midpoint(high)]) })
}

/// The point nearest to the origin, on the line from `inside`, that still satisfies `rows`.
fn nearest_to_origin<const D: usize>(inside: &Vector<D>, rows: &[Row<D>]) -> Vector<D> {
    let shares = rows.iter().filter(|row| row.middle.abs() > 1.0).map(|row| {
        let at_origin = row.middle.abs();
        let at_inside = -row.residual(inside) * row.middle.signum();
        (at_origin - 1.0) / (at_origin - at_inside).max(f64::MIN_POSITIVE)
    });
    *inside * shares.fold(0.0, f64::max).min(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interval_is_what_every_row_leaves() {
        let row = |slope, target, half| Row::new(Vector([slope]), target, half);
        let bounds = interval(&[row(1.0, 0.0, 4.0), row(-2.0, -6.0, 4.0), row(0.0, 0.5, 1.0)]).unwrap();
        assert!((bounds.low[0] - 1.0).abs() < 1e-3 && (bounds.high[0] - 4.0).abs() < 1e-3, "{bounds:?}");
        assert!(interval(&[row(1.0, 0.0, 1.0), row(1.0, 2.1, 1.0)]).is_none());
        // A row on which the unknown has no bearing can still be broken.
        assert!(interval(&[row(1.0, 0.0, 1.0), row(0.0, 1.5, 1.0)]).is_none());
    }
}
