//! `chart`, and the writing of any picture.

use std::ops::Range;
use std::process::ExitCode;

use kzdem::analysis::Contact;
use kzdem::chart::{Animation, Chart, Kind, Look};
use kzdem::coach::{Agenda, Budget};
use kzdem::report::document::contacts;
use kzdem::report::{Subject, message, say};
use kzdem::{Analysed, Language, Part, Say};
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use super::parts::{chosen_place, name_in_file, warn_unless_notable};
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
        chart = chart.panel(number).map_err(|error| error.message())?;
    }
    let look = style.look(look);
    Ok(if ending == "svg" { chart.svg(&look).into_bytes() } else { chart.png(&look) })
}

fn gif(mut animation: Animation<'_>, style: &Style) -> Result<Vec<u8>> {
    if let Some(title) = &style.title {
        animation = animation.titled(title);
    }
    Ok(animation.gif(&style.look(Look::ANIMATION))?)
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
            .selection
            .notable_jumps()
            .into_iter()
            .take(limit)
            .map(|jump| Some(Part::Jump(jump.id)))
            .collect::<Vec<_>>()
    };
    let mut contacts: Vec<&Contact> =
        subject.selection.main_contacts().filter(|contact| contact.notable || args.all).collect();
    contacts.sort_by(|a, b| a.best_first(b));
    match args.kind {
        Picture::Frames(Kind::Overview) => return Ok((vec![None], String::new())),
        Picture::Frames(_) | Picture::Vectors if !contacts.is_empty() => {}
        Picture::Frames(_) | Picture::Vectors => {
            let mut parts = jumps(1);
            let drawing = if parts.is_empty() {
                say!(language, "cli-drawing-whole")
            } else {
                say!(language, "cli-drawing-jump")
            };
            if parts.is_empty() || !is_file {
                parts.push(None);
            }
            return Ok((parts, language.paragraph([contacts::none_found(subject), drawing]) + "\n"));
        }
        Picture::Lines | Picture::Card | Picture::Share => {
            let jumps = jumps(if is_file { 1 } else { Budget::COMPARE.jumps.searches });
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
fn of_frames(demo: &Analysed, subject: &Subject<'_>, indices: Range<usize>, kind: Kind) -> Result<Chart> {
    let inside = subject.selection.main_contacts().filter(|contact| indices.contains(&contact.indices.start));
    let mut agenda = Agenda::of(inside.map(|contact| Part::Contact(contact.id)));
    if !matches!(kind, Kind::Sheet | Kind::Path) || agenda.parts.len() > MAX_OPTIMA {
        agenda.parts.clear();
    }
    Ok(Chart::of_frames(subject, indices, kind, &demo.coach(&agenda).contacts)?)
}

/// `part` in motion. The default is the animation to share for a jump, and the vectors for anything else.
fn animation<'a>(
    demo: &Analysed,
    subject: &'a Subject<'a>,
    part: Part,
    picture: Picture,
) -> Result<Animation<'a>> {
    let jump = part.jump().and_then(|id| demo.analysis().jump(id));
    Ok(match (picture, jump) {
        (Picture::Frames(Kind::Sectors), _) => Animation::sectors(subject, part)?,
        (Picture::Share | Picture::Frames(Kind::Sheet), Some(jump)) => {
            Animation::of_jump(subject, jump, demo.coach(&Agenda::of([part])).jumps.first())?
        }
        _ => Animation::vectors(subject, part)?,
    })
}

/// A still picture of `part`.
fn still(demo: &Analysed, subject: &Subject<'_>, part: Part, picture: Picture) -> Result<Chart> {
    let indices = demo.indices(part)?;
    let search = || demo.coach(&Agenda::of([part]));
    match picture {
        Picture::Card => {
            let jump = part.jump().and_then(|id| demo.analysis().jump(id));
            let jump = jump.ok_or(Stop::WrongUsage(message!("cli-card-needs-jump")))?;
            Ok(Chart::card(subject, jump, search().jumps.first()))
        }
        Picture::Lines => {
            let coaching = search();
            match (Chart::of_lines(subject, &coaching, part), coaching.refusal(part)) {
                (Some(chart), _) => Ok(chart?),
                (None, Some(reason)) => Err(message!("cli-no-lines", reason = reason.message()).into()),
                (None, None) => Err(Stop::WrongUsage(message!("cli-lines-need-part"))),
            }
        }
        Picture::Vectors | Picture::Share => Ok(animation(demo, subject, part, picture)?.still()),
        Picture::Frames(Kind::Sheet) if part.jump().is_some() => {
            match Chart::of_lines(subject, &search(), part) {
                Some(chart) => Ok(chart?),
                None => of_frames(demo, subject, indices, Kind::Sheet),
            }
        }
        Picture::Frames(kind) => of_frames(demo, subject, indices, kind),
    }
}

fn kind_name(picture: Picture) -> String {
    match picture {
        Picture::Frames(kind) => format!("{kind:?}").to_lowercase(),
        picture => format!("{picture:?}").to_lowercase(),
    }
}

/// Refuses what no demo could make right.
fn check_usage(args: &args::Chart, ending: &str) -> Result<()> {
    let is_stretch = args.part.stretch.is_given() || args.place.is_some();
    let is_no_jump = is_stretch || args.part.ride.or(args.part.contact).is_some();
    let slip = match args.kind {
        _ if ending == "gif" && args.style.panel.is_some() => message!("cli-not-animated", flag = "--panel"),
        kind if ending == "gif"
            && !matches!(
                kind,
                Picture::Frames(Kind::Sheet | Kind::Sectors) | Picture::Vectors | Picture::Share
            ) =>
        {
            message!("cli-not-animated", flag = format!("--kind {}", kind_name(kind)))
        }
        Picture::Card if is_no_jump => message!("cli-card-needs-jump"),
        Picture::Share if is_no_jump && args.place.is_none() => message!("cli-share-needs-jump"),
        Picture::Lines if is_stretch => message!("cli-lines-need-part"),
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
        let mut chosen = args.part.chosen(&demo)?;
        if let Some(rank) = args.place {
            subject = args.part.stretch.subject(&demo, language)?;
            let (_, place) = chosen_place(&demo, &mut subject, rank, args.all)?;
            if matches!(args.kind, Picture::Frames(Kind::Sheet) | Picture::Share) {
                let animation = Animation::of_place(&subject, rank, &place)?;
                let picture = match &*ending {
                    "gif" => gif(animation, &args.style)?,
                    _ => encode(animation.still(), &ending, &args.style, Look::default())?,
                };
                let name = format!("{}-place{rank}.{ending}", stem(&subject.selection.file_name()));
                return Ok(Product { files: vec![(name, picture)], ..Product::new(&subject, String::new()) });
            }
            chosen = Some(place.indices.into());
        }
        let (parts, remark) = match chosen {
            Some(part) => (vec![Some(part)], String::new()),
            None => default_parts(&subject, args, is_file)?,
        };
        let suffix = match args.kind {
            Picture::Frames(Kind::Sheet) => String::new(),
            kind => format!("-{}", kind_name(kind)),
        };
        let file = |&part: &Option<Part>| {
            let name = part.map_or("overview".into(), |part| name_in_file(demo.analysis(), part) + &suffix);
            let indices = part.map_or(Ok(0..usize::MAX), |part| demo.indices(part))?;
            let style = &args.style;
            let picture = if ending == "gif" {
                gif(animation(&demo, &subject, part.unwrap_or(indices.into()), args.kind)?, style)?
            } else {
                let chart = match part {
                    Some(part) => still(&demo, &subject, part, args.kind)?,
                    None => Chart::of_frames(&subject, indices, Kind::Overview, &[])?,
                };
                encode(
                    chart,
                    &ending,
                    style,
                    if args.kind == Picture::Card { Look::CARD } else { Look::default() },
                )?
            };
            Ok((format!("{}-{name}.{ending}", stem(&subject.selection.file_name())), picture))
        };
        let files = parts.par_iter().map(file).collect::<Result<_>>()?;
        Ok(Product { files, ..Product::new(&subject, remark) })
    })
}
