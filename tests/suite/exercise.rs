//! Takes any bytes through the analysis and its outputs. The fuzzer shares this file.

use std::fmt::Debug;

use kzdem_analysis::{Analysis, Frame, Recording};
use kzdem_coach::{Comparison, Objective, Race};
use kzdem_report::chart::{Chart, Kind, Look};
use kzdem_report::{Pairing, Subject, csv, json, text};
use strum::VariantArray;

/// JSON writes a number that is not one as null, which none of these may be.
const NULL_NUMBERS: [&str; 7] = [
    "\"value\":null",
    "\"low\":null",
    "\"high\":null",
    "[null",
    ",null",
    "\"optimum\":null,\"eff",
    "\"duration_s\":null",
];

/// Whether `text` has a NaN or an infinity as Rust prints them, with or without a unit behind it.
fn spells_no_number(text: &str) -> bool {
    let is_word = |(at, word): (usize, &str)| {
        let is_letter = |letter: char| letter.is_ascii_alphabetic();
        !text[..at].ends_with(is_letter) && !text[at + word.len()..].starts_with(is_letter)
    };
    text.contains("NaN") || text.match_indices("inf").any(is_word)
}

/// Tables and CSV show a NaN or an infinity as unknown, so what they are made from is looked at too.
#[track_caller]
pub fn assert_finite(values: &dyn Debug) {
    let text = format!("{values:?}");
    assert!(!spells_no_number(&text), "not a number in {text}");
}

/// `names` is the text from the demo, which may spell anything.
#[track_caller]
pub fn assert_only_numbers(output: &str, names: &str) {
    let is_spelt = spells_no_number(output) && !spells_no_number(names);
    let is_null = NULL_NUMBERS.iter().any(|null| output.contains(null) && !names.contains(null));
    assert!(!is_spelt && !is_null, "not a number in {output}");
}

/// Every number of a frame's row in the CSV.
fn assert_finite_frame(frame: Frame<'_>) {
    assert_finite(&(frame.time_s(), frame.origin(), frame.velocity_parts(), frame.raw_velocity()));
    assert_finite(&(frame.yaw_deg(), frame.pitch_deg(), frame.normal(), frame.normal_error_deg()));
    assert_finite(&(frame.speed(), frame.u_deg(), frame.dv(), frame.y_deg(), frame.gaining_angles()));
    assert_finite(&(frame.vertical_gain(), frame.vertical_gain_ceiling()));
}

/// Returns the number of frames that were read. Panics if a result or an output has a number that is not one.
pub fn exercise(file: &[u8], is_thorough: bool) -> usize {
    let Some(analysis) = Recording::read(file).ok().and_then(|recording| Analysis::of(recording).ok()) else {
        return 0;
    };
    let subject = Subject::new("a.dem", &analysis);
    let info = analysis.timeline().info();
    assert_finite(&(info.duration_s, analysis.contacts(), analysis.jumps(), analysis.runs()));
    let mut outputs = vec![json::analysis(&subject), text::analysis(&subject, true)];
    outputs.extend([csv::Listing::Contacts, csv::Listing::Jumps].map(|listing| listing.rows(&subject)));
    if is_thorough {
        analysis.frames().for_each(assert_finite_frame);
        let mut table = Vec::new();
        csv::frames(&analysis, 0..usize::MAX, &mut table).unwrap();
        outputs.push(String::from_utf8(table).unwrap());
        let objective = Objective::VARIANTS[analysis.frames().len() % Objective::VARIANTS.len()];
        let comparisons: Vec<_> = subject
            .contacts()
            .take(3)
            .flat_map(|contact| Comparison::of(&analysis, contact, objective))
            .collect();
        assert_finite(&comparisons);
        outputs.extend([
            json::comparisons(&subject, &comparisons, &[]),
            text::comparisons(&subject, &comparisons, &[]),
        ]);
        let indices = subject.main_contacts().next().map_or(0..usize::MAX, |contact| contact.indices.clone());
        let charts = [Kind::Sheet, Kind::Sectors, Kind::Path, Kind::Overview]
            .map(|kind| Chart::of_frames(&subject, indices.clone(), kind, &comparisons));
        outputs.extend(charts.iter().flatten().map(|chart| chart.svg(&Look::default())));
        if let Ok(race) = Race::new([&analysis; 2], [subject.best_run(); 2]) {
            assert_finite(&race);
            let pairing = Pairing { subjects: [&subject; 2], race: &race, comparisons: [&comparisons; 2] };
            outputs.extend([
                json::race(&pairing),
                text::race(&pairing),
                Chart::of_race(&pairing).svg(&Look::default()),
            ]);
        }
    }
    let levels = info.segments.iter().map(|segment| &*segment.map);
    let names: Vec<&str> = levels.chain([&*info.map, &info.game]).chain(info.player.as_deref()).collect();
    outputs.iter().for_each(|output| assert_only_numbers(output, &names.join(" ")));
    // Reading a speed makes the fit run, which the summaries leave out for most frames.
    assert!(analysis.frames().filter_map(|frame| frame.speed()).all(|speed| speed.value.is_finite()));
    analysis.frames().len()
}
