//! The folders in which the game looks for a map, as seen from the folder of a demo.
//!
//! A name from a demo or from `liblist.gam` never becomes part of a path: it is only compared with what
//! a folder lists.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// The file that describes a mod, in its folder.
const LIBLIST: &str = "liblist.gam";
const MAX_LIBLIST_BYTES: u64 = 1 << 16;
/// The folder of Half-Life itself, on which every mod falls back.
const BASE_GAME: &str = "valve";

/// What `folder` holds, in order of name. The empty path is the current folder.
pub(super) fn listing(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.join(".").read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| folder.join(entry.file_name())).collect();
    paths.sort();
    paths
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The folders that may hold the map of a demo that lies in `folder` and was recorded in `game`, nearest first.
pub(super) fn map_folders(folder: &Path, game: &str) -> Vec<PathBuf> {
    let game = game.to_lowercase();
    let (own_folder, own_name) = game_folder(folder, &game);
    // The demo may also lie beside the games, in the folder of the engine.
    let mut games = listing(&own_folder.join(".."));
    games.extend(listing(folder));

    let mut names = vec![own_name, game];
    let described = games.iter().filter(|path| names.contains(&name_of(path)));
    let fallbacks: Vec<String> = described.filter_map(|path| fallback_dir(path)).collect();
    names.extend(fallbacks);
    names.push(BASE_GAME.into());

    let mut folders = vec![folder.join("maps")];
    for name in names.iter().filter(|name| !name.is_empty()) {
        // Such as cstrike, cstrike_addon, cstrike_downloads, cstrike_hd and cstrike_russian.
        let is_of_game = |path: &&PathBuf| {
            name_of(path).strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('_'))
        };
        folders.extend(games.iter().filter(is_of_game).map(|path| path.join("maps")));
    }
    // An archive of a demo and its map, once unpacked, leaves them side by side.
    folders.push(folder.into());

    let mut seen = std::collections::HashSet::new();
    folders.retain(|path| path.join(".").canonicalize().is_ok_and(|real| seen.insert(real)));
    folders
}

/// The path and name of the game's folder that `folder` is in, or else of `folder` itself.
fn game_folder(folder: &Path, game: &str) -> (PathBuf, String) {
    let real = folder.join(".").canonicalize().unwrap_or_default();
    let is_game = |path: &Path| path.join(LIBLIST).is_file() || !game.is_empty() && name_of(path) == game;
    let (height, found) = real.ancestors().enumerate().find(|(_, path)| is_game(path)).unwrap_or((0, &real));
    let mut path = folder.to_path_buf();
    path.extend(std::iter::repeat_n("..", height));
    (path, name_of(found))
}

/// The folder on which the mod in `folder` falls back, as Condition Zero does on `cstrike`.
fn fallback_dir(folder: &Path) -> Option<String> {
    let path = Some(folder.join(LIBLIST)).filter(|path| path.is_file())?;
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(MAX_LIBLIST_BYTES).read_to_end(&mut bytes).ok()?;
    String::from_utf8_lossy(&bytes).to_lowercase().lines().find_map(|line| {
        let mut words = line.split([' ', '\t', '"']).filter(|word| !word.is_empty());
        (words.next()? == "fallback_dir").then(|| words.next().map(String::from))?
    })
}
