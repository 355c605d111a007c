//! Single files compressed by gzip or bzip2.

use std::io::{self, Read};

use bzip2::bufread::BzDecoder;
use flate2::bufread::GzDecoder;

use super::damaged;
use crate::Fault;
use crate::bytes::Bytes;
use crate::content::{self, Compression, Content};

/// Decodes one stream after another, up to the end of the file or to the zeros that it is padded with.
enum Streams<'a> {
    Gzip(Box<GzDecoder<&'a [u8]>>),
    Bzip2(BzDecoder<&'a [u8]>),
}

impl<'a> Streams<'a> {
    fn new(compression: Compression, packed: &'a [u8]) -> Self {
        match compression {
            Compression::Gzip => Self::Gzip(Box::new(GzDecoder::new(packed))),
            Compression::Bzip2 => Self::Bzip2(BzDecoder::new(packed)),
        }
    }
}

impl Read for Streams<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let (count, compression, rest) = match self {
                Self::Gzip(decoder) => (decoder.read(buffer)?, Compression::Gzip, *decoder.get_ref()),
                Self::Bzip2(decoder) => (decoder.read(buffer)?, Compression::Bzip2, *decoder.get_ref()),
            };
            if count > 0 || buffer.is_empty() || rest.iter().all(|&byte| byte == 0) {
                return Ok(count);
            }
            *self = Self::new(compression, rest);
        }
    }
}

/// The file inside, and how many bytes were decoded for it, which count even if it fails.
///
/// Decoding stops a little past `max_bytes`, or after the opening of what is no demo, map or archive.
pub(crate) fn decompress(
    name: &str,
    compression: Compression,
    packed: &[u8],
    max_bytes: u64,
) -> (Result<Bytes, Fault>, u64) {
    let mut decoder = Streams::new(compression, packed);
    let mut bytes = match content::opening(&mut decoder) {
        Ok(opening) => opening,
        Err(error) => return (Err(damaged(error)), 0),
    };
    let content = Content::of(name, &bytes);
    let rest_bytes = if content.is_readable() { max_bytes } else { 0 };
    let failure = decoder.take(rest_bytes).read_to_end(&mut bytes).err();
    let decoded_bytes = bytes.len() as u64;
    let file = match failure {
        None => Bytes::checked(bytes),
        // The start of a demo is a demo, whose own warning says how much is missing.
        Some(error) if error.kind() == io::ErrorKind::UnexpectedEof && content == Content::Demo => {
            Bytes::checked(bytes)
        }
        Some(error) if error.kind() == io::ErrorKind::OutOfMemory => Err(Fault::OutOfMemory),
        Some(error) => Err(damaged(error)),
    };
    (file, decoded_bytes)
}
