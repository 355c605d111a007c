//! One type for everything that a demo tells.

use std::ops::{Deref, Range, RangeInclusive};

use kzdem_coach::{Comparison, NotComparable, Objective, Practice};
use kzdem_map::Map;
use kzdem_timeline::{
    AnalysisError, Bug, Conditions, Contact, Coverage, DemoInfo, Findings, Frame, Jump, Recording, Run,
    Segment, Warning,
};

/// Everything that a demo tells about the recorder's movement.
#[derive(Debug, Clone)]
pub struct Analysis(Findings);

impl Deref for Analysis {
    type Target = Findings;

    fn deref(&self) -> &Findings {
        &self.0
    }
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
        Findings::with_maps(recording, map_of).map(Self)
    }

    /// Finds the optimum of `contact`, one of this demo's.
    ///
    /// # Errors
    /// If the contact cannot be replayed.
    pub fn compare(&self, contact: &Contact, objective: Objective) -> Result<Comparison, NotComparable> {
        Comparison::of(&self.0, contact, objective)
    }

    /// The surfaces that were tried more than once.
    pub fn practice(&self) -> Vec<Practice> {
        Practice::find(&self.0)
    }

    /// For each of the demo's segments, whether its map was used.
    pub fn has_map(&self) -> &[bool] {
        self.0.timeline().has_map()
    }

    /// What the demo is.
    pub fn info(&self) -> &DemoInfo {
        self.0.timeline().info()
    }

    /// What was wrong with the file.
    pub fn warnings(&self) -> &[Warning] {
        self.0.timeline().warnings()
    }

    /// How much of the demo could be checked.
    pub fn coverage(&self) -> Coverage {
        self.0.timeline().coverage()
    }

    /// The conditions during the frames at `indices`.
    pub fn conditions(&self, indices: Range<usize>) -> Conditions {
        self.0.timeline().conditions(indices)
    }

    /// The contacts in order, bumps too.
    pub fn contacts(&self) -> &[Contact] {
        self.0.contacts()
    }

    /// The jumps in order.
    pub fn jumps(&self) -> &[Jump] {
        self.0.jumps()
    }

    /// The edge bugs and jump bugs in order.
    pub fn bugs(&self) -> Vec<Bug> {
        self.0.bugs()
    }

    /// The timed runs in order.
    pub fn runs(&self) -> &[Run] {
        self.0.runs()
    }

    /// Every frame in order.
    pub fn frames(&self) -> impl ExactSizeIterator<Item = Frame<'_>> + DoubleEndedIterator + Clone {
        self.0.frames()
    }

    /// The frames whose [`Frame::index`] is among `indices`.
    pub fn frames_in(
        &self,
        indices: Range<usize>,
    ) -> impl ExactSizeIterator<Item = Frame<'_>> + DoubleEndedIterator + Clone {
        self.0.frames_in(indices)
    }

    /// The frame whose [`Frame::index`] is `index`.
    pub fn frame(&self, index: usize) -> Option<Frame<'_>> {
        self.0.frame(index)
    }

    /// The indices from the first to the last frame whose number is among `numbers`.
    pub fn indices_of(&self, numbers: RangeInclusive<i32>) -> Option<Range<usize>> {
        self.0.timeline().indices_of(numbers)
    }

    /// The indices from the first to the last frame whose time is among `seconds`.
    pub fn indices_during(&self, seconds: RangeInclusive<f64>) -> Option<Range<usize>> {
        self.0.timeline().indices_during(seconds)
    }
}
