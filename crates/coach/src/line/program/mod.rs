//! A plan as a problem for the solver: its frames, its limits and its objective.

mod limits;

use std::f64::consts::TAU;

use glam::DVec2;
use kzdem_physics::{Hull, Plane, TRACE_GAP, theory};

use super::hand::{YAW_STEP_DEG, moves_of, push_angle};
use super::model::*;
use super::plan::{CLIMBING_SPEED, Plan, SNAP_HEIGHT};
use super::task::{Aim, GATE_RADIUS, Goal, Task};
use super::terrain::{Edge, Surface};
use kzdem_solver::{Limit, Prices, Problem, Quadratic, Real, Results, SIZE, Vector};
pub(crate) use limits::{DEPTH_SLOT, EDGE_SLOTS, END_SLOTS, MAX_OBSTACLES, Shift};

// The model keeps these margins, so that the line still keeps the rules when the engine rounds it.
/// From a plane that is not to be touched, and behind one that is, in units.
const PLANE_MARGIN: f64 = 0.08;
/// From the edges of a ramp that only the player's touches show, in a jump's last frame on it.
const EXIT_MARGIN: f64 = 1.0;
/// The share of the hand's limits, and of a gate's angle, that is used.
const SHARE_USED: f64 = 0.98;

/// The dV of a standing player on a stock server, for which the softness of a round is meant.
const FULL_DV: f64 = 25.0;
/// A stretch changes by at most this factor before it is given a new number of frames.
const MAX_STRETCH: f64 = 1.6;

struct Stage {
    frame: Frame,
    surface: Option<usize>,
    sides: (f64, f64),
    most_along: f64,
    next_stretches: (f64, f64),
    begins_contact: bool,
    /// The frame before it was in the air.
    lands: bool,
    ends_contact: bool,
    /// How many surfaces have been touched so far, which tells those that are near.
    progress: usize,
}

pub(crate) struct Program<'a> {
    task: &'a Task<'a>,
    start: Vector,
    first_stretches: (f64, f64),
    stages: Vec<Stage>,
    /// The most that the view may turn, and change its turn, in a frame.
    view_deg: Option<[f64; 2]>,
    obstacles: Vec<super::plan::Obstacle>,
    /// How far inside each edge of each surface a line stays, and inside a gate.
    margins: Vec<Vec<f64>>,
    exit_margins: Vec<Vec<f64>>,
    gate_radius: f64,
    /// From this stage on, this surface's plane is endless.
    endless: Option<(usize, usize)>,
    /// The stage of the last touch of a slope.
    last_touch: Option<usize>,
    /// The least height of the origin at the end; without a slope, the time at the end instead.
    end_z: f64,
    end_s: f64,
}

impl<'a> Program<'a> {
    pub fn new(task: &'a Task<'a>, plan: &Plan, softness: f64) -> Self {
        let range_of = |frames: usize| match plan.is_elastic {
            true => {
                ((1.0 / MAX_STRETCH).max(1.0 / frames as f64), MAX_STRETCH.max(1.0 + 2.0 / frames as f64))
            }
            false => (1.0, 1.0),
        };
        let stretches = plan.stretches();
        let mut next = stretches.iter().skip(1).peekable();
        let mut progress = task.track[..plan.outset.frames]
            .iter()
            .filter_map(|print| print.surface)
            .max()
            .map_or(0, |last| last + 1);
        let mut stages = Vec::with_capacity(plan.legs.len());
        for (at, leg) in plan.legs.iter().enumerate() {
            let earlier = at.checked_sub(1).map(|at| plan.legs[at]);
            let held =
                if plan.hand.is_some() { earlier.map_or(plan.outset.keys, |leg| leg.keys) } else { leg.keys };
            let mut player = plan.outset.player;
            let moves = moves_of(leg.keys, held, player.speed_limit(&task.settings));
            player.max_speed = moves.length().max(f64::MIN_POSITIVE);
            player.ducked = leg.is_ducked || earlier.map_or(player.ducked, |leg| leg.is_ducked);
            let seconds = task.blank_command(plan.outset.frames + at).seconds();
            let side = plan.knots[at + 1].variables[SIDE];
            let push_angle = if moves == DVec2::ZERO { side * TAU / 4.0 } else { push_angle(moves) };
            let resting = |plane: Plane| Plane { distance: plane.distance + TRACE_GAP, ..plane };
            let following = next.next_if(|legs| legs.start == at + 1);
            progress = leg.surface.map_or(progress, |surface| surface + 1);
            let key = theory::Air::new(&task.settings, &player, seconds).key;
            // A weak key, such as a ducked player's, would be blurred out of shape.
            let softness = softness * (key.max_dv / FULL_DV).clamp(0.01, 1.0);
            // In the dead zone the solver has nothing to go by, so a frame that need not go there is kept out.
            let [speed, along] = [SPEED, ALONG].map(|index| plan.knots[at + 1].variables[index]);
            let dead = along_of(speed, theory::u_deg(speed, key.target_speed).to_radians()) + softness;
            let is_kept_out = speed > CLIMBING_SPEED && along < 1.5 * dead && !plan.may_idle;
            let seam = earlier
                .and_then(|earlier| earlier.surface)
                .filter(|&earlier| leg.surface.is_some_and(|surface| surface != earlier));
            stages.push(Stage {
                most_along: if is_kept_out { dead } else { f64::MAX },
                frame: Frame {
                    seconds,
                    half_gravity: player.half_gravity(&task.settings, seconds),
                    key,
                    earlier_normal: seam.map(|earlier| task.terrain.surfaces[earlier].plane.normal),
                    softness,
                    push_angle: plan.hand.map(|_| push_angle),
                    plane: leg.surface.map(|surface| resting(task.terrain.surfaces[surface].plane)),
                    ends_stretch: following.is_some(),
                    freedom: match (leg.is_mixed, plan.is_elastic) {
                        (true, _) => Freedom::AngleStretchAndSide,
                        (false, true) => Freedom::AngleAndStretch,
                        (false, false) => Freedom::Angle,
                    },
                },
                surface: leg.surface,
                sides: if leg.is_mixed { (-1.0, 1.0) } else { (side, side) },
                next_stretches: following.map_or((1.0, 1.0), |legs| range_of(legs.len())),
                begins_contact: earlier.is_some_and(|earlier| earlier.surface != leg.surface),
                lands: earlier.is_some_and(|earlier| earlier.surface.is_none()),
                ends_contact: plan.legs.get(at + 1).is_none_or(|next| next.surface != leg.surface),
                progress,
            });
        }

        let last_contact = stages.iter().rposition(|stage| stage.surface.is_some());
        let is_on_slope =
            |stage: &Stage| stage.surface.is_some_and(|at| task.terrain.surfaces[at].is_slope());
        let is_ducked = plan.stays_ducked || plan.duck_frames.is_some();
        let hull = if is_ducked { Hull::Ducked } else { Hull::Standing };
        let above =
            |has_floor: bool| if has_floor { SNAP_HEIGHT } else { 0.0 } + PLANE_MARGIN + hull.half_size().z;
        let margins = |surface: &Surface, margin: f64| -> Vec<f64> {
            let width = |edge: &Edge| {
                surface.corners.iter().map(|&corner| edge.plane.height_of(corner)).fold(0.0, f64::max)
            };
            surface.edges.iter().map(|edge| margin.min(width(edge) / 4.0)).collect()
        };
        let usable = |limit_deg: f64| (limit_deg * SHARE_USED - YAW_STEP_DEG).max(0.0);
        Self {
            task,
            start: plan.outset.state,
            first_stretches: range_of(stretches[0].len()),
            view_deg: plan.hand.map(|hand| [usable(hand.turn_deg), usable(hand.turn_change_deg)]),
            obstacles: plan.obstacles.clone(),
            margins: task.terrain.surfaces.iter().map(|surface| margins(surface, plan.margin)).collect(),
            exit_margins: task.terrain.surfaces.iter().map(|surface| margins(surface, EXIT_MARGIN)).collect(),
            gate_radius: GATE_RADIUS - 3.0 * plan.margin,
            endless: (plan.keeps_in_front && progress > 0)
                .then(|| (last_contact.map_or(0, |at| at + 1), progress - 1)),
            last_touch: stages.iter().rposition(is_on_slope),
            end_z: task.flight().map_or(0.0, |flight| flight.level_z + above(flight.floor_from.is_some())),
            end_s: plan.outset.state[TIME] + stages.iter().map(|stage| stage.frame.seconds).sum::<f64>(),
            stages,
        }
    }
}

impl Problem for Program<'_> {
    const SCALES: Vector = {
        let mut scales = [f64::INFINITY; SIZE];
        scales[SPEED] = 30.0;
        scales[HEADING] = 0.2;
        scales[VZ] = 30.0;
        scales[STRETCH] = 0.2;
        scales[ALONG] = 5.0;
        scales[SIDE] = 0.5;
        scales[NEXT_STRETCH] = 0.2;
        scales
    };

    fn start(&self) -> Vector {
        self.start
    }

    fn advance(&self, at: usize, variables: &Vector) -> Vector {
        let Some(at) = at.checked_sub(1) else {
            let mut after = *variables;
            after[STRETCH] = variables[NEXT_STRETCH];
            return after;
        };
        self.stages[at].frame.advance(variables)
    }

    fn pull_back(&self, at: usize, variables: &Vector, cost: &mut Quadratic) {
        match at.checked_sub(1) {
            Some(at) => self.stages[at].frame.pull_back(variables, cost),
            None => cost.pull_back::<0, 0>([], |after| {
                for index in 0..SIZE {
                    after.set_slope(index, if index == STRETCH { NEXT_STRETCH } else { index }, 1.0);
                }
            }),
        }
    }

    fn ranges(&self, at: usize) -> [(f64, f64); 3] {
        match at.checked_sub(1).map(|at| &self.stages[at]) {
            None => [(0.0, 0.0), (0.0, 0.0), self.first_stretches],
            Some(stage) => [(f64::MIN, stage.most_along), stage.sides, stage.next_stretches],
        }
    }

    #[inline(always)]
    fn limits(&self, at: usize, after: &Vector, prices: &Prices, visit: impl FnMut(Limit)) {
        if let Some(at) = at.checked_sub(1) {
            self.stage_limits(at, after, prices, visit);
        }
    }

    fn reward<R: Real>(&self, end: &[R; SIZE]) -> R {
        let origin = [end[ORIGIN], end[ORIGIN + 1]];
        match self.task.goal {
            Goal::Jump(flight) => {
                let travel = [origin[0] + -flight.takeoff.x, origin[1] + -flight.takeoff.y];
                match flight.aim {
                    Aim::Distance => (travel[0].square() + travel[1].square()).root(),
                    Aim::Reach(direction) => travel[0] * direction.x + travel[1] * direction.y,
                    Aim::Ledge => end[ORIGIN + 2],
                    Aim::Speed => end[SPEED],
                }
            }
            Goal::Gate { .. } => (end[SPEED].square() + end[VZ].square()).root(),
            Goal::Exit { worth, scored_z, .. } => {
                let (sin, cos) = end[HEADING].sine_cosine();
                let above = scored_z.map_or(R::constant(0.0), |z| end[ORIGIN + 2] + -z);
                let velocity = [end[SPEED] * cos, end[SPEED] * sin, end[VZ]];
                worth.of(self.task.start.origin, origin, velocity, above, self.task.gravity())
            }
        }
    }
}
