//! The limits that the solver keeps a plan within.

use glam::DVec3;
use kzdem_physics::Plane;
use kzdem_solver::{Limit, Vector, direction_of};

use super::model::{HEADING, ORIGIN, SPEED, VZ, origin_of};

// The model keeps these margins, so that the line still keeps the rules when the engine rounds it.
/// In front of a plane that is not to be touched, and behind one that is, in units.
pub(crate) const PLANE_MARGIN: f64 = 0.08;
/// From an edge at which a solid ends.
pub(crate) const EDGE_MARGIN: f64 = 0.3;
/// The share of a limit on an angle that is used.
pub(crate) const SHARE_USED: f64 = 0.98;

// The solver weighs all limits alike, so angles and times are scaled to what weighs as much as a length.
pub(crate) const UNITS_PER_RADIAN: f64 = 60.0;
pub(crate) const UNITS_PER_SECOND: f64 = 300.0;

/// Names a limit of one frame. A `bool` is true for the limit to the left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rule {
    Turn(bool),
    TurnChange(bool),
    Heading(bool),
    Trail(bool),
    /// The frame presses into its surface, so that the engine clips it.
    Pressing,
    LastTouch,
    /// It stays inside this edge of its surface.
    Edge(usize),
    /// It stays outside this other surface.
    Solid(usize),
    Fence(usize),
    /// The goal's limits on every frame, and on the last, each by its place in the goal's list.
    OnTheWay(usize),
    End(usize),
}

pub(crate) type Knot = kzdem_solver::Knot<Rule>;

/// The origin stays `margin` in front of `plane`.
#[inline(always)]
pub(crate) fn in_front(after: &Vector, plane: &Plane, margin: f64) -> Limit {
    let slope = |axis: usize| (ORIGIN + axis, -plane.normal[axis]);
    Limit {
        excess: margin - plane.height_of(origin_of(after)),
        slopes: [slope(0), slope(1), slope(2), (0, 0.0), (0, 0.0)],
    }
}

/// The origin is still `margin` in front of `plane` after flying straight on for `seconds`.
pub(crate) fn still_in_front(after: &Vector, plane: &Plane, margin: f64, seconds: f64) -> Limit {
    let velocity: DVec3 = (direction_of(after[HEADING]) * after[SPEED]).extend(after[VZ]);
    let mut limit = in_front(after, plane, margin);
    limit.excess -= plane.normal.dot(velocity) * seconds;
    limit.slopes[3] = (HEADING, -plane.normal.truncate().dot(velocity.truncate().perp()) * seconds);
    limit.slopes[4] = (VZ, -plane.normal.z * seconds);
    limit
}
