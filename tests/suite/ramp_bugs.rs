//! Dead stops on a ramp.

use glam::DVec3;
use kzdem_analysis::{Analysis, BugKind};
use kzdem_physics::Settings;
use kzdem_simulate::{Aim, Brush, Stage, Take};

use crate::corpus;
use crate::scenes::*;
use crate::score::Rate;

fn named(analysis: &Analysis) -> Vec<usize> {
    analysis.bugs().iter().filter(|bug| bug.kind == BugKind::Ramp).map(|bug| bug.index).collect()
}

/// The frames in which a player in the air went from over 100 u/s to under 5 % of that. With each comes whether a
/// ramp alone did that.
fn dead_stops(take: &Take) -> Vec<(usize, bool)> {
    let stop = |(index, pair): (usize, &[kzdem_simulate::Shot])| {
        let (before, step) = (&pair[0].step.player, &pair[1].step);
        let speed = (before.velocity + before.base_velocity.with_z(0.0)).length();
        let kept = step.player.velocity
            + step.player.base_velocity.with_z(0.0)
            + DVec3::Z * step.events.half_gravity;
        // The last two planes that it met are those that stopped it.
        let clips = &step.events.clips()[step.events.clips().len().saturating_sub(2)..];
        let is_ramp = clips
            .iter()
            .all(|clip| (0.01..0.7).contains(&clip.normal.z) && clip.normal.dot(clips[0].normal) > 0.9);
        // A push against the ride can cancel its speed too.
        let is_held = clips.len() > 1 || step.player.origin == before.origin;
        (is_held && !step.player.on_ground && speed >= 100.0 && kept.length() <= 0.05 * speed)
            .then_some((index, is_ramp))
    };
    (1..).zip(take.shots().windows(2)).filter_map(stop).collect()
}

/// A ride of 60 frames along a straight ramp, with `wall` at x = 900.
fn ride(wall: bool) -> Take {
    let ramp = Brush::ramp([0.0, 0.0, 0.0], [4000.0, 0.0, 0.0], 1000.0, 800.0);
    let end = Brush::block([900.0, -900.0, 0.0], [950.0, 0.0, 1000.0]);
    let settings = Settings { air_accelerate: 100.0, ..Settings::default() };
    let stage = Stage::new([ramp].into_iter().chain(wall.then_some(end)));
    let mut take = Take::new(&stage, settings, flying(DVec3::new(50.0, -400.0, 560.0), DVec3::X * 800.0));
    take.hold(2, NONE, Aim::Yaw(0.0)).hold(58, D, Aim::Right(20.0));
    take
}

#[test]
fn a_dead_stop_is_a_bug_and_ends_the_contact() {
    for frames in 0..8 {
        let mut take = ride(false);
        let before = *take.hold(frames, D, Aim::Right(20.0)).player();
        take.hold(1, D, Aim::Still)
            .intervene(|player| (player.origin, player.velocity) = (before.origin, DVec3::NEG_Z * 4.0));
        for (name, analysis) in every_recording(take.hold(40, D, Aim::Still)) {
            assert_eq!(named(&analysis), [60 + frames], "{name}");
            let contact = &analysis.contacts()[0];
            assert!(contact.ends_in_ramp_bug && contact.indices.end == 60 + frames, "{name}: {contact:?}");
            for speed in [contact.exit_speed, analysis.bugs()[0].speed] {
                assert!((speed.value - before.speed()).abs() < 0.5, "{name}: {speed:?}");
            }
            assert!(analysis.contacts()[1..].iter().all(|later| later.ride > contact.ride), "{name}");
        }
    }
}

#[test]
fn a_crash_into_a_wall_that_the_map_shows_is_no_ramp_bug() {
    let mut take = ride(true);
    take.hold(80, D, Aim::Right(20.0));
    assert!(matches!(dead_stops(&take)[..], [(_, false)]), "{:?}", dead_stops(&take));
    assert_eq!(named(&mapped_analysis_of(&take)), [0; 0]);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_corpus_ramp_bug_is_named_with_and_without_the_map() {
    for analysis in
        [corpus!().analyse("faults/ramp-bug.dem"), corpus!().analyse_with_map("faults/ramp-bug.dem")]
    {
        let [bug] = analysis.bugs()[..] else { panic!("{:?}", analysis.bugs()) };
        assert!(
            bug.kind == BugKind::Ramp && bug.frame == 219 && (bug.speed.value - 621.8).abs() < 0.05,
            "{bug:?}"
        );
        assert!(
            analysis.contacts().iter().any(|contact| contact.ends_in_ramp_bug && contact.last_frame == 218)
        );
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn every_dead_stop_in_the_surf_maps_is_named_in_its_frame() {
    let mut found = [Rate::default(); 4];
    let mut faults = Vec::new();
    let mut rides = 0;
    for map in ["surf_ski_2", "surf_egypt"] {
        let bsp = corpus!().bytes(&format!("maps/{map}.bsp"));
        for fps in [100.0, 131.0, 250.0] {
            for (ride, take) in Take::rides(&bsp, fps, 0..u64::from(seeded(12).cases)).enumerate() {
                rides += 1;
                let stops = dead_stops(&take);
                // A remote server has not told of the first and last few frames.
                let told = 12..take.shots().len().saturating_sub(20);
                for ((name, analysis), found) in every_recording(&take).iter().zip(&mut found) {
                    let named = named(analysis);
                    let mut fault = |what: &str, index: usize| {
                        faults.push(format!("{map} {fps} {ride} {name}: {what} {index} {named:?} {stops:?}"))
                    };
                    for &(index, _) in
                        stops.iter().filter(|(index, is_ramp)| *is_ramp && told.contains(index))
                    {
                        found.count(named.contains(&index));
                        if !named.contains(&index) {
                            fault("missed", index);
                        }
                    }
                    for &index in
                        named.iter().filter(|index| told.contains(index) && !stops.contains(&(**index, true)))
                    {
                        fault("invented", index);
                    }
                }
            }
        }
    }
    println!(
        "{rides} rides; local, mapped, remote, remote and mapped: {:?}",
        found.map(|rate| rate.to_string())
    );
    assert!(faults.is_empty() && found[0].total > 0, "{:#?}", &faults[..faults.len().min(40)]);
}
