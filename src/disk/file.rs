//! Reads a file into memory: the whole of a demo, map or archive, and only the opening of anything else.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::bytes::Bytes;
use crate::content::{self, Content};
use crate::limits::MAX_FILE_BYTES;
use crate::{Fault, names};

pub(crate) fn read(path: &Path) -> Result<Bytes, Fault> {
    read_if(path, Content::is_readable)
}

/// The same, but a demo that can be read later stays on the disk, all but its opening.
pub(crate) fn read_unless_demo(path: &Path) -> Result<Bytes, Fault> {
    read_if(path, |content| content.is_readable() && content != Content::Demo)
}

fn read_if(path: &Path, is_wanted: fn(Content) -> bool) -> Result<Bytes, Fault> {
    let name = path.to_string_lossy();
    let mut file = File::open(path)?;
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return Bytes::read(&name, &mut file);
    }
    let opening = content::opening(&mut file)?;
    let content = Content::of(&name, &opening);
    if !content.is_readable() {
        return Bytes::checked(opening);
    }
    if metadata.len() > MAX_FILE_BYTES {
        return Err(Fault::FileTooLarge);
    }
    if !is_wanted(content) {
        return Ok(Bytes::checked(opening)?.opening_of(path));
    }
    let length = metadata.len() as usize;
    let mut memory = zeroed(length)?;
    opening.chain(file).read_exact(&mut memory[..length])?;
    Ok(Bytes::new(memory, length))
}

pub(crate) fn content(path: &Path) -> io::Result<Content> {
    Ok(Content::of(&path.to_string_lossy(), &content::opening(&mut File::open(path)?)?))
}

/// Whether there is a demo, a map or an archive at `path`, by its content or its name, and whether or
/// not it can be read. A program should not write over such a file.
pub fn is_game_file_or_archive(path: &Path) -> bool {
    let name = path.to_string_lossy();
    let is_filled = path.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0);
    let is_named = names::is_demo(&name) || names::is_map(&name) || names::is_archive(&name);
    is_filled && (is_named || content(path).is_ok_and(|content| content != Content::Other))
}

/// Filling ordinary pages one fault at a time takes longer than parsing the map in them.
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
