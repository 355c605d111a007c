//! `compare` and `report`, which both take one demo or two.

use std::process::ExitCode;

use kzdem::coach::{Objective, RideComparison};
use kzdem::report::chart::{Chart, Kind, Look};
use kzdem::report::{Coaching, SheetRow, Subject, json, message, text};
use kzdem::{Agenda, Analysed, Language, Part};

use super::chart::{encode, ensure_one_file};
use super::parts::warn_unless_notable;
use super::race::{Rival, no_match};
use super::tables::parted;
use crate::args::{Compare, Report};
use crate::batch::{Batch, Product};
use crate::inputs;
use crate::output::{Destination, checked_ending, stem};
use crate::stop::Result;

/// What `compare` with one demo searches.
fn agenda<'a>(args: &Compare, demo: &'a Analysed, subject: &Subject<'a>) -> Result<Agenda<'a>> {
    let mut agenda = Agenda::default();
    if let Some(id) = args.jump {
        agenda.jumps.push(demo.jump(id)?);
    } else if let Some(id) = args.contact {
        agenda.contacts.push(demo.contact(id)?);
    } else if let Some(id) = args.ride {
        demo.indices(&Part::Ride(id))?;
        agenda.contacts.extend(subject.main_contacts().filter(|contact| contact.ride == id));
        if agenda.contacts.is_empty() {
            // It is only bumps, and each says why it has no optimum.
            agenda.contacts.extend(subject.contacts().filter(|contact| contact.ride == id));
        }
        agenda.rides.extend(agenda.contacts.iter().any(|contact| contact.is_slide()).then_some(id));
    } else {
        agenda = whole_agenda(subject, args.all);
        // Scripts get everything that the text leaves out as plain or said already.
        if args.json {
            agenda.contacts = subject.main_contacts().collect();
            agenda.skips_rides_in_jumps = false;
        }
    }
    agenda.objective = args.objective;
    Ok(agenda)
}

fn whole_agenda<'a>(subject: &Subject<'a>, is_all: bool) -> Agenda<'a> {
    let mut agenda = if is_all { Agenda::everything(subject) } else { Agenda::notable(subject) };
    agenda.skips_rides_in_jumps = !is_all;
    agenda
}

/// The picture of what the text starts with.
fn first_chart(demo: &Analysed, subject: &Subject<'_>, coaching: &Coaching) -> Result<Option<Chart>> {
    let gap = |ride: &RideComparison| ride.human.as_ref().map_or(0.0, |line| line.value - ride.player);
    let ride = coaching.rides.iter().rev().max_by(|a, b| gap(a).total_cmp(&gap(b)));
    let contact = coaching.contacts.iter().max_by(|a, b| a.difference().total_cmp(&b.difference()));
    Ok(Some(match (coaching.jumps.first(), ride, contact) {
        (Some(jump), ..) => Chart::of_jump(subject, jump)?,
        (_, Some(ride), _) => Chart::of_ride(subject, ride)?,
        (.., Some(best)) => {
            let indices = demo.contact(best.contact)?.indices.clone();
            Chart::of_frames(subject, indices, Kind::Optimum, &coaching.contacts)?
        }
        _ => return Ok(None),
    }))
}

pub fn compare(args: &Compare, language: Language) -> Result<ExitCode> {
    let ending = args.output.as_deref().map(|path| checked_ending(path, &["png", "svg"])).transpose()?;
    let mut batch = Batch::new(std::slice::from_ref(&args.demo), &args.reading, language);
    batch.is_json = args.json;
    batch.destination = args.output.as_deref().map(Destination::file).unwrap_or_default();
    batch.destination.protect(args.other.as_deref())?;
    let objective = args.objective.unwrap_or(Objective::Speed);
    let rival = args.other.as_deref().map(|path| Rival::new(path, &args.reading, objective, language));
    let rival = rival.transpose();
    batch.run(&|job| {
        let rival = rival.as_ref().map_err(|error| no_match(error.clone()))?;
        let is_only = job.is_only;
        ensure_one_file(ending.is_some(), is_only)?;
        let demo = job.analyse()?;
        let mut subject = inputs::subject(&demo, &args.stretch, language)?;
        warn_unless_notable(&mut subject, args.contact);
        let (text, chart) = match rival {
            Some(rival) => {
                let (comparisons, _) = demo.compare(subject.main_contacts(), objective);
                rival.race(&subject, &comparisons, |pairing| {
                    let describe = if args.json { json::race } else { text::race };
                    (describe(pairing), Some(Chart::of_race(pairing)))
                })?
            }
            None => {
                let coaching = demo.coach(&agenda(args, &demo, &subject)?);
                let chart = if ending.is_some() { first_chart(&demo, &subject, &coaching)? } else { None };
                if ending.is_some() && chart.is_none() {
                    subject.warn("no_picture", &message!("cli-no-picture"));
                }
                let describe = if args.json { json::coaching } else { text::coaching };
                (describe(&subject, &coaching), chart)
            }
        };
        let encoded = chart
            .zip(ending.as_ref())
            .map(|(chart, ending)| encode(chart, ending, &args.style, Look::default()));
        let picture = encoded.transpose()?.map(|bytes| (String::new(), bytes));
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
        let mut agenda = whole_agenda(&subject, args.all);
        agenda.max_frames = (!args.all).then_some(Agenda::REPORT_FRAMES);
        let coaching = demo.coach(&agenda);
        let page = match &rival {
            Some(rival) => rival.race(&subject, &coaching.contacts, |pairing| {
                demo.report(&subject, &coaching, Some(pairing))
            })?,
            None => demo.report(&subject, &coaching, None),
        };
        let file = (format!("{}-report.html", stem(&subject.file)), page.into_bytes());
        Ok(Product {
            files: vec![file],
            row: Some(SheetRow::of(&subject)),
            ..Product::new(&subject, String::new())
        })
    })?;
    super::index::write(&mut batch, args.output.as_deref(), language)?;
    if let Some(path) = batch.destination.first_written.filter(|_| args.open) {
        let opened = std::path::absolute(&path).and_then(open::that_detached);
        opened.map_err(|error| {
            message!("cli-no-browser", path = path.to_string_lossy(), cause = error.to_string())
        })?;
    }
    Ok(code)
}
