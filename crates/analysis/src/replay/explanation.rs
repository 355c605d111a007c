//! What the search finds, and how it ranks the ways in which a plane could have clipped a span.

use glam::DVec3;

use super::hypothesis::Hypothesis;
use super::planes::Touch;

/// The hypothesis that was accepted for a span. Its replay is in the path that the search was given.
pub(super) struct Explanation<'a> {
    pub hypothesis: Hypothesis<'a>,
    pub in_the_way: InTheWay,
    /// How far other hypotheses that arrive as well would change a velocity inside the span, in u/s.
    pub doubt: f64,
}

impl<'a> Explanation<'a> {
    pub fn new(hypothesis: Hypothesis<'a>, in_the_way: InTheWay) -> Self {
        Self { hypothesis, in_the_way, doubt: 0.0 }
    }
}

/// What was in the way.
#[derive(Clone, Copy)]
#[expect(clippy::large_enum_variant, reason = "one exists at a time")]
pub(super) enum InTheWay {
    None,
    /// A walkable slope turned the velocity.
    Floor,
    /// A wall, slope or ceiling clipped the velocity.
    Plane(Touch),
    /// This known plane and a floor both clipped it, in a way that the data cannot resolve.
    Wedge(u32),
}

/// One stretch of clipped frames that reaches the stored state.
pub(super) struct Fit<'a> {
    pub hypothesis: Hypothesis<'a>,
    pub touch: Touch,
    pub cost: Cost,
    /// The velocity after each frame but the last.
    pub velocities: Vec<DVec3>,
}

/// How unlikely a fit is. What it has to assume counts first, and its misfit only breaks ties.
#[derive(Clone, Copy)]
pub(super) struct Cost {
    pub assumption: Assumption,
    /// Its miss in tolerances, with a penalty for each frame that it leaves unclipped.
    pub misfit: f64,
}

/// What a fit has to assume, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Assumption {
    KnownPlane,
    /// The player lay against the known plane, and yet it did not clip the first frames.
    LateClip,
    NewPlane,
}

impl Cost {
    pub fn compare(&self, other: &Self) -> std::cmp::Ordering {
        self.assumption.cmp(&other.assumption).then(self.misfit.total_cmp(&other.misfit))
    }
}
