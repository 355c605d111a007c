//! What each frame of a plan must keep to: the hand, the direction, the surfaces and the goal.

use glam::DVec3;
use kzdem_physics::{Plane, TRACE_GAP};
use kzdem_solver::{Limit, Vector, direction_of};

use super::clearance::clear_of;
use super::layout::{Program, Setup};
use crate::line::direction::MIN_HEADING_SPEED;
use crate::line::limit::{
    EDGE_MARGIN, Knot, PLANE_MARGIN, Rule, UNITS_PER_RADIAN, UNITS_PER_SECOND, in_front,
};
use crate::line::model::{DEPTH, HEADING, SPEED, TIME, TURN, TURN_CHANGE, VZ, origin_of};
use crate::line::terrain::{Edge, SLACK, Surface};

const HEADING_MARGIN: f64 = 2_f64.to_radians();
/// A frame that pulls away from its plane misses it by only a tenth of a unit, so that limit weighs more.
const PRESSING_WEIGHT: f64 = 30.0;
/// A frame is kept out of this many surfaces around the last one touched. The referee sees them all.
const NEAR_SURFACES: usize = 4;

/// Whether [`Program::outside`] is kept whichever way the player heads, which is far quicker to tell.
#[inline(always)]
fn is_well_outside(after: &Vector, surface: &Surface, setup: &Setup, is_endless: bool) -> bool {
    let origin = origin_of(after);
    let reach =
        EDGE_MARGIN + setup.spare + setup.over_top + (after[SPEED] + after[VZ].abs()) * setup.frame.seconds;
    let is_past = |edge: &Edge| edge.end.is_some_and(|end| edge.plane.height_of(origin) + reach < end);
    surface.plane.height_of(origin) > PLANE_MARGIN || !is_endless && surface.edges.iter().any(is_past)
}

impl Program<'_> {
    #[inline(always)]
    pub(super) fn frame_limits(
        &self,
        at: usize,
        after: &Vector,
        knot: &Knot,
        mut visit: impl FnMut(Rule, Limit),
    ) {
        let setup = &self.setups[at];
        for (is_left, sign) in [(true, 1.0), (false, -1.0)] {
            if let Some([turn_deg, change_deg]) = setup.view_deg {
                let [turn, change] = self.view_weights;
                visit(Rule::Turn(is_left), Limit::on(after, TURN, sign * turn, turn_deg * turn));
                visit(
                    Rule::TurnChange(is_left),
                    Limit::on(after, TURN_CHANGE, sign * change, change_deg * change),
                );
            }
            // The limit widens smoothly toward a standstill, where the rules have none.
            let widening = (MIN_HEADING_SPEED * 0.8 - after[SPEED]).max(0.0) * UNITS_PER_RADIAN / 4.0;
            let most =
                if is_left { self.task.headings.most } else { -self.task.headings.least } - HEADING_MARGIN;
            let mut limit =
                Limit::on(after, HEADING, sign * UNITS_PER_RADIAN, most * UNITS_PER_RADIAN + widening);
            limit.slopes[1] = (SPEED, f64::from(widening > 0.0) * UNITS_PER_RADIAN / 4.0);
            visit(Rule::Heading(is_left), limit);
            if let Some((path, half_width)) = setup.trail {
                let side =
                    Plane { normal: -sign * path.normal, distance: -sign * path.distance - half_width };
                visit(Rule::Trail(is_left), in_front(after, &side, SLACK));
            }
        }
        self.task.goal.limits_on_the_way(after, &mut numbered(Rule::OnTheWay, &mut visit));

        let surfaces = &self.task.terrain.surfaces;
        if let Some(surface) = setup.surface {
            self.contact_limits(setup, surface, after, &mut visit);
        }
        if let Some((next, clearance)) = setup.clearance.filter(|_| setup.surface.is_none()) {
            for (number, edge) in
                surfaces[next].edges.iter().enumerate().filter(|(_, edge)| edge.end.is_some())
            {
                if let Some(limit) = clear_of(
                    after,
                    &surfaces[next],
                    &edge.plane,
                    clearance.min(self.widest_margins[next][number]),
                    self.task.terrain.is_given(),
                ) {
                    visit(Rule::Edge(number), limit);
                }
            }
        }
        let nearest = setup.progress.saturating_sub(2).min(surfaces.len().saturating_sub(NEAR_SURFACES));
        for near in (nearest..surfaces.len()).take(NEAR_SURFACES).filter(|&near| Some(near) != setup.surface)
        {
            // The frame before a touch ends in front of the plane, even if the line came round the solid's end.
            let is_next = self.setups.get(at + 1).is_some_and(|next| next.surface == Some(near));
            let is_endless =
                is_next || self.endless.is_some_and(|(from, surface)| at >= from && near == surface);
            if knot.price(Rule::Solid(near)) > 0.0
                || !is_well_outside(after, &surfaces[near], setup, is_endless)
            {
                visit(Rule::Solid(near), outside(after, &surfaces[near], setup, is_endless));
            }
        }
        for (number, fence) in
            self.fences.iter().enumerate().filter(|(_, fence)| fence.frames.contains(&(self.skipped + at)))
        {
            visit(Rule::Fence(number), in_front(after, &fence.plane, self.fence_margin));
        }
        if self.last_touch == Some(at) && self.ending.is_elastic {
            let latest_s = self.task.last_touch_s - setup.frame.seconds;
            visit(Rule::LastTouch, Limit::on(after, TIME, UNITS_PER_SECOND, latest_s * UNITS_PER_SECOND));
        }
        if at + 1 == self.setups.len() {
            self.task.goal.end_limits(&self.ending, after, &mut numbered(Rule::End, &mut visit));
        }
    }

    #[inline(always)]
    fn contact_limits(
        &self,
        setup: &Setup,
        surface: usize,
        after: &Vector,
        visit: &mut impl FnMut(Rule, Limit),
    ) {
        let least_depth = if setup.lands { plane_margin(setup, TRACE_GAP) } else { 0.0 };
        let weight = if setup.begins_contact { 1.0 } else { PRESSING_WEIGHT };
        visit(Rule::Pressing, Limit::on(after, DEPTH, -weight, -least_depth));
        for (number, edge) in self.task.terrain.surfaces[surface].edges.iter().enumerate() {
            // A first touch that comes soon after the start cannot be moved away from where the player's was.
            let margin = if setup.lands && edge.end.is_none() { 0.0 } else { self.margins[surface][number] };
            let margin = match edge.end {
                // The ramp is known only up to where the player's last frame on it started. A slower frame that
                // ends at the same place starts further on, where there may be no ramp.
                None if setup.ends_contact && self.endless.is_some() => {
                    margin.max(self.exit_margins[surface][number])
                }
                // The engine may take a seam a frame sooner or later than the plan.
                None if setup.is_at_seam => margin + edge.plane.normal.dot(travel(after, setup)).abs(),
                None => margin,
                // The engine clips a frame that starts over the surface, wherever it ends.
                Some(_) if setup.ends_contact && !setup.begins_contact && self.task.terrain.knows_edges() => {
                    continue;
                }
                Some(_) if setup.ends_contact => margin,
                Some(end) => margin.max(
                    edge.sure_end().filter(|_| self.task.goal.landing().is_some()).unwrap_or(end)
                        + EDGE_MARGIN * setup.margin_share,
                ),
            };
            // A first touch comes somewhere within its frame, and must not be before the solid begins.
            let is_known = edge.end.is_some() && self.task.terrain.knows_edges();
            let way_in = if setup.lands && is_known {
                edge.plane.normal.dot(travel(after, setup)).max(0.0)
            } else {
                0.0
            };
            let margin = margin + way_in;
            let clearance =
                setup.clearance.filter(|_| edge.end.is_some()).map_or(0.0, |(_, clearance)| clearance);
            let margin = margin.max(clearance.min(self.widest_margins[surface][number]));
            visit(Rule::Edge(number), in_front(after, &edge.plane, margin));
        }
    }
}

/// A frame's share of [`PLANE_MARGIN`], of which `least` is needed however exact the plane is.
#[inline(always)]
fn plane_margin(setup: &Setup, least: f64) -> f64 {
    PLANE_MARGIN - (PLANE_MARGIN - least) * (1.0 - setup.margin_share)
}

/// The move of the frame that ends at `after`.
fn travel(after: &Vector, setup: &Setup) -> DVec3 {
    (direction_of(after[HEADING]) * after[SPEED]).extend(after[VZ]) * setup.frame.seconds
}

/// Names each of a goal's limits by its place in the goal's list.
#[inline(always)]
fn numbered(rule: impl Fn(usize) -> Rule, visit: &mut impl FnMut(Rule, Limit)) -> impl FnMut(Limit) {
    let mut count = 0;
    move |limit| {
        visit(rule(count), limit);
        count += 1;
    }
}

/// A frame that is not clipped by `surface` ends in front of it, or begins past one of its ends.
pub(super) fn outside(after: &Vector, surface: &Surface, setup: &Setup, is_endless: bool) -> Limit {
    let seconds = setup.frame.seconds;
    let direction = direction_of(after[HEADING]);
    let travel = travel(after, setup);
    let ends = surface.edges.iter().filter(|_| !is_endless).filter_map(|edge| {
        let past = Plane { normal: -edge.plane.normal, distance: -edge.plane.distance - edge.end? };
        let margin = EDGE_MARGIN * setup.margin_share + setup.spare + setup.over_top * past.normal.z.max(0.0);
        let mut limit = in_front(after, &past, margin);
        // On the way out the frame must start past the end. On the way in, the next must not get there.
        let outward = past.normal.dot(travel);
        let turning = past.normal.truncate().dot(direction.perp()) * after[SPEED];
        limit.excess += outward.abs();
        limit.slopes[3] = (HEADING, turning * seconds * outward.signum());
        limit.slopes[4] = (VZ, past.normal.z * seconds * outward.signum());
        Some(limit)
    });
    // No margin at a seam: a shallow one leaves no room for it, and touching the next plane early is harmless.
    let margin = if setup.surface.is_some() { 0.0 } else { plane_margin(setup, 0.0) };
    let front = in_front(after, &surface.plane, margin);
    ends.fold(front, |least, limit| if limit.excess < least.excess { limit } else { least })
}
