//! Files that were dropped on a page, which keeps their maps itself.

use kzdem_map::Map;

use crate::content::Content;
use crate::walk::{self, Leaf};
use crate::{Error, Fault, Source, maps, names};

impl Source {
    /// The same file as one that lay in a folder, so that it is no failure if it holds no demo.
    #[must_use]
    pub fn found_in_folder(mut self) -> Self {
        self.is_found = true;
        self
    }

    /// Gives `visit` the name, the file and the checksum of each map that it is or holds, for a caller that
    /// keeps maps itself. Returns the source unless it is itself a map, to be [unpacked](crate::Reader::unpack).
    pub fn give_maps(mut self, mut visit: impl FnMut(Result<(&str, &[u8], u32), Error>)) -> Option<Self> {
        let (mut has_maps, mut is_map) = (false, false);
        walk::walk(self.name(), self.bytes(), &maps::may_hold_map, &mut |Leaf { name, bytes, is_member }| {
            if !names::is_map(&name)
                && !bytes.as_ref().is_ok_and(|bytes| Content::of(&name, bytes) == Content::Map)
            {
                return;
            }
            (has_maps, is_map) = (true, !is_member);
            let parsed =
                bytes.and_then(|bytes| Ok((Map::parse(&bytes).map_err(Fault::from)?.checksum(), bytes)));
            match parsed {
                Ok((checksum, bytes)) => visit(Ok((&name, &bytes, checksum))),
                Err(fault) => visit(Err(fault.in_file(name))),
            }
        });
        self.gave_maps = has_maps;
        (!is_map).then_some(self)
    }
}
