//! A demo, analysed with its maps.

use std::sync::Arc;

use kzdem_analysis::{Analysis, Part, Recording, Segment};
use kzdem_coach::{Agenda, Coaching, Objective, SearchCount};
use kzdem_demo::Demo;
use kzdem_demo::server_replay::ReplayName;
use kzdem_map::Map;
use kzdem_report::{Language, Say, Subject};

use crate::maps::{Candidates, Search};
use crate::{Fault, Input, Warning};

/// Maps are looked for in this many levels of one demo.
const MAX_MAPS: usize = 32;
const HALF_LIFE_FOLDER: &str = "valve";

/// An analysed demo, with the maps that were used and what was wrong on the way.
#[derive(Debug, Clone)]
pub struct Analysed {
    name: String,
    analysis: Analysis,
    searches: Vec<Search>,
    pub(crate) warnings: Vec<Warning>,
    search_count: Arc<SearchCount>,
}

fn map_of(searches: &[Search], segment: &Segment) -> Option<Arc<Map>> {
    let search = searches.iter().find(|search| search.is_for(&segment.map, segment.map_checksum))?;
    search.found.as_ref().map(|(_, map)| Arc::clone(map))
}

/// Gives the files that may be a map, from the game's folder and the map's name.
type FindMaps<'a> = &'a dyn Fn(&Input, &str, &str) -> Candidates;

/// A demo's frames, and what looking for each of its maps gave.
fn read_demo(input: &Input, candidates: FindMaps<'_>) -> Result<(Recording, Vec<Search>), Fault> {
    let header = Demo::parse(&input.bytes)?.header().clone();
    let search = |map: &str, checksum| Search::new(map, checksum, candidates(input, &header.game, map));

    // Following the doors and platforms takes time, and only pays with a map.
    let first = search(&header.map, header.map_checksum);
    let has_entities = first.found.is_some();
    let mut recording = input.recording(has_entities)?;
    let mut searches = Vec::<Search>::new();
    for segment in &recording.info().segments {
        let is_for_segment = |search: &Search| search.is_for(&segment.map, segment.map_checksum);
        if searches.len() < MAX_MAPS && !searches.iter().any(is_for_segment) {
            let known = is_for_segment(&first).then(|| first.clone());
            searches.push(known.unwrap_or_else(|| search(&segment.map, segment.map_checksum)));
        }
    }
    if !has_entities && searches.iter().any(|search| search.found.is_some()) {
        drop(recording);
        recording = input.recording(true)?;
    }
    Ok((recording, searches))
}

impl Analysed {
    pub(crate) fn new(input: Input, candidates: FindMaps<'_>) -> Result<Self, Fault> {
        let (recording, searches) = match input.server_replay()? {
            Some((replay, name)) => {
                let search =
                    Search::for_replay(&name, &replay, candidates(&input, HALF_LIFE_FOLDER, &name.map));
                let name = ReplayName { map: search.name.clone(), ..name };
                let map = search.found.as_ref().map(|(_, map)| &**map);
                (Recording::infer(&replay, &name, map), vec![search])
            }
            None => read_demo(&input, candidates)?,
        };
        // The file is larger than all that is made from it.
        drop(input.bytes);

        let analysis = Analysis::with_maps(recording, |segment| map_of(&searches, segment))?;
        if analysis.timeline().info().frames == 0 {
            return Err(Fault::NoFrames(analysis.timeline().warnings().first().cloned().map(Box::new)));
        }
        let damage = analysis.timeline().warnings().iter().cloned().map(Warning::Demo);
        let warnings = damage.chain(searches.iter().filter_map(Search::warning)).collect();
        Ok(Self { name: input.name, analysis, searches, warnings, search_count: Arc::default() })
    }

    /// The name of its file and, inside an archive, its own after a slash. Untrusted text.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its frames, contacts, jumps and runs.
    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// What was wrong with the demo, its maps and what lay beside it.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The names of the map files that were used.
    pub fn map_files(&self) -> Vec<&str> {
        self.searches.iter().filter_map(|search| Some(&*search.found.as_ref()?.0)).collect()
    }

    /// What the tables, charts and pages of [`report`](crate::report) are made from.
    pub fn subject(&self, language: Language) -> Subject<'_> {
        let mut subject = Subject::new(&self.name, &self.analysis);
        subject.language = language;
        subject.map_files = self.map_files().into_iter().map(String::from).collect();
        // A subject starts with the demo's own warnings.
        for warning in self.warnings.iter().filter(|warning| !matches!(warning, Warning::Demo(_))) {
            subject.warn(warning.code(), &warning.message());
        }
        subject
    }

    /// How far its searches have come, for a display of progress.
    pub fn search_count(&self) -> Arc<SearchCount> {
        Arc::clone(&self.search_count)
    }

    /// Everything on `agenda` beside its best lines.
    pub fn coach(&self, agenda: &Agenda) -> Coaching {
        agenda.search(&self.analysis, &self.search_count)
    }

    /// One jump, ride or contact beside its best lines. With no `objective`, that is a jump's distance and
    /// a contact's speed.
    pub fn compare(&self, part: Part, objective: Option<Objective>) -> Coaching {
        self.coach(&Agenda { objective, ..Agenda::of_part(&self.analysis, part) })
    }
}
