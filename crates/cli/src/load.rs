//! Analyses an input, with its map if that can be had, and finds the part that the user chose.

use std::ops::Range;

use anyhow::{Context, Result, anyhow, bail};
use kzdem_analysis::{Analysis, Comparison, Contact, NotComparable, Objective, Recording, Run};
use kzdem_demo::Demo;
use kzdem_report::{Note, Subject};
use rayon::iter::{Either, IntoParallelRefIterator, ParallelIterator};

use crate::args::{Part, Reading, Stretch};
use crate::inputs::Input;
use crate::maps::Search;

/// Maps are looked for in this many levels of one demo.
const MAX_MAPS: usize = 32;

/// An analysed demo.
pub struct Loaded {
    name: String,
    pub analysis: Analysis,
    map_files: Vec<String>,
    map_warnings: Vec<Note>,
}

impl Loaded {
    /// A folder of maps need not hold the map of each of many demos, as it must that of the only one.
    pub fn new(mut input: Input, reading: &Reading, is_only: bool) -> Result<Self> {
        let bytes = std::mem::replace(&mut input.bytes, Ok(Vec::new().into()))?;
        let header = Demo::parse(&bytes)?.header().clone();
        // Following the entities takes time, and only pays with a map.
        let first = Search::new(&header.map, header.map_checksum, &input, reading);
        let has_entities = first.found().is_some();
        let mut recording =
            if has_entities { Recording::read_with_entities(&bytes) } else { Recording::read(&bytes) }?;

        let (mut first, mut searches) = (Some(first), Vec::<Search>::new());
        for segment in &recording.info().segments {
            let is_for =
                |search: &Search| search.name == segment.map && search.checksum == segment.map_checksum;
            if searches.len() < MAX_MAPS && !searches.iter().any(is_for) {
                let search = first.take_if(|first| is_for(first));
                searches.push(
                    search
                        .unwrap_or_else(|| Search::new(&segment.map, segment.map_checksum, &input, reading)),
                );
            }
        }
        let map_files: Vec<String> =
            searches.iter().filter_map(Search::found).map(|(file, _)| file.clone()).collect();
        if !has_entities && !map_files.is_empty() {
            recording = Recording::read_with_entities(&bytes)?;
        }
        drop(bytes);

        let analysis = Analysis::with_maps(recording, |segment| {
            let search = searches
                .iter()
                .find(|search| search.name == segment.map && search.checksum == segment.map_checksum);
            search?.found().map(|(_, map)| map)
        })?;
        let needs_map = reading.map.as_ref().is_some_and(|map| is_only || !map.is_dir());
        if let (true, [], Some(search)) = (needs_map, &map_files[..], searches.first()) {
            bail!(search.failure(reading));
        }
        let map_warnings = searches.iter().filter_map(|search| search.warning(reading)).collect();
        Ok(Self { name: input.name, analysis, map_files, map_warnings })
    }

    /// The one demo in `path`. An error names it.
    pub fn only(path: &std::path::Path, reading: &Reading) -> Result<Self> {
        let input = crate::inputs::only_demo(path, reading)?;
        let name = input.name.clone();
        Self::new(input, reading, true).context(name)
    }

    pub fn subject(&self, stretch: &Stretch) -> Result<Subject<'_>> {
        let mut subject = Subject::new(&self.name, &self.analysis);
        subject.warnings.extend(self.map_warnings.iter().cloned());
        subject.map_files.clone_from(&self.map_files);
        subject.range = self.stretch(stretch)?.and_then(|indices| Run::manual(&self.analysis, indices));
        Ok(subject)
    }

    fn stretch(&self, stretch: &Stretch) -> Result<Option<Range<usize>>> {
        let indices = match (&stretch.frames, &stretch.time) {
            (Some(numbers), _) => self.analysis.indices_of(numbers.clone()),
            (_, Some(seconds)) => self.analysis.indices_during(seconds.clone()),
            _ => return Ok(None),
        };
        let ends = self.analysis.frames().next().zip(self.analysis.frames().next_back());
        let has = ends.map_or("it has no frames".into(), |(first, last)| {
            format!(
                "it has frames {}-{}, from {:.2} to {:.2} s",
                first.number(),
                last.number(),
                first.time_s(),
                last.time_s()
            )
        });
        indices.map(Some).ok_or_else(|| anyhow!("that range is outside the demo: {has}"))
    }

    pub fn contact(&self, id: usize) -> Result<&Contact> {
        let contacts = self.analysis.contacts();
        contacts.iter().find(|contact| contact.id == id).ok_or_else(|| missing("contact", id, contacts.len()))
    }

    /// The frames that `part` chooses, if it chooses any, and a name for them in a file's.
    pub fn part(&self, part: &Part) -> Result<Option<(String, Range<usize>)>> {
        let (contacts, jumps) = (self.analysis.contacts(), self.analysis.jumps());
        Ok(match (part.contact, part.ride, part.jump) {
            (Some(id), ..) => Some((format!("contact{id}"), self.contact(id)?.indices.clone())),
            (_, Some(id), _) => {
                let ride = contacts
                    .iter()
                    .filter(|contact| contact.ride == id)
                    .map(|contact| contact.indices.clone());
                let indices = ride.reduce(|first, last| first.start..last.end);
                Some((
                    format!("ride{id}"),
                    indices
                        .ok_or_else(|| missing("ride", id, contacts.last().map_or(0, |last| last.ride)))?,
                ))
            }
            (.., Some(id)) => {
                let jump = jumps
                    .iter()
                    .find(|jump| jump.id == id)
                    .ok_or_else(|| missing("jump", id, jumps.len()))?;
                Some((format!("jump{id}"), jump.indices.clone()))
            }
            _ => {
                let run =
                    self.stretch(&part.stretch)?.and_then(|indices| Run::manual(&self.analysis, indices));
                run.map(|run| (format!("frames{}-{}", run.start_frame, run.finish_frame), run.indices))
            }
        })
    }
}

fn missing(what: &str, id: usize, count: usize) -> anyhow::Error {
    match count {
        0 => anyhow!("there is no {what} {id}: the demo has none"),
        _ => anyhow!(
            "there is no {what} {id}: they are numbered 1 to {count}, and `kzdem analyze --all` lists them"
        ),
    }
}

/// The optimum of each of `contacts`, and the id of each that has none.
pub fn compare<'a>(
    analysis: &Analysis,
    contacts: impl IntoIterator<Item = &'a Contact>,
    objective: Objective,
) -> (Vec<Comparison>, Vec<(usize, NotComparable)>) {
    let contacts: Vec<&Contact> = contacts.into_iter().collect();
    contacts.par_iter().partition_map(|contact| match analysis.compare(contact, objective) {
        Ok(comparison) => Either::Left(comparison),
        Err(reason) => Either::Right((contact.id, reason)),
    })
}
