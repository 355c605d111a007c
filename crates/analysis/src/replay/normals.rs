//! The set of normals that a plane can still have: a convex polygon on the unit sphere.

use std::sync::OnceLock;

use glam::DVec3;

use crate::Estimate;

/// The normals n with |n · direction| at most `half`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Strip {
    pub direction: DVec3,
    pub half: f64,
}

/// Beyond this the polygon stops taking cuts that add corners, so that a cut costs constant time.
const MAX_CORNERS: usize = 24;

#[derive(Debug, Clone, Default)]
pub(crate) struct Normals {
    corners: Vec<DVec3>,
    /// Every frame on the plane asks for it.
    centre: OnceLock<DVec3>,
    /// The plane is known to be a wall, so no cut may leave only leaning normals.
    pub is_upright: bool,
}

impl Normals {
    /// The normals within 45° of `normal` that `strips` allow.
    pub fn new<'a>(normal: DVec3, strips: impl Iterator<Item = &'a Strip> + Clone) -> Self {
        let (a, b) = normal.any_orthonormal_pair();
        let corners = [a + b, b - a, -a - b, a - b].map(|offset| (normal + offset).normalize());
        let mut normals = Self { corners: corners.into(), ..Self::default() };
        // A cut is generous in proportion to the polygon's size, so the second round is closer.
        for strip in strips.clone().chain(strips) {
            normals.cut(strip);
        }
        normals
    }

    /// Keeps the part inside `strip`. If there is none, changes nothing and returns false.
    pub fn cut(&mut self, strip: &Strip) -> bool {
        let (least, most) = self.range(strip.direction);
        if least > strip.half || most < -strip.half {
            return false;
        }
        if self.is_upright && self.misses_upright(strip) {
            return false;
        }
        if least < -strip.half || most > strip.half {
            // A great circle stands in for each edge, moved out far enough to lose nothing.
            let centre = self.mean();
            let inward = centre * (strip.half / self.range(centre).0);
            self.keep_before(inward - strip.direction);
            self.keep_before(inward + strip.direction);
        }
        true
    }

    fn edges(&self) -> impl Iterator<Item = (DVec3, DVec3)> {
        self.corners.iter().copied().zip(self.corners.iter().copied().cycle().skip(1))
    }

    /// The two points where the polygon's edge meets the upright normals, if it does.
    fn upright_ends(&self) -> impl Iterator<Item = DVec3> {
        (self.edges().filter(|(from, to)| (from.z >= 0.0) != (to.z >= 0.0)))
            .map(|(from, to)| from.lerp(to, from.z / (from.z - to.z)).with_z(0.0))
    }

    pub fn can_be_upright(&self) -> bool {
        self.upright_ends().next().is_some()
    }

    fn misses_upright(&self, strip: &Strip) -> bool {
        let dots = || self.upright_ends().map(|end| end.dot(strip.direction));
        dots().all(|dot| dot > strip.half) || dots().all(|dot| dot < -strip.half)
    }

    fn keep_before(&mut self, pole: DVec3) {
        let mut kept = [DVec3::ZERO; 2 * MAX_CORNERS];
        let mut count = 0;
        for (from, to) in self.edges() {
            let height_from = from.dot(pole);
            let height_to = to.dot(pole);
            if height_from >= 0.0 {
                kept[count] = from;
                count += 1;
            }
            if (height_from >= 0.0) != (height_to >= 0.0) {
                let crossing = from.lerp(to, height_from / (height_from - height_to));
                kept[count] = crossing.normalize();
                count += 1;
            }
        }
        if (3..=MAX_CORNERS).contains(&count) {
            self.centre.take();
            self.corners.clear();
            self.corners.extend_from_slice(&kept[..count]);
        }
    }

    /// The least and the greatest dot product of a corner with `direction`.
    pub fn range(&self, direction: DVec3) -> (f64, f64) {
        (self.corners.iter().map(|corner| corner.dot(direction)))
            .fold((f64::MAX, f64::MIN), |(least, most), dot| (least.min(dot), most.max(dot)))
    }

    fn mean(&self) -> DVec3 {
        self.corners.iter().sum::<DVec3>().normalize()
    }

    /// Unit tangents along the polygon's length and across it.
    pub fn axes(&self) -> [DVec3; 2] {
        let mean = self.mean();
        let furthest = |from: DVec3| {
            let corners = self.corners.iter().copied();
            corners
                .max_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)))
                .unwrap_or(from)
        };
        let end = furthest(mean);
        let along =
            (furthest(end) - end).reject_from_normalized(mean).normalize_or(mean.any_orthonormal_vector());
        [along, mean.cross(along)]
    }

    /// The corners that lie furthest along and across the polygon.
    pub fn extremes(&self) -> [DVec3; 4] {
        let [along, across] = self.axes();
        [along, -along, across, -across].map(|direction| {
            let corners = self.corners.iter().copied();
            corners.max_by(|a, b| a.dot(direction).total_cmp(&b.dot(direction))).unwrap_or(direction)
        })
    }

    /// The best guess: the polygon's centroid. Most walls are exactly upright, so one that can be, is.
    pub fn centre(&self) -> DVec3 {
        *self.centre.get_or_init(|| self.find_centre())
    }

    fn find_centre(&self) -> DVec3 {
        self.upright_ends().sum::<DVec3>().try_normalize().unwrap_or_else(|| {
            let mean = self.mean();
            let moments =
                self.edges().map(|(from, to)| (from + to + mean) * (from - mean).cross(to - mean).length());
            moments.sum::<DVec3>().try_normalize().unwrap_or(mean)
        })
    }

    /// How far the polygon reaches from its centre, in radians.
    pub fn radius(&self) -> f64 {
        let centre = self.centre();
        self.corners.iter().map(|corner| corner.distance_squared(centre)).fold(0.0, f64::max).sqrt()
    }

    /// The angle to the horizontal: 90° for a wall.
    pub fn tilt_deg(&self) -> Estimate {
        let (low, high) = self.range(DVec3::Z);
        // An edge bulges away from the equator between its corners.
        let bulge = self.radius().powi(2) / 2.0;
        let z = Estimate {
            value: self.centre().z,
            low: low - bulge * low.abs(),
            high: high + bulge * high.abs(),
        };
        z.map(|z| z.clamp(-1.0, 1.0).acos().to_degrees())
    }
}
