//! The maps on the disk, remembered from one demo to the next.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::{file, game};
use crate::maps::{self, Candidates, MapFile};
use crate::{Fault, names, walk};

/// This many maps stay parsed. Demos of one map mostly lie together.
const MAX_PARSED: usize = 8;

/// Lists of paths, each made once.
type Lists<Key> = Mutex<HashMap<Key, Arc<[PathBuf]>>>;

#[derive(Debug, Default)]
pub(crate) struct Shelf {
    /// The one place to look, if the user named one.
    chosen: Option<PathBuf>,
    /// The maps there, if it is a file.
    chosen_maps: OnceLock<Vec<Arc<MapFile>>>,
    /// By the folder of a demo and its game.
    map_folders: Lists<(PathBuf, String)>,
    /// By their folder.
    map_paths: Lists<PathBuf>,
    /// The last used first.
    parsed: Mutex<VecDeque<(PathBuf, Arc<MapFile>)>>,
}

fn remembered<Key: Eq + Hash>(
    lists: &Lists<Key>,
    key: Key,
    make: impl FnOnce() -> Vec<PathBuf>,
) -> Arc<[PathBuf]> {
    let mut lists = lists.lock().unwrap_or_else(PoisonError::into_inner);
    Arc::clone(lists.entry(key).or_insert_with(|| make().into()))
}

impl Shelf {
    pub fn at(path: PathBuf) -> Self {
        Self { chosen: Some(path), ..Self::default() }
    }

    pub fn is_chosen(&self) -> bool {
        self.chosen.is_some()
    }

    /// The files that may be `map` in the place that the user named, if there is one.
    pub fn chosen(&self, map: &str) -> Option<Candidates> {
        let path = self.chosen.as_ref()?;
        let name = path.to_string_lossy();
        let likely = if path.is_dir() {
            self.files_of(map, &[path.clone(), path.join("maps")])
        } else {
            let files = self.chosen_maps.get_or_init(|| {
                let mut files = Vec::new();
                walk::walk(&name, file::read(path), &maps::may_hold_map, &mut |leaf| {
                    files.push(MapFile::of(leaf))
                });
                files
            });
            let is_likely =
                |file: &&Arc<MapFile>| file.is_loose || files.len() == 1 || file.is_named_for(map);
            files.iter().filter(is_likely).cloned().collect()
        };
        Some(Candidates { likely, renamed: Vec::new(), promised_by: Some(name.into()) })
    }

    /// The files that may be `map`, for a demo of `game` that lies in `folder`.
    pub fn near(&self, folder: &Path, game: &str, map: &str) -> Vec<Arc<MapFile>> {
        let key = (folder.to_path_buf(), game.to_owned());
        self.files_of(map, &remembered(&self.map_folders, key, || game::map_folders(folder, game)))
    }

    fn files_of(&self, map: &str, folders: &[PathBuf]) -> Vec<Arc<MapFile>> {
        let mut files = Vec::new();
        for folder in folders {
            let list = || {
                let mut paths = game::listing(folder);
                paths.retain(|path| names::is_map(&path.to_string_lossy()));
                paths
            };
            let is_named =
                |path: &&PathBuf| names::is_file_of_map(&path.to_string_lossy(), map) && path.is_file();
            let paths = remembered(&self.map_paths, folder.clone(), list);
            files.extend(paths.iter().filter(is_named).map(|path| self.file(path)));
        }
        files
    }

    fn file(&self, path: &Path) -> Arc<MapFile> {
        let mut parsed = self.parsed.lock().unwrap_or_else(PoisonError::into_inner);
        let known = parsed.iter().position(|(known, _)| known == path).and_then(|at| parsed.remove(at));
        let (path, file) = known.unwrap_or_else(|| (path.into(), unread(path.into())));
        parsed.push_front((path, Arc::clone(&file)));
        parsed.truncate(MAX_PARSED);
        file
    }
}

/// A map that may be compressed, as servers send them.
fn unread(path: PathBuf) -> Arc<MapFile> {
    let name = path.to_string_lossy().into_owned();
    MapFile::new(name.clone(), true, move || {
        let mut bytes = Err(Fault::Map(kzdem_map::MapError::NotAMap));
        walk::walk(&name, file::read(&path), &names::is_map, &mut |leaf| bytes = leaf.bytes);
        bytes
    })
}
