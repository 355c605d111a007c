//! From a file to its demos, and from each demo to its analysis.

#[cfg(feature = "files")]
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::content::Content;
#[cfg(feature = "files")]
use crate::disk::Shelf;
use crate::error::MAX_NAMED;
use crate::maps::{Candidates, MapFile};
use crate::source::Role;
use crate::walk::{self, Leaf};
use crate::{Analysed, Error, Fault, Found, Input, Source, Warning, names};

/// Finds the demos in files and the maps of those demos, and analyses them.
///
/// It remembers the maps that it has parsed and the map folders that it has listed, so use one reader
/// for many demos, from any number of threads, and a new one to see changes on the disk.
#[derive(Debug, Default)]
pub struct Reader {
    /// In the user's own case.
    pick: Option<String>,
    is_without_maps: bool,
    /// The newest first.
    taken_maps: Vec<Arc<MapFile>>,
    #[cfg(feature = "files")]
    shelf: Shelf,
}

impl Reader {
    /// A reader that takes every demo, and looks for its map in its archive and where the game does.
    pub fn new() -> Self {
        Self::default()
    }

    /// In an archive or a folder, takes only the demos whose name contains `text`, in any case.
    #[must_use]
    pub fn pick(self, text: impl Into<String>) -> Self {
        Self { pick: Some(text.into()), ..self }
    }

    /// Analyses every demo without its map.
    #[must_use]
    pub fn without_maps(self) -> Self {
        Self { is_without_maps: true, ..self }
    }

    /// Looks for maps only at `path`: a map, an archive of maps, or a folder.
    #[cfg(feature = "files")]
    #[must_use]
    pub fn maps_at(self, path: impl Into<PathBuf>) -> Self {
        Self { shelf: Shelf::at(path.into()), ..self }
    }

    /// Keeps the maps among `sources`, loose or packed, for every demo that it analyses from now on.
    /// Returns the sources that may hold demos, to be [unpacked](Self::unpack).
    pub fn take_maps(&mut self, sources: impl IntoIterator<Item = Source>) -> Vec<Source> {
        let mut others = Vec::new();
        for mut source in sources {
            let maps = MapFile::all_in(source.name(), source.bytes());
            source.gave_maps = !maps.is_empty();
            if !maps.iter().any(|map| map.is_loose) {
                others.push(source);
            }
            self.taken_maps.splice(0..0, maps);
        }
        others
    }

    /// Analyses the one demo at `path`, which is a demo, an archive or a folder.
    ///
    /// # Errors
    /// If there is not exactly one demo, or it cannot be analysed.
    #[cfg(feature = "files")]
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Analysed, Error> {
        let path = path.as_ref();
        let (sources, passed_over) = self.sources(path);
        self.read_only_demo(&path.to_string_lossy(), &sources, passed_over)
    }

    /// Analyses the one demo in `source`.
    ///
    /// # Errors
    /// If there is not exactly one demo, or it cannot be analysed.
    pub fn read(&self, source: &Source) -> Result<Analysed, Error> {
        self.read_only_demo(source.name(), std::slice::from_ref(source), Vec::new())
    }

    /// The file at `path`, or the demos and archives of the folder there, at any depth and in order of
    /// name. Second comes what was passed over in the folder.
    #[cfg(feature = "files")]
    pub fn sources(&self, path: impl AsRef<Path>) -> (Vec<Source>, Vec<Error>) {
        let path = path.as_ref();
        if !path.is_dir() {
            return (vec![Source::from_path(path)], Vec::new());
        }
        let (mut sources, passed_over) = crate::folder::sources_in(path, &|name| self.is_picked(name));
        if sources.is_empty() {
            sources.push(Source::failed(path, self.nothing_found(Fault::NoDemoInFolder)));
        }
        (sources, passed_over)
    }

    /// Gives `visit` each demo of `source` in turn, so that only one need be in memory, and all else that
    /// the user should hear of.
    pub fn unpack(&self, source: &Source, mut visit: impl FnMut(Found)) {
        let bytes = source.bytes();
        let is_archive = |bytes: &[u8]| match Content::of(source.name(), bytes) {
            Content::Compressed(_) => names::is_archive(source.name()),
            content => matches!(content, Content::Archive(_)),
        };
        let has_maps = self.uses_packed_maps() && !source.gave_maps && bytes.as_deref().is_ok_and(is_archive);
        let packed_maps: Arc<[_]> =
            if has_maps { MapFile::all_in(source.name(), bytes.clone()).into() } else { Arc::default() };

        // The folders above the source are no part of the name that is picked by.
        let folders = source.name().len() - names::base_name(source.name()).len();
        let is_picked = |name: &str| self.is_picked(&name[folders..]);
        let is_wanted =
            |member: &str| !names::is_map(member) && (is_picked(member) || !names::is_demo(member));
        let mut has_answered = false;
        let mut unknown = Vec::new();
        walk::walk(source.name(), bytes, &is_wanted, &mut |Leaf { name, bytes, is_member }| {
            let is_named = !is_member && !source.is_found;
            let found = match bytes {
                Ok(bytes) => match Role::of(&name, Content::of(&name, &bytes)) {
                    _ if !is_named && !is_picked(&name) => return,
                    Role::Companion if !is_named => return,
                    Role::Unknown if !is_named => return unknown.push(name),
                    _ => Found::Input(Input {
                        name,
                        bytes,
                        #[cfg(feature = "files")]
                        loaded: Default::default(),
                        #[cfg(feature = "files")]
                        folder: source.path().and_then(Path::parent).map(Path::to_path_buf),
                        packed_maps: Arc::clone(&packed_maps),
                    }),
                },
                Err(fault) if !is_named && is_no_failure(&name, &fault) => {
                    return visit(Found::PassedOver(fault.in_file(name)));
                }
                Err(fault) => Found::Failed(fault.in_file(name)),
            };
            has_answered = true;
            visit(found);
        });
        if !unknown.is_empty() {
            let names = unknown.iter().map(|name| inside(source.name(), name)).collect();
            visit(Found::PassedOver(Fault::UnknownFiles(names).in_file(source.name())));
        }
        if !has_answered && !source.is_found && !source.gave_maps {
            visit(Found::Failed(self.nothing_found(Fault::NoDemoInArchive).in_file(source.name())));
        }
    }

    /// Analyses a demo, in the geometry of its map if that can be had, with the doors and platforms moving.
    ///
    /// # Errors
    /// If it is not a demo that a player recorded, or has no frame that can be read.
    pub fn analyse(&self, input: Input) -> Result<Analysed, Error> {
        let name = input.name.clone();
        Analysed::new(input, &|input, game, map| self.candidates(input, game, map))
            .map_err(|fault| fault.in_file(name))
    }

    /// The files that may be `map` for `input`, which was recorded in the game whose folder is `game`.
    #[cfg_attr(not(feature = "files"), allow(unused_variables))]
    fn candidates(&self, input: &Input, game: &str, map: &str) -> Candidates {
        if self.is_without_maps {
            return Candidates::default();
        }
        #[cfg(feature = "files")]
        if let Some(candidates) = self.shelf.chosen(map) {
            return candidates;
        }
        let mut candidates = Candidates::default();
        for file in input.packed_maps.iter().chain(&self.taken_maps) {
            if file.is_named_for(map) {
                candidates.likely.push(Arc::clone(file));
            } else if file.is_loose {
                candidates.renamed.push(Arc::clone(file));
            }
        }
        #[cfg(feature = "files")]
        if let Some(folder) = &input.folder {
            candidates.likely.extend(self.shelf.near(folder, game, map));
        }
        candidates
    }

    fn uses_packed_maps(&self) -> bool {
        #[cfg(feature = "files")]
        if self.shelf.is_chosen() {
            return false;
        }
        !self.is_without_maps
    }

    fn is_picked(&self, name: &str) -> bool {
        self.pick.as_ref().is_none_or(|text| name.to_lowercase().contains(&text.to_lowercase()))
    }

    fn nothing_found(&self, unless_picked: Fault) -> Fault {
        self.pick.clone().map_or(unless_picked, Fault::NothingPicked)
    }

    fn read_only_demo(
        &self,
        name: &str,
        sources: &[Source],
        mut passed_over: Vec<Error>,
    ) -> Result<Analysed, Error> {
        let mut first = None;
        let mut demos = Vec::new();
        let mut failures = Vec::new();
        for source in sources {
            self.unpack(source, |found| match found {
                Found::Input(input) => {
                    demos.push(inside(name, &input.name));
                    first.get_or_insert(input);
                }
                Found::Failed(error) => failures.push(error),
                Found::PassedOver(error) => passed_over.push(error),
            });
            if demos.len() > MAX_NAMED {
                break;
            }
        }
        if demos.len() > 1 {
            return Err(Fault::SeveralDemos(demos).in_file(name));
        }
        // With no demo, whatever was not read tells more than that there is none.
        let is_about_nothing =
            |error: &Error| matches!(error.fault, Fault::NoDemoInArchive | Fault::NoDemoInFolder);
        failures.append(&mut passed_over);
        failures.sort_by_key(is_about_nothing);
        let Some(input) = first else {
            let nothing = || self.nothing_found(Fault::NoDemoInFolder).in_file(name);
            return Err(failures.into_iter().next().unwrap_or_else(nothing));
        };
        let mut demo = self.analyse(input)?;
        demo.warnings.extend(failures.into_iter().map(Warning::PassedOver));
        Ok(demo)
    }
}

/// Whether a file that nobody named, and that cannot be read, is only worth a warning.
fn is_no_failure(name: &str, fault: &Fault) -> bool {
    let is_not_ours = matches!(fault, Fault::UnknownFormat(_) | Fault::NestedTooDeep);
    !names::is_demo(name) && (is_not_ours || names::is_companion(name))
}

/// The part of `name` below the archive or folder called `container`.
fn inside(container: &str, name: &str) -> String {
    let rest = name.strip_prefix(container).unwrap_or(name).trim_start_matches(['/', '\\']);
    if rest.is_empty() { names::base_name(name) } else { rest }.into()
}
