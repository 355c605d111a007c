//! Single files compressed by gzip or bzip2.

use std::io::{self, Read};

use super::damaged;
use crate::Fault;
use crate::bytes::Bytes;
use crate::content::{self, Compression, Content};

/// The file inside, and how many bytes were decoded for it, which count even if it fails.
///
/// Decoding stops a little past `max_bytes`, or after the opening of what is no demo, map or archive.
pub(crate) fn decompress(
    name: &str,
    compression: Compression,
    packed: &[u8],
    max_bytes: u64,
) -> (Result<Bytes, Fault>, u64) {
    let mut decoder: Box<dyn Read> = match compression {
        Compression::Gzip => Box::new(flate2::bufread::MultiGzDecoder::new(packed)),
        Compression::Bzip2 => Box::new(bzip2::bufread::MultiBzDecoder::new(packed)),
    };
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
