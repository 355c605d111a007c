//! Tells files apart by how they start.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use kzdem_demo::{Demo, Refusal};

/// Enough to name any file that is not a demo.
pub const OPENING_BYTES: usize = 1024;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Demo,
    Map,
    Archive(Packing),
    Other,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Packing {
    Zip,
    SevenZip,
    Rar,
}

impl Content {
    pub fn of(opening: &[u8]) -> Self {
        match opening {
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Self::Archive(Packing::Zip),
            [b'7', b'z', 0xbc, 0xaf, ..] => Self::Archive(Packing::SevenZip),
            [b'R', b'a', b'r', b'!', ..] => Self::Archive(Packing::Rar),
            _ if opening.starts_with(b"HLDEMO") => Self::Demo,
            _ if Demo::parse(opening).err() == Some(Refusal::Map) => Self::Map,
            _ => Self::Other,
        }
    }

    pub fn of_file(path: &Path) -> io::Result<Self> {
        Ok(Self::of(&opening(&mut File::open(path)?)?))
    }
}

pub fn opening(reader: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(OPENING_BYTES);
    reader.take(OPENING_BYTES as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// What follows the last slash of either kind.
pub fn base_name(name: &str) -> &str {
    name.rsplit(['/', '\\']).next().unwrap_or(name)
}

/// `ending` is in lower case. The `._` files that macOS leaves beside real ones have no ending.
pub fn has_ending(name: &str, ending: &str) -> bool {
    name.to_ascii_lowercase().ends_with(ending) && !base_name(name).starts_with("._")
}
