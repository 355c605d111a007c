//! One HTML file that works offline.

mod series;

use std::cmp::Reverse;

use html_escape::encode_safe;
use kzdem_analysis::{Comparison, Contact};

use crate::chart::{Chart, Kind, Look};
use crate::digits::{fixed, or_unknown, percent, shown};
use crate::tables::{self, Table};
use crate::text::{comparison, facts};
use crate::{Pairing, Subject, printable, words};

/// The longest contacts get a picture of their path.
const MAX_PICTURES: usize = 20;
/// The page may load nothing, and send nothing.
const POLICY: &str =
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

/// Markup under construction. Text only gets in through `element`, which escapes it.
#[derive(Default)]
struct Markup(String);

impl Markup {
    fn raw(&mut self, markup: &str) {
        self.0 += markup;
    }

    /// `tag` may have attributes.
    fn element(&mut self, tag: &str, text: &str) {
        let name = tag.split(' ').next().unwrap_or(tag);
        self.raw(&format!(
            "<{tag}>{}</{name}>",
            encode_safe(&printable(&text.replace("-\n", "").replace('\n', " ")))
        ));
    }

    /// With `is_linked`, the first cell of each row is a contact's id and leads to it.
    fn table(&mut self, title: &str, table: &Table, is_linked: bool) {
        if table.rows.is_empty() {
            return;
        }
        self.element("h2", title);
        self.raw(&format!(
            r#"<div class="scroll" tabindex="0"><table{}><thead><tr>"#,
            if is_linked { r#" id="contacts""# } else { "" }
        ));
        let class = |at: usize| if table.headings[at].1 { r#" class="words""# } else { "" };
        for (at, (heading, _)) in table.headings.iter().enumerate() {
            self.raw(&format!(r#"<th scope="col"{}>"#, class(at)));
            self.element("button", heading);
            self.raw("</th>");
        }
        self.raw("</tr></thead><tbody>");
        for row in &table.rows {
            self.raw("<tr>");
            for (at, cell) in row.iter().enumerate() {
                self.raw(&format!("<td{}>", class(at)));
                let tag = if is_linked && at == 0 {
                    format!(r##"a href="#contact-{}""##, encode_safe(cell))
                } else {
                    "span".into()
                };
                self.element(&tag, cell);
                self.raw("</td>");
            }
            self.raw("</tr>\n");
        }
        self.raw("</tbody></table></div>\n");
    }

    fn list(&mut self, items: &[String]) {
        self.raw("<ul>");
        items.iter().for_each(|item| self.element("li", item));
        self.raw("</ul>\n");
    }

    /// In both themes; the style sheet shows one.
    fn chart(&mut self, chart: &Chart, description: &str) {
        for (class, is_dark) in [("light", false), ("dark", true)] {
            let svg = chart.svg(&Look::default().dark(is_dark));
            self.raw(&format!(
                r#"<div class="chart scroll {class}" role="img" aria-label="{}">{svg}</div>"#,
                encode_safe(description)
            ));
        }
    }
}

fn contact_table(rows: &[(&Contact, Option<&Comparison>)]) -> Table {
    let best =
        |comparison: &Option<&Comparison>, cell: fn(&Comparison) -> String| or_unknown(comparison.map(cell));
    Table::new(
        rows,
        &[
            ("#", &|(contact, _)| contact.id.to_string()),
            ("<What", &|(contact, _)| words::contact_kind(contact.kind).into()),
            ("Time, s", &|(contact, _)| fixed(contact.start_s, 2)),
            ("Tilt", &|(contact, _)| shown(contact.tilt_deg, 2) + "°"),
            ("Speed in", &|(contact, _)| shown(contact.entry_speed, 1)),
            ("Speed out", &|(contact, _)| shown(contact.exit_speed, 1)),
            ("You", &|(_, comparison)| best(comparison, |best| fixed(best.player, 1))),
            ("Optimum", &|(_, comparison)| best(comparison, |best| fixed(best.optimum.value, 1))),
            ("Lost", &|(_, comparison)| best(comparison, |best| fixed(best.difference(), 1))),
            ("Efficiency", &|(_, comparison)| {
                best(comparison, |best| or_unknown(best.efficiency.map(percent)))
            }),
            ("<Advice", &|(contact, comparison)| {
                comparison
                    .and_then(|best| words::advice(best, contact).into_iter().next())
                    .unwrap_or_default()
            }),
        ],
    )
}

fn contact_sections(page: &mut Markup, subject: &Subject<'_>, rows: &[(&Contact, Option<&Comparison>)]) {
    let mut longest: Vec<&Contact> = rows.iter().map(|(contact, _)| *contact).collect();
    longest.sort_by_key(|contact| Reverse(contact.indices.len()));
    longest.truncate(MAX_PICTURES);
    for &(contact, best) in rows {
        page.raw(&format!(r#"<section class="contact" id="details-{}" hidden>"#, contact.id));
        page.element(
            "h2",
            &format!(
                "#{} {}, {}",
                contact.id,
                words::contact_kind(contact.kind),
                words::frames(contact.first_frame, contact.last_frame)
            ),
        );
        match best {
            Some(best) => {
                page.list(&[comparison::details(best, contact), words::advice(best, contact)].concat())
            }
            None => page.element(
                "p",
                "It has no optimum: some of its frames are missing from the demo or unexplained.",
            ),
        }
        if longest.iter().any(|long| long.id == contact.id)
            && let Ok(chart) = Chart::of_frames(
                subject,
                contact.indices.clone(),
                Kind::Path,
                best.map_or(&[], std::slice::from_ref),
            )
        {
            page.chart(&chart, "The line from above and on the surface");
        }
        page.raw("</section>\n");
    }
}

fn race_section(page: &mut Markup, pairing: &Pairing<'_>) {
    page.element("h2", &format!("Against {}", pairing.subjects[1].who_and_where()));
    page.element(
        "p",
        &format!("{} The other demo is {}.", comparison::outcome(pairing), pairing.subjects[1].file_name()),
    );
    page.chart(&Chart::of_race(pairing), "Time gained and lost along the run");
    page.table("Costliest sections", &tables::sections(pairing.race.costliest().into_iter().take(3)), false);
    page.table("Along the run", &tables::sections(pairing.race.sections.iter()), false);
    page.table("Shared contacts (yours / theirs)", &tables::shared_contacts(pairing), false);
}

/// The report on a demo, with the optimum of its contacts and, given a `pairing`, the race against another.
pub fn report(subject: &Subject<'_>, comparisons: &[Comparison], pairing: Option<&Pairing<'_>>) -> String {
    let (analysis, mut page) = (subject.analysis, Markup::default());
    page.raw(&format!(
        r#"<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}"><link rel="icon" href="data:,">"#
    ));
    page.element("title", &format!("{} - kzdem", subject.who_and_where()));
    page.raw(concat!(
        "<style>",
        include_str!("../../assets/uPlot.min.css"),
        include_str!("../../assets/report.css"),
        "</style></head><body><main>"
    ));
    page.element("h1", &subject.who_and_where());
    page.element("p", &format!("{}: {}", subject.file_name(), facts::headline(analysis.info())));
    page.list(&facts::all(subject));
    subject
        .warnings
        .iter()
        .for_each(|note| page.element(r#"p class="warning""#, &format!("Warning: {}.", note.message)));
    pairing.iter().for_each(|pairing| race_section(&mut page, pairing));

    let comparison =
        |contact: &Contact| comparisons.iter().find(|comparison| comparison.contact == contact.id);
    let rows: Vec<_> = subject.main_contacts().map(|contact| (contact, comparison(contact))).collect();
    page.table("Contacts", &contact_table(&rows), true);
    let legend = format!(
        "Speeds are in u/s. You and Optimum are the 3-D speed at the exit of a ramp, or the speed along a wall. {}",
        comparison::ASSUMPTION
    );
    page.element(r#"p class="aside""#, &if rows.is_empty() { facts::no_contacts(subject) } else { legend });

    page.raw(include_str!("../../assets/timelines.html"));
    if analysis.frames().len() > series::MAX_FRAMES && subject.range.is_none() {
        page.element(r#"p class="aside""#, "This demo is long, so between contacts only the fastest of every few frames is shown. --time or --frames gives a part in full.");
    }
    contact_sections(&mut page, subject, &rows);

    page.table("Inside the contacts", &tables::contact_details(subject.main_contacts()), false);
    page.table(
        "Practice (exit speeds of the tries at one surface; on a ramp, in 3-D)",
        &tables::practice(subject, &analysis.practice()),
        false,
    );
    page.table("Jumps", &tables::jumps(subject.jumps()), false);
    page.table(
        "Inside the notable jumps",
        &tables::jump_details(subject.jumps().filter(|jump| jump.is_notable())),
        false,
    );
    page.table("Bugs", &tables::bugs(&analysis.bugs()), false);
    page.table("Server settings", &tables::settings(&analysis.conditions(subject.judged_indices())), false);
    page.element(
        r#"p class="aside""#,
        concat!("Made by kzdem ", env!("CARGO_PKG_VERSION"), ". The timelines are drawn by uPlot."),
    );
    page.raw(&format!(
        r#"</main><script id="series" type="application/json">{}</script>"#,
        series::json(subject)
    ));
    page.raw(concat!(
        "<script>/*",
        include_str!("../../assets/uPlot.LICENSE"),
        "*/",
        include_str!("../../assets/uPlot.min.js"),
        "</script>"
    ));
    page.raw(concat!(
        r#"<script type="module">"#,
        include_str!("../../assets/report.js"),
        "</script></body></html>\n"
    ));
    page.0
}
