//! `compare` and `report`, which both take one demo or two.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use kzdem_analysis::{Comparison, Objective, Race};
use kzdem_report::chart::{Chart, Kind};
use kzdem_report::{Note, Pairing, Subject, html, json, text};

use super::chart::{checked_ending, encode, ensure_one_file};
use super::tables::parted;
use crate::args::{Compare, Reading, Report, Stretch};
use crate::batch::{Batch, Product, warn};
use crate::load::{self, Loaded};
use crate::output::{Destination, stem};

/// The demo to race against, with the optimum of its contacts.
struct Rival {
    loaded: Loaded,
    comparisons: Vec<Comparison>,
}

impl Rival {
    fn new(
        path: &PathBuf,
        reading: &Reading,
        objective: Objective,
        destination: &Destination,
    ) -> Result<Self> {
        destination.protect([path])?;
        // --pick is meant for the first demo, unless this path needs it too.
        let unpicked = Reading { pick: None, map: reading.map.clone(), ..*reading };
        let loaded = Loaded::only(path, &unpicked)
            .or_else(|error| if reading.pick.is_some() { Loaded::only(path, reading) } else { Err(error) })?;
        let subject = loaded.subject(&Stretch::default())?;
        subject.warnings.iter().try_for_each(|note| warn(&subject.file, note))?;
        let (comparisons, _) = load::compare(subject.analysis, subject.main_contacts(), objective);
        Ok(Self { loaded, comparisons })
    }

    fn race<T>(
        &self,
        own: &Subject<'_>,
        comparisons: &[Comparison],
        describe: impl FnOnce(&Pairing<'_>) -> T,
    ) -> Result<T> {
        let other = self.loaded.subject(&Stretch::default())?;
        // A stretch chosen by hand is no match for the other's whole run, and is found in it by place.
        let runs = [own.best_run(), other.best_run().filter(|_| own.range.is_none())];
        let race = Race::new([own.analysis, other.analysis], runs)
            .with_context(|| format!("it cannot be compared with {}", other.file))?;
        Ok(describe(&Pairing {
            subjects: [own, &other],
            race: &race,
            comparisons: [comparisons, &self.comparisons],
        }))
    }
}

pub fn compare(args: &Compare) -> Result<ExitCode> {
    let ending = args.output.as_deref().map(|path| checked_ending(path, &["png", "svg"]));
    let mut batch = Batch::new(std::slice::from_ref(&args.demo), &args.reading, args.json);
    batch.destination = args.output.as_deref().map(Destination::file).unwrap_or_default();
    let rival = args
        .other
        .as_ref()
        .map(|path| Rival::new(path, &args.reading, args.objective, &batch.destination))
        .transpose();
    batch.run(&|input, is_only| {
        let rival =
            rival.as_ref().map_err(|error| anyhow::anyhow!("it cannot be compared with {error:#}"))?;
        ensure_one_file(ending.is_some(), is_only)?;
        let loaded = Loaded::new(input, &args.reading, is_only)?;
        let mut subject = loaded.subject(&args.stretch)?;
        let contacts = match args.contact {
            Some(id) => vec![loaded.contact(id)?],
            None => subject.main_contacts().collect(),
        };
        let (comparisons, skipped) = load::compare(&loaded.analysis, contacts, args.objective);
        let costliest = comparisons.iter().max_by(|a, b| a.difference().total_cmp(&b.difference()));
        if ending.is_some() && rival.is_none() && costliest.is_none() {
            subject.warnings.push(Note {
                code: "no_picture",
                message: "no contact has an optimum, so no picture was written".into(),
            });
        }
        let (text, chart) = match rival {
            Some(rival) => rival.race(&subject, &comparisons, |pairing| {
                (
                    if args.json { json::race(pairing) } else { text::race(pairing) },
                    Some(Chart::of_race(pairing)),
                )
            })?,
            None => {
                let draw = |best: &Comparison| -> Result<Chart> {
                    Ok(Chart::of_frames(
                        &subject,
                        loaded.contact(best.contact)?.indices.clone(),
                        Kind::Optimum,
                        &comparisons,
                    )?)
                };
                let describe = if args.json { json::comparisons } else { text::comparisons };
                (
                    describe(&subject, &comparisons, &skipped),
                    costliest.filter(|_| ending.is_some()).map(draw).transpose()?,
                )
            }
        };
        let picture = chart
            .zip(ending.as_ref())
            .map(|(chart, ending)| (String::new(), encode(&chart, ending, &args.style)));
        Ok(Product {
            files: Vec::from_iter(picture),
            ..Product::new(&subject.file, &subject.warnings, parted(text, is_only || args.json))
        })
    })
}

pub fn report(args: &Report) -> Result<ExitCode> {
    let mut batch = Batch::new(std::slice::from_ref(&args.demo), &args.reading, false);
    batch.destination = Destination::folder_or_file(args.output.as_deref());
    let is_file = batch.destination.is_file;
    batch.destination.protect([&args.demo])?;
    args.output.iter().filter(|_| is_file).for_each(|path| _ = checked_ending(path, &["html", "htm"]));
    let rival = args
        .other
        .as_ref()
        .map(|path| Rival::new(path, &args.reading, Objective::Speed, &batch.destination))
        .transpose()?;
    let code = batch.run(&|input, is_only| {
        ensure_one_file(is_file, is_only)?;
        let loaded = Loaded::new(input, &args.reading, is_only)?;
        let subject = loaded.subject(&args.stretch)?;
        let (comparisons, _) = load::compare(&loaded.analysis, subject.main_contacts(), Objective::Speed);
        let page = match &rival {
            Some(rival) => rival.race(&subject, &comparisons, |pairing| {
                html::report(&subject, &comparisons, Some(pairing))
            })?,
            None => html::report(&subject, &comparisons, None),
        };
        let file = (format!("{}-report.html", stem(&subject.file)), page.into_bytes());
        Ok(Product { files: vec![file], ..Product::new(&subject.file, &subject.warnings, String::new()) })
    })?;
    if let Some(path) = batch.destination.first_written.filter(|_| args.open) {
        let opened = std::path::absolute(&path).and_then(open::that_detached);
        opened.with_context(|| {
            format!("{}: no browser could be started; open the file yourself", path.display())
        })?;
    }
    Ok(code)
}
