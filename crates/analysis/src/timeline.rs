//! The frames of a demo, replayed and narrowed.

use std::ops::Range;
use std::sync::Arc;

use kzdem_map::{Map, Placement, Scene};
use thiserror::Error;

use crate::maps::{Maps, MovingSolids};
use crate::refine::Refined;
use crate::replay::Replay;
use crate::{DemoInfo, DemoKind, Recording, Warning, calibrate};

/// Why a demo that could be read cannot be analysed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[error("{self:?}")]
pub enum AnalysisError {
    /// The demo was recorded by an HLTV proxy.
    Hltv,
}

/// What moved the player in each frame of a demo. Contacts, jumps and runs are found from it.
#[derive(Debug, Clone)]
pub struct Timeline {
    pub(crate) recording: Recording,
    pub(crate) replay: Replay,
    pub(crate) refined: Refined,
    /// One for each segment.
    maps: Vec<Option<Arc<Map>>>,
}

impl Timeline {
    pub(crate) fn new(mut recording: Recording, maps: Vec<Option<Arc<Map>>>) -> Result<Self, AnalysisError> {
        if recording.info().kind == DemoKind::Hltv {
            return Err(AnalysisError::Hltv);
        }
        let replay = calibrate::replay(&recording, &Maps::new(&maps));
        recording.details = Vec::new();
        let refined = Refined::of(&recording, &replay);
        Ok(Self { recording, replay, refined, maps })
    }

    /// The map that one of [`DemoInfo::segments`] was replayed in.
    pub fn map(&self, segment: usize) -> Option<&Map> {
        self.maps.get(segment)?.as_deref()
    }

    /// Whether any segment was replayed in its map.
    pub fn has_map(&self) -> bool {
        self.maps.iter().any(Option::is_some)
    }

    /// The whole map of the frame at `index`, with its doors and platforms where they stood then.
    pub fn scene_at(&self, index: usize) -> Option<Scene<'_>> {
        let map = self.map(self.recording.segment_of(index))?;
        let mut solids = MovingSolids::new(&self.recording);
        solids.advance_to(index);
        Some(solids.placed_in(map))
    }

    /// Each time that a door, a platform or another solid entity appeared, moved or went away: the index of the
    /// frame, the entity's place, and whether it is there from then on.
    pub fn solid_changes(&self) -> impl Iterator<Item = (usize, Placement, bool)> {
        self.recording.solid_changes.iter().map(|change| (change.index, change.placement, change.is_solid))
    }

    /// What the demo is.
    pub fn info(&self) -> &DemoInfo {
        self.recording.info()
    }

    /// What was wrong with the file.
    pub fn warnings(&self) -> &[Warning] {
        self.recording.warnings()
    }

    /// The indices of the frames of one of [`DemoInfo::segments`].
    pub fn segment_indices(&self, segment: usize) -> Range<usize> {
        self.recording.segment_indices(segment)
    }
}
