//! `analyze`, `info` and `frames`.

use std::io::{self, BufWriter};
use std::path::Path;
use std::process::ExitCode;

use kzdem::coach::{Conclusion, Effort, SummedTraining};
use kzdem::formats::csv::{self, Listing};
use kzdem::formats::json;
use kzdem::report::{Note, SheetRow, document, text};
use kzdem::{Inspected, Language, Say};

use super::next;
use super::parts::{name_in_file, warn_unless_notable};
use crate::args::DASH;
use crate::args::{Analyze, Frames, Info, Listed, Reading};
use crate::batch::{Batch, Product};
use crate::output::{Destination, stem};
use crate::stop::{Result, explained, in_file};
use crate::{console, progress};

pub fn analyze(args: &Analyze, language: Language) -> Result<ExitCode> {
    let mut batch = Batch::new(&args.demos, &args.reading, language);
    batch.is_json = args.json;
    let code = batch.run(&|job| {
        let is_only = job.is_only;
        let demo = job.analyse()?;
        let subject = args.stretch.subject(&demo, language)?;
        let listed = |listing: Listing| Product {
            heading: listing.header(),
            ..Product::new(&subject, listing.rows(&subject))
        };
        Ok(match args.csv {
            Some(Listed::Contacts) => listed(Listing::Contacts),
            Some(Listed::Jumps) => listed(Listing::Jumps),
            Some(Listed::Strafes) => listed(Listing::Strafes),
            None if args.json => {
                Product::new(&subject, json::analysis(&subject, &SummedTraining::of(&subject.selection)))
            }
            None if is_only || args.all => {
                let conclusion = Conclusion::of(&subject.selection);
                let count = demo.search_count();
                let review = conclusion
                    .review(&count)
                    .map(|review| review.with_engine(demo.analysis(), Effort::DEFAULT, &count));
                let hint = conclusion.first_change(review.as_ref());
                let text = text::render(&document::analysis(
                    &subject,
                    &conclusion,
                    (review.as_ref(), hint.as_ref()),
                    args.all,
                ));
                let next = if is_only {
                    next::after_analysis(args, language, &conclusion, hint.as_ref())
                } else {
                    String::new()
                };
                Product::new(&subject, text + "\n" + &next)
            }
            Some(Listed::Demos) | None => Product {
                row: Some(SheetRow::of(&subject.selection)),
                ..Product::new(&subject, String::new())
            },
        })
    })?;
    let rows: Vec<SheetRow> = batch.sheet.into_iter().map(|(row, _)| row).collect();
    let sheet = match args.csv {
        Some(Listed::Demos) => csv::sheet(&rows),
        // Where every input failed, the errors have said it all.
        None if rows.len() > 1 && rows.iter().any(|row| row.error().is_none()) => {
            text::sheet(&rows, language) + "\n" + &next::after_sheet(args, language)
        }
        _ => return Ok(code),
    };
    console::print(sheet.as_bytes())?;
    Ok(code)
}

/// With an empty line after it, if it is one of several.
pub fn parted(text: String, is_only: bool) -> String {
    if is_only { text } else { text + "\n" }
}

pub fn info(args: &Info, language: Language) -> Result<ExitCode> {
    let reading = Reading { no_map: true, map: None, pick: args.pick.clone() };
    let mut batch = Batch::new(&args.files, &reading, language);
    batch.is_json = args.json;
    batch.run(&|job| {
        let name = job.input.name();
        let mut warnings = Vec::new();
        let text = match job.input.inspect().map_err(|error| error.fault)? {
            Inspected::Map(map) if args.json => json::ramps(name, &map),
            Inspected::Map(map) => text::ramps(name, &map, language),
            Inspected::Demo(recording) => {
                warnings.extend(recording.warnings().iter().map(|warning| in_file(name, warning.message())));
                let notes: Vec<Note> = recording.warnings().iter().map(Note::from).collect();
                if args.json {
                    json::info(name, recording.info(), &notes)
                } else {
                    text::info(name, recording.info(), language)
                }
            }
        };
        Ok(Product { text: parted(text, job.is_only || args.json), warnings, ..Product::default() })
    })
}

pub fn frames(args: &Frames, language: Language) -> Result<ExitCode> {
    let output = args.output.as_deref().filter(|path| *path != Path::new(DASH));
    let destination =
        output.map(
            |path| if path.is_dir() { Destination::folder_or_file(output) } else { Destination::file(path) },
        );
    destination.iter().try_for_each(|destination| destination.protect([&*args.demo]))?;
    let demo = args.reading.only_demo(&args.demo)?;
    let mut subject = demo.subject(language);
    warn_unless_notable(&mut subject, args.part.contact);
    console::warnings_of(&subject).iter().try_for_each(|warning| console::warn(warning, language))?;
    let in_demo = |fault| in_file(demo.name(), explained(&fault));
    let (part_name, indices) = match args.part.chosen(&demo).map_err(in_demo)? {
        Some(part) => (name_in_file(demo.analysis(), part), demo.indices(part).map_err(in_demo)?),
        None => ("frames".into(), 0..usize::MAX),
    };
    match destination {
        Some(mut destination) => {
            let name = format!("{}-{}.csv", stem(demo.name()), part_name);
            let path = destination.write_with(&name, |out| csv::frames(demo.analysis(), indices, out))?;
            console::announce(&path, false, language)?;
        }
        None => {
            let _hidden = progress::hide();
            let out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
            csv::frames(demo.analysis(), indices, out)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
