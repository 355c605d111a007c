//! Faults that cost part of a demo.

use kzdem_demo::{Damage, PacketError};
use thiserror::Error;

/// Something wrong with a demo that could still be read.
#[derive(Debug, Clone, PartialEq, Error)]
pub enum Warning {
    /// The directory is missing or wrong, which costs nothing.
    #[error("{damage}; all {read_s:.1} s in the file were read")]
    Directory {
        /// What is wrong with it.
        damage: Damage,
        /// The length of the recording.
        read_s: f64,
    },
    /// The file ends early, or cannot be read past some point.
    #[error("{}{damage}; the first {read_s:.1} s were read and the last {lost_bytes} bytes are lost", cause(.directory))]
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
    #[error("{count} of {total} packets are damaged and were left out; the first is {first}")]
    BadPackets {
        /// How many.
        count: usize,
        /// The number of packets in the file.
        total: usize,
        /// What is wrong with the first.
        first: PacketError,
    },
    /// Some records hold numbers that no game produces.
    #[error("{count} records hold impossible numbers, which were left out")]
    BadNumbers {
        /// How many.
        count: usize,
    },
}

fn cause(directory: &Option<Damage>) -> String {
    match directory {
        Some(Damage::DirectoryOffset { .. }) => "the file is incomplete (copy or download it again): ".into(),
        Some(damage) => format!("{damage} and "),
        None => String::new(),
    }
}

impl Warning {
    /// A short name for scripts.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Directory { .. } => "bad_directory",
            Self::Truncated { damage: Damage::CutRecord { .. }, .. } => "truncated",
            Self::Truncated { .. } => "bad_record",
            Self::BadPackets { .. } => "bad_packets",
            Self::BadNumbers { .. } => "bad_numbers",
        }
    }
}
