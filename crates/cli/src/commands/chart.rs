//! `chart`, and the writing of any picture.

use std::cmp::Reverse;
use std::ops::Range;
use std::process::ExitCode;

use kzdem::analysis::{Contact, ContactKind, Objective};
use kzdem::report::chart::{self, Chart, Kind, Look};
use kzdem::report::{Subject, message, say, text};
use kzdem::{Analysed, Language};
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use super::parts::NamedPart;
use crate::args::{self, Style};
use crate::batch::{Batch, Product};
use crate::output::{Destination, checked_ending, stem};
use crate::stop::Result;

/// A demo gets pictures of this many contacts.
const MAX_PICTURES: usize = 100;
/// With more contacts than this in one picture, their optimum is left out.
const MAX_OPTIMA: usize = 12;

pub fn encode(chart: &Chart, ending: &str, style: &Style) -> Vec<u8> {
    let look = style.look(Look::default());
    if ending == "svg" { chart.svg(&look).into_bytes() } else { chart.png(&look) }
}

pub fn ensure_one_file(is_file: bool, is_only: bool) -> Result<()> {
    if is_file && !is_only { Err(message!("cli-one-output").into()) } else { Ok(()) }
}

/// What to draw when the user chose no part, with a line about that choice.
fn default_parts(subject: &Subject<'_>, limit: usize) -> (Vec<NamedPart>, String) {
    let language = subject.language;
    let mut contacts: Vec<&Contact> = subject.main_contacts().collect();
    let remark = match contacts.len() {
        0 => language.paragraph([text::no_contacts(subject), say!(language, "cli-drawing-whole")]) + "\n",
        count if count > limit => say!(language, "cli-drawing-best", drawn = limit, count) + "\n",
        _ => String::new(),
    };
    contacts.sort_by_key(|contact| Reverse(contact.indices.len()));
    contacts.truncate(limit);
    contacts.sort_by_key(|contact| contact.id);
    (contacts.into_iter().map(NamedPart::of_contact).collect(), remark)
}

fn draw(
    demo: &Analysed,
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
    let (comparisons, _) = demo.compare(contacts.into_iter().filter(|_| has_optima), Objective::Speed);
    Ok(encode(&Chart::of_frames(subject, indices, kind, &comparisons)?, ending, style))
}

pub fn chart(args: &args::Chart, language: Language) -> Result<ExitCode> {
    let mut batch = Batch::new(&args.demos, &args.reading, language);
    batch.destination = Destination::folder_or_file(args.output.as_deref());
    let is_file = batch.destination.is_file;
    let ending = match &args.output {
        Some(path) if is_file => checked_ending(path, &["png", "svg", "gif"])?,
        _ => "png".into(),
    };
    batch.run(&|job| {
        ensure_one_file(is_file, job.is_only)?;
        let demo = job.analyse()?;
        let subject = demo.subject(language);
        let (mut parts, remark) = match args.part.chosen() {
            Some(part) => (vec![NamedPart::chosen(&demo, &part)?], String::new()),
            None if args.kind == Kind::Overview => Default::default(),
            None => default_parts(&subject, if is_file { 1 } else { MAX_PICTURES }),
        };
        let kind = if parts.is_empty() { Kind::Overview } else { args.kind };
        if parts.is_empty() {
            parts.push(NamedPart::whole(""));
        }
        let kind_name = if kind == Kind::Sheet { String::new() } else { format!("{kind:?}").to_lowercase() };
        let file = |part: &NamedPart| {
            let mut words = vec![stem(&subject.file), part.name.clone(), kind_name.clone()];
            words.retain(|word| !word.is_empty());
            let picture = draw(&demo, &subject, part.indices.clone(), kind, &ending, &args.style)?;
            Ok((format!("{}.{ending}", words.join("-")), picture))
        };
        Ok(Product {
            files: parts.par_iter().map(file).collect::<Result<_>>()?,
            ..Product::new(&subject, remark)
        })
    })
}
