//! The contacts, jumps and runs of a timeline.

use std::ops::{Deref, Range};

use kzdem_map::Map;

use crate::maps::Maps;
use crate::{AnalysisError, BareFrame, Bug, Contact, Frame, Jump, Recording, Run, Segment, Timeline};
use crate::{contacts, jumps, runs};

/// A timeline, and what the player did in it.
#[derive(Debug, Clone)]
pub struct Findings {
    timeline: Timeline,
    contacts: Vec<Contact>,
    jumps: Vec<Jump>,
    runs: Vec<Run>,
}

/// [`Findings`], or anything that leads to them.
pub trait AsFindings {
    /// The findings.
    fn as_findings(&self) -> &Findings;
}

impl AsFindings for Findings {
    fn as_findings(&self) -> &Findings {
        self
    }
}

impl<T: Deref<Target: AsFindings>> AsFindings for T {
    fn as_findings(&self) -> &Findings {
        self.deref().as_findings()
    }
}

impl Findings {
    /// Analyses a demo, in the real geometry of each segment for which `map_of` has the map. Doors
    /// and platforms only move if the demo was read by [`Recording::read_with_entities`].
    ///
    /// # Errors
    /// If it holds no commands.
    pub fn with_maps<'m>(
        recording: Recording,
        map_of: impl FnMut(&Segment) -> Option<&'m Map>,
    ) -> Result<Self, AnalysisError> {
        let maps = Maps::new(&recording, map_of);
        let mut timeline = Timeline::new(recording, &maps)?;
        let mut contacts = contacts::find(&timeline, &maps);
        let jumps = jumps::find(&mut timeline, &contacts, &maps);
        contacts::mark_notable(&timeline, &mut contacts, &jumps);
        let runs = runs::find(&timeline, &maps);
        Ok(Self { timeline, contacts, jumps, runs })
    }

    /// The frames that everything was found in.
    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// The contacts in order, bumps too.
    pub fn contacts(&self) -> &[Contact] {
        &self.contacts
    }

    /// The jumps in order.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// The edge bugs and jump bugs in order.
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
