//! A file in memory.

use std::fmt;
use std::io::Read;
use std::ops::Deref;
#[cfg(feature = "files")]
use std::path::Path;
use std::sync::Arc;

use crate::Fault;
use crate::content::{self, Content};
use crate::limits::MAX_FILE_BYTES;

/// Some shared memory, and how much of it holds the file.
#[derive(Clone)]
pub(crate) struct Bytes {
    memory: Arc<dyn AsRef<[u8]> + Send + Sync>,
    length: usize,
    /// The file, if this is only its opening and the rest can be read from there.
    #[cfg(feature = "files")]
    pub whole: Option<Arc<Path>>,
}

impl Bytes {
    pub fn new(memory: impl AsRef<[u8]> + Send + Sync + 'static, length: usize) -> Self {
        Self {
            memory: Arc::new(memory),
            length,
            #[cfg(feature = "files")]
            whole: None,
        }
    }

    #[cfg(feature = "files")]
    pub fn opening_of(self, path: &Path) -> Self {
        Self { whole: Some(path.into()), ..self }
    }

    /// The whole of a demo, map or archive, and only the opening of anything else.
    pub fn read(name: &str, reader: &mut dyn Read) -> Result<Self, Fault> {
        let mut bytes = content::opening(reader)?;
        if Content::of(name, &bytes).is_readable() {
            reader.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
        }
        Self::checked(bytes)
    }

    pub fn checked(bytes: Vec<u8>) -> Result<Self, Fault> {
        let length = bytes.len();
        if length as u64 > MAX_FILE_BYTES { Err(Fault::FileTooLarge) } else { Ok(Self::new(bytes, length)) }
    }
}

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &(*self.memory).as_ref()[..self.length]
    }
}

impl fmt::Debug for Bytes {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} bytes", self.length)
    }
}
