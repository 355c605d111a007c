//! The files that may be a demo's map, and the choice among them.

use std::fmt;
use std::sync::{Arc, LazyLock};

use kzdem_demo::server_replay::{ReplayName, ServerReplay};
use kzdem_map::Map;

use crate::bytes::Bytes;
use crate::content::Content;
use crate::walk::{self, Leaf};
use crate::{Fault, MapProblem, MissingMap, Warning, names};

/// A demo that does not know its map's checksum holds this.
const NO_CHECKSUM: u32 = 0;

type Parsed = Result<Arc<Map>, Fault>;

/// A file that is parsed once, when a demo first needs it.
pub(crate) struct MapFile {
    pub name: String,
    /// It came alone and not in an archive, so it may have been renamed.
    pub is_loose: bool,
    map: LazyLock<Parsed, Box<dyn FnOnce() -> Parsed + Send>>,
}

impl MapFile {
    pub fn new(
        name: String,
        is_loose: bool,
        read: impl FnOnce() -> Result<Bytes, Fault> + Send + 'static,
    ) -> Arc<Self> {
        let parse = move || Ok(Arc::new(Map::parse(&read()?)?));
        Arc::new(Self { name, is_loose, map: LazyLock::new(Box::new(parse)) })
    }

    pub fn of(leaf: Leaf) -> Arc<Self> {
        Self::new(leaf.name, !leaf.is_member, || leaf.bytes)
    }

    /// The file itself if it is a map, or the maps in it and in the archives inside it.
    pub fn all_in(name: &str, bytes: Result<Bytes, Fault>) -> Vec<Arc<Self>> {
        let mut maps = Vec::new();
        walk::walk(name, bytes, &may_hold_map, &mut |leaf| {
            let is_map = |bytes: &Bytes| Content::of(&leaf.name, bytes) == Content::Map;
            if names::is_map(&leaf.name) || leaf.bytes.as_ref().is_ok_and(is_map) {
                maps.push(Self::of(leaf));
            }
        });
        maps
    }

    pub fn is_named_for(&self, map: &str) -> bool {
        names::is_file_of_map(&self.name, map)
    }

    /// The map, if it is the one that `is_wanted`.
    fn check(&self, is_wanted: &dyn Fn(&Self, &Map) -> bool) -> Result<Arc<Map>, MapProblem> {
        let map = (*self.map).clone().map_err(|fault| MapProblem::Unreadable(fault.in_file(&self.name)))?;
        if is_wanted(self, &map) {
            Ok(map)
        } else {
            Err(MapProblem::Different { file: self.name.clone(), checksum: map.checksum() })
        }
    }
}

/// Unpacking every member to look at it would double the work on an archive of demos.
pub(crate) fn may_hold_map(member: &str) -> bool {
    names::is_map(member) || names::is_archive(member)
}

impl fmt::Debug for MapFile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("MapFile").field(&self.name).finish()
    }
}

/// Where one map may be.
#[derive(Default)]
pub(crate) struct Candidates {
    /// In order of preference. If none of these is the map, that is worth a warning.
    pub likely: Vec<Arc<MapFile>>,
    /// Files of other names, which are the map only if their checksum says so.
    pub renamed: Vec<Arc<MapFile>>,
    /// The folder or archive that the user said it is in.
    pub promised_by: Option<String>,
}

/// What looking for one map gave.
#[derive(Debug, Clone)]
pub(crate) struct Search {
    pub name: String,
    checksum: u32,
    /// The name of its file, and the map.
    pub found: Option<(String, Arc<Map>)>,
    /// What was wrong with the last file tried.
    problem: Option<MapProblem>,
}

impl Search {
    pub fn new(name: &str, checksum: u32, candidates: Candidates) -> Self {
        let is_wanted = |file: &MapFile, map: &Map| {
            map.checksum() == checksum || checksum == NO_CHECKSUM && file.is_named_for(name)
        };
        Self::among(name, checksum, candidates, &is_wanted)
    }

    /// A server replay holds no checksum, so its map is the first that its positions fit. If none does and the file
    /// was renamed, the map has no name.
    pub fn for_replay(name: &ReplayName, replay: &ServerReplay, candidates: Candidates) -> Self {
        let mut search = Self::among(&name.map, NO_CHECKSUM, candidates, &|_, map| {
            kzdem_analysis::was_played_in(replay, map)
        });
        if let Some((file, map)) = &search.found {
            (search.name, search.checksum) = (names::map_of_file(file).into(), map.checksum());
        } else if name.steam_id.is_none() {
            search.name.clear();
        }
        search
    }

    fn among(
        name: &str,
        checksum: u32,
        candidates: Candidates,
        is_wanted: &dyn Fn(&MapFile, &Map) -> bool,
    ) -> Self {
        let mut problem = candidates.promised_by.map(MapProblem::NotIn);
        let attempt = |file: &Arc<MapFile>| Ok((file.name.clone(), file.check(is_wanted)?));
        let found = candidates
            .likely
            .iter()
            .find_map(|file| attempt(file).map_err(|wrong| problem = Some(wrong)).ok())
            .or_else(|| candidates.renamed.iter().find_map(|file| attempt(file).ok()));
        Self { name: name.into(), checksum, found, problem }
    }

    pub fn is_for(&self, name: &str, checksum: u32) -> bool {
        self.name == name && self.checksum == checksum
    }

    pub fn warning(&self) -> Option<Warning> {
        let checksum = Some(self.checksum).filter(|&checksum| checksum != NO_CHECKSUM);
        match &self.found {
            Some((file, _)) => checksum.is_none().then(|| Warning::MapUnchecked(file.clone())),
            None => {
                let problem = self.problem.clone()?;
                Some(Warning::MissingMap(MissingMap { map: self.name.clone(), checksum, problem }))
            }
        }
    }
}
