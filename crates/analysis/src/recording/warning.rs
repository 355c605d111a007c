//! Faults that cost part of a demo.

use kzdem_demo::{Damage, PacketError};
use thiserror::Error;

/// Something wrong with a demo that could still be read.
#[derive(Debug, Clone, PartialEq, Error)]
#[error("{self:?}")]
pub enum Warning {
    /// The directory is missing or wrong, which costs nothing.
    Directory {
        /// What is wrong with it.
        damage: Damage,
        /// The length of the recording.
        read_s: f64,
    },
    /// The file ends early, or cannot be read past some point.
    Truncated {
        /// What ended the reading.
        damage: Damage,
        /// What is wrong with the directory, which often tells why.
        directory: Option<Damage>,
        /// The length of what was read.
        read_s: f64,
        /// How much of the file was not read, or is missing from it.
        lost_bytes: usize,
    },
    /// Some packets could not be decoded.
    BadPackets {
        /// How many.
        count: usize,
        /// The number of packets in the file.
        total: usize,
        /// What is wrong with the first.
        first: PacketError,
    },
    /// Some records hold numbers that no game produces.
    BadNumbers {
        /// How many.
        count: usize,
    },
}

impl Warning {
    /// A short name for scripts.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Directory { .. } => "bad_directory",
            Self::Truncated { damage: Damage::CutRecord { .. } | Damage::NoFinish { .. }, .. } => "truncated",
            Self::Truncated { .. } => "bad_record",
            Self::BadPackets { .. } => "bad_packets",
            Self::BadNumbers { .. } => "bad_numbers",
        }
    }
}
