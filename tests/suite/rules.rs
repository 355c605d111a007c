//! Each demo is held against the rules of its own game, and the output names them.

use kzdem_physics::{Game, Settings};
use kzdem_simulate::{Aim, Recorder, Stage, Take};
use serde_json::json;

use crate::corpus;
use crate::program::Desk;
use crate::scenes::{NONE, W, floor};

fn walk(settings: Settings, msec: u8) -> Take {
    let stage = Stage::new([floor()]);
    let mut take = Take::new(&stage, settings, *Take::standing(&stage, [0.0; 3]).player());
    take.msec = msec;
    take.hold(300, W, Aim::Still);
    take
}

/// The rules and the flags.
fn judged(file: &[u8]) -> (String, String) {
    let all = Desk::with(&[("a.dem", file)]).run("a.dem --json").json();
    let flags = Vec::from_iter(all["flags"].as_array().unwrap().iter().map(|flag| flag.as_str().unwrap()));
    (all["rules"].as_str().unwrap().into(), flags.join(" "))
}

#[test]
fn the_rules_are_chosen_by_the_game_and_by_the_map() {
    let (kz, half_life) = (Settings::default(), Settings::stock(Game::HalfLife));
    let surf = |stock| Settings { air_accelerate: 100.0, max_velocity: 3500.0, ..stock };
    for (settings, msec, map, rules, flags) in [
        (kz, 10, "kz_a", "kz", ""),
        (surf(kz), 8, "surf_a", "surf", ""),
        (surf(kz), 4, "surf_a", "surf", "fps"),
        (surf(kz), 8, "kz_surface", "kz", "settings fps"),
        (half_life, 10, "c1a0", "half_life", ""),
        (Settings { max_speed: 300.0, ..half_life }, 4, "hl1_bhop", "half_life", ""),
        (Settings { max_speed: 400.0, ..half_life }, 4, "hl1_bhop", "half_life", "settings"),
        (surf(half_life), 4, "surf_a", "half_life_surf", ""),
    ] {
        let file = Recorder { map: map.into(), ..Recorder::default() }.record(&walk(settings, msec));
        assert_eq!(judged(&file), (rules.into(), flags.into()), "{map} at {msec} ms");
    }
}

#[test]
fn every_output_names_the_rules() {
    let fast = walk(Settings { max_speed: 400.0, ..Settings::stock(Game::HalfLife) }, 10);
    let [fast, plain] = [fast, walk(Settings::default(), 10)].map(|take| Recorder::default().record(&take));
    let desk = Desk::with(&[("a.dem", &fast), ("b.dem", &plain)]);
    desk.run("a.dem --all").says(0, &["sv_maxspeed is 400, where the Half-Life rules have 320"]);
    desk.run("a.dem b.dem").says(0, &["Rules", " HL ", " KZ "]);
    desk.run("a.dem b.dem --csv=demos").says(0, &[",rules\n", ",half_life\n", ",kz\n"]);
}

#[test]
fn a_remote_recording_and_an_old_protocol_are_flagged() {
    let take = walk(Settings::default(), 10);
    for (recorder, flags) in [
        (Recorder { latency_frames: 1, ..Recorder::default() }, ""),
        (Recorder { latency_frames: 1, missing_share: 0.2, ..Recorder::default() }, "remote"),
        (Recorder { latency_frames: 2, ..Recorder::default() }, "remote"),
        (Recorder { latency_frames: 6, missing_share: 0.5, ..Recorder::default() }, "remote"),
        (Recorder { network_protocol: 47, ..Recorder::default() }, "protocol"),
    ] {
        assert_eq!(judged(&recorder.record(&take)).1, flags);
    }
}

#[test]
fn time_that_the_timer_lacks_is_a_pause_only_if_the_player_stood_for_most_of_it() {
    let run = |announced: &str| {
        let mut take = walk(Settings::default(), 10);
        take.say("Timer started").hold(100, W, Aim::Still).hold(200, NONE, Aim::Still).hold(
            100,
            W,
            Aim::Still,
        );
        take.say(&format!("You finished kz_a in 00:{announced}")).hold(10, W, Aim::Still);
        let all = Desk::with(&[("a.dem", &Recorder::default().record(&take))]).run("a.dem --json").json();
        json!([all["flags"], all["runs"][0]["paused_s"]])
    };
    assert_eq!(run("04.00"), json!([[], null]));
    assert_eq!(run("02.80"), json!([["pause"], 1.2]));
    assert_eq!(run("00.50"), json!([["time_mismatch"], null]));
    assert_eq!(run("05.00"), json!([["time_mismatch"], null]));
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn real_demos_get_the_rules_of_their_game_and_only_remote_ones_are_remote() {
    for (name, rules, flags) in [
        (corpus::SLIDE, "kz", ""),
        (corpus::JUMP, "kz", ""),
        ("labelled/smallupdaterate.dem", "kz", "fps"),
        ("varied/remote-200fps.dem", "kz", "fps remote"),
        ("varied/half-life.dem", "half_life", "pause"),
        ("varied/half-life-remote.dem", "half_life", "remote"),
        ("varied/protocol-47.dem", "half_life", "pause protocol"),
        ("simulated/habit_key_gap.dem", "kz", "teleport"),
        ("simulated/surf_egypt_msec8.dem", "surf", ""),
    ] {
        assert_eq!(judged(&corpus!().bytes(name)), (rules.into(), flags.into()), "{name}");
    }
}
