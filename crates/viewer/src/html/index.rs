//! The moderator's sheet as one page, which links to the reports beside it.

use std::fmt::Write;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use kzdem_report::Language;
use kzdem_report::digits::{UNKNOWN, fixed};
use kzdem_report::document::sheet::Sheet;
use kzdem_report::safe::{printable, shortened};
use kzdem_report::say;
use kzdem_report::sheet::{Measured, SheetRow, short_names};
use kzdem_report::words::{self, clock};

/// Stands near the start of every index, so that one can be told from somebody's own page.
pub const INDEX_MARK: &str = r#"<meta name="generator" content="kzdem index">"#;
/// The page runs no script, loads nothing, and sends nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
const STYLE: &str = include_str!("index.css");
const MAX_NAME_WIDTH: usize = 40;

/// A column after the file and its flags: its heading, whether it holds figures, and its cell.
type Column = (String, bool, fn(Language, &Measured) -> Option<String>);

fn columns(language: Language) -> [Column; 13] {
    [
        (say!(language, "summary-run"), true, |language, demo| {
            Some(clock(language, demo.run.as_ref()?.time_s))
        }),
        (say!(language, "sheet-column-rules"), false, |language, demo| {
            Some(words::short_rules(language, demo.conditions.rules))
        }),
        (say!(language, "summary-player"), false, |_, demo| {
            Some(shortened(demo.player.as_ref()?, MAX_NAME_WIDTH))
        }),
        ("Steam ID".into(), false, |_, demo| Some(demo.steam_id?.to_string())),
        (say!(language, "sheet-column-map"), false, |_, demo| Some(shortened(&demo.map, MAX_NAME_WIDTH))),
        (say!(language, "sheet-column-total"), true, |language, demo| Some(clock(language, demo.duration_s))),
        ("fps".into(), true, |_, demo| Some(fixed(demo.conditions.fps?.mean, 1))),
        (say!(language, "sheet-column-weapon"), false, |language, demo| {
            Some(words::weapons(language, &demo.conditions.setup.weapons)).filter(|names| !names.is_empty())
        }),
        ("sv_cheats".into(), true, |language, demo| {
            words::all_values(language, &demo.conditions.setup.sv_cheats)
        }),
        ("cl_lw".into(), true, |language, demo| words::all_values(language, &demo.conditions.setup.cl_lw)),
        ("rate".into(), true, |language, demo| words::all_values(language, &demo.conditions.setup.rate)),
        (say!(language, "sheet-column-build"), true, |_, demo| Some(demo.server_build?.to_string())),
        (say!(language, "summary-checked"), true, |_, demo| {
            Some(fixed(demo.highlights.checked_percent, 1) + "%")
        }),
    ]
}

/// The sheet, with each row beside the name of its report, if it has one. The reports lie in the page's folder.
pub fn index(entries: &[(SheetRow, Option<String>)], language: Language) -> String {
    let rows: Vec<SheetRow> = entries.iter().map(|(row, _)| row.clone()).collect();
    let title = say!(language, "sheet-title");
    let columns = columns(language);
    let page = html! {
        (DOCTYPE)
        html lang=(language.tag()) {
            head {
                meta charset="utf-8";
                (PreEscaped(INDEX_MARK))
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { (title) " - kzdem" }
                style { (PreEscaped(STYLE)) }
            }
            body {
                main {
                    h1 { (title) }
                    p { (Sheet { rows: &rows, language, is_narrow: false }.totals()) }
                    input #remarked type="checkbox";
                    label for="remarked" { " " (say!(language, "sheet-only-remarked")) }
                    div.scroll tabindex="0" {
                        table {
                            thead { tr {
                                th.figures scope="col" { "#" }
                                th scope="col" { (say!(language, "summary-file")) }
                                th scope="col" { (say!(language, "sheet-column-flags")) }
                                @for (heading, is_figures, _) in &columns {
                                    th.figures[*is_figures] scope="col" { (language.unbroken(heading)) }
                                }
                            } }
                            @for (at, ((row, report), name)) in entries.iter().zip(short_names(rows.iter())).enumerate() {
                                (entry(language, &columns, at + 1, name, row, report.as_deref()))
                            }
                        }
                    }
                    p.aside { (say!(language, "sheet-note")) }
                    p.aside { (say!(language, "sheet-private")) }
                }
            }
        }
    };
    page.into_string() + "\n"
}

fn entry(
    language: Language,
    columns: &[Column],
    number: usize,
    name: &str,
    row: &SheetRow,
    report: Option<&str>,
) -> Markup {
    let flags = row.flags();
    let remarks = row.remarks(language);
    html! {
        tbody.plain[remarks.is_empty()] {
            tr {
                td.figures { (number) }
                th.file scope="row" {
                    @match report {
                        Some(report) => { a href=(link(report)) { (printable(name)) } }
                        None => (printable(name)),
                    }
                }
                td.flags {
                    @for flag in &flags { span.flag { (words::flag(language, *flag)) } " " }
                    @if row.error().is_some() {
                        span.flag.failed { (say!(language, "sheet-failed")) }
                    } @else if flags.is_empty() {
                        span.aside { (say!(language, "sheet-no-flags")) }
                    }
                }
                @for (_, is_figures, cell) in columns {
                    td.figures[*is_figures] {
                        (row.measured().and_then(|demo| cell(language, demo)).as_deref().unwrap_or(UNKNOWN))
                    }
                }
            }
            @if !remarks.is_empty() {
                tr {
                    td {}
                    td colspan=(columns.len() + 2) { ul { @for remark in &remarks { li { (printable(remark)) } } } }
                }
            }
        }
    }
}

/// The address of the file called `name` beside the page, whatever is in that name.
fn link(name: &str) -> String {
    name.bytes().fold(String::new(), |mut link, byte| {
        if byte.is_ascii_alphanumeric() || b"-._".contains(&byte) {
            link.push(byte.into());
        } else {
            _ = write!(link, "%{byte:02X}");
        }
        link
    })
}
