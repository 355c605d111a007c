//! A demo's maps, with their doors and platforms where the demo last saw them.

use std::ops::Range;

use glam::DVec3;
use kzdem_map::{Map, Placement, Scene};

use crate::Recording;

/// A scene is cut down to this far around the player, and again when the player has gone half of it.
const REACH: f64 = 1024.0;

/// The map of each segment, where it is known.
#[derive(Debug, Clone)]
pub(crate) struct Maps<'a>(Vec<Option<&'a Map>>);

impl<'a> Maps<'a> {
    pub fn new(recording: &Recording, map_of: impl FnMut(&crate::Segment) -> Option<&'a Map>) -> Self {
        Self(recording.info().segments.iter().map(map_of).collect())
    }

    pub fn are_known(&self) -> Vec<bool> {
        self.0.iter().map(Option::is_some).collect()
    }

    /// The frames of each segment that has a map.
    pub fn segments(&self, recording: &Recording) -> impl Iterator<Item = (Range<usize>, &'a Map)> {
        self.0
            .iter()
            .enumerate()
            .filter_map(|(segment, map)| Some((recording.segment_indices(segment), (*map)?)))
    }

    pub fn playhead<'s>(&'s self, recording: &'s Recording) -> Playhead<'s> {
        Playhead { maps: self, recording, applied: 0, solids: Vec::new(), scene: None }
    }
}

/// Gives the scene of each frame, going forward through the demo.
pub(crate) struct Playhead<'a> {
    maps: &'a Maps<'a>,
    recording: &'a Recording,
    applied: usize,
    solids: Vec<Placement>,
    /// With its segment and its centre.
    scene: Option<(usize, DVec3, Scene<'a>)>,
}

impl<'a> Playhead<'a> {
    /// The surroundings of `origin` in the frame at `index`.
    pub fn scene(&mut self, index: usize, origin: DVec3) -> Option<&Scene<'a>> {
        let segment = self.recording.segment_of(index);
        let map = self.maps.0[segment]?;
        let changes = &self.recording.solid_changes;
        for change in changes[self.applied..].iter().take_while(|change| change.index <= index) {
            self.solids.retain(|solid| solid.model != change.placement.model);
            self.solids.extend(change.is_solid.then_some(change.placement));
            (self.applied, self.scene) = (self.applied + 1, None);
        }
        self.scene.take_if(|(of, centre, _)| *of != segment || centre.distance(origin) > REACH / 2.0);
        // A demo that tells of no entity at all leaves them where the map puts them.
        let whole =
            || if changes.is_empty() { map.scene() } else { map.scene_with(self.solids.iter().copied()) };
        Some(&self.scene.get_or_insert_with(|| (segment, origin, whole().around(origin, REACH))).2)
    }
}
