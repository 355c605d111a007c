//! A plan over a course while the solver works on it. The solver also moves its take-off across the platform.

use std::rc::Rc;

use glam::DVec2;
use kzdem_physics::Hull;
use kzdem_solver::{Effort, Status, improve};

use super::course::SlideCourse;
use super::retime::Turning;
use crate::line::goals::jump::{Aim, Flight, OVERLAP};
use crate::line::model::{HEADING, ORIGIN, SIDE, SPEED, VZ, origin_of};
use crate::line::plan::{Leeway, Outset, Plan};
use crate::line::program::Program;
use crate::line::task::Task;

/// The weight of the limits, and how soft dV's corners are, in each round. The last is repeated.
const ROUNDS: [(f64, f64); 6] = [(0.08, 2.0), (0.15, 1.5), (0.4, 1.0), (0.8, 0.5), (1.5, 0.3), (3.0, 0.1)];
/// So many of them give a seed its rough shape. A plan that has one already begins after them.
const SHAPING_ROUNDS: usize = 2;
/// A ledge gains less than a distance from passing a limit, so its limits weigh this share.
const LEDGE_WEIGHT: f64 = 0.25;
/// The view moves in steps, so a line in frames of 1 ms cannot keep to a sharper corner than this.
const LEAST_SOFTNESS: f64 = 0.3;
const MAX_STEPS: usize = 20;
/// Steps end when they gain less than this share of the value, and rounds when they gain less than the next.
const STEP_TOLERANCE: f64 = 5e-6;
const ROUND_TOLERANCE: f64 = 1e-4;
/// A plan that passes its limits by at most this many units keeps them. Within the next it is near them.
pub(super) const KEPT: f64 = 0.1;
pub(super) const NEAR_LIMITS: f64 = 1.0;
/// Past this many it is wrecked.
const WRECKED: f64 = 10.0;
/// Limits that a draft comes no nearer to weigh twice as much in each round, up to this many times.
const MAX_STRICTNESS: f64 = 8.0;
/// Slack limits add at most this share to a promise.
const MAX_CREDIT: f64 = 0.002;
/// A stretch gets new frames once its own are this share too long or too short.
const MAX_STRETCH: f64 = 0.03;
/// Two drafts are alike if their times differ by less than so many milliseconds, and their ends by so many units.
const ALIKE_MSEC: f64 = 15.0;
const ALIKE_UNITS: f64 = 40.0;
/// A `human` plan keeps this many units from edges in frames of 10 ms, since its pilot cannot steer back at once.
const HAND_MARGIN: f64 = 0.3;

#[derive(Clone)]
pub(super) struct Draft {
    pub course: SlideCourse,
    pub task: Task<'static>,
    pub flight: Flight,
    pub plan: Plan,
    /// The direction in which a distance is sought while the plan takes shape.
    pub first_way: Option<DVec2>,
    /// The solver may not move its take-off.
    pub keeps_takeoff: bool,
    /// How many rounds it has had.
    pub rounds: usize,
    /// About what its line will be worth, and by how much the last round changed that.
    pub promise: f64,
    pub change: f64,
    /// By how much it passes its worst limit.
    pub excess: f64,
    /// How many times as much as usual its limits weigh, since it came no nearer to them.
    pub strictness: f64,
    /// Why its last round ended, and how soft dV's corners were in that.
    pub status: Status,
    pub softness: f64,
}

impl Draft {
    pub fn new(course: SlideCourse, aim: Aim, mut plan: Plan) -> Self {
        let (task, flight) = course.planned_task(aim, plan.outset.player.origin.y);
        plan.outset = Outset::at_start(&task);
        if plan.hand.is_some() {
            plan.hand = Some(task.line_hand);
            plan.least_hold = course.least_hold();
            plan.margin = HAND_MARGIN * course.shortness();
        }
        Self {
            course,
            task,
            flight,
            plan,
            first_way: None,
            keeps_takeoff: false,
            rounds: 0,
            promise: f64::MIN,
            change: f64::MAX,
            excess: f64::MAX,
            strictness: 1.0,
            status: Status::OutOfSteps,
            softness: 1.0,
        }
    }

    /// The size of its value, of which tolerances are shares. No plain jump gives much less.
    pub fn scale(&self) -> f64 {
        self.promise.max(if self.flight.aim == Aim::Ledge { 60.0 } else { 250.0 })
    }

    /// It has had every kind of round.
    fn is_ripe(&self) -> bool {
        self.rounds >= ROUNDS.len()
    }

    /// It stays far from its limits, however much they weigh.
    pub fn is_stuck(&self) -> bool {
        self.strictness >= MAX_STRICTNESS && self.excess > NEAR_LIMITS
    }

    /// More rounds would not help it.
    pub fn is_at_rest(&self) -> bool {
        let has_settled = self.change.abs() < ROUND_TOLERANCE * self.scale() && self.excess < KEPT;
        self.is_ripe() && has_settled || self.is_stuck()
    }

    /// Whether it has come to the same line as `other`, give or take `times` the usual difference.
    pub fn is_like(&self, other: &Self, times: f64) -> bool {
        let [own, others] = [self, other].map(|draft| {
            let count = draft
                .plan
                .stretches()
                .iter()
                .take_while(|legs| legs.start <= draft.plan.first_flight())
                .count();
            draft.plan.times()[..count].to_vec()
        });
        let most_frames = times * ALIKE_MSEC / f64::from(self.course.msec);
        // With time to spare before the ramp, any take-off is as good.
        let is_as_good = (self.promise - other.promise).abs() < ROUND_TOLERANCE * self.scale();
        own.len() == others.len()
            && own.iter().zip(&others).all(|(own, other)| (own - other).abs() < most_frames)
            && (is_as_good
                || (self.flight.takeoff.y - other.flight.takeoff.y).abs() < 2.0 * times * ALIKE_UNITS)
            && (self.flight.aim == Aim::Ledge || self.end().distance(other.end()) < times * ALIKE_UNITS)
    }

    /// Whether a stretch lasts more than `share` longer or shorter than its frames do.
    pub fn is_stretched(&self, share: f64) -> bool {
        self.plan.stretches().iter().any(|legs| {
            let frames = legs.len() as f64;
            (self.plan.lasts(legs) - frames).abs() > (share * frames).max(1.0)
        })
    }

    fn end(&self) -> DVec2 {
        origin_of(&self.plan.knots[self.plan.legs.len()].after).truncate()
    }

    fn travel(&self) -> DVec2 {
        self.end() - self.flight.takeoff.truncate()
    }

    /// What the referee would measure.
    fn value(&self) -> f64 {
        let end = &self.plan.knots[self.plan.legs.len()].after;
        if self.flight.aim == Aim::Ledge {
            return end[ORIGIN + 2] - Hull::Ducked.half_size().z - self.flight.takeoff.z;
        }
        // The plan ends a little above the level.
        let rest_s = self.flight.snap_height() / (-end[VZ]).max(100.0);
        let travel = self.travel() + DVec2::from_angle(end[HEADING]) * end[SPEED] * rest_s;
        Hull::WIDTH
            + if self.flight.aim == Aim::Distance { travel.length() } else { travel.x - 2.0 * OVERLAP }
    }

    /// One round of the solver, with this weight of the limits and softness of dV.
    pub fn solve(&mut self, (weight, softness): (f64, f64)) {
        let aim = self.flight.aim;
        let first_way = self.first_way.filter(|_| self.rounds < SHAPING_ROUNDS);
        let way = first_way.unwrap_or(self.travel().normalize_or(DVec2::X));
        if aim == Aim::Distance && !self.is_ripe() {
            // While the take-off still moves far, only the travel along one direction is measured truly.
            self.task.goal = Rc::new(Flight { aim: Aim::Reach(way), ..self.flight });
        }
        self.plan.leeway = (!self.keeps_takeoff).then(|| Leeway {
            range: self.course.takeoff_sides().map(|y| y - self.flight.takeoff.y),
            // A distance is measured from the take-off, and so shrinks as that moves toward the landing.
            price: if aim == Aim::Distance { way.y } else { 0.0 },
        });
        self.plan.choose_ducks(&self.task);
        self.softness = softness.max(LEAST_SOFTNESS / f64::from(self.course.msec));
        let effort = Effort {
            penalty: if aim == Aim::Ledge { LEDGE_WEIGHT * weight } else { weight },
            max_steps: MAX_STEPS,
            tolerance: STEP_TOLERANCE * self.scale(),
        };
        let end = improve(&Program::new(&self.task, &self.plan, self.softness), &mut self.plan.knots, effort);

        // The take-off that the solver chose becomes the task's.
        let start = &mut self.plan.knots[0];
        let takeoff_y = if end.excess.is_finite() { start.after[ORIGIN + 1] } else { self.flight.takeoff.y };
        (start.variables[SIDE], start.variables[ORIGIN + 1]) = (0.0, takeoff_y);
        (self.task, self.flight) = self.course.planned_task(aim, takeoff_y);
        (self.plan.outset, self.plan.leeway) = (Outset::at_start(&self.task), None);

        // A price that is left over from far outside the limits promises a gain that is not there.
        let promise = self.value() - end.debt.max(-MAX_CREDIT * self.scale());
        (self.promise, self.change) = (promise, promise - self.promise);
        (self.excess, self.status) = (end.excess, end.status);
    }

    /// The model has not broken down, as it does for settings that no game has.
    pub fn is_sound(&self) -> bool {
        self.promise.is_finite() && self.excess.is_finite()
    }

    /// Its next round.
    pub fn advance(&mut self) {
        if !self.is_sound() {
            return;
        }
        if self.rounds > 0 && self.is_stretched(MAX_STRETCH) {
            self.retime(&self.plan.whole(&self.plan.times()));
        }
        let (weight, softness) = ROUNDS[self.rounds.min(ROUNDS.len() - 1)];
        let earlier = self.clone();
        self.solve((self.strictness * weight, softness));
        if earlier.excess < NEAR_LIMITS && self.excess > WRECKED {
            // The last round's feedback overreacted, as it does in a slow climb.
            *self = earlier.clone();
            self.plan.steer_anew(&self.task, &Turning::of(&self.task, &self.plan), softness);
            self.solve((self.strictness * weight, softness));
        }
        if self.is_ripe() && self.excess > KEPT.max(0.7 * earlier.excess) {
            self.strictness = (2.0 * self.strictness).min(MAX_STRICTNESS);
        }
        self.rounds += 1;
        self.plan.may_idle = self.plan.hand.is_some();
        // A seed's view is rough whatever that costs, and the pinned plans of one draft must pay the same.
        if self.rounds > SHAPING_ROUNDS && self.plan.pinned == 0 {
            self.plan.price_roughness();
        }
    }

    /// Its first rounds, in which it meets the ramp when its seed did. Left free while it is still far from its limits,
    /// it would often slip into another seed's kind of line.
    pub fn shaped(mut self, rounds: usize) -> Self {
        self.plan.pinned = self.plan.first_flight();
        (0..rounds).for_each(|_| self.advance());
        (self.plan.pinned, self.keeps_takeoff) = (0, false);
        self
    }

    /// Ends its stretches after these numbers of legs.
    pub fn retime(&mut self, ends: &[usize]) {
        if !self.plan.stretches().iter().map(|legs| legs.end).eq(ends.iter().copied()) {
            let turning = Turning::of(&self.task, &self.plan);
            self.plan.end_stretches_at(ends);
            self.plan.steer_anew(&self.task, &turning, self.softness);
        }
    }

    /// An `engine` draft along this `human` one.
    pub fn freed(&self) -> Self {
        let plan = Plan { margin: 0.0, least_hold: 1, ..self.plan.freed(&self.task) };
        Self { rounds: SHAPING_ROUNDS, ..Self::new(self.course, self.flight.aim, plan) }
    }

    /// The same draft in frames of `msec`.
    pub fn in_frames_of(&self, msec: u8) -> Self {
        let turning = Turning::of(&self.task, &self.plan);
        let mut fine = Self::new(SlideCourse { msec, ..self.course }, self.flight.aim, self.plan.clone());
        fine.plan.shorten_frames(f64::from(self.course.msec) / f64::from(msec));
        fine.plan.end_stretches_at(&fine.plan.whole(&fine.plan.times()));
        fine.plan.steer_anew(&fine.task, &turning, self.softness);
        Self { rounds: SHAPING_ROUNDS, promise: self.promise, ..fine }
    }
}
