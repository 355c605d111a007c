//! What a player does wrong every time: each habit is found where it was planted, at its true price, and nowhere else.

use kzdem_analysis::{Analysis, Selection};
use kzdem_coach::{Habit, HabitKind, Habits, Spread, StrafeSide, Training};
use kzdem_report::Language;
use kzdem_report::document::habits::sentence;
use kzdem_simulate::{Jumper, Recorder, boardings};
use serde_json::{Value, json};

use crate::corpus;
use crate::program::{Desk, Run};
use crate::scenes::{analysis_of, remote_analysis_of};
use crate::translations::english_words;

fn habits(analysis: &Analysis) -> Habits {
    Habits::of(&Training::of([Selection::whole("a.dem", analysis)]))
}

fn names(habits: &[Habit]) -> Vec<(HabitKind, f64)> {
    habits.iter().map(|habit| (habit.kind, habit.overall.worth())).collect()
}

/// Of the hops if there are any, and else of the jumps.
fn mean_distance(analysis: &Analysis) -> f64 {
    let has_hops = analysis.jumps().iter().any(|jump| jump.fog.is_some());
    let jumps = analysis.jumps().iter().filter(|jump| jump.fog.is_some() == has_hops);
    Spread::of(jumps.map(|jump| jump.distance.value)).unwrap().mean
}

fn demo(jumper: Jumper) -> Vec<u8> {
    Recorder::default().record(&jumper.play())
}

fn one_line(run: &Run) -> String {
    run.out.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Each habit, a player who has it, and the same player without it.
fn planted() -> Vec<(HabitKind, Option<StrafeSide>, Jumper, Jumper)> {
    let good = Jumper::default();
    let hopper = Jumper { turn: [0.5; 2], run_up_u_deg: 10.0, duck_s: 0.0, hops: &[1], ..good };
    let [left, right] = StrafeSide::BOTH.map(Some);
    vec![
        (HabitKind::KeyGap, right, Jumper { gap_s: [0.0, 0.05], ..good }, good),
        (HabitKind::KeyGap, None, Jumper { gap_s: [0.04; 2], ..good }, good),
        (HabitKind::KeyOverlap, left, Jumper { gap_s: [-0.06, 0.0], ..good }, good),
        (HabitKind::MouseLag, None, Jumper { lag_s: 0.05, ..good }, good),
        (HabitKind::MouseLead, None, Jumper { lag_s: -0.02, ..good }, good),
        (HabitKind::SlowTurn, None, Jumper { turn: [0.45; 2], ..good }, good),
        (HabitKind::FastTurn, None, Jumper { turn: [1.6; 2], ..good }, good),
        (HabitKind::WeakSide, left, Jumper { turn: [0.5, 1.0], ..good }, good),
        (HabitKind::FadingStrafes, None, Jumper { late_turn: 0.35, ..good }, good),
        (HabitKind::ForwardKey, None, Jumper { holds_forward: true, ..good }, good),
        (HabitKind::WeakPrestrafe, None, Jumper { run_up_u_deg: 14.0, ..good }, good),
        (HabitKind::NoDuck, None, Jumper { duck_s: 0.0, ..good }, good),
        (HabitKind::EarlyDuck, None, Jumper { duck_s: 0.4, ..good }, good),
        (HabitKind::LateBhop, None, Jumper { hops: &[4], ..hopper }, hopper),
    ]
}

#[test]
fn each_planted_habit_is_the_only_one_and_costs_what_the_same_player_gains_without_it() {
    let mut faults = Vec::new();
    for (kind, side, jumper, mended) in planted() {
        let [own, mended] = [jumper, mended].map(|jumper| analysis_of(&jumper.play()));
        let (found, cost) = (habits(&own).named, mean_distance(&mended) - mean_distance(&own));
        let is_right = found.len() == 1
            && found.first().is_some_and(|first| {
                (first.kind, first.side) == (kind, side) && (first.overall.worth() / cost - 1.0).abs() < 0.35
            });
        if !is_right || habits(&mended).named.iter().any(|habit| habit.kind == kind) {
            faults.push((kind, cost, names(&found)));
        }
        for language in [Language::Russian, Language::Chinese] {
            assert!(found.iter().all(|habit| english_words(&sentence(language, habit)).is_empty()));
        }
    }
    assert_eq!(faults, []);
}

#[test]
fn heading_into_a_ramp_costs_what_the_touch_takes() {
    let [hard, soft] = [20.0, 2.0].map(|angle_deg| analysis_of(&boardings(6, angle_deg)));
    let loss = |analysis: &Analysis| {
        let slides = analysis.contacts().iter().filter(|contact| contact.is_slide());
        Spread::of(slides.map(|slide| slide.entry_loss.value)).unwrap().mean
    };
    let (found, cost) = (habits(&hard).named, loss(&hard) - loss(&soft));
    assert!(
        matches!(names(&found)[..], [(HabitKind::HardEntry, worth)] if (worth / cost - 1.0).abs() < 0.3),
        "{found:?} {cost}"
    );
    assert_eq!(habits(&soft).named, []);
}

#[test]
fn a_habit_is_found_at_any_frame_rate_and_in_a_remote_demo() {
    let gapped = Jumper { gap_s: [0.0, 0.05], ..Jumper::default() };
    let local = [4, 8, 16].map(|msec| analysis_of(&Jumper { msec, ..gapped }.play()));
    for analysis in local.into_iter().chain([remote_analysis_of(&gapped.play())]) {
        let found = habits(&analysis).named;
        let gap = found.iter().find(|habit| habit.kind == HabitKind::KeyGap);
        assert!(
            gap.is_some_and(|gap| gap.side == Some(StrafeSide::Right) && (gap.size - 0.05).abs() < 0.005),
            "{found:?}"
        );
    }
}

#[test]
fn a_hand_that_errs_both_ways_is_accused_of_nothing_and_nor_are_three_jumps() {
    for (seed, unsteadiness_s) in (0..20).zip([0.008, 0.03].into_iter().cycle()) {
        let found = habits(&analysis_of(&Jumper { seed, unsteadiness_s, ..Jumper::default() }.play()));
        assert_eq!((found.judged, names(&found.named)), (12, vec![]), "seed {seed}");
    }
    assert_eq!(habits(&analysis_of(&Jumper { tries: 3, duck_s: 0.0, ..Jumper::default() }.play())).named, []);
}

#[test]
fn at_most_three_are_named_and_the_first_opens_every_answer() {
    let jumper =
        Jumper { gap_s: [0.05; 2], run_up_u_deg: 14.0, duck_s: 0.0, late_turn: 0.35, ..Jumper::default() };
    let file = demo(jumper);
    let desk = Desk::with(&[("a.dem", &file)]);
    let found = desk.run("practice a.dem --json").json()["habits"].as_array().unwrap().clone();
    assert!(
        found.len() == 3 && found.is_sorted_by_key(|habit| -habit["worth"].as_f64().unwrap()),
        "{found:?}"
    );
    let advice = found[0]["advice"].as_str().unwrap();
    for line in ["a.dem", "practice a.dem"] {
        assert!(one_line(&desk.run(line)).contains(&format!("One thing to change. {advice}")), "{line}");
    }
    desk.run("a.dem").says(0, &["kzdem practice a.dem"]);
    desk.run("report a.dem -o a.html").says(0, &[]);
    assert!(
        crate::viewer::Stored::of(&desk.get("a.html")).mentions(&format!("One thing to change. {advice}"))
    );
}

#[test]
fn the_average_change_shows_the_gap_on_its_side() {
    let jumper = Jumper { gap_s: [0.0, 0.05], ..Jumper::default() };
    let changes = habits(&analysis_of(&jumper.play())).changes.unwrap();
    let all = [&changes.averages[0].steps, &changes.averages[1].steps, &changes.best.unwrap().steps];
    let idle_steps = all.map(|steps| steps.iter().filter(|step| step.old_key + step.new_key < 0.5).count());
    assert_eq!(idle_steps, [0, 5, 0]);
    for steps in all {
        let turns = [-0.025, 0.075]
            .map(|time_s| steps.iter().find(|step| step.time_s > time_s - 0.001).unwrap().turn_deg_per_s);
        assert!(turns[0] < -200.0 && turns[1] > 200.0, "{turns:?}");
    }
    let desk = Desk::with(&[("a.dem", &demo(jumper)), ("b.dem", &demo(Jumper { tries: 1, ..jumper }))]);
    desk.run("practice a.dem --kind strafes -o a.svg").says(0, &["Wrote a.svg"]);
    assert!(String::from_utf8(desk.get("a.svg")).unwrap().contains("A → D"));
    desk.run("practice b.dem --kind strafes -o b.svg").says(0, &["too few changes"]);
}

#[test]
fn progress_keeps_a_short_day_and_follows_the_numbers_in_the_names() {
    let good = Jumper { tries: 6, ..Jumper::default() };
    let beginner = Jumper { holds_forward: true, run_up_u_deg: 2.0, duck_s: 0.0, ..good };
    let days =
        [beginner, Jumper { run_up_u_deg: 14.0, ..good }, Jumper { gap_s: [0.04; 2], ..good }].map(demo);
    let desk = Desk::with(&[("d/day1.dem", &days[0]), ("d/day2.dem", &days[1]), ("d/day10.dem", &days[2])]);
    let column = |rows: &Value, key: &str| -> Value {
        rows.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
    };
    let files = |line: &str| column(&desk.run(line).json()["demos"], "file").to_string().replace("\\\\", "/");
    let numbered = r#"["d/day1.dem","d/day2.dem","d/day10.dem"]"#;
    assert_eq!(
        [files("practice d --json"), files("practice d/day1.dem d/day10.dem d/day2.dem --json")],
        [numbered; 2]
    );
    assert_eq!(files("practice d/day2.dem d/day1.dem --json"), r#"["d/day2.dem","d/day1.dem"]"#);

    let output = desk.run("practice d --json").json();
    let by_demo = &output["series"]["by_demo"];
    assert!(
        by_demo[0]["best"].as_f64() < Some(215.0)
            && by_demo[0]["mean"].as_f64() < by_demo[2]["mean"].as_f64()
    );
    assert_eq!(column(by_demo, "jumps"), json!([6, 6, 6]));
    let trends = column(&output["habits"], "trend");
    assert!(
        trends[0] == "gone" && trends.as_array().unwrap().contains(&json!("rising")),
        "{}",
        output["habits"]
    );
    desk.run("practice d").says(0, &["Prestrafe: gone."]);
    // What is gone is no longer the thing to change.
    assert!(one_line(&desk.run("practice d")).contains("One thing to change. Swap the strafe keys"));
    desk.run("practice d/day1.dem").says(0, &["LJ: 6 jumps", "6 tries"]);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_key_gap_of_another_simulator_is_named_and_priced() {
    let corpus = crate::corpus!();
    let [gapped, clean] =
        ["key_gap", "none"].map(|name| corpus.analyse(&format!("simulated/habit_{name}.dem")));
    let first = habits(&gapped).named.remove(0);
    assert_eq!(
        (first.kind, first.side, first.overall.share()),
        (HabitKind::KeyGap, Some(StrafeSide::Right), 1.0)
    );
    assert!((4.0..=6.0).contains(&first.overall.worth()), "{first:?}");
    assert_eq!(habits(&clean).named, []);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn real_players_are_not_accused_by_chance() {
    let corpus = crate::corpus!();
    let labelled = corpus::LABELLED.map(|name| format!("labelled/{name}.dem"));
    for name in labelled.iter().map(String::as_str).chain([corpus::JUMP, corpus::SLIDE]) {
        assert_eq!(names(&habits(&corpus.analyse(name)).named), [], "{name}");
    }
}
