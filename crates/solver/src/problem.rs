//! What the solver is given, and what it gives back.

use std::ops::Range;

use super::chain::Quadratic;
use super::jet::Jet;
use super::vector::{CONTROLS, SIZE, Vector};

/// A value with its slope along each variable.
pub type Sloped = Jet<SIZE, 0>;

/// A value that must not exceed zero after a stage.
#[derive(Debug, Clone, Copy)]
pub struct Limit {
    pub excess: f64,
    /// The slope of `excess` along each variable that it depends on.
    pub slopes: [(usize, f64); 5],
}

impl Limit {
    /// `weight` · `after[index]` ≤ `most`.
    #[inline(always)]
    pub fn on(after: &Vector, index: usize, weight: f64, most: f64) -> Self {
        let mut slopes = [(0, 0.0); 5];
        slopes[0] = (index, weight);
        Self { excess: weight * after[index] - most, slopes }
    }
}

/// What a stage costs by itself: `slope` · x + `weight` · x² / 2, where x is its result at `index`.
#[derive(Debug, Clone, Copy)]
pub struct Toll {
    pub index: usize,
    pub slope: f64,
    pub weight: f64,
}

/// A chain of stages whose end is to be made as good as possible.
pub trait Problem {
    /// Tells the limits of a stage apart, so that each keeps its price from one round to the next.
    type LimitName: Copy + Eq;

    /// For each variable, a change that is large for one step. Infinite where any is fine.
    const SCALES: Vector;

    fn start(&self) -> Vector;

    /// The state after stage `at`.
    fn advance(&self, at: usize, variables: &Vector) -> Vector;

    /// Turns `cost`, which is of the state after stage `at`, into that of its variables.
    fn pull_back(&self, at: usize, variables: &Vector, cost: &mut Quadratic);

    /// The least and the greatest value of each control.
    fn ranges(&self, at: usize) -> [(f64, f64); 3];

    /// Visits the limits of stage `at`. One that is kept and has no price in `knot` may be left out.
    fn limits(
        &self,
        at: usize,
        after: &Vector,
        knot: &Knot<Self::LimitName>,
        visit: impl FnMut(Self::LimitName, Limit),
    );

    /// What stage `at` costs. The solver weighs it against the reward, but does not report it.
    fn toll(&self, _at: usize) -> Option<Toll> {
        None
    }

    /// The objective.
    fn reward(&self, end: &[Sloped; SIZE]) -> Sloped;

    /// The objective at `end`, with its slopes there.
    fn reward_at(&self, end: &Vector) -> Sloped {
        self.reward(&std::array::from_fn(|index| Jet::variable(index, end[index])))
    }
}

/// One stage of a solution.
#[derive(Debug, Clone)]
pub struct Knot<Name> {
    /// The state before it, and its controls.
    pub variables: Vector,
    pub after: Vector,
    /// How each control answers a change of the state.
    pub gains: [Vector; 3],
    /// The Lagrange multipliers: what crossing each limit by one unit would be worth. Most are zero, and not listed.
    pub prices: Vec<(Name, f64)>,
}

impl<Name: Copy + Eq> Knot<Name> {
    pub fn new(variables: Vector) -> Self {
        Self { variables, after: variables, gains: [[0.0; SIZE]; 3], prices: Vec::new() }
    }

    /// The price of the limit with this name.
    #[inline(always)]
    pub fn price(&self, name: Name) -> f64 {
        self.prices.iter().find(|(priced, _)| *priced == name).map_or(0.0, |&(_, price)| price)
    }

    /// `state` with the controls that the feedback law gives for it.
    pub fn answer(&self, state: &Vector) -> Vector {
        self.answer_with(&self.gains, state)
    }

    #[inline(always)]
    pub(crate) fn answer_with(&self, gains: &[Vector; 3], state: &Vector) -> Vector {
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
