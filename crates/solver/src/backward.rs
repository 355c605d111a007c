//! The backward pass of DDP: from the last stage to the first, the best change of each stage's controls.

use std::array::from_fn;

use glam::{DMat3, DVec3};

use super::chain::{Quadratic, add_scaled};
use super::problem::{Knot, Problem, Toll};
use super::vector::{CONTROLS, SIZE, Vector};

/// The Newton step of one stage.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Step {
    pub change: [f64; 3],
    /// How each control answers a change of the state.
    pub gains: [Vector; 3],
}

/// Fills `steps`, and returns what they promise to gain. Absent if `damping` is too small for the
/// cost to have a minimum.
pub(crate) fn pass<P: Problem>(
    problem: &P,
    knots: &[Knot<P::LimitName>],
    penalty: f64,
    damping: f64,
    steps: &mut [Step],
) -> Option<f64> {
    let end = &knots.last()?.after;
    // The objective's own curvature is left out. It is convex, so that only makes the steps shorter.
    let reward = problem.reward_at(end);
    let mut cost = Quadratic::of_slopes(reward.slopes.map(|slope| -slope));
    let mut promise = 0.0;
    for (at, knot) in knots.iter().enumerate().rev() {
        problem.limits(at, &knot.after, knot, |name, limit| {
            let force = knot.price(name) + penalty * limit.excess;
            if force > 0.0 {
                for (row, slope) in limit.slopes {
                    cost.slopes[row] += force * slope;
                    for (column, other) in limit.slopes {
                        cost.curvature[row][column] += penalty * slope * other;
                    }
                }
            }
        });
        if let Some(Toll { index, slope, weight }) = problem.toll(at) {
            cost.slopes[index] += slope + weight * knot.after[index];
            cost.curvature[index][index] += weight;
        }
        problem.pull_back(at, &knot.variables, &mut cost);
        for (index, scale) in P::SCALES.into_iter().enumerate() {
            cost.curvature[index][index] += damping / (scale * scale);
        }
        let ranges = problem.ranges(at);
        let room = from_fn(|control| {
            let value = knot.variables[CONTROLS.start + control];
            (ranges[control].0 - value, ranges[control].1 - value)
        });
        steps[at] = cost.best_step(room)?;
        promise += cost.take(&steps[at]);
    }
    promise.is_finite().then_some(promise)
}

impl Quadratic {
    /// The change of the controls, within `room`, that costs least.
    fn best_step(&self, room: [(f64, f64); 3]) -> Option<Step> {
        let index = |control: usize| CONTROLS.start + control;
        let curvature = |row: usize, column: usize| self.curvature[index(row)][index(column)];
        let can_move = room.map(|(least, most)| least < most);
        if (0..3).any(|control| can_move[control] && curvature(control, control) <= 0.0) {
            return None;
        }

        if can_move == [true, false, false] {
            return Some(self.best_step_of_first(room[0]));
        }

        // A few sweeps over the controls show which of them end at an end of their range.
        let mut change = [0.0; 3];
        let slope = |control: usize, change: &[f64; 3]| {
            self.slopes[index(control)]
                + (0..3).map(|other| curvature(control, other) * change[other]).sum::<f64>()
        };
        let sweeps = if can_move.iter().filter(|&&can| can).count() > 1 { 6 } else { 1 };
        for control in (0..3 * sweeps).map(|turn| turn % 3).filter(|&control| can_move[control]) {
            let best = change[control] - slope(control, &change) / curvature(control, control);
            change[control] = best.max(room[control].0).min(room[control].1);
        }
        let is_free: [bool; 3] =
            from_fn(|control| room[control].0 < change[control] && change[control] < room[control].1);

        let block = DMat3::from_cols_array_2d(&from_fn(|row| {
            from_fn(|column| {
                if is_free[row] && is_free[column] {
                    curvature(row, column)
                } else {
                    f64::from(row == column)
                }
            })
        }));
        let minor = block.x_axis.x * block.y_axis.y - block.x_axis.y * block.y_axis.x;
        if !(minor > 0.0 && block.determinant() > 0.0) {
            return None;
        }
        let inverse = block.inverse();
        let solve = |right: [f64; 3]| {
            -(inverse * DVec3::from(from_fn(|at| if is_free[at] { right[at] } else { 0.0 })))
        };
        let rest = solve(from_fn(|control| slope(control, &change)));
        let mut step = Step {
            change: from_fn(|control| {
                (change[control] + rest[control]).max(room[control].0).min(room[control].1)
            }),
            gains: [[0.0; SIZE]; 3],
        };
        for state in (0..SIZE).filter(|state| !CONTROLS.contains(state)) {
            let gains = solve(from_fn(|control| self.curvature[index(control)][state]));
            (0..3).for_each(|control| step.gains[control][state] = gains[control]);
        }
        Some(step)
    }

    /// The same if only the first control can move, as in most stages.
    fn best_step_of_first(&self, (least, most): (f64, f64)) -> Step {
        let row = &self.curvature[CONTROLS.start];
        let answer = -1.0 / row[CONTROLS.start];
        let change = self.slopes[CONTROLS.start] * answer;
        let mut step = Step { change: [change.max(least).min(most), 0.0, 0.0], gains: [[0.0; SIZE]; 3] };
        if least < change && change < most {
            add_scaled(&mut step.gains[0], row, answer);
            step.gains[0][CONTROLS].fill(0.0);
        }
        step
    }

    /// Puts `step` in for the controls, which leaves a cost of the state alone. Returns what it gains.
    fn take(&mut self, step: &Step) -> f64 {
        let mut gain = 0.0;
        let rows: [Vector; 3] = from_fn(|control| self.curvature[CONTROLS.start + control]);
        let slopes = self.slopes;
        for (control, row) in rows.iter().enumerate() {
            if step.change[control] == 0.0 && step.gains[control] == [0.0; SIZE] {
                continue;
            }
            let bend: f64 = CONTROLS.zip(step.change).map(|(index, change)| row[index] * change).sum();
            gain -= step.change[control] * (slopes[CONTROLS.start + control] + bend / 2.0);
            add_scaled(&mut self.slopes, row, step.change[control]);
            add_scaled(&mut self.slopes, &step.gains[control], slopes[CONTROLS.start + control] + bend);
            for (sum, &weight) in
                self.curvature.iter_mut().zip(&step.gains[control]).filter(|(_, weight)| **weight != 0.0)
            {
                add_scaled(sum, row, weight);
            }
        }
        for index in CONTROLS {
            self.slopes[index] = 0.0;
            self.curvature[index] = [0.0; SIZE];
            self.curvature.iter_mut().for_each(|row| row[index] = 0.0);
        }
        gain
    }
}
