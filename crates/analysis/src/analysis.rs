//! The stages of the analysis, in order, and their results.

use std::ops::{Range, RangeInclusive};

use kzdem_map::Map;
use thiserror::Error;

use crate::maps::Maps;
use crate::refine::Refined;
use crate::replay::Replay;
use crate::{Bug, Contact, Coverage, DemoInfo, DemoKind, Frame, Jump, Recording, Run, Segment, Warning};
use crate::{contacts, jumps, runs, survey};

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
    jumps: Vec<Jump>,
    runs: Vec<Run>,
    has_map: Vec<bool>,
}

impl Analysis {
    /// Analyses a demo without its map.
    ///
    /// # Errors
    /// If it holds no commands.
    pub fn of(recording: Recording) -> Result<Self, AnalysisError> {
        Self::with_maps(recording, |_| None)
    }

    /// Analyses a demo in the real geometry of each segment for which `map_of` has the map. Doors
    /// and platforms only move if the demo was read by [`Recording::read_with_entities`].
    ///
    /// # Errors
    /// If it holds no commands.
    pub fn with_maps<'m>(
        recording: Recording,
        map_of: impl FnMut(&Segment) -> Option<&'m Map>,
    ) -> Result<Self, AnalysisError> {
        if recording.info().kind == DemoKind::Hltv {
            return Err(AnalysisError::Hltv);
        }
        let maps = Maps::new(&recording, map_of);
        let replay = Replay::of(&recording, &maps);
        let (refined, has_map) = (Refined::of(&recording, &replay), maps.are_known());
        let mut analysis = Self {
            recording,
            replay,
            refined,
            contacts: Vec::new(),
            jumps: Vec::new(),
            runs: Vec::new(),
            has_map,
        };
        analysis.contacts = contacts::find(&analysis);
        let mut jumps = jumps::find(&analysis);
        let mut contacts = std::mem::take(&mut analysis.contacts);
        survey::survey(&analysis, &maps, &mut contacts, &mut jumps);
        (analysis.contacts, analysis.jumps, analysis.runs) = (contacts, jumps, runs::find(&analysis, &maps));
        Ok(analysis)
    }

    /// For each of the demo's segments, whether its map was used.
    pub fn has_map(&self) -> &[bool] {
        &self.has_map
    }

    /// The jumps in order.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// The edge bugs and jump bugs in order.
    pub fn bugs(&self) -> Vec<Bug> {
        jumps::find_bugs(self)
    }

    /// The timed runs in order.
    pub fn runs(&self) -> &[Run] {
        &self.runs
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
