//! What a demo or a map is, and one row for each of many demos.

use kzdem_analysis::{DemoInfo, DemoKind};
use kzdem_map::{Face, Map};

use super::{Page, facts};
use crate::digits::{clock, fixed, or_unknown, percent, shown};
use crate::safe::shortened;
use crate::tables::Table;
use crate::theory::Climbing;
use crate::{Language, Subject, printable, words};

/// What a demo is, in English.
pub fn info(file: &str, info: &DemoInfo) -> String {
    info_in(file, info, Language::English)
}

/// What a demo is.
pub fn info_in(file: &str, info: &DemoInfo, _language: Language) -> String {
    let mut page = Page::default();
    page.line(printable(file));
    page.line(facts::headline(info));
    facts::segments(info).iter().for_each(|segments| page.line(segments));
    let protocol = info.network_protocol;
    page.line(match info.kind {
        DemoKind::Hltv => {
            format!("HLTV demo, protocol {protocol}. It holds no player input, so it cannot be analysed.")
        }
        DemoKind::Pov => {
            let share = percent(info.recorded_frames as f64 / info.frames.max(1) as f64);
            format!(
                "Player's own (POV) demo, protocol {protocol}; {share} of its frames have a network record."
            )
        }
    });
    page.0
}

/// The slide ramps of a map, in English.
pub fn ramps(file: &str, map: &Map) -> String {
    ramps_in(file, map, Language::English)
}

/// The slide ramps of a map.
pub fn ramps_in(file: &str, map: &Map, _language: Language) -> String {
    let (mut page, ramps) = (Page::default(), map.ramps());
    page.line(printable(file));
    let buttons = words::count(map.timer_buttons().len(), "timer button");
    page.line(format!(
        "Map with checksum {:08X}, {} and {buttons}",
        map.checksum(),
        words::count(ramps.len(), "slide ramp")
    ));
    let table = Table::new(
        &ramps,
        &[
            ("Tilt", &|ramp: &&Face| fixed(ramp.tilt_deg(), 3) + "°"),
            ("Height", &|ramp| fixed(ramp.height(), 0)),
            ("Depth", &|ramp| fixed(ramp.depth(), 0)),
            ("Length", &|ramp| fixed(ramp.length(), 0)),
            ("<Climb", &|ramp| match Climbing::stock(ramp.tilt_deg()) {
                Climbing::Ducked => "standing or ducked".into(),
                Climbing::Standing => "standing".into(),
                Climbing::Steep => "no: steep".into(),
            }),
            ("<Middle, x y z", &|ramp| ramp.centre().to_array().map(|part| fixed(part, 0)).join(" ")),
        ],
    );
    page.table("Ramps, largest first (climbing at airaccelerate 10 and 100 fps)", &table);
    page.0
}

fn row(cells: [&str; 7]) -> String {
    let [file, player, run, contacts, slide, jump, checked] = cells;
    format!("{file:<40} {player:<12} {run:>8} {contacts:>8} {slide:>7} {jump:>12} {checked:>7}\n")
}

/// The heading above [`summary_row`]s, in English.
pub fn summary_heading() -> String {
    summary_heading_in(Language::English)
}

/// The heading above [`summary_row`]s.
pub fn summary_heading_in(_language: Language) -> String {
    row(["", "", "", "", "Slide", "Longest", "Frames"])
        + &row(["File", "Player", "Run", "Contacts", "3-D out", "jump", "checked"])
}

/// One demo of many.
pub fn summary_row(subject: &Subject<'_>) -> String {
    // The end of a path tells more than its start.
    let file: String = shortened(&subject.file.chars().rev().collect::<String>(), 40).chars().rev().collect();
    let slides = subject.contacts().filter(|contact| contact.is_slide()).map(|slide| slide.exit_speed_3d);
    let jump = subject
        .jumps()
        .filter(|jump| jump.invalid.is_none())
        .max_by(|a, b| a.distance.value.total_cmp(&b.distance.value));
    let coverage = subject.analysis.coverage();
    row([
        &file,
        &or_unknown(subject.analysis.info().player.as_ref().map(|player| shortened(player, 12))),
        &or_unknown(subject.best_run().map(|run| clock(run.time_s))),
        &subject.main_contacts().count().to_string(),
        &or_unknown(slides.max_by(|a, b| a.value.total_cmp(&b.value)).map(|speed| shown(speed, 1))),
        &or_unknown(
            jump.map(|jump| format!("{} {}", fixed(jump.distance.value, 0), words::jump_kind(jump.kind))),
        ),
        &format!(
            "{}%",
            fixed((1000 * coverage.explained / (coverage.frames - coverage.idle).max(1)) as f64 / 10.0, 1)
        ),
    ])
}
