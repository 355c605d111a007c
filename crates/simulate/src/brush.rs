//! Convex solids.

use glam::DVec3;
use kzdem_physics::Plane;

/// A convex solid.
#[derive(Debug, Clone, PartialEq)]
pub struct Brush {
    pub(crate) corners: Vec<DVec3>,
    edges: Vec<DVec3>,
}

impl Brush {
    /// The solid swept by moving the flat convex polygon `face` along `extrusion`.
    pub fn prism(face: &[DVec3], extrusion: DVec3) -> Self {
        let sides = face.iter().zip(face.iter().cycle().skip(1)).map(|(from, to)| to - from);
        Self {
            corners: face.iter().flat_map(|&corner| [corner, corner + extrusion]).collect(),
            edges: sides.chain([extrusion]).collect(),
        }
    }

    /// The box between two corners.
    pub fn block(min: [f64; 3], max: [f64; 3]) -> Self {
        let [left, near, bottom] = min;
        let [right, far, top] = max;
        let face =
            [[left, near], [right, near], [right, far], [left, far]].map(|[x, y]| DVec3::new(x, y, bottom));
        Self::prism(&face, DVec3::Z * (top - bottom))
    }

    /// A ramp whose foot runs from `from` to `to`, and which rises to the right of that line.
    pub fn ramp(from: [f64; 3], to: [f64; 3], rise: f64, run: f64) -> Self {
        let from = DVec3::from(from);
        let to = DVec3::from(to);
        let back = from + (to - from).cross(DVec3::Z).normalize() * run;
        Self::prism(&[from, back, back + DVec3::Z * rise], to - from)
    }

    /// The brush turned about the z axis.
    #[must_use]
    pub fn turned(&self, yaw_deg: f64) -> Self {
        let turn =
            |points: &[DVec3]| points.iter().map(|point| point.rotate_z(yaw_deg.to_radians())).collect();
        Self { corners: turn(&self.corners), edges: turn(&self.edges) }
    }

    /// The planes around the places where the centre of a box with this half size overlaps the brush.
    pub(crate) fn planes(&self, half_size: DVec3) -> Vec<Plane> {
        // Two convex solids touch along a face of either, or where an edge of each cross.
        let edges = || self.edges.iter().copied().chain(DVec3::AXES);
        let mut planes: Vec<Plane> = Vec::new();
        for normal in edges().flat_map(|a| edges().map(move |b| a.normalize().cross(b.normalize()))) {
            let Some(normal) = (normal.length() > 1e-6).then(|| normal.normalize()) else { continue };
            let heights = self.corners.iter().map(|corner| normal.dot(*corner));
            let top = heights.clone().fold(f64::MIN, f64::max);
            let is_needed =
                heights.filter(|height| top - height < 1e-6).count() > 1 || normal.abs().max_element() == 1.0;
            if is_needed && planes.iter().all(|plane| !plane.normal.abs_diff_eq(normal, 1e-6)) {
                planes.push(Plane { normal, distance: top + normal.abs().dot(half_size) });
            }
        }
        planes
    }
}
