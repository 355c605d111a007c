//! Takes any bytes through the analysis and its outputs. The fuzzer shares this file.

use kzdem_analysis::{Analysis, Objective, Race, Recording};
use kzdem_report::chart::{Chart, Kind, Look};
use kzdem_report::{Pairing, Subject, csv, json, text};

/// Returns the number of frames that were read. Panics if a number in the output is not one.
pub fn exercise(file: &[u8], is_thorough: bool) -> usize {
    let Some(analysis) = Recording::read(file).ok().and_then(|recording| Analysis::of(recording).ok()) else {
        return 0;
    };
    let subject = Subject::new("a.dem", &analysis);
    let mut outputs =
        vec![json::analysis(&subject), text::analysis(&subject, true), csv::Listing::Jumps.rows(&subject)];
    if is_thorough {
        let mut table = Vec::new();
        csv::frames(&analysis, 0..usize::MAX, &mut table).unwrap();
        outputs.push(String::from_utf8(table).unwrap());
        let objective = Objective::ALL[analysis.frames().len() % Objective::ALL.len()];
        let comparisons: Vec<_> =
            subject.contacts().take(3).flat_map(|contact| analysis.compare(contact, objective)).collect();
        outputs.extend([
            json::comparisons(&subject, &comparisons, &[]),
            text::comparisons(&subject, &comparisons, &[]),
        ]);
        let indices = subject.main_contacts().next().map_or(0..usize::MAX, |contact| contact.indices.clone());
        let charts = [Kind::Sheet, Kind::Sectors, Kind::Path, Kind::Overview]
            .map(|kind| Chart::of_frames(&subject, indices.clone(), kind, &comparisons));
        outputs.extend(charts.iter().flatten().map(|chart| chart.svg(&Look::default())));
        if let Ok(race) = Race::new([&analysis; 2], [subject.best_run(); 2]) {
            let pairing = Pairing { subjects: [&subject; 2], race: &race, comparisons: [&comparisons; 2] };
            outputs.extend([json::race(&pairing), Chart::of_race(&pairing).svg(&Look::default())]);
        }
    }
    // A name may spell anything.
    let names = format!("{:?}", analysis.info());
    for bad in [
        "NaN",
        "inf",
        "\"value\":null",
        "\"low\":null",
        "\"high\":null",
        "[null",
        ",null",
        "\"optimum\":null,\"eff",
        "\"duration_s\":null",
    ] {
        let output = outputs.iter().find(|output| output.contains(bad) && !names.contains(bad));
        assert!(output.is_none(), "{bad} in {output:?}");
    }
    // Reading a speed makes the fit run, which the summaries leave out for most frames.
    assert!(analysis.frames().filter_map(|frame| frame.speed()).all(|speed| speed.value.is_finite()));
    analysis.frames().len()
}
