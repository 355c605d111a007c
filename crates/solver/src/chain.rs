//! The chain rule for one stage: from the cost of its results to the cost of its variables.

use super::jet::{Jet, PAIRS};
use super::vector::{CONTROLS, SIZE, Vector};

pub(crate) type Matrix = [Vector; SIZE];

/// A stage has at most this many slopes along its linear variables.
const MAX_LINEAR_SLOPES: usize = 20;

/// The cost from some point to the end, to second order.
#[derive(Debug, Clone)]
pub struct Quadratic {
    pub(crate) slopes: Vector,
    pub(crate) curvature: Matrix,
}

/// Takes the results of a stage. One that is not set is zero.
pub trait Results<R> {
    /// Whether the result at `index` matters. If not, it need not be worked out.
    fn wants(&self, index: usize) -> bool;

    /// Gives the result at `index`, with its derivatives along the curved variables.
    fn set(&mut self, index: usize, value: R);

    /// Gives its slope along a `variable` that is none of those, in which the stage is taken to be linear.
    fn set_slope(&mut self, index: usize, variable: usize, slope: f64);
}

impl Results<f64> for Vector {
    #[inline(always)]
    fn wants(&self, _: usize) -> bool {
        true
    }

    #[inline(always)]
    fn set(&mut self, index: usize, value: f64) {
        self[index] = value;
    }

    #[inline(always)]
    fn set_slope(&mut self, _: usize, _: usize, _: f64) {}
}

// An indexed loop is unrolled in every profile.
#[inline(always)]
pub(crate) fn add_scaled<const N: usize>(sum: &mut [f64; N], vector: &[f64; N], weight: f64) {
    for at in 0..N {
        sum[at] += vector[at] * weight;
    }
}

/// Gathers the derivatives of the results that the cost depends on. Most limits are slack in most frames,
/// so those are few.
pub struct Chain<const N: usize, const P: usize> {
    /// What each result costs, and whether the cost depends on it at all.
    prices: Vector,
    is_wanted: [bool; SIZE],
    /// The results that were set, each with its slopes along the curved variables.
    rows: [(usize, [f64; N]); SIZE],
    row_count: usize,
    /// A result, a linear variable, and the slope of the one along the other.
    linear: [(usize, usize, f64); MAX_LINEAR_SLOPES],
    linear_count: usize,
    /// The curvature of the results, each weighed by what it costs.
    bend: [f64; P],
}

impl<const N: usize, const P: usize> Results<Jet<N, P>> for Chain<N, P> {
    #[inline(always)]
    fn wants(&self, index: usize) -> bool {
        self.is_wanted[index]
    }

    #[inline(always)]
    fn set(&mut self, index: usize, jet: Jet<N, P>) {
        if self.wants(index) {
            add_scaled(&mut self.bend, &jet.curvature, self.prices[index]);
            self.rows[self.row_count] = (index, jet.slopes);
            self.row_count += 1;
        }
    }

    #[inline(always)]
    fn set_slope(&mut self, index: usize, variable: usize, slope: f64) {
        if slope != 0.0 && self.wants(index) {
            self.linear[self.linear_count] = (index, variable, slope);
            self.linear_count += 1;
        }
    }
}

impl Quadratic {
    pub(crate) fn of_slopes(slopes: Vector) -> Self {
        Self { slopes, curvature: [[0.0; SIZE]; SIZE] }
    }

    /// The slopes of one `result` of the stage that `pull_back` goes through.
    pub fn slopes_of(result: usize, pull_back: impl FnOnce(&mut Self)) -> Vector {
        let mut cost = Self::of_slopes(std::array::from_fn(|index| f64::from(index == result)));
        pull_back(&mut cost);
        cost.slopes
    }

    /// Makes this the cost of the variables of the stage whose results `stage` gives. Variable N of its jets
    /// is the one at `curved[N]`.
    #[inline(always)]
    pub fn pull_back<const N: usize, const P: usize>(
        &mut self,
        curved: [usize; N],
        stage: impl FnOnce(&mut Chain<N, P>),
    ) {
        let mut chain = Chain {
            prices: self.slopes,
            is_wanted: std::array::from_fn(|index| {
                self.slopes[index] != 0.0 || self.curvature[index][index] != 0.0
            }),
            rows: [(0, [0.0; N]); SIZE],
            row_count: 0,
            linear: [(0, 0, 0.0); MAX_LINEAR_SLOPES],
            linear_count: 0,
            bend: [0.0; P],
        };
        stage(&mut chain);
        let (rows, linear, bend) =
            (&chain.rows[..chain.row_count], &chain.linear[..chain.linear_count], &chain.bend);

        // With the stage's slopes J and the cost's curvature M, `half` is Jᵀ·M and the answer is `half`·J.
        let mut slopes = [0.0; SIZE];
        let mut half = [[0.0; SIZE]; SIZE];
        for (at, variable) in curved.into_iter().enumerate() {
            let (mut slope, mut sum) = (0.0, [0.0; SIZE]);
            for (result, row) in rows {
                slope += self.slopes[*result] * row[at];
                add_scaled(&mut sum, &self.curvature[*result], row[at]);
            }
            (slopes[variable], half[variable]) = (slope, sum);
        }
        for &(result, variable, slope) in linear {
            slopes[variable] += self.slopes[result] * slope;
            add_scaled(&mut half[variable], &self.curvature[result], slope);
        }
        let mut block = [[0.0; N]; N];
        for (result, row) in rows {
            for (sum, variable) in block.iter_mut().zip(curved) {
                add_scaled(sum, row, half[variable][*result]);
            }
        }
        self.slopes = slopes;
        let curvature = &mut self.curvature;
        curvature.fill([0.0; SIZE]);
        for &(result, variable, slope) in linear {
            for (sum, half) in curvature[variable].iter_mut().zip(&half) {
                *sum += half[result] * slope;
            }
        }
        for variable in curved {
            #[expect(
                clippy::needless_range_loop,
                reason = "a column is copied into a row of the same matrix"
            )]
            for other in 0..SIZE {
                curvature[variable][other] = curvature[other][variable];
            }
        }
        for (&(row, column), &bend) in PAIRS.iter().zip(bend) {
            // With a negative curvature along a control, Newton's step would raise the cost. Taking its size
            // keeps the step downhill, and about as long.
            let is_control = row == column && CONTROLS.contains(&curved[row]);
            let part = block[row][column] + if is_control { bend.abs() } else { bend };
            curvature[curved[row]][curved[column]] = part;
            curvature[curved[column]][curved[row]] = part;
        }
    }
}
