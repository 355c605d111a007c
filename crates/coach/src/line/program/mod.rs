//! A plan as a problem for the solver: its frames, its limits and its objective.

mod layout;
mod limits;
mod mend;

use kzdem_solver::{Limit, Problem, Quadratic, Results, SIZE, Sloped, Vector};

use super::limit::{Knot, Rule};
use super::model::{ALONG, HEADING, NEXT_STRETCH, SIDE, SPEED, STRETCH, VZ};
pub(crate) use layout::Program;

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
            }),
        }
    }

    fn ranges(&self, at: usize) -> [(f64, f64); 3] {
        match at.checked_sub(1).map(|at| &self.setups[at]) {
            None => [(0.0, 0.0), (0.0, 0.0), self.first_stretches],
            Some(setup) => [(f64::MIN, setup.most_along), setup.sides, setup.next_stretches],
        }
    }

    #[inline(always)]
    fn limits(&self, at: usize, after: &Vector, knot: &Knot, visit: impl FnMut(Rule, Limit)) {
        if let Some(at) = at.checked_sub(1) {
            self.frame_limits(at, after, knot, visit);
        }
    }

    fn reward(&self, end: &[Sloped; SIZE]) -> Sloped {
        self.task.goal.reward(end)
    }
}
