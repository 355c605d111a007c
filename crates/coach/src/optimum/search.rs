//! Finds the best line on a slope, with as many frames as the player had.

use std::ops::Range;

use glam::DVec3;
use kzdem_physics::{Plane, Player};

use super::Objective;
use super::course::{Control, Course, SLOW_SPEED, Stride};
use crate::line::Hand;
use crate::line::model::ALONG;
use crate::line::plan::{Outset, Plan};
use crate::line::program::{EDGE_SLOTS, END_SLOTS};
use crate::line::referee::exit_slack;
use crate::line::search::{Found, better, solve_firm};
use crate::line::task::{Footprint, Goal, Task};
use crate::line::terrain::{Edge, Surface, Terrain};

/// A search starts again at most this often, and only while that gains this share.
const MAX_RESTARTS: usize = 8;
const RESTART_GAIN: f64 = 0.001;

/// Where a line may go.
pub(super) struct Bounds {
    /// It stays in front of each.
    pub limits: Vec<Plane>,
    /// It ends on this.
    pub exit: Plane,
}

impl Bounds {
    /// The objective of a line that keeps the bounds and ends with `player`.
    pub fn value(&self, course: &Course<'_>, player: &Player) -> f64 {
        course.score_at(
            player,
            if self.exit.normal == DVec3::Z { player.origin.z } else { course.exit.origin.z },
        )
    }

    pub fn hold(&self, line: &[Stride]) -> bool {
        let origins = || line.iter().map(|stride| stride.player.origin);
        let meets_exit =
            origins().next_back().is_some_and(|end| self.exit.height_of(end).abs() <= exit_slack(&self.exit));
        meets_exit
            && self
                .limits
                .iter()
                .all(|limit| origins().all(|origin| -limit.height_of(origin) <= exit_slack(limit)))
    }
}

/// A leg, a plane, and the worth of each unit behind it.
type Price = (usize, Plane, f64);

fn cost(prices: &[Price], line: &[Stride]) -> f64 {
    prices.iter().map(|(at, plane, price)| -plane.height_of(line[*at].player.origin) * price).sum()
}

/// The best line found.
pub(super) struct Solution {
    pub controls: Vec<Control>,
    pub line: Vec<Stride>,
    pub is_converged: bool,
    /// What passing each limit in a leg, and each side of the exit, by one unit would be worth.
    limit_prices: Vec<Price>,
    exit_prices: Vec<Price>,
}

impl Solution {
    /// A line that no bound holds back.
    pub fn unbounded(course: &Course<'_>, control: Control) -> Self {
        let line = course.ride(|_, _| control);
        Self {
            controls: vec![control; course.legs.len()],
            line,
            is_converged: true,
            limit_prices: Vec::new(),
            exit_prices: Vec::new(),
        }
    }

    /// The price of what `line` takes from the limits.
    pub fn limit_cost(&self, line: &[Stride]) -> f64 {
        cost(&self.limit_prices, line)
    }

    /// The price of its missing the exit.
    pub fn exit_cost(&self, line: &[Stride]) -> f64 {
        cost(&self.exit_prices, line)
    }

    fn of(course: &Course<'_>, bounds: &Bounds, found: &Found) -> Self {
        let commands = &found.played.commands;
        let line = course.ride(|at, _| Control::Exactly(commands[at]));
        let control = |stride: &Stride| {
            let u = stride
                .acceleration
                .filter(|key| key.velocity.length() > 0.0)
                .map(|key| key.velocity.angle_to(key.direction));
            u.map_or(Control::Exactly(stride.command), |u| Control::OneKey(u.to_degrees()))
        };
        let behind = Plane { normal: -bounds.exit.normal, distance: -bounds.exit.distance };
        let prices = |slots: Range<usize>, planes: &[Plane]| {
            let knots = found.plan.knots[1..].iter().enumerate();
            let all = knots.flat_map(|(at, knot)| {
                slots.clone().zip(planes).map(move |(slot, &plane)| (at, plane, knot.prices[slot]))
            });
            all.filter(|&(_, _, price)| price > 0.0).collect()
        };
        Self {
            controls: line.iter().map(control).collect(),
            line,
            is_converged: found.is_converged,
            limit_prices: prices(EDGE_SLOTS..END_SLOTS, &bounds.limits),
            exit_prices: prices(END_SLOTS..END_SLOTS + 2, &[bounds.exit, behind]),
        }
    }
}

fn task(course: &Course<'_>, bounds: &Bounds) -> Task<'static> {
    let own = course.own_commands();
    let edges = bounds.limits.iter().map(|&plane| Edge { plane, end: None }).collect();
    let surface = Surface { plane: course.plane, edges, corners: Vec::new(), is_for_any_hull: true };
    // A line that leaves over the end of the map's ramp is scored as if at the player's exit height.
    let scored_z = (bounds.exit.normal != DVec3::Z).then_some(course.exit.origin.z);
    Task {
        start: course.start,
        settings: *course.settings(),
        last_command: own[0],
        last_turn_deg: 0.0,
        hand: Hand::of(&own),
        track: course.legs.iter().map(|leg| Footprint { player: leg.after, surface: Some(0) }).collect(),
        terrain: Terrain { surfaces: vec![surface], scene: None },
        is_revealed: true,
        goal: Goal::Exit { plane: bounds.exit, worth: course.worth(), scored_z },
        headings: course.headings,
        last_touch_s: f64::INFINITY,
        own,
    }
}

/// Absent if no line was found that keeps the bounds.
pub(super) fn solve(course: &Course<'_>, bounds: &Bounds, player: f64) -> Option<Solution> {
    let mut task = task(course, bounds);
    let mut best = from_every_seed(course, &task, player)?;
    // A slow line has many hills near it, so the search starts again from its own result until that stays.
    for _ in 0..if is_slow(course) || !best.is_converged { MAX_RESTARTS } else { 0 } {
        task.own.clone_from(&best.played.commands);
        task.track = best.played.states().map(|&player| Footprint { player, surface: Some(0) }).collect();
        let least = best.played.value + RESTART_GAIN * best.played.value.abs();
        match from_every_seed(course, &task, f64::MIN).filter(|next| next.played.value > least) {
            Some(next) => best = next,
            None => break,
        }
    }
    Some(Solution::of(course, bounds, &best)).filter(|solution| bounds.hold(&solution.line))
}

fn is_slow(course: &Course<'_>) -> bool {
    course.legs.iter().any(|leg| leg.after.speed() < SLOW_SPEED) || course.start.speed() < SLOW_SPEED
}

fn from_every_seed(course: &Course<'_>, task: &Task<'_>, player: f64) -> Option<Found> {
    let own = Plan::like_player(task, Outset::at_start(task), None, true)?;
    let mut best = solve_firm(task, own.clone());

    // Other hills: an even push, and for height or distance a dive first and a late pull.
    let key = course.usual_key();
    let even = key.target_speed - key.dv(0.0).min(key.target_speed) / 2.0;
    let dive = [key.target_speed - 2.0, key.best_along()];
    let is_slow = is_slow(course);
    for (ends, is_wanted) in [([even; 2], is_slow), (dive, course.objective != Objective::Speed)] {
        if is_wanted || best.as_ref().is_none_or(|best| best.played.value <= player) {
            let mut plan = own.clone();
            let count = plan.legs.len() as f64;
            for (at, knot) in plan.knots.iter_mut().enumerate() {
                knot.variables[ALONG] = ends[0] + (ends[1] - ends[0]) * at as f64 / count;
            }
            if is_slow {
                plan.follow_heights(task, course.forward.truncate(), course.side);
            } else {
                plan.follow_knots(task, true);
            }
            best = better(best, solve_firm(task, plan));
        }
    }
    best.filter(|best| best.played.commands.len() == course.legs.len())
}
