//! Steers the model along the states that a plan holds, after the plan's frames or keys have changed.

use glam::DVec2;
use kzdem_physics::{Buttons, theory};
use kzdem_solver::{Problem, SIZE, Vector};

use super::model::{
    ALONG, HEADING, NEXT_STRETCH, ORIGIN, SIDE, SPEED, VZ, along_of, along_per_radian, origin_of, wish_angle,
};
use super::plan::{CLIMBING_SPEED, Plan};
use super::program::Program;
use super::task::Task;

/// A slow player who is to gain speed along a slope first pushes this far off straight up it.
const CLIMBING_LEAN_DEG: f64 = 10.0;
/// The change of V·cos u for each u/s of sideways drift, and for each unit of sideways offset.
const STEERING: (f64, f64) = (0.35, 3.0);
/// The largest such change.
const MAX_STEERING: f64 = 12.0;

/// The change of V·cos u that takes a push to the left from `state` back to the path through `wanted`.
pub(super) fn steering(state: &Vector, wanted: &Vector) -> f64 {
    let offset = (origin_of(state) - origin_of(wanted)).truncate();
    let drift = state[SPEED] * (state[HEADING] - wanted[HEADING]).sin();
    let error = STEERING.0 * drift + STEERING.1 * DVec2::from_angle(wanted[HEADING]).perp_dot(offset);
    error.clamp(-MAX_STEERING, MAX_STEERING)
}

impl Plan {
    /// Changes the controls so that the model stays near the states that the knots hold, which a new
    /// plan only approximates. Without it a long ride would drift far off before the solver starts.
    pub fn follow_knots(&mut self, task: &Task<'_>, in_the_air_too: bool) {
        let program = Program::new(task, self, 1.0);
        let mut state = program.start();
        for (at, knot) in self.knots.iter_mut().enumerate() {
            let mut variables = state;
            variables[ALONG..=NEXT_STRETCH].copy_from_slice(&knot.variables[ALONG..=NEXT_STRETCH]);
            let mut gains = [[0.0; SIZE]; 3];
            if let Some(leg) = at
                .checked_sub(1)
                .map(|at| self.legs[at])
                .filter(|leg| in_the_air_too || leg.surface.is_some())
            {
                let wanted = &knot.variables;
                let steering = steering(&state, wanted);
                if leg.is_mixed {
                    variables[SIDE] -= steering / (2.0 * MAX_STEERING);
                } else if wanted[SPEED] < CLIMBING_SPEED {
                    // A slow player's heading follows the key at once, so the key must not follow the heading.
                    let u = variables[SIDE] * (wish_angle(wanted) - state[HEADING]);
                    variables[ALONG] = along_of(state[SPEED], u);
                    gains[0][HEADING] = variables[SIDE] * along_per_radian(state[SPEED]);
                } else {
                    variables[ALONG] += steering * variables[SIDE];
                    gains[0][HEADING] = variables[SIDE] * STEERING.0 * state[SPEED];
                }
            }
            knot.gains = gains;
            for (index, (least, most)) in (ALONG..).zip(program.ranges(at)) {
                variables[index] = variables[index].max(least).min(most);
            }
            state = program.advance(at, &variables);
            knot.variables = variables;
            knot.after = state;
        }
    }

    /// The same for a plan on one slope that is to keep only the knots' heights, and gain speed along it.
    /// `forward` is that level direction, and the slope lies to `side` of it.
    pub fn follow_heights(&mut self, task: &Task<'_>, forward: DVec2, side: f64) {
        self.knots.iter_mut().skip(1).for_each(|knot| knot.variables[SIDE] = side);
        let program = Program::new(task, self, 1.0);
        let mut state = program.advance(0, &self.knots[0].variables);
        for (at, knot) in self.knots.iter_mut().enumerate().skip(1) {
            let wanted = knot.variables;
            let above =
                STEERING.0 * (state[VZ] - wanted[VZ]) + STEERING.1 * (state[ORIGIN + 2] - wanted[ORIGIN + 2]);
            let along = wanted[ALONG] + above.clamp(-MAX_STEERING, MAX_STEERING);
            // Straight up the slope there is no side to push to, so a slow player aims a little forward of that.
            let heading = side * forward.angle_to(DVec2::from_angle(state[HEADING]));
            let lean = (CLIMBING_LEAN_DEG + above).clamp(0.2, 2.0 * CLIMBING_LEAN_DEG);
            let most_u = if state[SPEED] < CLIMBING_SPEED || heading > 1.0 {
                (90.0 - lean).to_radians() - heading
            } else {
                f64::MAX
            };
            knot.variables = state;
            knot.variables[ALONG..=NEXT_STRETCH].copy_from_slice(&wanted[ALONG..=NEXT_STRETCH]);
            knot.variables[ALONG] =
                along_of(state[SPEED], theory::u_deg(state[SPEED], along).to_radians().min(most_u));
            state = program.advance(at, &knot.variables);
            knot.after = state;
        }
        self.follow_knots(task, true);
    }

    /// Turns mixed sides into left and right, frame by frame, staying as near the mixed path as it can.
    pub fn choose_sides(&mut self, task: &Task<'_>) {
        let program = Program::new(task, self, 1.0);
        let mut state = program.advance(0, &self.knots[0].variables);
        for (at, (leg, knot)) in self.legs.iter_mut().zip(&mut self.knots[1..]).enumerate() {
            let mut variables = state;
            variables[ALONG..=NEXT_STRETCH].copy_from_slice(&knot.variables[ALONG..=NEXT_STRETCH]);
            if leg.is_mixed {
                let error = |side: f64| {
                    let mut tried = variables;
                    tried[SIDE] = side;
                    let after = program.advance(at + 1, &tried);
                    let offset = (origin_of(&after) - origin_of(&knot.after)).truncate();
                    let drift = after[SPEED] * (after[HEADING] - knot.after[HEADING]).sin();
                    (STEERING.0 * drift
                        + 2.0 * STEERING.1 * DVec2::from_angle(knot.after[HEADING]).perp_dot(offset))
                    .abs()
                };
                // A frame that pushes to one side only keeps that side: leaving a ramp cleanly may depend on it.
                let is_left = if knot.variables[SIDE].abs() > 0.95 {
                    knot.variables[SIDE] > 0.0
                } else {
                    error(1.0) <= error(-1.0)
                };
                variables[SIDE] = if is_left { 1.0 } else { -1.0 };
                leg.keys = if variables[SIDE] > 0.0 { Buttons::LEFT } else { Buttons::RIGHT };
                leg.is_mixed = false;
            }
            state = program.advance(at + 1, &variables);
            knot.variables[SIDE] = variables[SIDE];
        }
    }
}
