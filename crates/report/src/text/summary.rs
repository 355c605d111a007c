//! One row for each of many demos. The columns are fixed, since each row is printed when it is ready.

use super::wrap::{to_the_left, to_the_right};
use crate::digits::{fixed, or_unknown, shown};
use crate::language::Language;
use crate::safe::{shortened, shortened_in_front};
use crate::sheet::Highlights;
use crate::subject::Subject;
use crate::{say, words};

const FILE_WIDTH: usize = 40;
const PLAYER_WIDTH: usize = 12;

fn row([file, player, run, contacts, slide, jump, checked]: [&str; 7]) -> String {
    let cells = [
        to_the_left(file, FILE_WIDTH),
        to_the_left(player, PLAYER_WIDTH),
        to_the_right(run, 8),
        to_the_right(contacts, 8),
        to_the_right(slide, 7),
        to_the_right(jump, 12),
        to_the_right(checked, 7),
    ];
    cells.join(" ") + "\n"
}

/// The heading above [`summary_row`]s, in English.
pub fn summary_heading() -> String {
    summary_heading_in(Language::English)
}

/// The heading above [`summary_row`]s.
pub fn summary_heading_in(language: Language) -> String {
    let headings = [
        say!(language, "summary-file"),
        say!(language, "summary-player"),
        say!(language, "summary-run"),
        say!(language, "summary-contacts"),
        say!(language, "summary-slide"),
        say!(language, "summary-jump"),
        say!(language, "summary-checked"),
    ];
    let lines = headings.each_ref().map(|heading| heading.split_once('\n').unwrap_or(("", heading)));
    row(lines.map(|(upper, _)| upper)) + &row(lines.map(|(_, lower)| lower))
}

/// One demo of many.
pub fn summary_row(subject: &Subject<'_>) -> String {
    let language = subject.language;
    let best = Highlights::of(subject);
    let jump = best
        .jump
        .map(|(distance, kind)| format!("{} {}", fixed(distance, 0), words::jump_kind(language, kind)));
    row([
        &shortened_in_front(&subject.file, FILE_WIDTH),
        &or_unknown(
            subject.analysis.timeline().info().player.as_ref().map(|player| shortened(player, PLAYER_WIDTH)),
        ),
        &or_unknown(subject.best_run().map(|run| words::clock(language, run.time_s))),
        &best.notable_contacts.to_string(),
        &or_unknown(best.slide_speed.map(|speed| shown(speed, 1))),
        &or_unknown(jump),
        &format!("{}%", fixed(best.checked_percent, 1)),
    ])
}
