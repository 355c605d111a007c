//! The default output opens with the result, and ends with a command that works.

use kzdem_analysis::Selection;
use kzdem_coach::{Conclusion, JumpComparison, Objective, Prestrafe, Remedy};
use kzdem_physics::Buttons;
use kzdem_simulate::{Aim, Recorder, Stage, Take};

use crate::corpus;
use crate::corpus::{JUMP, SLIDE, analyse};
use crate::program::{Desk, Run, demo, map};
use crate::scenes::{W, floor};

/// What follows the file's name and its headline, in one line.
fn opening(run: &Run) -> String {
    run.out.split("\n\n").nth(1).unwrap().replace('\n', " ")
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    let places: Vec<_> = parts.iter().map(|part| text.find(part)).collect();
    assert!(places.iter().all(Option::is_some) && places.is_sorted(), "{parts:?} in:\n{text}");
}

/// A run-up of `run_frames` with no prestrafe, and a ducked jump with strafes.
fn long_jump(run_frames: usize) -> Take {
    let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
    take.hold(run_frames, W, Aim::Yaw(0.0)).hold(1, Buttons::JUMP, Aim::Still);
    take.strafe(14, 10.0, Buttons::empty(), |player| player.velocity.z < -200.0);
    take.strafe(14, 10.0, Buttons::DUCK, |player| player.on_ground).hold(10, Buttons::empty(), Aim::Still);
    take
}

#[test]
fn the_result_comes_first_and_the_coverage_last() {
    let run = Desk::with(&[("a.dem", &demo("run"))]).run("a.dem");
    assert!(opening(&run).starts_with("Run: "), "{run:?}");
    assert_in_order(
        &opening(&run),
        &["Within reach: ", "> The costliest place", "Best jump: ", "Best slide: "],
    );
    assert_in_order(&run.out, &["Contacts (", "KZ rules", "steps explained", "Next, "]);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_real_demos_open_with_what_their_players_know() {
    let desk = Desk::with(&[("a_0020.23.dem", &corpus!().bytes(SLIDE)), ("b.dem", &corpus!().bytes(JUMP))]);
    let parts = ["Run: 20.23 s", "name agrees", "Hop on frame 1", "637.35 units, Slide LJ", "out at 424.9"];
    assert_in_order(&opening(&desk.run("a_0020.23.dem")), &parts);
    assert!(opening(&desk.run("b.dem")).starts_with("Best jump: 274.70 units, DCJ"));
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn a_wall_run_that_ends_slow_opens_with_its_top_speed_too() {
    let desk = Desk::with(&[("a.dem", &corpus!().bytes("faults/turn-round.dem"))]);
    desk.run("a.dem").says(0, &["Best WallRun: in at 141.9, up to 277.2, and out at 8.1 u/s"]);
}

#[test]
fn the_command_after_a_sheet_names_its_inputs() {
    let file = demo("corridor");
    let desk = Desk::with(&[("a.dem", &file), ("b.dem", &file)]);
    desk.run("a.dem b.dem").says(0, &["kzdem analyze a.dem b.dem --csv=demos"]);
}

#[test]
fn a_fall_outranks_a_tip_and_practice_opens_with_its_score() {
    let desk = Desk::with(&[("slow.dem", &demo("slow_run")), ("practice.dem", &demo("practice"))]);
    assert_in_order(&opening(&desk.run("slow.dem")), &["costliest place", "3.28 s on the timer", "fell and"]);
    let tries = desk.run("practice.dem --json").json()["practice"][0].clone();
    let best = &tries["tries"][tries["best_try"].as_u64().unwrap() as usize - 1];
    assert_eq!(best["made"], true);
    let slide = format!("3-D speed (contact {},", best["contact"]);
    let opening = opening(&desk.run("practice.dem"));
    assert_in_order(&opening, &["Practice, ", "2 of 5", "Best jump", &slide]);
}

#[test]
fn what_puts_the_result_in_doubt_stands_beside_it() {
    let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
    for _ in 0..30 {
        take.hold(5, W, Aim::Yaw(0.0)).intervene(|player| player.velocity.y += 20.0);
    }
    let mut light = long_jump(100).restarted();
    light.intervene(|player| player.gravity_factor = 0.5).hold(5, W, Aim::Still).hold(
        1,
        Buttons::JUMP,
        Aim::Still,
    );
    light.hold(200, W, Aim::Still);
    let [shoved, light] = [take, light].map(|take| Recorder::default().record(&take));
    let desk = Desk::with(&[("shoved.dem", &shoved), ("light.dem", &light)]);
    assert!(opening(&desk.run("shoved.dem")).contains("not explained by the game's rules"));
    assert_in_order(&opening(&desk.run("light.dem")), &["no valid jump", "gravity 0.5"]);
}

#[test]
fn the_last_line_is_a_command_that_works() {
    let desk = Desk::with(&[("slide.dem", &demo("slide_lj")), ("m.bsp", &map("slide_lj"))]);
    ["wallrun", "run", "practice"].iter().for_each(|scene| desk.put(format!("{scene}.dem"), &demo(scene)));
    for (line, carried) in [
        ("slide.dem --map m.bsp", "--map m.bsp"),
        (". --pick wall --no-map", ". --pick=wall --no-map"),
        ("run.dem", "review run.dem"),
        ("practice.dem", "practice practice.dem"),
    ] {
        let out = desk.run(line).out;
        let next = out.lines().last().unwrap().strip_prefix("  kzdem ").expect(&out);
        assert!(next.contains(carried) && desk.run(next).code == 0, "{next}");
    }
    desk.put("it's $HOME.dem", &demo("corner"));
    let out = Run::of(desk.command().arg("it's $HOME.dem")).out;
    assert!(out.contains(if cfg!(windows) { " DEMO" } else { r" 'it'\''s $HOME.dem'" }), "{out}");
}

#[test]
fn the_next_command_reviews_the_run_that_the_name_chose() {
    let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
    for seconds in [3, 2] {
        take.hold(50, W, Aim::Yaw(0.0)).say("Timer started").hold(100 * seconds, W, Aim::Yaw(0.0));
        take.say(&format!("You finished kzdem_stage in 00:0{seconds}.00"));
    }
    let file = Recorder::default().record(take.hold(20, W, Aim::Yaw(0.0)));
    let desk = Desk::with(&[("a_0003.00.dem", &file), ("a.dem", &file)]);
    for (name, time_s) in [("a_0003.00.dem", 3.0), ("a.dem", 2.0)] {
        let out = desk.run(name).out;
        let next = out.lines().last().unwrap().strip_prefix("  kzdem ").expect(&out);
        let review = desk.run(&format!("{next} --json")).json();
        assert!((review["time_s"].as_f64().unwrap() - time_s).abs() < 0.015, "{next}: {}", review["time_s"]);
    }
}

#[test]
fn a_stretch_without_a_timer_is_not_told_by_one() {
    let desk = Desk::with(&[("slow.dem", &demo("slow_run"))]);
    let run = desk.run("review slow.dem --frames 200-900");
    let said = run.out.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(said.contains("from its start") && !said.contains("on the timer"), "{said}");
}

#[test]
fn counts_follow_the_chosen_frames() {
    let desk = Desk::with(&[("a.dem", &demo("practice"))]);
    desk.run("a.dem --frames 10-59").says(0, &["0.49 s, 50 of the demo's", "50 of 50 steps explained"]);
    let part = desk.run("a.dem --time 0.095-0.595 --json").json();
    assert_eq!([&part["replay"]["recorded"], &part["replay"]["steps"]], [50, 50]);
}

#[test]
fn a_quick_tip_gives_what_it_says_in_the_simulator() {
    let take = kzdem_simulate::Scene::named("slide_lj").unwrap().play();
    let analysis = analyse(&Recorder::default().record(&take));
    let jump = &analysis.jumps()[0];
    let tip = JumpComparison::quick_tips(&analysis, jump).unwrap().remove(0);
    let mut again = take.restarted();
    let before = take.shots()[..=jump.indices.start].iter().map(|shot| shot.command);
    let last = tip.frames.last().unwrap().command;
    for command in before.chain(tip.frames.iter().map(|frame| frame.command)).chain([last; 10]) {
        again.run(command);
    }
    let gained = analyse(&Recorder::default().record(&again)).jumps()[0].distance.value - jump.distance.value;
    assert!(tip.worth > 0.1 && (gained - tip.worth).abs() < 0.1, "{gained} for {}", tip.worth);
    let best = JumpComparison::of(&analysis, jump, Objective::Distance).unwrap();
    assert!(jump.distance.value + tip.worth <= best.engine.value);
}

#[test]
fn a_slow_take_off_is_the_one_thing_and_is_worth_what_is_said() {
    let take = long_jump(100);
    let file = Recorder::default().record(&take);
    let analysis = analyse(&file);
    let jump = &analysis.jumps()[0];
    assert!(opening(&Desk::with(&[("a.dem", &file)]).run("a.dem")).contains("Take off faster"));
    let out = Desk::with(&[("a.dem", &file)]).run("a.dem").out;
    assert!(out.split_whitespace().collect::<Vec<_>>().join(" ").contains("with your own strafes"), "{out}");
    let hint = Conclusion::of(&Selection::whole("a.dem", &analysis)).first_change(None).unwrap();
    assert!(matches!(hint.remedy, Remedy::Prestrafe(1, _)), "{hint:?}");

    let prestrafe = Prestrafe::quick(&analysis, jump).unwrap();
    let mut faster = take.restarted();
    for (index, shot) in take.shots().iter().enumerate() {
        if index == jump.indices.start {
            faster.intervene(|player| player.velocity *= prestrafe.best / prestrafe.player);
        }
        faster.run(shot.command);
    }
    let gained =
        analyse(&Recorder::default().record(&faster)).jumps()[0].distance.value - jump.distance.value;
    // The worth leaves out what the take-off frame itself gains: 29 u/s for 10 ms.
    assert!(
        prestrafe.worth > 10.0 && (gained - prestrafe.worth - 0.29).abs() < 0.05,
        "{gained} for {prestrafe:?}"
    );
}
