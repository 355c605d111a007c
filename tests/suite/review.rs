//! Where one run's time and speed went.

use std::collections::HashSet;

use glam::DVec3;
use kzdem::{Analysed, Reader, Source};
use kzdem_analysis::Part;
use kzdem_analysis::Run;
use kzdem_coach::{Allowance, Currency, Fault, Relation, Review, Setback, Shortfall};
use kzdem_simulate::{Aim, Brush, Recorder, Stage, Take};

use crate::corpus;
use crate::program::{Desk, demo};
use crate::scenes::*;

fn searched(demo: &Analysed, run: &Run, is_all: bool) -> Review {
    Review::of(demo.analysis(), run).searched(demo.analysis(), is_all, &demo.search_count())
}

fn review(take: &Take) -> Review {
    let analysis = analysis_of(take);
    Review::of(&analysis, &whole(&analysis))
}

fn read(bytes: Vec<u8>) -> Analysed {
    Reader::new().read(&Source::from_bytes("a.dem", bytes)).unwrap()
}

fn of_kind(review: &Review, kind: Fault) -> Vec<&Setback> {
    review.setbacks.iter().filter(|setback| setback.fault() == Some(kind)).collect()
}

fn seconds(take: &Take) -> f64 {
    take.shots().len() as f64 / 100.0
}

/// A timed run over a gap of 180, with `falls` jumps that are too early and a walk back after each.
pub fn over_a_gap(falls: usize) -> Take {
    let stage = Stage::new([
        floor(),
        Brush::block([-900.0, -100.0, 0.0], [0.0, 100.0, 32.0]),
        Brush::block([180.0, -100.0, 0.0], [900.0, 100.0, 32.0]),
        Brush::block([-900.0, -160.0, 0.0], [-200.0, -100.0, 16.0]),
    ]);
    let mut take = Take::standing(&stage, [-800.0, 0.0, 32.0]);
    take.hold(10, NONE, Aim::Yaw(0.0)).say("Timer started");
    let jump_from = |take: &mut Take, x: f64| {
        take.until(W, Aim::Yaw(0.0), |player| player.origin.x > x).hold(1, W | JUMP, Aim::Still);
        take.until(NONE, Aim::Still, |player| player.on_ground);
    };
    for _ in 0..falls {
        jump_from(&mut take, -30.0);
        take.until(W, Aim::Yaw(-100.0), |player| player.origin.y < -220.0)
            .until(W, Aim::Yaw(180.0), |player| player.origin.x < -400.0)
            .until(W, Aim::Yaw(90.0), |player| player.origin.y > -45.0);
    }
    jump_from(&mut take, 10.0);
    take.until(W, Aim::Yaw(0.0), |player| player.origin.x > 700.0);
    let time_s = seconds(&take) - 0.1;
    take.say(&format!("You finished kz_a in 00:{time_s:05.2}")).hold(5, NONE, Aim::Still);
    take
}

#[test]
fn the_route_allows_the_time_of_the_same_run_without_its_falls() {
    let clean = review(&over_a_gap(0));
    assert_eq!(clean.lost_s(), 0.0);
    let fallen = review(&over_a_gap(2));
    let [retry] = of_kind(&fallen, Fault::Retry)[..] else { panic!("{fallen:#?}") };
    assert_eq!((retry.count, retry.place.near), (Some(2), Some((Relation::In, Part::Jump(1)))));
    assert!((fallen.allowed_s() - clean.run.time_s).abs() < 0.1, "{fallen:#?} {}", clean.run.time_s);
}

#[test]
fn a_try_that_was_made_and_started_again_is_no_fall() {
    let tries = |review: Review| (review.setbacks[0].count, review.setbacks[0].made_tries);
    assert_eq!(tries(review(&scene("practice"))), (Some(4), 1));
    assert_eq!(tries(review(&over_a_gap(2))), (Some(2), 0));
}

#[test]
fn a_remote_demo_loses_the_same_time() {
    for take in [scene("slow_run"), over_a_gap(2)] {
        let remote = remote_analysis_of(&take);
        let [remote_s, local_s] =
            [Review::of(&remote, &whole(&remote)), review(&take)].map(|review| review.lost_s());
        assert!((remote_s - local_s).abs() < 0.05, "{remote_s} {local_s}");
    }
}

#[test]
fn a_surf_stage_that_starts_in_the_air_is_retried_too() {
    let [clean, fallen] = [two_ramps(&[600.0]), two_ramps(&[590.0, 610.0, 600.0])];
    let fallen_review = review(&fallen);
    let [retry] = of_kind(&fallen_review, Fault::Retry)[..] else { panic!("{fallen_review:#?}") };
    assert!(
        retry.count == Some(2) && (retry.cost - (seconds(&fallen) - seconds(&clean))).abs() < 0.02,
        "{retry:?}"
    );
    assert!(of_kind(&review(&clean), Fault::Retry).is_empty());
}

#[test]
fn a_ramp_bug_is_bad_luck_and_so_is_the_retry_that_it_caused() {
    let tries = |count: usize, stopped: usize| {
        let mut take = two_ramps(&[]);
        for attempt in 0..count {
            take.intervene(|player| *player = flying(DVec3::new(50.0, -200.0, 1320.0), DVec3::X * 600.0));
            let before = *take.hold(110, D, Aim::Right(20.0)).player();
            take.hold(1, D, Aim::Still);
            if attempt < stopped {
                take.intervene(|player| *player = flying(before.origin, DVec3::NEG_Z * 4.0));
            }
            take.hold(15, D, Aim::Still).hold(60, NONE, Aim::Still);
        }
        take
    };
    let lost = |take: &Take| {
        let costly = |setback: &Setback| setback.currency == Currency::Time || setback.cost > 300.0;
        let setbacks = review(take).setbacks.into_iter().filter(costly);
        Vec::from_iter(setbacks.map(|setback| (setback.fault().unwrap(), setback.currency)))
    };
    assert_eq!(lost(&tries(1, 1)), [(Fault::RampBug, Currency::Speed)]);
    assert_eq!(lost(&tries(2, 1)), [(Fault::RampBug, Currency::Time)]);
    assert_eq!(lost(&tries(3, 1)), [(Fault::Retry, Currency::Time)]);
    assert!(review(&tries(1, 1)).setbacks.iter().all(|setback| setback.left >= Some(0.0)));

    let first_change = |mut take: Take| {
        take.say(&format!("You finished kz_a in 00:{:05.2}", seconds(&take) - 0.05)).hold(
            5,
            NONE,
            Aim::Still,
        );
        let text = Desk::with(&[("a.dem", &Recorder::default().record(&take))]).run("a.dem");
        (text.out.contains("retried"), text.out.contains("bad luck"))
    };
    assert_eq!([tries(2, 0), tries(2, 1)].map(first_change), [(true, false), (false, false)]);
}

#[test]
fn a_stop_costs_its_braking_and_its_start_too() {
    let walk = |pause: usize| {
        let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
        take.until(W, Aim::Yaw(0.0), |player| player.origin.x > 500.0).hold(pause, NONE, Aim::Still);
        take.until(W, Aim::Still, |player| player.origin.x > 1200.0);
        take
    };
    for (pause, kind) in [(120, Fault::Stop), (20, Fault::Slowdown)] {
        let review = review(&walk(pause));
        let [stop] = &review.setbacks[..] else { panic!("{review:#?}") };
        let truth_s = seconds(&walk(pause)) - seconds(&walk(0));
        assert!(
            stop.fault() == Some(kind)
                && stop.currency == Currency::Time
                && (stop.cost - truth_s).abs() < 0.02,
            "{stop:?} {truth_s}"
        );
    }
}

#[test]
fn a_pause_of_the_timer_is_no_loss_and_places_are_on_its_clock() {
    let mut take = Take::standing(
        &Stage::new([floor(), Brush::block([1000.0, -99.0, 0.0], [1100.0, 99.0, 200.0])]),
        [0.0; 3],
    );
    take.hold(10, NONE, Aim::Yaw(0.0)).say("Timer started").hold(200, W, Aim::Still);
    let velocity = take.player().velocity;
    take.intervene(|player| player.velocity *= 0.0)
        .hold(300, NONE, Aim::Still)
        .intervene(|player| player.velocity = velocity);
    take.until(W, Aim::Still, |player| player.speed() < 1.0).hold(3, NONE, Aim::Still);
    let time_s = seconds(&take) - 3.1;
    take.say(&format!("You finished kz_a in 00:{time_s:05.2}")).hold(5, NONE, Aim::Still);
    let review = review(&take);
    assert!(review.lost_s() < 0.05, "{review:#?}");
    // The freeze is no bump.
    let [bump] = of_kind(&review, Fault::Bump)[..] else { panic!("{review:#?}") };
    assert!((bump.place.timer_s - (time_s - 0.03)).abs() < 0.02, "{review:#?}");
}

#[test]
fn a_capped_and_a_late_bhop_cost_what_the_game_took() {
    let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
    take.hold(80, W, Aim::Yaw(0.0))
        .hold(1, W | JUMP, Aim::Still)
        .strafe(10, 5.0, NONE, |player| player.on_ground);
    let before_cap = take.player().speed();
    let after_cap = take.hold(1, JUMP, Aim::Still).player().speed();
    take.until(NONE, Aim::Still, |player| player.on_ground).hold(3, NONE, Aim::Still);
    let after_friction = take.player().speed();
    take.hold(1, JUMP, Aim::Still).until(NONE, Aim::Still, |player| player.on_ground);
    let review = review(&take);
    let ([cap], [late]) = (&of_kind(&review, Fault::BhopCap)[..], &of_kind(&review, Fault::Fog)[..]) else {
        panic!("{review:#?}")
    };
    assert!(
        (cap.cost - (before_cap - after_cap)).abs() < 0.5
            && (late.cost - (after_cap - after_friction)).abs() < 0.5
    );
    assert_eq!((late.count, late.currency, review.lost_s()), (Some(4), Currency::Speed, 0.0));
}

#[test]
fn only_missed_jumps_are_coached_for_distance_unless_all_are_asked_for() {
    let demo = read(Recorder::default().record(&over_a_gap(2)));
    let run = whole(demo.analysis());
    assert_eq!(searched(&demo, &run, false).studied, [Part::Jump(1)]);
    let mut all = searched(&demo, &run, true).studied;
    all.sort();
    assert_eq!(all, [Part::Jump(1), Part::Jump(3)]);
}

#[test]
fn the_budget_leaves_jumps_out_and_says_which() {
    const BLOCKS: usize = Allowance::REVIEW_JUMPS.searches + 2;
    // Each block is too far to reach, and has a stair up from the floor.
    let x = |block: usize| 600.0 * block as f64 - 3900.0;
    let blocks = (0..=BLOCKS).flat_map(|at| {
        [(0.0, 32.0), (-24.0, 16.0)]
            .map(|(from, z)| Brush::block([x(at) + from, -99.0, 0.0], [x(at) + 320.0, 99.0, z]))
    });
    let mut take = Take::standing(&Stage::new(blocks.chain([floor()])), [x(0), 0.0, 32.0]);
    for at in 0..BLOCKS {
        take.until(W, Aim::Yaw(0.0), |player| player.origin.x > x(at) + 320.0).hold(1, W | JUMP, Aim::Still);
        take.until(NONE, Aim::Still, |player| player.on_ground);
    }
    let analysis = mapped_analysis_of(take.hold(5, NONE, Aim::Still));
    let review = Review::of(&analysis, &whole(&analysis)).with_studies(&analysis, false, &Default::default());
    assert_eq!(review.studied.len(), Allowance::REVIEW_JUMPS.searches);
    assert_eq!(review.unsearched, [Part::Jump(BLOCKS - 1), Part::Jump(BLOCKS)]);
    let document =
        kzdem::report::document::review(&kzdem::report::Subject::new("a.dem", &analysis), &review, false);
    assert!(kzdem::report::text::render(&document).contains("which --all does: jump 11"));
}

#[test]
fn two_stops_in_a_row_are_one_and_a_turn_is_no_standstill() {
    let stops = |turn_deg: f64| {
        let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
        take.hold(1, JUMP, Aim::Yaw(0.0)).until(W, Aim::Still, |player| player.on_ground);
        take.until(NONE, Aim::Still, |player| player.speed() == 0.0).swing(40, NONE, [turn_deg / 36.0; 2]);
        take.hold(3, W, Aim::Still).until(NONE, Aim::Still, |player| player.speed() == 0.0);
        take.hold(30, NONE, Aim::Still).hold(1, JUMP, Aim::Still).hold(40, W, Aim::Still);
        Vec::from_iter(of_kind(&review(&take), Fault::Stop).iter().map(|stop| stop.cost))
    };
    let ([straight], [turned]) = (&stops(0.0)[..], &stops(145.0)[..]) else { panic!("{:?}", stops(0.0)) };
    assert!(
        (0.7..0.85).contains(straight) && (straight - turned - 145.0 / 360.0).abs() < 0.02,
        "{straight} {turned}"
    );
}

#[test]
fn the_command_starts_with_the_answer_and_marks_the_places() {
    let desk = Desk::with(&[("slow.dem", &demo("slow_run")), ("untimed.dem", &demo("longjump"))]);
    let run = desk.run("review slow.dem -o a.svg");
    run.says(
        0,
        &[
            "a run of 12.30 s",
            "costliest place lost 2.89 s, at 3.28 s on the timer (jump 1)",
            "you fell and retried",
        ],
    );
    let picture = String::from_utf8(desk.get("a.svg")).unwrap();
    assert!(
        ["1. From 3.02 s to 5.91 s", "3. From", "within reach", "the faster line"]
            .iter()
            .all(|label| picture.contains(label))
    );

    let output = desk.run("review slow.dem --json").json();
    let causes: Vec<_> = output["places"].as_array().unwrap().iter().map(|place| &place["cause"]).collect();
    // The failed slide counts only as a retry.
    assert_eq!(causes, ["retry", "stop", "stop", "ramp_entry"]);
    let [allowed_s, lost_s] = ["allowed_s", "lost_s"].map(|key| output[key].as_f64().unwrap());
    assert!((allowed_s + lost_s - 12.3).abs() < 0.002);
    assert_eq!(desk.run("review untimed.dem --json").json()["warnings"][0]["code"], "no_run");
}

proptest::proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn no_second_of_a_romp_with_teleports_is_counted_twice(seed: u64) {
        let romp = random_romp(seed);
        let mut take = romp.restarted();
        let start = take.player().origin;
        for share in [3, 1, 2, 1] {
            romp.shots()[..romp.shots().len() / share].iter().for_each(|shot| _ = take.run(shot.command));
            take.teleport(start);
        }
        let analysis = analysis_of(&take);
        let review = Review::of(&analysis, &whole(&analysis));
        let timed = review.setbacks.iter().filter(|setback| setback.currency == Currency::Time);
        let frames: HashSet<usize> = timed.flat_map(|setback| setback.indices.clone()).collect();
        let covered_s = frames.len() as f64 * f64::from(take.msec) / 1000.0;
        assert!(review.lost_s() <= covered_s + 0.001, "{covered_s} {:#?}", review.setbacks);
        let race = kzdem_coach::Race::aligned([&analysis; 2], [None; 2]);
        assert!(race.iter().flat_map(|race| &race.sections).all(|section| section.lost_s() == 0.0), "{race:#?}");
    }
}

/// The values were read from the rows of `kzdem frames`.
#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_record_run_lost_speed_and_distance_and_no_time_outright() {
    let demo = read(crate::corpus!().bytes(corpus::SLIDE));
    let (analysis, count) = (demo.analysis(), demo.search_count());
    let review = Review::of(analysis, &analysis.runs()[0]).with_studies(analysis, true, &count);
    assert_eq!(review.lost_s(), 0.0);
    let told = |setback: &Setback| {
        (setback.fault().unwrap(), setback.place.frame, setback.cost.round(), setback.left.unwrap().round())
    };
    assert_eq!(
        [0, 1, 3, 5].map(|rank| told(&review.setbacks[rank])),
        [
            (Fault::Turn, 569, 224.0, 0.0),
            (Fault::Bump, 111, 168.0, 75.0),
            (Fault::BhopCap, 2002, 97.0, 240.0),
            (Fault::Fog, 2068, 82.0, 205.0)
        ]
    );
    assert_eq!(review.setbacks[0].place.near, Some((Relation::After, Part::Jump(5))));
    let part_of = |id| {
        let is_it = |setback: &&Setback| setback.place.near == Some((Relation::In, Part::Jump(id)));
        let short = of_kind(&review, Fault::Strafes).into_iter().find(is_it).unwrap();
        short.largest_part.map(|(part, worth)| (part, worth > short.cost / 2.0)).unwrap()
    };
    assert_eq!([10, 21, 24].map(part_of), [(Shortfall::NoDuck, true); 3]);
    assert_eq!(part_of(11).0, Shortfall::Ramp);
    // Jump 16 goes round a hairpin, and jump 11 is the slide.
    assert!(review.curved.contains(&Part::Jump(16)));
    assert_eq!(of_kind(&review, Fault::Strafes)[0].place.near, Some((Relation::In, Part::Jump(11))));
}
