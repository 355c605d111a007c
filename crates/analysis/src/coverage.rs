//! How much of a demo could be checked.

use std::ops::Range;

use crate::recording::tick::Mode;
use crate::replay::{Replay, Replayed};
use crate::{Motion, Source, Timeline};

/// Counts of a demo's frames.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Coverage {
    /// All frames: the sum of the next three.
    pub frames: usize,
    /// Frames with a network record.
    pub recorded: usize,
    /// Frames whose command was rebuilt.
    pub rebuilt: usize,
    /// Frames whose command is lost.
    pub unknown: usize,
    /// Frames in which the player was dead, watching or paused.
    pub idle: usize,
    /// Frames on a ladder, in water or in noclip that were not replayed.
    pub off_foot: usize,
    /// Frames in which the player was alive and on foot, whether or not they could be replayed. With none,
    /// the demo has no movement to check; with many and few `steps`, its records are missing.
    pub on_foot: usize,
    /// The frames that are neither idle nor off foot, where the command and the states before and after it
    /// are known.
    pub steps: usize,
    /// The steps explained as free movement or as a contact.
    pub explained: usize,
    /// The explained steps that a replay through the map reproduced.
    pub mapped: usize,
    /// Jumps of the origin.
    pub teleports: usize,
}

impl Timeline {
    /// How much of the demo could be checked.
    pub fn coverage(&self) -> Coverage {
        self.coverage_in(0..usize::MAX)
    }

    /// How much of the frames at `indices` could be checked.
    pub fn coverage_in(&self, indices: Range<usize>) -> Coverage {
        Coverage::of(self, indices)
    }
}

impl Coverage {
    fn of(timeline: &Timeline, indices: Range<usize>) -> Self {
        let frames = timeline.frames_in(indices.clone());
        let replayed = timeline.replay.frames.get(indices.start..).unwrap_or_default();
        let mut coverage = Self {
            frames: frames.len(),
            on_foot: count_on_foot(&timeline.replay, indices.start, &replayed[..frames.len()]),
            ..Self::default()
        };
        for frame in frames {
            *match frame.source() {
                Source::Recorded => &mut coverage.recorded,
                Source::Rebuilt => &mut coverage.rebuilt,
                Source::Unknown => &mut coverage.unknown,
            } += 1;
            let motion = frame.motion();
            coverage.teleports += usize::from(motion == Motion::Teleport);
            coverage.mapped += usize::from(frame.is_mapped());
            coverage.explained += usize::from(motion.is_explained() || frame.is_mapped());
            match motion {
                _ if frame.is_mapped() => coverage.steps += 1,
                Motion::Dead | Motion::Spectating | Motion::Paused => coverage.idle += 1,
                Motion::Ladder | Motion::Water | Motion::Noclip => coverage.off_foot += 1,
                _ => {
                    coverage.steps +=
                        usize::from(timeline.replay.turn(&timeline.recording, frame.index()).is_some())
                }
            }
        }
        coverage
    }
}

fn is_on_foot(motion: Motion) -> bool {
    use Motion::{Dead, Ladder, Noclip, Paused, Spectating, Water};
    !matches!(motion, Dead | Spectating | Paused | Ladder | Water | Noclip)
}

/// The frames before a level's first stored state, and after its last, are a gap even in a spectator's demo.
/// Such frames alone do not show that the player was on foot.
fn count_on_foot(replay: &Replay, first: usize, frames: &[Replayed]) -> usize {
    let runs = frames.chunk_by(|one, next| is_on_foot(one.motion) == is_on_foot(next.motion));
    let mut end = first;
    let counts = |run: &&[Replayed]| {
        end += run.len();
        let is_real = run.len() == frames.len()
            || run.iter().any(|frame| frame.motion != Motion::Gap)
            || (end - run.len()..end)
                .filter_map(|index| replay.after(index))
                .filter(|state| state.status.mode == Mode::Walking)
                .count()
                > 1;
        is_on_foot(run[0].motion) && is_real
    };
    runs.filter(counts).map(<[Replayed]>::len).sum()
}
