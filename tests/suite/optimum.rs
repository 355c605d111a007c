//! The optimum of a contact, its losses and its tips.

use glam::DVec3;
use kzdem_analysis::{Analysis, Contact, ContactKind};
use kzdem_coach::{Cause, Comparison, Correction, Objective};
use kzdem_physics::{Command, Player, Settings};
use kzdem_simulate::{Aim, Brush, Stage, Take};
use proptest::prelude::*;

use crate::accuracy::the_slide;
use crate::corpus;
use crate::line_rules::*;
use crate::scenes::*;

/// Plays `commands` against the endless plane, with nothing from the optimiser but them.
fn replay(comparison: &Comparison, settings: &Settings, commands: &[Command]) -> Vec<Player> {
    play(comparison.start, commands, settings, &comparison.plane)
}

/// The objective of a line on a slope, worked out again.
fn score(comparison: &Comparison, settings: &Settings, own_exit: DVec3, line: &[Player]) -> f64 {
    let Player { origin, velocity, .. } = line[line.len() - 1];
    let start = comparison.start.origin;
    let forward = (own_exit - start).project_onto(DVec3::Z.cross(comparison.plane.normal)).normalize();
    match comparison.objective {
        Objective::Speed | Objective::Time => velocity.length(),
        Objective::Height => velocity.z,
        Objective::Distance => {
            forward.dot(origin - start + velocity * 2.0 * velocity.z.max(0.0) / settings.gravity)
        }
    }
}

/// Replays the optimum and each tip of a contact with a slope, the tips from what they say.
#[track_caller]
fn assert_sound(analysis: &Analysis, contact: &Contact, best: &Comparison, case: &str) {
    let steered = contact.indices.start + 1..contact.indices.start + 1 + best.optimum.line.len();
    let exit = analysis.frame(steered.end - 1).unwrap();
    let worth = |commands: &[Command]| {
        score(best, exit.settings(), exit.origin().unwrap(), &replay(best, exit.settings(), commands))
    };
    let replayed = worth(&commands(&best.optimum.line));
    assert!((replayed - best.optimum.value).abs() < 0.1, "{case}: {replayed}, not {}", best.optimum.value);
    assert!(replayed <= best.bound.unwrap(), "{case}: {replayed} passes {:?}", best.bound);
    assert_no_spin(
        &best.optimum.line,
        analysis.frames_in(steered.clone()).filter_map(|frame| frame.player()),
        case,
    );

    let own = own_commands(analysis, steered);
    // Those for the speed go on to the end of the ride, and are followed in `tips`.
    for tip in best.tips.iter().filter(|_| best.objective != Objective::Speed) {
        let told = as_told(tip, &own, best.optimum.line[0].frame).unwrap_or(commands(&tip.frames));
        let gain = worth(&told[..tip.frames.len()]) - worth(&own);
        assert!(
            (gain - tip.worth).abs() < 0.05,
            "{case}: {gain}, not {}, for {:?}",
            tip.worth,
            tip.correction
        );
    }
}

fn longest(analysis: &Analysis) -> &Contact {
    analysis.contacts().iter().max_by_key(|contact| contact.indices.len()).unwrap()
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_real_slide_reaches_the_independent_optimum() {
    let analysis = corpus!().analyse(corpus::SLIDE);
    let slide = the_slide(&analysis);
    let exit = analysis.frame(slide.indices.end - 1).unwrap();
    for (objective, player, independent) in
        [(Objective::Speed, 424.95, 440.41), (Objective::Height, 188.65, 227.08)]
    {
        let comparison = Comparison::of(&analysis, slide, objective).unwrap();
        let line = replay(&comparison, exit.settings(), &commands(&comparison.optimum.line));
        let (end, lowest) =
            (line.last().unwrap(), line.iter().map(|player| player.origin.z).fold(f64::MAX, f64::min));
        let reached = if objective == Objective::Speed { end.velocity.length() } else { end.velocity.z };
        let (miss, clearance) = (end.origin.z - exit.origin().unwrap().z, lowest - slide.lowest.z.value);
        println!(
            "{objective:?}: player {:.2}, optimum {:.2}, replayed {reached:.2}, exit off by {miss:.3}, lowest by {clearance:.3}",
            comparison.player, comparison.optimum.value
        );
        println!("{:.2?}", comparison.losses);
        assert!((comparison.player - player).abs() < 0.1 && comparison.optimum.value >= independent - 0.01);
        assert!((reached - comparison.optimum.value).abs() < 0.1 && miss.abs() <= 0.5 && clearance >= -0.5);
        let blamed: f64 = comparison.losses.iter().map(|loss| loss.amount).sum();
        assert!((blamed - comparison.difference()).abs() < 1e-9);
        assert!(line.len() == 70);
        assert_sound(&analysis, slide, &comparison, objective.into_str());
        assert!(objective != Objective::Speed || comparison.bound.unwrap() <= 1.05 * reached);
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn every_contact_of_the_surf_runs_has_a_better_line_that_replays() {
    let corpus = corpus!();
    for name in ["surf_ski_2", "surf_egypt", "surf_egypt_msec8"] {
        let analysis = corpus.analyse(&format!("simulated/{name}.dem"));
        for contact in analysis.contacts().iter().filter(|contact| contact.has_exit) {
            for &objective in Objective::OF_CONTACTS {
                let best = Comparison::of(&analysis, contact, objective).unwrap();
                let case = format!("{name} {} {objective:?}", contact.id);
                // In a few frames that end where they are lowest, the distance is given.
                let is_given = objective == Objective::Distance && contact.indices.len() <= 10;
                assert!(best.efficiency.is_some() && (is_given || best.optimum.origin.is_better()), "{case}");
                assert_sound(&analysis, contact, &best, &case);
            }
        }
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn slow_climbs_have_a_better_line_that_replays() {
    for name in ["crawl", "duck_crawl"] {
        let analysis = corpus!().analyse(&format!("simulated/{name}.dem"));
        let best = Comparison::of(&analysis, longest(&analysis), Objective::Speed).unwrap();
        assert!(best.difference() > 20.0, "{name}: {}", best.difference());
        assert_sound(&analysis, longest(&analysis), &best, name);
    }
}

/// The simulator plays `best`, and the optimum of that must be no better by more than 0.5 %.
#[track_caller]
fn assert_is_its_own_optimum(take: &Take, contact: &Contact, best: &Comparison) {
    let perfect = analysis_of(&retake(take, contact.indices.start, &commands(&best.optimum.line)));
    let again = Comparison::of(&perfect, longest(&perfect), best.objective).unwrap();
    // A vertical speed can be near zero, so it is held to a share of the whole speed.
    let scale = again.player.abs().max(best.optimum.line.last().unwrap().player.velocity.length());
    let case = format!("{:?}: {:.2}, played {:.2}", best.objective, best.optimum.value, again.player);
    println!("{case}, again {:.2}", again.optimum.value);
    assert!((again.player - best.optimum.value).abs() <= 0.005 * scale, "{case}");
    assert!(again.difference() <= 0.005 * scale, "{case}, again {:.2}", again.optimum.value);
}

#[test]
fn a_slow_climb_is_its_own_optimum() {
    for tilt_deg in [48.9_f64, 55.0] {
        let run = 900.0 / tilt_deg.to_radians().tan();
        let stage = Stage::new([Brush::ramp(
            [-run / 2.0, -3000.0, -450.0],
            [-run / 2.0, 3000.0, -450.0],
            900.0,
            run,
        )]);
        let mut take = Take::new(
            &stage,
            Settings::default(),
            flying(DVec3::new(-20.0, 0.0, 36.0), DVec3::new(40.0, 5.0, 20.0)),
        );
        take.hold(150, W, Aim::Yaw(3.0));
        let analysis = analysis_of(&take);
        let climb = longest(&analysis);
        for &objective in Objective::OF_CONTACTS {
            let best = Comparison::of(&analysis, climb, objective).unwrap();
            assert!(best.difference() > 1.0, "{tilt_deg}°, {objective:?}");
            assert_is_its_own_optimum(&take, climb, &best);
        }
    }
}

#[test]
fn a_player_who_turns_round_on_a_wall_is_compared_with_going_on() {
    let stage = Stage::new([floor(), Brush::block([-2000.0, -50.0, 0.0], [2000.0, -16.1, 200.0])]);
    for frames in [12, 60] {
        let mut take = Take::new(&stage, Settings::default(), flying(DVec3::Z * 36.1, DVec3::X * 100.0));
        take.hold(3, NONE, Aim::Still).hold(frames, W, Aim::Yaw(-150.0));
        let analysis = analysis_of(&take);
        // Once the player runs back, that is a second contact.
        let contact = &analysis.contacts()[0];
        let best = Comparison::of(&analysis, contact, Objective::Speed).unwrap();
        let exit_speed = take.shots()[contact.indices.end - 1].step.player.speed();
        assert!((best.player - exit_speed).abs() < 0.1, "{}", best.player);
        assert!(best.tips.is_empty(), "braking was coached: {:?}", best.tips[0].correction);
        assert!(best.difference() > 5.0 && best.optimum.line.last().unwrap().player.velocity.x > 0.0);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_optimum_of_a_random_slide_is_one(seed: u64, objective in prop::sample::select(Objective::OF_CONTACTS)) {
        let take = random_slide(seed);
        let analysis = analysis_of(&take);
        let slide = longest(&analysis);
        prop_assume!(slide.kind != ContactKind::Bump);
        let comparison = Comparison::of(&analysis, slide, objective).unwrap();
        prop_assert!(comparison.optimum.origin.is_better());
        assert_sound(&analysis, slide, &comparison, "");

        let exit = analysis.frame(slide.indices.end - 1).unwrap();
        let (settings, exit_z, best) = (exit.settings(), exit.origin().unwrap().z, commands(&comparison.optimum.line));
        let line = replay(&comparison, settings, &best);
        let lowest = |line: &[Player]| line.iter().map(|player| player.origin.z).fold(f64::MAX, f64::min);
        prop_assert!((line[line.len() - 1].origin.z - exit_z).abs() <= 0.5 && lowest(&line) >= slide.lowest.z.value - 0.5);

        // A random change, with a second one sized to bring the line back to the optimum's exit height.
        let score = |line: &[Player]| score(&comparison, settings, exit.origin().unwrap(), line);
        let (mut dice, mut tried) = (fastrand::Rng::with_seed(seed), 0);
        for _ in 0..60 {
            let [first, second] = [(); 2].map(|()| dice.usize(..best.len()));
            let (length, turn_deg) = (dice.usize(1..=best.len()), (dice.f64() - 0.5) * 2.0 * dice.f64());
            let changed = |mend_deg: f64| {
                let mut commands = best.clone();
                commands.iter_mut().skip(first).take(length).for_each(|command| command.yaw_deg += turn_deg);
                commands.iter_mut().skip(second).for_each(|command| command.yaw_deg += mend_deg);
                replay(&comparison, settings, &commands)
            };
            let miss = |mend_deg: f64| changed(mend_deg)[best.len() - 1].origin.z - line[best.len() - 1].origin.z;
            let mend_deg = (0..6).fold(0.0, |mend, _| (mend - miss(mend) * 0.1 / (miss(mend + 0.1) - miss(mend))).clamp(-3.0, 3.0));
            // The rule about direction may be what holds the optimum back.
            let keeps_direction = swept_deg(changed(mend_deg)) <= swept_deg(line.clone()).max(25.0);
            if mend_deg.is_finite() && keeps_direction && miss(mend_deg).abs() < 0.005 && lowest(&changed(mend_deg)) >= lowest(&line).min(slide.lowest.z.value) {
                tried += 1;
                let gain = score(&changed(mend_deg)) - score(&line);
                prop_assert!(gain <= 0.001 * score(&line).abs().max(line[0].velocity.length()), "{gain} on {}", score(&line));
            }
        }
        prop_assume!(tried > 0);

        assert_is_its_own_optimum(&take, slide, &comparison);
    }

    #[test]
    fn the_optimum_of_a_random_wall_is_one(seed: u64) {
        let take = random_wall(seed);
        let analysis = analysis_of(&take);
        for contact in analysis.contacts().iter().filter(|contact| contact.kind != ContactKind::Bump) {
            let comparison = Comparison::of(&analysis, contact, Objective::Speed).unwrap();
            let best = commands(&comparison.optimum.line);
            let perfect = retake(&take, contact.indices.start, &best);
            prop_assert!((perfect.player().speed() - comparison.optimum.value).abs() < 0.002 * comparison.optimum.value);
            prop_assert!(perfect.player().speed() >= comparison.player - 0.05);
            prop_assert!(perfect.player().speed() <= comparison.bound.unwrap());
            let mut dice = fastrand::Rng::with_seed(seed);
            let shaken: Vec<_> = best.iter().map(|command| Command { yaw_deg: command.yaw_deg + dice.f64() - 0.5, ..*command }).collect();
            prop_assert!(retake(&take, contact.indices.start, &shaken).player().speed() <= 1.001 * perfect.player().speed());
            let again = analysis_of(&perfect);
            // Below the speed limit the best WallRun runs straight, and is no contact at all.
            if let Some(found) = again.contacts().iter().rfind(|found| found.kind == contact.kind) {
                prop_assert!(Comparison::of(&again, found, Objective::Speed).unwrap().efficiency >= Some(0.995));
            }
        }
    }
}

/// A WallSlide at the best angle, but for frames 20 to 39.
fn flawed_wall_slide(keys: kzdem_physics::Buttons, along: f64) -> Comparison {
    let stage = Stage::new([Brush::block([-100.0, -50.0, 0.0], [2000.0, -16.1, 2000.0])]);
    let mut take = Take::new(&stage, Settings::default(), flying(DVec3::Z * 1500.0, DVec3::X * 250.0));
    let aim = if keys == D { Aim::Right(along) } else { Aim::Still };
    take.hold(20, D, Aim::Right(15.0)).hold(20, keys, aim).hold(20, D, Aim::Right(15.0));
    let analysis = analysis_of(&take);
    Comparison::of(&analysis, longest(&analysis), Objective::Speed).unwrap()
}

#[test]
fn each_mistake_is_blamed_on_its_cause_and_a_missing_key_is_mended_by_a_tip() {
    let cases = [
        (D, 25.0, Cause::UTooSmall),
        (D, 5.0, Cause::UTooLarge),
        (D, 40.0, Cause::DeadZone),
        (NONE, 15.0, Cause::NoKey),
        (A | D, 15.0, Cause::NoKey),
    ];
    for (keys, along, cause) in cases {
        let comparison = flawed_wall_slide(keys, along);
        let blamed = comparison.losses.iter().find(|loss| loss.cause == cause).unwrap().amount;
        assert!(
            comparison.difference() > 5.0 && blamed > 0.9 * comparison.difference(),
            "{cause:?}: {:?}",
            comparison.losses
        );
        let tip = comparison.tips.first();
        if cause == Cause::NoKey {
            let tip = tip.unwrap();
            assert!(matches!(tip.correction, Correction::Hold { keys: D, instead_of: NONE, .. }), "{tip:?}");
            assert!(tip.first_frame.abs_diff(20) <= 1 && tip.last_frame == 39);
            assert!(tip.worth > 0.85 * comparison.difference());
        }
        assert!(tip.is_none_or(|tip| tip.worth <= comparison.difference()), "{cause:?}");
    }
}

#[test]
fn a_dead_stop_is_named_and_not_blamed_on_the_player() {
    let original = scene("slide_lj");
    let slide = analysis_of(&original).contacts()[0].clone();
    let commands: Vec<_> =
        original.shots()[slide.indices.clone()][1..40].iter().map(|shot| shot.command).collect();
    let mut take = retake(&original, slide.indices.start, &commands);
    let smooth = analysis_of(&take);
    let place = take.player().origin;
    take.hold(1, D, Aim::Still)
        .intervene(|player| (player.origin, player.velocity) = (place, DVec3::Z * -4.0));
    let stopped = analysis_of(&take);
    let [before, after] = [smooth, stopped]
        .map(|analysis| Comparison::of(&analysis, &analysis.contacts()[0], Objective::Speed).unwrap());
    assert_eq!((before.ramp_bug_frame, after.ramp_bug_frame), (None, Some(slide.first_frame + 40)));
    assert!((before.difference() - after.difference()).abs() < 0.05 && after.tips.len() <= 2);
}
