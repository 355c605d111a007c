//! One fact reads the same in every command and format.

use kzdem_simulate::{Aim, Recorder};

use crate::corpus;
use crate::jumps::running;
use crate::program::{Desk, demo, map};
use crate::scenes::*;

/// What `line` prints, in one line.
fn said(desk: &Desk, line: &str) -> String {
    let run = desk.run(line);
    assert_eq!(run.code, 0, "{run:?}");
    run.out.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_says(text: &str, present: &[&str], absent: &[&str]) {
    assert!(present.iter().all(|words| text.contains(words)), "{present:?} in {text}");
    assert!(!absent.iter().any(|words| text.contains(words)), "{absent:?} in {text}");
}

fn with_corpus(name: &str) -> Desk {
    Desk::with(&[("a.dem", &corpus!().bytes(name))])
}

#[test]
fn a_flight_that_is_cut_off_below_its_take_off_has_no_distance() {
    let mut take = running(-10.0, 400.0);
    take.hold(1, JUMP, Aim::Still).hold(90, NONE, Aim::Still);
    let desk = Desk::with(&[("a.dem", &Recorder::default().record(&take))]);
    assert_says(&said(&desk, "a.dem --all"), &["cut off"], &["Distance", "Best jump"]);
    let jump = &desk.run("a.dem --json").json()["jumps"][0];
    assert!(jump["complete"] == false && jump["efficiency"].is_null(), "{jump}");
    let csv = desk.run("a.dem --csv=jumps").out;
    let mut rows = csv::Reader::from_reader(csv.as_bytes());
    let row: std::collections::HashMap<String, String> = rows.deserialize().next().unwrap().unwrap();
    assert_eq!(
        ["complete", "distance", "distance_high", "efficiency"].map(|key| &row[key]),
        ["0", "", "", ""]
    );
}

#[test]
fn a_miss_that_was_too_low_is_never_called_short() {
    let desk = Desk::with(&[("a.dem", &demo("practice")), ("m.bsp", &map("practice"))]);
    let output = desk.run("a.dem --map m.bsp --json").json();
    let (jump, tried) = (&output["jumps"][0], &output["practice"][0]["tries"][0]);
    let low = jump["too_low"].as_f64().unwrap();
    assert!((low - tried["too_low"].as_f64().unwrap()).abs() < 0.01 && (low - 32.3).abs() < 0.1, "{jump}");
    let margin = jump["margin"].as_f64().unwrap();
    assert!(margin < -400.0 && output["jumps"][3]["too_low"].is_null());
    let short = format!("{:.1}", -margin);
    for line in ["a.dem --map m.bsp", "a.dem", "compare a.dem --map m.bsp --jump 1"] {
        assert_says(&said(&desk, line), &["too low by 32.3"], &[&short]);
    }
    desk.run("practice a.dem --map m.bsp").says(0, &["32.3 units too low", "u/s"]);
}

#[test]
fn practice_gives_the_thing_to_change_and_marks_its_misses_without_the_map() {
    let desk = Desk::with(&[("a.dem", &demo("lj_practice"))]);
    let present = ["do as in your made tries. Prestrafe: 276.8", "short by 7.4"];
    assert_says(&said(&desk, "a.dem --all"), &present, &["perfect strafes"]);
}

#[test]
fn the_sheet_has_the_best_slide_and_jump_of_each_demo() {
    let desk = Desk::with(&[("a.dem", &demo("slow_run")), ("b.dem", &demo("practice"))]);
    let sheet = said(&desk, ".");
    for name in ["a.dem", "b.dem"] {
        let alone = said(&desk, name);
        let after = |words: &str| alone.split_once(words).unwrap().1.split(' ').next().unwrap();
        let distance = format!("{:.0} Slide LJ", after("Best jump: ").parse::<f64>().unwrap());
        assert_says(&sheet, &[after("and out at "), &distance], &[]);
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn a_contact_that_is_cut_off_has_an_optimum_and_no_efficiency() {
    let desk = with_corpus("simulated/surf_egypt.dem");
    assert_says(&said(&desk, "compare a.dem --contact 6"), &["optimum of 199."], &["Efficiency"]);
    let best = &desk.run("compare a.dem --contact 6 --json").json()["comparisons"][0];
    assert!(best["efficiency"].is_null() && best["optimum"].is_number() && best["commands"][0].is_object());
    assert_says(&said(&desk, "compare a.dem --ride 1"), &["ends inside contact 6"], &[]);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn a_slide_onto_a_floor_says_which_frames_are_compared() {
    let desk = with_corpus("labelled/smallupdaterate.dem");
    desk.put("m.bsp", &corpus!().bytes("maps/cs_assault.bsp"));
    let present = ["frames 1951-1960", "You: 220.44", "in frame 1961, you had 152.0"];
    assert_says(&said(&desk, "compare a.dem --map m.bsp --contact 6"), &present, &["part of jump"]);
    for flag in ["--map m.bsp", "--no-map"] {
        assert_says(&said(&desk, &format!("a.dem {flag}")), &["out at 220.4"], &[]);
    }
    // Its jump cannot be compared, and its ride's lines start after its first tip does.
    let present = ["You left the ramp at 220.4", "leave out what you lost earlier"];
    assert_says(&said(&desk, "compare a.dem --map m.bsp"), &present, &["part of jump"]);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn a_ride_that_a_ramp_bug_ends_was_not_left_and_one_that_is_cut_off_is_not_pointed_to() {
    let desk = with_corpus("faults/ramp-bug.dem");
    desk.put("m.bsp", &corpus!().bytes("maps/surf_ski_2.bsp"));
    let text = said(&desk, "compare a.dem --map m.bsp --ride 1");
    assert_says(&text, &["A ramp bug stopped you dead at 626.3"], &["You left", "leaves"]);
    assert_says(&said(&desk, "compare a.dem --map m.bsp --ride 3"), &["was not compared"], &["part of ride"]);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn a_take_off_has_one_figure_which_json_has_too_and_a_late_hop_is_a_simple_change() {
    let desk = with_corpus(corpus::SLIDE);
    let slow = &desk.run("compare a.dem --jump 1 --json").json()["jumps"][0]["slow_takeoff"];
    let tip = slow["text"].as_str().unwrap();
    assert!(tip.contains("275 u/s for your 263") && slow["prestrafe"] == 275.0, "{slow}");
    assert_says(&said(&desk, "compare a.dem --jump 1"), &[tip], &["A better run-up", "perfect prestrafe"]);
    assert_says(&said(&desk, "compare a.dem --jump 25"), &["FOG 1 leaves"], &["No simple change"]);
    assert_says(&said(&desk, "review a.dem --time 10-14"), &["From its"], &["Timer", "on the timer"]);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn a_jump_under_other_gravity_is_coached_and_called_no_record() {
    let text = said(&with_corpus("faults/gravity-0.5.dem"), "compare a.dem --jump 1");
    assert_says(&text, &["invalid as a record: gravity", "You jumped"], &[]);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_optimum_of_a_contact_rounds_to_what_the_text_says() {
    let desk = with_corpus(corpus::SLIDE);
    let best = &desk.run("compare a.dem --contact 6 --json").json()["comparisons"][0];
    let hundredths = (best["optimum"].as_f64().unwrap() * 100.0 + 1e-6).round();
    let optimum = format!("optimum of {:.2}.", hundredths / 100.0);
    assert_says(&said(&desk, "compare a.dem --contact 6"), &[&optimum], &[]);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn a_picture_says_what_the_text_does() {
    let drawn = |name: &str, map: &str, flags: &str| {
        let desk = with_corpus(name);
        desk.put("m.bsp", &corpus!().bytes(&format!("maps/{map}.bsp")));
        said(&desk, &format!("chart a.dem {flags} -o a.svg"));
        String::from_utf8(desk.get("a.svg")).unwrap()
    };
    // The floor that ends this slide gives 161.81 u/s of vertical speed, and leaves 152.0 in all.
    let slide = drawn("labelled/smallupdaterate.dem", "cs_assault", "--map m.bsp --contact 6");
    assert_says(&slide, &["most: "], &["161.81", "exit, landing"]);
    assert_says(&drawn("faults/ramp-bug.dem", "surf_ski_2", "--map m.bsp --contact 2"), &["ramp bug"], &[]);
    assert_says(&drawn(corpus::SLIDE, "cs_assault", "--jump 10 --kind card"), &["speed capped"], &[]);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn a_demo_with_nothing_to_measure_is_not_clean_on_the_sheet() {
    let desk = with_corpus("unusual/frame-types.dem");
    desk.put("b.dem", &demo("longjump"));
    assert_says(&said(&desk, "a.dem b.dem"), &["1 not analysed", "nothing can be measured"], &[]);
}

#[test]
fn a_ramp_that_gives_less_than_a_plain_jump_says_so() {
    let text = said(
        &Desk::with(&[]),
        "theory slide-jump --length 44 --height 60 --tilt 70 --walls 100 --block-width 400",
    );
    // At 275 u/s, 45 units up and 63 down take 0.732 s, and the hull adds 32.
    assert_says(&text, &["keeps off the ramp does better: 233 units", "block 100 wide"], &[]);
}
