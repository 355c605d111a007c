//! A plan as a problem for the solver: its frames, its limits and its objective.

mod clearance;
mod layout;
mod limits;
mod mend;

use kzdem_solver::{Limit, Problem, Quadratic, Results, SIZE, Sloped, Toll, Vector};

use super::limit::{Knot, Rule};
use super::model::{ALONG, HEADING, NEXT_STRETCH, ORIGIN, SIDE, SPEED, STRETCH, TURN_CHANGE, VZ};
pub(crate) use layout::Program;

/// Stage 0 has no side to push to, and moves the start by this many units for each of its [`SIDE`] instead.
const LEEWAY_UNITS: f64 = 20.0;

impl Problem for Program<'_> {
    type LimitName = Rule;

    const SCALES: Vector = {
        let mut scales = [f64::INFINITY; SIZE];
        scales[SPEED] = 30.0;
        scales[HEADING] = 0.2;
        scales[VZ] = 30.0;
        scales[STRETCH] = 0.2;
        scales[ALONG] = 5.0;
        scales[SIDE] = 0.5;
        scales[NEXT_STRETCH] = 0.2;
        scales
    };

    fn start(&self) -> Vector {
        self.start
    }

    fn advance(&self, at: usize, variables: &Vector) -> Vector {
        let Some(at) = at.checked_sub(1) else {
            let mut after = *variables;
            after[STRETCH] = variables[NEXT_STRETCH];
            after[ORIGIN + 1] += LEEWAY_UNITS * variables[SIDE];
            return after;
        };
        self.setups[at].frame.advance(variables)
    }

    fn pull_back(&self, at: usize, variables: &Vector, cost: &mut Quadratic) {
        match at.checked_sub(1) {
            Some(at) => self.setups[at].frame.pull_back(variables, cost),
            None => cost.pull_back::<0, 0>([], |after| {
                for index in 0..SIZE {
                    after.set_slope(index, if index == STRETCH { NEXT_STRETCH } else { index }, 1.0);
                }
                after.set_slope(ORIGIN + 1, SIDE, LEEWAY_UNITS);
            }),
        }
    }

    fn ranges(&self, at: usize) -> [(f64, f64); 3] {
        match at.checked_sub(1).map(|at| &self.setups[at]) {
            None => [
                (0.0, 0.0),
                self.leeway.map_or([0.0; 2], |leeway| leeway.range.map(|y| y / LEEWAY_UNITS)).into(),
                self.first_stretches,
            ],
            Some(setup) => [(f64::MIN, setup.most_along), setup.sides, setup.next_stretches],
        }
    }

    #[inline(always)]
    fn limits(&self, at: usize, after: &Vector, knot: &Knot, visit: impl FnMut(Rule, Limit)) {
        if let Some(at) = at.checked_sub(1) {
            self.frame_limits(at, after, knot, visit);
        }
    }

    #[inline(always)]
    fn toll(&self, at: usize) -> Option<Toll> {
        match at {
            0 => self.leeway.map(|leeway| Toll { index: ORIGIN + 1, slope: leeway.price, weight: 0.0 }),
            _ => self.roughness.map(|weight| Toll { index: TURN_CHANGE, slope: 0.0, weight }),
        }
    }

    fn reward(&self, end: &[Sloped; SIZE]) -> Sloped {
        self.task.goal.reward(end)
    }
}
