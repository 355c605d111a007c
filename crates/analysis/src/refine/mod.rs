//! Narrows the stored intervals. The commands are known, so one trajectory passes through them all.
//!
//! The file gives each velocity to 1/8 u/s, but over a stretch of flight, running or one contact only a few
//! numbers are free: the first velocity and, on a plane, two angles of the normal. Every stored velocity and
//! position constrains those few, so together they pin them down far below the file's step. The method is
//! known as set-membership estimation.
//!
//! 1. This module cuts the replay into *stretches* that one such model covers, and `fitter` cuts those into
//!    *windows* of about a hundred frames.
//! 2. `trajectory` runs a window through the real movement step, and linearises it in the unknowns. A frame that meets
//!    nothing goes through the step only once.
//! 3. `constraints` turns each stored interval into two linear inequalities, and finds the least-squares
//!    solution.
//! 4. `solution` finds a box around all the solutions of those inequalities. Away from planes it intersects them
//!    directly, as an interval for the height and a `polygon` for the rest. On a plane it needs the `simplex`.
//! 5. `window` repeats steps 2 to 4 until the linearisation holds. The box then maps to a `zonotope` for each
//!    frame's velocity.
//! 6. `measures` reads speed, u, dV and vertical gain off the zonotopes, each with its bounds.
//!
//! Where the player's gravity or friction is changed, those two factors are unknowns as well.
//!
//! A window with no solution is split, down to single frames, which keep their stored intervals. The bounds
//! rest on the replay's account of each frame, so a touch too light for it to see can put the truth outside.

mod constraints;
mod fitter;
mod linalg;
mod measures;
mod polygon;
mod row;
mod simplex;
mod solution;
mod trajectory;
mod window;
mod zonotope;

use std::ops::Range;
use std::sync::OnceLock;

use kzdem_physics::Command;

use crate::Recording;
use crate::replay::Replay;
use crate::replay::normals::Normals;
pub(crate) use fitter::FactorBounds;
use fitter::{Fitted, Model};
pub(crate) use measures::Measures;

/// Below this speed, in u/s, friction is too far from linear for a fit.
const MIN_WALK_SPEED: f32 = 8.0;
/// A demo of up to this many frames, five minutes at 100 fps, forgets no fit.
const KEPT_FRAMES: usize = 30_000;
/// A jump looks back this far, at its run-up.
const RECENT_FRAMES: usize = 1000;

/// Fitting is costly and a summary reads few frames, so a stretch is fitted when first read.
#[derive(Debug, Clone)]
pub(crate) struct Refined {
    /// Every frame is in exactly one of these.
    stretches: Vec<Stretch>,
    /// For each frame, the number of its stretch.
    stretch_of: Vec<u32>,
    /// The replay's planes, narrowed.
    pub planes: Vec<Normals>,
    next_to_forget: usize,
}

#[derive(Debug, Clone)]
struct Stretch {
    indices: Range<usize>,
    /// Whether one model covers its frames. If not, no model covers any of them.
    is_modelled: bool,
    fitted: OnceLock<Box<Fitted>>,
    /// Its last frame, which the next stretch narrows further.
    last: OnceLock<Box<Measures>>,
}

impl Stretch {
    fn touches_plane(&self, replay: &Replay) -> bool {
        replay.frames[self.indices.clone()].iter().any(|frame| frame.plane.is_some())
    }

    fn fitted(&self, recording: &Recording, replay: &Replay) -> &Fitted {
        let model = if self.is_modelled { Model::Trajectory } else { Model::None };
        self.fitted.get_or_init(|| Box::new(Fitted::of(recording, replay, self.indices.clone(), model)))
    }
}

impl Refined {
    pub fn of(recording: &Recording, replay: &Replay) -> Self {
        let stretches = stretches(recording, replay);
        let mut stretch_of = Vec::with_capacity(replay.frames.len());
        for (number, stretch) in (0..).zip(&stretches) {
            stretch_of.resize(stretch.indices.end, number);
        }
        // A plane is narrowed by every stretch on it, so those cannot wait.
        let mut planes = replay.planes.clone();
        for stretch in stretches.iter().filter(|stretch| stretch.is_modelled) {
            if stretch.touches_plane(replay) {
                for (plane, strip) in &stretch.fitted(recording, replay).strips {
                    planes[*plane].cut(strip);
                }
            }
        }
        Self { stretches, stretch_of, planes, next_to_forget: 0 }
    }

    /// In a long demo, frees the fits that lie well before the frame at `index`. They are made again if they
    /// are read. Those on a plane stay, since every command reads them.
    pub fn forget_before(&mut self, index: usize, replay: &Replay) {
        let is_past = |stretch: &&mut Stretch| stretch.indices.end + RECENT_FRAMES < index;
        while let Some(stretch) = self.stretches.get_mut(self.next_to_forget).filter(is_past) {
            if replay.frames.len() > KEPT_FRAMES && !stretch.touches_plane(replay) {
                stretch.fitted.take();
                stretch.last.take();
            }
            self.next_to_forget += 1;
        }
    }

    pub fn measures(&self, recording: &Recording, replay: &Replay, index: usize) -> &Measures {
        let at = self.stretch_of[index] as usize;
        let stretch = &self.stretches[at];
        let own = &stretch.fitted(recording, replay).frames[index - stretch.indices.start];
        match self.stretches.get(at + 1).filter(|next| next.is_modelled && next.indices.start == index + 1) {
            None => own,
            Some(next) => stretch.last.get_or_init(|| {
                let mut last = Box::new(*own);
                if let Some(velocity) = &next.fitted(recording, replay).entry {
                    last.narrow_velocity(velocity);
                }
                last
            }),
        }
    }
}

/// What each window in which the player's gravity or friction is changed allows them to be, in order.
pub(crate) fn factor_bounds(recording: &Recording, replay: &Replay) -> Vec<FactorBounds> {
    let has_factors = |stretch: &Stretch| {
        let state = replay.after(stretch.indices.start);
        stretch.is_modelled && state.is_some_and(|state| state.factor_error != glam::Vec2::ZERO)
    };
    let stretches = stretches(recording, replay).into_iter().filter(has_factors);
    stretches
        .flat_map(|stretch| Fitted::of(recording, replay, stretch.indices, Model::FreeFactors).factors)
        .collect()
}

fn stretches(recording: &Recording, replay: &Replay) -> Vec<Stretch> {
    let mut stretches = Vec::<Stretch>::new();
    let mut start = 0;
    while start < replay.frames.len() {
        let end = stretch_end(recording, replay, start);
        let is_modelled = end > start;
        let indices = start..end.max(start + 1);
        start = indices.end;
        match stretches.last_mut() {
            Some(last) if !last.is_modelled && !is_modelled => last.indices.end = indices.end,
            _ => stretches.push(Stretch {
                indices,
                is_modelled,
                fitted: OnceLock::new(),
                last: OnceLock::new(),
            }),
        }
    }
    stretches
}

/// The end of the longest stretch from `start` that one model covers. A landing ends it too, so that
/// a demo cut off later gives the same figures.
fn stretch_end(recording: &Recording, replay: &Replay, start: usize) -> usize {
    let frames = &replay.frames;
    let is_crawling = |index: usize| {
        frames[index]
            .after
            .as_ref()
            .is_none_or(|state| state.on_ground && state.velocity.length() < MIN_WALK_SPEED)
    };
    let on_ground = |index: usize| frames[index].after.as_ref().is_some_and(|state| state.on_ground);
    let follows_landing = |index: usize| index > start && on_ground(index - 1) && !on_ground(index - 2);
    let factors = |index: usize| {
        replay
            .after(index)
            .map(|state| (state.status.gravity_factor, state.status.friction_factor, state.factor_error))
    };
    let mut plane = None;
    let fits = |&index: &usize| {
        let frame = &frames[index];
        frame.is_repeatable
            && replay.input(recording, index).is_some_and(|input| input.msec <= Command::MAX_WHOLE_MSEC)
            && !is_crawling(index - 1)
            && !is_crawling(index)
            && !follows_landing(index)
            && factors(index - 1) == factors(index)
            && frame.plane.is_none_or(|touched| *plane.get_or_insert(touched) == touched)
    };
    start + (start..frames.len()).take_while(fits).count()
}
