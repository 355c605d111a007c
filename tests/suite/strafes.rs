//! Strafes and sync, by the server plugin's rules.

use kzdem_analysis::{Jump, Strafe};
use kzdem_physics::Buttons;
use kzdem_simulate::{Aim, Take};

use crate::jumps::{has_landed, last_jump, running};
use crate::scenes::*;

/// A jump whose first frames hold these keys and aims, and whose others hold nothing.
fn jump_with(script: &[(usize, Buttons, Aim)]) -> (Take, Jump) {
    let mut take = running(-1000.0, 40.0);
    take.hold(1, W | JUMP, Aim::Still);
    script.iter().for_each(|&(frames, keys, aim)| _ = take.hold(frames, keys, aim));
    let found = last_jump(take.until(NONE, Aim::Still, has_landed));
    (take, found)
}

fn keys(jump: &Jump) -> Vec<Buttons> {
    jump.strafes.iter().map(|strafe| strafe.key).collect()
}

#[test]
fn a_jumps_sync_is_that_of_its_strafes() {
    let (_, jump) = jump_with(&[
        (6, W | A, Aim::Still),
        (20, A, Aim::Left(8.0)),
        (4, NONE, Aim::Still),
        (14, D, Aim::Right(8.0)),
        (5, D, Aim::Right(60.0)),
    ]);
    let counts =
        |strafe: &Strafe| (strafe.key, strafe.keyed_frames, strafe.gaining_frames, strafe.sync_percent());
    assert_eq!(jump.strafes.iter().map(counts).collect::<Vec<_>>(), [(A, 20, 20, 100), (D, 19, 14, 73)]);
    // 34 of 39 is 87.2. The frames with W, and those with no key, do not count.
    assert_eq!((jump.sync_percent(), jump.strafes[0].frames, jump.overlap_frames), (Some(87), 24, 6));
}

#[test]
fn a_strafe_is_a_key_pressed_alone_while_the_view_turns() {
    let left = (10, A, Aim::Left(8.0));
    assert_eq!(keys(&jump_with(&[left, (10, D, Aim::Still)]).1), [A]);
    assert_eq!(keys(&jump_with(&[left, (2, NONE, Aim::Yaw(30.0)), left]).1), [A, A]);
    let (_, overlapped) = jump_with(&[left, (3, A | D, Aim::Still), left]);
    assert_eq!(keys(&overlapped), [A, A]);
    assert_eq!([overlapped.strafes[0].overlap_frames, overlapped.strafes[1].overlap_frames], [3, 0]);
}

#[test]
fn a_strafe_has_a_width_and_a_share_of_the_air_time() {
    let (_, jump) = jump_with(&[(10, A, Aim::Yaw(20.0)), (10, A, Aim::Yaw(5.0)), (10, D, Aim::Yaw(-30.0))]);
    let [first, second] = jump.strafes[..] else { panic!("{:?}", jump.strafes) };
    assert!((first.width_deg - 20.0).abs() < 0.01 && (second.width_deg - 35.0).abs() < 0.01, "{jump:?}");
    let air_frames = (jump.indices.len() - 1) as f64;
    assert!((first.air_share - 20.0 / air_frames).abs() < 1e-9);
    assert!((first.air_share + second.air_share - (air_frames - 1.0) / air_frames).abs() < 1e-9);
}

#[test]
fn climbing_a_slide_is_not_bad_strafing() {
    let take = scene("slide_lj");
    let analysis = analysis_of(&take);
    let slide = &analysis.contacts()[0];
    let strafes = &analysis.jumps()[0].strafes;
    let strafe = strafes.iter().rfind(|strafe| strafe.first_frame <= slide.lowest.frame).unwrap();
    assert!(slide.lowest.speed.value - slide.exit_speed.value > 30.0, "{slide:?}");
    assert!(strafe.loss < 5.0 && strafe.sync_percent() >= 90, "{strafe:?}");
}

#[test]
fn prestrafe_sync_counts_the_turning_frames_of_the_run_up() {
    let mut take = running(-1000.0, 40.0);
    take.hold(1, NONE, Aim::Still).hold(20, W, Aim::Still);
    // Turning by a degree in each frame gains speed, and looking back does not.
    (1..=30).for_each(|frame| _ = take.hold(1, W, Aim::Yaw(20.0 + f64::from(frame))));
    (1..=10).for_each(|frame| _ = take.hold(1, W, Aim::Yaw(170.0 + f64::from(frame))));
    let speeds: Vec<f64> = take.shots().iter().rev().take(41).map(|shot| shot.step.player.speed()).collect();
    let gaining = speeds.windows(2).filter(|pair| pair[0] > pair[1]).count();
    take.hold(1, JUMP, Aim::Still).until(NONE, Aim::Still, has_landed);
    take.hold(1, JUMP, Aim::Still).until(NONE, Aim::Still, has_landed);
    let syncs: Vec<_> = analysis_of(&take).jumps().iter().map(|jump| jump.prestrafe_sync).collect();
    assert!((20..=30).contains(&gaining), "{gaining}");
    assert_eq!(syncs, [Some(gaining as f64 / 40.0), None]);
}

#[test]
fn the_table_of_strafes_has_a_row_for_each_strafe_of_the_json() {
    let desk = crate::program::Desk::with(&[("a.dem", &crate::program::demo("longjump"))]);
    let (text, json) = (desk.run("a.dem --csv=strafes").out, desk.run("a.dem --json").json());
    let rows: Vec<std::collections::HashMap<String, String>> =
        csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect();
    let strafes = json["jumps"][0]["strafe_table"].as_array().unwrap();
    assert!(rows.len() == strafes.len() && rows.len() > 3);
    for (row, strafe) in rows.iter().zip(strafes) {
        assert_eq!(row["key"], strafe["key"].as_str().unwrap());
        for column in ["first_frame", "frames", "gain", "loss", "sync", "air_time", "width_deg"] {
            assert!(
                (row[column].parse::<f64>().unwrap() - strafe[column].as_f64().unwrap()).abs() < 0.06,
                "{column}"
            );
        }
    }
}
