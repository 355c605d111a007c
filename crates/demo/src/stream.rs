//! Reads a demo piece by piece, in the same memory whatever its length.

use std::io::{self, Read, Seek, SeekFrom};

use crate::container::directory::{Extent, MAX_DIRECTORY_BYTES, directory_follows};
use crate::container::header::HEADER_BYTES;
use crate::container::record;
use crate::{Body, Damage, Decoder, Header, Interest, Record, Refusal};

/// Room for the longest record, or for a section's end with the longest directory after it. The processor's
/// cache holds as much.
const PIECE_BYTES: usize = 120 << 10;

/// A demo whose header has been accepted, and whose records are still in their file. It gives what a
/// [`Demo`](crate::Demo) gives.
///
/// ```
/// use kzdem_demo::{DemoStream, Interest};
///
/// let demo = DemoStream::open(std::fs::File::open("../../fixtures/slide_lj.dem")?)??;
/// let mut messages = 0;
/// let damage = demo.for_each_record(Interest::all(), |record, decoder| {
///     messages += decoder.decode(record).map_or(0, <[_]>::len);
/// })?;
/// assert!(messages > 0 && damage.is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct DemoStream<R> {
    file: R,
    header: Header,
    extent: Extent,
    directory_damage: Option<Damage>,
}

impl<R: Read + Seek> DemoStream<R> {
    /// Reads the header and checks the directory.
    ///
    /// # Errors
    /// The outer if the file cannot be read, the inner if it is not a GoldSrc demo of a supported protocol.
    pub fn open(mut file: R) -> io::Result<Result<Self, Refusal>> {
        let file_bytes = usize::try_from(file.seek(SeekFrom::End(0))?).map_err(io::Error::other)?;
        let mut read = |offset: usize, most: usize| {
            let mut bytes = vec![0; most.min(file_bytes - offset)];
            file.seek(SeekFrom::Start(offset as u64))?;
            file.read_exact(&mut bytes).map(|()| bytes)
        };
        let (header, directory_offset) = match Header::parse(&read(0, HEADER_BYTES)?) {
            Ok(parsed) => parsed,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let extent = Extent { file_bytes, directory_offset };
        let directory_damage = extent.directory_damage(&read(extent.claimed_end(), MAX_DIRECTORY_BYTES)?);
        Ok(Ok(Self { file, header, extent, directory_damage }))
    }

    /// The header.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The length of the file.
    pub fn file_bytes(&self) -> usize {
        self.extent.file_bytes
    }

    /// What is wrong with the directory, if anything. The records can be read regardless.
    pub fn directory_damage(&self) -> Option<Damage> {
        self.directory_damage.clone()
    }

    /// Gives `visit` the records in file order, each with the demo's one decoder, which has `interest`.
    /// Returns the damage that ended them, if any did.
    ///
    /// # Errors
    /// If the file cannot be read.
    pub fn for_each_record(
        mut self,
        interest: Interest,
        mut visit: impl for<'a> FnMut(&Record<'a>, &mut Decoder<'a>),
    ) -> io::Result<Option<Damage>> {
        let claimed_end = self.extent.claimed_end();
        let end = if self.directory_damage.is_none() { claimed_end } else { self.extent.file_bytes };
        let mut buffer = vec![0; PIECE_BYTES.min(end)];
        let mut piece_end = HEADER_BYTES;
        let mut carried = 0;
        let (mut parked, mut names) = Decoder::new(interest).park();
        self.file.seek(SeekFrom::Start(HEADER_BYTES as u64))?;
        while piece_end < end {
            let filled = buffer.len().min(carried + end - piece_end);
            self.file.read_exact(&mut buffer[carried..filled])?;
            piece_end += filled - carried;
            let has_more = piece_end < end;
            let mut decoder = parked.resume(&names);
            let mut input = &buffer[..filled];
            while !input.is_empty() {
                let (rest, record) = match record::parse(input, piece_end - input.len()) {
                    Ok(parsed) => parsed,
                    Err(Damage::CutRecord { .. }) if has_more => break,
                    Err(damage) => return Ok(Some(damage)),
                };
                let ends_section = matches!(record.body, Body::SectionEnd);
                if ends_section && has_more && rest.len() < MAX_DIRECTORY_BYTES {
                    break;
                }
                visit(&record, &mut decoder);
                if ends_section && directory_follows(rest, piece_end, claimed_end) {
                    return Ok(None);
                }
                input = rest;
            }
            carried = input.len();
            (parked, names) = decoder.park();
            buffer.copy_within(filled - carried..filled, 0);
        }
        Ok(None)
    }
}
