//! The directory, which marks the end of the records.

use nom::number::complete::le_i32;

use super::header::HEADER_BYTES;
use crate::Damage;

const DIRECTORY_ENTRY_BYTES: usize = 92;
const MAX_DIRECTORY_ENTRIES: usize = 1024;
pub(crate) const MAX_DIRECTORY_BYTES: usize = 4 + MAX_DIRECTORY_ENTRIES * DIRECTORY_ENTRY_BYTES;
/// Where an entry keeps the offset of its section's first record.
const ENTRY_OFFSET_FIELD: usize = 84;

/// Where a file ends, and where its header says that the records do.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Extent {
    pub file_bytes: usize,
    pub directory_offset: i32,
}

impl Extent {
    pub fn claimed_end(&self) -> usize {
        usize::try_from(self.directory_offset)
            .ok()
            .filter(|offset| (HEADER_BYTES..self.file_bytes).contains(offset))
            .unwrap_or(self.file_bytes)
    }

    /// `directory` is what follows the claimed end.
    pub fn directory_damage(&self, directory: &[u8]) -> Option<Damage> {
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
pub(crate) fn directory_follows(rest: &[u8], end: usize, claimed_end: usize) -> bool {
    end - rest.len() == claimed_end || is_directory(rest)
}

/// A plausible count, room for that many entries, and a first section that follows the header.
fn is_directory(bytes: &[u8]) -> bool {
    let Ok((entries, count)) = le_i32::<_, ()>(bytes) else { return false };
    let Ok(count @ 1..=MAX_DIRECTORY_ENTRIES) = usize::try_from(count) else { return false };
    entries.len() >= count * DIRECTORY_ENTRY_BYTES
        && entries[ENTRY_OFFSET_FIELD..].starts_with(&(HEADER_BYTES as i32).to_le_bytes())
}
