//! `chart`, and the writing of any picture.

use std::cmp::Reverse;
use std::ops::Range;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use kzdem_analysis::{Contact, ContactKind, Objective};
use kzdem_report::chart::{self, Chart, Kind, Look};
use kzdem_report::{Subject, text};
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use crate::args::{self, Stretch, Style};
use crate::batch::{Batch, Product};
use crate::load::{self, Loaded};
use crate::output::{Destination, ending, stem};

/// A demo gets pictures of this many contacts, the longest.
const MAX_PICTURES: usize = 100;
/// With more contacts than this in one picture, their optimum is left out.
const MAX_OPTIMA: usize = 12;

/// The ending of `path`, which must be one of `endings`.
pub fn checked_ending(path: &Path, endings: &[&str]) -> String {
    let ending = ending(path);
    if !endings.contains(&ending.as_str()) {
        args::wrong_usage(&format!(
            "{}: the output's name must end in .{}",
            path.display(),
            endings.join(" or .")
        ));
    }
    ending
}

pub fn encode(chart: &Chart, ending: &str, style: &Style) -> Vec<u8> {
    let look = style.look(Look::default());
    if ending == "svg" { chart.svg(&look).into_bytes() } else { chart.png(&look) }
}

pub fn ensure_one_file(is_file: bool, is_only: bool) -> Result<()> {
    ensure!(is_only || !is_file, "several demos cannot share one output file; choose one with --pick NAME");
    Ok(())
}

/// What to draw when the user chose no part, with a line about that choice.
fn default_parts(subject: &Subject<'_>, limit: usize) -> (Vec<(String, Range<usize>)>, String) {
    let mut contacts: Vec<&Contact> = subject.main_contacts().collect();
    let remark = match contacts.len() {
        0 => format!("{} Drawing the whole demo; --jump N draws a jump.\n", text::no_contacts(subject)),
        count if count > limit && limit == 1 => {
            format!("Drawing the longest of {count} contacts; --contact N draws another.\n")
        }
        count if count > limit => {
            format!("Drawing the {limit} longest of {count} contacts; --contact N draws another.\n")
        }
        _ => String::new(),
    };
    contacts.sort_by_key(|contact| Reverse(contact.indices.len()));
    contacts.truncate(limit);
    contacts.sort_by_key(|contact| contact.id);
    (
        contacts.iter().map(|contact| (format!("contact{}", contact.id), contact.indices.clone())).collect(),
        remark,
    )
}

fn draw(
    subject: &Subject<'_>,
    indices: Range<usize>,
    kind: Kind,
    ending: &str,
    style: &Style,
) -> Result<Vec<u8>> {
    if ending == "gif" {
        return Ok(chart::animation(subject, indices, &style.look(Look::ANIMATION))?);
    }
    let is_inside =
        |contact: &&Contact| contact.kind != ContactKind::Bump && indices.contains(&contact.indices.start);
    let contacts: Vec<&Contact> = subject.contacts().filter(is_inside).collect();
    let has_optima = matches!(kind, Kind::Sheet | Kind::Path) && contacts.len() <= MAX_OPTIMA;
    let (comparisons, _) =
        load::compare(subject.analysis, contacts.into_iter().filter(|_| has_optima), Objective::Speed);
    Ok(encode(&Chart::of_frames(subject, indices, kind, &comparisons)?, ending, style))
}

pub fn chart(args: &args::Chart) -> Result<ExitCode> {
    let mut batch = Batch::new(&args.demos, &args.reading, false);
    batch.destination = Destination::folder_or_file(args.output.as_deref());
    let is_file = batch.destination.is_file;
    let ending = args
        .output
        .as_deref()
        .filter(|_| is_file)
        .map_or("png".into(), |path| checked_ending(path, &["png", "svg", "gif"]));
    batch.run(&|input, is_only| {
        ensure_one_file(is_file, is_only)?;
        let loaded = Loaded::new(input, &args.reading, is_only)?;
        let subject = loaded.subject(&Stretch::default())?;
        let (mut parts, remark) = match loaded.part(&args.part)? {
            Some(part) => (vec![part], String::new()),
            None if args.kind == Kind::Overview => Default::default(),
            None => default_parts(&subject, if is_file { 1 } else { MAX_PICTURES }),
        };
        let kind = if parts.is_empty() { Kind::Overview } else { args.kind };
        if parts.is_empty() {
            parts.push((String::new(), 0..usize::MAX));
        }
        let kind_name = if kind == Kind::Sheet { String::new() } else { format!("{kind:?}").to_lowercase() };
        let file = |(part, indices): &(String, Range<usize>)| {
            let mut words = vec![stem(&subject.file), part.clone(), kind_name.clone()];
            words.retain(|word| !word.is_empty());
            Ok((
                format!("{}.{ending}", words.join("-")),
                draw(&subject, indices.clone(), kind, &ending, &args.style)?,
            ))
        };
        Ok(Product {
            files: parts.par_iter().map(file).collect::<Result<_>>()?,
            ..Product::new(&subject.file, &subject.warnings, remark)
        })
    })
}
