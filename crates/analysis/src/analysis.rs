//! One type for everything that a demo tells.

use std::ops::{Deref, Range, RangeInclusive};
use std::sync::OnceLock;

use kzdem_coach::{Comparison, NotComparable, Objective, Obstacle, Practice};
use kzdem_map::Map;
use kzdem_timeline::{
    AnalysisError, Bug, Conditions, Contact, Coverage, DemoInfo, Findings, Frame, Jump, Recording, Run,
    Segment, Warning,
};

/// Everything that a demo tells about the recorder's movement.
#[derive(Debug, Clone)]
pub struct Analysis {
    findings: Findings,
    obstacles: OnceLock<Vec<Obstacle>>,
}

impl Deref for Analysis {
    type Target = Findings;

    fn deref(&self) -> &Findings {
        &self.findings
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
        Findings::with_maps(recording, map_of).map(|findings| Self { findings, obstacles: OnceLock::new() })
    }

    /// Finds the optimum of `contact`, one of this demo's.
    ///
    /// # Errors
    /// If the contact cannot be replayed.
    pub fn compare(&self, contact: &Contact, objective: Objective) -> Result<Comparison, NotComparable> {
        Comparison::of(&self.findings, contact, objective)
    }

    /// The surfaces that were tried more than once.
    pub fn practice(&self) -> Vec<Practice> {
        Practice::find(&self.findings)
    }

    /// What was tried more than once in the whole demo, as [`Obstacle::find`] gives it. It is found once.
    pub fn obstacles(&self) -> &[Obstacle] {
        self.obstacles.get_or_init(|| Obstacle::find(&[(&self.findings, 0..usize::MAX)]))
    }

    /// For each of the demo's segments, whether its map was used.
    pub fn has_map(&self) -> &[bool] {
        self.findings.timeline().has_map()
    }

    /// What the demo is.
    pub fn info(&self) -> &DemoInfo {
        self.findings.timeline().info()
    }

    /// What was wrong with the file.
    pub fn warnings(&self) -> &[Warning] {
        self.findings.timeline().warnings()
    }

    /// How much of the demo could be checked.
    pub fn coverage(&self) -> Coverage {
        self.findings.timeline().coverage()
    }

    /// The conditions during the frames at `indices`.
    pub fn conditions(&self, indices: Range<usize>) -> Conditions {
        self.findings.timeline().conditions(indices)
    }

    /// The contacts in order, bumps too.
    pub fn contacts(&self) -> &[Contact] {
        self.findings.contacts()
    }

    /// The jumps in order.
    pub fn jumps(&self) -> &[Jump] {
        self.findings.jumps()
    }

    /// The edge bugs and jump bugs in order.
    pub fn bugs(&self) -> Vec<Bug> {
        self.findings.bugs()
    }

    /// The timed runs in order.
    pub fn runs(&self) -> &[Run] {
        self.findings.runs()
    }

    /// Every frame in order.
    pub fn frames(&self) -> impl ExactSizeIterator<Item = Frame<'_>> + DoubleEndedIterator + Clone {
        self.findings.frames()
    }

    /// The frames whose [`Frame::index`] is among `indices`.
    pub fn frames_in(
        &self,
        indices: Range<usize>,
    ) -> impl ExactSizeIterator<Item = Frame<'_>> + DoubleEndedIterator + Clone {
        self.findings.frames_in(indices)
    }

    /// The frame whose [`Frame::index`] is `index`.
    pub fn frame(&self, index: usize) -> Option<Frame<'_>> {
        self.findings.frame(index)
    }

    /// The indices from the first to the last frame whose number is among `numbers`.
    pub fn indices_of(&self, numbers: RangeInclusive<i32>) -> Option<Range<usize>> {
        self.findings.timeline().indices_of(numbers)
    }

    /// The indices from the first to the last frame whose time is among `seconds`.
    pub fn indices_during(&self, seconds: RangeInclusive<f64>) -> Option<Range<usize>> {
        self.findings.timeline().indices_during(seconds)
    }
}
