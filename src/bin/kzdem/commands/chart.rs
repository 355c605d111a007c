//! `chart`, and the writing of any picture.

use std::process::ExitCode;

use kzdem::analysis::{Contact, ContactKind};
use kzdem::coach::{Comparison, NotComparable, Objective};
use kzdem::report::chart::{self, Chart, Kind, Look};
use kzdem::report::{Subject, message, say, text};
use kzdem::{Agenda, Analysed, Language, Part, Say};
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use super::parts::{NamedPart, warn_unless_notable};
use crate::args::{self, Picture, Style};
use crate::batch::{Batch, Product};
use crate::output::{Destination, checked_ending, stem};
use crate::stop::{Result, Stop};

/// A demo gets pictures of this many contacts.
const MAX_PICTURES: usize = 100;
/// With more contacts than this in one picture, their optimum is left out.
const MAX_OPTIMA: usize = 12;

/// `look` is the one to use where `style` names no size.
pub fn encode(mut chart: Chart, ending: &str, style: &Style, look: Look) -> Result<Vec<u8>> {
    if let Some(title) = &style.title {
        chart = chart.titled(title);
    }
    if let Some(number) = style.panel {
        chart = chart.panel(number).map_err(|error| kzdem::Say::message(&error))?;
    }
    let look = style.look(look);
    Ok(if ending == "svg" { chart.svg(&look).into_bytes() } else { chart.png(&look) })
}

pub fn ensure_one_file(is_file: bool, is_only: bool) -> Result<()> {
    if is_file && !is_only { Err(message!("cli-one-output").into()) } else { Ok(()) }
}

/// What to draw when the user chose no part, with a line about that choice. `None` stands for the whole demo.
fn default_parts(
    subject: &Subject<'_>,
    args: &args::Chart,
    is_file: bool,
) -> Result<(Vec<Option<Part>>, String)> {
    let language = subject.language;
    let jumps = |limit: usize| {
        subject
            .notable_jumps()
            .into_iter()
            .take(limit)
            .map(|jump| Some(Part::Jump(jump.id)))
            .collect::<Vec<_>>()
    };
    let mut contacts: Vec<&Contact> =
        subject.main_contacts().filter(|contact| contact.notable || args.all).collect();
    contacts.sort_by(|a, b| a.best_first(b));
    match args.kind {
        Picture::Frames(Kind::Overview) => return Ok((vec![None], String::new())),
        Picture::Frames(_) if !contacts.is_empty() => {}
        Picture::Frames(_) => {
            let mut parts = jumps(1);
            let drawing = if parts.is_empty() {
                say!(language, "cli-drawing-whole")
            } else {
                say!(language, "cli-drawing-jump")
            };
            if parts.is_empty() || !is_file {
                parts.push(None);
            }
            return Ok((parts, language.paragraph([text::no_contacts(subject), drawing]) + "\n"));
        }
        Picture::Lines | Picture::Card => {
            let jumps = jumps(if is_file { 1 } else { Agenda::MAX_JUMPS });
            return if jumps.is_empty() {
                Err(message!("cli-no-jump-to-draw").into())
            } else {
                Ok((jumps, String::new()))
            };
        }
    }
    let limit = if is_file { 1 } else { MAX_PICTURES };
    let remark = match contacts.len() {
        count if count > limit => say!(language, "cli-drawing-best", drawn = limit, count) + "\n",
        _ => String::new(),
    };
    Ok((contacts.into_iter().take(limit).map(|contact| Some(Part::Contact(contact.id))).collect(), remark))
}

/// The chart of some frames, with the optimum of the contacts among them where `kind` shows it.
fn of_frames(demo: &Analysed, subject: &Subject<'_>, part: &NamedPart, kind: Kind) -> Result<Chart> {
    let is_inside = |contact: &&Contact| {
        contact.kind != ContactKind::Bump && part.indices.contains(&contact.indices.start)
    };
    let contacts: Vec<&Contact> = subject.contacts().filter(is_inside).collect();
    let has_optima = matches!(kind, Kind::Sheet | Kind::Path) && contacts.len() <= MAX_OPTIMA;
    let (comparisons, _) = demo.compare(contacts.into_iter().filter(|_| has_optima), Objective::Speed);
    Ok(Chart::of_frames(subject, part.indices.clone(), kind, &comparisons)?)
}

/// The chart of a part beside its best lines, or why it has none.
fn of_lines(
    demo: &Analysed,
    subject: &Subject<'_>,
    part: &Part,
) -> Result<std::result::Result<Chart, NotComparable>> {
    let chart = match *part {
        Part::Jump(id) => {
            demo.compare_jump(demo.jump(id)?, Objective::Distance).map(|best| Chart::of_jump(subject, &best))
        }
        Part::Ride(id) => demo.compare_ride(id).map(|best| Chart::of_ride(subject, &best)),
        Part::Contact(id) => {
            let contact = demo.contact(id)?;
            let best = Comparison::of(demo.analysis(), contact, Objective::Speed);
            best.map(|best| Chart::of_frames(subject, contact.indices.clone(), Kind::Optimum, &[best]))
        }
        _ => return Err(Stop::WrongUsage(message!("cli-lines-need-part"))),
    };
    Ok(match chart {
        Ok(chart) => Ok(chart?),
        Err(reason) => Err(reason),
    })
}

/// A still picture of `part`, or with none of the whole demo.
fn still(
    demo: &Analysed,
    subject: &Subject<'_>,
    part: Option<&Part>,
    named: &NamedPart,
    picture: Picture,
) -> Result<Chart> {
    match (picture, part) {
        (_, None) => of_frames(demo, subject, named, Kind::Overview),
        (Picture::Card, Some(&Part::Jump(id))) => {
            let jump = demo.jump(id)?;
            Ok(Chart::card(subject, jump, demo.compare_jump(jump, Objective::Distance).ok().as_ref()))
        }
        (Picture::Card, _) => Err(Stop::WrongUsage(message!("cli-card-needs-jump"))),
        (Picture::Lines, Some(part)) => Ok(of_lines(demo, subject, part)?
            .map_err(|reason| message!("cli-no-lines", reason = reason.message()))?),
        (Picture::Frames(Kind::Sheet), Some(part @ Part::Jump(_))) => {
            of_lines(demo, subject, part)?.or_else(|_| of_frames(demo, subject, named, Kind::Sheet))
        }
        (Picture::Frames(kind), _) => of_frames(demo, subject, named, kind),
    }
}

/// Refuses what no demo could make right.
fn check_usage(args: &args::Chart, ending: &str) -> Result<()> {
    let part = args.part.chosen();
    let slip = match args.kind {
        _ if ending == "gif" && args.style.panel.is_some() => message!("cli-not-animated", flag = "--panel"),
        Picture::Card if ending == "gif" => message!("cli-not-animated", flag = "--kind card"),
        Picture::Lines if ending == "gif" => message!("cli-not-animated", flag = "--kind lines"),
        Picture::Card if !matches!(part, None | Some(Part::Jump(_))) => message!("cli-card-needs-jump"),
        Picture::Lines if args.part.stretch.chosen().is_some() => message!("cli-lines-need-part"),
        _ => return Ok(()),
    };
    Err(Stop::WrongUsage(slip))
}

pub fn chart(args: &args::Chart, language: Language) -> Result<ExitCode> {
    let mut batch = Batch::new(&args.demos, &args.reading, language);
    batch.destination = Destination::folder_or_file(args.output.as_deref());
    let is_file = batch.destination.is_file;
    let ending = match &args.output {
        Some(path) if is_file => checked_ending(path, &["png", "svg", "gif"])?,
        _ => "png".into(),
    };
    check_usage(args, &ending)?;
    batch.run(&|job| {
        ensure_one_file(is_file, job.is_only)?;
        let demo = job.analyse()?;
        let mut subject = demo.subject(language);
        warn_unless_notable(&mut subject, args.part.contact);
        let (parts, remark) = match args.part.chosen() {
            Some(part) => (vec![Some(part)], String::new()),
            None => default_parts(&subject, args, is_file)?,
        };
        let kind_name = |part: Option<&Part>| match args.kind {
            _ if part.is_none() => "overview".into(),
            Picture::Frames(Kind::Sheet) => String::new(),
            Picture::Frames(kind) => format!("{kind:?}").to_lowercase(),
            picture => format!("{picture:?}").to_lowercase(),
        };
        let file = |part: Option<&Part>| {
            let named =
                part.map_or_else(|| Ok(NamedPart::whole("")), |part| NamedPart::chosen(&demo, part))?;
            let mut words = vec![stem(&subject.file), named.name.clone(), kind_name(part)];
            words.retain(|word| !word.is_empty());
            let style = &args.style;
            let picture = if ending == "gif" {
                chart::titled_animation(
                    &subject,
                    named.indices,
                    &style.look(Look::ANIMATION),
                    style.title.as_deref(),
                )?
            } else {
                let look = if args.kind == Picture::Card { Look::CARD } else { Look::default() };
                encode(still(&demo, &subject, part, &named, args.kind)?, &ending, style, look)?
            };
            Ok((format!("{}.{ending}", words.join("-")), picture))
        };
        let files = parts.par_iter().map(Option::as_ref).map(file).collect::<Result<_>>()?;
        Ok(Product { files, ..Product::new(&subject, remark) })
    })
}
