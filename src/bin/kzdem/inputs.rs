//! From the paths and flags that the user gave to what the library reads.

use std::io;
use std::path::{Path, PathBuf};

use kzdem::analysis::Run;
use kzdem::report::{Message, Subject};
use kzdem::{Analysed, Error, Fault, Input, Language, Part, Reader, Say, Source, Warning};

use crate::args::{DASH, PartFlags, Reading, Stretch};
use crate::progress::{self, Activity};
use crate::stop::{Result, explained, in_file};

impl Reading {
    pub fn reader(&self) -> Reader {
        let mut reader = Reader::new();
        if let Some(text) = &self.pick {
            reader = reader.pick(text);
        }
        if let Some(path) = &self.map {
            reader = reader.maps_at(path);
        }
        if self.no_map { reader.without_maps() } else { reader }
    }

    /// The demo, unless it lacks the map that `--map` promised. A folder of maps need not hold the map of
    /// each of many demos, as it must that of the only one.
    fn require_map(&self, demo: Analysed, is_only: bool) -> std::result::Result<Analysed, Message> {
        progress::enter(Activity::Working(demo.search_count()));
        let is_promised = self.map.as_ref().is_some_and(|map| is_only || !map.is_dir());
        let missing = demo.warnings().iter().find_map(|warning| match warning {
            Warning::MissingMap(missing) => Some(missing.message()),
            _ => None,
        });
        missing.filter(|_| is_promised && demo.map_files().is_empty()).map_or(Ok(demo), Err)
    }

    /// One of a batch of demos, which names it in an error.
    pub fn analyse(&self, reader: &Reader, input: Input, is_only: bool) -> Result<Analysed> {
        progress::enter(Activity::Reading);
        let demo = reader.analyse(input).map_err(|error| error.fault)?;
        Ok(self.require_map(demo, is_only)?)
    }

    /// The one demo at `path`. An error names the file.
    pub fn only_demo(&self, path: &Path) -> std::result::Result<Analysed, Message> {
        let reader = self.reader();
        let demo = match &expanded(path)[..] {
            [only] if only == Path::new(DASH) => reader.read(&standard_input()),
            [only] => reader.open(only),
            several => {
                let names = several.iter().map(|path| path.to_string_lossy().into_owned()).collect();
                Err(Fault::SeveralDemos(names).in_file(path.to_string_lossy()))
            }
        };
        let demo = demo.map_err(|error| in_file(&error.file, explained(&error.fault)))?;
        let name = demo.name().to_owned();
        self.require_map(demo, true).map_err(|missing| in_file(&name, missing))
    }
}

fn standard_input() -> Source {
    Source::from_reader(DASH, io::stdin().lock())
}

/// The files that `paths` name, and what was passed over in their folders.
pub fn sources(paths: &[PathBuf], reader: &Reader) -> (Vec<Source>, Vec<Error>) {
    let mut sources = Vec::new();
    let mut passed_over = Vec::new();
    for path in paths.iter().flat_map(|path| expanded(path)) {
        if path == Path::new(DASH) {
            sources.push(standard_input());
        } else {
            let (found, unread) = reader.sources(path);
            sources.extend(found);
            passed_over.extend(unread);
        }
    }
    (sources, passed_over)
}

/// What the wildcards in `path` match, or else `path` itself. The shells of Windows leave that to the
/// program, and know only `*` and `?`: brackets are part of a name.
fn expanded(path: &Path) -> Vec<PathBuf> {
    let pattern = path.to_str().filter(|text| text.contains(['*', '?']) && !path.exists());
    let options = glob::MatchOptions { case_sensitive: false, ..Default::default() };
    let paths = pattern.and_then(|pattern| glob::glob_with(&pattern.replace('[', "[[]"), options).ok());
    let matches: Vec<PathBuf> = paths.into_iter().flatten().flatten().collect();
    if matches.is_empty() { vec![path.into()] } else { matches }
}

impl Stretch {
    pub fn is_given(&self) -> bool {
        self.frames.is_some() || self.time.is_some()
    }

    fn chosen(&self, demo: &Analysed) -> std::result::Result<Option<Part>, Fault> {
        let frames = self.frames.clone().map(|numbers| demo.frames(numbers));
        frames.or_else(|| self.time.clone().map(|seconds| demo.seconds(seconds))).transpose()
    }

    /// What is reported on: the whole demo, or this stretch as its run.
    pub fn subject<'a>(&self, demo: &'a Analysed, language: Language) -> Result<Subject<'a>> {
        let mut subject = demo.subject(language);
        if let Some(part) = self.chosen(demo)? {
            subject.selection.stretch = Run::manual(demo.analysis(), demo.indices(part)?);
        }
        Ok(subject)
    }
}

/// The part that `--jump`, `--ride` or `--contact` names.
pub fn listed_part(jump: Option<usize>, ride: Option<usize>, contact: Option<usize>) -> Option<Part> {
    jump.map(Part::Jump).or(ride.map(Part::Ride)).or(contact.map(Part::Contact))
}

impl PartFlags {
    pub fn chosen(&self, demo: &Analysed) -> std::result::Result<Option<Part>, Fault> {
        Ok(listed_part(self.jump, self.ride, self.contact).or(self.stretch.chosen(demo)?))
    }
}
