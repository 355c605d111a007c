//! How far a `human` line keeps from the edges of a ramp or wall.
//!
//! No hand repeats a line exactly, and one that comes in a hair from a ramp's end hits that end when its keys are
//! a frame early. A line has to cross some edges, though: where it leaves, and at a seam.

use glam::DVec3;
use kzdem_physics::Plane;
use kzdem_solver::{Limit, Vector};

use crate::line::hand::runs;
use crate::line::limit::in_front;
use crate::line::model::origin_of;
use crate::line::plan::Plan;
use crate::line::task::Task;
use crate::line::terrain::Surface;

/// In units.
const CLEARANCE: f64 = 8.0;
/// It grows from nothing over this long: from the plan's start, which is given, from a seam, and back from an exit.
const EASING_S: f64 = 0.3;

impl Plan {
    /// For each leg, the surface that it is on or flying to, and the clearance from its edges.
    pub(super) fn clearances(&self, task: &Task<'_>) -> Vec<Option<(usize, f64)>> {
        let mut clearances = vec![None; self.legs.len()];
        if !self.hand.is_some_and(|hand| hand.is_smooth()) {
            return clearances;
        }
        let per_frame = task.blank_command(self.outset.frames).seconds() / EASING_S;
        // The legs since the last contact, or since the start.
        let mut first = 0;
        for contact in runs(&self.legs, |a, b| a.surface == b.surface) {
            let Some(surface) = self.legs[contact.start].surface else { continue };
            for (at, clearance) in clearances.iter_mut().enumerate().take(contact.end).skip(first) {
                let frames = (at - first).min(contact.end - 1 - at);
                *clearance = Some((surface, CLEARANCE * (frames as f64 * per_frame).min(1.0)));
            }
            first = contact.end;
        }
        clearances
    }
}

/// The origin stays `clearance` from the line in which `edge` meets the plane of `surface`. Absent if it is far from that.
#[inline(always)]
pub(super) fn clear_of(
    after: &Vector,
    surface: &Surface,
    edge: &Plane,
    clearance: f64,
    is_alone: bool,
) -> Option<Limit> {
    let origin = origin_of(after);
    let [inside, above] = [edge.height_of(origin), surface.plane.height_of(origin).max(0.0)];
    // The line ends with a surface that is alone, so a flight high over a ramp's top is not near its front end.
    let ends = surface.edges.iter().filter(|other| is_alone && other.end.is_some() && other.plane != *edge);
    let past: DVec3 = ends.map(|other| other.plane.normal * other.plane.height_of(origin).min(0.0)).sum();
    let distance = (inside * inside + above * above + past.length_squared()).sqrt();
    (distance < 4.0 * clearance).then(|| {
        let away = (edge.normal * inside + surface.plane.normal * above + past).normalize_or(edge.normal);
        in_front(after, &Plane { normal: away, distance: away.dot(origin) - distance }, clearance)
    })
}
