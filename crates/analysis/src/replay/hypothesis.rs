//! One way in which a span may have gone, and its replay.

use glam::{DVec3, Vec3};
use kzdem_physics::Step;

use super::assumed::Guess;
use crate::recording::tick::Input;

/// All that the movement step needs to run the frames of a span.
#[derive(Debug, Clone, Copy)]
pub(super) struct Hypothesis<'a> {
    pub inputs: &'a [Input],
    /// The guesses, which hold for every frame.
    pub guess: Guess,
    /// A landing or a step off an edge before the last frame, whose ground is known.
    pub ground_change: Option<(usize, Guess)>,
    pub clip: Option<Clipping>,
}

impl<'a> Hypothesis<'a> {
    /// Nothing is in the way, and the ground changes in the last frame at most.
    pub fn plain(inputs: &'a [Input], guess: Guess) -> Self {
        Self { inputs, guess, ground_change: None, clip: None }
    }
}

/// A plane that is in the way from frame `first` to frame `last` of a span.
#[derive(Debug, Clone, Copy)]
pub(super) struct Clipping {
    pub normal: DVec3,
    pub first: usize,
    pub last: usize,
    /// A frame between those in which the plane is not reached.
    pub skipped: Option<usize>,
    /// A plane that is in the way before this one, up to and including frame `first`.
    pub earlier: Option<DVec3>,
}

impl Clipping {
    /// The plane is in the way in each of these frames, and no other plane is.
    pub fn new(normal: DVec3, first: usize, last: usize) -> Self {
        Self { normal, first, last, skipped: None, earlier: None }
    }

    pub fn covers(&self, at: usize) -> bool {
        (self.first..=self.last).contains(&at) && self.skipped != Some(at)
    }
}

/// A replayed frame.
#[derive(Debug, Clone, Copy)]
pub(super) struct Played {
    pub input: Input,
    pub guess: Guess,
    /// The base velocity of its move.
    pub push: Vec3,
    pub step: Step,
}

impl Played {
    pub fn seconds(&self) -> f64 {
        f64::from(self.input.msec) / 1000.0
    }
}

/// The last step of a replayed span.
pub(super) fn end_of(path: &[Played]) -> &Step {
    &path.last().expect("a span has a frame").step
}
