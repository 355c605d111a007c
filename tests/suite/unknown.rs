//! What a recording or a search cannot tell is null in JSON, empty in CSV, and never a figure.

use kzdem::coach::{Agenda, Origin};
use kzdem::formats::json;
use kzdem::report::text;
use kzdem::{Language, Part, Reader, Source};
use kzdem_simulate::{Recorder, Scene, Take};
use serde_json::Value;

use crate::corpus::analyse;
use crate::program::{Desk, demo};

/// The cells of the first row of a CSV table, in these columns.
fn cells(table: &str, columns: &[&str]) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(table.as_bytes());
    let row: std::collections::HashMap<String, String> = reader.deserialize().next().unwrap().unwrap();
    columns.iter().map(|column| row[*column].clone()).collect()
}

fn are_null(item: &Value, keys: &[&str]) -> Vec<bool> {
    keys.iter().map(|key| item.get(key).expect(key).is_null()).collect()
}

/// The scene `slide_lj`, from or up to the middle of its slide.
fn half_of_slide_jump(is_first_half: bool) -> Vec<u8> {
    let whole = Scene::named("slide_lj").unwrap().play();
    let slide = analyse(&Recorder::default().record(&whole)).contacts()[0].indices.clone();
    let (first, second) = whole.shots().split_at(slide.start.midpoint(slide.end));
    let mut take: Take = whole.restarted();
    if !is_first_half {
        take.intervene(|player| *player = first.last().unwrap().step.player);
    }
    for shot in if is_first_half { first } else { second } {
        take.run(shot.command);
    }
    Recorder::default().record(&take)
}

#[test]
fn a_slide_that_is_cut_off_has_no_exit_and_its_jump_no_distance() {
    let desk = Desk::with(&[("a.dem", &half_of_slide_jump(true))]);
    let all = desk.run("a.dem --json").json();
    let exit = ["exit_speed", "exit_speed_3d", "exit_vz", "height_gain", "speed_change"];
    assert_eq!(are_null(&all["contacts"][0], &exit), [true; 5]);
    assert_eq!(are_null(&all["contacts"][0], &["entry_speed", "entry_loss"]), [false; 2]);
    assert_eq!(are_null(&all["jumps"][0], &["distance", "prestrafe"]), [true, false]);
    assert_eq!(cells(&desk.run("a.dem --csv").out, &[&exit[..], &["exit_speed_low"]].concat()), [""; 6]);
    assert_eq!(cells(&desk.run("a.dem --csv=jumps").out, &["distance", "distance_high"]), [""; 2]);
}

#[test]
fn a_slide_that_began_before_the_recording_has_no_entry() {
    let desk = Desk::with(&[("a.dem", &half_of_slide_jump(false))]);
    let entry = ["entry_speed", "entry_loss", "height_gain", "speed_change"];
    let contact = &desk.run("a.dem --json").json()["contacts"][0];
    assert_eq!(are_null(contact, &entry), [true; 4]);
    assert_eq!(are_null(contact, &["exit_speed"]), [false]);
    assert_eq!(cells(&desk.run("a.dem --csv").out, &entry), [""; 4]);
    desk.run("a.dem").says(0, &["Slide, begun before the recording: out at"]);
}

#[test]
fn the_practice_of_plain_jumps_has_no_exit_speeds() {
    let desk = Desk::with(&[("jumps.dem", &demo("lj_practice")), ("slides.dem", &demo("practice"))]);
    let keys = ["best", "median", "spread", "best_contact"];
    assert_eq!(are_null(&desk.run("jumps.dem --json").json()["practice"][0], &keys), [true; 4]);
    assert_eq!(are_null(&desk.run("slides.dem --json").json()["practice"][0], &keys), [false; 4]);
}

#[test]
fn a_search_that_failed_does_not_read_as_nothing_better() {
    let demo = Reader::new().read(&Source::from_bytes("a.dem", demo("corridor"))).unwrap();
    let subject = demo.subject(Language::English);
    let mut coaching = demo.coach(&Agenda::of([Part::Jump(1), Part::Contact(2)]));
    (coaching.jumps[0].human.origin, coaching.jumps[0].engine.origin) = (Origin::Failed, Origin::Failed);
    (coaching.contacts[0].optimum.origin, coaching.contacts[0].efficiency) = (Origin::Failed, None);

    let said = text::coaching(&subject, &coaching).split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(said.matches("failed").count() == 3 && !said.contains("Nothing better"), "{said}");
    let all: Value = serde_json::from_str(&json::coaching(&subject, &coaching)).unwrap();
    assert_eq!(are_null(&all["jumps"][0]["lines"], &["human", "engine"]), [true; 2]);
    assert_eq!(are_null(&all["comparisons"][0], &["optimum", "player"]), [true, false]);
}
