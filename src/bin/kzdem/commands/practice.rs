//! `practice`, which answers for all its demos together.

use std::process::ExitCode;

use kzdem::Language;
use kzdem::chart::{Chart, Look};
use kzdem::coach::Training;
use kzdem::report::{Subject, document, json, message, text};

use super::chart::encode;
use crate::args::Practice;
use crate::batch::{Batch, Product};
use crate::console;
use crate::output::{Destination, checked_ending};
use crate::stop::Result;

pub fn practice(args: &Practice, language: Language) -> Result<ExitCode> {
    let ending = args.output.as_deref().map(|path| checked_ending(path, &["png", "svg"])).transpose()?;
    let mut batch = Batch::new(&args.demos, &args.reading, language);
    batch.is_json = args.json;
    batch.destination = args.output.as_deref().map(Destination::file).unwrap_or_default();
    let code = batch.run(&|job| {
        let demo = job.analyse()?;
        let product = Product::new(&args.stretch.subject(&demo, language)?, String::new());
        Ok(Product { demo: Some(demo), ..product })
    })?;
    let subjects = batch.demos.iter().map(|demo| args.stretch.subject(demo, language));
    let subjects: Vec<Subject<'_>> = subjects.collect::<Result<_>>()?;
    if subjects.is_empty() {
        return Ok(code);
    }

    let demos = subjects.iter().map(|subject| subject.selection.clone());
    let training = match args.obstacle {
        Some(id) => {
            let all = Training::all(demos);
            let count = all.obstacles.len();
            all.only(id).ok_or_else(|| message!("practice-no-obstacle", id, count))?
        }
        None if args.all => Training::all(demos),
        None => Training::of(demos),
    };
    let mut written = None;
    match (ending, training.obstacles.first()) {
        (Some(ending), Some(obstacle)) => {
            let picture = encode(
                Chart::of_practice(language, &training, obstacle),
                &ending,
                &args.style,
                Look::default(),
            )?;
            written = Some(batch.destination.write("", &picture)?);
        }
        (Some(_), None) => console::warn(&message!("practice-no-picture"), language)?,
        (None, _) => {}
    }
    let text = if args.json {
        json::practice(&subjects, &training)
    } else {
        text::render(&document::practice(language, &training, args.all))
    };
    console::print(text.as_bytes())?;
    written.iter().try_for_each(|path| console::announce(path, args.json, language))?;
    Ok(code)
}
