//! The stages of the analysis, in order, and their results.

use std::ops::{Range, RangeInclusive};

use thiserror::Error;

use crate::refine::Refined;
use crate::replay::Replay;
use crate::{Contact, Coverage, DemoInfo, DemoKind, Frame, Recording, Warning, contacts};

/// Why a demo that could be read cannot be analysed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum AnalysisError {
    /// The demo was recorded by an HLTV proxy.
    #[error("this is an HLTV demo, which holds no player input; use a demo that the player recorded")]
    Hltv,
}

/// Everything that a demo tells about the recorder's movement.
#[derive(Debug, Clone)]
pub struct Analysis {
    pub(crate) recording: Recording,
    pub(crate) replay: Replay,
    pub(crate) refined: Refined,
    contacts: Vec<Contact>,
}

impl Analysis {
    /// Analyses a demo without its map.
    ///
    /// # Errors
    /// If it holds no commands.
    pub fn of(recording: Recording) -> Result<Self, AnalysisError> {
        if recording.info().kind == DemoKind::Hltv {
            return Err(AnalysisError::Hltv);
        }
        let replay = Replay::of(&recording);
        let refined = Refined::of(&recording, &replay);
        let mut analysis = Self { recording, replay, refined, contacts: Vec::new() };
        analysis.contacts = contacts::find(&analysis);
        Ok(analysis)
    }

    /// What the demo is.
    pub fn info(&self) -> &DemoInfo {
        self.recording.info()
    }

    /// What was wrong with the file.
    pub fn warnings(&self) -> &[Warning] {
        self.recording.warnings()
    }

    /// How much of the demo could be checked.
    pub fn coverage(&self) -> Coverage {
        Coverage::of(self)
    }

    /// The contacts in order, bumps too.
    pub fn contacts(&self) -> &[Contact] {
        &self.contacts
    }

    /// Every frame in order.
    pub fn frames(&self) -> impl ExactSizeIterator<Item = Frame<'_>> + DoubleEndedIterator + Clone {
        self.frames_in(0..usize::MAX)
    }

    /// The frames whose [`Frame::index`] is among `indices`.
    pub fn frames_in(
        &self,
        indices: Range<usize>,
    ) -> impl ExactSizeIterator<Item = Frame<'_>> + DoubleEndedIterator + Clone {
        (indices.start..indices.end.min(self.replay.frames.len()))
            .map(|index| Frame { analysis: self, index })
    }

    /// The frame whose [`Frame::index`] is `index`.
    pub fn frame(&self, index: usize) -> Option<Frame<'_>> {
        self.frames_in(index..usize::MAX).next()
    }

    /// The indices from the first to the last frame whose number is among `numbers`.
    pub fn indices_of(&self, numbers: RangeInclusive<i32>) -> Option<Range<usize>> {
        self.indices_where(|frame| numbers.contains(&frame.number()))
    }

    /// The indices from the first to the last frame whose time is among `seconds`.
    pub fn indices_during(&self, seconds: RangeInclusive<f64>) -> Option<Range<usize>> {
        self.indices_where(|frame| seconds.contains(&frame.time_s()))
    }

    fn indices_where(&self, is_wanted: impl Fn(Frame<'_>) -> bool) -> Option<Range<usize>> {
        Some(self.frames().position(&is_wanted)?..self.frames().rposition(&is_wanted)? + 1)
    }
}
