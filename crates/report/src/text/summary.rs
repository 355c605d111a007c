//! One row for each of many demos. The columns are fixed, since each row is printed when it is ready.

use super::wrap::{to_the_left, to_the_right};
use crate::digits::{fixed, or_unknown, shown};
use crate::language::Language;
use crate::safe::shortened;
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
    // The end of a path tells more than its start.
    let reversed = |text: &str| text.chars().rev().collect::<String>();
    let file = reversed(&shortened(&reversed(&subject.file), FILE_WIDTH));
    let slides = subject
        .contacts()
        .filter(|contact| contact.is_slide() && contact.has_exit)
        .map(|slide| slide.exit_speed_3d);
    let jump = subject
        .jumps()
        .filter(|jump| jump.invalid.is_none())
        .max_by(|a, b| a.distance.value.total_cmp(&b.distance.value))
        .map(|jump| format!("{} {}", fixed(jump.distance.value, 0), words::jump_kind(language, jump.kind)));
    let coverage = subject.analysis.coverage();
    // Rounded down, so that only a demo with every frame checked shows 100 %.
    let checked_per_mille = 1000 * coverage.explained / (coverage.frames - coverage.idle).max(1);
    row([
        &file,
        &or_unknown(subject.analysis.info().player.as_ref().map(|player| shortened(player, PLAYER_WIDTH))),
        &or_unknown(subject.best_run().map(|run| words::clock(language, run.time_s))),
        &subject.notable_contacts().len().to_string(),
        &or_unknown(slides.max_by(|a, b| a.value.total_cmp(&b.value)).map(|speed| shown(speed, 1))),
        &or_unknown(jump),
        &format!("{}%", fixed(checked_per_mille as f64 / 10.0, 1)),
    ])
}
