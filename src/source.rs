//! What is given to a [`Reader`](crate::Reader), and what it finds inside.

use std::io::Read;
#[cfg(feature = "files")]
use std::path::{Path, PathBuf};
use std::sync::Arc;
#[cfg(feature = "files")]
use std::sync::OnceLock;

use kzdem_analysis::Recording;
use kzdem_demo::Demo;
use kzdem_demo::server_replay::{ReplayName, ServerReplay};
use kzdem_map::Map;

use crate::bytes::Bytes;
use crate::content::Content;
use crate::maps::MapFile;
use crate::{Error, Fault, names};

/// One file of any kind: a demo, a map, or an archive of any number of them.
#[derive(Debug, Clone)]
pub struct Source {
    name: String,
    origin: Origin,
    /// It was found in a folder, so it need not be a demo or hold one.
    pub(crate) is_found: bool,
    /// The reader already has the maps in it, so it need not hold a demo.
    pub(crate) gave_maps: bool,
}

#[derive(Debug, Clone)]
enum Origin {
    Memory(Result<Bytes, Fault>),
    #[cfg(feature = "files")]
    Disk(PathBuf),
}

impl Source {
    fn new(name: String, origin: Origin) -> Self {
        Self { name, origin, is_found: false, gave_maps: false }
    }

    /// A file in memory. Its content tells what it is, and `name` is what results and errors call it.
    pub fn from_bytes(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self::new(name.into(), Origin::Memory(Bytes::checked(bytes.into())))
    }

    /// Reads a stream now, such as standard input. A failure shows when the source is unpacked.
    pub fn from_reader(name: impl Into<String>, mut reader: impl Read) -> Self {
        let name = name.into();
        let bytes = Bytes::read(&name, &mut reader);
        Self::new(name, Origin::Memory(bytes))
    }

    /// A file on the disk, which is read when the source is unpacked. For a folder, see
    /// [`Reader::sources`](crate::Reader::sources).
    #[cfg(feature = "files")]
    pub fn from_path(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        Self::new(path.to_string_lossy().into(), Origin::Disk(path))
    }

    #[cfg(feature = "files")]
    pub(crate) fn failed(path: &Path, fault: Fault) -> Self {
        Self::new(path.to_string_lossy().into(), Origin::Memory(Err(fault)))
    }

    /// What results and errors call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where it is, if it is on the disk.
    #[cfg(feature = "files")]
    pub fn path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::Disk(path) => Some(path),
            Origin::Memory(_) => None,
        }
    }

    pub(crate) fn bytes(&self) -> Result<Bytes, Fault> {
        match &self.origin {
            Origin::Memory(bytes) => bytes.clone(),
            #[cfg(feature = "files")]
            Origin::Disk(path) => crate::disk::read_unless_demo(path),
        }
    }
}

/// One thing that [`Reader::unpack`](crate::Reader::unpack) came upon.
#[derive(Debug)]
pub enum Found {
    /// A demo, or whatever was given as one.
    Input(Input),
    /// A demo or an archive that cannot be read.
    Failed(Error),
    /// Something else that was not read, and that might have held a demo.
    PassedOver(Error),
}

/// An unpacked demo, or whatever was given as one. [`Reader::analyse`](crate::Reader::analyse) takes it further.
#[derive(Debug, Clone)]
pub struct Input {
    pub(crate) name: String,
    pub(crate) bytes: Bytes,
    /// The whole of a demo that was left on the disk, once it is asked for.
    #[cfg(feature = "files")]
    pub(crate) loaded: OnceLock<Option<Bytes>>,
    /// The folder of the file that it came from, near which its map may be.
    #[cfg(feature = "files")]
    pub(crate) folder: Option<PathBuf>,
    /// The maps in the file that it came from.
    pub(crate) packed_maps: Arc<[Arc<MapFile>]>,
}

/// What a file is, short of an analysis.
#[derive(Debug)]
pub enum Inspected {
    /// A demo, which may be one that cannot be analysed, such as HLTV's.
    Demo(Box<Recording>),
    /// A map.
    Map(Box<Map>),
}

impl Input {
    /// The name of its file and, inside an archive, its own after a slash. Untrusted text.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The unpacked file. Of one that is neither a demo nor a map, this may be only the start.
    ///
    /// A loose demo on the disk is analysed without being held in memory, and is read for this call. If
    /// that fails, this is only its start too, and the analysis tells why.
    pub fn bytes(&self) -> &[u8] {
        #[cfg(feature = "files")]
        if let Some(path) = &self.bytes.whole {
            return self.loaded.get_or_init(|| crate::disk::read(path).ok()).as_ref().unwrap_or(&self.bytes);
        }
        &self.bytes
    }

    /// The server replay that it is, if its content or its ending says that it is one.
    pub(crate) fn server_replay(&self) -> Result<Option<(ServerReplay, ReplayName)>, Fault> {
        let name = names::uncompressed(&self.name);
        let content = Content::of(name, &self.bytes);
        let is_meant =
            content == Content::ServerReplay || content == Content::Other && names::ending(name) == "dat";
        let replay = is_meant.then(|| ServerReplay::parse(&self.bytes)).transpose()?;
        Ok(replay.map(|replay| (replay, ReplayName::of(names::base_name(name)))))
    }

    /// The name and the checksum of its first map, as far as its start or its own name tells them.
    pub fn first_map(&self) -> Option<(String, u32)> {
        if Content::of(&self.name, &self.bytes) == Content::ServerReplay {
            return Some((ReplayName::of(names::base_name(names::uncompressed(&self.name))).map, 0));
        }
        Demo::parse(&self.bytes).ok().map(|demo| (demo.header().map.clone(), demo.header().map_checksum))
    }

    pub(crate) fn recording(&self, with_entities: bool) -> Result<Recording, Fault> {
        #[cfg(feature = "files")]
        if let Some(path) = &self.bytes.whole {
            let demo = kzdem_demo::DemoStream::open(std::fs::File::open(path)?)??;
            return Ok(Recording::read_stream(demo, with_entities)?);
        }
        Ok(if with_entities {
            Recording::read_with_entities(&self.bytes)
        } else {
            Recording::read(&self.bytes)
        }?)
    }

    fn recording_without_map(&self) -> Result<Recording, Fault> {
        let Some((replay, name)) = self.server_replay()? else { return self.recording(false) };
        let map = if name.steam_id.is_some() { name.map.clone() } else { String::new() };
        Ok(Recording::infer(&replay, &ReplayName { map, ..name }, None))
    }

    /// Reads it as a demo or as a map, whichever it is.
    ///
    /// # Errors
    /// If it is neither.
    pub fn inspect(&self) -> Result<Inspected, Error> {
        let inspected = match Content::of(&self.name, &self.bytes) {
            Content::Map => Map::parse(&self.bytes).map(Box::new).map(Inspected::Map).map_err(Fault::from),
            _ => self.recording_without_map().map(Box::new).map(Inspected::Demo),
        };
        inspected.map_err(|fault| fault.in_file(&self.name))
    }
}

/// What becomes of a file that nobody named, because it lay in an archive or a folder.
pub(crate) enum Role {
    /// It is a demo or an archive, or its name says so and its fault must be told.
    Read,
    /// It is a map, or something else that comes with demos.
    Companion,
    Unknown,
}

impl Role {
    pub fn of(name: &str, content: Content) -> Self {
        match content {
            Content::Demo | Content::ServerReplay | Content::ForeignDemo => Self::Read,
            _ if names::is_map(name) => Self::Companion,
            _ if names::is_demo(name) || names::is_archive(name) => Self::Read,
            Content::Map => Self::Companion,
            Content::Other if names::is_companion(name) => Self::Companion,
            Content::Other => Self::Unknown,
            Content::Archive(_) | Content::Compressed(_) | Content::ForeignArchive(_) | Content::Volume => {
                Self::Read
            }
        }
    }
}
