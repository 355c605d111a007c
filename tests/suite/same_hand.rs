//! The `human` line is one that a hand could play, and what is said of it is true.

use kzdem_coach::{Divergence, JumpComparison, Objective, RideComparison};
use kzdem_physics::{Command, Player};
use kzdem_simulate::{Aim, Stage, Take};

use crate::corpus;
use crate::line_rules::*;
use crate::program::{Desk, demo};
use crate::scenes::*;

/// The frame and the state of a touch of a ramp.
type Touch = (f64, Player);

fn turn_changes(commands: &[Command]) -> Vec<f64> {
    let turns: Vec<f64> =
        commands.windows(2).map(|two| wrapped_deg(two[1].yaw_deg - two[0].yaw_deg)).collect();
    turns.windows(2).map(|two| (two[1] - two[0]).abs()).collect()
}

#[test]
fn a_drift_or_keys_a_frame_off_still_make_the_fixtures_jump() {
    let take = scene("slide_lj");
    for analysis in [analysis_of(&take), mapped_analysis_of(&take)] {
        let jump = &analysis.jumps()[0];
        let best = JumpComparison::of(&analysis, jump, Objective::Distance).unwrap();
        assert!(best.difference() > 15.0);
        let line = commands(&best.human.frames);
        let is_made = |drift_deg: &dyn Fn(usize) -> f64, early: isize| {
            let slipped = |at: usize| Command {
                yaw_deg: line[at].yaw_deg + drift_deg(at),
                ..line[at.saturating_add_signed(early).min(line.len() - 1)]
            };
            let mut played =
                retake(&take, jump.indices.start, &(0..line.len()).map(slipped).collect::<Vec<_>>());
            played.until(DUCK, Aim::Still, |player| player.on_ground);
            played.player().origin.x > 700.0 && played.player().feet_z() > 199.0
        };
        for (drift_deg, early) in [(0.3, 0), (-0.3, 0), (0.0, 1), (0.0, -1)] {
            assert!(is_made(&|_| drift_deg, early), "a drift of {drift_deg}°, keys {early} early");
        }
        // The view wanders by 0.3°, to somewhere else every 0.2 s.
        let made = (0..50).filter(|&seed| {
            let mut dice = fastrand::Rng::with_seed(seed);
            let knots: Vec<f64> = (0..line.len()).map(|_| 0.3 * 12_f64.sqrt() * (dice.f64() - 0.5)).collect();
            is_made(&|at| knots[at / 20] + (knots[at / 20 + 1] - knots[at / 20]) * (at % 20) as f64 / 20.0, 0)
        });
        assert!(made.count() >= 48);
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_real_slide_jumps_line_is_about_as_smooth_as_its_player() {
    let analysis = corpus!().analyse(corpus::SLIDE);
    let best = JumpComparison::of(&analysis, analysis.jump(11).unwrap(), Objective::Distance).unwrap();
    let changes = turn_changes(&commands(&best.human.frames));
    let at_limit = changes.iter().filter(|&&change| change > 0.9 * best.hand.turn_change_deg).count();
    assert!(at_limit <= 10 && best.human.value >= 667.0, "{at_limit} frames, {}", best.human.value);
}

/// A jump with slow strafes and no duck. Its view flicks by `flick_deg` in one frame.
fn slow_strafes(flick_deg: f64) -> Take {
    let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
    take.hold(70, W, Aim::Yaw(0.0))
        .hold(1, W | JUMP, Aim::Still)
        .swing(16, A, [0.8; 2])
        .swing(16, D, [-0.8; 2]);
    let yaw_deg = take.shots().last().unwrap().command.yaw_deg;
    take.hold(1, A, Aim::Yaw(yaw_deg + flick_deg)).swing(16, A, [0.8; 2]).swing(12, D, [-0.8; 2]);
    take.until(D, Aim::Still, |player| player.on_ground).hold(5, NONE, Aim::Still);
    take
}

#[test]
fn one_flick_does_not_free_the_hand() {
    let [calm, flicked] = [0.0, 6.0].map(|flick_deg| {
        let analysis = analysis_of(&slow_strafes(flick_deg));
        JumpComparison::of(&analysis, &analysis.jumps()[0], Objective::Distance).unwrap()
    });
    assert!(flicked.human.origin.is_better() && flicked.hand.turn_deg < 0.9, "{:?}", flicked.hand);
    assert!((flicked.human.value - calm.human.value).abs() < 1.0);
    assert!(calm.divergences.contains(&Divergence::Ducks), "{:?}", calm.divergences);
}

#[test]
fn what_is_said_of_a_rides_line_is_what_it_does_in_the_simulator() {
    let mut said = 0;
    for (name, objective) in
        [("slide_lj", Objective::Speed), ("hard_entry", Objective::Speed), ("slide_lj", Objective::Time)]
    {
        let take = scene(name);
        let best = RideComparison::aiming_at(&mapped_analysis_of(&take), 1, objective).unwrap();
        let played = retake(&take, best.first_frame as usize - 1, &commands(&best.human.unwrap().frames));
        // The ramp runs along x.
        let [own, line] = [&take, &played].map(|take| {
            let touches = take.shots().iter().enumerate().filter(|(_, shot)| {
                shot.step.events.clips().iter().any(|clip| (0.1..0.7).contains(&clip.normal.z))
            });
            touches.map(|(frame, shot)| (frame as f64, shot.step.player)).collect::<Vec<Touch>>()
        });
        let less = |measure: &dyn Fn(&[Touch]) -> f64| measure(&line) - measure(&own);
        let climb_deg = |exit: Player| exit.velocity.z.atan2(exit.speed()).to_degrees();
        for divergence in best.divergences {
            let (told, truth) = match divergence {
                Divergence::BoardsAlong(units) => (units, less(&|ride| ride[0].1.origin.x)),
                Divergence::BoardsHigher(units) => (units, less(&|ride| ride[0].1.origin.z)),
                Divergence::DipsHigher(units) => {
                    (units, less(&|ride| ride.iter().map(|touch| touch.1.origin.z).fold(f64::MAX, f64::min)))
                }
                Divergence::LeavesSteeper(deg) => (deg, less(&|ride| climb_deg(ride[ride.len() - 1].1))),
                Divergence::LeavesLater(seconds) => (100.0 * seconds, less(&|ride| ride[ride.len() - 1].0)),
                _ => continue,
            };
            assert!((told - truth).abs() < 0.5, "{name}: {divergence:?}, and truly {truth}");
            said += 1;
        }
    }
    assert!(said >= 5, "{said}");
}

#[test]
fn compare_says_how_the_better_line_differs() {
    let desk = Desk::with(&[("a.dem", &demo("slide_lj"))]);
    desk.run("compare a.dem --jump 1").says(0, &["The better line boards"]);
    let jump = &desk.run("compare a.dem --jump 1 --json").json()["jumps"][0];
    assert!(jump["differences"].as_str().unwrap().starts_with("The better line boards"));
}
