//! Pools the frames that touched one plane, to pin down its normal.

use glam::DVec3;
use kzdem_physics::{Hull, TRACE_GAP};

use super::normals::{Normals, Strip};
use crate::estimate::Boxed;
use crate::tolerance::{CLIP_LIFT, FLOAT_ROUNDING};

/// After this many frames without a touch, a plane is no longer the player's neighbour.
const MEMORY_FRAMES: usize = 32;
/// A frame that misses its plane's bounds by less than this factor is noise, not a new plane.
const LENIENCE: f64 = 2.5;
/// This many of the latest planes are recognised when the player is back on them.
const KNOWN_PLANES: usize = 12;
/// A plane is only recognised where its place is known to within this.
const MAX_PLACE_ERROR: f64 = 0.3;
/// Its normal must also be known to within this, in radians, because one frame
/// in a corner can pass for a plane that is not there.
const MAX_KNOWN_RADIUS: f64 = 0.01;
const TIGHTENING_ROUNDS: usize = 2;

/// What one or more consecutive frames say about the plane that they touched.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Touch {
    pub normal: DVec3,
    pub strips: [Option<Strip>; 4],
    /// Where the last of them left the player, if that is on the plane.
    pub origin: Option<Boxed>,
    pub hull: Hull,
    /// The plane was met on the ground and acted as a wall.
    pub is_upright: bool,
}

impl Touch {
    /// The same touch, with a normal that may be off by `radians` more.
    pub fn widened(&self, radians: f64) -> Self {
        let widened = |strip: Strip| Strip { half: strip.half + radians * strip.direction.length(), ..strip };
        Self { strips: self.strips.map(|strip| strip.map(widened)), ..*self }
    }
}

/// A place where the player lay on a plane.
#[derive(Debug, Clone, Copy)]
struct Point {
    index: usize,
    origin: Boxed,
    /// The first frame of the unbroken run of clips.
    run: usize,
}

/// The planes met so far. Only the last can take more touches.
#[derive(Debug, Default)]
pub(crate) struct Planes {
    planes: Vec<Normals>,
    /// For each plane, where the player last was on it.
    places: Vec<Option<(Boxed, Hull)>>,
    /// The last frame that touched the last plane.
    last_touch: Option<usize>,
    /// The first frame of the current unbroken run of clips.
    run: usize,
    /// Where the player has been on the last plane.
    points: Vec<Point>,
    /// What the last plane would become with the touch that was last tried on it.
    trial: Normals,
}

impl Planes {
    /// The normal of the plane that the player touched shortly before the frame at `index`.
    pub fn neighbour(&self, index: usize) -> Option<DVec3> {
        self.last_touch.filter(|last| index - last <= MEMORY_FRAMES)?;
        self.planes.last().map(Normals::centre)
    }

    /// The normal of the plane that was touched before the last.
    pub fn previous(&self) -> Option<DVec3> {
        self.planes.iter().nth_back(1).map(Normals::centre)
    }

    /// The number of the last plane.
    pub fn last(&self) -> Option<u32> {
        (self.planes.len() as u32).checked_sub(1)
    }

    /// The known planes that a hull at `origin` lies against, latest first, with their normals.
    pub fn against(&self, origin: Boxed, hull: Hull) -> impl Iterator<Item = (u32, DVec3)> {
        let known = self.planes.iter().zip(&self.places).enumerate().rev().take(KNOWN_PLANES);
        known.filter_map(move |(number, (plane, place))| {
            let (place, hull_there) = place.as_ref()?;
            let normal = plane.centre();
            let offset = origin.centre() - place.centre();
            let height = normal.dot(offset) - normal.abs().dot(hull.half_size() - hull_there.half_size());
            let error =
                plane.radius() * offset.length() + origin.reach(normal) + place.reach(normal) + TRACE_GAP;
            (plane.radius() < MAX_KNOWN_RADIUS && error < MAX_PLACE_ERROR && height.abs() <= error)
                .then_some((number as u32, normal))
        })
    }

    pub fn was_touched_after(&self, index: usize) -> bool {
        self.last_touch.is_some_and(|last| last > index)
    }

    pub fn was_touched_at(&self, index: usize) -> bool {
        self.last_touch == Some(index)
    }

    /// Whether `touch` could be on the neighbouring plane. If so, `trial` is what both allow.
    pub fn continues(&mut self, touch: &Touch, index: usize) -> bool {
        self.try_strips(touch, index, 1.0)
    }

    fn try_strips(&mut self, touch: &Touch, index: usize, widening: f64) -> bool {
        let Some(normal) = self.neighbour(index).filter(|normal| normal.dot(touch.normal) > 0.0) else {
            return false;
        };
        self.trial.clone_from(self.planes.last().expect("there is a neighbour"));
        if touch.is_upright && !self.trial.can_be_upright() {
            return false;
        }
        self.trial.is_upright |= touch.is_upright;
        let weights = (normal.abs() + self.trial.radius()).min(DVec3::ONE);
        let in_plane = self.points.first().zip(touch.origin).map(|(first, origin)| Strip {
            direction: origin.centre() - first.origin.centre(),
            half: origin.reach(weights) + first.origin.reach(weights) + TRACE_GAP + CLIP_LIFT,
        });
        (touch.strips.iter().chain([&in_plane]).flatten())
            .all(|strip| self.trial.cut(&Strip { half: strip.half * widening, ..*strip }))
    }

    /// Files a touch that spans the frames at `first..=last`, and returns its plane's number.
    pub fn add(&mut self, touch: &Touch, first: usize, last: usize) -> u32 {
        if self.continues(touch, first) {
            std::mem::swap(self.planes.last_mut().expect("a plane continues"), &mut self.trial);
        } else if !self.try_strips(touch, first, LENIENCE) {
            self.close();
            let mut normals = Normals::new(touch.normal, touch.strips.iter().flatten());
            normals.is_upright = touch.is_upright;
            self.planes.push(normals);
            self.places.push(None);
        }
        if let (Some(place), Some(origin)) = (self.places.last_mut(), touch.origin) {
            *place = Some((origin, touch.hull));
        }
        if self.last_touch.is_none_or(|previous| previous + 1 != first) {
            self.run = first;
        }
        self.points.extend(touch.origin.map(|origin| Point { index: last, origin, run: self.run }));
        self.last_touch = Some(last);
        self.planes.len() as u32 - 1
    }

    /// Lets no later touch join the last plane.
    pub fn close(&mut self) {
        if let Some(plane) = self.planes.last_mut() {
            for run in self.points.chunk_by(|a, b| a.run == b.run).filter(|run| run.len() > 1) {
                tighten(plane, run);
            }
        }
        self.points.clear();
        self.last_touch = None;
    }

    pub fn finish(mut self) -> Vec<Normals> {
        self.close();
        self.planes
    }
}

/// Within a run of clips the gap to the plane only shrinks, from at most a trace's gap to at least none.
/// Cuts away the normals for which the positions of `run` say otherwise.
fn tighten(plane: &mut Normals, run: &[Point]) {
    for _ in 0..TIGHTENING_ROUNDS {
        let centre = plane.centre();
        let weights = (centre.abs() + plane.radius()).min(DVec3::ONE);
        for corner in plane.extremes().into_iter().flat_map(|corner| [corner, -corner]) {
            // The pair with the steepest certain rise; along the opposite of the corner, fall.
            let mut lowest = (f64::MAX, &run[0]);
            let mut steepest = (f64::MIN, &run[0], &run[0]);
            for point in run {
                let level = corner.dot(point.origin.centre());
                let reach = point.origin.reach(weights);
                if level - reach - lowest.0 > steepest.0 {
                    steepest = (level - reach - lowest.0, lowest.1, point);
                }
                if level + reach < lowest.0 {
                    lowest = (level + reach, point);
                }
            }
            let (_, earlier, later) = steepest;
            let magnitude = earlier.origin.centre().abs().max(later.origin.centre().abs()).dot(weights);
            let drift = (later.index - earlier.index) as f64 * magnitude * FLOAT_ROUNDING;
            let error = earlier.origin.reach(weights)
                + later.origin.reach(weights)
                + drift.min(TRACE_GAP)
                + CLIP_LIFT;
            plane.cut(&Strip {
                direction: later.origin.centre() - earlier.origin.centre() + centre * (TRACE_GAP / 2.0),
                half: error + TRACE_GAP / 2.0,
            });
        }
    }
}
