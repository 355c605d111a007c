//! The libraries' warnings and errors as messages.
//!
//! Their words are in the catalogues alone, in English too. Their own `Display` is only their `Debug`.

use kzdem_analysis::{AnalysisError, Warning};
use kzdem_coach::{CourseError, NotComparable, RaceError};
use kzdem_demo::{Damage, PacketError, PacketFault, Refusal};
use kzdem_map::MapError;

use crate::language::{Message, Say};
use crate::message;

impl Say for Refusal {
    fn message(&self) -> Message {
        match *self {
            Self::Empty => message!("refusal-empty"),
            Self::ShortHeader(bytes) => message!("refusal-short-header", bytes),
            Self::SourceEngine => message!("refusal-source-engine"),
            Self::Xash3d => message!("refusal-xash3d"),
            Self::Map => message!("refusal-map"),
            Self::WebPage => message!("refusal-web-page"),
            Self::NotADemo => message!("refusal-not-a-demo"),
            Self::NotAReplay => message!("refusal-not-a-replay"),
            Self::LongReplay => {
                message!("refusal-long-replay", limit = kzdem_demo::server_replay::ServerReplay::MAX_FRAMES)
            }
            Self::DemoProtocol { demo, network } => message!("refusal-demo-protocol", demo, network),
            Self::NetworkProtocol(network) => message!("refusal-network-protocol", network),
        }
    }
}

impl Say for Damage {
    fn message(&self) -> Message {
        match *self {
            Self::NoDirectory => message!("damage-no-directory"),
            Self::DirectoryOffset { offset } => message!("damage-directory-offset", offset),
            Self::DirectoryCount { offset, count } => message!("damage-directory-count", offset, count),
            Self::NoFinish { .. } => message!("damage-no-finish"),
            Self::ReplayFrame { offset } => message!("damage-replay-frame", offset),
            Self::CutRecord { offset } => message!("damage-cut-record", offset),
            Self::RecordType { offset, record_type } => message!("damage-record-type", offset, record_type),
            Self::RecordLength { offset, length } => message!("damage-record-length", offset, length),
        }
    }
}

impl Say for PacketError {
    fn message(&self) -> Message {
        message!("packet-error", id = self.message_id, offset = self.offset, fault = self.fault.message())
    }
}

impl Say for PacketFault {
    fn message(&self) -> Message {
        match *self {
            Self::Overrun => message!("packet-overrun"),
            Self::UnknownMessage => message!("packet-unknown-message"),
            Self::UnknownSubtype(subtype) => message!("packet-unknown-subtype", subtype),
            Self::MissingTable(table) => message!("packet-missing-table", table),
            Self::BadTable => message!("packet-bad-table"),
            Self::BadField => message!("packet-bad-field"),
            Self::EntityOrder => message!("packet-entity-order"),
        }
    }
}

impl Say for Warning {
    fn message(&self) -> Message {
        match self {
            Self::Directory { damage, read_s } => {
                message!("warning-directory", damage = damage.message(), seconds = format!("{read_s:.1}"))
            }
            Self::Truncated { damage: damage @ Damage::NoFinish { .. }, .. } => damage.message(),
            Self::Truncated { damage, directory, read_s, lost_bytes } => {
                let damage = damage.message();
                let seconds = format!("{read_s:.1}");
                let bytes = *lost_bytes;
                match directory {
                    None => message!("warning-truncated", damage, seconds, bytes),
                    Some(Damage::DirectoryOffset { .. }) => {
                        message!("warning-incomplete", damage, seconds, bytes)
                    }
                    Some(cause) => {
                        message!("warning-truncated-twice", cause = cause.message(), damage, seconds, bytes)
                    }
                }
            }
            Self::BadPackets { count, total, first } => {
                message!("warning-bad-packets", count = *count, total = *total, first = first.message())
            }
            Self::BadNumbers { count } => message!("warning-bad-numbers", count = *count),
        }
    }
}

impl Say for AnalysisError {
    fn message(&self) -> Message {
        match self {
            Self::Hltv => message!("refusal-hltv"),
        }
    }
}

impl Say for MapError {
    fn message(&self) -> Message {
        match *self {
            Self::NotAMap => message!("bsp-not-a-map"),
            Self::CutOff(lump) => message!("bsp-cut-off", lump),
            Self::TooMany(lump) => message!("bsp-too-many", lump),
            Self::BadRecord { lump, index } => message!("bsp-bad-record", lump, index),
            Self::Loop(lump) => message!("bsp-loop", lump),
        }
    }
}

impl Say for NotComparable {
    fn message(&self) -> Message {
        match self {
            Self::TooShort => message!("not-comparable-too-short"),
            Self::UnknownFrames => message!("not-comparable-unknown-frames"),
            Self::Incomplete => message!("not-comparable-incomplete"),
            Self::Invalid => message!("not-comparable-invalid"),
            Self::Ladder => message!("not-comparable-ladder"),
            Self::NoExit => message!("not-comparable-no-exit"),
            Self::UnknownSurface => message!("not-comparable-unknown-surface"),
            Self::TooLong => message!("not-comparable-too-long"),
            Self::SearchFailed => message!("not-comparable-search-failed"),
            Self::NothingBetter => message!("coach-reason-nothing-better"),
            Self::NoRoom => message!("coach-reason-no-room"),
            Self::Trigger => message!("coach-reason-trigger"),
            Self::Unsteady => message!("coach-reason-unsteady"),
            Self::Standstill => message!("sooner-reason-standstill"),
            Self::Pushed => message!("coach-reason-pushed"),
        }
    }
}

impl Say for CourseError {
    fn message(&self) -> Message {
        match self {
            Self::NoSlide => message!("course-error-no-slide"),
            Self::OutOfRange => message!("course-error-out-of-range"),
            Self::OutOfReach => message!("course-error-out-of-reach"),
        }
    }
}

impl Say for RaceError {
    fn message(&self) -> Message {
        match self {
            Self::DifferentMaps(own, other) => message!("race-error-different-maps", own, other),
            Self::NothingShared => message!("race-error-nothing-shared"),
        }
    }
}
