//! The container: a header, a run of records and a directory.
//!
//! Records are walked from the header on. The directory only marks their end, so a recording that
//! crashed before writing one reads like any other.

pub(crate) mod header;
pub(crate) mod info;
pub(crate) mod record;
pub(crate) mod stream;

use nom::number::complete::le_i32;

use crate::{Body, Damage, Header, Record, Refusal};
use header::HEADER_BYTES;

pub(crate) const DIRECTORY_ENTRY_BYTES: usize = 92;
const MAX_DIRECTORY_ENTRIES: usize = 1024;
const MAX_DIRECTORY_BYTES: usize = 4 + MAX_DIRECTORY_ENTRIES * DIRECTORY_ENTRY_BYTES;
/// Where an entry keeps the offset of its section's first record.
const ENTRY_OFFSET_FIELD: usize = 84;

/// A demo file whose header has been accepted.
#[derive(Debug, Clone)]
pub struct Demo<'a> {
    file: &'a [u8],
    header: Header,
    extent: Extent,
}

impl<'a> Demo<'a> {
    /// Reads the header, and nothing else.
    ///
    /// # Errors
    /// If the file is not a GoldSrc demo of a supported protocol.
    pub fn parse(file: &'a [u8]) -> Result<Self, Refusal> {
        let (header, directory_offset) = Header::parse(file)?;
        Ok(Self { file, header, extent: Extent { file_bytes: file.len(), directory_offset } })
    }

    /// The header.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// What is wrong with the directory, if anything. The records can be read regardless.
    pub fn directory_damage(&self) -> Option<Damage> {
        self.extent.directory_damage(&self.file[self.extent.claimed_end()..])
    }

    /// The records in file order. Damage is the last item.
    pub fn records(&self) -> Records<'a> {
        let claimed_end = self.extent.claimed_end();
        let end = if self.directory_damage().is_none() { claimed_end } else { self.file.len() };
        Records { rest: &self.file[HEADER_BYTES..end], end, claimed_end }
    }
}

/// Where a file ends, and where its header says that the records do.
#[derive(Debug, Clone, Copy)]
struct Extent {
    file_bytes: usize,
    directory_offset: i32,
}

impl Extent {
    fn claimed_end(&self) -> usize {
        usize::try_from(self.directory_offset)
            .ok()
            .filter(|offset| (HEADER_BYTES..self.file_bytes).contains(offset))
            .unwrap_or(self.file_bytes)
    }

    /// `directory` is what follows the claimed end.
    fn directory_damage(&self, directory: &[u8]) -> Option<Damage> {
        if self.directory_offset == 0 {
            return Some(Damage::NoDirectory);
        }
        match le_i32::<_, ()>(directory) {
            Ok(_) if is_directory(directory) => None,
            Ok((_, count)) => Some(Damage::DirectoryCount { offset: self.claimed_end(), count }),
            Err(_) => Some(Damage::DirectoryOffset { offset: self.directory_offset }),
        }
    }
}

/// Whether `rest`, which follows a section and reaches to `end` in the file, is the directory. A damaged or
/// misplaced one must not be read as records.
fn directory_follows(rest: &[u8], end: usize, claimed_end: usize) -> bool {
    end - rest.len() == claimed_end || is_directory(rest)
}

/// A plausible count, room for that many entries, and a first section that follows the header.
fn is_directory(bytes: &[u8]) -> bool {
    let Ok((entries, count)) = le_i32::<_, ()>(bytes) else { return false };
    let Ok(count @ 1..=MAX_DIRECTORY_ENTRIES) = usize::try_from(count) else { return false };
    entries.len() >= count * DIRECTORY_ENTRY_BYTES
        && entries[ENTRY_OFFSET_FIELD..].starts_with(&(HEADER_BYTES as i32).to_le_bytes())
}

/// The records of a [`Demo`].
#[derive(Debug, Clone)]
pub struct Records<'a> {
    rest: &'a [u8],
    end: usize,
    claimed_end: usize,
}

impl<'a> Iterator for Records<'a> {
    type Item = Result<Record<'a>, Damage>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.rest.is_empty() {
            return None;
        }
        let input = std::mem::take(&mut self.rest);
        Some(record::parse(input, self.end - input.len()).map(|(rest, record)| {
            if !(matches!(record.body, Body::SectionEnd)
                && directory_follows(rest, self.end, self.claimed_end))
            {
                self.rest = rest;
            }
            record
        }))
    }
}

impl std::iter::FusedIterator for Records<'_> {}
