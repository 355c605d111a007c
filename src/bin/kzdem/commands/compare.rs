//! `compare`, with one demo or two.

use std::process::ExitCode;

use kzdem::chart::{Chart, Look};
use kzdem::coach::{Agenda, Objective, Race};
use kzdem::formats::json;
use kzdem::report::{Pairing, Subject, message, text};
use kzdem::{Analysed, Language};

use super::chart::{encode, ensure_one_file};
use super::parts::warn_unless_notable;
use super::rival;
use super::tables::parted;
use crate::args::Compare;
use crate::batch::{Batch, Product};
use crate::inputs::listed_part;
use crate::output::{Destination, checked_ending};
use crate::stop::Result;

/// What `compare` with one demo searches.
fn agenda(args: &Compare, demo: &Analysed, subject: &Subject<'_>) -> Result<Agenda> {
    let selection = &subject.selection;
    let agenda = match listed_part(args.jump, args.ride, args.contact) {
        Some(part) => Agenda {
            skips_answered_contacts: !args.json,
            ..demo.indices(part).map(|_| Agenda::of_part(demo.analysis(), part))?
        },
        None if args.all => Agenda::everything(selection),
        None if args.json => Agenda::notable(selection).for_script(selection),
        None => Agenda::notable(selection),
    };
    Ok(Agenda { objective: args.objective, ..agenda })
}

pub fn compare(args: &Compare, language: Language) -> Result<ExitCode> {
    let ending = args.output.as_deref().map(|path| checked_ending(path, &["png", "svg"])).transpose()?;
    let mut batch = Batch::new(std::slice::from_ref(&args.demo), &args.reading, language);
    batch.is_json = args.json;
    batch.destination = args.output.as_deref().map(Destination::file).unwrap_or_default();
    batch.destination.protect(args.other.as_deref())?;
    let objective = args.objective.unwrap_or(Objective::Speed);
    let rival = args.other.as_deref().map(|path| rival::open(path, &args.reading, language));
    let rival = rival.transpose();
    batch.run(&|job| {
        let rival = rival.as_ref().map_err(|error| rival::unreadable(error.clone()))?;
        let is_only = job.is_only;
        ensure_one_file(ending.is_some(), is_only)?;
        let demo = job.analyse()?;
        let mut subject = args.stretch.subject(&demo, language)?;
        warn_unless_notable(&mut subject, args.contact);
        let (text, chart) = match rival {
            Some(rival) => {
                let other = rival.subject(language);
                let race = Race::of([&subject.selection, &other.selection], objective, &demo.search_count());
                let race = race.map_err(|error| rival::no_match(rival, &error))?;
                let pairing = Pairing { subjects: [&subject, &other], race: &race };
                let describe = if args.json { json::race } else { text::race };
                (describe(&pairing), Some(Chart::of_race(&pairing)))
            }
            None => {
                let coaching = demo.coach(&agenda(args, &demo, &subject)?);
                let coaching = if args.json { coaching } else { coaching.with_habit(&subject.selection) };
                let first =
                    coaching.detailed(&subject.selection).first().copied().filter(|_| ending.is_some());
                let chart = first.and_then(|part| Chart::of_lines(&subject, &coaching, part)).transpose()?;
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
