//! The container: a header, a run of records and a directory.
//!
//! Records are walked from the header on. The directory only marks their end, so a recording that
//! crashed before writing one reads like any other.

pub(crate) mod directory;
pub(crate) mod header;
pub(crate) mod info;
pub(crate) mod record;

use crate::{Body, Damage, Header, Record, Refusal};
use directory::{Extent, directory_follows};
use header::HEADER_BYTES;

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
