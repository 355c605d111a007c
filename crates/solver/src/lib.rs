//! Optimal control by differential dynamic programming (DDP), with an augmented Lagrangian for limits.
//!
//! A line has a few unknowns in each of up to thousands of frames. General solvers treat them as one
//! dense vector, and take cubic time. DDP takes a Newton step in time that is linear in the frames, and
//! gives with it a feedback law that later holds the real, rounded player to the solution.

mod angles;
mod backward;
mod chain;
mod jet;
mod problem;
mod round;
mod vector;

pub use angles::direction_of;
pub use chain::{Quadratic, Results};
pub use jet::{Jet, Real};
pub use problem::{Knot, Limit, Problem, Sloped, Toll};
pub use round::{Effort, RoundEnd, Status, improve};
pub use vector::{SIZE, Vector};
