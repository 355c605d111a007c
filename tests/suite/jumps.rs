//! Jump types and figures.

use glam::DVec3;
use kzdem_analysis::{BugKind, Jump, JumpKind, JumpSubtype, Motion};
use kzdem_physics::{Player, Settings};
use kzdem_simulate::{Aim, Brush, Recorder, Stage, Take};

use crate::corpus;
use crate::corpus::analyse;
use crate::program::Desk;
use crate::scenes::*;

pub fn has_landed(player: &Player) -> bool {
    player.on_ground
}

/// Running at full speed along x on a platform that ends at x = 0, `drop` above the floor.
pub fn running(from_x: f64, drop: f64) -> Take {
    let mut take = Take::standing(
        &Stage::new([floor(), Brush::block([-3000.0, -300.0, 0.0], [0.0, 300.0, drop])]),
        [from_x - 200.0, 0.0, drop],
    );
    take.until(W, Aim::Yaw(0.0), |player| player.origin.x > from_x);
    take
}

pub fn jump(take: &mut Take) -> &mut Take {
    take.hold(1, W | JUMP, Aim::Still).strafe(10, 8.0, NONE, has_landed)
}

pub fn tap(take: &mut Take) -> &mut Take {
    take.hold(1, W | DUCK, Aim::Still).hold(1, W, Aim::Still)
}

pub fn last_jump(take: &mut Take) -> Jump {
    analysis_of(take.hold(5, NONE, Aim::Still)).jumps().last().unwrap().clone()
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_real_jump_matches_the_servers_table() {
    let file = corpus!().bytes(corpus::JUMP);
    let mut blanked = file.clone();
    for phrase in [&b"Distance"[..], b"Prestrafe", b"\t 1\t13.637"] {
        while let Some(at) = blanked.windows(phrase.len()).position(|window| window == phrase) {
            blanked[at..].iter_mut().take_while(|byte| **byte != 0).for_each(|byte| *byte = b' ');
        }
    }
    assert_ne!(file, blanked);
    let analysis = analyse(&file);
    assert_eq!(analysis.jumps(), analyse(&blanked).jumps());
    let jump = analysis.jumps().iter().max_by(|a, b| a.distance.value.total_cmp(&b.distance.value)).unwrap();
    println!("{jump:.4?}");
    assert_eq!(
        (jump.kind, jump.strafes.len(), jump.duck_speeds.len(), jump.fog),
        (JumpKind::DoubleCount, 8, 2, Some(1))
    );
    let printed = [274.701660, 299.782714, 366.286956, 272.713, 287.073];
    for (found, printed) in
        [jump.distance, jump.prestrafe, jump.max_speed].iter().chain(&jump.duck_speeds).zip(printed)
    {
        assert!((found.value - printed).abs() <= 0.02, "{found:?} for {printed}");
    }
    assert!(jump.distance.contains(printed[0]) && format!("{:.2}", jump.distance.value) == "274.70");
    assert_eq!((jump.sync_percent(), jump.prestrafe_sync_percent()), (Some(85), Some(89)));
    let table = [
        (13.637, 0.000, 16.4, 83),
        (10.991, 0.000, 15.0, 90),
        (9.831, 0.387, 13.7, 90),
        (9.165, 0.880, 13.6, 90),
        (8.069, 0.770, 12.3, 88),
        (8.586, 0.360, 13.6, 90),
        (6.223, 0.591, 13.6, 80),
        (0.000, 0.708, 1.3, 0),
    ];
    for (strafe, (gain, loss, air_percent, sync)) in jump.strafes.iter().zip(table) {
        assert!((strafe.gain - gain).abs() <= 0.02 && (strafe.loss - loss).abs() <= 0.02, "{strafe:?}");
        // The server cuts a share of its own clock, which jitters, after one decimal.
        assert!((100.0 * strafe.air_share - air_percent).abs() <= 0.1, "{strafe:?}");
        assert_eq!(strafe.sync_percent(), sync, "{strafe:?}");
    }
    assert_eq!(jump.overlap_frames, 11);
    assert!(
        jump.perfect_distance.unwrap() > jump.distance.value
            && (0.5..1.0).contains(&jump.efficiency.unwrap())
    );
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_articles_count_jump_is_a_stand_up_along_a_wall() {
    let analysis = corpus!().analyse("simulated/countjump.dem");
    let [jump] = analysis.jumps() else { panic!("{:?}", analysis.jumps()) };
    assert_eq!(
        (jump.kind, jump.fog, &jump.contacts[..], jump.touched_wall),
        (JumpKind::StandUpCount, Some(6), &[2, 3][..], true)
    );
}

#[test]
fn each_type_is_recognised() {
    let far = || running(-2000.0, 40.0);
    let counted = |taps: usize| {
        let mut take = far();
        (0..taps).for_each(|_| _ = tap(&mut take).until(W, Aim::Still, has_landed));
        last_jump(jump(&mut take))
    };
    let (mut bhop, mut stand_up_bhop, mut weird, mut high) =
        (far(), far(), running(0.0, 40.0), running(8.0, 100.0));
    jump(&mut bhop).hold(1, W, Aim::Still);
    stand_up_bhop.hold(1, W | JUMP, Aim::Still).until(DUCK, Aim::Still, has_landed).hold(1, NONE, Aim::Still);
    weird.until(W, Aim::Still, |player| !player.on_ground).until(NONE, Aim::Still, has_landed);
    let mut scene_jumps = ["longjump", "countjump", "slide_lj"].map(scene);
    let cases = [
        (last_jump(&mut scene_jumps[0]), JumpKind::Long, None),
        (last_jump(jump(&mut running(8.0, 40.0))), JumpKind::Long, None),
        (last_jump(jump(&mut high)), JumpKind::High, None),
        (counted(1), JumpKind::Count, Some(1)),
        (counted(2), JumpKind::DoubleCount, Some(1)),
        (counted(4), JumpKind::MultiCount, Some(1)),
        (last_jump(&mut scene_jumps[1]), JumpKind::StandUpCount, Some(6)),
        (last_jump(jump(&mut bhop)), JumpKind::Bhop, Some(2)),
        (last_jump(jump(&mut stand_up_bhop)), JumpKind::StandUpBhop, Some(2)),
        (last_jump(jump(&mut weird)), JumpKind::Weird, Some(1)),
        (last_jump(&mut scene_jumps[2]), JumpKind::SlideLong, None),
    ];
    for (found, kind, fog) in cases {
        assert_eq!((found.kind, found.fog, found.invalid), (kind, fog, None));
    }
}

#[test]
fn a_ladder_jump_adds_no_hull_width() {
    let stage = Stage::new([floor()]).with_entity(
        Brush::block([100.0, -20.0, 0.0], [104.0, 20.0, 150.0]),
        &[("classname", "func_ladder")],
    );
    let mut take = Take::standing(&stage, [60.0, 0.0, 0.0]);
    take.until(W, Aim::Yaw(0.0), |player| player.origin.z > 200.0).strafe(10, 8.0, NONE, has_landed);
    let found = last_jump(&mut take);
    assert_eq!((found.kind, found.invalid), (JumpKind::Ladder, None));
    let level = take.shots()[found.indices.start - 1].step.player.origin.z;
    let start = take.shots()[found.indices.start].step.player.origin.with_z(level);
    let below =
        take.shots()[found.indices.start..].iter().find(|shot| shot.step.player.origin.z < start.z).unwrap();
    assert!((found.distance.value - (below.step.player.origin - start).truncate().length()).abs() < 3.0);
}

#[test]
fn a_jump_that_lands_lower_or_misses_is_measured_at_the_take_off_level() {
    let level = last_jump(jump(&mut running(-1000.0, 40.0)));
    let lower = last_jump(jump(&mut running(-100.0, 40.0)));
    let mut missed = running(-100.0, 900.0);
    missed
        .hold(1, W | JUMP, Aim::Still)
        .strafe(10, 8.0, NONE, |player| player.origin.z < 700.0)
        .teleport(DVec3::new(-500.0, 0.0, 936.1));
    let missed = last_jump(&mut missed);
    assert_eq!(
        [&level, &lower, &missed].map(|jump| jump.height_change.map(f64::round)),
        [Some(0.0), Some(-40.0), None]
    );
    assert!((lower.distance.value - missed.distance.value).abs() < 0.05, "{lower:?} {missed:?}");
    for other in [lower, missed] {
        // The ground test can end a level jump up to 2 units, or most of a frame, before its feet reach the floor.
        assert!((-0.05..2.5).contains(&(other.distance.value - level.distance.value)), "{other:?} {level:?}");
        assert!((-0.05..1.5).contains(&(other.max_speed.value - level.max_speed.value)));
        assert!(other.invalid.is_none() && other.complete);
    }
}

#[test]
fn a_jump_that_the_ground_test_ends_is_measured_to_its_real_landing() {
    let mut snapped = 0;
    for msec in 4..=14 {
        let mut take = running(-1000.0, 40.0);
        take.msec = msec;
        let found = last_jump(take.hold(1, JUMP, Aim::Still).until(DUCK, Aim::Still, has_landed));
        let player = |index: usize| take.shots()[index].step.player;
        let start = player(found.indices.start - 1);
        let last_in_air = player(found.indices.end - 2);
        let fall = last_in_air.free_fall(&Settings::default(), f64::from(msec) / 1000.0);
        let share = (last_in_air.feet_z() - start.feet_z()) / fall;
        let end = last_in_air.origin.lerp(player(found.indices.end - 1).origin, share.min(1.0));
        let truth = (end - start.origin).truncate().length() + 32.0;
        assert!(
            found.distance.contains(truth) && found.distance.error() < 0.1,
            "{msec}: {found:?} for {truth}"
        );
        snapped += usize::from(share > 1.1);
    }
    assert!((3..11).contains(&snapped), "{snapped}");
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_record_runs_jumps_end_where_they_land() {
    let analysis = corpus!().analyse(corpus::SLIDE);
    for (takeoff, distance) in [(277, "239.10"), (1119, "637.35")] {
        let jump = analysis.jumps().iter().find(|jump| jump.takeoff_frame == takeoff).unwrap();
        assert_eq!(format!("{:.2}", jump.distance.value), distance);
    }
    let on_slide = analysis.jumps()[10].strafes[3];
    assert!(on_slide.frames == 76 && on_slide.loss < 10.0 && on_slide.sync_percent() >= 85, "{on_slide:?}");
}

#[test]
fn a_jump_without_strafes_goes_as_far_as_its_arc() {
    let mut take = running(-1000.0, 40.0);
    let found = last_jump(take.hold(1, JUMP, Aim::Still).until(NONE, Aim::Still, has_landed));
    let flight_s = 2.0 * (2.0_f64 * 800.0 * 45.0).sqrt() / 800.0;
    // The ground test ends it in the last whole frame.
    assert!(
        (found.distance.value - (250.0 * (flight_s * 100.0).floor() / 100.0 + 32.0)).abs() < 0.05,
        "{found:?}"
    );
    assert_eq!(
        (found.strafes.len(), found.sync, found.efficiency.map(|share| (share * 100.0).round().abs())),
        (0, None, Some(0.0))
    );

    let mut take = running(-1000.0, 40.0);
    let perfect = last_jump(take.hold(1, D | JUMP, Aim::Right(5.0)).strafe(5, 5.0, NONE, has_landed));
    assert!(
        perfect.efficiency.unwrap() > 0.9
            && (0.0..5.0).contains(&(found.perfect_distance.unwrap() - perfect.distance.value)),
        "{found:?} {:?} {:?}",
        perfect.distance,
        perfect.efficiency
    );
}

#[test]
fn a_teleport_a_push_or_a_gap_makes_a_jump_invalid() {
    let disturbed = |disturb: fn(&mut Player)| {
        let mut take = running(-1000.0, 40.0);
        take.hold(1, JUMP, Aim::Still).hold(20, NONE, Aim::Still).intervene(disturb).until(
            NONE,
            Aim::Still,
            has_landed,
        );
        take
    };
    assert_eq!(last_jump(&mut disturbed(|player| player.origin.x += 100.0)).invalid, Some(Motion::Teleport));
    assert_eq!(last_jump(&mut disturbed(|player| player.velocity.x += 200.0)).invalid, Some(Motion::Push));
    let shoved = disturbed(|player| player.velocity.x += 20.0);
    let with_gaps = (0..8).filter_map(|seed| {
        let recorder = Recorder { missing_share: 0.7, seed, ..Recorder::default() };
        analyse(&recorder.record(&shoved)).jumps().last()?.invalid
    });
    assert!(with_gaps.filter(|&reason| reason == Motion::Gap).count() >= 4);
}

#[test]
fn edge_bugs_and_jump_bugs_are_found() {
    let stage = Stage::new([floor(), Brush::block([-300.0, -300.0, 0.0], [0.0, 300.0, 100.0])]);
    let fall = |x: f64, z: f64| {
        Take::new(&stage, Default::default(), flying(DVec3::new(x, 0.0, z), DVec3::X * 250.0))
    };
    let edge_bug = (0..400).find_map(|step| {
        let mut take = fall(-180.0 + f64::from(step) / 4.0, 302.5);
        take.until(NONE, Aim::Still, has_landed);
        take.shots()[5..]
            .iter()
            .position(|shot| shot.step.player.velocity.z == -4.0)
            .map(|frame| (take, frame + 5))
    });
    let jump_bug = (0..40).find_map(|step| {
        let mut take = fall(100.0, 300.0 + f64::from(step) / 2.0);
        take.until(DUCK, Aim::Still, |player| player.origin.z < 38.0).hold(1, JUMP, Aim::Still);
        let frame = take.shots().len() - 1;
        take.shots()[frame]
            .step
            .events
            .jumped
            .then(|| (take.until(NONE, Aim::Still, has_landed).clone(), frame))
    });
    for ((take, frame), kind) in [(edge_bug.unwrap(), BugKind::Edge), (jump_bug.unwrap(), BugKind::Jump)] {
        for analysis in [analysis_of(&take), mapped_analysis_of(&take)] {
            let [bug] = analysis.bugs()[..] else { panic!("{kind:?}: {:?}", analysis.bugs()) };
            assert_eq!((bug.kind, bug.frame, analysis.contacts()), (kind, frame as i32, &[][..]));
            assert!(bug.fall_speed.contains(-take.shots()[frame - 1].step.player.velocity.z));
        }
    }
    assert_eq!(analysis_of(&scene("longjump")).bugs(), []);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_bhop_cap_is_not_blamed_on_the_strafes() {
    let analysis = corpus!().analyse(corpus::SLIDE);
    let capped: Vec<_> = analysis.jumps().iter().filter(|jump| jump.capped).collect();
    assert!(capped.iter().any(|jump| jump.takeoff_frame == 1887));
    for jump in capped {
        assert!(jump.prestrafe.value > 299.0 && jump.strafes.iter().take(1).all(|strafe| strafe.loss < 50.0));
        assert!((-0.5..=1.0).contains(&jump.efficiency.unwrap()), "{jump:?}");
    }
}

#[test]
fn hops_and_count_jumps_are_told_apart_by_the_flight_before() {
    let hop =
        |take: &mut Take, keys| _ = take.hold(1, keys | JUMP, Aim::Still).until(keys, Aim::Still, has_landed);
    let subtype_after = |mut take: Take, keys| {
        hop(&mut take, keys);
        hop(&mut take, keys);
        last_jump(&mut take).subtype
    };
    assert_eq!(subtype_after(running(-1000.0, 40.0), NONE), None);
    assert_eq!(subtype_after(running(-100.0, 40.0), NONE), Some(JumpSubtype::DropBhop));
    assert_eq!(subtype_after(running(-1000.0, 40.0), DUCK), Some(JumpSubtype::DuckBhop));

    let step = Stage::new([floor(), Brush::block([0.0, -300.0, 0.0], [3000.0, 300.0, 30.0])]);
    let mut up = Take::standing(&step, [-300.0, 0.0, 0.0]);
    up.until(W, Aim::Yaw(0.0), |player| player.origin.x > -90.0);
    assert_eq!(subtype_after(up, NONE), Some(JumpSubtype::UpBhop));

    let mut ladder = crate::jump_grounds::off_a_ladder(4.0);
    hop(&mut ladder, NONE);
    assert_eq!(last_jump(&mut ladder).subtype, Some(JumpSubtype::LadderBhop));

    for (from_x, subtype) in [(-100.0, Some(JumpSubtype::DropCount)), (-1000.0, None)] {
        let mut take = running(from_x, 40.0);
        hop(&mut take, NONE);
        tap(&mut take).until(W, Aim::Still, has_landed);
        let found = last_jump(jump(&mut take));
        assert_eq!((found.kind, found.subtype), (JumpKind::Count, subtype));
    }
}

#[test]
fn the_bhop_window_is_a_time() {
    for (msec, fog, kind) in [
        (10, 10, JumpKind::Bhop),
        (10, 11, JumpKind::Long),
        (4, 20, JumpKind::Bhop),
        (4, 30, JumpKind::Long),
        (25, 4, JumpKind::Bhop),
        (25, 8, JumpKind::Long),
    ] {
        let mut take = running(-2000.0, 40.0);
        take.msec = msec;
        jump(&mut take).hold(fog - 1, W, Aim::Still);
        let found = last_jump(jump(&mut take));
        assert_eq!((found.kind, found.fog), (kind, (kind == JumpKind::Bhop).then_some(fog)), "{msec} ms");
    }
}

#[test]
fn unexplained_frames_or_changed_gravity_make_a_jump_invalid() {
    let mut parachute = running(-1000.0, 40.0);
    parachute.hold(1, JUMP, Aim::Still).until(NONE, Aim::Still, |player| player.velocity.z < -100.0);
    while !parachute.player().on_ground {
        parachute.intervene(|player| player.velocity.z = -100.0).hold(1, NONE, Aim::Still);
    }
    assert_eq!(last_jump(&mut parachute).invalid, Some(Motion::Unexplained));

    let mut light = running(-1000.0, 40.0);
    light.intervene(|player| player.gravity_factor = 0.5).hold(3, W, Aim::Still);
    assert_eq!(last_jump(jump(&mut light)).invalid, Some(Motion::Gravity));
    let desk = Desk::with(&[("a.dem", &Recorder::default().record(&light))]);
    desk.run("a.dem --all").says(0, &["player's gravity 0.5 to 1", "invalid: gravity"]);
    let conditions = analysis_of(&light).timeline().conditions(0..light.shots().len());
    let ranges =
        [conditions.player_gravity, conditions.player_friction].map(|factor| factor.map(|f| (f.min, f.max)));
    assert_eq!(ranges, [Some((0.5, 1.0)), Some((1.0, 1.0))]);

    let settings = Settings { gravity: 600.0, ..Settings::default() };
    let mut moon = Take::new(&Stage::new([floor()]), settings, flying(DVec3::Z * 37.0, DVec3::ZERO));
    assert_eq!(last_jump(jump(moon.hold(50, W, Aim::Still))).invalid, Some(Motion::Gravity));
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_faulty_jumps_of_the_corpus_are_invalid() {
    let reasons = |name: &str| -> Vec<_> {
        corpus!().analyse(&format!("faults/{name}.dem")).jumps().iter().map(|jump| jump.invalid).collect()
    };
    assert_eq!(reasons("unexplained-jump"), [None, Some(Motion::Unexplained), None, None, Some(Motion::Gap)]);
    for gravity in ["0.5", "0.4"] {
        assert_eq!(reasons(&format!("gravity-{gravity}")), [Some(Motion::Gravity); 3]);
        let desk = Desk::with(&[("a.dem", &corpus!().bytes(&format!("faults/gravity-{gravity}.dem")))]);
        desk.run("a.dem").says(0, &[&format!("player's gravity {gravity},")]);
    }
    assert_eq!(reasons("auto-bhop"), [None, None, None, None, Some(Motion::Gap)]);
    Desk::with(&[("a.dem", &corpus!().bytes("faults/auto-bhop.dem"))])
        .run("a.dem")
        .says(0, &["auto-bhop in 5 jumps"]);
}

#[test]
fn a_jump_that_the_file_cuts_off_has_no_distance() {
    let mut take = running(-1000.0, 40.0);
    take.hold(1, JUMP, Aim::Still).hold(55, A, Aim::Left(8.0));
    let found = analysis_of(&take).jumps()[0].clone();
    assert_eq!((found.complete, found.invalid), (false, Some(Motion::Gap)));
    assert_eq!((found.efficiency, found.perfect_distance), (None, None));
    let run = Desk::with(&[("a.dem", &Recorder::default().record(&take))]).run("a.dem --all");
    assert!(run.out.contains("cut off") && !run.out.contains("Distance"), "{run:?}");
}

#[test]
fn a_short_stay_on_an_edge_is_no_edge_bug_where_its_frames_were_rebuilt() {
    let stage = Stage::new([floor(), Brush::block([-300.0, -300.0, 0.0], [0.0, 300.0, 100.0])]);
    let mut checked = 0;
    for step in 0..40 {
        let start = flying(DVec3::new(-160.0 + f64::from(step) / 2.0, 0.0, 302.5), DVec3::X * 250.0);
        let mut take = Take::new(&stage, Settings::default(), start);
        take.until(NONE, Aim::Still, |player| player.origin.z < 100.0);
        if !(1..=2).contains(&take.shots().iter().filter(|shot| shot.step.player.on_ground).count()) {
            continue;
        }
        for seed in 0..10 {
            let recorder = Recorder { missing_share: 0.7, seed, ..Recorder::default() };
            assert_eq!(analyse(&recorder.record(&take)).bugs(), [], "step {step}, seed {seed}");
            checked += 1;
        }
    }
    assert!(checked >= 30);
}

#[test]
fn an_auto_bhop_plugin_is_shown_with_the_settings() {
    let text = |auto_bhop: bool| {
        let settings = Settings { auto_bhop, ..Settings::default() };
        let mut take = Take::new(&Stage::new([floor()]), settings, flying(DVec3::Z * 60.0, DVec3::X * 280.0));
        take.hold(200, JUMP, Aim::Still);
        Desk::with(&[("a.dem", &Recorder::default().record(&take))]).run("a.dem --all").out
    };
    assert!(text(true).contains("auto-bhop in 3 jumps"), "{}", text(true));
    assert!(!text(false).contains("auto-bhop"));
}

#[test]
fn a_player_who_never_moved_on_foot_is_told_so() {
    let pool = Brush::block([-900.0, -900.0, 0.0], [900.0, 900.0, 400.0]);
    let stage = Stage::new([floor()]).with_entity(pool, &[("classname", "func_water"), ("skin", "-3")]);
    let mut take = Take::new(&stage, Settings::default(), flying(DVec3::Z * 200.0, DVec3::ZERO));
    let recorder = Recorder { missing_share: 0.7, ..Recorder::default() };
    let run = Desk::with(&[("a.dem", &recorder.record(take.hold(200, W, Aim::Still)))]).run("a.dem");
    assert!(run.out.contains("never moved on foot") && !run.out.contains("cl_updaterate"), "{run:?}");
}
