//! The lines that start in a jump's run-up. Each is played in the simulator, and its jump is measured afresh.

use glam::DVec3;
use kzdem_analysis::{Analysis, Jump};
use kzdem_coach::{JumpComparison, Objective, RunUp, RunUpLine};
use kzdem_physics::{Player, Settings};
use kzdem_simulate::{Aim, Brush, Recorder, Stage, Take};

use crate::corpus;
use crate::line_rules::*;
use crate::program::Desk;
use crate::scenes::*;

fn first_compared(take: &Take, has_map: bool) -> (Analysis, JumpComparison) {
    let analysis = if has_map { mapped_analysis_of(take) } else { analysis_of(take) };
    let best = JumpComparison::of(&analysis, &analysis.jumps()[0], Objective::Distance).unwrap();
    (analysis, best)
}

/// The jump that `found` makes in the scene of `take`, which has to be as long and as fast as it says.
#[track_caller]
fn assert_made(take: &Take, analysis: &Analysis, found: &RunUpLine) -> Jump {
    let first = found.line.frames[0].frame as usize;
    let commands = commands(&found.line.frames);
    assert_sendable(&commands, &own_commands(analysis, first - 1..first + commands.len()), "the run-up");
    let mut played = retake(take, first - 1, &commands);
    played.until(DUCK, Aim::Still, |player| player.on_ground).hold(3, NONE, Aim::Still);
    let jump = mapped_analysis_of(&played).jumps()[0].clone();
    assert_eq!(jump.takeoff_frame, found.takeoff.frame);
    assert!((jump.prestrafe.value - found.takeoff.prestrafe).abs() < 0.2, "{jump:?} for {:?}", found.takeoff);
    assert!((jump.distance.value - found.line.value).abs() < 0.5, "{jump:?} for {}", found.line.value);
    jump
}

/// Hops with these FOGs, after a fall at `speed`.
fn hops(fogs: &[usize], speed: f64) -> Take {
    let mut take =
        Take::new(&Stage::new([floor()]), Settings::default(), flying(DVec3::Z * 80.0, DVec3::X * speed));
    take.hold(2, NONE, Aim::Yaw(0.0));
    for &fog in fogs {
        take.until(NONE, Aim::Still, |player| player.on_ground).hold(fog - 1, NONE, Aim::Still).hold(
            1,
            JUMP,
            Aim::Still,
        );
        take.swing(12, A, [1.5; 2]).swing(16, D, [-2.0; 2]).swing(12, A, [1.5; 2]).swing(8, D, [-0.5; 2]);
    }
    take.until(NONE, Aim::Still, |player| player.on_ground).hold(5, NONE, Aim::Still);
    take
}

#[test]
fn a_late_hop_is_told_what_it_lost_and_its_line_jumps_at_once() {
    let take = hops(&[6, 1, 1], 290.0);
    for has_map in [false, true] {
        let (analysis, best) = first_compared(&take, has_map);
        let RunUp { landing_speed, player, human, engine, .. } = best.run_up.unwrap();
        assert!((landing_speed.unwrap() - 290.0).abs() < 0.2 && player.speed < 240.0, "{player:?}");
        let [human, engine] = [human, engine].map(Option::unwrap);
        assert!(human.line.value > best.human.value + 25.0 && engine.line.value >= human.line.value);
        for found in [human, engine] {
            assert_eq!(assert_made(&take, &analysis, &found).fog, Some(1));
        }
    }
}

#[test]
fn the_same_hand_has_only_a_fog_that_it_hit_twice() {
    let run_up = first_compared(&hops(&[4, 1, 2, 2], 290.0), false).1.run_up.unwrap();
    assert_eq!([run_up.human, run_up.engine].map(|found| found.unwrap().takeoff.fog), [Some(2), Some(1)]);
}

#[test]
fn a_hop_over_the_limit_waits_a_frame_only_where_the_floor_is_known() {
    let take = hops(&[1, 1, 1], 308.0);
    let (analysis, best) = first_compared(&take, true);
    let run_up = best.run_up.unwrap();
    assert!(run_up.player.is_capped);
    let jump = assert_made(&take, &analysis, &run_up.human.unwrap());
    assert!(jump.fog == Some(2) && !jump.capped && jump.prestrafe.value > 290.0, "{jump:?}");
    assert_eq!(first_compared(&take, false).1.run_up, None);
}

/// A weak prestrafe along a walkway `half_width` wide to each side and `height` high, and a jump off its end.
fn walkway(half_width: f64, height: f64) -> Take {
    let stage = Stage::new([
        floor(),
        Brush::block([-400.0, -half_width, 0.0], [0.0, half_width, height]),
        Brush::block([150.0, -200.0, 0.0], [600.0, 200.0, height]),
    ]);
    let mut take = Take::standing(&stage, [-300.0, 0.0, height]);
    take.tremor_deg = 0.2;
    take.hold(3, NONE, Aim::Yaw(0.0)).until(W, Aim::Yaw(0.0), |player| player.origin.x > 10.0).hold(
        1,
        W | JUMP,
        Aim::Still,
    );
    take.swing(14, A, [2.5; 2]).swing(18, D, [-3.5; 2]).swing(18, A, [3.5; 2]).swing(14, D, [-2.5; 2]);
    take.until(D | DUCK, Aim::Still, |player| player.on_ground).hold(5, NONE, Aim::Still);
    take
}

#[test]
fn a_runs_line_takes_off_faster_and_no_further_than_the_player() {
    // The high walkway has edge friction at its end.
    for take in [scene("longjump"), walkway(1.0, 40.0), walkway(200.0, 200.0)] {
        for has_map in [false, true] {
            let (analysis, best) = first_compared(&take, has_map);
            let run_up = best.run_up.unwrap();
            assert!(run_up.engine.is_some() && run_up.landing_speed.is_none());
            for found in run_up.human.iter().chain(&run_up.engine) {
                let jump = assert_made(&take, &analysis, found);
                assert!(
                    jump.prestrafe.value > run_up.player.prestrafe && jump.made == Some(true),
                    "{jump:?}"
                );
                assert!(
                    (-7.0..0.1).contains(&(found.takeoff.place.x - run_up.player.place.x)),
                    "{:?}",
                    found.takeoff
                );
            }
        }
    }
}

#[test]
fn without_the_map_a_run_keeps_to_the_floor_that_the_player_stood_on() {
    let widest = |has_map| {
        let found = first_compared(&walkway(200.0, 40.0), has_map).1.run_up.unwrap().human.unwrap();
        let running = found.line.frames.iter().take_while(|frame| frame.frame < found.takeoff.frame);
        running.map(|frame| frame.player).map(|Player { origin, .. }| origin.y.abs()).fold(0.0, f64::max)
    };
    assert!((1.0..8.1).contains(&widest(false)) && widest(true) >= widest(false) - 0.5);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_real_slide_jump_lost_37_in_its_take_off() {
    let desk = Desk::with(&[("a.dem", &corpus!().bytes(corpus::SLIDE))]);
    desk.run("compare a.dem --jump 11").says(0, &["take-off lost 37.", "within"]);
    let run_up = &desk.run("compare a.dem --jump 11 --json").json()["jumps"][0]["run_up"];
    assert!(
        (run_up["lost"].as_f64().unwrap() - 37.4).abs() < 0.1 && run_up["worth"].as_f64().unwrap() > 20.0
    );
}

#[test]
fn the_line_from_the_run_up_is_exported() {
    let desk = Desk::with(&[("a.dem", &Recorder::default().record(&hops(&[6, 1, 1], 290.0)))]);
    let run_up = &desk.run("compare a.dem --jump 1 --json").json()["jumps"][0]["run_up"];
    desk.run("export a.dem --jump 1 --run-up --line human -o line.csv").says(0, &["line.csv"]);
    let rows = String::from_utf8(desk.get("line.csv")).unwrap().lines().count();
    assert_eq!(rows - 2, run_up["lines"]["human"]["commands"].as_array().unwrap().len());
    desk.run("export a.dem --jump 2 --run-up -o other.csv").says(1, &["no such line"]);
    desk.run("export a.dem --run-up -o other.csv").says(2, &["--jump"]);
}
