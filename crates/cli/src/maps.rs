//! Finds the map of a demo.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use kzdem_map::Map;
use kzdem_report::Note;

use crate::args::Reading;
use crate::inputs::content::base_name;
use crate::inputs::{Input, file};

/// A demo that does not know its map's checksum holds this.
const NO_CHECKSUM: u32 = 0;

/// What looking for one map gave.
pub struct Search {
    pub name: String,
    pub checksum: u32,
    /// The map with the name of its file or, failing that, what was wrong with the last file tried.
    outcome: Option<Result<(String, Map)>>,
}

/// The folders in which the game keeps maps, seen from that of a demo.
fn game_folders(folder: &Path) -> Vec<PathBuf> {
    let absolute = folder.join(".").canonicalize().unwrap_or_default();
    let downloads = absolute
        .file_name()
        .map(|game| folder.join("..").join(format!("{}_downloads", game.display())).join("maps"));
    [folder.join("maps")].into_iter().chain(downloads).collect()
}

/// A name from a demo never becomes part of a path: it is only compared with what a folder lists.
fn files_called(name: &str, folders: Vec<PathBuf>) -> Vec<PathBuf> {
    let entries = folders.into_iter().filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
    entries
        .filter(|entry| entry.file_name().eq_ignore_ascii_case(name))
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
        .collect()
}

impl Search {
    pub fn new(name: &str, checksum: u32, input: &Input, reading: &Reading) -> Self {
        let file_name = format!("{}.bsp", base_name(name));
        let paths = match (&reading.map, &input.folder) {
            (Some(folder), _) if folder.is_dir() => {
                files_called(&file_name, vec![folder.clone(), folder.join("maps")])
            }
            (Some(file), _) => vec![file.clone()],
            (None, Some(folder)) if !reading.no_map => files_called(&file_name, game_folders(folder)),
            _ => Vec::new(),
        };
        let check = |file: String, map: Result<Map>| {
            let map = map.with_context(|| file.clone())?;
            let is_named = || base_name(&file).eq_ignore_ascii_case(&file_name);
            match map.checksum() {
                found if found == checksum || checksum == NO_CHECKSUM && is_named() => Ok((file, map)),
                found => {
                    Err(anyhow!("{file} is another map or another version of it (checksum {found:08X})"))
                }
            }
        };
        let packed =
            input.packed_maps.iter().filter(|(file, _)| base_name(file).eq_ignore_ascii_case(&file_name));
        let packed = packed.map(|(file, bytes)| check(file.clone(), Map::parse(bytes).map_err(Into::into)));
        let on_disk = paths.iter().map(|path| {
            check(path.display().to_string(), file::read(path).and_then(|bytes| Ok(Map::parse(&bytes)?)))
        });

        let mut outcome = None;
        for attempt in packed.chain(on_disk) {
            if outcome.insert(attempt).is_ok() {
                break;
            }
        }
        Self { name: name.into(), checksum, outcome }
    }

    /// The name of the map's file, and the map.
    pub fn found(&self) -> Option<&(String, Map)> {
        self.outcome.as_ref()?.as_ref().ok()
    }

    /// Which map is needed, and why it was not had.
    pub fn failure(&self, reading: &Reading) -> String {
        let cause = match &self.outcome {
            Some(Err(error)) => format!("{error:#}"),
            _ => format!("it is not in {}", reading.map.as_deref().unwrap_or(Path::new("maps")).display()),
        };
        let checksum =
            (self.checksum != NO_CHECKSUM).then(|| format!(" with checksum {:08X}", self.checksum));
        format!("the demo needs the map {}.bsp{}, but {cause}", self.name, checksum.unwrap_or_default())
    }

    pub fn warning(&self, reading: &Reading) -> Option<Note> {
        let go_on = |code| Note { code, message: format!("{}; going on without it", self.failure(reading)) };
        match &self.outcome {
            None => reading.map.is_some().then(|| go_on("no_map")),
            Some(Ok((file, _))) if self.checksum == NO_CHECKSUM => Some(Note {
                code: "map_unchecked",
                message: format!("the demo holds no checksum of its map, so {file} was taken by its name"),
            }),
            Some(Ok(_)) => None,
            Some(Err(_)) => Some(go_on("wrong_map")),
        }
    }
}
