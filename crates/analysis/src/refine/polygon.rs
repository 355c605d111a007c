//! The smallest box around the points that satisfy many two-sided constraints in two dimensions.
//!
//! Each constraint is a strip, and cuts what the others left. Once that is small, few strips reach it.

use super::linalg::Vector;
use super::row::{BoundingBox, Row};
use crate::estimate::{greater, lesser};

/// Absent if no point satisfies every row. It is quickest if the narrowest rows come last.
pub(super) fn bounding_box(rows: &[Row<2>]) -> Option<BoundingBox<2>> {
    let square = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
    let mut corners: Vec<Vector<2>> = square.iter().map(|&corner| Vector(corner) * Row::<2>::FAR).collect();
    let mut kept = Vec::with_capacity(16);
    let [mut low, mut high] = extremes(&corners)?;
    for row in rows.iter().rev() {
        let half = (high - low) / 2.0;
        let reach = row.slope[0].abs() * half[0] + row.slope[1].abs() * half[1];
        let residual = row.residual(&(low + half));
        for side in [1.0, -1.0] {
            let excess = |corner: &Vector<2>| side * row.residual(corner) - Row::<2>::REACH;
            if side * residual + reach > Row::<2>::REACH && corners.iter().any(|corner| excess(corner) > 0.0)
            {
                cut(&corners, excess, &mut kept);
                std::mem::swap(&mut corners, &mut kept);
                [low, high] = extremes(&corners)?;
            }
        }
    }
    let inside = corners.iter().fold(Vector::ZERO, |sum, corner| sum + *corner) / corners.len() as f64;
    Some(BoundingBox { low, high, inside })
}

/// Leaves in `kept` the part of a convex polygon in which the linear function `excess` is not positive.
fn cut(corners: &[Vector<2>], excess: impl Fn(&Vector<2>) -> f64, kept: &mut Vec<Vector<2>>) {
    kept.clear();
    let mut last = corners[corners.len() - 1];
    let mut last_excess = excess(&last);
    for &corner in corners {
        let corner_excess = excess(&corner);
        if (last_excess > 0.0) != (corner_excess > 0.0) {
            kept.push(last + (corner - last) * (last_excess / (last_excess - corner_excess)));
        }
        if corner_excess <= 0.0 {
            kept.push(corner);
        }
        (last, last_excess) = (corner, corner_excess);
    }
}

fn extremes(corners: &[Vector<2>]) -> Option<[Vector<2>; 2]> {
    let widened = |[low, high]: [Vector<2>; 2], corner: &Vector<2>| {
        [
            Vector::from_fn(|axis| lesser(low[axis], corner[axis])),
            Vector::from_fn(|axis| greater(high[axis], corner[axis])),
        ]
    };
    Some(corners.iter().fold([*corners.first()?; 2], widened))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::refine::simplex;

    #[test]
    fn it_agrees_with_the_simplex() {
        let mut outcomes = [0, 0];
        for case in 0..200 {
            // Any numbers do that spread evenly and do not repeat.
            let number = |row: i32, part: i32| (f64::from(case * 61 + row * 3 + part).powi(2) * 0.618).sin();
            let row = |at| Row::new(Vector([number(at, 0), number(at, 1)]), 1.3 * number(at, 2), 1.0);
            let rows: Vec<Row<2>> = (0..3 + case % 8).map(row).collect();
            let (direct, general) = (bounding_box(&rows), simplex::bounding_box(&rows));
            assert_eq!(direct.is_some(), general.is_some(), "{rows:?}");
            outcomes[usize::from(direct.is_some())] += 1;
            let Some((direct, general)) = direct.zip(general) else { continue };
            for error in [direct.low - general.low, direct.high - general.high] {
                assert!(error.dot(&error).sqrt() < 0.02, "{direct:?} {general:?}");
            }
            assert!(!rows.iter().any(|row| row.is_broken_at(&direct.inside)));
        }
        assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
    }
}
