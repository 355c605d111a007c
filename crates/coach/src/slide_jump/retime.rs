//! Gives a solved plan other frames, with as little harm to it as can be.

use kzdem_physics::{AIR_TARGET_SPEED, theory};
use kzdem_solver::{Problem, SIZE, Vector};

use crate::line::model::{
    ALONG, HEADING, NEXT_STRETCH, SIDE, SPEED, STRETCH, TIME, TURN, YAW, along_of, along_per_radian,
    wish_angle,
};
use crate::line::plan::{CLIMBING_SPEED, Leg, Plan};
use crate::line::program::Program;
use crate::line::task::Task;

/// The share of an offset from the mixed path that is steered away in one frame, or in the next time if that is longer.
/// Steering any harder would overshoot.
const PATH_WEIGHT: f64 = 0.1;
const STEERING_S: f64 = 0.01;
/// The share of a heading's error that is steered away in one frame.
const STEERED_SHARE: f64 = 0.5;

/// How fast a plan's view turns: the middle of each frame in seconds, and the degrees per second in it.
pub(super) struct Turning(Vec<[f64; 2]>);

impl Turning {
    pub fn of(task: &Task<'_>, plan: &Plan) -> Self {
        let seconds = task.last_command.seconds();
        let rates = plan.knots[1..]
            .iter()
            .map(|knot| [knot.variables[TIME].midpoint(knot.after[TIME]), knot.after[TURN] / seconds]);
        Self([[-seconds / 2.0, 0.0]].into_iter().chain(rates).collect())
    }

    fn at(&self, time_s: f64) -> f64 {
        let next = self.0.partition_point(|[time, _]| *time < time_s).clamp(1, self.0.len() - 1);
        let ([from_s, from], [to_s, to]) = (self.0[next - 1], self.0[next]);
        from + (to - from) * ((time_s - from_s) / (to_s - from_s)).min(1.0)
    }
}

impl Plan {
    /// After how many frames each stretch ends.
    pub(super) fn times(&self) -> Vec<f64> {
        let elapsed = |sum: &mut f64, legs| {
            *sum += self.lasts(legs);
            Some(*sum)
        };
        self.stretches().iter().scan(0.0, elapsed).collect()
    }

    /// The whole numbers nearest to `times` that leave each stretch the frames that it needs.
    pub(super) fn whole(&self, times: &[f64]) -> Vec<usize> {
        let end = |last: &mut usize, (legs, time): (_, &f64)| {
            *last = (time.round() as usize).max(*last + self.least_frames(legs));
            Some(*last)
        };
        self.stretches().iter().zip(times).scan(0, end).collect()
    }

    /// Makes the controls those of frames that are `shorter` times as short.
    pub(super) fn shorten_frames(&mut self, shorter: f64) {
        for knot in &mut self.knots {
            knot.prices.clear();
            knot.variables[STRETCH] *= shorter;
            // A key pushes as hard in a second as it did.
            knot.variables[ALONG] = AIR_TARGET_SPEED - (AIR_TARGET_SPEED - knot.variables[ALONG]) / shorter;
        }
    }

    /// Turns the mixed sides of the pinned legs into left and right. Each frame takes the side that leaves the heading, and then the path,
    /// nearest to the mixed plan's.
    pub(super) fn unmix(&mut self, task: &Task<'_>, softness: f64) {
        let program = Program::new(task, self, softness);
        let seconds = task.last_command.seconds();
        let path_weight = PATH_WEIGHT / seconds.max(STEERING_S);
        let (mut turned, mut offset) = (0.0, 0.0);
        for (at, (leg, knot)) in (1..).zip(self.legs.iter_mut().zip(&mut self.knots[1..])) {
            if !leg.is_mixed || at > self.pinned {
                (turned, offset) = (0.0, 0.0);
                continue;
            }
            let turned_by = |side: f64| {
                let mut variables = knot.variables;
                variables[SIDE] = side;
                turned + program.advance(at, &variables)[HEADING] - knot.after[HEADING]
            };
            let error = |side: f64| (turned_by(side) * knot.after[SPEED] + path_weight * offset).abs();
            // A frame that pushes to one side only keeps that side: leaving a ramp cleanly may depend on it.
            let mixed = knot.variables[SIDE];
            let is_left = if mixed.abs() > 0.95 { mixed > 0.0 } else { error(1.0) <= error(-1.0) };
            let side = if is_left { 1.0 } else { -1.0 };
            turned = turned_by(side);
            offset += turned * knot.after[SPEED] * seconds;
            knot.variables[SIDE] = side;
            leg.is_mixed = false;
        }
        self.follow_headings(task, softness, false);
    }

    /// Finds the controls for new legs. A hand keeps its `turning`: the velocity follows the view at any frame rate,
    /// while steering back to the old path would jerk the view far past its limits.
    pub(super) fn steer_anew(&mut self, task: &Task<'_>, turning: &Turning, softness: f64) {
        if self.hand.is_none() {
            return self.follow_headings(task, softness, true);
        }
        let seconds = task.last_command.seconds();
        self.steer(task, softness, |_, _, variables, after| {
            let lasts_s = variables[STRETCH] * seconds;
            let yaw_deg = variables[YAW] + turning.at(variables[TIME] + lasts_s / 2.0) * lasts_s;
            let per_radian = variables[SIDE] * along_per_radian(variables[SPEED]);
            variables[ALONG] += per_radian * (after[YAW] - yaw_deg).to_radians();
            per_radian
        });
    }

    /// Steers an `engine` plan along the headings of its knots. Its path may drift, which the solver mends easily.
    fn follow_headings(&mut self, task: &Task<'_>, softness: f64, in_the_air_too: bool) {
        let key = theory::Air::new(&task.settings, &task.start, task.last_command.seconds()).key;
        let full = key.best_along();
        self.steer(task, softness, |leg, wanted, variables, _| {
            let drift = STEERED_SHARE * variables[SPEED] * (variables[HEADING] - wanted[HEADING]);
            if !leg.is_mixed && wanted[SPEED] < CLIMBING_SPEED {
                // A slow player's heading follows the key at once, so the key must not follow the heading.
                let u = variables[SIDE] * (wish_angle(wanted) - variables[HEADING]);
                variables[ALONG] = along_of(variables[SPEED], u);
                return variables[SIDE] * along_per_radian(variables[SPEED]);
            }
            if leg.is_mixed {
                variables[SIDE] -= drift / (AIR_TARGET_SPEED - full);
            } else if leg.surface.is_some() || in_the_air_too {
                // A key that pushes in full already could only brake.
                let along = variables[ALONG];
                variables[ALONG] =
                    (along + drift * variables[SIDE]).max(along.min(full)).min(along.max(AIR_TARGET_SPEED));
            }
            0.0
        });
    }

    /// Plays the model anew. For each leg, `correct` gets the old state before it, the new one with the old controls,
    /// and where those lead. It changes the controls, and returns how V·cos u is to answer a change of the heading.
    fn steer(
        &mut self,
        task: &Task<'_>,
        softness: f64,
        correct: impl Fn(&Leg, &Vector, &mut Vector, &Vector) -> f64,
    ) {
        let program = Program::new(task, self, softness);
        let mut state = program.start();
        for (at, knot) in self.knots.iter_mut().enumerate() {
            let mut variables = state;
            variables[ALONG..=NEXT_STRETCH].copy_from_slice(&knot.variables[ALONG..=NEXT_STRETCH]);
            knot.gains = [[0.0; SIZE]; 3];
            if at > 0 {
                let after = program.advance(at, &variables);
                knot.gains[0][HEADING] = correct(&self.legs[at - 1], &knot.variables, &mut variables, &after);
            }
            for (index, (least, most)) in (ALONG..).zip(program.ranges(at)) {
                variables[index] = variables[index].max(least).min(most);
            }
            state = program.advance(at, &variables);
            (knot.variables, knot.after) = (variables, state);
        }
    }
}
