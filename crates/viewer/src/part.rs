//! What the player did in one jump, contact or ride.

use kzdem_analysis::{Contact, Part};
use kzdem_coach::Objective;
use kzdem_report::digits::{UNKNOWN, fixed, or_unknown, shown};
use kzdem_report::document::{Block, Reading, Role, Table, contacts, jumps};
use kzdem_report::{Language, Message, Subject, say, words};
use serde::Serialize;
use ts_rs::TS;

use crate::answer::{Figure, Stretch, no_such_thing};
use crate::pictures::Picture;
use crate::question::PictureKind;

/// A part in a list.
#[derive(Serialize, TS)]
pub(super) struct Entry {
    #[ts(type = "string")]
    pub part: Part,
    name: String,
    figure: Figure,
    note: String,
    time: String,
}

#[derive(Serialize, TS)]
pub(super) struct PartSheet {
    title: String,
    stretch: Stretch,
    figures: Vec<Figure>,
    blocks: Vec<Block>,
    related: Vec<Entry>,
    objectives: Vec<&'static str>,
    pictures: Vec<Picture>,
}

/// The one number by which a contact is judged.
fn exit(language: Language, contact: &Contact) -> Figure {
    let (label, speed) = if contact.is_on_slope() {
        (say!(language, "viewer-exit-3d"), contact.exit_speed_3d)
    } else {
        (say!(language, "viewer-exit"), contact.exit_speed)
    };
    let value = if contact.has_exit { shown(speed, 1) } else { UNKNOWN.into() };
    Figure { label, value, unit: say!(language, "unit-speed") }
}

fn entry_note(language: Language, first: &Contact, last: &Contact) -> String {
    let speed = if first.is_on_slope() { first.entry_speed_3d } else { first.entry_speed };
    let time = words::clock(language, last.start_s + last.duration_s - first.start_s);
    say!(language, "viewer-contact-note", speed = or_unknown(first.has_entry.then(|| shown(speed, 1))), time)
}

pub(super) fn entry(subject: &Subject<'_>, part: Part) -> Option<Entry> {
    let (analysis, language) = (subject.analysis(), subject.language);
    let (name, figure, note) = match part {
        Part::Jump(id) => {
            let jump = analysis.jump(id)?;
            let value = jump.known_distance().map_or_else(|| UNKNOWN.into(), |distance| shown(distance, 2));
            let notes = [
                Some(say!(
                    language,
                    "viewer-jump-note",
                    speed = shown(jump.prestrafe, 1),
                    count = jump.strafes.len()
                )),
                jump.sync_percent().map(|sync| say!(language, "viewer-sync", sync)),
                Some(jumps::note(language, jump)).filter(|note| !note.is_empty()),
            ];
            (
                say!(language, "viewer-jump", id, kind = words::jump_type(language, jump)),
                Figure {
                    label: say!(language, "column-distance"),
                    value,
                    unit: say!(language, "unit-length"),
                },
                language.phrases(notes.into_iter().flatten()),
            )
        }
        Part::Contact(id) => {
            let contact = analysis.contact(id)?;
            let name =
                say!(language, "viewer-contact", id, kind = words::contact_kind(language, contact.kind));
            (name, exit(language, contact), entry_note(language, contact, contact))
        }
        Part::Ride(id) => {
            let slides = || analysis.ride(id).iter().filter(|contact| contact.is_slide());
            let (first, last) = slides().next().zip(slides().next_back())?;
            let left = slides().rfind(|slide| slide.has_exit).unwrap_or(first);
            (say!(language, "viewer-ride", id), exit(language, left), entry_note(language, first, last))
        }
        Part::Stretch(..) => return None,
    };
    let start_s = analysis.frame(analysis.indices(part)?.start)?.time_s();
    Some(Entry {
        part,
        name,
        figure,
        note,
        time: say!(language, "viewer-at", time = words::clock(language, start_s)),
    })
}

/// Its figure, as the result of the whole demo.
pub(super) fn as_best(subject: &Subject<'_>, part: Part) -> Option<Figure> {
    let (analysis, language) = (subject.analysis(), subject.language);
    let label = match part {
        Part::Jump(id) => {
            say!(language, "viewer-best-jump", kind = words::jump_type(language, analysis.jump(id)?))
        }
        Part::Contact(id) => {
            say!(
                language,
                "viewer-best-contact",
                kind = words::contact_kind(language, analysis.contact(id)?.kind)
            )
        }
        Part::Ride(_) => say!(language, "viewer-best-ride"),
        Part::Stretch(..) => return None,
    };
    Some(Figure { label, ..entry(subject, part)?.figure })
}

/// The one row of each table, without its id.
fn readings(title: String, tables: [Table; 2], notes: impl IntoIterator<Item = Block>) -> Block {
    let cells = tables.into_iter().flat_map(|table| {
        table.columns.into_iter().zip(table.rows.into_iter().flat_map(|row| row.cells)).skip(1)
    });
    let items = cells.map(|(column, value)| Reading { label: column.heading, value }).collect();
    Block::section(title, None, [Block::Readings { items }].into_iter().chain(notes).collect())
}

pub(super) fn sheet(subject: &Subject<'_>, part: Part) -> Result<PartSheet, Message> {
    let (analysis, language) = (subject.analysis(), subject.language);
    let (own, indices) = entry(subject, part).zip(analysis.indices(part)).ok_or_else(no_such_thing)?;
    let title = say!(language, "viewer-figures");
    let mut figures = vec![own.figure];
    let mut kinds = vec![PictureKind::Sheet, PictureKind::Path];
    let (mut blocks, related, objectives): (_, Vec<Part>, _) = match part {
        Part::Jump(id) => {
            let jump = &analysis.jumps()[id - 1];
            let (label, unit) =
                (language.unbroken(&say!(language, "column-prestrafe")), say!(language, "unit-speed"));
            figures.push(Figure { label, value: shown(jump.prestrafe, 2), unit });
            let one = || [jump].into_iter();
            let tables = [
                jumps::table(language, String::new(), one()),
                jumps::details(language, String::new(), one()),
            ];
            (
                vec![jumps::strafes(language, jump).into(), readings(title, tables, None)],
                jump.contacts.iter().map(|&id| Part::Contact(id)).collect(),
                vec![Objective::Distance, Objective::Height, Objective::Speed, Objective::Time],
            )
        }
        Part::Contact(id) => {
            let contact = &analysis.contacts()[id - 1];
            let one = || [contact].into_iter();
            let tables = [contacts::table(language, one()), contacts::details(language, one())];
            let notes = contacts::speed_given_up(subject, contact).map(Block::plain).into_iter();
            let notes = notes.chain([Block::paragraph(Role::Aside, say!(language, "viewer-contact-terms"))]);
            let jumps = analysis.jumps().iter().filter(|jump| jump.contacts.contains(&contact.id));
            let ride = contact.is_slide().then_some(Part::Ride(contact.ride));
            let mut objectives = vec![Objective::Speed];
            kinds.push(PictureKind::Frame);
            if contact.is_on_slope() {
                objectives.extend([Objective::Height, Objective::Distance]);
                kinds.push(PictureKind::Gain);
                let tilt = fixed(contact.tilt_deg.value, 1) + "°";
                figures.push(Figure {
                    label: say!(language, "column-tilt"),
                    value: tilt,
                    unit: String::new(),
                });
            }
            (
                vec![readings(title, tables, notes)],
                jumps.map(|jump| Part::Jump(jump.id)).chain(ride).collect(),
                objectives,
            )
        }
        Part::Stretch(..) => return Err(no_such_thing()),
        Part::Ride(id) => {
            let slides = analysis.ride(id).iter().filter(|contact| contact.is_slide());
            (
                Vec::new(),
                slides.map(|contact| Part::Contact(contact.id)).collect(),
                vec![Objective::Speed, Objective::Time],
            )
        }
    };
    kinds.extend([PictureKind::Sectors, PictureKind::Vectors]);
    blocks.retain(|block: &Block| !block.is_empty());
    Ok(PartSheet {
        title: own.name,
        stretch: indices.into(),
        figures,
        blocks,
        related: related.into_iter().filter_map(|part| entry(subject, part)).collect(),
        objectives: objectives.into_iter().map(<&str>::from).collect(),
        pictures: kinds.into_iter().map(|kind| Picture::of(language, kind).about(part)).collect(),
    })
}

/// The first of a part's objectives, and the one that a report holds.
pub(super) fn usual_objective(part: Part) -> Objective {
    if matches!(part, Part::Jump(_)) { Objective::Distance } else { Objective::Speed }
}
