//! Collects one member of an archive as its decoder writes it.

use std::io::{self, Write};

use super::damaged;
use crate::Fault;
use crate::bytes::Bytes;
use crate::content::{Content, OPENING_BYTES};
use crate::limits::MAX_FILE_BYTES;

/// Of a member that is no demo, map or archive, only the opening is kept.
pub(super) struct Member {
    pub name: String,
    /// What the archive says its size is.
    size: u64,
    written: u64,
    bytes: Vec<u8>,
    /// Known once the opening has come.
    is_kept: Option<bool>,
    /// Why it refused a write. A decoder would pass that on only as text.
    pub fault: Option<Fault>,
}

impl Member {
    pub fn new(name: &str, size: u64) -> Self {
        Self { name: name.into(), size, written: 0, bytes: Vec::new(), is_kept: None, fault: None }
    }

    pub fn finish(self) -> Result<Bytes, Fault> {
        self.fault.map_or_else(|| Bytes::checked(self.bytes), Err)
    }

    fn take(&mut self, mut chunk: &[u8]) -> Result<usize, Fault> {
        if self.bytes.len() < OPENING_BYTES {
            chunk = &chunk[..chunk.len().min(OPENING_BYTES - self.bytes.len())];
            self.bytes.extend(chunk);
        } else if *self.is_kept.get_or_insert_with(|| Content::of(&self.name, &self.bytes).is_readable()) {
            if self.size > MAX_FILE_BYTES {
                return Err(Fault::FileTooLarge);
            }
            let missing = (self.size as usize).saturating_sub(self.bytes.len()).max(chunk.len());
            self.bytes.try_reserve_exact(missing).map_err(|_| Fault::OutOfMemory)?;
            self.bytes.extend(chunk);
        }
        self.written += chunk.len() as u64;
        if self.written > self.size {
            Err(damaged("a file is larger than its entry says"))
        } else {
            Ok(chunk.len())
        }
    }
}

impl Write for Member {
    fn write(&mut self, chunk: &[u8]) -> io::Result<usize> {
        self.take(chunk).map_err(|fault| io::Error::other(self.fault.insert(fault).clone()))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
