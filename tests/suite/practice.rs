//! Tries at an obstacle: their grouping, their outcome, and what is said of them.

use glam::DVec3;
use kzdem_analysis::Analysis;
use kzdem_analysis::Selection;
use kzdem_coach::{Evidence, Measure, Obstacle, SummedTraining, Try};
use kzdem_simulate::{Aim, Brush, Recorder, Stage, Take};
use serde_json::{Value, json};

use crate::corpus::{self, analyse};
use crate::program::{Desk, demo, map};
use crate::scenes::*;

fn obstacles(analysis: &Analysis) -> Vec<Obstacle> {
    let mut all = Obstacle::find(&[(analysis, 0..usize::MAX)]);
    all.retain(|obstacle| obstacle.notable);
    all
}

#[track_caller]
fn only(analysis: &Analysis) -> Obstacle {
    let mut all = obstacles(analysis);
    assert_eq!(all.len(), 1, "{all:#?}");
    all.remove(0)
}

fn made(obstacle: &Obstacle) -> Vec<Option<bool>> {
    obstacle.tries.iter().map(|one| one.made).collect()
}

fn column(tries: &Value, key: &str) -> Value {
    tries.as_array().unwrap().iter().map(|one| one[key].clone()).collect()
}

/// Jumps over a gap of 165 from x = 0, each from its own place, with a teleport back once `is_over`.
fn jumps_from(takeoffs: &[f64], wall: Option<Brush>, is_over: fn(f64, bool) -> bool) -> Take {
    let block = |from: f64, to: f64| Brush::block([from, -200.0, 0.0], [to, 200.0, 200.0]);
    let (keys, aim) = if wall.is_some() { (D, Aim::Yaw(3.3)) } else { (NONE, Aim::Still) };
    let stage = Stage::new([floor(), block(-600.0, 0.0), block(165.0, 600.0)].into_iter().chain(wall));
    let mut take = Take::standing(&stage, [-300.0, 0.0, 200.0]);
    let start = take.player().origin;
    for &x in takeoffs {
        take.hold(5, NONE, Aim::Yaw(0.0)).until(W, Aim::Still, |player| player.origin.x > x);
        take.hold(1, W | JUMP, Aim::Still)
            .until(keys, aim, |player| is_over(player.feet_z(), player.on_ground));
        take.hold(3, NONE, Aim::Still).teleport(start);
    }
    take
}

#[test]
fn two_of_five_slides_are_made_with_and_without_the_map() {
    let take = scene("practice");
    let [bare, mapped] = [analysis_of(&take), mapped_analysis_of(&take)].each_ref().map(only);
    assert_eq!((bare.evidence, mapped.evidence), (Some(Evidence::Landings), Some(Evidence::Map)));
    for obstacle in [&bare, &mapped] {
        let landed = obstacle.tries.iter().filter(|one| one.made == Some(true)).map(|one| one.contact);
        assert_eq!(landed.collect::<Vec<_>>(), [Some(3), Some(8)]);
        assert_eq!((obstacle.tally().missed, obstacle.best().made), (3, Some(true)));
        assert!((obstacle.goal_z.unwrap() - 110.0).abs() < 0.2);
    }
    for (one, twin) in bare.tries.iter().zip(&mapped.tries) {
        let [by, twin_by] = [one, twin].map(|one| one.margin.or(one.low).unwrap());
        assert!((by - twin_by).abs() < 1.0 && !one.is_margin_rough, "{one:?} {twin:?}");
    }
    // The first try leaves the ramp below the ledge, and never rises to it.
    let after_ramp = take.shots()[bare.tries[0].indices.clone()].iter().map(|shot| shot.step.player);
    let top_z =
        after_ramp.filter(|player| player.origin.x > 620.0).map(|player| player.feet_z()).fold(0.0, f64::max);
    assert!((bare.tries[0].low.unwrap() - (110.0 - top_z)).abs() < 0.5);
}

#[test]
fn a_remote_demo_gets_the_same_verdicts() {
    for take in ["practice", "lj_practice"].map(scene) {
        assert_eq!(made(&only(&remote_analysis_of(&take))), made(&only(&analysis_of(&take))));
    }
}

#[test]
fn the_released_summary_names_a_made_try() {
    let analysis = analysis_of(&scene("practice"));
    let slides: Vec<_> = analysis.contacts().iter().filter(|contact| contact.is_slide()).collect();
    let mut exits: Vec<f64> = slides.iter().map(|slide| slide.exit_speed_3d.value).collect();
    let best = exits[1];
    exits.sort_by(f64::total_cmp);
    let [Some(ramp)] = &SummedTraining::of(&Selection::whole("", &analysis)).summaries[..] else { panic!() };
    assert_eq!(ramp.contacts, slides.iter().map(|slide| slide.id).collect::<Vec<_>>());
    assert_eq!((exits.len(), ramp.best_contact, ramp.best, ramp.median), (5, 3, Some(best), Some(exits[2])));
    assert!((10.0..exits[4] - exits[0]).contains(&ramp.spread.unwrap()) && ramp.usual_cause.is_some());
    assert_eq!(SummedTraining::of(&Selection::whole("", &analysis_of(&scene("slide_lj")))).summaries, []);
}

#[test]
fn long_jumps_with_a_walk_back_are_judged_and_the_prestrafe_tells_them_apart() {
    let take = scene("lj_practice");
    for analysis in [analysis_of(&take), mapped_analysis_of(&take)] {
        let obstacle = only(&analysis);
        assert_eq!(made(&obstacle), [false, false, true, false, true, false, true, true].map(Some));
        for one in &obstacle.tries {
            let end = take.shots()[one.indices.end - 1].step.player;
            assert_eq!(one.made, Some(end.feet_z() > 47.0));
            assert_eq!(one.made, one.margin.map(|margin| margin > 0.0), "{one:?}");
        }
        let measures: Vec<Measure> = obstacle.differences.iter().map(|found| found.measure).collect();
        assert_eq!(measures, [Measure::Prestrafe]);
        // With twice the tries the smaller gain of the made ones stands out too, and is no advice.
        let twice = Obstacle::find(&[(&analysis, 0..usize::MAX), (&analysis, 0..usize::MAX)]);
        assert_eq!(twice[0].differences.len(), 1);
    }
}

#[test]
fn a_miss_is_short_by_as_much_as_its_take_off_was_early() {
    // These tries end in a teleport in mid-fall.
    let take = jumps_from(&[10.0, -29.0, 8.0, -35.0], None, |z, on_ground| on_ground || z < 150.0);
    for analysis in [analysis_of(&take), mapped_analysis_of(&take)] {
        let obstacle = only(&analysis);
        assert_eq!(made(&obstacle), [true, false, true, false].map(Some));
        let reach = |one: &Try| one.margin.unwrap() + one.measure(Measure::EarlyTakeoff).unwrap();
        assert!((reach(&obstacle.tries[1]) - reach(&obstacle.tries[3])).abs() < 0.5, "{obstacle:#?}");
        assert_eq!(obstacle.ranking[2..], [1, 3]);
    }
}

#[test]
fn wallslide_jumps_are_tries_too() {
    let wall = Brush::block([-600.0, -48.1, 0.0], [600.0, -16.1, 400.0]);
    let analysis = analysis_of(&jumps_from(&[0.0, -44.0, -2.0], Some(wall), |_, on_ground| on_ground));
    let obstacle = only(&analysis);
    assert_eq!(made(&obstacle), [true, false, true].map(Some));
    assert!(obstacle.tries.iter().all(|one| one.contact.is_some() && one.jump.is_some()));
}

#[test]
fn the_goal_of_a_surf_ramp_is_the_next_one() {
    let all = obstacles(&analysis_of(&two_ramps(&[300.0, 900.0, 320.0, 950.0])));
    assert_eq!(
        (all[0].evidence, made(&all[0])),
        (Some(Evidence::NextRamp), [false, true, false, true].map(Some).into())
    );
    assert_eq!(all.iter().map(|obstacle| obstacle.tries.len()).collect::<Vec<_>>(), [4, 2]);
}

#[test]
fn a_hop_onto_the_take_off_is_no_try() {
    let mut take = Take::standing(
        &Stage::new([floor(), Brush::block([-600.0, -200.0, 0.0], [0.0, 200.0, 200.0])]),
        [-40.0, 0.0, 200.0],
    );
    take.hold(5, W, Aim::Yaw(0.0));
    for _ in 0..2 {
        take.intervene(|player| player.velocity.x = 62.0).hold(1, JUMP, Aim::Still).until(
            NONE,
            Aim::Still,
            |player| player.on_ground,
        );
    }
    let analysis = analysis_of(take.hold(5, NONE, Aim::Still));
    assert!(
        analysis.jumps().len() == 2
            && analysis.jumps().iter().all(|jump| jump.takeoff.distance(jump.finish) > 32.0)
    );
    assert_eq!(Obstacle::find(&[(&analysis, 0..usize::MAX)]), []);
}

#[test]
fn tries_that_all_end_alike_are_judged_only_with_the_map() {
    let take = jumps_from(&[-29.0, -32.0, -35.0], None, |_, on_ground| on_ground);
    assert_eq!(made(&only(&mapped_analysis_of(&take))), [Some(false); 3]);
    let desk = Desk::with(&[("a.dem", &Recorder::default().record(&take))]);
    desk.run("practice a.dem").says(0, &["3 tries", "cannot be told", "--map"]);
    assert_eq!(
        column(&desk.run("practice a.dem --json").json()["practice"][0]["tries"], "made"),
        json!([null, null, null])
    );
}

#[test]
fn hops_that_merely_repeat_are_listed_only_with_all() {
    let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
    for _ in 0..3 {
        take.hold(10, W, Aim::Yaw(0.0))
            .hold(1, W | JUMP, Aim::Still)
            .until(W, Aim::Still, |player| player.on_ground);
        take.hold(20, NONE, Aim::Still).teleport(DVec3::Z * 36.1).hold(150, NONE, Aim::Still);
    }
    let desk = Desk::with(&[("a.dem", &Recorder::default().record(&take))]);
    desk.run("practice a.dem -o a.svg").says(0, &["Nothing was practised", "--all", "no picture"]);
    desk.run("practice a.dem --all").says(0, &["3 tries"]);
    assert_eq!(
        (desk.list("."), &desk.run("a.dem --json").json()["practice"]),
        (vec!["a.dem".into()], &json!([]))
    );
}

#[test]
fn analyze_gives_the_tries_of_slides_and_of_plain_jumps_within_the_chosen_frames() {
    let desk = Desk::with(&[
        ("a.dem", &demo("practice")),
        ("a.bsp", &map("practice")),
        ("lj.dem", &demo("lj_practice")),
    ]);
    for line in ["a.dem --json", "a.dem --json --map a.bsp"] {
        let practice = &desk.run(line).json()["practice"][0];
        assert_eq!(column(&practice["tries"], "made"), json!([false, true, false, false, true]));
        assert_eq!(column(&practice["tries"], "jump"), json!([1, 2, 3, 4, 5]));
        assert_eq!(
            (&practice["contacts"], &practice["best_contact"]),
            (&column(&practice["tries"], "contact"), &json!(3))
        );
    }
    desk.run("a.dem").says(0, &["2 of 5 made"]);
    assert_eq!(
        column(&desk.run("a.dem --json --time 4-12").json()["practice"][0]["tries"], "jump"),
        json!([2, 3])
    );
    let plain = &desk.run("lj.dem --json").json()["practice"][0];
    assert_eq!((&plain["made"], &plain["missed"], &plain["contacts"]), (&json!(4), &json!(4), &json!([])));
}

#[test]
fn demos_of_one_map_show_progress_and_a_bad_one_does_not_stop_them() {
    let record =
        |takeoffs: &[f64]| Recorder::default().record(&jumps_from(takeoffs, None, |_, on_ground| on_ground));
    let (first, last) = (record(&[-29.0, -32.0, -35.0]), record(&[10.0, -29.0, 8.0]));
    let desk = Desk::with(&[("z.dem", &first), ("a.dem", &last), ("bad.dem", b"no demo")]);
    // The first demo alone has no landing to tell the goal by.
    desk.run("practice z.dem bad.dem a.dem -o tries.svg")
        .says(1, &["2 of 6 made", "0 of 3 made, then 2 of 3 made", "bad.dem", "Wrote tries.svg"]);
    assert!(String::from_utf8(desk.get("tries.svg")).unwrap().contains("2/3"));
    let output = desk.run("practice z.dem a.dem --json").json();
    assert_eq!(column(&output["practice"][0]["progress"], "made"), json!([0, 2]));
    assert_eq!(column(&output["demos"], "file"), json!(["z.dem", "a.dem"]));
    desk.run("practice a.dem --obstacle 2").says(1, &["no obstacle 2"]);
    desk.run("practice a.dem -o a.dem").says(2, &[".png"]);

    let elsewhere = Recorder { map: "kz_elsewhere".into(), ..Recorder::default() };
    let [here, there] = [
        analyse(&last),
        analyse(&elsewhere.record(&jumps_from(&[10.0, -29.0], None, |_, on_ground| on_ground))),
    ];
    let all = Obstacle::find(&[(&here, 0..usize::MAX), (&there, 0..usize::MAX)]);
    assert_eq!(all.iter().map(|obstacle| obstacle.tries.len()).collect::<Vec<_>>(), [3, 2]);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn a_record_run_and_walks_about_a_map_hold_no_practice() {
    let corpus = crate::corpus!();
    assert_eq!(obstacles(&corpus.analyse(corpus::SLIDE)), []);
    for name in corpus::LABELLED {
        assert_eq!(obstacles(&corpus.analyse_with_map(&format!("labelled/{name}.dem"))), [], "{name}");
    }
}
