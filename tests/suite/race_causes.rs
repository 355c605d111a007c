//! Why one run took longer than another.

use kzdem_analysis::Analysis;
use kzdem_analysis::Part;
use kzdem_coach::{Delay, DelayCause, Race, Relation};
use kzdem_simulate::{Aim, Stage, Take};

use crate::program::{Desk, demo};
use crate::review::over_a_gap;
use crate::scenes::*;

fn race(own: &Analysis, other: &Analysis) -> Race {
    let race = Race::aligned([own, other], [own.runs().first(), other.runs().first()]).unwrap();
    for section in &race.sections {
        let named_s: f64 = section.causes().iter().map(|delay| delay.seconds).sum();
        assert!((named_s - section.lost_s()).abs() < 0.011, "{section:#?}");
    }
    race
}

/// The costliest cause, which must account for nine tenths of the gap.
#[track_caller]
fn main_cause(own: &Take, other: &Take) -> Delay {
    let race = race(&analysis_of(own), &analysis_of(other));
    let first = race.causes()[0];
    assert!(
        race.behind_s() > 0.2 && (first.seconds / race.behind_s() - 1.0).abs() < 0.1,
        "{} {:#?}",
        race.behind_s(),
        race.causes()
    );
    first
}

#[test]
fn a_fall_and_a_stop_are_named_from_both_sides() {
    let [slow, fast] = ["slow_run", "run"].map(|name| analysis_of(&scene(name)));
    let (behind, ahead) = (race(&slow, &fast), race(&fast, &slow));
    let [retry, stop, ..] = behind.causes()[..] else { panic!() };
    assert_eq!((retry.cause, retry.place.near), (DelayCause::Retry, Some((Relation::In, Part::Jump(1)))));
    assert_eq!((stop.cause, stop.place.near), (DelayCause::Stop, Some((Relation::After, Part::Jump(2)))));
    assert!(((retry.seconds + stop.seconds) / 4.18 - 1.0).abs() < 0.1 && (stop.seconds - 1.45).abs() < 0.05);
    let [.., their_stop, their_retry] = ahead.causes()[..] else { panic!() };
    assert_eq!((their_retry.cause, their_stop.cause), (retry.cause, stop.cause));
    assert!((their_retry.seconds + retry.seconds).abs() < 0.05);
    for race in [behind, ahead] {
        assert!((race.sum_of_best_s() - 8.12).abs() < 0.005, "{}", race.sum_of_best_s());
    }
}

#[test]
fn a_fall_with_a_walk_back_is_a_retry() {
    assert_eq!(main_cause(&over_a_gap(2), &over_a_gap(0)).cause, DelayCause::Retry);
}

#[test]
fn a_weave_is_a_longer_path() {
    let walk = |weave_deg: f64| {
        let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
        while take.player().origin.x < 3000.0 {
            let yaw_deg = weave_deg * (take.shots().len() as f64 / 40.0).cos();
            take.hold(1, W, Aim::Yaw(yaw_deg));
        }
        take
    };
    let weave = walk(30.0);
    let length: f64 = weave.shots().iter().map(|shot| shot.step.player.speed() / 100.0).sum();
    // Turning gains a little speed, as in a prestrafe.
    let [path, speed] = race(&analysis_of(&weave), &analysis_of(&walk(0.0))).causes()[..] else { panic!() };
    assert_eq!((path.cause, speed.cause), (DelayCause::Path, DelayCause::Speed));
    assert!(
        (path.seconds - (length - 3000.0) / 250.0).abs() < 0.05 && speed.seconds < 0.0,
        "{path:?} {length}"
    );
}

#[test]
fn a_lower_speed_is_traced_to_the_jump_where_it_began() {
    let hops = |late_frames: usize| {
        let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
        take.hold(100, W, Aim::Yaw(0.0));
        for hop in 1.. {
            take.hold(if hop == 3 { late_frames } else { 0 }, NONE, Aim::Still).hold(1, JUMP, Aim::Still);
            if take.until(NONE, Aim::Still, |player| player.on_ground).player().origin.x > 1500.0 {
                break;
            }
        }
        take
    };
    let delay = main_cause(&hops(2), &hops(0));
    assert_eq!((delay.cause, delay.place.near.unwrap().1), (DelayCause::Speed, Part::Jump(3)));
}

#[test]
fn the_sum_of_best_beats_both_runs_when_each_stopped_once() {
    let walk = |stop_x: f64| {
        let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
        take.until(W, Aim::Yaw(0.0), |player| player.origin.x > stop_x).hold(200, NONE, Aim::Still);
        take.until(W, Aim::Still, |player| player.origin.x > 3000.0);
        analysis_of(&take)
    };
    let race = race(&walk(700.0), &walk(2200.0));
    let time_s = race.splits.last().unwrap().times_s[0];
    assert!(race.behind_s().abs() < 0.02 && (time_s - race.sum_of_best_s() - 1.95).abs() < 0.05);
    let stops: Vec<f64> = race
        .causes()
        .iter()
        .filter(|delay| delay.cause == DelayCause::Stop)
        .map(|delay| delay.seconds.round())
        .collect();
    assert_eq!(stops, [2.0, -2.0]);
}

#[test]
fn places_in_a_shared_stretch_are_timed_from_its_start() {
    let walk = |from_x: f64, pause: usize| {
        let mut take = Take::standing(&Stage::new([floor()]), [from_x, 0.0, 0.0]);
        take.until(W, Aim::Yaw(0.0), |player| player.origin.x > 500.0).hold(pause, NONE, Aim::Still);
        analysis_of(take.until(W, Aim::Still, |player| player.origin.x > 1500.0))
    };
    let stop = race(&walk(-2000.0, 200), &walk(0.0, 0)).causes()[0];
    assert!(stop.cause == DelayCause::Stop && (stop.place.timer_s - 2.0).abs() < 0.05, "{stop:?}");
}

#[test]
fn a_demo_of_300_tries_loses_nothing_to_itself() {
    let session = scene("practice");
    let mut take = session.restarted();
    for shot in session.shots().iter().cycle().take(60 * session.shots().len()) {
        take.run(shot.command).intervene(|player| *player = shot.step.player);
    }
    let analysis = analysis_of(&take);
    let race = race(&analysis, &analysis);
    assert!(
        race.sections.len() == 40
            && race.splits.last().unwrap().times_s[0] > 0.99 * analysis.timeline().info().duration_s
    );
    assert!(race.sections.iter().all(|section| section.lost_s() == 0.0 && section.causes().is_empty()));
}

#[test]
fn compare_says_why_in_words_and_in_json() {
    let desk = Desk::with(&[("slow.dem", &demo("slow_run")), ("fast.dem", &demo("run"))]);
    desk.run("compare slow.dem fast.dem").says(
        0,
        &["fell and retried, 2.9", "stopped, 1.4", "is 8.12 s", "after jump 2", "retried (from 3.28)"],
    );
    desk.run("compare fast.dem slow.dem").says(0, &["You gained time: they fell and retried"]);
    let output = desk.run("compare slow.dem fast.dem --json").json();
    let causes = output["sections"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|section| section["causes"].as_array().unwrap());
    let named_s: f64 = causes.map(|cause| cause["seconds"].as_f64().unwrap()).sum();
    assert!(
        (named_s - 4.18).abs() < 0.02
            && output["sum_of_best_s"] == 8.12
            && output["causes"][0]["cause"] == "retry"
    );
}

#[test]
fn a_speed_that_stays_lower_over_many_sections_is_one_loss() {
    let walk = |keys| {
        let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
        take.until(W, Aim::Yaw(0.0), |player| player.origin.x > 500.0);
        while take.player().origin.x < 2000.0 {
            take.hold(1, keys, Aim::Yaw(0.0));
        }
        analysis_of(&take)
    };
    let race = race(&walk(W | DUCK), &walk(W));
    let slower: Vec<Delay> = race.losses().into_iter().filter(|loss| loss.seconds > 0.1).collect();
    let [loss] = slower[..] else { panic!("{slower:#?}") };
    assert!(race.costliest().len() > 2 && (loss.seconds / race.behind_s() - 1.0).abs() < 0.05, "{loss:?}");
}
