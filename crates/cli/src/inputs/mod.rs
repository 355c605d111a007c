//! From the paths that the user gave to the bytes of each demo.

mod archive;
pub mod content;
pub mod file;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow, bail, ensure};

use crate::args::Reading;
use archive::Archive;
use content::{Content, has_ending};
use file::{Bytes, plain};

const STANDARD_INPUT: &str = "-";

/// A file to read, which may hold several demos.
pub struct Source {
    pub path: PathBuf,
    /// It was found in a folder, where an archive without a demo is no error.
    is_found: bool,
    /// Why it cannot be read, if that is already known.
    fault: Option<String>,
}

/// One demo, or whatever was given as one.
pub struct Input {
    /// Its path, and in an archive its name after a slash.
    pub name: String,
    pub bytes: Result<Bytes>,
    /// The folder of the file, beside which its map may be.
    pub folder: Option<PathBuf>,
    /// The names and bytes of the maps in its archive.
    pub packed_maps: Arc<[(String, Vec<u8>)]>,
}

fn is_picked(reading: &Reading, name: &str) -> bool {
    reading.pick.as_ref().is_none_or(|text| name.to_lowercase().contains(&text.to_lowercase()))
}

fn nothing_in(place: &str, reading: &Reading) -> String {
    match &reading.pick {
        Some(text) => format!("the {place} holds no demo with \"{text}\" in its name"),
        None => format!(
            "the {place} holds no demo; give a .dem file from the game, or unpack any archive inside it"
        ),
    }
}

/// The files that `paths` name, with each folder replaced by its demos and archives in order of name.
pub fn sources(paths: &[PathBuf], reading: &Reading) -> Vec<Source> {
    let expand = |path: PathBuf| match path.is_dir() && path != Path::new(STANDARD_INPUT) {
        true => in_folder(&path, reading),
        false => vec![Source { path, is_found: false, fault: None }],
    };
    paths
        .iter()
        .flat_map(|path| matches(path).unwrap_or_else(|| vec![path.clone()]))
        .flat_map(expand)
        .collect()
}

/// What the wildcards in `path` match, if anything. The shells of Windows leave that to the program, and
/// know only `*` and `?`: brackets are part of a name.
fn matches(path: &Path) -> Option<Vec<PathBuf>> {
    let pattern =
        path.to_str().filter(|text| text.contains(['*', '?']) && !path.exists())?.replace('[', "[[]");
    let options = glob::MatchOptions { case_sensitive: false, ..Default::default() };
    Some(glob::glob_with(&pattern, options).ok()?.flatten().collect())
        .filter(|found: &Vec<_>| !found.is_empty())
}

fn in_folder(folder: &Path, reading: &Reading) -> Vec<Source> {
    let failed =
        |path: &Path, fault: String| Source { path: path.into(), is_found: true, fault: Some(fault) };
    let mut sources = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        match entry {
            // A link to a file is read, and one to a folder is not followed.
            Ok(entry) if entry.path().is_file() => {
                let name = entry.file_name().to_string_lossy();
                let is_wanted = match Content::of_file(entry.path()) {
                    Ok(Content::Archive(_)) => true,
                    content => {
                        (has_ending(&name, ".dem") || content.ok() == Some(Content::Demo))
                            && is_picked(reading, &name)
                    }
                };
                sources.extend(is_wanted.then(|| Source {
                    path: entry.path().into(),
                    is_found: true,
                    fault: None,
                }));
            }
            Ok(_) => {}
            Err(error) => sources.push(failed(
                error.path().unwrap_or(folder),
                error.io_error().map_or(error.to_string(), plain),
            )),
        }
    }
    if sources.is_empty() { vec![failed(folder, nothing_in("folder", reading))] } else { sources }
}

impl Source {
    pub fn name(&self) -> String {
        self.path.to_string_lossy().into_owned()
    }

    /// Gives `visit` each demo of this file in turn, or the reason why there is none.
    pub fn read(&self, reading: &Reading, visit: &mut dyn FnMut(Input)) {
        let is_piped = self.path == Path::new(STANDARD_INPUT);
        let bytes = match &self.fault {
            Some(fault) => Err(anyhow!(fault.clone())),
            None if is_piped => file::read_stream(&mut io::stdin().lock()),
            None => file::read(&self.path),
        };
        let folder = self.path.parent().filter(|_| !is_piped).map(Path::to_path_buf);
        let whole =
            |bytes| Input { name: self.name(), bytes, folder: folder.clone(), packed_maps: Arc::default() };
        match bytes.as_deref().map(|bytes| (Content::of(bytes), bytes)) {
            Ok((Content::Archive(packing), packed)) => {
                let mut member = |name: String, bytes, packed_maps| {
                    visit(Input { name: format!("{}/{name}", self.name()), packed_maps, ..whole(bytes) })
                };
                if let Err(error) = Archive::open(packing, packed)
                    .and_then(|archive| self.unpack(archive, reading, &mut member))
                {
                    visit(whole(Err(error)));
                }
            }
            _ => visit(whole(bytes)),
        }
    }

    fn unpack(
        &self,
        mut archive: Archive<'_>,
        reading: &Reading,
        visit: &mut MemberVisitor<'_>,
    ) -> Result<()> {
        let is_map = |name: &str| has_ending(name, ".bsp");
        let mut maps = Vec::new();
        if !reading.no_map && reading.map.is_none() && archive.names.iter().any(|name| is_map(name)) {
            // Whatever stops this pass stops the next one too, and is reported there.
            _ = archive.read(&is_map, &mut |name, bytes| {
                maps.push((format!("{}/{name}", self.name()), bytes.unwrap_or_default()))
            });
        }
        let (maps, mut count) = (Arc::<[_]>::from(maps), 0);
        let is_wanted = |name: &str| {
            !is_map(name) && is_picked(reading, &format!("{}/{name}", content::base_name(&self.name())))
        };
        archive.read(&is_wanted, &mut |name, bytes| {
            if has_ending(&name, ".dem")
                || bytes.as_deref().is_ok_and(|bytes| Content::of(bytes) == Content::Demo)
            {
                count += 1;
                visit(name, bytes.map(Bytes::from), Arc::clone(&maps));
            }
        })?;
        if count == 0 && !self.is_found {
            bail!(nothing_in("archive", reading));
        }
        Ok(())
    }
}

type MemberVisitor<'a> = dyn FnMut(String, Result<Bytes>, Arc<[(String, Vec<u8>)]>) + 'a;

/// The one demo that `path` holds.
pub fn only_demo(path: &Path, reading: &Reading) -> Result<Input> {
    const MAX_NAMED: usize = 5;
    let (mut first, mut names) = (None, Vec::new());
    for source in sources(&[path.into()], reading) {
        source.read(reading, &mut |input| {
            let inside = input.name.strip_prefix(&*path.to_string_lossy()).unwrap_or(&input.name);
            names.push(inside.trim_start_matches(std::path::is_separator).to_owned());
            first.get_or_insert(input);
        });
        if names.len() > MAX_NAMED {
            names[MAX_NAMED] = "and more".into();
            break;
        }
    }
    names.truncate(MAX_NAMED + 1);
    ensure!(
        names.len() < 2,
        "{}: it holds several demos ({}); choose one with --pick NAME",
        path.display(),
        names.join(", ")
    );
    first.ok_or_else(|| anyhow!("{}: {}", path.display(), nothing_in("folder", reading)))
}
