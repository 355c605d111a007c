//! The report: the viewer, with its answers inside.

use std::collections::BTreeMap;
use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use kzdem_coach::{Comparison, Review};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::blocks::{blocks, paragraph};
use crate::document::{self, Role};
use crate::viewer::{Demo, stored};
use crate::{Coaching, Language, Pairing, Subject, say, words};

/// The page may load nothing, and send nothing.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; \
    img-src data: blob:; base-uri 'none'; form-action 'none'";
/// `web/build` writes these three.
const STYLE: &str = include_str!("../../assets/viewer.min.css");
const SCRIPT: &str = include_str!("../../assets/viewer.min.js");
const LICENCES: &str = include_str!("../../assets/viewer.LICENSE");

/// The report on a demo, with the optimum of its contacts and, given a `pairing`, the race against another.
pub fn report(subject: &Subject<'_>, comparisons: &[Comparison], pairing: Option<&Pairing<'_>>) -> String {
    coached_report(subject, &Coaching::of_contacts(comparisons, &[]), pairing)
}

/// The same, with the best lines of the jumps and rides in `coaching`. `Analysed::report` of the package
/// `kzdem` also draws the map, and searches the run's lines.
pub fn coached_report(subject: &Subject<'_>, coaching: &Coaching, pairing: Option<&Pairing<'_>>) -> String {
    let review = subject.best_run().map(|run| Review::of(subject.analysis, run));
    viewer(&Demo { subject, maps: &[], coaching, review: review.as_ref(), pairing, others: &[] })
}

/// The report on all that `demo` holds. It names no folder and no Steam ID.
#[doc(hidden)]
pub fn viewer(demo: &Demo<'_>) -> String {
    let language = demo.subject.language;
    let title = words::who_and_where(language, demo.subject.analysis.timeline().info());
    let page = html! {
        (DOCTYPE)
        html lang=(language.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { (title) " - kzdem" }
                style { (PreEscaped(STYLE)) }
            }
            body data-version=(env!("CARGO_PKG_VERSION")) {
                div #viewer { (without_script(&demo.subject.shared(language), &title)) }
                pre #notices hidden { (LICENCES) }
                script #words type="application/json" { (PreEscaped(catalogues())) }
                script #answers type="text/plain" { (PreEscaped(packed(&stored::answers(demo)))) }
                script { (PreEscaped(SCRIPT)) }
            }
        }
    };
    page.into_string() + "\n"
}

/// The answer, for a preview that runs no script.
fn without_script(subject: &Subject<'_>, title: &str) -> Markup {
    let language = subject.language;
    html! {
        main.page.still {
            h1 { (title) }
            (blocks(&document::answer(subject, None).blocks))
            @for note in subject.said_warnings() {
                (paragraph(Role::Warning, &say!(language, "page-warning", warning = note.message)))
            }
            (paragraph(Role::Aside, &say!(language, "page-needs-script")))
        }
    }
}

/// The viewer's own words in every language, as JSON that is safe inside a script element.
fn catalogues() -> String {
    let sources: BTreeMap<_, _> =
        Language::ALL.iter().map(|language| (language.code(), language.catalogue("web"))).collect();
    serde_json::json!(sources).to_string().replace('<', "\\u003c")
}

fn packed(bytes: &[u8]) -> String {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::new(4));
    BASE64_STANDARD
        .encode(encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory takes any file"))
}
