//! Takes any bytes through the analysis and its outputs. The fuzzer shares this file.

use std::fmt::Debug;

use kzdem_analysis::{Analysis, Frame, Part, Recording, Run};
use kzdem_chart::{Chart, Kind, Look};
use kzdem_coach::{Agenda, Conclusion, Objective, Race, Review, SearchCount, SummedTraining};
use kzdem_formats::{csv, json};
use kzdem_report::{Pairing, Subject, document, text};
use kzdem_viewer::{Question, Searches};
use strum::VariantArray;

/// How far a file is taken. Each depth includes those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Depth {
    Tables,
    /// With the contacts' optima and two runs.
    Charts,
    /// The best lines of a jump and of a ride, the review, and the viewer.
    Searches,
}

/// How much of a file came through.
#[derive(Default)]
pub struct Reached {
    pub frames: usize,
    pub compared_jumps: usize,
    pub compared_rides: usize,
}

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

/// Panics if a result or an output has a number that is not one.
pub fn exercise(file: &[u8], depth: Depth) -> Reached {
    let Some(analysis) = Recording::read(file).ok().and_then(|recording| Analysis::of(recording).ok()) else {
        return Reached::default();
    };
    let subject = Subject::new("a.dem", &analysis);
    let info = subject.info();
    assert_finite(&(info.duration_s, analysis.contacts(), analysis.jumps(), analysis.runs()));
    let mut outputs = vec![
        json::analysis(&subject, &SummedTraining::of(&subject.selection)),
        text::analysis(&subject, true),
    ];
    outputs.extend([csv::Listing::Contacts, csv::Listing::Jumps].map(|listing| listing.rows(&subject)));
    let mut reached = Reached { frames: analysis.frames().len(), ..Reached::default() };
    if depth >= Depth::Charts {
        outputs.extend(charts(&subject));
    }
    if depth >= Depth::Searches {
        outputs.extend(searches(&subject, &mut reached));
    }
    let levels = info.segments.iter().map(|segment| &*segment.map);
    let names: Vec<&str> = levels.chain([&*info.map, &info.game]).chain(info.player.as_deref()).collect();
    outputs.iter().for_each(|output| assert_only_numbers(output, &names.join(" ")));
    // Reading a speed makes the fit run, which the summaries leave out for most frames.
    assert!(analysis.frames().filter_map(|frame| frame.speed()).all(|speed| speed.value.is_finite()));
    reached
}

fn objective(analysis: &Analysis) -> Objective {
    Objective::VARIANTS[analysis.frames().len() % Objective::VARIANTS.len()]
}

fn charts(subject: &Subject<'_>) -> Vec<String> {
    let (analysis, selection, count) = (subject.analysis(), &subject.selection, &SearchCount::default());
    analysis.frames().for_each(assert_finite_frame);
    let mut table = Vec::new();
    csv::frames(analysis, 0..usize::MAX, &mut table).unwrap();
    let contacts = Agenda::of(selection.contacts().take(3).map(|contact| Part::Contact(contact.id)));
    let coaching = Agenda { objective: Some(objective(analysis)), ..contacts }.search(analysis, count);
    assert_finite(&coaching);
    let mut outputs = vec![
        String::from_utf8(table).unwrap(),
        json::coaching(subject, &coaching),
        text::coaching(subject, &coaching),
    ];
    let indices = selection.main_contacts().next().map_or(0..usize::MAX, |contact| contact.indices.clone());
    let charts = [Kind::Sheet, Kind::Sectors, Kind::Path, Kind::Overview]
        .map(|kind| Chart::of_frames(subject, indices.clone(), kind, &coaching.contacts));
    outputs.extend(charts.iter().flatten().map(|chart| chart.svg(&Look::default())));
    if let Ok(race) = Race::aligned([analysis; 2], [selection.best_run(); 2]) {
        assert_finite(&race);
        let pairing = Pairing { subjects: [subject; 2], race: &race };
        outputs.extend([
            json::race(&pairing),
            text::race(&pairing),
            Chart::of_race(&pairing).svg(&Look::default()),
        ]);
    }
    outputs
}

fn searches(subject: &Subject<'_>, reached: &mut Reached) -> Vec<String> {
    let (analysis, count) = (subject.analysis(), &SearchCount::default());
    let parts = [Part::Jump(1), Part::Ride(1)];
    let coaching =
        Agenda { objective: Some(objective(analysis)), ..Agenda::of(parts) }.search(analysis, count);
    assert_finite(&coaching);
    (reached.compared_jumps, reached.compared_rides) = (coaching.jumps.len(), coaching.rides.len());
    let conclusion = Conclusion::of(&subject.selection);
    let run = conclusion.review(&SearchCount::default());
    let hint = conclusion.first_change(run.as_ref());
    let answer = document::analysis(subject, &conclusion, (run.as_ref(), hint.as_ref()), false);
    let mut outputs =
        vec![json::coaching(subject, &coaching), text::coaching(subject, &coaching), text::render(&answer)];
    let charts = parts.into_iter().filter_map(|part| Chart::of_lines(subject, &coaching, part)?.ok());
    outputs.extend(charts.map(|chart| chart.svg(&Look::default())));

    if let Some(run) = Run::manual(analysis, analysis.timeline().segment_indices(0)) {
        let review = Review::of(analysis, &run).searched(analysis, false, count);
        assert_finite(&review.setbacks);
        outputs.extend([
            json::review(subject, &review),
            text::render(&document::review(subject, &review, true)),
        ]);
        outputs.push(Chart::of_review(subject, &review).svg(&Look::default()));
    }

    let searches = Searches::default();
    let questions = [
        Question::Summary,
        Question::FirstChange,
        Question::Run { depth: kzdem_viewer::Depth::Places },
        Question::Details,
        Question::Practice,
        Question::Frames { chunk: 0 },
        Question::Scenery { level: 0 },
        Question::Optimum { part: Part::Contact(1), objective: "speed".into() },
    ];
    let of_parts = [Part::Jump(1), Part::Ride(1), Part::Contact(1)].map(|part| Question::Part { part });
    let answers = questions
        .iter()
        .chain(&of_parts)
        .filter_map(|question| searches.answer(subject, &[], question, count).ok());
    // In the viewer's answers an unknown value is null, so only a NaN in their words is a fault.
    outputs.extend(answers.map(|answer| answer.json.replace("null", "")));
    kzdem_viewer::report(subject, None, &Agenda::of([]), count).unwrap();
    outputs
}
