//! The result of `compare` with two demos: one run against another.

use kzdem_analysis::{Contact, Section};

use super::model::{Block, Document};
use super::table::{Anchor, Columns, Table};
use crate::digits::{coordinates, fixed, or_unknown, percent, round, shown, signed};
use crate::language::Language;
use crate::safe::printable;
use crate::subject::{Pairing, Subject};
use crate::{say, words};

const COSTLIEST_SECTIONS: usize = 3;

/// One run against another, in the language of the first.
pub fn race(pairing: &Pairing<'_>) -> Document {
    let language = pairing.language();
    let [own, other] = pairing.subjects;
    let who = |subject: &Subject<'_>| words::who_and_where(language, subject.analysis.info());
    let demos = vec![
        say!(language, "race-you", who = who(own), file = printable(&own.file)),
        say!(language, "race-they", who = who(other), file = printable(&other.file)),
    ];
    let mut blocks = vec![Block::List { items: demos }, Block::plain(outcome(pairing))];
    blocks.extend(tables(pairing).map(Block::from));
    Document::new(language, blocks)
}

/// One sentence on who is ahead.
pub(crate) fn outcome(pairing: &Pairing<'_>) -> String {
    let language = pairing.language();
    let race = pairing.race;
    let clocks = race.splits.last().map(|split| split.times_s.map(|time_s| words::clock(language, time_s)));
    let [own, other] = clocks.unwrap_or_default();
    let stretch = if race.is_timed { "run" } else { "shared" };
    let behind_s = round(race.behind_s(), 2);
    let gap = fixed(behind_s.abs(), 2);
    if behind_s > 0.0 {
        say!(language, "race-behind", gap, stretch, own, other)
    } else if behind_s < 0.0 {
        say!(language, "race-ahead", gap, stretch, own, other)
    } else {
        say!(language, "race-level", stretch, own, other)
    }
}

pub(crate) fn tables(pairing: &Pairing<'_>) -> [Table; 3] {
    let language = pairing.language();
    let costliest = pairing.race.costliest().into_iter().take(COSTLIEST_SECTIONS);
    [
        sections(language, say!(language, "race-costliest-title"), costliest),
        sections(language, say!(language, "race-sections-title"), pairing.race.sections.iter()),
        shared_contacts(pairing),
    ]
}

fn sections<'a>(language: Language, title: String, sections: impl Iterator<Item = &'a Section>) -> Table {
    let times = |section: &Section, side: usize| {
        format!("{}-{}", fixed(section.from.times_s[side], 2), fixed(section.to.times_s[side], 2))
    };
    let frames = |section: &Section| format!("{}-{}", section.from.frames[0], section.to.frames[0]);
    Columns::of(language, sections)
        .anchored(|section| Anchor::Frames(section.from.frames[0], section.to.frames[0]))
        .figures(say!(language, "column-your-time"), |section| times(section, 0))
        .figures(say!(language, "column-their-time"), |section| times(section, 1))
        .figures(say!(language, "column-your-frames"), frames)
        .figures(say!(language, "column-lost-time"), |section| signed(section.lost_s(), 2))
        .figures(say!(language, "column-behind"), |section| signed(section.to.behind_s(), 2))
        .words(say!(language, "column-starts-at"), |section| coordinates(section.from.origin))
        .titled(title)
}

/// A contact with its efficiency.
type Side<'a> = (&'a Contact, Option<f64>);

fn both(sides: [Side<'_>; 2], cell: fn(Side<'_>) -> String) -> String {
    sides.map(cell).join(" / ")
}

fn shared_contacts(pairing: &Pairing<'_>) -> Table {
    let language = pairing.language();
    // These cells are wide, so their headings need no break.
    let heading = |heading: String| language.unbroken(&heading);
    Columns::of(language, pairing.shared_contacts())
        .anchored(|[(own, _), _]| Anchor::Contact(own.id))
        .figures("#", |sides| both(sides, |(contact, _)| contact.id.to_string()))
        .words(say!(language, "column-what"), |[(own, _), _]| words::contact_kind(language, own.kind))
        .figures(heading(say!(language, "column-speed-in")), |sides| {
            both(sides, |(contact, _)| shown(contact.entry_speed, 1))
        })
        .figures(heading(say!(language, "column-speed-out")), |sides| {
            both(sides, |(contact, _)| shown(contact.exit_speed, 1))
        })
        .figures(heading(say!(language, "column-upward-out")), |sides| {
            both(sides, |(contact, _)| shown(contact.exit_vz, 0))
        })
        .figures(heading(say!(language, "column-mean-u")), |sides| {
            both(sides, |(contact, _)| or_unknown(contact.mean_u_deg.map(|u| fixed(u, 1))))
        })
        .figures(heading(say!(language, "column-efficiency")), |sides| {
            both(sides, |(_, efficiency)| or_unknown(efficiency.map(percent)))
        })
        .titled(say!(language, "race-contacts-title"))
}
