//! What a demo holds, frame by frame, before any physics is applied.

mod announcements;
mod info;
pub(crate) mod keys;
mod latency;
mod read;
mod rules;
pub(crate) mod setup;
pub(crate) mod solids;
mod spelt_time;
pub(crate) mod tick;
pub(crate) mod timer;
mod warning;
mod witness;

use std::io::{self, Read, Seek};

use kzdem_demo::{Demo, DemoStream, MoveVars, Precision, Refusal};
use kzdem_physics::Settings;

pub use info::{DemoInfo, DemoKind, Segment};
pub use setup::Setup;
use tick::Tick;
pub use warning::Warning;

/// A demo's frames, each with the command and the state that the file has for it.
#[derive(Debug, Clone)]
pub struct Recording {
    pub(crate) info: DemoInfo,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) ticks: Vec<Tick>,
    /// One for each tick, which counts if that has a sample. They are dropped after the replay.
    pub(crate) details: Vec<tick::Detail>,
    pub(crate) settings: Vec<Settings>,
    /// What each of the settings was made from.
    pub(crate) move_vars: Vec<MoveVars>,
    /// Each with the index of its frame.
    pub(crate) signals: Vec<(usize, timer::Signal)>,
    pub(crate) setup: setup::SetupLog,
    pub(crate) solid_changes: Vec<solids::SolidChange>,
    pub(crate) precision: Option<Precision>,
}

impl Recording {
    /// Reads a demo. Of a damaged one, it keeps what can be read and adds [`warnings`](Self::warnings).
    ///
    /// # Errors
    /// If the file is not a GoldSrc demo of a supported protocol.
    pub fn read(file: &[u8]) -> Result<Self, Refusal> {
        Ok(read::read(&Demo::parse(file)?, file.len(), false))
    }

    /// The same, and also follows the doors and platforms, which only an analysis with the map needs.
    ///
    /// # Errors
    /// If the file is not a GoldSrc demo of a supported protocol.
    pub fn read_with_entities(file: &[u8]) -> Result<Self, Refusal> {
        Ok(read::read(&Demo::parse(file)?, file.len(), true))
    }

    /// The same as [`read`](Self::read) or, `with_entities`, as [`read_with_entities`](Self::read_with_entities),
    /// without holding the file in memory.
    ///
    /// # Errors
    /// If the file cannot be read.
    pub fn read_stream(demo: DemoStream<impl Read + Seek>, with_entities: bool) -> io::Result<Self> {
        read::read_stream(demo, with_entities)
    }

    /// What the demo is.
    pub fn info(&self) -> &DemoInfo {
        &self.info
    }

    /// What was wrong with the file.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The segment that holds the frame at `index`.
    pub(crate) fn segment_of(&self, index: usize) -> usize {
        self.info.segments.partition_point(|segment| segment.first_index <= index).saturating_sub(1)
    }

    pub(crate) fn segment_indices(&self, segment: usize) -> std::ops::Range<usize> {
        let start = |segment: usize| {
            self.info.segments.get(segment).map_or(self.ticks.len(), |segment| segment.first_index)
        };
        start(segment)..start(segment + 1)
    }

    pub(crate) fn settings_of(&self, tick: &Tick) -> &Settings {
        &self.settings[tick.settings as usize]
    }
}
