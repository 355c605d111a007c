//! Reads a file into memory: the whole of a demo, map or archive, and only the opening of anything else.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Deref;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};

use super::content::{self, Content};

/// A demo's own offsets have 31 bits. Three hours at 100 fps take about 0.6 GiB.
pub const MAX_FILE_BYTES: u64 = 2 << 30;
const TOO_LARGE: &str = "the file is larger than the limit of 2 GiB";

/// Some memory, and how much of it holds the file.
pub struct Bytes(Box<dyn AsRef<[u8]> + Send + Sync>, usize);

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &(*self.0).as_ref()[..self.1]
    }
}

impl From<Vec<u8>> for Bytes {
    fn from(bytes: Vec<u8>) -> Self {
        let length = bytes.len();
        Self(Box::new(bytes), length)
    }
}

/// An I/O error in a player's words.
pub fn plain(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename => "there is no such file or folder".into(),
        _ => error.to_string(),
    }
}

pub fn read_stream(reader: &mut dyn Read) -> Result<Bytes> {
    let mut bytes = content::opening(reader)?;
    if Content::of(&bytes) != Content::Other {
        reader.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= MAX_FILE_BYTES, TOO_LARGE);
    }
    Ok(bytes.into())
}

pub fn read(path: &Path) -> Result<Bytes> {
    let mut file = File::open(path).map_err(|error| anyhow!(plain(&error)))?;
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return read_stream(&mut file);
    }
    let opening = content::opening(&mut file)?;
    if Content::of(&opening) == Content::Other {
        return Ok(opening.into());
    }
    ensure!(metadata.len() <= MAX_FILE_BYTES, TOO_LARGE);
    let length = metadata.len() as usize;
    let mut memory = zeroed(length)?;
    opening.chain(file).read_exact(&mut memory[..length])?;
    Ok(Bytes(Box::new(memory), length))
}

/// Filling ordinary pages one fault at a time takes longer than decoding the demo in them.
#[cfg(target_os = "linux")]
fn zeroed(length: usize) -> io::Result<memmap2::MmapMut> {
    const HUGE_PAGE_BYTES: usize = 2 << 20;
    let memory = memmap2::MmapMut::map_anon(length.next_multiple_of(HUGE_PAGE_BYTES))?;
    // Only a hint, which a kernel without huge pages refuses.
    _ = memory.advise(memmap2::Advice::HugePage);
    Ok(memory)
}

#[cfg(not(target_os = "linux"))]
fn zeroed(length: usize) -> io::Result<Vec<u8>> {
    let mut memory = Vec::new();
    memory.try_reserve_exact(length)?;
    memory.resize(length, 0);
    Ok(memory)
}
