//! What people read is in their language and fits a terminal, and what programs read never changes.

use std::collections::BTreeSet;

use kzdem_analysis::Analysis;
use kzdem_coach::{Comparison, Objective, Race, Review};
use kzdem_report::chart::{Chart, Kind, Look};
use kzdem_report::{
    Hint, Language, Pairing, SheetRow, Subject, Theory, Topic, Training, csv, document, html, json, text,
};

use crate::corpus::analyse;
use crate::program::{demo, map, named_demo};

const TRANSLATED: [Language; 2] = [Language::Russian, Language::Chinese];
/// The Latin words that players keep, and the names in the simulator's demos.
const KEPT: &str = "Drop Up Duck Ladder Steam noclip WallRun WallSlide Bhop Slide \
    FOG POV fps demo surf bug Bug Edge Jump all contact jump ride kzdem compare New Game \
    airaccelerate Air accelerate gravity edgefriction cstrike dem bsp";

fn subject(analysis: &Analysis, language: Language) -> Subject<'_> {
    let mut subject = Subject::new("a.dem", analysis);
    subject.language = language;
    subject
}

fn scene(name: &str) -> Analysis {
    analyse(&named_demo(name, "карта", "玩家".as_bytes()))
}

pub fn columns(text: &str) -> usize {
    text.chars().map(|letter| if letter >= '\u{2e80}' { 2 } else { 1 }).sum()
}

/// Every kind of text, in each language.
fn texts() -> Vec<(Language, String)> {
    let mut texts = Vec::new();
    let scenes = ["slide_lj", "corridor", "countjump", "practice", "longjump"].map(scene);
    let comparisons = scenes.each_ref().map(|analysis| {
        let contacts = analysis.contacts().iter().take(2);
        contacts
            .filter_map(|contact| Comparison::of(analysis, contact, Objective::Speed).ok())
            .collect::<Vec<_>>()
    });
    let runs = ["slow_run", "run"].map(scene);
    let race = Race::new(runs.each_ref(), runs.each_ref().map(|run| run.runs().first())).unwrap();
    let reverse = Race::new([&runs[1], &runs[0]], [1, 0].map(|side| runs[side].runs().first())).unwrap();
    let mut review = Review::of(&runs[0], &runs[0].runs()[0]);
    review.add([review.studies[0].work_out(&runs[0])]);
    let long_jumps = scene("lj_practice");
    let map = kzdem_map::Map::parse(&map("slide_lj")).unwrap();
    for &language in Language::ALL {
        let mut add = |text: String| texts.push((language, text));
        for (analysis, comparisons) in scenes.iter().zip(&comparisons) {
            let subject = subject(analysis, language);
            add(text::analysis(&subject, false));
            add(text::analysis(&subject, true));
            add(text::comparisons(&subject, comparisons, &[]));
            add(text::info_in("a.dem", analysis.timeline().info(), language));
            add(text::summary_heading_in(language) + &text::summary_row(&subject));
            add(text::render(&document::answer(&subject, Hint::find(&subject).as_ref())));
        }
        let subjects = runs.each_ref().map(|run| subject(run, language));
        add(text::analysis(&subjects[0], false));
        add(text::race(&Pairing { subjects: subjects.each_ref(), race: &race, comparisons: [&[]; 2] }));
        add(text::race(&Pairing {
            subjects: [&subjects[1], &subjects[0]],
            race: &reverse,
            comparisons: [&[]; 2],
        }));
        add(text::render(&document::review(&subjects[0], &review, false)));
        let sessions = [&scenes[3], &scenes[3], &long_jumps].map(|analysis| subject(analysis, language));
        add(text::render(&document::practice(&Training::of(&sessions), true)));
        let failed = SheetRow::failed("b.dem", &kzdem_demo::Refusal::Empty);
        add(text::sheet(&[SheetRow::of(&subjects[0]), SheetRow::of(&subjects[1]), failed], language));
        add(text::ramps_in("a.bsp", &map, language));
        for topic in [Topic::WallRun, Topic::WallSlide, Topic::Slide, Topic::Air] {
            let mut theory = Theory::new(topic);
            theory.language = language;
            add(theory.text());
        }
    }
    texts
}

/// Latin words of three letters or more, apart from capitals such as LJ and settings such as `sv_gravity`.
pub fn english_words(text: &str) -> BTreeSet<&str> {
    let is_english = |word: &&str| {
        let is_word = word.chars().all(|letter| letter.is_ascii_alphabetic()) && word.len() > 2;
        is_word && word.to_uppercase() != *word && !KEPT.split_whitespace().any(|kept| kept == *word)
    };
    text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_').filter(is_english).collect()
}

#[test]
fn every_text_is_translated_and_fits_100_columns() {
    for (language, text) in texts() {
        assert!(text.lines().all(|line| columns(line) <= 100), "too wide:\n{text}");
        assert!(!text.contains(['{', '}', '\u{2068}', '\u{2069}']), "{text}");
        if language != Language::English {
            assert!(english_words(&text).is_empty(), "{:?} in:\n{text}", english_words(&text));
        }
    }
}

#[test]
fn the_words_of_charts_are_translated() {
    let analysis = scene("slide_lj");
    let kinds = [Kind::Sheet, Kind::Sectors, Kind::Gain, Kind::Path, Kind::Overview];
    for (language, kind) in TRANSLATED.into_iter().flat_map(|language| kinds.map(|kind| (language, kind))) {
        let indices = analysis.contacts()[0].indices.clone();
        let svg = Chart::of_frames(&subject(&analysis, language), indices, kind, &[])
            .unwrap()
            .svg(&Look::default());
        let words: Vec<&str> =
            svg.split('<').filter_map(|element| Some(element.split_once('>')?.1)).collect();
        let words = words.join(" ");
        assert!(words.contains("玩家") && english_words(&words).is_empty(), "{:?}", english_words(&words));
    }
}

#[test]
fn columns_line_up_under_wide_characters() {
    let analysis = scene("slide_lj");
    let subject = subject(&analysis, Language::Chinese);
    let summary = text::summary_heading_in(Language::Chinese) + &text::summary_row(&subject);
    let text = text::analysis(&subject, false);
    let contacts = text.split("\n\n").find(|table| table.contains("48.925°")).unwrap();
    // Both tables end in figures, which align to the right.
    for (table, titles) in [(&summary[..], 0), (contacts, 1)] {
        let widths: Vec<usize> = table.lines().skip(titles).map(columns).collect();
        assert!(widths.len() == 3 && widths.iter().all(|width| *width == widths[0]), "{table}");
    }
}

#[test]
fn json_and_csv_are_the_same_in_every_language_and_warnings_are_translated() {
    let file = demo("slide_lj");
    let analysis = analyse(&file[..file.len() - 2000]);
    let comparisons = [Comparison::of(&analysis, &analysis.contacts()[0], Objective::Speed).unwrap()];
    let for_programs = |language: Language| {
        let subject = subject(&analysis, language);
        json::analysis(&subject)
            + &json::comparisons(&subject, &comparisons, &[])
            + &csv::Listing::Jumps.rows(&subject)
    };
    assert!(for_programs(Language::English).contains("the file is incomplete"));
    for language in TRANSLATED {
        assert_eq!(for_programs(language), for_programs(Language::English));
    }
    let page = html::report(&subject(&analysis, Language::Russian), &[], None);
    assert!(page.contains(r#"<html lang="ru">"#) && page.contains("Предупреждение: файл неполный"));
    assert!(crate::viewer::Stored::of(page.as_bytes()).mentions("Предупреждение: файл неполный"));
}

#[test]
fn a_document_serialises_with_anchors_and_keeps_markup_as_text() {
    let analysis = analyse(&named_demo("slide_lj", "map", b"<b>"));
    let document = document::analysis(&subject(&analysis, Language::Chinese), false);
    let value = serde_json::to_value(&document).unwrap();
    let is_of_contacts = |block: &&serde_json::Value| block["rows"][0]["anchor"]["contact"] == 1;
    let table = value["blocks"].as_array().unwrap().iter().find(is_of_contacts).unwrap();
    assert_eq!((&value["language"], &table["type"]), (&"zh".into(), &"table".into()));
    assert!(table["columns"].as_array().unwrap().iter().any(|column| column["heading"] == "进入速度"));
    let page = html::render(&document);
    assert!(page.contains("&lt;b&gt;") && !page.contains("<b>"));
}
