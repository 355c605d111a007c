//! The drafts that a search over a course starts from.
//!
//! Lines come in kinds that the solver cannot turn into each other. One boards late, out of a swing toward the ramp's
//! foot. Another comes in early over its top. Which is best depends on the course, and differs for a hand.

use std::ops::RangeInclusive;

use glam::DVec2;

use super::course::SlideCourse;
use super::draft::Draft;
use crate::line::goals::jump::Aim;
use crate::line::model::{NEXT_STRETCH, SIDE};
use crate::line::plan::{Outset, Plan};

/// Each seed takes off above this share of the ramp's usable height. A distance is first sought so many degrees to
/// the left.
const SEEDS: [(f64, f64); 5] = [(0.85, -15.0), (0.6, -15.0), (0.97, 15.0), (0.35, 15.0), (0.1, -15.0)];
/// The first seed keeps its take-off and the time of its touch for so many rounds, and so stays a late one.
const STEADY_ROUNDS: usize = 5;
/// So does a twin that takes off this much nearer to the foot, and has to cross the ramp.
const ASIDE: f64 = 160.0;
/// A seed flies on for at least this long after the ramp, and for a ledge half as long.
const LAST_FLIGHT_MSEC: usize = 600;
/// Drafts are of one kind unless they differ this many times as much as alike ones do.
const KIND: f64 = 3.0;

/// A hand is tried with each of these numbers of changes of keys before the ramp: in a swing, along the best `engine`
/// draft, and along the best of another kind.
const CHANGES_IN_SWING: RangeInclusive<usize> = 2..=6;
const CHANGES_ALONG: [RangeInclusive<usize>; 2] = [1..=4, 1..=2];
/// A swing is one strafe away from the ramp that lasts this long, up to the touch.
const SWING_MSEC: usize = 380;
/// After the ramp a hand changes keys at most once in this long.
const STRAFE_MSEC: f64 = 120.0;
/// The price of a rough view that it begins with, for a distance and for a ledge.
const ROUGHNESS_PRICES: [f64; 2] = [12.0, 5.0];

impl SlideCourse {
    /// The `engine` drafts, with the steady one first.
    pub(super) fn seeds(&self, aim: Aim) -> Vec<Draft> {
        let mut seeds = SEEDS.into_iter().filter_map(|seed| self.seed(aim, seed));
        let Some(first) = seeds.next() else { return Vec::new() };
        let mut aside = first.plan.clone();
        aside.outset.player.origin.y = (first.flight.takeoff.y + ASIDE).min(self.takeoff_sides()[1]);
        let aside = Draft { first_way: first.first_way, ..Draft::new(*self, aim, aside) };
        let steady = [first, aside].map(|seed| Draft { keeps_takeoff: true, ..seed }.shaped(STEADY_ROUNDS));
        steady.into_iter().chain(seeds.map(|seed| seed.shaped(1))).filter(Draft::is_sound).collect()
    }

    fn seed(&self, aim: Aim, (touch_share, way_deg): (f64, f64)) -> Option<Draft> {
        let corners = self.surface().corners;
        let [least, most] = self.takeoff_sides();
        let above = corners[0].lerp(corners[3], (self.platform / self.height).min(1.0) * touch_share);
        let scripted = self.scripted(&self.task(aim, above.y.clamp(least, most)).0)?;
        let mut plan = Plan::like_player(&scripted, Outset::at_start(&scripted), None, true)?;

        // The script hardly rises from the ramp, and the solver lengthens a flight only slowly.
        let flight_msec = if aim == Aim::Ledge { LAST_FLIGHT_MSEC / 2 } else { LAST_FLIGHT_MSEC };
        let count =
            plan.legs.len().max(plan.last_on_slope(&scripted)? + flight_msec / usize::from(self.msec));
        let (leg, mut knot) = (*plan.legs.last()?, plan.knots.last()?.clone());
        knot.variables[SIDE] = 0.0;
        plan.legs.resize(count, leg);
        plan.knots.resize(count + 1, knot);
        Some(Draft {
            first_way: Some(DVec2::from_angle(way_deg.to_radians())),
            ..Draft::new(*self, aim, plan)
        })
    }
}

/// The `human` drafts, from the solved `engines` with the best first, and the `steady` seed.
pub(super) fn for_the_hand(engines: &[Draft], steady: &Draft) -> Vec<Draft> {
    let Some(best) = engines.first() else { return Vec::new() };
    let late = if best.is_like(steady, KIND) { best } else { steady };
    let kinds = [best].into_iter().chain(engines.iter().find(|other| !other.is_like(best, KIND)));
    let along = kinds
        .zip(CHANGES_ALONG)
        .flat_map(|(kind, changes)| changes.filter_map(|before| kind.strafed(before)));
    let swinging = CHANGES_IN_SWING.filter_map(|before| late.strafed(before)?.swinging(before));
    along.chain(swinging).map(|draft| draft.shaped(1)).collect()
}

impl Draft {
    /// A `human` draft along this `engine` one, with so many changes of keys `before` the ramp.
    fn strafed(&self, before: usize) -> Option<Self> {
        let is_for_ledge = self.flight.aim == Aim::Ledge;
        let last_flight_msec = self.plan.lasts(self.plan.stretches().last()?) * f64::from(self.course.msec);
        // A ledge needs only the one change that ends the turn.
        let wanted = if is_for_ledge { 1 } else { (last_flight_msec / STRAFE_MSEC) as usize };
        let after = wanted.clamp(1, self.task.hand.move_key_changes - before);
        // The last strafe before the ramp, and the first after it, have the ramp's key.
        let first_side = if before.is_multiple_of(2) { -1.0 } else { 1.0 };
        let mut plan = self.plan.with_strafes(&self.task, &[(before + 1, first_side), (after + 1, -1.0)])?;
        plan.roughness_price = ROUGHNESS_PRICES[usize::from(is_for_ledge)];
        Some(Self::new(self.course, self.flight.aim, plan))
    }

    /// The same draft with a swing for the last of its strafes `before` the ramp's key. Absent if its first flight is too short.
    fn swinging(mut self, before: usize) -> Option<Self> {
        let touch = self.plan.first_flight();
        let swing = (SWING_MSEC / usize::from(self.course.msec)).min(touch / 2);
        let mut ends: Vec<usize> = self.plan.stretches().iter().map(|legs| legs.end).collect();
        if ends.get(before) != Some(&touch) || touch <= swing + before {
            return None;
        }
        (1..before).for_each(|strafe| ends[strafe - 1] = (touch - swing - 1) * strafe / (before - 1));
        ends[before - 1] = touch - 1;
        self.plan.end_stretches_at(&ends);
        self.plan.knots.iter_mut().for_each(|knot| knot.variables[NEXT_STRETCH] = 1.0);
        self.plan.follow_knots(&self.task, false);
        Some(self)
    }
}
