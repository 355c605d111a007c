//! A demo's maps, with their doors and platforms where the demo last saw them.

use std::ops::Range;
use std::sync::Arc;

use glam::DVec3;
use kzdem_map::{Map, Placement, Scene};

use crate::Recording;
use crate::recording::solids::SolidChange;

/// A scene is cut down to this far around the player, and again when the player has gone half of it.
const REACH: f64 = 1024.0;

/// The map of each segment, where it is known.
#[derive(Debug, Clone)]
pub(crate) struct Maps<'a>(Vec<Option<&'a Map>>);

impl<'a> Maps<'a> {
    pub fn new(maps: &'a [Option<Arc<Map>>]) -> Self {
        Self(maps.iter().map(Option::as_deref).collect())
    }

    /// The frames of each segment that has a map.
    pub fn segments(&self, recording: &Recording) -> impl Iterator<Item = (Range<usize>, &'a Map)> {
        self.0
            .iter()
            .enumerate()
            .filter_map(|(segment, map)| Some((recording.segment_indices(segment), (*map)?)))
    }

    pub fn playhead<'s>(&'s self, recording: &'s Recording) -> Playhead<'s> {
        Playhead { maps: self, recording, solids: MovingSolids::new(recording), scene: None }
    }
}

/// Follows the doors and platforms forward through a demo.
pub(crate) struct MovingSolids<'a> {
    changes: &'a [SolidChange],
    /// How many of the changes have happened.
    applied: usize,
    placements: Vec<Placement>,
}

impl<'a> MovingSolids<'a> {
    pub fn new(recording: &'a Recording) -> Self {
        Self { changes: &recording.solid_changes, applied: 0, placements: Vec::new() }
    }

    /// Goes on to the frame at `index`, and returns whether anything moved.
    pub fn advance_to(&mut self, index: usize) -> bool {
        let first = self.applied;
        for change in self.changes[first..].iter().take_while(|change| change.index <= index) {
            self.placements.retain(|solid| solid.model != change.placement.model);
            self.placements.extend(change.is_solid.then_some(change.placement));
            self.applied += 1;
        }
        self.applied > first
    }

    /// A demo that tells of no entity at all leaves them where the map puts them.
    pub fn placed_in<'m>(&self, map: &'m Map) -> Scene<'m> {
        if self.changes.is_empty() { map.scene() } else { map.scene_with(self.placements.iter().copied()) }
    }
}

/// Gives the scene of each frame, going forward through the demo.
pub(crate) struct Playhead<'a> {
    maps: &'a Maps<'a>,
    recording: &'a Recording,
    solids: MovingSolids<'a>,
    /// The last scene, with its segment and its centre.
    scene: Option<(usize, DVec3, Scene<'a>)>,
}

impl<'a> Playhead<'a> {
    /// The surroundings of `origin` in the frame at `index`.
    pub fn scene(&mut self, index: usize, origin: DVec3) -> Option<&Scene<'a>> {
        let segment = self.recording.segment_of(index);
        let map = self.maps.0[segment]?;
        let has_moved = self.solids.advance_to(index);
        self.scene
            .take_if(|(of, centre, _)| has_moved || *of != segment || centre.distance(origin) > REACH / 2.0);
        let (_, _, scene) = self
            .scene
            .get_or_insert_with(|| (segment, origin, self.solids.placed_in(map).around(origin, REACH)));
        Some(scene)
    }
}
