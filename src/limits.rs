//! The limits on what is read.

/// A demo's own offsets have 31 bits. Three hours at 100 fps take about 0.6 GiB.
pub(crate) const MAX_FILE_BYTES: u64 = 2 << 30;
/// These two limits are on a file together with every archive inside it.
pub(crate) const MAX_ENTRIES: usize = 100_000;
pub(crate) const MAX_UNPACKED_BYTES: u64 = 8 << 30;
/// For a decoder's dictionary. 7-Zip's strongest preset needs 256 MiB.
pub(crate) const MAX_DECODER_BYTES: u64 = 768 << 20;
/// This many archives may lie one inside another. A `.gz` or `.bz2` counts as one.
pub(crate) const MAX_DEPTH: usize = 4;
