//! Narrows the stored intervals: the commands are known, so one trajectory passes through them all.

mod measures;
mod simplex;
mod spread;
mod window;

use std::ops::Range;

use glam::DVec3;
use kzdem_physics::Command;

use crate::replay::Replay;
use crate::replay::normals::Normals;
use crate::{Motion, Recording};
pub(crate) use measures::Measures;
use spread::Spread;
use window::{Failure, Window};

/// Over more frames than this the engine's own rounding outweighs what they add.
const WINDOW_FRAMES: usize = 96;
/// Fewer frames than this pin a trajectory down poorly.
const MIN_REST_FRAMES: usize = 24;
/// Near a standstill friction is too far from linear, in u/s.
const MIN_WALK_SPEED: f32 = 8.0;

#[derive(Debug, Clone)]
pub(crate) struct Refined {
    pub frames: Vec<Measures>,
    /// The replay's planes, narrowed.
    pub planes: Vec<Normals>,
}

impl Refined {
    pub fn of(recording: &Recording, replay: &Replay) -> Self {
        let refined =
            Self { frames: vec![Measures::default(); replay.frames.len()], planes: replay.planes.clone() };
        let mut refiner = Refiner { recording, replay, refined };
        refiner.take_stored();
        let mut index = 0;
        while index < replay.frames.len() {
            let end = refiner.stretch_end(index);
            if end == index {
                refiner.leave_stored(index);
            }
            let mut start = index;
            while start < end {
                let cut = refiner.window_end(start..end);
                refiner.refine(start..cut, start > index);
                start = cut;
            }
            index = end.max(index + 1);
        }
        refiner.refined
    }
}

struct Refiner<'a> {
    recording: &'a Recording,
    replay: &'a Replay,
    refined: Refined,
}

impl Refiner<'_> {
    fn take_stored(&mut self) {
        let mut previous_vz = None;
        for ((measures, frame), tick) in
            self.refined.frames.iter_mut().zip(&self.replay.frames).zip(&self.recording.ticks)
        {
            let velocity = frame.after.as_ref().map(|state| &state.velocity);
            let vz = velocity.map(|velocity| velocity.component(2));
            if let Some(velocity) = velocity {
                let [vx, vy, vz] = [0, 1, 2].map(|axis| velocity.component(axis));
                (measures.velocity, measures.speed) = ([vx, vy, vz].map(Into::into), vx.hypot(vy).into());
            }
            if let Some((vz, earlier)) =
                vz.zip(std::mem::replace(&mut previous_vz, vz)).filter(|_| tick.follows)
            {
                measures.vertical_gain = (vz - earlier).into();
            }
        }
    }

    /// The end of the longest stretch from `start` that one model covers. A landing ends it too, so that
    /// a demo cut off later gives the same figures.
    fn stretch_end(&self, start: usize) -> usize {
        let frames = &self.replay.frames;
        let is_crawling = |index: usize| {
            frames[index]
                .after
                .as_ref()
                .is_none_or(|state| state.on_ground && state.velocity.centre.length() < MIN_WALK_SPEED)
        };
        let on_ground = |index: usize| frames[index].after.as_ref().is_some_and(|state| state.on_ground);
        let follows_landing = |index: usize| index > start && on_ground(index - 1) && !on_ground(index - 2);
        let mut plane = None;
        let fits = |&index: &usize| {
            let frame = &frames[index];
            frame.is_repeatable
                && frame.input.is_some_and(|input| input.msec <= Command::MAX_WHOLE_MSEC)
                && !is_crawling(index - 1)
                && !is_crawling(index)
                && !follows_landing(index)
                && frame.plane.is_none_or(|touched| *plane.get_or_insert(touched) == touched)
        };
        start + (start..frames.len()).take_while(fits).count()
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

    /// With `follows_fit`, what the window before found of the first velocity holds here too.
    fn refine(&mut self, indices: Range<usize>, follows_fit: bool) {
        if indices.len() < 2 {
            return indices.for_each(|index| self.leave_stored(index));
        }
        let plane = self.replay.frames[indices.clone()]
            .iter()
            .find_map(|frame| frame.plane)
            .map(|plane| plane as usize);
        let window = Window::new(
            self.recording,
            self.replay,
            indices.clone(),
            plane.map(|plane| &self.replay.planes[plane]),
            self.refined.frames[indices.start - 1].velocity.map(|part| part.get().filter(|_| follows_fit)),
        );
        let fit = match window.ok_or(Failure::Conflict).and_then(|window| window.fit()) {
            Ok(fit) => fit,
            Err(failure) => {
                let middle = indices.start.midpoint(indices.end);
                let (cut, resume, follows_fit) = match failure {
                    Failure::Ambiguous(index) => (index, index + 1, follows_fit),
                    Failure::Conflict => (middle, middle, false),
                };
                self.refine(indices.start..cut, follows_fit);
                (cut..resume).for_each(|index| self.leave_stored(index));
                return self.refine(resume..indices.end, false);
            }
        };
        self.refined.frames[indices.start - 1].narrow_velocity(&fit.velocities[0]);
        for ((index, pair), events) in indices.zip(fit.velocities.windows(2)).zip(&fit.events) {
            let Some((_, turn)) = self.replay.turn(self.recording, index) else { continue };
            let measures = &mut self.refined.frames[index];
            measures.narrow_velocity(&pair[1]);
            measures.narrow_gain(pair[1].since(&pair[0]).along(DVec3::Z));
            measures.set_step(&pair[0], &turn, events, 0.0);
        }
        for (plane, strip) in plane.into_iter().cycle().zip(fit.strips.into_iter().flatten()) {
            self.refined.planes[plane].cut(&strip);
        }
    }

    /// Describes the step of a frame that no fit covers from the state before it.
    fn leave_stored(&mut self, index: usize) {
        let frame = &self.replay.frames[index];
        let Some((before, turn)) = self.replay.turn(self.recording, index) else { return };
        // In the air the acceleration step comes before whatever is unexplained.
        if frame.motion.is_explained() || frame.motion == Motion::Unexplained && !before.on_ground {
            let normal = frame.plane.map(|plane| self.replay.planes[plane as usize].centre());
            let events = turn.play(&before.player(), normal.as_slice()).events;
            self.refined.frames[index].set_step(
                &Spread::from(&before.velocity),
                &turn,
                &events,
                frame.doubt.into(),
            );
        }
    }
}
