//! Fits one stretch of frames, window by window.

use std::ops::Range;

use kzdem_physics::Events;

use super::measures::Measures;
use super::window::{Failure, Fit, Window};
use super::zonotope::Zonotope;
use crate::replay::Replay;
use crate::replay::assumed::Turn;
use crate::replay::normals::Strip;
use crate::replay::state::State;
use crate::{Estimate, Recording};

/// Over more frames than this the engine's own rounding outweighs what they add.
const WINDOW_FRAMES: usize = 96;
/// Fewer frames than this pin a trajectory down poorly.
const MIN_REST_FRAMES: usize = 24;

/// What is fitted to a stretch.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Model {
    /// Nothing: its frames keep their stored intervals.
    None,
    /// A trajectory, with the player's gravity and friction inside the replay's bounds.
    Trajectory,
    /// A trajectory, with those factors left free.
    FreeFactors,
}

/// What a stretch gives by itself.
#[derive(Debug, Clone)]
pub(super) struct Fitted {
    pub frames: Vec<Measures>,
    /// The velocity before its first frame.
    pub entry: Option<Box<Zonotope>>,
    /// What it allows each of the replay's planes to be.
    pub strips: Vec<(usize, Strip)>,
    pub factors: Vec<FactorBounds>,
}

/// What one window allows the player's gravity and friction factors to be.
#[derive(Debug, Clone)]
pub(crate) struct FactorBounds {
    pub indices: Range<usize>,
    pub bounds: [Estimate; 2],
}

impl Fitted {
    pub fn of(recording: &Recording, replay: &Replay, indices: Range<usize>, model: Model) -> Self {
        let frames = indices.clone().map(|index| stored(recording, replay, index)).collect();
        let fitted = Self { frames, entry: None, strips: Vec::new(), factors: Vec::new() };
        let mut fitter = Fitter { recording, replay, first: indices.start, model, fitted };
        let mut start = indices.start;
        while start < indices.end {
            let cut = if model == Model::None { start + 1 } else { fitter.window_end(start..indices.end) };
            fitter.refine(start..cut, start > indices.start);
            start = cut;
        }
        fitter.fitted
    }
}

/// What is known of a frame before any fit.
fn stored(recording: &Recording, replay: &Replay, index: usize) -> Measures {
    let velocity = |index: usize| {
        replay.after(index).map(|state| state.velocity).filter(|velocity| velocity.known().all())
    };
    let mut measures = Measures::default();
    if let Some(after) = velocity(index) {
        let [vx, vy, vz] = [after.component(0), after.component(1), after.component(2)];
        measures.velocity = [vx.into(), vy.into(), vz.into()];
        measures.speed = vx.hypot(vy).into();
        if let Some(before) =
            index.checked_sub(1).filter(|_| recording.ticks[index].follows).and_then(velocity)
        {
            measures.vertical_gain = (vz - before.component(2)).into();
        }
    }
    measures
}

/// How far the error of the friction factor can put dV off.
fn friction_doubt(before: &State, turn: &Turn<'_>, events: &Events) -> f64 {
    events.acceleration.map_or(0.0, |_| before.friction_drift(turn.settings) * turn.command.seconds())
}

struct Fitter<'a> {
    recording: &'a Recording,
    replay: &'a Replay,
    first: usize,
    model: Model,
    fitted: Fitted,
}

impl Fitter<'_> {
    fn frame(&mut self, index: usize) -> &mut Measures {
        &mut self.fitted.frames[index - self.first]
    }

    /// The end of the first window of `stretch`. It takes in a short rest, of the stretch or of its contact.
    fn window_end(&self, stretch: Range<usize>) -> usize {
        let cut = stretch.start + WINDOW_FRAMES;
        if cut + MIN_REST_FRAMES > stretch.end {
            return stretch.end;
        }
        let is_clipped = |index: &usize| self.replay.frames[*index].plane.is_some();
        (cut..cut + MIN_REST_FRAMES).find(|index| !is_clipped(index)).unwrap_or(cut)
    }

    /// Fits the frames at `indices`, in parts if they have no common fit.
    /// With `follows_fit`, what the window before found of the first velocity holds here too.
    fn refine(&mut self, indices: Range<usize>, follows_fit: bool) {
        if indices.len() < 2 {
            return indices.for_each(|index| self.leave_stored(index));
        }
        let plane = self.replay.frames[indices.clone()]
            .iter()
            .find_map(|frame| frame.plane)
            .map(|plane| plane as usize);
        let known = if follows_fit {
            self.frame(indices.start - 1).velocity.map(|part| part.get())
        } else {
            [None; 3]
        };
        let normals = plane.map(|plane| &self.replay.planes[plane]);
        let mut window = Window::new(self.recording, self.replay, indices.clone(), normals, known);
        if let Some(window) = window.as_mut().filter(|_| self.model == Model::FreeFactors) {
            window.free_factors();
        }
        let outcome = window.ok_or(Failure::Conflict).and_then(|window| match window.unknowns() {
            3 => window.solve::<3>().map(|fit| self.apply(&fit, indices.clone(), plane)),
            5 => window.solve::<5>().map(|fit| self.apply(&fit, indices.clone(), plane)),
            _ => window.solve::<7>().map(|fit| self.apply(&fit, indices.clone(), plane)),
        });
        let Err(failure) = outcome else { return };
        let middle = indices.start.midpoint(indices.end);
        let (cut, resume, follows_fit) = match failure {
            Failure::Ambiguous(index) => (index, index + 1, follows_fit),
            Failure::Conflict => (middle, middle, false),
        };
        self.refine(indices.start..cut, follows_fit);
        (cut..resume).for_each(|index| self.leave_stored(index));
        self.refine(resume..indices.end, false);
    }

    /// Narrows the frames at `indices`, which touch no plane but `plane`, by their `fit`.
    fn apply<const D: usize>(&mut self, fit: &Fit<D>, indices: Range<usize>, plane: Option<usize>) {
        match indices.start == self.first {
            true => self.fitted.entry = Some(Box::new(fit.velocities[0].padded())),
            false => self.frame(indices.start - 1).narrow_velocity(&fit.velocities[0]),
        }
        self.fitted
            .factors
            .extend(fit.factors.map(|bounds| FactorBounds { indices: indices.clone(), bounds }));
        for ((index, pair), events) in indices.zip(fit.velocities.windows(2)).zip(&fit.events) {
            let Some((before, turn)) = self.replay.turn(self.recording, index) else { continue };
            let measures = self.frame(index);
            measures.narrow_velocity(&pair[1]);
            measures.narrow_gain(pair[1].since(&pair[0]).components()[2]);
            measures.set_step(&pair[0], &turn, events, friction_doubt(&before, &turn, events));
        }
        self.fitted.strips.extend(plane.into_iter().cycle().zip(fit.strips.into_iter().flatten()));
    }

    /// Describes the step of a frame that no fit covers from the state before it.
    fn leave_stored(&mut self, index: usize) {
        if let Some((before, turn, events)) = self.replay.repeat(self.recording, index) {
            let doubt = f64::from(self.replay.frames[index].doubt) + friction_doubt(&before, &turn, &events);
            self.frame(index).set_step(&Zonotope::<3>::from(&before.velocity), &turn, &events, doubt);
        }
    }
}
