//! Contacts, bounds and rebuilt gaps against the project's own simulator.

use glam::DVec3;
use kzdem_analysis::{Basis, ContactKind, Frame, Motion, Side, Source, Zone};
use kzdem_simulate::{Aim, Brush, Recorder, Stage, Take};
use proptest::prelude::*;

use crate::corpus::analyse;
use crate::scenes::*;
use crate::score::Score;

fn score(takes: impl Iterator<Item = Take>, missing_share: f64, latency_frames: usize) -> Score {
    let mut score = Score::default();
    for (seed, take) in (0..).zip(takes) {
        let recorder = Recorder { missing_share, latency_frames, seed, ..Recorder::default() };
        score.add(&format!("take {seed}"), &analyse(&recorder.record(&take)), &truth_of(&take), 0.0);
    }
    score
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_figure_depends_on_which_frames_were_read_before(seed: u64) {
        let take = random_romp(seed);
        let forward = analysis_of(&take);
        let backward = analysis_of(&take);
        let figures = |frame: Frame<'_>| (frame.velocity_parts(), frame.speed(), frame.u_deg(), frame.dv());
        let reversed: Vec<_> = backward.frames().rev().map(figures).collect();
        prop_assert!(forward.frames().map(figures).eq(reversed.into_iter().rev()));
    }

    #[test]
    fn the_truth_of_a_random_scene_lies_inside_the_bounds(seed: u64) {
        let takes = [random_wall(seed), random_slide(seed), random_romp(seed)];
        let score = score(takes.iter().cloned(), 0.0, 0);
        prop_assert_eq!(score.inside_bounds.hits, score.inside_bounds.total, "{}", score);
        prop_assert!(score.inside_bounds.total > 1000 && score.false_contacts.hits == 0, "{}", score);
        for take in &takes[..2] {
            for contact in analysis_of(take).contacts() {
                let truth = take.shots()[contact.indices.start].step.events.clips().iter().find(|clip| clip.normal.z < 0.7).unwrap().normal;
                prop_assert!(contact.normal.distance(truth).to_degrees() <= contact.normal_error_deg + 1e-4, "{contact:?} {truth}");
                prop_assert!(contact.tilt_deg.contains(truth.normalize().z.acos().to_degrees()), "{contact:?} {truth}");
            }
        }
    }
}

#[test]
fn walls_and_slides_are_found_in_any_direction_with_any_keys() {
    let score = score((0..40).flat_map(|seed| [random_wall(seed), random_slide(seed)]), 0.0, 0);
    println!("{score}");
    assert!(score.recall.share() >= 0.995 && score.normal_deg.quantile(0.95) <= 0.05);
}

#[test]
fn contacts_survive_the_loss_of_half_the_records() {
    let scenes =
        || ["wallrun", "corridor", "corner", "countjump", "slide_lj", "steep", "surf"].into_iter().map(scene);
    for latency_frames in [0, 5] {
        let score = score(
            scenes().chain((0..15).flat_map(|seed| [random_wall(seed), random_slide(seed)])),
            0.5,
            latency_frames,
        );
        println!("latency of {latency_frames} frames: {score}");
        assert!(score.recall.share() >= 0.9 && score.false_contacts.share() <= 1.0 / 500.0);
        assert!(score.normal_deg.quantile(0.9) <= 0.1 && score.inside_bounds.share() >= 0.999);
    }
}

#[test]
fn a_gap_that_no_replay_crosses_stays_unknown() {
    let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
    for frame in 0..200 {
        // Shoves that no command accounts for.
        take.hold(1, W, Aim::Yaw(0.0))
            .intervene(|player| player.velocity.y += f64::from(frame % 7 + 3) * 4.0);
    }
    let recorder = Recorder { missing_share: 0.5, ..Recorder::default() };
    let analysis = analyse(&recorder.record(&take));
    assert!(analysis.timeline().coverage().unknown > 40, "{:?}", analysis.timeline().coverage());
    for (frame, shot) in analysis.frames().zip(take.shots()) {
        // The client predicts without the shoves, so a command can be rebuilt from a prediction, and is then
        // the true one. No replay arrives at a state of the server's.
        if frame.source() == Source::Rebuilt {
            assert!(
                frame.command() == Some(shot.command) && frame.basis() != Some(Basis::Server),
                "{frame:?}"
            );
        }
        assert!(frame.speed().is_none_or(|speed| speed.contains(shot.step.player.speed())), "{frame:?}");
    }
    let is_blank = |frame: kzdem_analysis::Frame<'_>| {
        frame.u_deg().is_none() && frame.dv().is_none() && frame.zone().is_none()
    };
    assert!(analysis.frames().filter(|frame| frame.source() == Source::Unknown).all(is_blank));
    assert_eq!(analysis.contacts(), []);
}

#[test]
fn a_wall_run_into_a_wall_slide_is_one_ride() {
    let take = scene("corridor");
    let analysis = analysis_of(&take);
    let [run, slide] = analysis.contacts() else { panic!("{:?}", analysis.contacts()) };
    assert_eq!(
        (run.kind, slide.kind, run.side, slide.side),
        (ContactKind::WallRun, ContactKind::WallSlide, Side::Right, Side::Right)
    );
    assert_eq!((run.ride, slide.ride, slide.first_frame), (1, 1, run.last_frame + 1));
    assert!(take.shots()[slide.indices.start].step.events.jumped);
    assert!(slide.exit_speed.contains(take.shots()[slide.indices.end - 1].step.player.speed()));
    assert!((slide.zones.gain - 1.0).abs() < 1e-9);
}

#[test]
fn a_slide_is_summed_up_as_it_happened() {
    let take = scene("hard_entry");
    let analysis = analysis_of(&take);
    let [slide] = analysis.contacts() else { panic!("{:?}", analysis.contacts()) };
    let shots = &take.shots()[slide.indices.clone()];
    let first = &shots[0].step;
    let last = &shots[shots.len() - 1].step.player;
    let before = &take.shots()[slide.indices.start - 1].step.player;
    let lowest =
        shots.iter().map(|shot| shot.step.player).min_by(|a, b| a.origin.z.total_cmp(&b.origin.z)).unwrap();
    let entering = first.events.move_velocity.length();
    let clip = first.events.clips()[0].speed;
    let checks = [
        (slide.entry_speed, before.speed()),
        (slide.entry_speed_3d, before.velocity.length()),
        (slide.exit_speed_3d, last.velocity.length()),
        (slide.exit_vz, last.velocity.z),
        (slide.height_gain, last.origin.z - first.player.origin.z),
        (slide.lowest.z, lowest.origin.z),
        (slide.lowest.speed, lowest.speed()),
    ];
    for (estimate, truth) in checks {
        assert!(estimate.contains(truth) && estimate.width() < 0.15, "{estimate:?} for {truth}");
    }
    // The loss is the difference of two speeds on either side of a hard clip, so their widths add up.
    let loss = entering - (entering * entering - clip * clip).sqrt();
    assert!(
        slide.entry_loss.contains(loss) && slide.entry_loss.width() < 0.25,
        "{:?} for {loss}",
        slide.entry_loss
    );
}

#[test]
fn a_curved_ramp_is_one_ride_of_several_planes() {
    let analysis = analysis_of(&scene("surf"));
    assert_eq!(
        analysis.contacts().iter().map(|contact| (contact.kind, contact.ride)).collect::<Vec<_>>(),
        [(ContactKind::Slide, 1); 4]
    );
    assert_eq!(analysis.timeline().coverage().explained, analysis.timeline().coverage().steps);
}

#[test]
fn steepness_depends_on_the_demos_settings() {
    for (air_accelerate, kind) in [(10.0, ContactKind::SteepSlide), (100.0, ContactKind::Slide)] {
        let settings = kzdem_physics::Settings { air_accelerate, ..Default::default() };
        let stage = Stage::new([Brush::ramp([-200.0, 0.0, 0.0], [1500.0, 0.0, 0.0], 700.0, 210.0)]);
        let mut take = Take::new(
            &stage,
            settings,
            flying(DVec3::new(0.0, -70.0, 400.0), DVec3::new(500.0, -110.0, 0.0)),
        );
        take.hold(60, D, Aim::Right(12.0));
        assert_eq!(analysis_of(&take).contacts()[0].kind, kind);
    }
}

#[test]
fn zones_follow_the_key_and_the_angle() {
    let mut take =
        Take::new(&Stage::new([floor()]), Default::default(), flying(DVec3::Z * 3000.0, DVec3::X * 300.0));
    let spells = [
        (NONE, 0.0, Zone::NoKey),
        (A | D, 0.0, Zone::NoKey),
        (D, 40.0, Zone::Dead),
        (D, 10.0, Zone::Gain),
        (D, -20.0, Zone::Loss),
    ];
    spells.iter().for_each(|&(keys, along, _)| _ = take.hold(5, keys, Aim::Right(along)));
    let analysis = analysis_of(&take);
    for (spell, (_, _, zone)) in spells.into_iter().enumerate() {
        assert_eq!(analysis.frame(5 * spell + 3).unwrap().zone(), Some(zone));
    }
}

#[test]
fn teleports_pushes_ladders_and_water_never_become_contacts() {
    let stage = Stage::new([floor(), Brush::block([600.0, -100.0, 0.0], [700.0, 100.0, 300.0])])
        .with_entity(Brush::block([596.0, -20.0, 0.0], [600.0, 20.0, 300.0]), &[("classname", "func_ladder")])
        .with_entity(
            Brush::block([-900.0, -300.0, 0.0], [-300.0, 300.0, 200.0]),
            &[("classname", "func_water"), ("skin", "-3")],
        );
    let mut take = Take::standing(&stage, [0.0; 3]);
    take.hold(40, W, Aim::Yaw(0.0)).teleport(DVec3::new(200.0, 0.0, 36.05)).hold(20, W, Aim::Still);
    for _ in 0..10 {
        take.hold(1, W, Aim::Still).intervene(|player| player.origin.x += 3.0);
    }
    take.hold(10, W, Aim::Still).intervene(|player| player.velocity.z = 400.0).hold(5, NONE, Aim::Still);
    take.until(W, Aim::Still, |player| player.origin.x > 579.0).hold(30, W, Aim::Still);
    take.teleport(DVec3::new(-600.0, 0.0, 120.0)).hold(30, W, Aim::Still);
    for analysis in [analysis_of(&take), mapped_analysis_of(&take)] {
        let count = |motion| analysis.frames().filter(|frame| frame.motion() == motion).count();
        assert!(
            count(Motion::Teleport) >= 1
                && count(Motion::Push) >= 11
                && count(Motion::Ladder) >= 29
                && count(Motion::Water) >= 29
        );
        assert_eq!(analysis.contacts(), []);
    }
    let analysis = mapped_analysis_of(&take);
    assert!(
        analysis
            .frames()
            .filter(|frame| frame.is_mapped() && matches!(frame.motion(), Motion::Ladder | Motion::Water))
            .count()
            >= 58
    );
}
