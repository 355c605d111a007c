//! What each stage of a plan must keep to: the hand, the direction, the surfaces and the goal.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3};
use kzdem_physics::Plane;

use super::{PLANE_MARGIN, Program, SHARE_USED, Stage};
use crate::line::direction::MIN_HEADING_SPEED;
use crate::line::model::*;
use crate::line::task::{Aim, GATE_HEADING_DEG, Goal};
use crate::line::terrain::{Edge, Surface};
use kzdem_solver::{Knot, Limit, Prices, Vector, direction_of};

/// The model keeps this far from an edge at which a solid ends.
const EDGE_MARGIN: f64 = 0.3;
/// A jump's plan ends at most this many frames before the feet come down through the level.
const LANDING_FRAMES: f64 = 2.0;
/// It keeps this much above the least speed, since a seam can take some at once.
const SPEED_MARGIN: f64 = 1.2;
const HEADING_MARGIN: f64 = 2_f64.to_radians();

// The solver weighs all limits alike, so each is counted in what weighs about as much as a unit of length.
const UNITS_PER_DEGREE: f64 = 2.0;
const UNITS_PER_RADIAN: f64 = 60.0;
/// A frame that pulls away from its plane misses it by only a tenth of a unit.
const PRESSING_WEIGHT: f64 = 30.0;
const UNITS_PER_SECOND: f64 = 300.0;
const UNITS_PER_SPEED: f64 = 0.1;

// The slots of a stage's limits.
const TURN_SLOTS: usize = 0;
const HEADING_SLOTS: usize = 4;
pub(crate) const DEPTH_SLOT: usize = 6;
const TIME_SLOT: usize = 7;
const SOLID_SLOTS: usize = 8;
const OBSTACLE_SLOTS: usize = 12;
pub(crate) const EDGE_SLOTS: usize = 16;
pub(crate) const END_SLOTS: usize = 28;
const SPEED_SLOT: usize = END_SLOTS + 10;
pub(crate) const MAX_OBSTACLES: usize = EDGE_SLOTS - OBSTACLE_SLOTS;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Shift {
    Sooner,
    Later,
}

/// The origin stays `margin` in front of `plane`.
#[inline(always)]
fn in_front(slot: usize, after: &Vector, plane: &Plane, margin: f64) -> Limit {
    let slope = |axis: usize| (ORIGIN + axis, -plane.normal[axis]);
    Limit {
        slot,
        excess: margin - plane.height_of(origin_of(after)),
        slopes: [slope(0), slope(1), slope(2), (0, 0.0), (0, 0.0)],
    }
}

/// Whether [`Program::outside`] is kept whichever way the player heads, which is far quicker to tell.
#[inline(always)]
fn is_well_outside(after: &Vector, surface: &Surface, stage: &Stage, is_endless: bool) -> bool {
    let origin = origin_of(after);
    let reach = EDGE_MARGIN + (after[SPEED] + after[VZ].abs()) * stage.frame.seconds;
    let is_past = |edge: &Edge| edge.end.is_some_and(|end| edge.plane.height_of(origin) + reach < end);
    surface.plane.height_of(origin) > PLANE_MARGIN || !is_endless && surface.edges.iter().any(is_past)
}

impl Program<'_> {
    #[inline(always)]
    pub(super) fn stage_limits(
        &self,
        at: usize,
        after: &Vector,
        prices: &Prices,
        mut visit: impl FnMut(Limit),
    ) {
        let stage = &self.stages[at];
        for (offset, sign) in [(0, 1.0), (1, -1.0)] {
            if let Some([turn_deg, change_deg]) = self.view_deg {
                let weight = sign * UNITS_PER_DEGREE;
                visit(Limit::on(TURN_SLOTS + offset, after, TURN, weight, turn_deg * UNITS_PER_DEGREE));
                visit(Limit::on(
                    TURN_SLOTS + 2 + offset,
                    after,
                    TURN_CHANGE,
                    weight,
                    change_deg * UNITS_PER_DEGREE,
                ));
            }
            // The limit widens smoothly toward a standstill, where the rules have none.
            let widening = (MIN_HEADING_SPEED * 0.8 - after[SPEED]).max(0.0) * UNITS_PER_RADIAN / 4.0;
            let most =
                if sign > 0.0 { self.task.headings.most } else { -self.task.headings.least } - HEADING_MARGIN;
            let mut limit = Limit::on(
                HEADING_SLOTS + offset,
                after,
                HEADING,
                sign * UNITS_PER_RADIAN,
                most * UNITS_PER_RADIAN + widening,
            );
            limit.slopes[1] = (SPEED, f64::from(widening > 0.0) * UNITS_PER_RADIAN / 4.0);
            visit(limit);
        }

        if let Goal::Gate { least_speed, .. } = self.task.goal {
            let most = -least_speed * SPEED_MARGIN * UNITS_PER_SPEED;
            visit(Limit::on(SPEED_SLOT, after, SPEED, -UNITS_PER_SPEED, most));
        }

        let surfaces = &self.task.terrain.surfaces;
        if let Some(surface) = stage.surface {
            self.contact_limits(stage, surface, after, &mut visit);
        }
        let nearest =
            stage.progress.saturating_sub(2).min(surfaces.len().saturating_sub(OBSTACLE_SLOTS - SOLID_SLOTS));
        for (slot, near) in (SOLID_SLOTS..OBSTACLE_SLOTS)
            .zip(nearest..surfaces.len())
            .filter(|&(_, near)| Some(near) != stage.surface)
        {
            // A touch comes from in front, however the line got there.
            let is_next = self.stages.get(at + 1).is_some_and(|next| next.surface == Some(near));
            let is_endless =
                is_next || self.endless.is_some_and(|(from, surface)| at >= from && near == surface);
            if prices[slot] > 0.0 || !is_well_outside(after, &surfaces[near], stage, is_endless) {
                visit(self.outside(slot, after, &surfaces[near], stage, is_endless));
            }
        }
        for (slot, obstacle) in (OBSTACLE_SLOTS..EDGE_SLOTS)
            .zip(&self.obstacles)
            .filter(|(_, obstacle)| obstacle.legs.contains(&at))
        {
            visit(in_front(slot, after, &obstacle.plane, PLANE_MARGIN));
        }
        if self.last_touch == Some(at) && self.first_stretches != (1.0, 1.0) {
            let latest_s = self.task.last_touch_s - stage.frame.seconds;
            visit(Limit::on(TIME_SLOT, after, TIME, UNITS_PER_SECOND, latest_s * UNITS_PER_SECOND));
        }
        if at + 1 == self.stages.len() {
            self.end_limits(after, &mut visit);
        }
    }

    /// A frame that is not clipped by `surface` ends in front of it, or begins past one of its ends.
    fn outside(
        &self,
        slot: usize,
        after: &Vector,
        surface: &Surface,
        stage: &Stage,
        is_endless: bool,
    ) -> Limit {
        let seconds = stage.frame.seconds;
        let direction = direction_of(after[HEADING]);
        let travel = (direction * after[SPEED]).extend(after[VZ]) * seconds;
        let ends = surface.edges.iter().filter(|_| !is_endless).filter_map(|edge| {
            let past = Plane { normal: -edge.plane.normal, distance: -edge.plane.distance - edge.end? };
            let mut limit = in_front(slot, after, &past, EDGE_MARGIN);
            // On the way out the frame must start past the end. On the way in, the next must not get there.
            let outward = past.normal.dot(travel);
            let turning = past.normal.truncate().dot(direction.perp()) * after[SPEED];
            limit.excess += outward.abs();
            limit.slopes[3] = (HEADING, turning * seconds * outward.signum());
            limit.slopes[4] = (VZ, past.normal.z * seconds * outward.signum());
            Some(limit)
        });
        // At a shallow seam a frame comes less near the next plane than any margin, and a miss does no harm.
        let front =
            in_front(slot, after, &surface.plane, if stage.surface.is_some() { 0.0 } else { PLANE_MARGIN });
        ends.fold(front, |least, limit| if limit.excess < least.excess { limit } else { least })
    }

    /// Which way the change of surface before leg `at` has to move, if its limits are not kept.
    pub fn contact_shift(&self, at: usize, knots: &[Knot]) -> Option<Shift> {
        let surfaces = &self.task.terrain.surfaces;
        let [before, after] = [&self.stages[at - 1], &self.stages[at]];
        let is_inside = |surface: usize, leg: usize| {
            self.outside(0, &knots[leg + 1].after, &surfaces[surface], &self.stages[leg], false).excess
        };
        let is_past_end = |surface: usize| {
            let start = origin_of(&knots[at].variables);
            let past = |edge: &Edge| Some(edge.end? + EDGE_MARGIN - edge.plane.height_of(start));
            surfaces[surface].edges.iter().filter_map(past).fold(f64::MIN, f64::max)
        };
        let has_end = |surface: &usize| {
            surfaces[*surface].edges.iter().any(|edge| edge.end.is_some()) && self.endless.is_none()
        };
        let misses =
            after.surface.map(|_| f64::from(after.lands) * PLANE_MARGIN - knots[at + 1].after[DEPTH]);
        let sooner =
            [after.surface.map(|surface| is_inside(surface, at - 1)), before.surface.map(is_past_end)];
        let later = [misses, before.surface.filter(has_end).map(|surface| is_inside(surface, at))];
        let [sooner, later] =
            [sooner, later].map(|excesses| excesses.into_iter().flatten().fold(0.0, f64::max));
        (sooner.max(later) > PLANE_MARGIN / 2.0).then_some(if sooner > later {
            Shift::Sooner
        } else {
            Shift::Later
        })
    }

    #[inline(always)]
    fn contact_limits(
        &self,
        stage: &Stage,
        surface_index: usize,
        after: &Vector,
        visit: &mut impl FnMut(Limit),
    ) {
        let surface = &self.task.terrain.surfaces[surface_index];
        let least_depth = if stage.lands { PLANE_MARGIN } else { 0.0 };
        let weight = if stage.begins_contact { 1.0 } else { PRESSING_WEIGHT };
        visit(Limit::on(DEPTH_SLOT, after, DEPTH, -weight, -least_depth));
        for (slot, edge) in (EDGE_SLOTS..END_SLOTS).zip(&surface.edges) {
            let margin = self.margins[surface_index][slot - EDGE_SLOTS];
            match edge.end {
                // The ramp is known only to where the player's last frame on it started. A slower frame that ends
                // where that one did starts further on.
                None if stage.ends_contact && self.endless.is_some() => {
                    let margin = margin.max(self.exit_margins[surface_index][slot - EDGE_SLOTS]);
                    visit(in_front(slot, after, &edge.plane, margin));
                }
                None => visit(in_front(slot, after, &edge.plane, margin)),
                // The engine clips a frame that starts over the surface, wherever it ends.
                Some(_)
                    if stage.ends_contact && !stage.begins_contact && self.task.terrain.scene.is_some() => {}
                Some(_) if stage.ends_contact => visit(in_front(slot, after, &edge.plane, margin)),
                Some(end) => {
                    let sure_end = edge.sure_end().filter(|_| self.task.flight().is_some()).unwrap_or(end);
                    visit(in_front(slot, after, &edge.plane, margin.max(sure_end + EDGE_MARGIN)));
                }
            }
        }
    }

    /// The frames that it takes to land, after the plan's last, end in front of `plane` too.
    fn still_in_front(&self, slot: usize, after: &Vector, plane: &Plane) -> Limit {
        let seconds = LANDING_FRAMES * self.stages.last().map_or(0.0, |stage| stage.frame.seconds);
        let velocity = direction_of(after[HEADING]) * after[SPEED];
        let mut limit = in_front(slot, after, plane, EDGE_MARGIN);
        limit.excess -= plane.normal.dot(velocity.extend(after[VZ])) * seconds;
        limit.slopes[3] = (HEADING, -plane.normal.truncate().dot(velocity.perp()) * seconds);
        limit.slopes[4] = (VZ, -plane.normal.z * seconds);
        limit
    }

    fn end_limits(&self, after: &Vector, visit: &mut impl FnMut(Limit)) {
        match self.task.goal {
            Goal::Jump(flight) if flight.aim == Aim::Ledge && self.last_touch.is_some() => {}
            Goal::Jump(_) if self.last_touch.is_some() => {
                visit(Limit::on(END_SLOTS, after, ORIGIN + 2, -1.0, -self.end_z));
                if let Some((_, surface)) = self.endless {
                    visit(self.still_in_front(
                        END_SLOTS + 1,
                        after,
                        &self.task.terrain.surfaces[surface].plane,
                    ));
                }
            }
            Goal::Jump(_) => {
                for (slot, weight) in
                    [(END_SLOTS, 10.0 * UNITS_PER_SECOND), (END_SLOTS + 1, -10.0 * UNITS_PER_SECOND)]
                {
                    visit(Limit::on(slot, after, TIME, weight, weight * self.end_s));
                }
            }
            Goal::Gate { origin, heading, .. } => {
                // The largest octagon within the gate, on the plane that the line ends on.
                let normal = self
                    .stages
                    .last()
                    .and_then(|stage| stage.frame.plane)
                    .map_or(DVec3::Z, |plane| plane.normal);
                let level = DVec3::Z.cross(normal).normalize_or(DVec3::X);
                for corner in 0..8 {
                    let side = DVec2::from_angle(TAU * (f64::from(corner) + 0.5) / 8.0);
                    let inward = level * side.x + normal.cross(level) * side.y;
                    let distance = inward.dot(origin) - self.gate_radius * (TAU / 16.0).cos();
                    visit(in_front(
                        END_SLOTS + corner as usize,
                        after,
                        &Plane { normal: inward, distance },
                        0.0,
                    ));
                }
                let heading = heading + TAU * ((after[HEADING] - heading) / TAU).round();
                let most = GATE_HEADING_DEG.to_radians() * SHARE_USED * 2.0 * UNITS_PER_RADIAN;
                for (slot, weight) in
                    [(END_SLOTS + 8, 2.0 * UNITS_PER_RADIAN), (END_SLOTS + 9, -2.0 * UNITS_PER_RADIAN)]
                {
                    visit(Limit::on(slot, after, HEADING, weight, weight * heading + most));
                }
            }
            Goal::Exit { plane, .. } => {
                visit(in_front(END_SLOTS, after, &plane, 0.0));
                visit(in_front(
                    END_SLOTS + 1,
                    after,
                    &Plane { normal: -plane.normal, distance: -plane.distance },
                    0.0,
                ));
            }
        }
    }
}
