//! Tells files apart by how they start.

use std::io::{self, Read};

use kzdem_demo::server_replay::ServerReplay;
use kzdem_demo::{Demo, Refusal};

use crate::names;

/// Enough to name any file that is not a demo.
pub(crate) const OPENING_BYTES: usize = 1024;
/// Where a tar file has its signature.
const TAR_SIGNATURE_OFFSET: usize = 257;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Content {
    Demo,
    /// A run as an HL KZ server stores it.
    ServerReplay,
    /// A demo of another engine.
    ForeignDemo,
    Map,
    Archive(Packing),
    Compressed(Compression),
    /// An archive of a format that is not read, with the format's name.
    ForeignArchive(&'static str),
    /// One part of a split archive.
    Volume,
    Other,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Packing {
    Zip,
    SevenZip,
    Rar,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Compression {
    Gzip,
    Bzip2,
}

impl Content {
    /// The name counts only where the opening says nothing, as in the later parts of a split archive.
    pub fn of(name: &str, file: &[u8]) -> Self {
        let opening = &file[..file.len().min(OPENING_BYTES)];
        match opening {
            // Its first bytes are a time, which may spell any of the signatures.
            _ if ServerReplay::starts(opening) => Self::ServerReplay,
            // The last two mark a zip that was to be split. It may have fitted into one part.
            [b'P', b'K', 3, 4, ..]
            | [b'P', b'K', 5, 6, ..]
            | [b'P', b'K', 7, 8, ..]
            | [b'P', b'K', b'0', b'0', b'P', b'K', ..] => Self::Archive(Packing::Zip),
            [b'7', b'z', 0xbc, 0xaf, ..] => Self::Archive(Packing::SevenZip),
            [b'R', b'a', b'r', b'!', ..] => Self::Archive(Packing::Rar),
            [0x1f, 0x8b, 8, ..] => Self::Compressed(Compression::Gzip),
            [b'B', b'Z', b'h', b'1'..=b'9', ..] => Self::Compressed(Compression::Bzip2),
            [0xfd, b'7', b'z', b'X', b'Z', ..] => Self::ForeignArchive("xz"),
            [0x28, 0xb5, 0x2f, 0xfd, ..] => Self::ForeignArchive("zstd"),
            [0x04, 0x22, 0x4d, 0x18, ..] => Self::ForeignArchive("lz4"),
            [b'M', b'S', b'C', b'F', ..] => Self::ForeignArchive("cab"),
            _ if opening.starts_with(b"HLDEMO") => Self::Demo,
            _ if opening.get(TAR_SIGNATURE_OFFSET..).is_some_and(|rest| rest.starts_with(b"ustar")) => {
                Self::ForeignArchive("tar")
            }
            _ => match Demo::parse(opening).err() {
                Some(Refusal::Map) => Self::Map,
                Some(Refusal::SourceEngine | Refusal::Xash3d) => Self::ForeignDemo,
                Some(Refusal::NotADemo) if names::is_volume(name) => Self::Volume,
                // A zip is read from its end, and the last part of a split one starts anywhere.
                Some(Refusal::NotADemo) if names::ending(name) == "zip" => Self::Archive(Packing::Zip),
                _ => Self::Other,
            },
        }
    }

    /// Whether there is any use in more of the file than its opening.
    pub fn is_readable(self) -> bool {
        matches!(self, Self::Demo | Self::ServerReplay | Self::Map | Self::Archive(_) | Self::Compressed(_))
    }
}

pub(crate) fn opening(reader: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(OPENING_BYTES);
    reader.take(OPENING_BYTES as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
