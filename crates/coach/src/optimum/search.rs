//! Finds the best line on a slope: sequential quadratic programming over a spline of V·cos u.

use std::cell::RefCell;

use glam::DVec3;
use kzdem_physics::{Plane, Player};
use slsqp::{Func, StopTols};

use super::course::{Control, Course, Stride};
use crate::cholesky;

/// More knots than this cost time and add under 0.01 % to the result.
const MAX_KNOTS: usize = 24;
/// Each limit is checked at its closest point in each of this many parts of the line.
const MAX_PARTS: usize = 10;
const MAX_EVALUATIONS: usize = 80;
/// The solver is started again from its result until that gains less than the next.
const MAX_ROUNDS: usize = 5;
const MIN_PROGRESS: f64 = 0.005;
/// What a unit beyond the tolerance costs a line in the choice of the best: more than it can gain.
const PENALTY: f64 = 500.0;
const DIFFERENCE_STEP: f64 = 1e-5;
/// How far a line may cross a limit or miss the exit, in units.
const TOLERANCE: f64 = 0.008;
/// The same for the line as the engine rounds it.
const ROUNDED_TOLERANCE: f64 = 0.25;
/// And at the end of a ramp, which steering cannot correct and a frame passes by several units anyway.
const SIDEWAYS_TOLERANCE: f64 = 2.0;
/// The V·cos u that corrects 1 u/s, and 1 unit, of straying from the smooth line.
const TRACKING: (f64, f64) = (0.6, 4.0);
const MAX_CORRECTION: f64 = 1.0;
/// The same for a line that is held loosely to another, for each second that a command lasts.
const HOLDING: (f64, f64) = (10.0, 15.0);

/// Where a line may go.
pub(super) struct Bounds {
    /// It stays in front of each.
    pub limits: Vec<Plane>,
    /// It ends on this.
    pub exit: Plane,
}

impl Bounds {
    /// Each is at most 0 for a line that keeps the bounds; the last two are the exit's.
    fn violations(&self, origins: &[DVec3]) -> impl Iterator<Item = f64> {
        let parts = move || origins.chunks(origins.len().div_ceil(MAX_PARTS));
        let depth = |limit: &Plane, part: &[DVec3]| {
            part.iter().map(|&origin| -limit.height_of(origin)).fold(f64::MIN, f64::max)
        };
        let miss = origins.last().map_or(0.0, |&origin| self.exit.height_of(origin));
        self.limits
            .iter()
            .flat_map(move |limit| parts().map(move |part| depth(limit, part)))
            .chain([miss, -miss])
    }

    /// The objective of a line that keeps the bounds and ends with `player`.
    pub fn value(&self, course: &Course<'_>, player: &Player) -> f64 {
        course.score_at(
            player,
            if self.exit.normal == DVec3::Z { player.origin.z } else { course.exit.origin.z },
        )
    }

    pub fn hold(&self, line: &[Stride]) -> bool {
        let origins: Vec<DVec3> = line.iter().map(|stride| stride.player.origin).collect();
        let allowed =
            |plane: &Plane| if plane.normal.z.abs() < 0.1 { SIDEWAYS_TOLERANCE } else { ROUNDED_TOLERANCE };
        let misses_exit =
            origins.last().is_some_and(|&end| self.exit.height_of(end).abs() > allowed(&self.exit));
        !misses_exit
            && self
                .limits
                .iter()
                .all(|limit| origins.iter().all(|&origin| -limit.height_of(origin) <= allowed(limit)))
    }
}

/// The best line found from one start.
pub(super) struct Solution {
    pub controls: Vec<Control>,
    pub line: Vec<Stride>,
    /// What crossing each bound by one unit would be worth, in the order of the violations.
    prices: Vec<f64>,
}

impl Solution {
    /// A line that no bound holds back.
    pub fn unbounded(course: &Course<'_>, control: Control) -> Self {
        Self {
            controls: vec![control; course.legs.len()],
            line: course.ride(|_, _| control),
            prices: Vec::new(),
        }
    }

    /// The price of what `line` takes from the limits, and from the exit.
    pub fn costs(&self, bounds: &Bounds, line: &[Stride]) -> (f64, f64) {
        let origins: Vec<DVec3> = line.iter().map(|stride| stride.player.origin).collect();
        let costs: Vec<f64> = bounds
            .violations(&origins)
            .zip(&self.prices)
            .map(|(violation, price)| violation * price)
            .collect();
        let (limits, exit) = costs.split_at(costs.len().saturating_sub(2));
        (limits.iter().sum(), exit.iter().sum())
    }
}

/// What the spline stands for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Start {
    /// V·cos u itself, beginning as a straight line between these two values.
    Level([f64; 2]),
    /// V·cos u, beginning at this value, plus what steers back to an even climb from the start to the exit.
    /// Over seconds a line with no such steering runs away from any change, and the solver loses it.
    Held(f64),
    /// A change to the player's own, plus what steers back to the player's line.
    Own,
}

struct Problem<'a> {
    course: &'a Course<'a>,
    bounds: &'a Bounds,
    start: Start,
    knots: usize,
    /// V·cos u per unit of a variable, such that the objective curves by about 1.
    scale: f64,
    /// The least and the greatest value of each variable.
    ranges: Vec<(f64, f64)>,
}

/// The objective, negated, and then the violations, with their gradients.
#[derive(Default, Clone)]
struct Evaluation {
    point: Vec<f64>,
    values: Vec<f64>,
    players: Vec<Player>,
    /// By variable; filled when first asked for.
    gradients: Vec<Vec<f64>>,
}

impl Evaluation {
    /// Less is better. The solver nears a bound from outside, so a small violation is free.
    fn merit(&self) -> f64 {
        self.values[0]
            + PENALTY * self.values[1..].iter().map(|violation| violation - TOLERANCE).fold(0.0, f64::max)
    }
}

impl Problem<'_> {
    fn control(&self, point: &[f64], at: usize, player: &Player) -> Control {
        let place = at as f64 * (self.knots - 1) as f64 / (self.course.legs.len() - 1).max(1) as f64;
        let (knot, share) = (place as usize, place.fract());
        let along =
            self.scale * (point[knot] * (1.0 - share) + point.get(knot + 1).map_or(0.0, |next| next * share));
        let Course { start, exit, legs, usual_s, .. } = self.course;
        let hold = |z: f64, vz: f64| {
            usual_s * (HOLDING.0 * (player.velocity.z - vz) + HOLDING.1 * (player.origin.z - z))
        };
        match self.start {
            Start::Level(_) => Control::Along(self.course.along_in(at, along)),
            Start::Held(_) => {
                let rise = (exit.origin.z - start.origin.z) / legs.len() as f64;
                let hold = hold(start.origin.z + rise * at as f64, rise / usual_s);
                Control::Along(self.course.along_in(at, along + hold))
            }
            Start::Own => shifted(legs[at].control, along + hold(legs[at].z, legs[at].vz), player),
        }
    }

    /// Replays the smooth line from leg `from` on, over `players`.
    fn values(&self, point: &[f64], from: usize, players: &mut [Player]) -> Vec<f64> {
        for at in from..players.len() {
            let before = at.checked_sub(1).map_or(&self.course.start, |earlier| &players[earlier]);
            players[at] = self.course.stride(at, before, self.control(point, at, before), true).player;
        }
        let origins: Vec<DVec3> = players.iter().map(|player| player.origin).collect();
        [-self.bounds.value(self.course, &players[players.len() - 1])]
            .into_iter()
            .chain(self.bounds.violations(&origins))
            .collect()
    }

    fn evaluate(&self, point: &[f64]) -> Evaluation {
        let mut players = vec![self.course.start; self.course.legs.len()];
        Evaluation {
            point: point.into(),
            values: self.values(point, 0, &mut players),
            players,
            gradients: Vec::new(),
        }
    }

    fn differentiate(&self, at: &mut Evaluation) {
        // A knot changes nothing before the knot ahead of it, so going backward keeps the start intact.
        let mut players = at.players.clone();
        let gradient = |knot: usize| {
            let mut point = at.point.clone();
            // Into the knot's range, so that a corner at its end is not crossed.
            let step = DIFFERENCE_STEP.copysign(self.ranges[knot].1 - DIFFERENCE_STEP - point[knot]);
            point[knot] += step;
            let from = knot.saturating_sub(1) * (players.len() - 1) / (self.knots - 1).max(1);
            let values = self.values(&point, from, &mut players);
            values.iter().zip(&at.values).map(|(moved, value)| (moved - value) / step).collect()
        };
        at.gradients = (0..self.knots).rev().map(gradient).collect();
        at.gradients.reverse();
    }

    /// The multipliers that best balance the objective's gradient against those of the bounds in force.
    fn prices(&self, best: &Evaluation) -> Vec<f64> {
        let count = best.values.len() - 1;
        let active: Vec<usize> = (1..count).filter(|&index| best.values[index] > -10.0 * TOLERANCE).collect();
        let is_free = |knot: &usize| {
            (self.ranges[*knot].0 + 1e-3..self.ranges[*knot].1 - 1e-3).contains(&best.point[*knot])
        };
        let free: Vec<&Vec<f64>> =
            (0..self.knots).filter(is_free).map(|knot| &best.gradients[knot]).collect();
        let product =
            |one: usize, other: usize| free.iter().map(|slopes| slopes[one] * slopes[other]).sum::<f64>();
        let mut gram: Vec<f64> =
            active.iter().flat_map(|&row| active.iter().map(move |&column| product(row, column))).collect();
        let ridge = 1e-9 + 1e-6 * gram.iter().step_by(active.len() + 1).sum::<f64>();
        gram.iter_mut().step_by(active.len() + 1).for_each(|diagonal| *diagonal += ridge);
        let moment: Vec<f64> = active.iter().map(|&row| -product(row, 0)).collect();
        let mut prices = vec![0.0; count];
        for (&index, price) in active.iter().zip(cholesky::solve(gram, moment).unwrap_or_default()) {
            prices[index - 1] = price;
        }
        prices
    }
}

/// `control` with V·cos u larger by `change`.
fn shifted(control: Control, change: f64, player: &Player) -> Control {
    match control {
        Control::Along(along) => Control::Along(along + change),
        Control::U(u_deg) => {
            Control::U(u_deg - (change / player.speed().max(20.0)).to_degrees() * u_deg.signum())
        }
        other => other,
    }
}

/// Runs the solver from `initial`, and returns the best line that it passed.
fn descend(problem: &Problem<'_>, initial: &[f64]) -> Evaluation {
    let latest = RefCell::new(problem.evaluate(initial));
    let best = latest.clone();
    let read = |index: usize, point: &[f64], gradient: Option<&mut [f64]>| {
        let mut latest = latest.borrow_mut();
        if latest.point != point {
            *latest = problem.evaluate(point);
            if latest.merit() < best.borrow().merit() {
                best.replace(latest.clone());
            }
        }
        if let Some(gradient) = gradient {
            if latest.gradients.is_empty() {
                problem.differentiate(&mut latest);
            }
            gradient.iter_mut().zip(&latest.gradients).for_each(|(slope, slopes)| *slope = slopes[index]);
        }
        latest.values[index] - if index > 0 { TOLERANCE / 4.0 } else { 0.0 }
    };
    let function =
        |index| move |point: &[f64], gradient: Option<&mut [f64]>, _: &mut ()| read(index, point, gradient);
    let functions: Vec<_> = (0..latest.borrow().values.len()).map(function).collect();
    // The crate calls constraints as if they had the objective's type, so all share one.
    let functions: Vec<&dyn Func<()>> = functions.iter().map(|function| function as &dyn Func<()>).collect();
    let tolerances = StopTols { ftol_abs: 1e-4, ..StopTols::default() };
    _ = slsqp::minimize(
        functions[0],
        initial,
        &problem.ranges,
        &functions[1..],
        (),
        MAX_EVALUATIONS,
        Some(tolerances),
    );
    best.take()
}

/// Absent if no line from `start` keeps the bounds.
pub(super) fn solve(course: &Course<'_>, bounds: &Bounds, start: Start) -> Option<Solution> {
    let (legs, speed, key) =
        (course.legs.len(), course.start.velocity.length().max(100.0), course.usual_key());
    let knots = legs.min(MAX_KNOTS);
    let scale = (speed * knots as f64 / legs as f64).sqrt();
    // Beyond the target speed a key does nothing, and gives the search nothing to go by.
    let [least, corner, most] =
        [-speed, (key.target_speed - key.max_dv).max(-speed), key.target_speed - 1e-3]
            .map(|along| along / scale);
    if !(corner < most && (most - least).is_finite()) {
        return None;
    }
    let ([from, to], range) = match start {
        Start::Level(ends) => (ends.map(|along| (along / scale).clamp(corner, most)), (corner, most)),
        Start::Held(along) => ([along / scale; 2], (least, -least)),
        Start::Own => ([0.0; 2], (least, -least)),
    };
    let initial: Vec<f64> = (0..knots).map(|knot| from + (to - from) * knot as f64 / knots as f64).collect();
    let mut problem = Problem { course, bounds, start, knots, scale, ranges: vec![range; knots] };
    let mut best = descend(&problem, &initial);
    // dV has a corner where it reaches its limit, on which the solver would stall. So each knot is kept
    // to one side of it, and those that end on it are tried on the other.
    for _ in 0..MAX_ROUNDS {
        let is_on_corner =
            |value: f64| matches!(start, Start::Level(_)) && least < corner && (value - corner).abs() < 1e-3;
        let mut point = best.point.clone();
        for (range, value) in problem.ranges.iter_mut().zip(&mut point) {
            if is_on_corner(*value) {
                (*range, *value) = (if range.0 == corner { (least, corner) } else { (corner, most) }, corner);
            }
        }
        let next = descend(&problem, &point);
        let progress = best.merit() - next.merit();
        if progress > 0.0 {
            best = next;
        }
        if progress < MIN_PROGRESS {
            break;
        }
    }

    problem.differentiate(&mut best);
    let mut controls = Vec::with_capacity(legs);
    let line = course.ride(|at, player| {
        let smooth = at.checked_sub(1).map_or(&course.start, |earlier| &best.players[earlier]);
        let above = TRACKING.0 * (player.velocity.z - smooth.velocity.z)
            + TRACKING.1 * (player.origin.z - smooth.origin.z);
        controls.push(shifted(
            problem.control(&best.point, at, player),
            above.clamp(-MAX_CORRECTION, MAX_CORRECTION),
            player,
        ));
        controls[at]
    });
    bounds.hold(&line).then(|| Solution { controls, line, prices: problem.prices(&best) })
}
