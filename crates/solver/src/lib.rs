//! Optimal control by differential dynamic programming (DDP), with an augmented Lagrangian for limits.
//!
//! A line has a few unknowns in each of up to thousands of frames. General solvers treat them as one
//! dense vector, and take cubic time. DDP takes a Newton step in time that is linear in the frames, and
//! gives with it a feedback law that later holds the real, rounded player to the solution.

mod angles;
mod backward;
mod chain;
mod jet;

use std::ops::Range;

pub use angles::direction_of;
use backward::Step;
pub use chain::{Quadratic, Results};
pub use jet::{Jet, Real};

/// The variables of a stage: its state, and its controls at [`CONTROLS`].
pub const SIZE: usize = 13;
/// In a stage's result these places are free, for values that only limits need.
pub const CONTROLS: Range<usize> = 4..7;
/// A stage has at most this many limits.
pub const SLOTS: usize = 40;

pub type Vector = [f64; SIZE];
/// The Lagrange multiplier of each of a stage's limits: what crossing it by one unit would be worth.
pub type Prices = [f64; SLOTS];

/// The shares of a Newton step that are tried, in order.
const STEP_SHARES: [f64; 6] = [1.0, 0.5, 0.25, 0.1, 0.03, 0.01];
const MIN_DAMPING: f64 = 1e-5;
const MAX_DAMPING: f64 = 1e5;

/// Something that must not exceed zero after a stage.
#[derive(Debug, Clone, Copy)]
pub struct Limit {
    /// Which of the stage's limits it is.
    pub slot: usize,
    pub excess: f64,
    /// The slope of `excess` along the variables that it depends on.
    pub slopes: [(usize, f64); 5],
}

impl Limit {
    /// `sign` · (the variable at `index`) may not pass `most`.
    #[inline(always)]
    pub fn on(slot: usize, after: &Vector, index: usize, sign: f64, most: f64) -> Self {
        let mut slopes = [(0, 0.0); 5];
        slopes[0] = (index, sign);
        Self { slot, excess: sign * after[index] - most, slopes }
    }
}

/// A chain of stages whose end is to be made as good as possible.
pub trait Problem {
    /// For each variable, a change that is large for one step. Infinite where any is fine.
    const SCALES: Vector;

    fn start(&self) -> Vector;

    /// The state after stage `at`.
    fn advance(&self, at: usize, variables: &Vector) -> Vector;

    /// Turns `cost`, which is of the state after stage `at`, into that of its variables.
    fn pull_back(&self, at: usize, variables: &Vector, cost: &mut Quadratic);

    /// The least and the greatest value of each control.
    fn ranges(&self, at: usize) -> [(f64, f64); 3];

    /// A limit that is kept and has no price may be left out.
    fn limits(&self, at: usize, after: &Vector, prices: &Prices, visit: impl FnMut(Limit));

    /// The objective.
    fn reward<R: Real>(&self, end: &[R; SIZE]) -> R;
}

/// One stage of a solution.
#[derive(Debug, Clone, Copy)]
pub struct Knot {
    /// The state before it, and its controls.
    pub variables: Vector,
    pub after: Vector,
    /// How each control answers a change of the state.
    pub gains: [Vector; 3],
    pub prices: Prices,
}

impl Knot {
    pub fn new(variables: Vector) -> Self {
        Self { variables, after: variables, gains: [[0.0; SIZE]; 3], prices: [0.0; SLOTS] }
    }

    /// `state` with the controls that the feedback law gives for it.
    pub fn answer(&self, state: &Vector) -> Vector {
        self.answer_with(&self.gains, state)
    }

    #[inline(always)]
    fn answer_with(&self, gains: &[Vector; 3], state: &Vector) -> Vector {
        let mut variables = *state;
        for (index, gains) in CONTROLS.zip(gains) {
            // Each frame waits for this sum, and two halves are ready sooner than one.
            let part = |indices: Range<usize>| -> f64 {
                indices.map(|at| gains[at] * (state[at] - self.variables[at])).sum()
            };
            variables[index] = self.variables[index] + part(0..CONTROLS.start) + part(CONTROLS.end..SIZE);
        }
        variables
    }
}

/// How hard one round of the solver works.
#[derive(Debug, Clone, Copy)]
pub struct Effort {
    /// The weight of a squared excess.
    pub penalty: f64,
    pub max_steps: usize,
    /// Steps end when they gain less than this.
    pub tolerance: f64,
}

/// Why a round ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Converged,
    OutOfSteps,
    /// No step, however short, was an improvement; or the model gave no finite value.
    Stalled,
}

/// What a round reached.
#[derive(Debug, Clone, Copy)]
pub struct Outcome {
    pub status: Status,
    pub reward: f64,
    /// By how much the worst limit is exceeded.
    pub excess: f64,
}

/// Improves `knots` at their present prices, and then moves the prices toward the true multipliers.
pub fn improve<P: Problem>(problem: &P, knots: &mut [Knot], effort: Effort) -> Outcome {
    let mut steps = vec![Step::default(); knots.len()];
    let mut trial = vec![[[0.0; SIZE]; 2]; knots.len()];
    let mut cost = roll_out(problem, knots, None, effort.penalty, &mut trial);
    adopt(knots, &trial);

    let mut damping = 1e-2;
    let mut status = Status::OutOfSteps;
    let mut quiet_steps = 0;
    for _ in 0..effort.max_steps {
        if !cost.is_finite() || damping > MAX_DAMPING {
            status = Status::Stalled;
            break;
        }
        let Some(promise) = backward::pass(problem, knots, effort.penalty, damping, &mut steps) else {
            damping *= 8.0;
            continue;
        };
        let found = STEP_SHARES.into_iter().find_map(|share| {
            let tried = roll_out(problem, knots, Some((&steps, share)), effort.penalty, &mut trial);
            (tried < cost).then_some((share, tried))
        });
        let gained = found.map_or(0.0, |(_, tried)| cost - tried);
        damping *= match found {
            Some((1.0, _)) => 0.3,
            Some((0.5, _)) => 1.0,
            Some((0.25, _)) => 2.0,
            _ => 6.0,
        };
        damping = damping.max(MIN_DAMPING);
        if found.is_some() {
            cost -= gained;
            adopt(knots, &trial);
        }
        if found.is_some() || promise < effort.tolerance {
            knots.iter_mut().zip(&steps).for_each(|(knot, step)| knot.gains = step.gains);
        }
        quiet_steps = if gained.max(promise / 4.0) < effort.tolerance { quiet_steps + 1 } else { 0 };
        if quiet_steps == 2 {
            status = Status::Converged;
            break;
        }
    }

    let mut excess = if cost.is_finite() { 0.0 } else { f64::INFINITY };
    for (at, knot) in knots.iter_mut().enumerate() {
        let mut prices = [0.0; SLOTS];
        problem.limits(at, &knot.after, &knot.prices, |limit| {
            excess = limit.excess.max(excess);
            prices[limit.slot] = (knot.prices[limit.slot] + effort.penalty * limit.excess).max(0.0);
        });
        knot.prices = prices;
    }
    let reward = knots.last().map_or(f64::NAN, |last| problem.reward(&last.after));
    Outcome { status, reward, excess }
}

fn adopt(knots: &mut [Knot], trial: &[[Vector; 2]]) {
    for (knot, &[variables, after]) in knots.iter_mut().zip(trial) {
        knot.variables = variables;
        knot.after = after;
    }
}

/// Plays the knots' controls, changed by a share of each step, and returns the augmented cost.
fn roll_out<P: Problem>(
    problem: &P,
    knots: &[Knot],
    change: Option<(&[Step], f64)>,
    penalty: f64,
    trial: &mut [[Vector; 2]],
) -> f64 {
    let mut state = problem.start();
    let mut cost = 0.0;
    for (at, knot) in knots.iter().enumerate() {
        let (gains, change) = match change {
            Some((steps, share)) => (&steps[at].gains, steps[at].change.map(|change| change * share)),
            None => (&knot.gains, [0.0; 3]),
        };
        let mut variables = knot.answer_with(gains, &state);
        for ((index, (least, most)), change) in CONTROLS.zip(problem.ranges(at)).zip(change) {
            variables[index] = (variables[index] + change).max(least).min(most);
        }
        state = problem.advance(at, &variables);
        problem.limits(at, &state, &knot.prices, |limit| {
            cost += (knot.prices[limit.slot] + penalty * limit.excess).max(0.0).powi(2);
        });
        trial[at] = [variables, state];
    }
    cost / (2.0 * penalty) - problem.reward(&state)
}
