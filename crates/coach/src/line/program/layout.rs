//! What is fixed about each frame of a plan while the solver works on it.

use std::f64::consts::TAU;
use std::ops::Range;

use glam::DVec2;
use kzdem_physics::{ANGLE_STEP_DEG, Hull, Plane, TRACE_GAP, theory};
use kzdem_solver::Vector;

use crate::line::goal::Ending;
use crate::line::goals::jump::SNAP_HEIGHT;
use crate::line::hand::{Hand, moves_of, push_angle};
use crate::line::limit::{PLANE_MARGIN, SHARE_USED};
use crate::line::model::{ALONG, Frame, Freedom, SIDE, SPEED, TIME, TURN, along_of, origin_of};
use crate::line::plan::{CLIMBING_SPEED, Leeway, Plan};
use crate::line::task::Task;
use crate::line::terrain::{Edge, Fence, Surface};

/// Without a map, a jump's last frame on a ramp stays this far inside the edges that the player's touches show.
const EXIT_MARGIN: f64 = 1.0;
/// The dV of a standing player on a stock server, for which the softness of a round is meant.
const FULL_DV: f64 = 25.0;
/// A stretch changes by at most this factor before it is given a new number of frames.
const MAX_STRETCH: f64 = 1.6;

/// What a degree weighs as a limit in a frame of this length or longer.
const UNITS_PER_DEGREE: f64 = 2.0;
const USUAL_FRAME_S: f64 = 0.01;
/// A hand that can change its turn by less, in degrees per frame, is charged as if it could by this.
const LEAST_CHANGE_DEG: f64 = 0.05;

/// The most that the view may turn, and change its turn, in leg `at` of a plan that starts with `first_turn_deg`.
fn view_limits(hand: &Hand, first_turn_deg: f64, at: usize) -> [f64; 2] {
    let [turn_deg, change_deg] = [hand.turn_deg, hand.turn_change_deg]
        .map(|limit_deg| (limit_deg * SHARE_USED - ANGLE_STEP_DEG).max(0.0));
    [turn_deg.max(first_turn_deg.abs() - SHARE_USED * change_deg * (at + 1) as f64), change_deg]
}

pub(super) struct Setup {
    pub frame: Frame,
    pub surface: Option<usize>,
    /// The ranges of the three controls.
    pub sides: (f64, f64),
    pub most_along: f64,
    pub next_stretches: (f64, f64),
    pub begins_contact: bool,
    /// The frame before it was in the air.
    pub lands: bool,
    pub ends_contact: bool,
    /// The frame before or after it is on another surface.
    pub is_at_seam: bool,
    /// The upright plane through the player's path here, and how near it a line has to keep, if it has to.
    pub trail: Option<(Plane, f64)>,
    /// The most that the view may turn, and change its turn.
    pub view_deg: Option<[f64; 2]>,
    /// The surface that it is on or flying to, and how far a hand keeps from where that ends.
    pub clearance: Option<(usize, f64)>,
    /// How much further than usual it keeps from the end of a solid that it flies past.
    pub spare: f64,
    /// And from its top, which the ground test would pull it onto as it comes in.
    pub over_top: f64,
    /// How many surfaces have been touched so far, which tells those that are near.
    pub progress: usize,
    /// The share of the usual margins from its planes and edges that it keeps.
    pub margin_share: f64,
}

pub(crate) struct Program<'a> {
    pub(super) task: &'a Task<'a>,
    pub(super) start: Vector,
    pub(super) leeway: Option<Leeway>,
    /// What a degree of a turn, and of a change of it, weighs as a limit.
    pub(super) view_weights: [f64; 2],
    pub(super) first_stretches: (f64, f64),
    pub(super) setups: Vec<Setup>,
    /// What the square of a change of the turn costs a hand.
    pub(super) roughness: Option<f64>,
    pub(super) fences: Vec<Fence>,
    pub(super) fence_margin: f64,
    /// How many of the player's own frames come before the plan's.
    pub(super) skipped: usize,
    /// How far inside each edge of each surface a line stays, and in its last frame there.
    pub(super) margins: Vec<Vec<f64>>,
    pub(super) exit_margins: Vec<Vec<f64>>,
    /// The most that any margin from each may be.
    pub(super) widest_margins: Vec<Vec<f64>>,
    /// From this frame on, this surface's plane is endless.
    pub(super) endless: Option<(usize, usize)>,
    /// The frame of the last touch of a slope.
    pub(super) last_touch: Option<usize>,
    pub(super) ending: Ending,
}

impl<'a> Program<'a> {
    pub fn new(task: &'a Task<'a>, plan: &Plan, softness: f64) -> Self {
        let range_of = |legs: &Range<usize>| match plan.is_elastic && legs.start >= plan.pinned {
            true => {
                let frames = legs.len() as f64;
                let least = (1.0 / MAX_STRETCH).max(plan.least_frames(legs) as f64 / frames);
                (least, MAX_STRETCH.max(1.0 + 2.0 / frames).max(least))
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
        let places = || {
            let skipped = task.track[..plan.outset.frames].iter().map(|print| print.player.origin);
            skipped.chain(plan.knots[1..].iter().map(|knot| origin_of(&knot.after)))
        };
        let mut trail =
            task.terrain.trail.iter().flat_map(|trail| trail.abreast(places())).skip(plan.outset.frames);
        let clearances = plan.clearances(task);
        let floor = task.goal.floor();
        let shortness = (task.blank_command(plan.outset.frames).seconds() / USUAL_FRAME_S).clamp(0.1, 1.0);
        // A very short frame cannot cross the margins on both sides of an edge. Given surfaces are exact, so there the
        // margins can shrink with it.
        let margin_share = if task.terrain.is_given() { shortness } else { 1.0 };
        let mut setups = Vec::with_capacity(plan.legs.len());
        for (at, leg) in plan.legs.iter().enumerate() {
            let earlier = at.checked_sub(1).map(|at| plan.legs[at]);
            let [keys, held] = plan.presses(at);
            let mut player = plan.outset.player;
            let moves = moves_of(keys, held, player.speed_limit(&task.settings));
            player.max_speed = moves.length().max(f64::MIN_POSITIVE);
            player.ducked = leg.is_ducked || earlier.map_or(player.ducked, |leg| leg.is_ducked);
            let seconds = task.blank_command(plan.outset.frames + at).seconds();
            let side = plan.knots[at + 1].variables[SIDE];
            let push_angle = if moves == DVec2::ZERO { side * TAU / 4.0 } else { push_angle(moves) };
            let resting = |plane: Plane| Plane { distance: plane.distance + TRACE_GAP, ..plane };
            let following = next.next_if(|legs| legs.start == at + 1);
            progress = leg.surface.map_or(progress, |surface| surface + 1);
            let key = match floor {
                Some(_) => theory::Ground::new(&task.settings, &player, seconds).key,
                None => theory::Air::new(&task.settings, &player, seconds).key,
            };
            let kept =
                floor.map_or(1.0, |floor| task.kept_by_friction(floor, &plan.knots[at + 1].variables, at));
            // A weak key, such as a ducked player's, has its corners close together, so they are rounded less.
            let softness = softness * (key.max_dv / FULL_DV).clamp(0.01, 1.0);
            // In the dead zone dV has no slope to lead the solver out again, so it is fenced off where possible.
            let [speed, along] = [SPEED, ALONG].map(|index| plan.knots[at + 1].variables[index]);
            let dead = along_of(speed, theory::u_deg(speed * kept, key.target_speed).to_radians()) + softness;
            let is_kept_out = speed > CLIMBING_SPEED && along < 1.5 * dead && !plan.may_idle;
            let seam = earlier
                .and_then(|earlier| earlier.surface)
                .filter(|&earlier| leg.surface.is_some_and(|surface| surface != earlier));
            setups.push(Setup {
                most_along: if is_kept_out { dead } else { f64::MAX },
                frame: Frame {
                    seconds,
                    half_gravity: if floor.is_some() {
                        0.0
                    } else {
                        player.half_gravity(&task.settings, seconds)
                    },
                    kept,
                    key,
                    earlier_normal: seam.map(|earlier| task.terrain.surfaces[earlier].plane.normal),
                    softness,
                    push_angle: plan.hand.map(|_| push_angle),
                    plane: leg.surface.map(|surface| resting(task.terrain.surfaces[surface].plane)),
                    ends_stretch: following.is_some(),
                    flattens_turn: task.terrain.is_given(),
                    freedom: match (leg.is_mixed, plan.is_elastic) {
                        (true, _) => Freedom::AngleStretchAndSide,
                        (false, true) => Freedom::AngleAndStretch,
                        (false, false) => Freedom::Angle,
                    },
                },
                surface: leg.surface,
                sides: if leg.is_mixed { (-1.0, 1.0) } else { (side, side) },
                next_stretches: following.map_or((1.0, 1.0), range_of),
                begins_contact: earlier.is_some_and(|earlier| earlier.surface != leg.surface),
                lands: earlier.is_some_and(|earlier| earlier.surface.is_none()),
                ends_contact: plan.legs.get(at + 1).is_none_or(|next| next.surface != leg.surface),
                is_at_seam: [earlier, plan.legs.get(at + 1).copied()].iter().any(|other| {
                    other.is_some_and(|other| other.surface.is_some() && other.surface != leg.surface)
                }),
                trail: trail.next().and_then(|(_, path)| Some((path.plane, path.half_width?))),
                view_deg: plan.hand.map(|hand| view_limits(&hand, plan.outset.state[TURN], at)),
                clearance: clearances[at],
                spare: if leg.surface.is_none() && task.goal.landing().is_some() { plan.margin } else { 0.0 },
                over_top: if progress == 0 && task.terrain.knows_edges() { SNAP_HEIGHT } else { 0.0 },
                progress,
                margin_share,
            });
        }

        let last_contact = setups.iter().rposition(|setup| setup.surface.is_some());
        let last_touch = plan.last_on_slope(task);
        let endless = (plan.keeps_in_front && progress > 0)
            .then(|| (last_contact.map_or(0, |at| at + 1), progress - 1));
        let is_ducked = plan.stays_ducked || plan.duck_frames.is_some();
        let margins = |surface: &Surface, margin: f64| -> Vec<f64> {
            let width = |edge: &Edge| {
                surface.corners.iter().map(|&corner| edge.plane.height_of(corner)).fold(0.0, f64::max)
            };
            surface.edges.iter().map(|edge| margin.min(width(edge) / 4.0)).collect()
        };
        Self {
            task,
            start: plan.outset.state,
            leeway: plan.leeway,
            // In shorter frames a hand turns less in each, but there are more of them.
            view_weights: [-0.5, -1.5].map(|power| UNITS_PER_DEGREE * shortness.powf(power)),
            first_stretches: range_of(&stretches[0]),
            roughness: plan.hand.filter(Hand::is_smooth).map(|hand| {
                plan.roughness_price * setups[0].frame.seconds
                    / hand.turn_change_deg.max(LEAST_CHANGE_DEG * shortness).powi(2)
            }),
            fences: [&task.terrain.fences[..], &plan.fences].concat(),
            fence_margin: PLANE_MARGIN + plan.margin / 2.0,
            skipped: plan.outset.frames,
            margins: task.terrain.surfaces.iter().map(|surface| margins(surface, plan.margin)).collect(),
            exit_margins: task.terrain.surfaces.iter().map(|surface| margins(surface, EXIT_MARGIN)).collect(),
            widest_margins: task.terrain.surfaces.iter().map(|surface| margins(surface, f64::MAX)).collect(),
            endless,
            last_touch,
            ending: Ending {
                rides_slope: last_touch.is_some(),
                is_elastic: plan.is_elastic,
                hull: if is_ducked { Hull::Ducked } else { Hull::Standing },
                time_s: plan.outset.state[TIME] + setups.iter().map(|setup| setup.frame.seconds).sum::<f64>(),
                frame_s: setups[setups.len() - 1].frame.seconds,
                plane: setups[setups.len() - 1].frame.plane,
                endless: endless.map(|(_, surface)| task.terrain.surfaces[surface].plane),
                margin: plan.margin,
            },
            setups,
        }
    }
}
