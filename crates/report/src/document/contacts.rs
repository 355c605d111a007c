//! The tables of contacts.

use kzdem_analysis::Part;
use kzdem_analysis::{Contact, ContactKind, Estimate};

use super::table::{Columns, Table};
use crate::digits::{fixed, percent, shown, signed};
use crate::language::Language;
use crate::subject::Subject;
use crate::{say, words};

/// A smaller fall from a contact's top speed, in u/s, is not worth a sentence.
pub(super) const MIN_GIVEN_UP_SPEED: f64 = 5.0;
/// A WallRun leads into a jump that takes off within this many frames.
const MAX_TAKEOFF_FRAMES: usize = 5;

pub fn table<'a>(language: Language, contacts: impl Iterator<Item = &'a Contact>) -> Table {
    let tilt = |contact: &Contact| {
        if contact.is_on_slope() {
            shown(contact.tilt_deg, 3) + "°"
        } else {
            say!(language, "contacts-wall")
        }
    };
    let at_entry = |contact: &Contact, value: Estimate| contact.has_entry.then(|| shown(value, 1));
    let at_exit = |contact: &Contact, value: Estimate| contact.has_exit.then(|| shown(value, 1));
    let top_speed = |contact: &Contact| (!contact.is_on_slope()).then(|| shown(contact.fastest.speed, 1));
    // A run on the ground has no use for the two columns about height.
    let is_airborne = |contact: &Contact| contact.kind != ContactKind::WallRun;
    Columns::of(language, contacts)
        .anchored(|contact| Part::Contact(contact.id))
        .figures("#", |contact| contact.id.to_string())
        .words(say!(language, "column-what"), |contact| words::contact_kind(language, contact.kind))
        .words(say!(language, "column-side"), |contact| words::side(language, contact.side))
        .figures(say!(language, "column-time"), |contact| fixed(contact.start_s, 2))
        .figures(say!(language, "column-frames"), frame_span)
        .figures(say!(language, "column-tilt"), tilt)
        .figures(say!(language, "column-speed-in"), |contact| at_entry(contact, contact.entry_speed))
        .figures(say!(language, "column-entry-loss"), |contact| at_entry(contact, contact.entry_loss))
        .figures(say!(language, "column-top-speed"), top_speed)
        .figures(say!(language, "column-speed-out"), |contact| at_exit(contact, contact.exit_speed))
        .figures(say!(language, "column-upward-out"), |contact| {
            at_exit(contact, contact.exit_vz).filter(|_| is_airborne(contact))
        })
        .figures(say!(language, "column-height-gained"), |contact| {
            (contact.complete && is_airborne(contact)).then(|| signed(contact.height_gain.value, 1))
        })
        .words(say!(language, "column-note"), |contact| match contact {
            Contact { ends_in_ramp_bug: true, .. } => say!(language, "contact-ramp-bug"),
            Contact { complete: false, .. } => say!(language, "cut-off"),
            _ => String::new(),
        })
        .titled(say!(language, "contacts-title"))
}

fn frame_span(contact: &Contact) -> String {
    format!("{}-{}", contact.first_frame, contact.last_frame)
}

pub fn details<'a>(language: Language, contacts: impl Iterator<Item = &'a Contact>) -> Table {
    let on_slope = |contact: &Contact, value: Estimate| contact.is_on_slope().then(|| shown(value, 1));
    let ramp_size = |contact: &Contact| {
        let face = contact.face.as_ref().filter(|_| contact.is_on_slope())?;
        Some(format!("{} x {}", fixed(face.height(), 0), fixed(face.depth(), 0)))
    };
    Columns::of(language, contacts)
        .anchored(|contact| Part::Contact(contact.id))
        .figures("#", |contact| contact.id.to_string())
        .figures(say!(language, "column-ride"), |contact| contact.ride.to_string())
        .figures(say!(language, "column-mean-u"), |contact| contact.mean_u_deg.map(|u| fixed(u, 1) + "°"))
        .figures(say!(language, "column-faster"), |contact| percent(contact.trends.gain))
        .figures(say!(language, "column-slower"), |contact| percent(contact.trends.loss))
        .figures(say!(language, "column-key-gained"), |contact| {
            contact.is_on_slope().then(|| percent(contact.zones.gain))
        })
        .figures(say!(language, "column-dead"), |contact| percent(contact.zones.dead))
        .figures(say!(language, "column-no-key"), |contact| {
            percent(contact.zones.no_key - contact.zones.opposed_keys)
        })
        .figures("A+D", |contact| {
            (contact.zones.opposed_keys > 0.0).then(|| percent(contact.zones.opposed_keys))
        })
        .figures(say!(language, "column-lowest-z"), |contact| on_slope(contact, contact.lowest.z))
        .figures(say!(language, "column-speed-there"), |contact| on_slope(contact, contact.lowest.speed))
        .figures(say!(language, "column-top-z"), |contact| on_slope(contact, contact.highest.z))
        .figures(say!(language, "column-speed-there"), |contact| on_slope(contact, contact.highest.speed))
        .figures(say!(language, "column-ramp-size"), ramp_size)
        .figures(say!(language, "column-corridor"), |contact| {
            contact.corridor_width.map(|width| fixed(width, 1))
        })
        .titled(say!(language, "contacts-details-title"))
}

/// What a player paid at the end of a notable WallRun, such as for turning early into the jump that follows.
pub fn speed_given_up(subject: &Subject<'_>, contact: &Contact) -> Option<String> {
    let language = subject.language;
    let mut next_frames =
        subject.analysis().frames_in(contact.indices.end..contact.indices.end + MAX_TAKEOFF_FRAMES);
    let given_up = contact.fastest.speed - contact.exit_speed;
    let is_told =
        contact.notable && contact.kind == ContactKind::WallRun && next_frames.any(|frame| frame.jumped());
    (is_told && given_up.value >= MIN_GIVEN_UP_SPEED).then(|| {
        say!(
            language,
            "contacts-given-up",
            contact = contact.id,
            top = shown(contact.fastest.speed, 1),
            frame = contact.fastest.frame,
            lost = shown(given_up, 1),
        )
    })
}

/// One sentence for a demo without notable contacts. If it has none at all, it says how much could be checked.
pub fn none_found(subject: &Subject<'_>) -> String {
    if subject.selection.main_contacts().next().is_some() {
        return say!(subject.language, "contacts-none-notable");
    }
    let coverage = subject.selection.coverage();
    say!(subject.language, "contacts-none", checked = coverage.explained, frames = coverage.frames)
}
