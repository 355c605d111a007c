//! Convex solids, for worlds that are built rather than loaded.

use glam::DVec3;

use crate::{Plane, Sweep, Trace, World};

/// A convex solid.
#[derive(Debug, Clone, PartialEq)]
pub struct Brush {
    planes: Vec<Plane>,
}

impl Brush {
    /// The solid swept by moving the flat convex polygon `face` along `extrusion`.
    pub fn prism(face: &[DVec3], extrusion: DVec3) -> Self {
        let corners: Vec<DVec3> = face.iter().flat_map(|&corner| [corner, corner + extrusion]).collect();
        let mut edges: Vec<DVec3> =
            face.iter().zip(face.iter().cycle().skip(1)).map(|(a, b)| b - a).collect();
        edges.push(extrusion);
        // A box touches the solid along a face of either, or where an edge of each cross.
        edges.extend(DVec3::AXES);
        let mut planes: Vec<Plane> = Vec::new();
        for normal in edges.iter().flat_map(|a| edges.iter().filter_map(|b| a.cross(*b).try_normalize())) {
            if planes.iter().all(|plane| !plane.normal.abs_diff_eq(normal, 1e-9)) {
                let distance = corners.iter().map(|corner| normal.dot(*corner)).fold(f64::MIN, f64::max);
                planes.push(Plane { normal, distance });
            }
        }
        Self { planes }
    }
}

impl World for Brush {
    fn trace(&self, sweep: &Sweep) -> Trace {
        let (mut entry, mut exit, mut ends_outside) = (None::<(f64, Plane)>, 1.0_f64, false);
        for plane in &self.planes {
            let grown =
                Plane { distance: plane.distance + plane.normal.abs().dot(sweep.hull.half_size()), ..*plane };
            let (from, to) = (grown.height_of(sweep.start), grown.height_of(sweep.end));
            let crossing = from / (from - to);
            match (from >= 0.0, to >= 0.0) {
                (true, true) => return Trace::CLEAR,
                (true, false) if entry.is_none_or(|(latest, _)| crossing > latest) => {
                    entry = Some((crossing, grown))
                }
                (false, true) => (exit, ends_outside) = (exit.min(crossing), true),
                _ => {}
            }
        }
        match entry {
            Some((crossing, plane)) if crossing < exit => plane.trace(sweep),
            Some(_) => Trace::CLEAR,
            None => Trace { all_solid: !ends_outside, ..Trace::SOLID },
        }
    }
}
