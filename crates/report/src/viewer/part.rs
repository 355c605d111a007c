//! What the player did in one jump, contact or ride.

use std::ops::Range;

use kzdem_analysis::{Contact, Jump};
use kzdem_coach::Objective;
use serde::Serialize;

use super::pictures::Picture;
use super::summary::ends;
use super::{Demo, Figure, Part, PictureKind, no_such_thing};
use crate::digits::{UNKNOWN, fixed, shown};
use crate::document::{Block, Reading, Role, Table, contacts, jumps};
use crate::{Language, Message, Subject, say, words};

/// A part in a list.
#[derive(Serialize)]
pub(super) struct Entry {
    pub part: Part,
    name: String,
    figure: Figure,
    note: String,
    time: String,
}

#[derive(Serialize)]
pub(super) struct Sheet {
    title: String,
    stretch: [usize; 2],
    figures: Vec<Figure>,
    blocks: Vec<Block>,
    related: Vec<Entry>,
    objectives: Vec<&'static str>,
    pictures: Vec<Picture>,
}

/// A part, found.
#[derive(Clone, Copy)]
pub(super) enum Found<'a> {
    Jump(&'a Jump),
    Contact(&'a Contact),
    /// Its contacts, from its first slide to its last.
    Ride(&'a [Contact]),
}

impl<'a> Found<'a> {
    pub fn of(subject: &Subject<'a>, part: Part) -> Option<Self> {
        match part {
            Part::Jump(id) => subject.analysis.jumps().get(id.checked_sub(1)?).map(Self::Jump),
            Part::Contact(id) => subject.contact(id).map(Self::Contact),
            Part::Ride(id) => {
                let all = subject.analysis.contacts();
                let ride =
                    &all[all.partition_point(|one| one.ride < id)..all.partition_point(|one| one.ride <= id)];
                Some(Self::Ride(
                    &ride[ride.iter().position(Contact::is_slide)?
                        ..=ride.iter().rposition(Contact::is_slide)?],
                ))
            }
        }
    }

    pub fn indices(self) -> Range<usize> {
        match self {
            Self::Jump(jump) => jump.indices.clone(),
            Self::Contact(contact) => contact.indices.clone(),
            Self::Ride(ride) => ride[0].indices.start..ride[ride.len() - 1].indices.end,
        }
    }

    pub fn name(self, language: Language) -> String {
        match self {
            Self::Jump(jump) => {
                say!(language, "viewer-jump", id = jump.id, kind = words::jump_type(language, jump))
            }
            Self::Contact(contact) => {
                say!(
                    language,
                    "viewer-contact",
                    id = contact.id,
                    kind = words::contact_kind(language, contact.kind)
                )
            }
            Self::Ride(ride) => say!(language, "viewer-ride", id = ride[0].ride),
        }
    }

    /// The one number by which it is judged.
    fn figure(self, language: Language) -> Figure {
        let contact = match self {
            Self::Jump(jump) => {
                let value = if jump.complete { shown(jump.distance, 2) } else { UNKNOWN.into() };
                return Figure {
                    label: say!(language, "column-distance"),
                    value,
                    unit: say!(language, "unit-length"),
                };
            }
            Self::Contact(contact) => contact,
            Self::Ride(ride) => ride.iter().rfind(|one| one.is_slide() && one.has_exit).unwrap_or(&ride[0]),
        };
        let (label, speed) = if contact.is_on_slope() {
            (say!(language, "viewer-exit-3d"), contact.exit_speed_3d)
        } else {
            (say!(language, "viewer-exit"), contact.exit_speed)
        };
        let value = if contact.has_exit { shown(speed, 1) } else { UNKNOWN.into() };
        Figure { label, value, unit: say!(language, "unit-speed") }
    }

    fn note(self, language: Language) -> String {
        let of_contacts = |first: &Contact, seconds: f64| {
            let speed = if first.is_on_slope() { first.entry_speed_3d } else { first.entry_speed };
            say!(
                language,
                "viewer-contact-note",
                speed = shown(speed, 1),
                time = words::clock(language, seconds)
            )
        };
        match self {
            Self::Jump(jump) => {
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
                language.phrases(notes.into_iter().flatten())
            }
            Self::Contact(contact) => of_contacts(contact, contact.duration_s),
            Self::Ride(ride) => {
                let last = &ride[ride.len() - 1];
                of_contacts(&ride[0], last.start_s + last.duration_s - ride[0].start_s)
            }
        }
    }
}

pub(super) fn entry(subject: &Subject<'_>, part: Part) -> Option<Entry> {
    let (found, language) = (Found::of(subject, part)?, subject.language);
    let start_s = subject.analysis.frame(found.indices().start)?.time_s();
    Some(Entry {
        part,
        name: found.name(language),
        figure: found.figure(language),
        note: found.note(language),
        time: say!(language, "viewer-at", time = words::clock(language, start_s)),
    })
}

/// Its figure, as the result of the whole demo.
pub(super) fn as_best(subject: &Subject<'_>, part: Part) -> Option<Figure> {
    let (found, language) = (Found::of(subject, part)?, subject.language);
    let label = match found {
        Found::Jump(jump) => say!(language, "viewer-best-jump", kind = words::jump_type(language, jump)),
        Found::Contact(contact) => {
            say!(language, "viewer-best-contact", kind = words::contact_kind(language, contact.kind))
        }
        Found::Ride(_) => say!(language, "viewer-best-ride"),
    };
    Some(Figure { label, ..found.figure(language) })
}

/// The one row of each table, without its id.
fn readings(title: String, tables: [Table; 2], notes: impl IntoIterator<Item = Block>) -> Block {
    let cells = tables.into_iter().flat_map(|table| {
        table.columns.into_iter().zip(table.rows.into_iter().flat_map(|row| row.cells)).skip(1)
    });
    let items = cells.map(|(column, value)| Reading { label: column.heading, value }).collect();
    Block::section(title, None, [Block::Readings { items }].into_iter().chain(notes).collect())
}

pub(super) fn sheet(demo: &Demo<'_>, part: Part) -> Result<Sheet, Message> {
    let (subject, language) = (demo.subject, demo.language());
    let found = Found::of(subject, part).ok_or_else(no_such_thing)?;
    let title = say!(language, "viewer-figures");
    let mut figures = vec![found.figure(language)];
    let mut kinds = vec![PictureKind::Sheet, PictureKind::Path];
    let (mut blocks, related, objectives): (_, Vec<Part>, _) = match found {
        Found::Jump(jump) => {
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
                vec![Objective::Distance, Objective::Height, Objective::Speed],
            )
        }
        Found::Contact(contact) => {
            let one = || [contact].into_iter();
            let tables = [contacts::table(language, one()), contacts::details(language, one())];
            let notes = contacts::speed_given_up(subject, contact).map(Block::plain).into_iter();
            let notes = notes.chain([Block::paragraph(Role::Aside, say!(language, "viewer-contact-terms"))]);
            let jumps = subject.analysis.jumps().iter().filter(|jump| jump.contacts.contains(&contact.id));
            let ride = contact.is_slide().then_some(Part::Ride(contact.ride));
            let mut objectives = vec![Objective::Speed];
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
        Found::Ride(ride) => {
            let slides = ride.iter().filter(|contact| contact.is_slide());
            (Vec::new(), slides.map(|contact| Part::Contact(contact.id)).collect(), vec![Objective::Speed])
        }
    };
    blocks.retain(|block: &Block| !block.is_empty());
    Ok(Sheet {
        title: found.name(language),
        stretch: ends(&found.indices()),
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
