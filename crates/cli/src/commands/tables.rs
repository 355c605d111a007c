//! `analyze`, `info` and `frames`.

use std::io::{self, BufWriter};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use kzdem_analysis::Recording;
use kzdem_map::Map;
use kzdem_report::csv::{self, Listing};
use kzdem_report::{Note, json, text};

use crate::args::{Analyze, Frames, Info, Listed, Reading, Stretch};
use crate::batch::{Batch, Product, warn};
use crate::inputs::content::Content;
use crate::load::Loaded;
use crate::output::{Destination, announce, stem};

pub fn analyze(args: &Analyze) -> Result<ExitCode> {
    Batch::new(&args.demos, &args.reading, args.json).run(&|input, is_only| {
        let loaded = Loaded::new(input, &args.reading, is_only)?;
        let subject = loaded.subject(&args.stretch)?;
        let listing = args
            .csv
            .map(|listed| if matches!(listed, Listed::Jumps) { Listing::Jumps } else { Listing::Contacts });
        let (heading, text) = match listing {
            Some(listing) => (listing.header(), listing.rows(&subject)),
            None if args.json => (String::new(), json::analysis(&subject)),
            None if is_only || args.all => {
                (String::new(), parted(text::analysis(&subject, args.all), is_only))
            }
            None => (text::summary_heading(), text::summary_row(&subject)),
        };
        Ok(Product { heading, ..Product::new(&subject.file, &subject.warnings, text) })
    })
}

/// With an empty line after it, if it is one of several.
pub fn parted(text: String, is_only: bool) -> String {
    if is_only { text } else { text + "\n" }
}

pub fn info(args: &Info) -> Result<ExitCode> {
    let reading = Reading { no_map: true, map: None, pick: args.pick.clone() };
    Batch::new(&args.files, &reading, args.json).run(&|input, is_only| {
        let (name, bytes) = (&input.name, input.bytes?);
        if Content::of(&bytes) == Content::Map {
            let map = Map::parse(&bytes)?;
            return Ok(Product::new(
                name,
                &[],
                if args.json { json::ramps(name, &map) } else { parted(text::ramps(name, &map), is_only) },
            ));
        }
        let recording = Recording::read(&bytes)?;
        let (info, warnings) =
            (recording.info(), recording.warnings().iter().map(Note::from).collect::<Vec<_>>());
        Ok(Product::new(
            name,
            &warnings,
            if args.json {
                json::info(name, info, &warnings)
            } else {
                parted(text::info(name, info), is_only)
            },
        ))
    })
}

pub fn frames(args: &Frames) -> Result<ExitCode> {
    let output = args.output.as_deref().filter(|path| *path != Path::new("-"));
    let destination =
        output.map(
            |path| if path.is_dir() { Destination::folder_or_file(output) } else { Destination::file(path) },
        );
    destination.iter().try_for_each(|destination| destination.protect([&args.demo]))?;
    let loaded = Loaded::only(&args.demo, &args.reading)?;
    let subject = loaded.subject(&Stretch::default())?;
    subject.warnings.iter().try_for_each(|note| warn(&subject.file, note))?;
    let (part, indices) = loaded
        .part(&args.part)
        .with_context(|| subject.file.clone())?
        .unwrap_or(("frames".into(), 0..usize::MAX));
    match destination {
        Some(mut destination) => {
            let name = format!("{}-{part}.csv", stem(&subject.file));
            announce(
                &destination.write_with(&name, |out| csv::frames(&loaded.analysis, indices, out))?,
                false,
            )?;
        }
        None => {
            csv::frames(&loaded.analysis, indices, BufWriter::with_capacity(1 << 16, io::stdout().lock()))?
        }
    }
    Ok(ExitCode::SUCCESS)
}
