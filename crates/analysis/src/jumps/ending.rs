//! Finds the finish among the frames of a demo.

use std::ops::Range;

use super::finish::Finish;
use crate::{BareFrame, Motion, Timeline};

/// A finish, and the frame that holds it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Ending {
    pub finish: Finish,
    pub index: usize,
    /// How far the true point can be from the finish.
    pub error: f64,
}

impl Ending {
    /// The last finish at `level_z` in the frames at `indices`.
    pub fn at_level(timeline: &Timeline, indices: Range<usize>, level_z: f64) -> Option<Self> {
        timeline.frames_in(indices).rev().find_map(|frame| Self::in_frame(&frame, level_z))
    }

    fn in_frame(frame: &BareFrame<'_>, level_z: f64) -> Option<Self> {
        let after = frame.rough_player().filter(|_| frame.motion() != Motion::Teleport)?;
        let previous = frame.previous()?;
        let command = frame.command().unwrap_or_default();
        let finish_from = |before| Finish::in_step(&before, &after, level_z, &command, frame.settings());
        // Most frames hold no finish, and the stored velocity tells that without a fit.
        finish_from(previous.rough_player()?)?;
        let before = previous.player()?;
        let finish = finish_from(before)?;
        let mut error = frame.origin_error()?;
        if finish.share < 1.0 {
            let travel = (after.origin - before.origin).truncate().length();
            let share_error =
                2.0 * previous.z()?.error() / before.free_fall(frame.settings(), command.seconds());
            error = error.max(previous.origin_error()?) + travel * share_error.min(1.0);
        }
        Some(Self { finish, index: frame.index(), error })
    }

    /// The last place that is known in the frames at `indices`.
    pub fn at_end(timeline: &Timeline, indices: Range<usize>) -> Option<Self> {
        timeline.frames_in(indices).rev().find_map(|frame| {
            let state = if frame.motion() == Motion::Teleport { frame.previous()? } else { frame };
            Some(Self {
                finish: Finish::at(&state.rough_player()?),
                index: frame.index(),
                error: state.origin_error()?,
            })
        })
    }
}
