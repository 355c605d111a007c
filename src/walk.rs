//! Opens a file and every archive inside it, within limits that they all share.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};

use crate::archive::{self};
use crate::bytes::Bytes;
use crate::content::{Compression, Content, Packing};
use crate::limits::MAX_DEPTH;
use crate::limits::MAX_FILE_BYTES;
use crate::limits::{MAX_ENTRIES, MAX_UNPACKED_BYTES};
use crate::{Fault, names};

/// A file that is not packed, or one that cannot be unpacked.
pub(crate) struct Leaf {
    /// After the name of each archive that it is in, and a slash.
    pub name: String,
    pub bytes: Result<Bytes, Fault>,
    /// It is in an archive, and is not the file that the walk started from.
    pub is_member: bool,
}

struct Walk<'a> {
    /// Members with other names are not unpacked.
    is_wanted: &'a dyn Fn(&str) -> bool,
    entries: Cell<usize>,
    unpacked_bytes: Cell<u64>,
}

type Visitor<'a> = dyn FnMut(Leaf) + 'a;

/// Gives `visit` the file itself or, if it is an archive, each member whose full name `is_wanted`.
pub(crate) fn walk(
    name: &str,
    bytes: Result<Bytes, Fault>,
    is_wanted: &dyn Fn(&str) -> bool,
    visit: &mut Visitor<'_>,
) {
    let walk = Walk { is_wanted, entries: Cell::new(0), unpacked_bytes: Cell::new(0) };
    walk.enter(Leaf { name: name.into(), bytes, is_member: false }, 0, visit);
}

impl Walk<'_> {
    fn enter(&self, file: Leaf, depth: usize, visit: &mut Visitor<'_>) {
        let Ok(bytes) = &file.bytes else { return visit(file) };
        let fault = match Content::of(names::uncompressed(&file.name), bytes) {
            Content::Archive(_) | Content::Compressed(_) if depth == MAX_DEPTH => Fault::NestedTooDeep,
            Content::Compressed(compression) => {
                let bytes = self.decompress(&file.name, compression, bytes);
                return self.enter(Leaf { bytes, ..file }, depth + 1, visit);
            }
            Content::Archive(packing) => match self.unpack(&file.name, packing, bytes, depth + 1, visit) {
                Ok(()) => return,
                // The first part of a split archive looks like one that is cut off.
                Err(Fault::DamagedArchive(_)) if names::is_volume(&file.name) => Fault::SplitArchive,
                Err(fault) => fault,
            },
            Content::ForeignArchive(format) => Fault::UnknownFormat(format),
            Content::Volume => Fault::SplitArchive,
            Content::Demo | Content::ServerReplay | Content::ForeignDemo | Content::Map | Content::Other => {
                return visit(file);
            }
        };
        visit(Leaf { bytes: Err(fault), ..file });
    }

    fn decompress(&self, name: &str, compression: Compression, packed: &[u8]) -> Result<Bytes, Fault> {
        let max_bytes = MAX_UNPACKED_BYTES.saturating_sub(self.unpacked_bytes.get()).min(MAX_FILE_BYTES);
        let (bytes, decoded_bytes) =
            archive::decompress(names::uncompressed(name), compression, packed, max_bytes);
        self.count(0, decoded_bytes)?;
        bytes
    }

    fn unpack(
        &self,
        name: &str,
        packing: Packing,
        bytes: &[u8],
        depth: usize,
        visit: &mut Visitor<'_>,
    ) -> Result<(), Fault> {
        let mut archive = archive::open(packing, bytes)?;
        let entries = archive.entries();
        let sizes = entries.iter().map(|entry| entry.unpacked_bytes);
        self.count(entries.len(), sizes.fold(0, u64::saturating_add))?;

        // Once a limit is passed, the member that passed it has said so and nothing more is read.
        let is_wanted = |member: &str| self.check().is_ok() && (self.is_wanted)(&format!("{name}/{member}"));
        let mut seen = HashSet::new();
        let twins = entries.iter().map(|entry| &*entry.name).filter(|member| !seen.insert(*member));
        // A map keeps its name, by which it is found. Its checksum tells it from its twins.
        let twins: HashSet<&str> = twins.filter(|member| !names::is_map(member)).collect();
        // What a twin is called is known only when its turn comes.
        let is_unpacked = |member: &str| is_wanted(member) || self.check().is_ok() && twins.contains(member);
        // A solid archive would be decoded in full even for nothing.
        if !entries.iter().any(|entry| is_unpacked(&entry.name)) {
            return Ok(());
        }
        let mut counts: HashMap<&str, usize> = twins.iter().map(|&member| (member, 0)).collect();
        archive.read(&is_unpacked, &mut |mut member, bytes| {
            if let Some(count) = counts.get_mut(&*member) {
                *count += 1;
                member = names::numbered(&member, *count);
            }
            if is_wanted(&member) {
                self.enter(Leaf { name: format!("{name}/{member}"), bytes, is_member: true }, depth, visit);
            }
        })
    }

    fn count(&self, entries: usize, unpacked_bytes: u64) -> Result<(), Fault> {
        self.entries.update(|sum| sum.saturating_add(entries));
        self.unpacked_bytes.update(|sum| sum.saturating_add(unpacked_bytes));
        self.check()
    }

    fn check(&self) -> Result<(), Fault> {
        if self.entries.get() > MAX_ENTRIES {
            Err(Fault::TooManyEntries)
        } else if self.unpacked_bytes.get() > MAX_UNPACKED_BYTES {
            Err(Fault::UnpacksTooLarge(self.unpacked_bytes.get()))
        } else {
            Ok(())
        }
    }
}
