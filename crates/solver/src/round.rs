//! One round of the solver: Newton steps at fixed prices, and then new prices.

use super::backward::{self, Step};
use super::problem::{Knot, Problem, Toll};
use super::vector::{CONTROLS, SIZE, Vector};

/// The shares of a Newton step that are tried, in order.
const STEP_SHARES: [f64; 6] = [1.0, 0.5, 0.25, 0.1, 0.03, 0.01];
const MIN_DAMPING: f64 = 1e-5;
const MAX_DAMPING: f64 = 1e5;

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
pub struct RoundEnd {
    pub status: Status,
    pub reward: f64,
    /// By how much the worst limit is exceeded.
    pub excess: f64,
    /// About how much of the reward it will cost to keep the limits.
    pub debt: f64,
}

/// Improves `knots` at their present prices, and then moves the prices toward the true multipliers.
pub fn improve<P: Problem>(problem: &P, knots: &mut [Knot<P::LimitName>], effort: Effort) -> RoundEnd {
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
    let mut debt = 0.0;
    for (at, knot) in knots.iter_mut().enumerate() {
        let mut prices = Vec::new();
        problem.limits(at, &knot.after, knot, |name, limit| {
            excess = limit.excess.max(excess);
            let price = knot.price(name) + effort.penalty * limit.excess;
            debt += price.max(0.0) * limit.excess;
            prices.extend((price > 0.0).then_some((name, price)));
        });
        knot.prices = prices;
    }
    let reward = knots.last().map_or(f64::NAN, |last| problem.reward_at(&last.after).value);
    RoundEnd { status, reward, excess, debt }
}

fn adopt<Name>(knots: &mut [Knot<Name>], trial: &[[Vector; 2]]) {
    for (knot, &[variables, after]) in knots.iter_mut().zip(trial) {
        knot.variables = variables;
        knot.after = after;
    }
}

/// Plays the knots' controls, changed by a share of each step, and returns the augmented cost.
fn roll_out<P: Problem>(
    problem: &P,
    knots: &[Knot<P::LimitName>],
    change: Option<(&[Step], f64)>,
    penalty: f64,
    trial: &mut [[Vector; 2]],
) -> f64 {
    let mut state = problem.start();
    let (mut cost, mut tolls) = (0.0, 0.0);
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
        problem.limits(at, &state, knot, |name, limit| {
            cost += (knot.price(name) + penalty * limit.excess).max(0.0).powi(2);
        });
        if let Some(Toll { index, slope, weight }) = problem.toll(at) {
            tolls += (slope + weight * state[index] / 2.0) * state[index];
        }
        trial[at] = [variables, state];
    }
    cost / (2.0 * penalty) + tolls - problem.reward_at(&state).value
}
