//! What people read is in their language and fits a terminal, and what programs read never changes.

use std::collections::BTreeSet;

use kzdem_analysis::{Analysis, Part, Selection};
use kzdem_chart::{Chart, Kind, Look};
use kzdem_coach::{
    Agenda, Coaching, Conclusion, Habits, Race, Review, SearchCount, SummedTraining, Training,
};
use kzdem_formats::{csv, json};
use kzdem_report::{Language, Pairing, SheetRow, Subject, Theory, Topic, document, text};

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

fn first_contacts(analysis: &Analysis) -> Coaching {
    Agenda::of([1, 2].map(Part::Contact)).search(analysis, &SearchCount::default())
}

/// Every kind of text, in each language.
fn texts() -> Vec<(Language, String)> {
    let mut texts = Vec::new();
    let scenes = ["slide_lj", "corridor", "countjump", "practice", "longjump"].map(scene);
    let coachings = scenes.each_ref().map(first_contacts);
    let hints = scenes
        .each_ref()
        .map(|analysis| Conclusion::of(&Selection::whole("a.dem", analysis)).first_change(None));
    let runs = ["slow_run", "run"].map(scene);
    let race = Race::aligned(runs.each_ref(), runs.each_ref().map(|run| run.runs().first())).unwrap();
    let reverse = Race::aligned([&runs[1], &runs[0]], [1, 0].map(|side| runs[side].runs().first())).unwrap();
    let review = Review::of(&runs[0], &runs[0].runs()[0]).searched(&runs[0], false, &SearchCount::default());
    let long_jumps = scene("lj_practice");
    let map = kzdem_map::Map::parse(&map("slide_lj")).unwrap();
    for &language in Language::ALL {
        let mut add = |text: String| texts.push((language, text));
        for ((analysis, coaching), hint) in scenes.iter().zip(&coachings).zip(&hints) {
            let subject = subject(analysis, language);
            let conclusion = Conclusion::of(&subject.selection);
            add(text::render(&document::analysis(&subject, &conclusion, (None, hint.as_ref()), false)));
            add(text::analysis(&subject, true));
            add(text::coaching(&subject, coaching));
            add(text::info("a.dem", subject.info(), language));
        }
        let subjects = runs.each_ref().map(|run| subject(run, language));
        add(text::analysis(&subjects[0], false));
        add(text::race(&Pairing { subjects: subjects.each_ref(), race: &race }));
        add(text::race(&Pairing { subjects: [&subjects[1], &subjects[0]], race: &reverse }));
        add(text::render(&document::review(&subjects[0], &review, false)));
        let sessions =
            [&scenes[3], &scenes[3], &long_jumps].map(|analysis| Selection::whole("a.dem", analysis));
        let training = Training::of(sessions);
        add(text::render(&document::practice(language, &training, &Habits::of(&training), true)));
        let failed = SheetRow::failed("b.dem", &kzdem_demo::Refusal::Empty);
        add(text::sheet(
            &[SheetRow::of(&subjects[0].selection), SheetRow::of(&subjects[1].selection), failed],
            language,
        ));
        add(text::ramps("a.bsp", &map, language));
        for topic in [Topic::WallRun, Topic::WallSlide, Topic::Slide, Topic::Air, Topic::Prestrafe] {
            let mut theory = Theory::new(topic);
            theory.language = language;
            add(theory.text());
        }
    }
    texts
}

/// Latin words of three letters or more, apart from capitals such as LJ, settings such as `sv_gravity`, and a flag.
pub fn english_words(text: &str) -> BTreeSet<&str> {
    let is_english = |word: &&str| {
        let is_word = word.chars().all(|letter| letter.is_ascii_alphabetic()) && word.len() > 2;
        is_word && word.to_uppercase() != *word && !KEPT.split_whitespace().any(|kept| kept == *word)
    };
    let is_gap = |letter: char| !letter.is_ascii_alphanumeric() && letter != '_';
    text.split("--objective=time").flat_map(|part| part.split(is_gap)).filter(is_english).collect()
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
    let kinds = [Kind::Sheet, Kind::Sectors, Kind::Gain, Kind::Path, Kind::Overview, Kind::Frame];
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
    let text = text::analysis(&subject, false);
    let contacts = text.split("\n\n").find(|table| table.contains("48.925°")).unwrap();
    // The table ends in figures, which align to the right.
    let widths: Vec<usize> = contacts.lines().skip(1).map(columns).collect();
    assert!(widths.len() == 3 && widths.iter().all(|width| *width == widths[0]), "{contacts}");
}

#[test]
fn json_and_csv_are_the_same_in_every_language_and_warnings_are_translated() {
    let file = demo("slide_lj");
    let analysis = analyse(&file[..file.len() - 2000]);
    let coaching = first_contacts(&analysis);
    assert!(!coaching.contacts.is_empty());
    let for_programs = |language: Language| {
        let subject = subject(&analysis, language);
        json::analysis(&subject, &SummedTraining::of(&subject.selection))
            + &json::coaching(&subject, &coaching)
            + &csv::Listing::Jumps.rows(&subject)
    };
    assert!(for_programs(Language::English).contains("the file is incomplete"));
    for language in TRANSLATED {
        assert_eq!(for_programs(language), for_programs(Language::English));
    }
    let page = crate::viewer::report(&subject(&analysis, Language::Russian));
    assert!(page.contains(r#"<html lang="ru">"#) && page.contains("Предупреждение: файл неполный"));
    assert!(crate::viewer::Stored::of(page.as_bytes()).mentions("Предупреждение: файл неполный"));
}

#[test]
fn a_document_serialises_with_anchors_and_keeps_markup_as_text() {
    let analysis = analyse(&named_demo("slide_lj", "map", b"<b>"));
    let subject = subject(&analysis, Language::Chinese);
    let document = document::analysis(&subject, &Conclusion::of(&subject.selection), (None, None), false);
    let value = serde_json::to_value(&document).unwrap();
    let is_of_contacts = |block: &&serde_json::Value| block["rows"][0]["anchor"]["part"] == "contact-1";
    let table = value["blocks"].as_array().unwrap().iter().find(is_of_contacts).unwrap();
    assert_eq!((&value["language"], &table["type"]), (&"zh".into(), &"table".into()));
    assert!(table["columns"].as_array().unwrap().iter().any(|column| column["heading"] == "进入速度"));
    let page = crate::viewer::report(&subject);
    assert!(page.contains("&lt;b&gt;") && !page.contains("<b> "));
}
