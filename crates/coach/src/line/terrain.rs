//! What a line can touch: the map or, without one, the planes that the player's own contacts reveal.

use std::ops::Range;

use glam::{DVec2, DVec3};
use kzdem_analysis::Rerun;
use kzdem_map::{Face, Scene};
use kzdem_physics::{
    Command, Hull, Plane, Player, Probe, Settings, Step, Sweep, TRACE_GAP, Trace, World, step,
};

use super::hazards::Hazards;
use super::rounded;
use super::trail::Trail;

/// How far a line may pass an edge or a plane, in units: what the rounding of a demo and of the view leave open.
pub(crate) const SLACK: f64 = 0.25;
/// Planes whose normals differ by less than this, and whose places by less than the next, are one.
const SAME_PLANE_RADIANS: f64 = 0.004;
const SAME_PLANE_OFFSET: f64 = 1.0;
/// The end of a ramp is taken to be square within this slope: 22°.
const END_SKEW: f64 = 0.4;
/// A plane whose normal has less z than this cannot carry a player.
pub(crate) const MIN_SLOPE_NORMAL_Z: f64 = 0.01;

/// One side of a surface. Its plane's normal points into the surface.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Edge {
    pub plane: Plane,
    /// If the solid is known to end here, how far inside `plane` it does. Otherwise the solid may go
    /// on, and a line neither touches it nor passes through it.
    pub end: Option<f64>,
}

impl Edge {
    /// How far inside `plane` the solid is sure to be. It ends somewhere within the frame in which the player
    /// left it, and `end` is only the middle of that frame.
    pub fn sure_end(&self) -> Option<f64> {
        self.end.map(|end| end.max(2.0 * end))
    }
}

/// A ramp or a wall, as the origin of a standing player meets it.
#[derive(Debug, Clone)]
pub(crate) struct Surface {
    pub plane: Plane,
    pub edges: Vec<Edge>,
    pub corners: Vec<DVec3>,
    /// The places that the player's touches show to be on it.
    known: Vec<DVec3>,
}

/// Where the origin of a standing player would be whose hull meets a plane with `normal` at the same point.
fn as_standing(origin: DVec3, hull: Hull, normal: DVec3) -> DVec3 {
    let lift = Hull::Standing.half_size().z - hull.half_size().z;
    if normal.z >= MIN_SLOPE_NORMAL_Z { origin + DVec3::Z * lift } else { origin }
}

impl Surface {
    /// One whose shape is given.
    pub fn new(plane: Plane, edges: Vec<Edge>, corners: Vec<DVec3>) -> Self {
        Self { plane, edges, corners, known: Vec::new() }
    }

    /// The part of a plane between the heights and the ends at which `touches` met it. `path` is the whole
    /// of the player's, which shows where the solid ends. `seams` are where the player rode on from or to another
    /// plane, up to which this one must reach.
    pub fn revealed(normal: DVec3, touches: &[Player], seams: &[Player], path: &[Player]) -> Self {
        let place = |player: &Player| as_standing(player.origin, player.hull(), normal);
        let depth = touches.iter().map(|touch| normal.dot(place(touch))).sum::<f64>() / touches.len() as f64;
        let plane = Plane { normal, distance: depth - TRACE_GAP };
        let level = DVec3::Z.cross(normal).normalize_or(DVec3::X);
        let edge = |inward: DVec3| {
            let distance =
                touches.iter().chain(seams).map(|touch| inward.dot(place(touch))).fold(f64::MAX, f64::min);
            Edge { plane: Plane { normal: inward, distance }, end: None }
        };
        let mut edges = Vec::from([level, -level, DVec3::Z, DVec3::NEG_Z].map(edge));

        let outward = normal.with_z(0.0);
        let corner = |along: f64, z: f64| {
            level * along + DVec3::Z * z + outward * ((depth - normal.z * z) / outward.length_squared())
        };
        let [first, last, low, high] = [0, 1, 2, 3].map(|at| edges[at].plane.distance);
        let corners =
            vec![corner(first, low), corner(-last, low), corner(-last, -high), corner(first, -high)];

        // The frames that the player came in with, and went on with.
        let at = |touch: Option<&Player>| {
            touch.and_then(|touch| path.iter().position(|player| player.origin == touch.origin))
        };
        let step_to = |at: usize| Some(place(path.get(at)?) - place(path.get(at.checked_sub(1)?)?));
        let entry = at(touches.first()).and_then(|at| Some((place(&path[at]), step_to(at)?)));
        let exit = at(touches.last()).and_then(|at| Some((place(&path[at]), step_to(at)?)));
        // Where the player was behind the plane, the solid must have ended.
        for point in path.iter().map(place).filter(|&point| plane.height_of(point) < -SLACK / 2.0) {
            let is_past = |edge: &Edge| edge.plane.height_of(point) < 0.0;
            if edges.iter().any(|edge| edge.end.is_some() && is_past(edge)) {
                continue;
            }
            let furthest =
                edges.iter_mut().min_by(|a, b| a.plane.height_of(point).total_cmp(&b.plane.height_of(point)));
            if let Some(edge) = furthest.filter(|edge| is_past(edge)) {
                // The engine clips any frame that starts over the solid. So where the player left, it ends
                // inside the last clipped frame; where the player came in, up to a frame before the first touch.
                let inward = |&(place, travel): &(DVec3, DVec3)| {
                    (edge.plane.height_of(place) < SLACK).then(|| edge.plane.normal.dot(travel))
                };
                let exit =
                    exit.as_ref().and_then(inward).filter(|&inward| inward < 0.0).map(|inward| -inward / 2.0);
                let entry = entry.as_ref().and_then(inward).map(|inward| -inward.max(0.0));
                edge.end = Some(entry.filter(|&end| end < 0.0).or(exit).unwrap_or(0.0));
            }
        }
        Self { plane, edges, corners, known: touches.iter().chain(seams).map(place).collect() }
    }

    /// Cuts off the four corners, as far as the known places allow. A ramp's real end is often askew, so a line
    /// that is higher or lower there than the player would meet it sooner.
    pub fn cut_corners(&mut self) {
        let level = DVec3::Z.cross(self.plane.normal).normalize_or(DVec3::X);
        let across = self.plane.normal.cross(level) * END_SKEW;
        for normal in [level + across, level - across, -level + across, -level - across].map(DVec3::normalize)
        {
            let distance = self.known.iter().map(|&place| normal.dot(place)).fold(f64::MAX, f64::min);
            self.edges.push(Edge { plane: Plane { normal, distance }, end: None });
        }
    }

    /// A face of the map, as `hull` meets it.
    pub fn of_face(face: &Face, hull: Hull) -> Self {
        let shift = as_standing(DVec3::ZERO, hull, face.normal);
        let corners: Vec<DVec3> = face.outline.iter().map(|&corner| corner + shift).collect();
        let edge = |plane: Plane| Edge {
            plane: Plane { distance: plane.distance + plane.normal.dot(shift), ..plane },
            end: Some(0.0),
        };
        Self {
            plane: Plane { normal: face.normal, distance: face.normal.dot(face.centre() + shift) },
            edges: face.edges().filter(|plane| plane.normal != DVec3::ZERO).map(edge).collect(),
            corners,
            known: Vec::new(),
        }
    }

    pub fn is_slope(&self) -> bool {
        self.plane.normal.z >= MIN_SLOPE_NORMAL_Z
    }

    /// The lowest and the highest origin on it.
    pub fn heights(&self) -> (f64, f64) {
        self.corners
            .iter()
            .fold((f64::MAX, f64::MIN), |(low, high), corner| (low.min(corner.z), high.max(corner.z)))
    }

    pub fn place_of(&self, player: &Player) -> DVec3 {
        as_standing(player.origin, player.hull(), self.plane.normal)
    }

    /// Whether a plane with `normal` that `player` is near is this one. `reach` is how near.
    pub fn is_met(&self, normal: DVec3, player: &Player, reach: f64) -> bool {
        self.plane.normal.distance(normal) < SAME_PLANE_RADIANS
            && self.plane.height_of(self.place_of(player)).abs() < SAME_PLANE_OFFSET + reach
    }

    /// Whether `player` is between its edges, or at most `reach` past them.
    pub fn spans(&self, player: &Player, reach: f64) -> bool {
        self.edges.iter().all(|edge| edge.plane.height_of(self.place_of(player)) >= -SLACK - reach)
    }

    /// The same, where only an edge at which the solid ends may be passed.
    pub fn spans_but_for_ends(&self, player: &Player, reach: f64) -> bool {
        let most = |edge: &Edge| SLACK + edge.end.map_or(0.0, |_| reach);
        self.edges.iter().all(|edge| edge.plane.height_of(self.place_of(player)) >= -most(edge))
    }

    /// Whether a frame that starts with `player` may have missed a solid that ends somewhere within that frame.
    pub fn may_have_ended(&self, player: &Player) -> bool {
        let is_past = |edge: &Edge| {
            edge.sure_end().is_some_and(|end| {
                end > 0.0 && edge.plane.height_of(self.place_of(player)) < end - SLACK / 4.0
            })
        };
        self.is_slope() && self.edges.iter().any(is_past)
    }

    /// How far `point` lies past the edges at which the solid ends; negative inside them.
    fn overshoot(&self, point: DVec3) -> f64 {
        let past = |edge: &Edge| Some(edge.end? - edge.plane.height_of(point));
        self.edges.iter().filter_map(past).fold(f64::MIN, f64::max)
    }

    /// How far `player` is from the solid; negative inside it.
    pub fn clearance(&self, player: &Player) -> f64 {
        let place = self.place_of(player);
        self.plane.height_of(place).max(self.overshoot(place))
    }

    fn trace(&self, sweep: &Sweep) -> Trace {
        let place = |origin| as_standing(origin, sweep.hull, self.plane.normal);
        let sweep = Sweep::new(place(sweep.start), place(sweep.end), sweep.hull, sweep.probe);
        let trace = self.plane.trace(&sweep);
        let is_in_front = self.plane.height_of(sweep.start) > -SLACK;
        if is_in_front && self.overshoot(sweep.end_of(&trace)) <= 0.0 { trace } else { Trace::CLEAR }
    }
}

/// The surroundings of a line.
#[derive(Debug, Clone, Default)]
pub(crate) struct Terrain<'a> {
    /// What the player touched, in the order of the first touches.
    pub surfaces: Vec<Surface>,
    pub knowledge: Knowledge<'a>,
    /// Without a map: the sides of the room that the demo shows to be free.
    pub fences: Vec<Fence>,
    /// Without a map: the player's path, which a line has to follow beside a wall.
    pub trail: Option<Trail>,
    /// With a map.
    pub hazards: Option<Hazards<'a>>,
    /// Moves are traced in the engine's 32-bit floats.
    pub is_rounded: bool,
}

/// A plane that the origin stays in front of, after each of some frames of a line.
#[derive(Debug, Clone)]
pub(crate) struct Fence {
    pub plane: Plane,
    pub frames: Range<usize>,
}

/// How the surroundings of a line are known.
#[derive(Debug, Clone, Default)]
pub(crate) enum Knowledge<'a> {
    Map(Scene<'a>),
    /// Only from the player's touches, so each surface may go on past what the player used of it.
    Touches,
    /// The surfaces are all that there is, as in a course of theory.
    #[default]
    Given,
    /// The one surface is endless. Each frame runs under the server's rules, and on the floor, that the player's had.
    OnePlane(Vec<Rerun<'a>>),
}

impl<'a> Terrain<'a> {
    pub fn scene(&self) -> Option<&Scene<'a>> {
        if let Knowledge::Map(scene) = &self.knowledge { Some(scene) } else { None }
    }

    /// Whether its surfaces are all that there is.
    pub fn is_given(&self) -> bool {
        matches!(self.knowledge, Knowledge::Given)
    }

    /// Whether an edge at which a solid ends is exactly where it is said to be.
    pub fn knows_edges(&self) -> bool {
        matches!(self.knowledge, Knowledge::Map(_) | Knowledge::Given)
    }

    pub fn slopes(&self) -> impl Iterator<Item = &Surface> {
        self.surfaces.iter().filter(|surface| surface.is_slope())
    }

    fn step_in(&self, world: &impl World, player: &Player, command: &Command, settings: &Settings) -> Step {
        if self.is_rounded {
            rounded::step(player, command, settings, world)
        } else {
            step(player, command, settings, world)
        }
    }

    /// Runs a line's command `at`. Without a map no floor is known but the one that is given here.
    pub fn step(
        &self,
        at: usize,
        player: &Player,
        command: &Command,
        settings: &Settings,
        floor: Option<Floor>,
    ) -> Step {
        match &self.knowledge {
            Knowledge::Map(scene) => self.step_in(scene, player, command, settings),
            Knowledge::Touches | Knowledge::Given => {
                self.step_in(&Unmapped { surfaces: &self.surfaces, floor }, player, command, settings)
            }
            Knowledge::OnePlane(frames) => {
                let (rerun, surface) = (frames[at].with_command(*command), &self.surfaces[0]);
                if surface.is_slope() {
                    rerun.play_in(player, &surface.plane)
                } else {
                    rerun.play_against(player, &[surface.plane.normal])
                }
            }
        }
    }
}

/// A floor that lies everywhere but near the take-off.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Floor {
    /// The height of the feet of a player who stands on it.
    pub feet_z: f64,
    pub takeoff: DVec2,
    /// How far from the take-off it begins.
    pub gap: f64,
    /// A player who looks for a drop in front of this plane finds one, and has more friction.
    pub drop: Option<Plane>,
}

impl Floor {
    pub fn everywhere(feet_z: f64) -> Self {
        Self { feet_z, takeoff: DVec2::ZERO, gap: 0.0, drop: None }
    }
}

/// The world of one frame without a map.
struct Unmapped<'a> {
    surfaces: &'a [Surface],
    floor: Option<Floor>,
}

impl World for Unmapped<'_> {
    fn trace(&self, sweep: &Sweep) -> Trace {
        let drop = self.floor.and_then(|floor| floor.drop).filter(|_| sweep.probe == Probe::Edge);
        if drop.is_some_and(|drop| drop.height_of(sweep.start) > 0.0) {
            return Trace::CLEAR;
        }
        let floor = self.floor.filter(|floor| sweep.end.truncate().distance(floor.takeoff) >= floor.gap);
        let floor = floor
            .map(|floor| Plane::touched_at(DVec3::Z * (floor.feet_z + sweep.hull.half_size().z), DVec3::Z));
        if sweep.probe == Probe::Fit {
            let is_under = floor.is_some_and(|floor| floor.height_of(sweep.start) < 0.0);
            let is_inside = self.surfaces.iter().any(|surface| {
                let place = as_standing(sweep.start, sweep.hull, surface.plane.normal);
                surface.plane.height_of(place) < -SLACK && surface.overshoot(place) < 0.0
            });
            return if is_under || is_inside { Trace::SOLID } else { Trace::CLEAR };
        }
        let traces = self.surfaces.iter().map(|surface| surface.trace(sweep));
        let traces = traces.chain(floor.map(|floor| floor.trace(sweep)));
        traces.min_by(|a, b| a.fraction.total_cmp(&b.fraction)).unwrap_or(Trace::CLEAR)
    }
}

/// Whether a plane with `normal` hangs over at a slant, and so turns a rise into speed along the ground.
pub(crate) fn is_sloped_ceiling(normal: DVec3) -> bool {
    normal.z <= -MIN_SLOPE_NORMAL_Z && normal.truncate().length() >= MIN_SLOPE_NORMAL_Z
}
