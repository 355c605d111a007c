//! `practice`, which answers for all its demos together.

use std::process::ExitCode;

use kzdem::Language;
use kzdem::chart::{Chart, Look};
use kzdem::coach::{Habits, Training};
use kzdem::formats::json;
use kzdem::report::{Subject, document, message, text};

use super::chart::encode;
use crate::args::{Practice, PracticePicture};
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
    let mut subjects: Vec<Subject<'_>> = subjects.collect::<Result<_>>()?;
    if subjects.is_empty() {
        return Ok(code);
    }
    if args.demos.len() == 1 || is_in_dictionary_order(&subjects) {
        subjects.sort_by(|a, b| a.selection.by_name(&b.selection));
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
    let habits = Habits::of(&training);
    let mut written = None;
    if let Some(ending) = ending {
        let tries = training.obstacles.first().filter(|_| args.kind != Some(PracticePicture::Strafes));
        let tries = tries.map(|obstacle| Chart::of_practice(language, &training, obstacle));
        let strafes = || Chart::of_strafes(language, &training, &habits);
        match (tries.or_else(|| strafes().filter(|_| args.kind != Some(PracticePicture::Tries))), args.kind) {
            (Some(chart), _) => {
                written = Some(
                    batch.destination.write("", &encode(chart, &ending, &args.style, Look::default())?)?,
                );
            }
            (None, Some(PracticePicture::Strafes)) => {
                console::warn(&message!("practice-no-strafes"), language)?
            }
            (None, _) => console::warn(&message!("practice-no-picture"), language)?,
        }
    }
    let text = if args.json {
        json::practice(&subjects, &training, &habits)
    } else {
        text::render(&document::practice(language, &training, &habits, args.all))
    };
    console::print(text.as_bytes())?;
    written.iter().try_for_each(|path| console::announce(path, args.json, language))?;
    Ok(code)
}

/// Whether the files came as a shell lists a wildcard, with `day10` before `day2`, and not in an order of the user's own.
fn is_in_dictionary_order(subjects: &[Subject<'_>]) -> bool {
    let files = subjects.iter().map(|subject| &subject.selection.file);
    // Some shells pass over case and punctuation.
    let letters = |file: &String| file.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    files.clone().is_sorted() || files.is_sorted_by_key(letters)
}
