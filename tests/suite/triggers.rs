//! Pushes, conveyors and gravity triggers, and what they do to rides and jumps.

use glam::DVec3;
use kzdem_analysis::{DeviationKind, Flag, Jump, Motion};
use kzdem_map::{HazardKind, Map};
use kzdem_physics::{Hull, Player, Probe, Settings, Sweep, World};
use kzdem_simulate::{Aim, Brush, Recorder, Stage, Take};

use crate::corpus;
use crate::scenes::*;

/// A slice of the world between two values of x.
fn slice(from: f64, to: f64) -> Brush {
    Brush::block([from, -900.0, 0.0], [to, 900.0, 3000.0])
}

fn push(speed: &'static str, angles: &'static str) -> [(&'static str, &'static str); 3] {
    [("classname", "trigger_push"), ("speed", speed), ("angles", angles)]
}

#[test]
fn a_push_moves_the_player_and_becomes_velocity_when_it_ends() {
    let stage = Stage::default().with_entity(slice(100.0, 200.0), &push("1000", "0 0 0"));
    let mut take =
        Take::new(&stage, Settings::default(), flying(DVec3::new(80.0, 0.0, 500.0), DVec3::X * 500.0));
    take.hold(2, NONE, Aim::Still);
    assert_eq!((take.player().origin.x, take.player().velocity.x), (100.0, 500.0));
    take.hold(9, NONE, Aim::Still);
    assert_eq!((take.player().velocity.x, take.player().base_velocity), (1505.0, DVec3::ZERO));

    let lift = Stage::default().with_entity(slice(-50.0, 50.0), &push("1200", "-90 0 0"));
    let mut take = Take::new(&lift, Settings::default(), flying(DVec3::Z * 500.0, DVec3::ZERO));
    assert_eq!(take.hold(10, NONE, Aim::Still).player().velocity.z, 40.0);
}

#[test]
fn a_ride_goes_on_through_any_trigger() {
    let gravity = [("classname", "trigger_gravity"), ("gravity", "0.5")];
    for trigger in [&push("900", "0 0 0")[..], &push("400", "0 -11 0"), &push("300", "-90 0 0"), &gravity] {
        for fps in [100.0, 131.0] {
            let ramp = Brush::ramp([0.0, 0.0, 0.0], [4000.0, 0.0, 0.0], 1000.0, 800.0);
            let stage = Stage::new([ramp]).with_entity(slice(500.0, 800.0), trigger);
            let settings = Settings { air_accelerate: 100.0, ..Settings::default() };
            let mut take =
                Take::new(&stage, settings, flying(DVec3::new(50.0, -400.0, 560.0), DVec3::X * 800.0));
            take.fps = Some(fps);
            take.hold(2, NONE, Aim::Yaw(0.0))
                .until(D, Aim::Right(30.0 - 900.0 / fps), |player| player.origin.x > 1600.0);
            for (name, analysis) in every_recording(&take) {
                let name = format!("{trigger:?} at {fps}, {name}");
                assert_explained(&name, &analysis);
                let [contact] = analysis.contacts() else {
                    panic!(
                        "{name}: {:?}",
                        analysis.contacts().iter().map(|contact| &contact.indices).collect::<Vec<_>>()
                    )
                };
                assert!(
                    contact.tilt_deg.contains(1.25_f64.atan().to_degrees()),
                    "{name}: {:?}",
                    contact.tilt_deg
                );
                let truth = take.shots()[contact.indices.end - 1].step.player;
                assert!(
                    truth.origin.x > 1400.0 && (contact.exit_speed.value - truth.speed()).abs() < 0.5,
                    "{name}"
                );
            }
        }
    }
}

/// A run from x = -600 that jumps at `takeoff_x`.
fn jump_at(stage: &Stage, takeoff_x: f64) -> Take {
    let mut take = Take::standing(stage, [-600.0, 0.0, 0.0]);
    take.until(W, Aim::Yaw(0.0), |player| player.origin.x > takeoff_x).hold(1, W | JUMP, Aim::Still);
    take.strafe(10, 8.0, NONE, |player| player.on_ground).hold(20, NONE, Aim::Still);
    take
}

#[test]
fn a_boost_in_the_run_up_spoils_a_jump_until_friction_has_taken_it() {
    let pushed = Stage::new([floor()]).with_entity(slice(-300.0, -200.0), &push("45", "0 0 0"));
    let floors = [-2000.0, -168.0].map(|x| Brush::block([x, -900.0, -32.0], [x + 1700.0, 900.0, 0.0]));
    let belt = Brush::block([-300.0, -900.0, -32.0], [-168.0, 900.0, 0.0]);
    let conveyed = Stage::new(floors).with_entity(belt, &[("classname", "func_conveyor"), ("speed", "45")]);
    for stage in [pushed, conveyed] {
        for (takeoff_x, reason) in
            [(-250.0, Some(Motion::Push)), (-176.0, Some(Motion::Push)), (-100.0, None)]
        {
            for (name, analysis) in every_recording(&jump_at(&stage, takeoff_x)) {
                assert_explained(name, &analysis);
                assert_eq!(analysis.jumps()[0].invalid, reason, "{name}, at {takeoff_x}");
                let pushes: Vec<DVec3> = analysis.frames().filter_map(|frame| frame.push()).collect();
                assert!(pushes.len() > 8 && pushes.iter().all(|push| *push == DVec3::X * 45.0), "{name}");
            }
        }
    }
}

#[test]
fn a_prestrafe_made_with_the_scout_is_no_jump_with_the_knife() {
    let reason = |frames_with_knife: Option<usize>| {
        let scout = Player { max_speed: 260.0, ..flying(DVec3::Z * 36.5, DVec3::ZERO) };
        let mut take = Take::new(&Stage::new([floor()]), Settings::default(), scout);
        take.hold(50, W, Aim::Yaw(0.0)).hold(60, W, Aim::U(28.0));
        if let Some(frames) = frames_with_knife {
            take.intervene(|player| player.max_speed = 250.0).hold(frames, W, Aim::U(28.0));
        }
        take.hold(1, W | JUMP, Aim::Still).strafe(10, 8.0, NONE, |player| player.on_ground).hold(
            5,
            NONE,
            Aim::Still,
        );
        analysis_of(&take).jumps()[0].invalid
    };
    let weapon = Some(Motion::Weapon);
    assert_eq!([Some(0), Some(10), Some(120), None].map(reason), [weapon, weapon, None, None]);
}

/// A run, a teleport to `lift` above the floor, and a jump in the next frame.
fn telehop(lift: f64) -> Take {
    let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
    take.hold(70, W, Aim::Yaw(0.0)).intervene(|player| {
        player.origin += DVec3::new(900.0, 0.0, lift);
        player.on_ground = lift == 0.0;
    });
    take.hold(1, W | JUMP, Aim::Still).strafe(10, 8.0, NONE, |player| player.on_ground).hold(
        25,
        NONE,
        Aim::Still,
    );
    take
}

#[test]
fn a_jump_in_the_frame_after_a_teleport_is_measured_from_the_floor() {
    let jump = |lift: f64| -> Vec<Jump> {
        let take = telehop(lift);
        [analysis_of(&take), mapped_analysis_of(&take)]
            .iter()
            .flat_map(|analysis| analysis.jumps().to_vec())
            .collect()
    };
    let (level, lifted) = (jump(0.0), jump(0.97));
    assert_eq!(lifted.len(), 2);
    for jump in lifted {
        assert_eq!((jump.takeoff_frame, jump.invalid), (70, None));
        assert!(
            (jump.distance.value - level[0].distance.value).abs() < 0.02
                && jump.height_change.unwrap().abs() < 0.02
        );
    }
}

#[test]
fn a_remote_jump_after_a_teleport_is_never_valid_with_a_wrong_distance() {
    let take = telehop(0.97);
    let truth = analysis_of(&take).jumps()[0].distance.value;
    let mut valid = 0;
    for seed in 0..14 {
        for jump in corpus::analyse(&Recorder { seed, ..remote() }.record(&take))
            .jumps()
            .iter()
            .filter(|jump| jump.invalid.is_none())
        {
            assert!((jump.distance.value - truth).abs() < 0.05, "{seed}: {:?} for {truth}", jump.distance);
            valid += 1;
        }
    }
    assert!(valid >= 5, "{valid}");
}

#[test]
fn a_ceiling_in_a_jump_is_a_head_hit() {
    let ceiling = Brush::block([-2000.0, -900.0, 100.0], [2000.0, 900.0, 120.0]);
    let take = jump_at(&Stage::new([floor(), ceiling]), -300.0);
    let is_hit =
        |shot: &&kzdem_simulate::Shot| shot.step.events.clips().iter().any(|clip| clip.normal.z < 0.0);
    let frame = take.shots().iter().position(|shot| is_hit(&shot)).unwrap();
    let speed = take.shots()[frame].step.events.clips()[0].speed;
    for (name, analysis) in every_recording(&take) {
        let hit = analysis.jumps()[0].head_hit.expect(name);
        assert!(hit.frame == frame as i32 && (hit.speed - speed).abs() < 0.3, "{name}: {hit:?}");
    }
    assert_eq!(analysis_of(&jump_at(&Stage::new([floor()]), -300.0)).jumps()[0].head_hit, None);
}

#[test]
fn only_the_triggers_that_act_on_a_player_are_hazards() {
    let hazards = |pairs: &[(&str, &str)], x: f64| -> Vec<HazardKind> {
        let map = Map::parse(&Stage::new([floor()]).with_entity(slice(0.0, 10.0), pairs).to_bsp()).unwrap();
        map.scene().hazards(DVec3::new(x, 0.0, 100.0), Hull::Standing).map(|hazard| hazard.kind).collect()
    };
    let (teleport, hurt) = (("classname", "trigger_teleport"), ("classname", "trigger_hurt"));
    assert_eq!(hazards(&[teleport], 25.9), [HazardKind::Teleport]);
    assert_eq!(hazards(&[teleport], 26.1), []);
    assert_eq!(hazards(&[hurt, ("dmg", "50")], 0.0), [HazardKind::Hurt]);
    assert_eq!(hazards(&[hurt, ("dmg", "-50")], 0.0), []);
    assert_eq!(hazards(&[hurt, ("dmg", "50"), ("spawnflags", "2")], 0.0), []);
}

#[test]
fn doors_and_walls_are_where_the_map_starts_them() {
    let door = ("classname", "func_door");
    // Whether it blocks a player at a height, and the top of what is drawn.
    let state = |pairs: &[(&str, &str)], z: f64| {
        let brush = Brush::block([0.0, 0.0, 0.0], [10.0, 200.0, 100.0]);
        let map = Map::parse(&Stage::new([floor()]).with_entity(brush, pairs).to_bsp()).unwrap();
        let sweep =
            Sweep::new(DVec3::new(-50.0, 100.0, z), DVec3::new(50.0, 100.0, z), Hull::Standing, Probe::Fit);
        let top = map.drawing().vertices.iter().map(|vertex| vertex.position.z).fold(0.0, f64::max);
        (map.scene().trace(&sweep).fraction < 1.0, top.round())
    };
    assert_eq!(state(&[door], 40.0), (true, 100.0));
    assert_eq!(state(&[door, ("skin", "-1")], 40.0), (false, 100.0));
    let open = [door, ("spawnflags", "1"), ("angles", "-90 0 0"), ("lip", "8")];
    assert_eq!([state(&open, 40.0), state(&open, 150.0)], [(false, 192.0), (true, 192.0)]);
    let tipped = [("classname", "func_door_rotating"), ("spawnflags", "65"), ("distance", "90")];
    assert_eq!(state(&tipped, 40.0), (false, 200.0));
    assert_eq!(state(&[("classname", "func_wall_toggle"), ("spawnflags", "1")], 40.0), (false, 0.0));
}

#[test]
fn the_frames_without_the_jump_cap_or_stamina_are_told() {
    let hops = |jump_speed_cap: bool, has_stamina: bool| {
        let settings = Settings { jump_speed_cap, ..Settings::default() };
        let mut take = Take::new(&Stage::new([floor()]), settings, flying(DVec3::Z * 50.0, DVec3::X * 400.0));
        for _ in 0..3 {
            take.until(NONE, Aim::Still, |player| player.on_ground).hold(1, JUMP, Aim::Still);
            take.hold(5, NONE, Aim::Still).intervene(|player| player.stamina_ms *= f64::from(has_stamina));
        }
        every_recording(take.hold(20, NONE, Aim::Still)).map(|(_, analysis)| {
            let uncapped = analysis.frames().filter(|frame| frame.jumped_without_cap()).count();
            let lost = analysis.frames().filter(|frame| frame.lost_stamina()).count();
            let on_sheet = |kind: DeviationKind| {
                let deviation =
                    analysis.timeline().deviations(None).into_iter().find(|deviation| deviation.kind == kind);
                deviation
                    .filter(|deviation| deviation.flags() == [Flag::Settings])
                    .map_or(0, |deviation| deviation.frames.len())
            };
            assert_eq!([DeviationKind::NoJumpCap, DeviationKind::NoStamina].map(on_sheet), [uncapped, lost]);
            (uncapped, lost)
        })
    };
    assert_eq!(
        [hops(true, true), hops(false, true), hops(true, false)],
        [[(0, 0); 4], [(3, 0); 4], [(0, 3); 4]]
    );
}

#[test]
fn a_bhop_a_hair_under_the_limit_is_no_removed_limit() {
    let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
    for attempt in 0..300 {
        let way = DVec3::from((glam::DVec2::from_angle(f64::from(attempt) * 2.4), 0.0));
        let velocity = way * (299.9 + 0.0004 * f64::from(attempt));
        take.intervene(|player| *player = flying(DVec3::Z * 45.0, velocity));
        take.until(NONE, Aim::Still, |player| player.on_ground).hold(1, JUMP, Aim::Still).hold(
            8,
            NONE,
            Aim::Still,
        );
    }
    let capped = take.shots().iter().filter(|shot| shot.step.events.jump_capped).count();
    assert!((50..250).contains(&capped), "{capped}");
    for (name, analysis) in every_recording(&take) {
        assert_eq!(analysis.frames().filter(|frame| frame.jumped_without_cap()).count(), 0, "{name}");
    }
}

#[test]
fn coming_to_rest_after_a_jump_is_no_lost_stamina() {
    let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
    for attempt in 0..300 {
        let velocity = DVec3::new(3.0, 20.0 + 0.0137 * f64::from(attempt), 0.0);
        take.hold(1, JUMP, Aim::Still).intervene(|player| player.velocity += velocity);
        take.until(NONE, Aim::Still, |player| player.on_ground).hold(12, NONE, Aim::Still);
    }
    assert_eq!(analysis_of(&take).frames().filter(|frame| frame.lost_stamina()).count(), 0);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_corpus_boosts_telehops_and_head_hits_are_named() {
    let analysis = |name: &str| corpus!().analyse(&format!("faults/{name}.dem"));
    let jump = |name: &str| analysis(name).jumps()[0].clone();
    let boosted = analysis("boosted-runup");
    assert_explained("boosted", &boosted);
    let pushed: Vec<i32> =
        boosted.frames().filter(|frame| frame.is_pushed()).map(|frame| frame.number()).collect();
    assert_eq!(pushed, Vec::from_iter(71..=92));
    assert_eq!(
        (jump("boosted-runup").invalid, jump("weapon-switch").invalid),
        (Some(Motion::Push), Some(Motion::Weapon))
    );

    let hop = jump("telehop");
    assert_eq!((hop.takeoff_frame, hop.landing_frame, hop.invalid), (71, 143, None));
    assert!((hop.prestrafe.value - 250.0).abs() < 0.05, "{:?}", hop.prestrafe);
    let hit = jump("head-hit").head_hit.unwrap();
    assert!(hit.frame == 83 && (hit.speed - 168.3).abs() < 0.05, "{hit:?}");
}
