//! The result of `compare` with two demos: one run against another.

use kzdem_analysis::Contact;
use kzdem_analysis::Part;
use kzdem_coach::{Delay, DelayCause, Race, Section};

use super::model::{Block, Document};
use super::place;
use super::table::{Columns, Table};
use crate::digits::{fixed, or_unknown, percent, round, shown, signed};
use crate::language::Language;
use crate::safe::printable;
use crate::subject::{Pairing, Subject};
use crate::{say, words};

const COSTLIEST_PLACES: usize = 5;
/// A cause is named in a sentence, or in the list of places, if it has this share of the largest.
const MIN_SHARE: f64 = 0.01;

/// One run against another, in the language of the first.
pub fn race(pairing: &Pairing<'_>) -> Document {
    let language = pairing.language();
    let [own, other] = pairing.subjects;
    let who = |subject: &Subject<'_>| words::who_and_where(language, subject.info());
    let demos = vec![
        say!(language, "race-you", who = who(own), file = printable(&own.selection.file)),
        say!(language, "race-they", who = who(other), file = printable(&other.selection.file)),
    ];
    let mut blocks = vec![Block::plain(outcome(pairing))];
    blocks.extend(reasons(pairing).into_iter().map(Block::plain));
    blocks.push(Block::group(vec![Block::List { items: demos }]));
    blocks.extend(tables(pairing).map(Block::from));
    Document::new(language, blocks)
}

/// One sentence on who is ahead.
pub fn outcome(pairing: &Pairing<'_>) -> String {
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

/// What one run did that the other did not.
pub fn cause(language: Language, delay: &Delay) -> String {
    match (delay.cause, delay.seconds > 0.0) {
        (DelayCause::Retry, true) => say!(language, "delay-retry"),
        (DelayCause::Retry, false) => say!(language, "delay-their-retry"),
        (DelayCause::Backtrack, true) => say!(language, "delay-backtrack"),
        (DelayCause::Backtrack, false) => say!(language, "delay-their-backtrack"),
        (DelayCause::Stop, true) => say!(language, "delay-stop"),
        (DelayCause::Stop, false) => say!(language, "delay-their-stop"),
        (DelayCause::Path, true) => say!(language, "delay-longer-path"),
        (DelayCause::Path, false) => say!(language, "delay-shorter-path"),
        (_, true) => say!(language, "delay-lower-speed"),
        (_, false) => say!(language, "delay-higher-speed"),
    }
}

/// The largest of `delays` either way, without those that are small beside it.
fn weighty(mut delays: Vec<Delay>) -> Vec<Delay> {
    delays.sort_by(|a, b| b.seconds.abs().total_cmp(&a.seconds.abs()));
    let least_s = delays.first().map_or(0.0, |largest| MIN_SHARE * largest.seconds.abs());
    delays.retain(|delay| delay.seconds.abs() >= least_s);
    delays
}

/// Sentences on what the time was lost to and gained by, and on the sum of best.
pub fn reasons(pairing: &Pairing<'_>) -> Vec<String> {
    let language = pairing.language();
    let delays = weighty(pairing.race.causes());
    let listed = |is_loss: bool| {
        let item = |delay: &Delay| {
            say!(
                language,
                "race-cause",
                cause = cause(language, delay),
                seconds = fixed(delay.seconds.abs(), 2)
            )
        };
        let items = delays.iter().filter(|delay| (delay.seconds > 0.0) == is_loss).map(item);
        items.reduce(|first, next| say!(language, "race-causes", first, next))
    };
    let time = words::clock(language, pairing.race.sum_of_best_s());
    [
        listed(true).map(|causes| say!(language, "race-lost-to", causes)),
        listed(false).map(|causes| say!(language, "race-gained-by", causes)),
        Some(say!(language, "race-sum-of-best", time)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

pub(crate) fn tables(pairing: &Pairing<'_>) -> [Table; 3] {
    [costliest(pairing), sections(pairing), shared_contacts(pairing)]
}

/// The losses that are listed as the costliest, in their order.
pub fn costliest_delays(race: &Race) -> Vec<Delay> {
    weighty(race.losses()).into_iter().take(COSTLIEST_PLACES).collect()
}

fn costliest(pairing: &Pairing<'_>) -> Table {
    let language = pairing.language();
    Columns::of(language, costliest_delays(pairing.race))
        .anchored(|delay| Part::from(delay.indices()))
        .figures(say!(language, "column-lost-time"), |delay| fixed(delay.seconds, 2))
        .words(say!(language, "column-why"), |delay| cause(language, &delay))
        .figures(say!(language, "column-from-timer"), |delay| place::timer(delay.place.timer_s))
        .words(say!(language, "column-near"), |delay| place::near(language, &delay.place))
        .figures(say!(language, "column-frame"), |delay| delay.place.frame.to_string())
        .titled(say!(language, "race-costliest-title"))
}

/// The cause that did most towards what the section lost or gained.
pub fn main_cause(section: &Section) -> Option<Delay> {
    let (causes, lost_s) = (section.causes(), round(section.lost_s(), 2));
    (if lost_s > 0.0 { causes.first() } else { causes.last() }).filter(|_| lost_s != 0.0).copied()
}

/// A failed try keeps up with the other run until it falls, so its cause may lie in an earlier section.
fn mostly(language: Language, section: &Section, delay: &Delay) -> String {
    let cause = cause(language, delay);
    let is_own_event = delay.seconds > 0.0 && !matches!(delay.cause, DelayCause::Path | DelayCause::Speed);
    if is_own_event && delay.place.index < section.from.indices[0] {
        return say!(language, "race-cause-from", cause, time = place::timer(delay.place.timer_s));
    }
    cause
}

fn sections(pairing: &Pairing<'_>) -> Table {
    let language = pairing.language();
    let times = |section: &Section, side: usize| {
        format!("{}-{}", place::timer(section.from.times_s[side]), place::timer(section.to.times_s[side]))
    };
    Columns::of(language, &pairing.race.sections)
        .anchored(|section| Part::Stretch(section.from.indices[0], section.to.indices[0] + 1))
        .figures(say!(language, "column-your-time"), |section| times(section, 0))
        .figures(say!(language, "column-their-time"), |section| times(section, 1))
        .words(say!(language, "column-starts-near"), |section| place::near(language, &section.start))
        .figures(say!(language, "column-lost-time"), |section| signed(section.lost_s(), 2))
        .figures(say!(language, "column-behind"), |section| signed(section.to.behind_s(), 2))
        .words(say!(language, "column-mostly"), |section| {
            main_cause(section).map(|delay| mostly(language, section, &delay)).unwrap_or_default()
        })
        .titled(say!(language, "race-sections-title"))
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
        .anchored(|[(own, _), _]| Part::Contact(own.id))
        .figures("#", |sides| both(sides, |(contact, _)| contact.id.to_string()))
        .words(say!(language, "column-what"), |[(own, _), _]| words::contact_kind(language, own.kind))
        .figures(heading(say!(language, "column-speed-in")), |sides| {
            both(sides, |(contact, _)| or_unknown(contact.has_entry.then(|| shown(contact.entry_speed, 1))))
        })
        .figures(heading(say!(language, "column-speed-out")), |sides| {
            both(sides, |(contact, _)| or_unknown(contact.has_exit.then(|| shown(contact.exit_speed, 1))))
        })
        .figures(heading(say!(language, "column-upward-out")), |sides| {
            both(sides, |(contact, _)| or_unknown(contact.has_exit.then(|| shown(contact.exit_vz, 0))))
        })
        .figures(heading(say!(language, "column-mean-u")), |sides| {
            both(sides, |(contact, _)| or_unknown(contact.mean_u_deg.map(|u| fixed(u, 1))))
        })
        .figures(heading(say!(language, "column-efficiency")), |sides| {
            both(sides, |(_, efficiency)| or_unknown(efficiency.map(percent)))
        })
        .titled(say!(language, "race-contacts-title"))
}
