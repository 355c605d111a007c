//! Why a file gives no result.

use std::ops::RangeInclusive;
use std::{fmt, io};

use kzdem_analysis::AnalysisError;
use kzdem_demo::Refusal;
use kzdem_map::MapError;
use kzdem_report::{Message, Say, message};

use crate::limits::MAX_DEPTH;
use crate::limits::MAX_FILE_BYTES;
use crate::limits::{MAX_DECODER_BYTES, MAX_ENTRIES, MAX_UNPACKED_BYTES};

/// A message lists this many names.
pub(crate) const MAX_NAMED: usize = 5;

/// A [`Fault`], and the file that has it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Error {
    /// The file's name and, inside an archive, the member's after a slash. Untrusted text.
    pub file: String,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong with a file, or with what was asked of it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Fault {
    /// Nothing has this path.
    NotFound,
    /// The system denies access.
    NoPermission,
    /// There is not enough memory to hold the file.
    OutOfMemory,
    /// Any other failure to read, in the system's words.
    Io(String),
    /// A file, or a member of an archive, is larger than 2 GiB.
    FileTooLarge,
    /// It is not a demo that can be read.
    Refused(Refusal),
    /// It is a demo that cannot be analysed.
    Analysis(AnalysisError),
    /// The demo has no frame that can be read. With the damage that cost them, if there is any.
    NoFrames(Option<Box<kzdem_analysis::Warning>>),
    /// It is not a map that can be read.
    Map(MapError),
    /// The archive has a password.
    Password,
    /// It is one part of a split archive.
    SplitArchive,
    /// The archive is compressed by this method, which is not read.
    UnknownMethod(String),
    /// It is an archive of this format, which is not read.
    UnknownFormat(&'static str),
    /// The archive is damaged, in its decoder's words.
    DamagedArchive(String),
    /// The archive, with those inside it, has too many entries.
    TooManyEntries,
    /// The archive, with those inside it, unpacks to at least this many bytes, which is too many.
    UnpacksTooLarge(u64),
    /// The archive's decoder would need too much memory.
    DecoderTooLarge,
    /// It is an archive inside too many others.
    NestedTooDeep,
    /// It is a link to a folder, which is not followed.
    LinkToFolder,
    /// These files of an archive or a folder are not demos, nor anything that is known to come with demos.
    UnknownFiles(Vec<String>),
    /// The archive holds no demo.
    NoDemoInArchive,
    /// The folder holds no demo.
    NoDemoInFolder,
    /// The archive or folder holds no demo with this text in its name.
    NothingPicked(String),
    /// One demo was wanted, and it holds these and perhaps more.
    SeveralDemos(Vec<String>),
    /// No contact has this id.
    #[non_exhaustive]
    NoContact {
        /// The id that was asked for.
        id: usize,
        /// How many there are.
        count: usize,
    },
    /// No ride has this id.
    #[non_exhaustive]
    NoRide {
        /// The id that was asked for.
        id: usize,
        /// How many there are.
        count: usize,
    },
    /// No jump has this id.
    #[non_exhaustive]
    NoJump {
        /// The id that was asked for.
        id: usize,
        /// How many there are.
        count: usize,
    },
    /// The frames or the time that were asked for are not in the demo.
    #[non_exhaustive]
    OutsideDemo {
        /// The frames that it has.
        frames: RangeInclusive<i32>,
        /// Their times.
        seconds: RangeInclusive<f64>,
    },
}

impl Fault {
    /// This fault in the file called `file`.
    pub fn in_file(self, file: impl Into<String>) -> Error {
        Error { file: file.into(), fault: self }
    }
}

fn listed(names: &[String]) -> Message {
    let is_cut = names.len() > MAX_NAMED;
    let names = names[..names.len().min(MAX_NAMED)].join(", ");
    if is_cut { message!("input-and-more", names) } else { Message::verbatim(names) }
}

impl Say for Fault {
    fn message(&self) -> Message {
        match self {
            Self::NotFound => message!("input-not-found"),
            Self::NoPermission => message!("input-no-permission"),
            Self::OutOfMemory => message!("input-out-of-memory"),
            Self::Io(cause) => message!("input-io", cause),
            Self::FileTooLarge => message!("input-file-too-large", gib = MAX_FILE_BYTES >> 30),
            Self::Refused(refusal) => refusal.message(),
            Self::Analysis(error) => error.message(),
            Self::NoFrames(None) => message!("input-no-frames"),
            Self::NoFrames(Some(damage)) => message!("input-no-frames-damaged", damage = damage.message()),
            Self::Map(error) => error.message(),
            Self::Password => message!("input-password"),
            Self::SplitArchive => message!("input-split"),
            Self::UnknownMethod(method) => message!("input-unknown-method", method),
            Self::UnknownFormat(format) => message!("input-unknown-format", format = *format),
            Self::DamagedArchive(cause) => message!("input-damaged-archive", cause),
            Self::TooManyEntries => message!("input-too-many-entries", limit = MAX_ENTRIES),
            Self::UnpacksTooLarge(bytes) => {
                let gib = format!("{:.1}", *bytes as f64 / f64::from(1 << 30));
                message!("input-unpacks-too-large", gib, limit = MAX_UNPACKED_BYTES >> 30)
            }
            Self::DecoderTooLarge => message!("input-decoder-too-large", mib = MAX_DECODER_BYTES >> 20),
            Self::NestedTooDeep => message!("input-nested-too-deep", limit = MAX_DEPTH),
            Self::LinkToFolder => message!("input-link-to-folder"),
            Self::UnknownFiles(names) => {
                message!("input-unknown-files", count = names.len(), names = listed(names))
            }
            Self::NoDemoInArchive => message!("input-no-demo-in-archive"),
            Self::NoDemoInFolder => message!("input-no-demo-in-folder"),
            Self::NothingPicked(text) => message!("input-nothing-picked", text),
            Self::SeveralDemos(names) => message!("input-several-demos", names = listed(names)),
            &Self::NoContact { id, count } => message!("input-no-contact", id, count),
            &Self::NoRide { id, count } => message!("input-no-ride", id, count),
            &Self::NoJump { id, count } => message!("input-no-jump", id, count),
            Self::OutsideDemo { frames, seconds } => message!(
                "input-outside-demo",
                first = *frames.start(),
                last = *frames.end(),
                start = format!("{:.2}", seconds.start()),
                end = format!("{:.2}", seconds.end()),
            ),
        }
    }
}

impl Say for Error {
    fn message(&self) -> Message {
        message!("input-in-file", file = &self.file, fault = self.fault.message())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(formatter)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(formatter)
    }
}

impl std::error::Error for Fault {}

impl std::error::Error for Error {}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename => Self::NotFound,
            io::ErrorKind::PermissionDenied => Self::NoPermission,
            io::ErrorKind::OutOfMemory => Self::OutOfMemory,
            _ => Self::Io(error.to_string()),
        }
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<AnalysisError> for Fault {
    fn from(error: AnalysisError) -> Self {
        Self::Analysis(error)
    }
}

impl From<MapError> for Fault {
    fn from(error: MapError) -> Self {
        Self::Map(error)
    }
}
