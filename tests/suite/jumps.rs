//! Jump types and figures.

use glam::DVec3;
use kzdem_analysis::{BugKind, Jump, JumpKind, Motion};
use kzdem_physics::Player;
use kzdem_simulate::{Aim, Brush, Recorder, Stage, Take};

use crate::corpus;
use crate::corpus::analyse;
use crate::scenes::*;

fn has_landed(player: &Player) -> bool {
    player.on_ground
}

/// Running at full speed along x on a platform that ends at x = 0, `drop` above the floor.
fn running(from_x: f64, drop: f64) -> Take {
    let mut take = Take::standing(
        &Stage::new([floor(), Brush::block([-3000.0, -300.0, 0.0], [0.0, 300.0, drop])]),
        [from_x - 200.0, 0.0, drop],
    );
    take.until(W, Aim::Yaw(0.0), |player| player.origin.x > from_x);
    take
}

fn jump(take: &mut Take) -> &mut Take {
    take.hold(1, W | JUMP, Aim::Still).strafe(10, 8.0, NONE, has_landed)
}

fn tap(take: &mut Take) -> &mut Take {
    take.hold(1, W | DUCK, Aim::Still).hold(1, W, Aim::Still)
}

fn last_jump(take: &mut Take) -> Jump {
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
    assert!(jump.distance.contains(printed[0]) && (jump.sync.unwrap() - 0.85).abs() <= 0.02);
    for (strafe, printed) in jump.strafes.iter().zip([13.637, 10.991, 9.831, 9.165, 8.069, 8.586, 6.223, 0.0])
    {
        assert!((strafe.gain - printed).abs() <= 0.1, "{strafe:?} for {printed}");
    }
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
    let start = take.shots()[found.indices.start - 1].step.player.origin;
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
    for other in [lower, missed] {
        assert!(
            (other.distance.value - level.distance.value).abs() < 0.05 && other.invalid.is_none(),
            "{other:?} {level:?}"
        );
        // The ground test can end a level jump one frame before its feet reach the floor.
        assert!((-0.05..1.5).contains(&(other.max_speed.value - level.max_speed.value)));
    }
}

#[test]
fn a_jump_without_strafes_goes_as_far_as_its_arc() {
    let mut take = running(-1000.0, 40.0);
    let found = last_jump(take.hold(1, JUMP, Aim::Still).until(NONE, Aim::Still, has_landed));
    let flight_s = 2.0 * (2.0_f64 * 800.0 * 45.0).sqrt() / 800.0;
    assert!((found.distance.value - (250.0 * flight_s + 32.0)).abs() < 0.05, "{found:?}");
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
        let mut recorder = Recorder::default();
        (recorder.missing_share, recorder.seed) = (0.7, seed);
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
