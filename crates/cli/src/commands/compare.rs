//! `compare` and `report`, which both take one demo or two.

use std::path::Path;
use std::process::ExitCode;

use kzdem::analysis::{Comparison, Objective, Race};
use kzdem::report::chart::{Chart, Kind};
use kzdem::report::{Message, Pairing, Subject, html, json, message, text};
use kzdem::{Analysed, Language, Say};

use super::chart::{encode, ensure_one_file};
use super::tables::parted;
use crate::args::{Compare, Reading, Report};
use crate::batch::{Batch, Product};
use crate::output::{Destination, checked_ending, stem};
use crate::stop::{Result, in_file};
use crate::{console, inputs};

/// The demo to race against, with the optimum of its contacts.
struct Rival {
    demo: Analysed,
    comparisons: Vec<Comparison>,
}

impl Rival {
    fn new(
        path: &Path,
        reading: &Reading,
        objective: Objective,
        language: Language,
    ) -> std::result::Result<Self, Message> {
        // --pick is meant for the first demo, unless this path needs it too.
        let unpicked = Reading { pick: None, ..reading.clone() };
        let demo = match unpicked.only_demo(path) {
            Err(_) if reading.pick.is_some() => reading.only_demo(path),
            demo => demo,
        }?;
        let subject = demo.subject(language);
        // The first demo's own lines would meet any failure to write these.
        _ = console::warnings_of(&subject).iter().try_for_each(|warning| console::warn(warning, language));
        let (comparisons, _) = demo.compare(subject.main_contacts(), objective);
        Ok(Self { demo, comparisons })
    }

    fn race<T>(
        &self,
        own: &Subject<'_>,
        comparisons: &[Comparison],
        describe: impl FnOnce(&Pairing<'_>) -> T,
    ) -> Result<T> {
        let other = self.demo.subject(own.language);
        // A stretch chosen by hand is no match for the other's whole run, and is found in it by place.
        let runs = [own.best_run(), other.best_run().filter(|_| own.range.is_none())];
        let race = Race::new([own.analysis, other.analysis], runs)
            .map_err(|error| no_match(in_file(&other.file, error.message())))?;
        Ok(describe(&Pairing {
            subjects: [own, &other],
            race: &race,
            comparisons: [comparisons, &self.comparisons],
        }))
    }
}

/// `other` names the other demo and the fault.
fn no_match(other: Message) -> Message {
    message!("cli-cannot-compare", other)
}

pub fn compare(args: &Compare, language: Language) -> Result<ExitCode> {
    let ending = args.output.as_deref().map(|path| checked_ending(path, &["png", "svg"])).transpose()?;
    let mut batch = Batch::new(std::slice::from_ref(&args.demo), &args.reading, language);
    batch.is_json = args.json;
    batch.destination = args.output.as_deref().map(Destination::file).unwrap_or_default();
    batch.destination.protect(args.other.as_deref())?;
    let rival = args.other.as_deref().map(|path| Rival::new(path, &args.reading, args.objective, language));
    let rival = rival.transpose();
    batch.run(&|job| {
        let rival = rival.as_ref().map_err(|error| no_match(error.clone()))?;
        let is_only = job.is_only;
        ensure_one_file(ending.is_some(), is_only)?;
        let demo = job.analyse()?;
        let mut subject = inputs::subject(&demo, &args.stretch, language)?;
        let contacts = match args.contact {
            Some(id) => vec![demo.contact(id)?],
            None => subject.main_contacts().collect(),
        };
        let (comparisons, skipped) = demo.compare(contacts, args.objective);
        let costliest = comparisons.iter().max_by(|a, b| a.difference().total_cmp(&b.difference()));
        if ending.is_some() && rival.is_none() && costliest.is_none() {
            subject.warn("no_picture", &message!("cli-no-picture"));
        }
        let (text, chart) = match rival {
            Some(rival) => rival.race(&subject, &comparisons, |pairing| {
                let describe = if args.json { json::race } else { text::race };
                (describe(pairing), Some(Chart::of_race(pairing)))
            })?,
            None => {
                let draw = |best: &Comparison| -> Result<Chart> {
                    let indices = demo.contact(best.contact)?.indices.clone();
                    Ok(Chart::of_frames(&subject, indices, Kind::Optimum, &comparisons)?)
                };
                let describe = if args.json { json::comparisons } else { text::comparisons };
                let chart = costliest.filter(|_| ending.is_some()).map(draw).transpose()?;
                (describe(&subject, &comparisons, &skipped), chart)
            }
        };
        let picture = chart
            .zip(ending.as_ref())
            .map(|(chart, ending)| (String::new(), encode(&chart, ending, &args.style)));
        Ok(Product {
            files: Vec::from_iter(picture),
            ..Product::new(&subject, parted(text, is_only || args.json))
        })
    })
}

pub fn report(args: &Report, language: Language) -> Result<ExitCode> {
    let mut batch = Batch::new(std::slice::from_ref(&args.demo), &args.reading, language);
    batch.destination = Destination::folder_or_file(args.output.as_deref());
    let is_file = batch.destination.is_file;
    batch.destination.protect(args.other.as_deref().into_iter().chain([&*args.demo]))?;
    if let Some(path) = args.output.as_deref().filter(|_| is_file) {
        checked_ending(path, &["html", "htm"])?;
    }
    let rival = args.other.as_deref().map(|path| Rival::new(path, &args.reading, Objective::Speed, language));
    let rival = rival.transpose()?;
    let code = batch.run(&|job| {
        ensure_one_file(is_file, job.is_only)?;
        let demo = job.analyse()?;
        let subject = inputs::subject(&demo, &args.stretch, language)?;
        let (comparisons, _) = demo.compare(subject.main_contacts(), Objective::Speed);
        let page = match &rival {
            Some(rival) => rival.race(&subject, &comparisons, |pairing| {
                html::report(&subject, &comparisons, Some(pairing))
            })?,
            None => html::report(&subject, &comparisons, None),
        };
        let file = (format!("{}-report.html", stem(&subject.file)), page.into_bytes());
        Ok(Product { files: vec![file], ..Product::new(&subject, String::new()) })
    })?;
    if let Some(path) = batch.destination.first_written.filter(|_| args.open) {
        let opened = std::path::absolute(&path).and_then(open::that_detached);
        opened.map_err(|error| {
            message!("cli-no-browser", path = path.to_string_lossy(), cause = error.to_string())
        })?;
    }
    Ok(code)
}
