//! Narrows the stored intervals: the commands are known, so one trajectory passes through them all.

mod fitter;
mod measures;
mod simplex;
mod spread;
mod window;

use std::ops::Range;
use std::sync::OnceLock;

use kzdem_physics::Command;

use crate::Recording;
use crate::replay::Replay;
use crate::replay::normals::Normals;
use fitter::Fitted;
pub(crate) use measures::Measures;

/// Near a standstill friction is too far from linear, in u/s.
const MIN_WALK_SPEED: f32 = 8.0;

/// Fitting is costly and a summary reads few frames, so a stretch is fitted when first read.
#[derive(Debug, Clone)]
pub(crate) struct Refined {
    /// Every frame is in one.
    stretches: Vec<Stretch>,
    /// By frame.
    stretch_of: Vec<u32>,
    /// The replay's planes, narrowed.
    pub planes: Vec<Normals>,
}

#[derive(Debug, Clone)]
struct Stretch {
    indices: Range<usize>,
    /// One model covers its frames. Otherwise none covers any.
    is_modelled: bool,
    fitted: OnceLock<Fitted>,
    /// Its last frame, which the next stretch narrows further.
    last: OnceLock<Box<Measures>>,
}

impl Stretch {
    fn fitted(&self, recording: &Recording, replay: &Replay) -> &Fitted {
        self.fitted.get_or_init(|| Fitted::of(recording, replay, self.indices.clone(), self.is_modelled))
    }
}

impl Refined {
    pub fn of(recording: &Recording, replay: &Replay) -> Self {
        let (mut stretches, mut stretch_of) =
            (Vec::<Stretch>::new(), Vec::with_capacity(replay.frames.len()));
        while stretch_of.len() < replay.frames.len() {
            let (start, end) = (stretch_of.len(), stretch_end(replay, stretch_of.len()));
            let (indices, is_modelled) = (start..end.max(start + 1), end > start);
            match stretches.last_mut() {
                Some(last) if !last.is_modelled && !is_modelled => last.indices.end = indices.end,
                _ => stretches.push(Stretch {
                    indices: indices.clone(),
                    is_modelled,
                    fitted: OnceLock::new(),
                    last: OnceLock::new(),
                }),
            }
            stretch_of.resize(indices.end, stretches.len() as u32 - 1);
        }
        // A plane is narrowed by every stretch on it, so those cannot wait.
        let mut planes = replay.planes.clone();
        for stretch in stretches.iter().filter(|stretch| stretch.is_modelled) {
            if replay.frames[stretch.indices.clone()].iter().any(|frame| frame.plane.is_some()) {
                for (plane, strip) in &stretch.fitted(recording, replay).strips {
                    planes[*plane].cut(strip);
                }
            }
        }
        Self { stretches, stretch_of, planes }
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

/// The end of the longest stretch from `start` that one model covers. A landing ends it too, so that
/// a demo cut off later gives the same figures.
fn stretch_end(replay: &Replay, start: usize) -> usize {
    let frames = &replay.frames;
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
