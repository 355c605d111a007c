//! How much of a demo could be checked.

use crate::{Motion, Source, Timeline};

/// Counts of a demo's frames.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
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
    /// The other frames, where the command and the states before and after it are known.
    pub steps: usize,
    /// The steps explained as free movement or as a contact.
    pub explained: usize,
    /// The explained steps that a replay through the map reproduced.
    pub mapped: usize,
    /// Jumps of the origin.
    pub teleports: usize,
}

impl Coverage {
    pub(crate) fn of(timeline: &Timeline) -> Self {
        let mut coverage = Self { frames: timeline.frames().len(), ..Self::default() };
        for frame in timeline.frames() {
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
