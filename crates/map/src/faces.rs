//! The outlines of the surfaces that a player can touch, cut out of the hulls.
//!
//! A hull stores only planes. A face is the part of one with air just in front and solid just behind.

use std::collections::BTreeSet;

use glam::{DVec2, DVec3};
use kzdem_physics::{Hull, MIN_FLOOR_NORMAL_Z, Plane};

use crate::entities::{Placement, Role};
use crate::scene::root;
use crate::tree::{SOLID, Tree};
use crate::{Map, Scene};

const MAP_REACH: f64 = 32_768.0;
/// How far in front of a plane and behind it the hull is sampled.
const SKIN: f64 = 0.05;
/// Where a plane merely crosses another surface, a sliver this thin remains.
const SLIVER_WIDTH: f64 = 0.5;
/// A slope shorter or narrower than this is a corner's bevel, not a ramp.
const MIN_RAMP_SIZE: f64 = 48.0;
/// A face whose normal has less z than this is a wall.
const MIN_RAMP_NORMAL_Z: f64 = 0.05;
/// Bounds on the work for one face and for all ramps, far above what real maps need.
const MAX_FRAGMENTS: usize = 4000;
const MAX_FACE_VISITS: usize = 1_000_000;
const MAX_MAP_VISITS: usize = 40_000_000;
const MAX_OUTLINE_VISITS: usize = 4_000_000;

/// A flat surface, as the centre of a player's hull meets it.
#[derive(Debug, Clone, PartialEq)]
pub struct Face {
    /// Its unit normal.
    pub normal: DVec3,
    /// The corners of the smallest convex polygon around it, anticlockwise seen from in front.
    pub outline: Vec<DVec3>,
}

impl Face {
    /// Its angle to the horizontal.
    pub fn tilt_deg(&self) -> f64 {
        self.normal.z.clamp(-1.0, 1.0).acos().to_degrees()
    }

    fn extent(&self, direction: DVec3) -> f64 {
        let dots = || self.outline.iter().map(|corner| corner.dot(direction));
        dots().fold(f64::MIN, f64::max) - dots().fold(f64::MAX, f64::min)
    }

    /// How far it rises.
    pub fn height(&self) -> f64 {
        self.extent(DVec3::Z)
    }

    /// How far it runs horizontally while it rises.
    pub fn depth(&self) -> f64 {
        self.extent(self.normal.with_z(0.0).normalize_or_zero())
    }

    /// How far a player can travel along it, which is its own length plus the hull's width.
    pub fn length(&self) -> f64 {
        self.extent(axes(self.normal)[0])
    }

    /// The middle of its corners.
    pub fn centre(&self) -> DVec3 {
        self.outline.iter().sum::<DVec3>() / self.outline.len() as f64
    }

    /// For each edge, the plane through it whose normal points into the face.
    pub fn edges(&self) -> impl Iterator<Item = Plane> {
        sides(&self.outline).map(|(from, to)| {
            let normal = self.normal.cross(to - from).normalize_or_zero();
            Plane { normal, distance: normal.dot(from) }
        })
    }
}

/// Level, then up the face.
fn axes(normal: DVec3) -> [DVec3; 2] {
    let level = DVec3::Z.cross(normal).normalize_or(DVec3::X);
    [level, normal.cross(level)]
}

fn sides(polygon: &[DVec3]) -> impl Iterator<Item = (DVec3, DVec3)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

impl Map {
    /// The slopes that are too steep to stand on, largest first.
    pub fn ramps(&self) -> Vec<Face> {
        let scene = self.scene();
        let mut visits = MAX_MAP_VISITS;
        let mut ramps = Vec::new();
        for (root, origin) in scene.solids(Hull::Standing, |_, _| true) {
            for plane in slopes_under(&self.boxes, root, &mut visits) {
                let faces = faces(&self.boxes, root, &plane, &mut visits).into_iter();
                let is_large =
                    |face: &Face| face.height().hypot(face.depth()).min(face.length()) >= MIN_RAMP_SIZE;
                ramps.extend(faces.filter(is_large).map(|face| moved(face, origin)));
            }
        }
        ramps.sort_by(|a, b| area(&b.outline).total_cmp(&area(&a.outline)));
        ramps
    }

    /// The surfaces of the solids of these models, in convex pieces.
    pub(crate) fn outlines(&self, seen: impl Iterator<Item = Placement>) -> Vec<Vec<DVec3>> {
        let mut visits = MAX_OUTLINE_VISITS;
        let mut outlines = Vec::new();
        for placement in seen {
            let rotation = placement.rotation();
            let root = self.models[usize::from(placement.model)].roots[0];
            for plane in planes_under(&self.points, root, &mut visits, Some) {
                let pieces = fragments(&self.points, root, &plane, &mut visits).into_iter();
                outlines.extend(
                    pieces.map(|piece| {
                        piece.iter().map(|&corner| rotation * corner + placement.origin).collect()
                    }),
                );
            }
        }
        outlines
    }
}

impl Scene<'_> {
    /// The root and the place of the world, and of each solid that is not turned and whose box `is_wanted`.
    fn solids(
        &self,
        hull: Hull,
        is_wanted: impl Fn(DVec3, DVec3) -> bool,
    ) -> impl Iterator<Item = (i32, DVec3)> {
        let pieces = self.pieces.iter().filter(move |piece| {
            piece.role == Role::Solid
                && piece.rotation == glam::DMat3::IDENTITY
                && is_wanted(piece.min, piece.max)
        });
        let placed = pieces.map(move |piece| (root(&piece.model, hull), piece.origin));
        [(root(&self.map.models[0], hull), DVec3::ZERO)].into_iter().chain(placed)
    }

    /// The face with this normal that a hull at `origin` is pressed against.
    pub fn face_at(&self, origin: DVec3, normal: DVec3, hull: Hull) -> Option<Face> {
        let mut visits = MAX_FACE_VISITS;
        let is_near = |min, max| origin.clamp(min, DVec3::max(min, max)) == origin;
        let plane = Plane::touched_at(origin, normal);
        self.solids(hull, is_near).find_map(|(root, place)| {
            let local = Plane { distance: plane.distance - normal.dot(place), ..plane };
            let faces = faces(&self.map.boxes, root, &local, &mut visits);
            faces
                .into_iter()
                .map(|face| moved(face, place))
                .find(|face| face.edges().all(|edge| edge.height_of(origin) > -1.0))
        })
    }
}

fn moved(mut face: Face, offset: DVec3) -> Face {
    face.outline.iter_mut().for_each(|corner| *corner += offset);
    face
}

/// The distinct planes of a subtree that could be ramps, facing up.
fn slopes_under(tree: &Tree, root: i32, visits: &mut usize) -> Vec<Plane> {
    planes_under(tree, root, visits, |plane| {
        let sign = plane.normal.z.signum();
        let plane = Plane { normal: plane.normal * sign, distance: plane.distance * sign };
        (MIN_RAMP_NORMAL_Z..MIN_FLOOR_NORMAL_Z).contains(&plane.normal.z).then_some(plane)
    })
}

/// The distinct planes that `choose` makes of those of a subtree.
fn planes_under(
    tree: &Tree,
    root: i32,
    visits: &mut usize,
    choose: fn(Plane) -> Option<Plane>,
) -> Vec<Plane> {
    let mut seen = BTreeSet::new();
    let mut stack = vec![root];
    let mut keys = BTreeSet::new();
    let mut planes = Vec::new();
    while let Some(number) = stack.pop().filter(|_| *visits > 0) {
        let Some(node) = tree.node(number).filter(|_| seen.insert(number)) else { continue };
        *visits -= 1;
        stack.extend(node.children);
        let Some(plane) = choose(node.plane) else { continue };
        let key =
            (plane.normal * 1e4).extend(plane.distance * 4.0).round().to_array().map(|part| part as i64);
        if keys.insert(key) {
            planes.push(plane);
        }
    }
    planes
}

/// The convex pieces of `plane` that have air in front and solid behind.
fn fragments(tree: &Tree, root: i32, plane: &Plane, visits: &mut usize) -> Vec<Vec<DVec3>> {
    let [level, up] = axes(plane.normal);
    let centre = plane.normal * plane.distance;
    let whole = [level + up, up - level, -level - up, level - up].map(|corner| centre + corner * MAP_REACH);
    let mut cut =
        |polygons, lift: f64, is_solid| keep(tree, root, polygons, plane.normal * lift, is_solid, visits);
    let open = cut(vec![whole.into()], SKIN, false);
    cut(open, -SKIN, true)
}

fn faces(tree: &Tree, root: i32, plane: &Plane, visits: &mut usize) -> Vec<Face> {
    let [level, up] = axes(plane.normal);
    let centre = plane.normal * plane.distance;
    let mut fragments = fragments(tree, root, plane, visits);
    let bounds = |polygon: &[DVec3]| {
        polygon.iter().fold((DVec3::MAX, DVec3::MIN), |(min, max), &at| (min.min(at), max.max(at)))
    };
    let mut faces = Vec::new();
    while let Some(seed) = fragments.pop() {
        let mut group = vec![seed];
        let mut next = 0;
        while let Some((min, max)) = group.get(next).map(|fragment| bounds(fragment)) {
            let touches = |other: &mut Vec<DVec3>| {
                let (other_min, other_max) = bounds(other);
                (other_min.cmple(max + 1.0) & other_max.cmpge(min - 1.0)).all()
            };
            group.extend(fragments.extract_if(.., touches));
            next += 1;
        }
        let corners = group.iter().flatten().map(|corner| DVec2::new(corner.dot(level), corner.dot(up)));
        let outline: Vec<DVec3> =
            convex_hull(corners.collect()).iter().map(|at| centre + level * at.x + up * at.y).collect();
        faces.extend((outline.len() >= 3).then_some(Face { normal: plane.normal, outline }));
    }
    faces
}

/// The parts of `polygons` that, moved by `lift`, lie in solid space or outside it.
fn keep(
    tree: &Tree,
    root: i32,
    polygons: Vec<Vec<DVec3>>,
    lift: DVec3,
    is_solid: bool,
    visits: &mut usize,
) -> Vec<Vec<DVec3>> {
    let mut stack: Vec<(i32, Vec<DVec3>)> = polygons.into_iter().map(|polygon| (root, polygon)).collect();
    let mut kept = Vec::new();
    while let Some((number, polygon)) = stack.pop().filter(|_| *visits > 0 && kept.len() < MAX_FRAGMENTS) {
        *visits -= 1;
        let Some(node) = tree.node(number) else {
            let perimeter: f64 = sides(&polygon).map(|(from, to)| from.distance(to)).sum();
            kept.extend(
                ((number == SOLID) == is_solid && 2.0 * area(&polygon) > SLIVER_WIDTH * perimeter)
                    .then_some(polygon),
            );
            continue;
        };
        let height = |corner: DVec3| node.plane.height_of(corner + lift);
        let side = |corner: DVec3| usize::from(height(corner) < 0.0);
        if polygon.iter().all(|&corner| side(corner) == side(polygon[0])) {
            stack.push((node.children[side(polygon[0])], polygon));
            continue;
        }
        let mut parts = [Vec::new(), Vec::new()];
        for (from, to) in sides(&polygon) {
            parts[side(from)].push(from);
            if side(from) != side(to) {
                let crossing = from.lerp(to, height(from) / (height(from) - height(to)));
                parts.iter_mut().for_each(|part| part.push(crossing));
            }
        }
        stack.extend(node.children.into_iter().zip(parts).filter(|(_, part)| area(part) > 1e-3));
    }
    kept
}

fn area(polygon: &[DVec3]) -> f64 {
    sides(polygon).map(|(from, to)| (from - polygon[0]).cross(to - polygon[0])).sum::<DVec3>().length() / 2.0
}

/// Anticlockwise, without corners that stand out by less than the skin.
fn convex_hull(mut points: Vec<DVec2>) -> Vec<DVec2> {
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let bulge = |before: DVec2, corner: DVec2, after: DVec2| {
        (corner - before).perp_dot((after - before).normalize_or_zero())
    };
    let mut hull: Vec<DVec2> = Vec::new();
    for _ in 0..2 {
        let start = hull.len();
        for &point in &points {
            while matches!(hull[start..], [.., before, corner] if bulge(before, corner, point) <= 0.0) {
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();
        points.reverse();
    }
    let is_flat = |hull: &[DVec2], at: usize| {
        bulge(hull[(at + hull.len() - 1) % hull.len()], hull[at], hull[(at + 1) % hull.len()]) < SKIN
    };
    while let Some(flat) = (0..hull.len()).find(|&at| is_flat(&hull, at)) {
        hull.remove(flat);
    }
    hull
}
