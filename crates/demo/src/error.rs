//! What can go wrong, from the whole file down to one packet.

use thiserror::Error;

/// Why a file cannot be read at all.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("{self:?}")]
pub enum Refusal {
    /// The file has no bytes.
    Empty,
    /// The file ends inside the header.
    ShortHeader(usize),
    /// A demo of the Source or Source 2 engine.
    SourceEngine,
    /// A demo of the Xash3D engine.
    Xash3d,
    /// A GoldSrc map.
    Map,
    /// An HTML page.
    WebPage,
    /// Anything else that lacks the `HLDEMO` signature.
    NotADemo,
    /// A `.dat` that is no server replay.
    NotAReplay,
    /// A server replay of too many frames.
    LongReplay,
    /// A demo protocol other than 5.
    DemoProtocol {
        /// The header's demo protocol.
        demo: i32,
        /// The header's network protocol.
        network: i32,
    },
    /// A network protocol other than 47 and 48.
    NetworkProtocol(i32),
}

/// Damage to the container. Whatever precedes it is good.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("{self:?}")]
pub enum Damage {
    /// The header names no directory, as after a crash.
    NoDirectory,
    /// The header's directory offset lies outside the file.
    DirectoryOffset {
        /// The offset in the header.
        offset: i32,
    },
    /// The directory has an impossible number of entries.
    DirectoryCount {
        /// Where the directory starts.
        offset: usize,
        /// The count found there.
        count: i32,
    },
    /// The data ends inside a record.
    CutRecord {
        /// Where the record starts.
        offset: usize,
    },
    /// A record has a type that does not exist.
    RecordType {
        /// Where the record starts.
        offset: usize,
        /// The type found.
        record_type: u8,
    },
    /// A record declares an impossible length.
    RecordLength {
        /// Where the record starts.
        offset: usize,
        /// The length found.
        length: i32,
    },
    /// A server replay starts at the timer's button, and ends between two frames without one.
    NoFinish {
        /// Where it ends.
        offset: usize,
    },
    /// A server replay has a frame that no game makes.
    ReplayFrame {
        /// Where the frame starts.
        offset: usize,
    },
}

impl Damage {
    /// Where the damaged record starts; absent if the damage is to the directory.
    pub fn record_offset(&self) -> Option<usize> {
        match *self {
            Self::CutRecord { offset }
            | Self::NoFinish { offset }
            | Self::ReplayFrame { offset }
            | Self::RecordType { offset, .. }
            | Self::RecordLength { offset, .. } => Some(offset),
            Self::NoDirectory | Self::DirectoryOffset { .. } | Self::DirectoryCount { .. } => None,
        }
    }
}

/// A packet that could not be decoded. Later packets still can be.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("{self:?}")]
pub struct PacketError {
    /// Where the message starts in the file.
    pub offset: usize,
    /// The message's id.
    pub message_id: u8,
    /// What is wrong with it.
    pub fault: PacketFault,
}

/// What is wrong with a message.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[error("{self:?}")]
pub enum PacketFault {
    /// The packet ends inside the message.
    Overrun,
    /// The engine has no such message, and the server declared none.
    UnknownMessage,
    /// The message's first byte selects a variant that does not exist.
    UnknownSubtype(u8),
    /// The message needs a delta table that the file has not described.
    MissingTable(&'static str),
    /// A delta table has too many fields, or one that cannot be decoded.
    BadTable,
    /// A delta changes a field that its table does not have.
    BadField,
    /// Entity numbers do not rise, or exceed 11 bits.
    EntityOrder,
}

impl From<nom::Err<()>> for PacketFault {
    fn from(_: nom::Err<()>) -> Self {
        Self::Overrun
    }
}
