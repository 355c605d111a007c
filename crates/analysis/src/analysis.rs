//! The contacts, jumps and runs of a timeline.

use std::ops::Range;
use std::sync::Arc;

use kzdem_map::Map;

use crate::maps::Maps;
use crate::{
    AnalysisError, BareFrame, Bug, Contact, Frame, Jump, Recording, Run, RunSource, Segment, Timeline,
};
use crate::{contacts, jumps, notable, runs};

/// A timeline, and what the player did in it.
#[derive(Debug, Clone)]
pub struct Analysis {
    timeline: Timeline,
    contacts: Vec<Contact>,
    jumps: Vec<Jump>,
    runs: Vec<Run>,
}

impl Analysis {
    /// Analyses a demo without its map.
    ///
    /// # Errors
    /// If it holds no commands.
    pub fn of(recording: Recording) -> Result<Self, AnalysisError> {
        Self::with_maps(recording, |_| None)
    }

    /// Analyses a demo, in the real geometry of each segment for which `map_of` has the map. Doors
    /// and platforms only move if the demo was read by [`Recording::read_with_entities`].
    ///
    /// # Errors
    /// If it holds no commands.
    pub fn with_maps(
        recording: Recording,
        map_of: impl FnMut(&Segment) -> Option<Arc<Map>>,
    ) -> Result<Self, AnalysisError> {
        let known: Vec<_> = recording.info().segments.iter().map(map_of).collect();
        let maps = Maps::new(&known);
        let mut timeline = Timeline::new(recording, known.clone())?;
        let mut contacts = contacts::find(&timeline, &maps);
        let jumps = jumps::find(&mut timeline, &contacts, &maps);
        notable::mark_notable(&timeline, &mut contacts, &jumps);
        let runs = runs::find(&timeline, &maps);
        Ok(Self { timeline, contacts, jumps, runs })
    }

    /// The frames that everything was found in.
    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// Whether any frame holds the player's position. The commands alone measure nothing.
    pub fn has_states(&self) -> bool {
        self.frames().any(|frame| frame.origin().is_some())
    }

    /// The contacts in order, bumps too.
    pub fn contacts(&self) -> &[Contact] {
        &self.contacts
    }

    /// The jumps in order.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// The edge bugs, jump bugs and ramp bugs in order.
    pub fn bugs(&self) -> Vec<Bug> {
        jumps::find_bugs(&self.timeline)
    }

    /// The timed runs in order.
    pub fn runs(&self) -> &[Run] {
        &self.runs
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
        let contacts = &self.contacts[..];
        (self.timeline.frames_in(indices)).map(move |BareFrame { timeline, index, .. }| Frame {
            timeline,
            contacts,
            index,
        })
    }

    /// The frame whose [`Frame::index`] is `index`.
    pub fn frame(&self, index: usize) -> Option<Frame<'_>> {
        self.frames_in(index..usize::MAX).next()
    }
}

impl Run {
    /// The run that covers `indices`, if there are such frames.
    pub fn manual(analysis: &Analysis, indices: Range<usize>) -> Option<Self> {
        Self::between(
            analysis.timeline(),
            indices.start,
            indices.end.checked_sub(1)?,
            RunSource::Manual,
            None,
        )
    }
}
