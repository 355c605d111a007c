//! What was wrong on the way to a result.

use std::fmt;

use kzdem_report::{Message, Say, message};

use crate::Error;

/// Something that did not stop the analysis, and that its reader should know.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Warning {
    /// The demo is damaged.
    Demo(kzdem_analysis::Warning),
    /// A level was analysed without its map, although a file or folder seemed to hold it.
    MissingMap(MissingMap),
    /// The demo holds no checksum of its map, so this file was taken by its name.
    MapUnchecked(String),
    /// Something beside the demo, in its archive or folder, was not read.
    PassedOver(Error),
}

/// A map that a demo needs, and why it was not had.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct MissingMap {
    /// The map's name, without an ending. Untrusted text.
    pub map: String,
    /// The checksum that it must have, if the demo holds one.
    pub checksum: Option<u32>,
    /// What was found in its place.
    pub problem: MapProblem,
}

/// Why a map was not had.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum MapProblem {
    /// The folder or archive that was to hold it, and does not.
    NotIn(String),
    /// Its file cannot be read.
    Unreadable(Error),
    /// Its file is another map, or another version of it.
    #[non_exhaustive]
    Different {
        /// The file's name.
        file: String,
        /// The file's checksum.
        checksum: u32,
    },
}

impl Warning {
    /// A short name for scripts, as in the JSON.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Demo(warning) => warning.code(),
            Self::MissingMap(MissingMap { problem: MapProblem::NotIn(_), .. }) => "no_map",
            Self::MissingMap(_) => "wrong_map",
            Self::MapUnchecked(_) => "map_unchecked",
            Self::PassedOver(_) => "passed_over",
        }
    }
}

impl Say for Warning {
    fn message(&self) -> Message {
        match self {
            Self::Demo(warning) => warning.message(),
            Self::MissingMap(missing) => message!("input-going-on-without-map", missing = missing.message()),
            Self::MapUnchecked(file) => message!("input-map-unchecked", file),
            Self::PassedOver(error) => error.message(),
        }
    }
}

impl Say for MissingMap {
    fn message(&self) -> Message {
        let cause = match &self.problem {
            MapProblem::NotIn(_) if self.map.is_empty() => message!("input-replay-names-no-map"),
            MapProblem::NotIn(place) => message!("input-map-not-in", place),
            MapProblem::Unreadable(error) => error.message(),
            MapProblem::Different { file, checksum } => {
                message!("input-map-different", file, checksum = format!("{checksum:08X}"))
            }
        };
        let map = &self.map;
        if map.is_empty() {
            return cause;
        }
        match self.checksum.map(|checksum| format!("{checksum:08X}")) {
            Some(checksum) => message!("input-needs-map-version", map, checksum, cause),
            None => message!("input-needs-map", map, cause),
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(formatter)
    }
}

impl fmt::Display for MissingMap {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(formatter)
    }
}
