//! The report: the viewer, with its answers inside.

use std::collections::BTreeMap;
use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use kzdem_coach::{Conclusion, Hint};
use kzdem_report::document::answer;
use kzdem_report::{Language, Subject, printable, say, words};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::demo::Demo;
use crate::{stored, summary};

/// The page may load nothing, and send nothing.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; \
    img-src data: blob:; base-uri 'none'; form-action 'none'";
/// `web/build` writes these three.
const STYLE: &str = include_str!("../../assets/viewer.min.css");
const SCRIPT: &str = include_str!("../../assets/viewer.min.js");
const LICENCES: &str = include_str!("../../assets/viewer.LICENSE");

/// The report on all that `demo` holds, and on what is on its sender's `screen`.
pub(crate) fn report(demo: &Demo<'_>, screen: Option<&stored::Screen<'_>>) -> String {
    let language = demo.subject.language;
    let title = words::who_and_where(language, demo.subject.info());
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
                div #viewer { (without_script(&demo.subject.shared(language), demo.hint, &title)) }
                pre #notices hidden { (LICENCES) }
                script #words type="application/json" { (PreEscaped(catalogues())) }
                script #answers type="text/plain" { (PreEscaped(packed(&stored::answers(demo, screen)))) }
                script { (PreEscaped(SCRIPT)) }
            }
        }
    };
    page.into_string() + "\n"
}

/// The answer, for a preview that runs no script.
fn without_script(subject: &Subject<'_>, hint: Option<&Hint>, title: &str) -> Markup {
    let results = answer::results(subject, &Conclusion::of(&subject.selection), false);
    html! {
        main.page.still {
            h1 { (title) }
            ul { @for (_, result) in results { li { (printable(&result)) } } }
            @if let Some(hint) = hint { p.tip { (printable(&answer::first_change(subject, hint))) } }
            @for doubt in summary::doubts(subject) { p.warning { (doubt) } }
            p.aside { (say!(subject.language, "page-needs-script")) }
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
