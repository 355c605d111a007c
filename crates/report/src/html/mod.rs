//! One HTML file that works offline.

mod blocks;
mod index;
mod series;

use std::cmp::Reverse;

use kzdem_analysis::{Comparison, Contact};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::chart::{Chart, Kind, Look};
use crate::coaching::Coaching;
use crate::document::coaching::{jump_section, left_out, line_notes, ride_section};
use crate::document::{Block, Document, Role, comparison, contacts, facts, jumps, race};
use crate::language::Language;
use crate::subject::{Pairing, Subject};
use crate::{say, words};
use blocks::{block, paragraph, table};
pub use index::{INDEX_MARK, index};

/// The longest contacts get a picture of their path.
const MAX_PICTURES: usize = 20;
/// So do the best jumps.
const MAX_JUMP_PICTURES: usize = 3;
/// The page may load nothing, and send nothing.
const POLICY: &str =
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";
const STYLE: &str =
    concat!(include_str!("../../assets/uPlot.min.css"), include_str!("../../assets/report.css"));
const UPLOT: &str = concat!(
    "/*",
    include_str!("../../assets/uPlot.LICENSE"),
    "*/",
    include_str!("../../assets/uPlot.min.js")
);
const SCRIPT: &str = include_str!("../../assets/report.js");

/// A document as an `article` element, to put in a page of one's own.
pub fn render(document: &Document) -> String {
    html! { article lang=(document.language.tag()) { (blocks::blocks(&document.blocks)) } }.into_string()
}

/// The report on a demo, with the optimum of its contacts and, given a `pairing`, the race against another.
pub fn report(subject: &Subject<'_>, comparisons: &[Comparison], pairing: Option<&Pairing<'_>>) -> String {
    coached_report(subject, &Coaching::of_contacts(comparisons, &[]), pairing)
}

/// The same, which starts with the best lines of the jumps and rides in `coaching`.
pub fn coached_report(subject: &Subject<'_>, coaching: &Coaching, pairing: Option<&Pairing<'_>>) -> String {
    let language = subject.language;
    let who = words::who_and_where(language, subject.analysis.info());
    let comparison = |contact: &Contact| coaching.contacts.iter().find(|best| best.contact == contact.id);
    let mut rows: Vec<_> = subject.main_contacts().map(|contact| (contact, comparison(contact))).collect();
    rows.retain(|(contact, best)| contact.notable || best.is_some());
    rows.sort_by(|a, b| a.0.best_first(b.0));
    let listed: Vec<&Contact> = rows.iter().map(|(contact, _)| *contact).collect();
    let page = html! {
        (DOCTYPE)
        html lang=(language.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { (who) " - kzdem" }
                style { (PreEscaped(STYLE)) }
            }
            body {
                main {
                    h1 { (who) }
                    (opening(subject))
                    @if let Some(pairing) = pairing { (race_section(pairing)) }
                    (best_lines(subject, coaching))
                    (contact_index(subject, &rows, &coaching.contacts))
                    (timelines(subject))
                    (contact_sections(subject, &rows))
                    (closing_tables(subject, &listed))
                    p.aside { (say!(language, "page-credit", version = env!("CARGO_PKG_VERSION"))) }
                }
                script #series type="application/json" { (PreEscaped(series::json(subject, &listed))) }
                script { (PreEscaped(UPLOT)) }
                script type="module" { (PreEscaped(SCRIPT)) }
            }
        }
    };
    page.into_string() + "\n"
}

fn opening(subject: &Subject<'_>) -> Markup {
    let language = subject.language;
    let headline = facts::headline(language, subject.analysis.info());
    html! {
        (paragraph(Role::Plain, &say!(language, "page-file", file = subject.file_name(), headline)))
        (block(&Block::List { items: facts::all(subject) }))
        @for note in subject.said_warnings() {
            (paragraph(Role::Warning, &say!(language, "page-warning", warning = note.message)))
        }
    }
}

/// In both themes; the style sheet shows one.
fn picture(chart: &Chart, description: &str) -> Markup {
    html! {
        @for (theme, is_dark) in [("light", false), ("dark", true)] {
            div.chart.scroll.(theme) role="img" aria-label=(description) {
                (PreEscaped(chart.svg(&Look::default().dark(is_dark))))
            }
        }
    }
}

fn race_section(pairing: &Pairing<'_>) -> Markup {
    let language = pairing.language();
    let other = pairing.subjects[1];
    let sentences = [race::outcome(pairing)].into_iter().chain(race::reasons(pairing)).chain([say!(
        language,
        "page-other-demo",
        file = other.file_name()
    )]);
    html! {
        h2 { (say!(language, "page-against", who = words::who_and_where(language, other.analysis.info()))) }
        (paragraph(Role::Plain, &language.paragraph(sentences)))
        (picture(&Chart::of_race(pairing), &say!(language, "page-race-picture")))
        @for content in race::tables(pairing) { (table(&content)) }
    }
}

fn best_lines(subject: &Subject<'_>, coaching: &Coaching) -> Markup {
    let language = subject.language;
    html! {
        @for (at, (best, jump)) in coaching.jumps_of(subject).into_iter().enumerate() {
            (block(&jump_section(subject, jump, best)))
            @if at < MAX_JUMP_PICTURES {
                @if let Ok(chart) = Chart::of_jump(subject, best) {
                    (picture(&chart, &say!(language, "page-jump-picture")))
                }
            }
        }
        @for ride in &coaching.rides { (block(&ride_section(subject, ride))) }
        (blocks::blocks(&left_out(language, coaching)))
        @for note in line_notes(subject, coaching) { (paragraph(Role::Aside, &note)) }
    }
}

fn contact_index(
    subject: &Subject<'_>,
    rows: &[(&Contact, Option<&Comparison>)],
    comparisons: &[Comparison],
) -> Markup {
    let language = subject.language;
    let legend = if rows.is_empty() {
        contacts::none_found(subject)
    } else {
        let notes = comparison::notes(subject, comparisons);
        language.paragraph([say!(language, "page-contacts-legend")].into_iter().chain(notes))
    };
    html! {
        (blocks::contact_index(&comparison::overview(language, rows)))
        (paragraph(Role::Aside, &legend))
    }
}

/// Each button does what its key does.
fn buttons(language: Language) -> [(&'static str, String); 5] {
    [
        ("+", say!(language, "page-zoom-in")),
        ("-", say!(language, "page-zoom-out")),
        ("PageUp", say!(language, "page-earlier")),
        ("PageDown", say!(language, "page-later")),
        ("0", say!(language, "page-whole-demo")),
    ]
}

/// The frame that the script fills.
fn timelines(subject: &Subject<'_>) -> Markup {
    let language = subject.language;
    let title = say!(language, "page-timelines");
    html! {
        section #timelines {
            h2 { (title) }
            div.tools {
                @for (key, label) in buttons(language) { button data-key=(key) { (label) } " " }
                output #shown {}
            }
            div.beside {
                div #plots tabindex="0" role="group" aria-label=(title) aria-describedby="hint" {}
                dl #values aria-label=(say!(language, "page-values")) {}
            }
            p.aside #hint { (say!(language, "page-hint")) }
        }
        @if subject.analysis.frames().len() > series::MAX_FRAMES && subject.range.is_none() {
            p.aside { (say!(language, "page-thinned")) }
        }
    }
}

/// The script shows one of them at a time.
fn contact_sections(subject: &Subject<'_>, rows: &[(&Contact, Option<&Comparison>)]) -> Markup {
    let language = subject.language;
    let mut longest: Vec<&Contact> = rows.iter().map(|(contact, _)| *contact).collect();
    longest.sort_by_key(|contact| Reverse(contact.indices.len()));
    longest.truncate(MAX_PICTURES);
    let path = |contact: &Contact, best: Option<&Comparison>| {
        longest.iter().find(|long| long.id == contact.id)?;
        Chart::of_frames(subject, contact.indices.clone(), Kind::Path, best.map_or(&[], std::slice::from_ref))
            .ok()
    };
    html! {
        @for &(contact, best) in rows {
            section.contact id={ "details-" (contact.id) } hidden {
                (block(&comparison::section(language, contact, best)))
                @if let Some(chart) = path(contact, best) {
                    (picture(&chart, &say!(language, "page-path-picture")))
                }
            }
        }
    }
}

fn closing_tables(subject: &Subject<'_>, listed: &[&Contact]) -> Markup {
    let language = subject.language;
    let mut details = contacts::details(language, listed.iter().copied());
    details.title = say!(language, "page-contact-details");
    let notable = subject.jumps().filter(|jump| jump.is_notable());
    let tables = [
        details,
        crate::document::practice::summary(subject),
        jumps::table(language, say!(language, "jumps-title"), subject.jumps()),
        jumps::details(language, say!(language, "page-jump-details"), notable),
        jumps::bugs(language, &subject.bugs()),
        facts::settings(language, &subject.analysis.conditions(subject.judged_indices())),
    ];
    html! { @for content in &tables { (table(content)) } }
}
