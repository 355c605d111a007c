//! What the map says of the ground that a jump left and crossed.

use std::ops::Range;

use glam::{DVec2, DVec3};
use kzdem_map::Scene;
use kzdem_physics::{Hull, TRACE_GAP};

use super::finish::LEVEL_TOLERANCE;
use super::ledge::Arrival;
use crate::probes::{are_opposite, hit, is_upright, space_from, width};
use crate::{BareFrame, Timeline};

/// Longer than any gap that a slide carries a player over.
const MAX_BLOCK: f64 = 900.0;
/// The gap is looked for at steps of at most this many units, so that a block that was flown over is not taken for its start.
const GAP_STEP: f64 = 16.0;
/// The far side of a slide jump's gap is looked for at these shares of the way from its end.
const SLIDE_GAP_SHARES: [f64; 4] = [0.03, 0.06, 0.12, 0.25];
/// Two edges that are nearer than this many units are one.
const SAME_EDGE: f64 = 0.5;
/// The plugin calls a long jump a high jump if it finds no floor this far below the take-off level.
const HIGH_JUMP_DROP: f64 = 69.0;
/// The engine grows an entity's box by a unit on each side, and the plugin measures that box.
const ENTITY_BOX_MARGIN: f64 = 1.0;
/// The plugin takes a thicker ladder than this for one of the usual thickness.
const MAX_LADDER_THICKNESS: f64 = 10.0;
const USUAL_LADDER_THICKNESS: f64 = 4.0;

/// The gap that a jump crossed, measured at right angles to the edge that it left.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Block {
    /// From the edge that it left to that of the ledge that it made or missed. Absent if the two do not face each other.
    pub length: Option<f64>,
    /// How much further the player could have run before the take-off.
    pub jumpoff: f64,
    /// How far past the far edge the hull came down; negative for a miss.
    pub landing: Option<f64>,
    /// The level unit vector across the gap.
    pub direction: DVec2,
}

impl Block {
    /// The first face across the gap may be a block that the jump flew over, or a wall far behind its landing.
    /// So the `arrival` decides where the gap ends.
    pub(super) fn ending_at(self, arrival: Option<Arrival>, takeoff: DVec2) -> Self {
        let open = Self { length: None, landing: None, ..self };
        let Some(Arrival { edge, margin, .. }) = arrival else {
            return if self.landing.is_some_and(|landing| landing >= 0.0) { self } else { open };
        };
        let direction = self.direction.extend(0.0);
        let space = self.direction.dot(edge.point - takeoff) - self.jumpoff;
        let length = space + width(direction);
        if self.length.is_some_and(|known| (known - length).abs() < SAME_EDGE) {
            self
        } else if space > 0.0 && edge.is_upright && are_opposite(direction, edge.normal.extend(0.0)) {
            Self { length: Some(length), landing: margin, ..self }
        } else {
            open
        }
    }
}

/// The gap between `takeoff` and `finish`, for feet at `level_z`. A slide's ramp stands in the gap, and may
/// rise above that level.
pub(super) fn block(
    scene: &Scene<'_>,
    [takeoff, finish]: [DVec2; 2],
    level_z: f64,
    has_slide: bool,
) -> Option<Block> {
    let takeoff = takeoff.extend(level_z + Hull::Standing.half_size().z);
    let finish = finish.extend(takeoff.z);
    // Just under the floor, the way back from over the gap ends at the edge.
    let below = takeoff - DVec3::Z;
    let back = |share: f64| {
        hit(scene, below + (finish - takeoff) * share, (takeoff - finish) * share, Hull::Standing)
    };
    let reach = if has_slide { 0.25 } else { 0.75 };
    let steps = (reach * takeoff.distance(finish) / GAP_STEP).ceil().clamp(3.0, MAX_BLOCK / GAP_STEP);
    let mut shares = (1..=steps as u32).map(|step| reach * f64::from(step) / steps);
    let (edge, normal) = shares.find_map(back).filter(|&(_, normal)| is_upright(normal))?;
    let space = if has_slide {
        let past_ramp = |share: &f64| {
            let place = below.lerp(finish - DVec3::Z, 1.0 - share);
            Some(normal.dot(place - edge) + space_from(scene, place, normal, MAX_BLOCK, Hull::Standing)?)
        };
        SLIDE_GAP_SHARES.iter().find_map(past_ramp)
    } else {
        space_from(scene, edge, normal, MAX_BLOCK, Hull::Standing)
    };
    let past_edge = |place: DVec3| normal.dot(place - edge) + TRACE_GAP;
    Some(Block {
        length: space.map(|space| space + width(normal)),
        jumpoff: -past_edge(takeoff),
        landing: space.map(|space| past_edge(finish) - space),
        direction: normal.truncate().normalize(),
    })
}

/// Whether the first floor below `level_z` that the frames at `indices` pass over is a deep drop away.
pub(super) fn is_over_deep_drop(
    scene: &Scene<'_>,
    timeline: &Timeline,
    indices: Range<usize>,
    level_z: f64,
) -> bool {
    let is_deep_below = |origin: DVec3| {
        let bottom_z = level_z - HIGH_JUMP_DROP;
        let trace = scene.line_trace(origin, origin.with_z(bottom_z));
        let floor_z = origin.z + (bottom_z - origin.z) * trace.fraction;
        (floor_z < level_z - LEVEL_TOLERANCE).then_some(trace.fraction == 1.0)
    };
    timeline.frames_in(indices).filter_map(|frame| frame.origin()).find_map(is_deep_below) == Some(true)
}

/// The ladder that a jump left, as the plugin measures it.
pub(super) struct Ladder {
    /// The height of feet that stand on its top.
    pub top_z: f64,
    pub thickness: f64,
}

impl Ladder {
    /// The ladder that the player held until `takeoff`.
    pub fn before(scene: &Scene<'_>, takeoff: &BareFrame<'_>) -> Option<Self> {
        // The last climbing move starts on the ladder and ends off it.
        let mut climbing = std::iter::successors(takeoff.previous(), BareFrame::previous).take(3);
        let [min, max] = climbing.find_map(|frame| {
            let player = frame.rough_player()?;
            scene.ladder_bounds(player.origin, player.hull())
        })?;
        let thickness = (max - min).truncate().min_element() + 2.0 * ENTITY_BOX_MARGIN + TRACE_GAP;
        Some(Self {
            top_z: max.z + TRACE_GAP,
            thickness: if thickness > MAX_LADDER_THICKNESS { USUAL_LADDER_THICKNESS } else { thickness },
        })
    }
}
