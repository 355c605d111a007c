//! Surf as records are made: at 131 fps, on a remote server, and beyond what the stock tables can hold.

use glam::DVec3;
use kzdem_analysis::{Analysis, Basis, Motion};
use kzdem_physics::Settings;
use kzdem_simulate::{Aim, Brush, Recorder, Stage, Take};

use crate::corpus;
use crate::corpus::analyse;
use crate::scenes::*;
use crate::score::Rate;

/// A ride of 1.2 s at 131 fps that starts at `speed`, at `x` on a ramp that is turned by `yaw_deg`.
fn ride(x: f64, speed: f64, yaw_deg: f64, max_velocity: f64) -> Take {
    let ramp = Brush::ramp([x - 100.0, 0.0, 0.0], [x + 9000.0, 0.0, 0.0], 1000.0, 800.0).turned(yaw_deg);
    let turned = |vector: DVec3| vector.rotate_z(yaw_deg.to_radians());
    let settings = Settings { air_accelerate: 100.0, max_velocity, ..Settings::default() };
    let player = flying(turned(DVec3::new(x, -400.0, 575.0)), turned(DVec3::X * speed));
    let mut take = Take::new(&Stage::new([ramp]), settings, player);
    take.fps = Some(131.0);
    take.hold(2, NONE, Aim::Yaw(yaw_deg)).hold(155, D, Aim::Right(20.0));
    take
}

/// The ride is one contact, and its bounds hold.
#[track_caller]
fn assert_one_slide(name: &str, analysis: &Analysis, take: &Take) {
    assert_explained(name, analysis);
    let spans: Vec<_> = analysis.contacts().iter().map(|contact| contact.indices.clone()).collect();
    assert!(spans.len() == 1 && spans[0].len() > 100, "{name}: {spans:?}");
    let contact = &analysis.contacts()[0];
    let speed = take.shots()[contact.indices.end - 1].step.player.speed();
    assert!(
        contact.exit_speed.contains(speed) && (contact.exit_speed.value - speed).abs() < 5.0,
        "{name}: {speed} {:?}",
        contact.exit_speed
    );
    assert!(
        (contact.tilt_deg.value - 1.25_f64.atan().to_degrees()).abs() < 0.1,
        "{name}: {:?}",
        contact.tilt_deg
    );
}

#[test]
fn a_slide_is_carried_past_the_limits_of_the_file() {
    for (x, speed, yaw_deg) in
        [(-3000.0, 4500.0, 0.0), (-3000.0, 5000.0, 200.0), (7500.0, 1500.0, 0.0), (6500.0, 4500.0, 10.0)]
    {
        let take = ride(x, speed, yaw_deg, 9000.0);
        for (name, analysis) in every_recording(&take) {
            let name = format!("from {x} at {speed}, {name}");
            assert_one_slide(&name, &analysis, &take);
            for (frame, shot) in
                analysis.frames().zip(take.shots()).filter(|(frame, _)| frame.basis() == Some(Basis::Server))
            {
                let x = frame.origin_parts()[0].expect(&name);
                assert!(
                    (x.value - shot.step.player.origin.x).abs() <= x.error() + 0.01,
                    "{name}: {frame:?} {x:?}"
                );
            }
        }
    }
}

#[test]
fn with_two_axes_past_the_limit_no_speed_is_given_that_is_wrong() {
    let take = ride(-3000.0, 6000.0, 45.0, 9000.0);
    let analysis = analysis_of(&take);
    let speeds = analysis
        .frames()
        .zip(take.shots())
        .filter_map(|(frame, shot)| Some((frame.speed()?, shot.step.player.speed())));
    let mut inside = Rate::default();
    speeds.for_each(|(found, truth)| inside.count(found.contains(truth)));
    assert_eq!(inside.share(), 1.0, "{inside}");
}

#[test]
fn a_slide_is_explained_at_the_servers_speed_limit() {
    for yaw_deg in [30.0, 44.0, 134.0, 300.0] {
        let axis = DVec3::X.rotate_z(f64::to_radians(yaw_deg)).abs().max_element();
        let take = ride(-3000.0, 3499.0 / axis, yaw_deg, 3500.0);
        assert!(
            take.shots().iter().any(|shot| shot.step.player.velocity.abs().max_element() == 3500.0),
            "{yaw_deg}"
        );
        assert_one_slide(&yaw_deg.to_string(), &analysis_of(&take), &take);
    }
}

#[test]
fn a_jump_beyond_the_limit_has_its_true_distance_or_none() {
    let jump = |x: f64| {
        let stage = Stage::new([Brush::block([x - 100.0, -900.0, -32.0], [x + 900.0, 900.0, 0.0])]);
        let mut take = Take::standing(&stage, [x, 0.0, 0.0]);
        take.hold(70, W, Aim::Yaw(0.0)).hold(1, W | JUMP, Aim::Still);
        take.strafe(10, 8.0, NONE, |player| player.on_ground).hold(5, NONE, Aim::Still);
        analysis_of(&take).jumps()[0].clone()
    };
    let [near, across, far] = [0.0, 7950.0, 14_000.0].map(jump);
    assert!(
        (across.known_distance().unwrap().value - near.distance.value).abs() < 0.05
            && across.invalid.is_none()
    );
    assert_eq!((far.known_distance(), far.invalid), (None, Some(Motion::OutOfRange)));
}

#[test]
fn a_remote_ride_at_131_fps_is_one_contact() {
    let mut whole = Rate::default();
    for seed in 0..u64::from(seeded(20).cases) {
        let take = ride(0.0, 500.0 + 40.0 * (seed % 20) as f64, 17.0 * seed as f64, 2000.0);
        whole.count(analyse(&Recorder { seed, ..remote() }.record(&take)).contacts().len() == 1);
    }
    println!("one contact in {whole}");
    assert_eq!(whole.hits, whole.total);
}

#[test]
fn a_remote_slide_jump_is_valid_wherever_its_records_are_missing() {
    let mut valid = Rate::default();
    for name in ["slide_lj", "hard_entry"] {
        let take = scene(name);
        for seed in 0..u64::from(seeded(15).cases) {
            let analysis = analyse(&Recorder { seed, ..remote() }.record(&take));
            valid.count(analysis.jumps()[0].invalid.is_none());
        }
    }
    println!("valid: {valid}");
    assert_eq!(valid.hits, valid.total);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_corpus_demos_beyond_the_limits_are_measured() {
    let analysis = |name: &str| corpus!().analyse(&format!("faults/{name}.dem"));
    let fast = analysis("over-4096");
    let [slide] = fast.contacts() else { panic!("{:?}", fast.contacts()) };
    assert_eq!((slide.first_frame, slide.last_frame), (6, 130));
    assert!((slide.exit_speed.value - 4501.94).abs() < 0.05, "{:?}", slide.exit_speed);
    let distance = analysis("beyond-8192").jumps()[0].known_distance().unwrap();
    assert!((distance.value - 247.58).abs() < 0.05 && distance.contains(247.58), "{distance:?}");
    let coverage = analysis("maxvelocity-3500").timeline().coverage();
    assert_eq!((coverage.explained, coverage.steps), (178, 178));
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_corpus_remote_demos_are_whole() {
    let analysis = |name: &str| corpus!().analyse(&format!("faults/{name}.dem"));
    let contacts: Vec<_> =
        analysis("surf-131fps-remote").contacts().iter().map(|contact| contact.indices.clone()).collect();
    assert!(contacts.len() == 6, "{contacts:?}");
    let jump = analysis("two-unknown-frames").jumps()[0].clone();
    assert!(jump.invalid.is_none() && jump.distance.value.round() == 1289.0, "{jump:?}");
}
