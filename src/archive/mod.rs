//! Reads the members of one zip, 7z or rar archive, one at a time and in memory.

mod member;
mod rar;
mod seven_zip;
mod stream;
mod zip;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::Fault;
use crate::bytes::Bytes;
use crate::content::Packing;
pub(crate) use stream::decompress;

/// Takes a member's name, and its bytes or the reason why it alone cannot be read.
pub(crate) type Visitor<'a> = dyn FnMut(String, Result<Bytes, Fault>) + 'a;

/// A file or folder in an archive's list.
#[derive(Clone)]
pub(crate) struct Entry {
    pub name: String,
    pub unpacked_bytes: u64,
}

pub(crate) trait Archive {
    fn entries(&self) -> Vec<Entry>;

    /// Gives `visit` each file whose name `is_wanted`, in the archive's order.
    fn read(&mut self, is_wanted: &dyn Fn(&str) -> bool, visit: &mut Visitor<'_>) -> Result<(), Fault>;
}

/// Reads the list of members, and unpacks nothing.
pub(crate) fn open(packing: Packing, bytes: &[u8]) -> Result<Box<dyn Archive + '_>, Fault> {
    Ok(match packing {
        Packing::Zip => Box::new(zip::Zip::open(bytes)?),
        Packing::SevenZip => Box::new(seven_zip::SevenZip::open(bytes)?),
        Packing::Rar => Box::new(rar::Rar::open(bytes)?),
    })
}

fn damaged(cause: impl std::fmt::Display) -> Fault {
    Fault::DamagedArchive(cause.to_string())
}

/// The code page of those names in an archive that are not UTF-8. Windows writes them in the user's own.
struct CodePage(&'static Encoding);

impl CodePage {
    fn of(names: impl Iterator<Item = impl AsRef<[u8]>>) -> Self {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        for name in names.filter(|name| str::from_utf8(name.as_ref()).is_err()) {
            detector.feed(name.as_ref(), false);
            detector.feed(b"\n", false);
        }
        detector.feed(b"", true);
        Self(detector.guess(None, Utf8Detection::Deny))
    }

    fn decode(&self, name: &[u8]) -> String {
        str::from_utf8(name).map_or_else(|_| self.0.decode_without_bom_handling(name).0.into(), String::from)
    }
}
