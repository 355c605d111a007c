//! The container: a header, a run of records and a directory.
//!
//! Records are walked from the header on. The directory only marks their end, so a recording that
//! crashed before writing one reads like any other.

pub(crate) mod header;
pub(crate) mod info;
pub(crate) mod record;

use nom::number::complete::le_i32;

use crate::{Body, Damage, Header, Record, Refusal};
use header::HEADER_BYTES;

pub(crate) const DIRECTORY_ENTRY_BYTES: usize = 92;
const MAX_DIRECTORY_ENTRIES: usize = 1024;
/// Where an entry keeps the offset of its section's first record.
const ENTRY_OFFSET_FIELD: usize = 84;

/// A demo file whose header has been accepted.
#[derive(Debug, Clone)]
pub struct Demo<'a> {
    file: &'a [u8],
    header: Header,
    directory_offset: i32,
}

impl<'a> Demo<'a> {
    /// Reads the header, and nothing else.
    ///
    /// # Errors
    /// If the file is not a GoldSrc demo of a supported protocol.
    pub fn parse(file: &'a [u8]) -> Result<Self, Refusal> {
        let (header, directory_offset) = Header::parse(file)?;
        Ok(Self { file, header, directory_offset })
    }

    /// The header.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// What is wrong with the directory, if anything. The records can be read regardless.
    pub fn directory_damage(&self) -> Option<Damage> {
        if self.directory_offset == 0 {
            return Some(Damage::NoDirectory);
        }
        let offset = self.claimed_end();
        match le_i32::<_, ()>(&self.file[offset..]) {
            Ok(_) if is_directory(&self.file[offset..]) => None,
            Ok((_, count)) => Some(Damage::DirectoryCount { offset, count }),
            Err(_) => Some(Damage::DirectoryOffset { offset: self.directory_offset }),
        }
    }

    /// The records in file order. Damage is the last item.
    pub fn records(&self) -> Records<'a> {
        let end = if self.directory_damage().is_none() { self.claimed_end() } else { self.file.len() };
        Records { rest: &self.file[HEADER_BYTES..end], end, claimed_end: self.claimed_end() }
    }

    fn claimed_end(&self) -> usize {
        usize::try_from(self.directory_offset)
            .ok()
            .filter(|offset| (HEADER_BYTES..self.file.len()).contains(offset))
            .unwrap_or(self.file.len())
    }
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
            // A damaged or misplaced directory must not be read as records.
            let directory_follows = matches!(record.body, Body::SectionEnd)
                && (self.end - rest.len() == self.claimed_end || is_directory(rest));
            if !directory_follows {
                self.rest = rest;
            }
            record
        }))
    }
}

impl std::iter::FusedIterator for Records<'_> {}
