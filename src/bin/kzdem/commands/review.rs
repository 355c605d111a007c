//! `review`.

use std::process::ExitCode;

use kzdem::Language;
use kzdem::chart::{Chart, Look};
use kzdem::formats::json;
use kzdem::report::{document, text};

use super::chart::{encode, ensure_one_file};
use super::parts::chosen_run;
use super::tables::parted;
use crate::args::Review;
use crate::batch::{Batch, Product};
use crate::output::{Destination, checked_ending};
use crate::stop::Result;

pub fn review(args: &Review, language: Language) -> Result<ExitCode> {
    let ending = args.output.as_deref().map(|path| checked_ending(path, &["png", "svg"])).transpose()?;
    let mut batch = Batch::new(&args.demos, &args.reading, language);
    batch.is_json = args.json;
    batch.destination = args.output.as_deref().map(Destination::file).unwrap_or_default();
    batch.run(&|job| {
        let is_only = job.is_only;
        ensure_one_file(ending.is_some(), is_only)?;
        let demo = job.analyse()?;
        let mut subject = args.stretch.subject(&demo, language)?;
        let run = chosen_run(&mut subject)?;
        let review = kzdem::coach::Review::of(demo.analysis(), &run).searched(
            demo.analysis(),
            args.all,
            &demo.search_count(),
        );
        let text = match args.json {
            true => json::review(&subject, &review),
            false => parted(text::render(&document::review(&subject, &review, args.all)), is_only),
        };
        let draw = |ending| encode(Chart::of_review(&subject, &review), ending, &args.style, Look::default());
        let picture = ending.as_deref().map(draw).transpose()?.map(|bytes| (String::new(), bytes));
        Ok(Product { files: Vec::from_iter(picture), ..Product::new(&subject, text) })
    })
}
