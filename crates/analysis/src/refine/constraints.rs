//! Turns the stored intervals of a window into linear constraints on a change of its unknowns.

use std::ops::Range;

use glam::DVec3;

use super::linalg::{Matrix, Vector};
use super::row::Row;
use super::trajectory::{FACTOR_UNKNOWNS, Leg, Node, TouchedPlane, Trajectory};
use crate::Estimate;
use crate::estimate::{Boxed, greater};
use crate::replay::state::State;
use crate::tolerance::{FLOAT_ROUNDING, MODEL_SLACK};

/// The positions of a window are compared between this many parts of it.
const PARTS: usize = 4;

/// What the file says about a frame.
#[derive(Clone, Copy)]
pub(super) struct Stored {
    pub origin: Boxed,
    pub velocity: Boxed,
}

/// What the file says about a window.
pub(super) struct Observations {
    /// The state before the first frame, whether it was stored or replayed.
    pub start: State,
    /// The state before the first frame, then after each, where it was stored.
    pub stored: Vec<Option<Stored>>,
    /// What is already known of each component of the first velocity.
    pub known: [Option<Estimate>; 3],
    /// What the trajectory may differ from the engine's by, in u/s.
    pub slack: f64,
}

/// The constraints, in coordinates where the least-squares solution is the origin and its errors are
/// uncorrelated. There the solutions form a roundish set, which a box fits well.
pub(super) struct Constraints<const D: usize> {
    pub rows: Vec<Row<D>>,
    /// The least-squares change of the unknowns.
    pub least_squares: Vector<D>,
    /// The upper triangular map from these coordinates to a further change of the unknowns.
    pub basis: Matrix<D>,
}

/// A stored position along one axis, less the path's.
#[derive(Clone, Copy)]
struct Position<const D: usize> {
    /// The number of its node.
    at: usize,
    slope: Vector<D>,
    offset: f64,
    half: f64,
}

/// Positions along one axis that differ by the travel between them alone. Where the series began is not among
/// the unknowns, so only differences are used.
struct Series<const D: usize> {
    positions: Vec<Position<D>>,
    /// The largest coordinate so far, which sets the engine's rounding.
    magnitude: f64,
}

/// `K` of the unknowns, and the axes of the velocity that they bear on. One unknown is the vertical speed, two are the
/// horizontal velocity, and more are all that the window has.
struct Block<const K: usize>;

impl<const K: usize> Block<K> {
    const FIRST: usize = if K == 1 { 2 } else { 0 };
    const AXES: Range<usize> = Self::FIRST..if K == 2 { 2 } else { 3 };
}

impl Observations {
    /// The constraints on a change of a [`Block`] of `point`, around which `nodes` linearise the trajectory. Absent if they
    /// leave an unknown free.
    pub fn constrain<const D: usize, const K: usize>(
        &self,
        trajectory: &Trajectory<'_>,
        point: &Vector<D>,
        nodes: &[Node<D>],
    ) -> Option<Constraints<K>> {
        let mut rows = self.velocity_rows(nodes);
        let point = Vector::<K>::from_fn(|unknown| point[Block::<K>::FIRST + unknown]);
        let plane = trajectory.plane.filter(|_| K > 3);
        rows.extend(plane.iter().flat_map(|plane| normal_rows(plane, &point)));
        if trajectory.factor_error.is_some() {
            rows.extend(FACTOR_UNKNOWNS.map(|unknown| Row::new(Vector::unit(unknown), -point[unknown], 1.0)));
        }
        let mut all_series = Vec::new();
        match plane {
            // Along a plane's normal the position also depends on when in its frame a clip came.
            Some(plane) => {
                let level = plane.centre.cross(DVec3::Z).normalize_or(DVec3::X);
                for axis in [level, plane.centre.cross(level)] {
                    self.add_series(
                        nodes,
                        |vector| vector.dot(axis),
                        |half| half.dot(axis.abs()),
                        &mut all_series,
                    );
                }
            }
            None => Block::<K>::AXES.for_each(|axis| {
                self.add_series(nodes, |vector| vector[axis], |half| half[axis], &mut all_series);
            }),
        }
        let (least_squares, basis) = least_squares(&rows, &all_series)?;

        let longest_s = trajectory.legs.iter().map(Leg::seconds).fold(0.0, greater);
        for series in &all_series {
            series.add_rows(&least_squares, longest_s * self.slack, &mut rows);
        }
        for row in &mut rows {
            *row = Row { slope: basis.transposed_times(&row.slope), middle: -row.residual(&least_squares) };
        }
        Some(Constraints { rows, least_squares, basis })
    }

    fn velocity_rows<const D: usize, const K: usize>(&self, nodes: &[Node<D>]) -> Vec<Row<K>> {
        let first = Block::<K>::FIRST;
        let mut rows = Vec::with_capacity(3 * nodes.len() + 3 * PARTS * PARTS);
        for (at, (node, stored)) in nodes.iter().zip(&self.stored).enumerate() {
            let stored = stored.as_ref().map(|stored| &stored.velocity);
            let Some(velocity) = stored.or((at == 0).then_some(&self.start.velocity)) else { continue };
            let offset = velocity.centre() - node.velocity;
            let half = velocity.half() + self.slack;
            for axis in Block::<K>::AXES {
                let slope = Vector::from_fn(|unknown| node.velocity_slopes[first + unknown][axis]);
                rows.push(Row::new(slope, offset[axis], half[axis]));
            }
        }
        for axis in Block::<K>::AXES {
            let Some(known) = self.known[axis] else { continue };
            let offset = known.low.midpoint(known.high) - nodes[0].velocity[axis];
            rows.push(Row::new(Vector::unit(axis - first), offset, known.width() / 2.0 + MODEL_SLACK));
        }
        rows
    }

    /// Adds the series along one axis, on which a vector has the component `along`, and a box the `reach` of its half.
    #[inline(always)]
    fn add_series<const D: usize, const K: usize>(
        &self,
        nodes: &[Node<D>],
        along: impl Fn(&DVec3) -> f64,
        reach: impl Fn(&DVec3) -> f64,
        series: &mut Vec<Series<K>>,
    ) {
        let has_height = along(&DVec3::Z) != 0.0;
        let mut positions = Vec::with_capacity(nodes.len());
        let mut magnitude = 0.0_f64;
        for (at, (node, stored)) in nodes.iter().zip(&self.stored).enumerate() {
            if node.is_grounded && has_height {
                if positions.len() > 1 {
                    series.push(Series { positions: std::mem::take(&mut positions), magnitude });
                }
                positions.clear();
            }
            let Some(Stored { origin, .. }) = stored else { continue };
            magnitude = greater(magnitude, reach(&origin.centre().abs()));
            positions.push(Position {
                at,
                slope: Vector::from_fn(|unknown| along(&node.travel_slopes[Block::<K>::FIRST + unknown])),
                offset: along(&(origin.centre() - node.travel)),
                half: reach(&origin.half()),
            });
        }
        if positions.len() > 1 {
            series.push(Series { positions, magnitude });
        }
    }
}

/// Keeps the normal within what the replay allows it. The range is a tenth wider, because the unknowns are
/// flat coordinates on a sphere.
fn normal_rows<const D: usize>(plane: &TouchedPlane<'_>, point: &Vector<D>) -> [Row<D>; 2] {
    std::array::from_fn(|index| {
        let axis = plane.axes[index];
        let unknown = D - 2 + index;
        let (least, most) = plane.normals.range(axis);
        let middle = (least + most) / 2.0 - plane.centre.dot(axis) - point[unknown];
        Row::new(Vector::unit(unknown), middle, (most - least) * 0.55 + 1e-7)
    })
}

impl<const D: usize> Series<D> {
    /// Constrains the pairs of positions that are most likely to bind near `change`: the extremes of each
    /// part. In each frame the travel may be off by `frame_slack`.
    fn add_rows(&self, change: &Vector<D>, frame_slack: f64, rows: &mut Vec<Row<D>>) {
        let mut extremes = [None; PARTS];
        let parts = self.positions.chunks(self.positions.len().div_ceil(PARTS));
        for (extreme, part) in extremes.iter_mut().zip(parts) {
            let mut floor = (f64::MIN, &part[0]);
            let mut ceiling = (f64::MAX, &part[0]);
            for position in part {
                let residual = position.offset - position.slope.dot(change);
                if residual - position.half > floor.0 {
                    floor = (residual - position.half, position);
                }
                if residual + position.half < ceiling.0 {
                    ceiling = (residual + position.half, position);
                }
            }
            *extreme = Some((floor.1, ceiling.1));
        }
        let drift = self.magnitude * FLOAT_ROUNDING + frame_slack;
        for (floor, _) in extremes.iter().flatten() {
            for (_, ceiling) in extremes.iter().flatten().filter(|(_, ceiling)| ceiling.at != floor.at) {
                let half = floor.half + ceiling.half + (floor.at.abs_diff(ceiling.at) + 1) as f64 * drift;
                rows.push(Row::new(floor.slope - ceiling.slope, floor.offset - ceiling.offset, half));
            }
        }
    }

    /// The weighted means of the slopes and of the offsets.
    fn means(&self) -> (Vector<D>, f64) {
        let mut total = 0.0;
        let mut slope = Vector::ZERO;
        let mut offset = 0.0;
        for position in &self.positions {
            let weight = position.half.powi(-2);
            total += weight;
            slope += position.slope * weight;
            offset += position.offset * weight;
        }
        (slope / total, offset / total)
    }
}

/// The weighted least-squares solution by the normal equations, and the factor of its covariance.
fn least_squares<const D: usize>(
    rows: &[Row<D>],
    all_series: &[Series<D>],
) -> Option<(Vector<D>, Matrix<D>)> {
    let mut gram = Matrix::ZERO;
    let mut moment = Vector::ZERO;
    let mut add = |slope: Vector<D>, target: f64, weight: f64| {
        gram.add_outer(slope, slope * weight);
        moment += slope * (target * weight);
    };
    // A steady velocity is rounded the same way in every frame, so its rows count for less.
    let weight = 1.0 / (rows.len() as f64 / Block::<D>::AXES.len() as f64).sqrt();
    for row in rows {
        add(row.slope, row.middle, weight);
    }
    for series in all_series {
        let (mean_slope, mean_offset) = series.means();
        for position in &series.positions {
            add(position.slope - mean_slope, position.offset - mean_offset, position.half.powi(-2));
        }
    }
    let factor = gram.inverse_cholesky_factor()?;
    Some((factor.times(&factor.transposed_times(&moment)), factor))
}
