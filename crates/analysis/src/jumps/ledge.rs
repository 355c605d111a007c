//! Whether a jump made the ledge ahead of it, and by how much.

use std::ops::Range;

use glam::{DVec2, DVec3};
use kzdem_map::Scene;
use kzdem_physics::{Hull, MIN_FLOOR_NORMAL_Z, TRACE_GAP};

use super::ending::Ending;
use super::finish::LEVEL_TOLERANCE;
use super::flight::Flight;
use crate::motion::MAX_WALL_NORMAL_Z;
use crate::probes::{hit, is_upright};
use crate::{BareFrame, Timeline};

/// A ledge was aimed at if the jump fell short of it by less than this share of its own travel.
const MAX_SHORTFALL_SHARE: f64 = 0.4;
/// The face of a ledge is probed this far under its top, and its top this far behind its face.
const PROBE_DEPTH: f64 = 1.0;
/// The probes use the small hull, which fits wherever the player did.
const HULL: Hull = Hull::Ducked;

/// The part of a jump that can reach a ledge: what follows its last slide.
pub(super) struct Descent<'a> {
    pub timeline: &'a Timeline,
    pub scene: &'a Scene<'a>,
    pub flight: &'a Flight,
    pub indices: Range<usize>,
    pub takeoff: DVec2,
    pub level_z: f64,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Arrival {
    pub made: bool,
    /// How far past the edge the feet came down to the ledge's height. Absent if they never were that high.
    pub margin: Option<f64>,
    pub too_low: Option<f64>,
    pub edge: Edge,
}

/// Where the centre of the hull first meets a ledge.
#[derive(Debug, Clone, Copy)]
pub(super) struct Edge {
    pub point: DVec2,
    /// Toward the jump.
    pub normal: DVec2,
    /// Its face is a wall, so `point` holds at any height.
    pub is_upright: bool,
    /// The height of feet that stand on it.
    pub top_z: f64,
}

impl Descent<'_> {
    /// Absent if the map shows no ledge that the jump went for.
    pub fn arrival(&self) -> Option<Arrival> {
        let last = self.frames().next_back()?;
        let landed_on = self.flight.has_landed.then(|| self.edge_before(&last)).flatten();
        let is_below = |z: f64| z < self.level_z - LEVEL_TOLERANCE;
        let has_fallen = !self.flight.has_landed || is_below(last.feet_z()?);
        // A lower ledge may be the goal, unless one as high as the take-off was missed on the way to it.
        let missed = has_fallen.then(|| self.missed_edge()).flatten();
        match missed.filter(|edge| landed_on.is_none() || !is_below(edge.top_z)) {
            Some(edge) => Some(Arrival {
                made: false,
                margin: self.margin(&edge).map(|margin| margin.min(0.0)),
                too_low: self.highest_z().map(|z| edge.top_z - z).filter(|&low| low > 0.0),
                edge,
            }),
            None => {
                let edge = landed_on?;
                Some(Arrival {
                    made: true,
                    margin: self.margin(&edge).map(|margin| margin.max(0.0)),
                    too_low: None,
                    edge,
                })
            }
        }
    }

    fn missed_edge(&self) -> Option<Edge> {
        let passed = |frame: BareFrame<'_>| self.edge_ahead(&frame, frame.previous()?.feet_z()?);
        // A slide that went wrong leaves the player under a ledge that was below the take-off.
        let has_slid = self.indices.start > self.flight.indices.start;
        let too_high = |frame: BareFrame<'_>| self.edge_ahead(&frame, self.level_z);
        self.frames().find_map(passed).or_else(|| self.frames().take_while(|_| has_slid).find_map(too_high))
    }

    fn frames(&self) -> impl DoubleEndedIterator<Item = BareFrame<'_>> {
        self.timeline.frames_in(self.indices.clone())
    }

    /// Of the feet, from the last frame on the ground or the ramp.
    fn highest_z(&self) -> Option<f64> {
        let frames = self.timeline.frames_in(self.indices.start.saturating_sub(1)..self.indices.end);
        frames.filter_map(|frame| frame.feet_z()).reduce(f64::max)
    }

    fn margin(&self, edge: &Edge) -> Option<f64> {
        let ending = Ending::at_level(self.timeline, self.flight.indices.clone(), edge.top_z)?;
        Some(edge.normal.dot(edge.point - ending.finish.point))
    }

    /// The face that a hull with its feet at `feet` meets within `offset`.
    fn face(&self, feet: DVec3, offset: DVec2, top_z: f64) -> Option<Edge> {
        let (place, normal) =
            hit(self.scene, feet + DVec3::Z * HULL.half_size().z, offset.extend(0.0), HULL)?;
        // A ledge may be the end of a ramp, or hang over, but it is nothing to walk up.
        let (is_face, is_upright) = (normal.z < MAX_WALL_NORMAL_Z, is_upright(normal));
        let normal = normal.truncate().try_normalize().filter(|_| is_face)?;
        Some(Edge { point: place.truncate() - normal * TRACE_GAP, normal, is_upright, top_z })
    }

    /// The near edge of the floor that `landing` stands on, if the flight passed over a gap before it.
    fn edge_before(&self, landing: &BareFrame<'_>) -> Option<Edge> {
        let top_z = landing.feet_z()?;
        let target = landing.origin()?.truncate();
        self.frames().rev().skip(1).find_map(|frame| {
            let from = frame.origin()?.truncate();
            // The ground test lets a hull stand on the very edge, so the probe goes a little further.
            let offset = target - from + (target - from).normalize_or_zero() * PROBE_DEPTH;
            self.face(from.extend(top_z - PROBE_DEPTH), offset, top_z)
        })
    }

    /// A ledge ahead that the jump fell short of, whose top is above the feet in `frame` and up to `max_z`.
    fn edge_ahead(&self, frame: &BareFrame<'_>, max_z: f64) -> Option<Edge> {
        let feet_z = frame.feet_z().filter(|&feet_z| feet_z < max_z)?;
        let before = frame.previous()?.rough_player()?;
        let from = before.origin.truncate();
        let reach = MAX_SHORTFALL_SHARE * from.distance(self.takeoff);
        let face =
            self.face(from.extend(feet_z), before.velocity.truncate().try_normalize()? * reach, feet_z)?;
        let above = (face.point - face.normal * PROBE_DEPTH).extend(max_z + PROBE_DEPTH + HULL.half_size().z);
        let (place, normal) = hit(self.scene, above, DVec3::NEG_Z * (max_z - feet_z + PROBE_DEPTH), HULL)?;
        let edge = Edge { top_z: place.z - HULL.half_size().z, ..face };
        let is_short = self.margin(&edge).is_none_or(|margin| margin < TRACE_GAP);
        (normal.z >= MIN_FLOOR_NORMAL_Z && is_short).then_some(edge)
    }
}
