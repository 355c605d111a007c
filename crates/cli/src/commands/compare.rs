//! `compare` and `report`, which both take one demo or two.

use std::process::ExitCode;

use kzdem::Language;
use kzdem::analysis::{Comparison, Objective};
use kzdem::report::chart::{Chart, Kind};
use kzdem::report::{html, json, message, text};

use super::chart::{encode, ensure_one_file};
use super::race::{Rival, no_match};
use super::tables::parted;
use crate::args::{Compare, Report};
use crate::batch::{Batch, Product};
use crate::inputs;
use crate::output::{Destination, checked_ending, stem};
use crate::stop::Result;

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
