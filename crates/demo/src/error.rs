//! What can go wrong, from the whole file down to one packet.

use thiserror::Error;

/// Why a file cannot be read at all.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub enum Refusal {
    /// The file has no bytes.
    #[error("the file is empty; copy or download it again")]
    Empty,
    /// The file ends inside the header.
    #[error("the file ends after {0} bytes, inside the demo's header; copy or download it again")]
    ShortHeader(usize),
    /// A demo of the Source or Source 2 engine.
    #[error("this is a Source engine demo; only Half-Life and CS 1.6 (GoldSrc) demos can be read")]
    SourceEngine,
    /// A demo of the Xash3D engine.
    #[error("this is an Xash3D demo; record the run in the Steam version of the game")]
    Xash3d,
    /// A GoldSrc map.
    #[error("this is a map (.bsp), not a demo; give the .dem file that the game recorded")]
    Map,
    /// An HTML page.
    #[error("this is a web page, not a demo; open its link in a browser and download the demo")]
    WebPage,
    /// Anything else that lacks the `HLDEMO` signature.
    #[error("this is not a GoldSrc demo (it does not start with HLDEMO); give a .dem file from the game")]
    NotADemo,
    /// A demo protocol other than 5.
    #[error(
        "demo protocol {demo} (network protocol {network}) is not supported; \
         only demo protocol 5, which the Steam version of the game records, can be read"
    )]
    DemoProtocol {
        /// The header's demo protocol.
        demo: i32,
        /// The header's network protocol.
        network: i32,
    },
    /// A network protocol other than 47 and 48.
    #[error(
        "network protocol {0} is not supported; \
         only 47 and 48, which the Steam version of the game records, can be read"
    )]
    NetworkProtocol(i32),
}

/// Damage to the container. Whatever precedes it is good.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub enum Damage {
    /// The header names no directory, as after a crash.
    #[error("the recording was not stopped properly (it has no directory)")]
    NoDirectory,
    /// The header's directory offset lies outside the file.
    #[error("the directory should be at byte {offset}, outside the file")]
    DirectoryOffset {
        /// The offset in the header.
        offset: i32,
    },
    /// The directory has an impossible number of entries.
    #[error("the directory at byte {offset} is damaged (entry count {count})")]
    DirectoryCount {
        /// Where the directory starts.
        offset: usize,
        /// The count found there.
        count: i32,
    },
    /// The data ends inside a record.
    #[error("the record at byte {offset} is cut off")]
    CutRecord {
        /// Where the record starts.
        offset: usize,
    },
    /// A record has a type that does not exist.
    #[error("the record at byte {offset} has the unknown type {record_type}")]
    RecordType {
        /// Where the record starts.
        offset: usize,
        /// The type found.
        record_type: u8,
    },
    /// A record declares an impossible length.
    #[error("the record at byte {offset} has the impossible message length {length}")]
    RecordLength {
        /// Where the record starts.
        offset: usize,
        /// The length found.
        length: i32,
    },
}

impl Damage {
    /// Where the damaged record starts; absent if the damage is to the directory.
    pub fn record_offset(&self) -> Option<usize> {
        match *self {
            Self::CutRecord { offset }
            | Self::RecordType { offset, .. }
            | Self::RecordLength { offset, .. } => Some(offset),
            Self::NoDirectory | Self::DirectoryOffset { .. } | Self::DirectoryCount { .. } => None,
        }
    }
}

/// A packet that could not be decoded. Later packets still can be.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("message {message_id} at byte {offset}: {fault}")]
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
pub enum PacketFault {
    /// The packet ends inside the message.
    #[error("it runs past the end of the packet")]
    Overrun,
    /// The engine has no such message, and the server declared none.
    #[error("there is no such message")]
    UnknownMessage,
    /// The message's first byte selects a variant that does not exist.
    #[error("it has the unknown subtype {0}")]
    UnknownSubtype(u8),
    /// The message needs a delta table that the file has not described.
    #[error("the delta table {0} is missing")]
    MissingTable(&'static str),
    /// A delta table has too many fields, or one that cannot be decoded.
    #[error("it describes an impossible delta table")]
    BadTable,
    /// A delta changes a field that its table does not have.
    #[error("a delta names a field beyond its table")]
    BadField,
    /// Entity numbers do not rise, or exceed 11 bits.
    #[error("its entity numbers are out of order")]
    EntityOrder,
}

impl From<nom::Err<()>> for PacketFault {
    fn from(_: nom::Err<()>) -> Self {
        Self::Overrun
    }
}
