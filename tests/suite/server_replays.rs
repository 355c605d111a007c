//! The replays of HL KZ servers, which hold only positions, views and buttons.

use kzdem::{Analysed, Reader, Source};
use kzdem_analysis::Motion;
use kzdem_demo::server_replay::ReplayName;
use kzdem_physics::{Buttons, Command, Game, Player, Settings};
use kzdem_simulate::{Aim, Brush, Stage, Take};
use serde_json::json;

use crate::corpus;
use crate::program::{Desk, map};
use crate::scenes::*;
use crate::score::Rate;

const NAME: &str = "kz_a_0_1_4242424_pure.dat";

fn half_life(max_speed: f64, air_accelerate: f64) -> Settings {
    Settings { max_speed, air_accelerate, jump_speed_cap: false, ..Settings::stock(Game::HalfLife2013) }
}

/// The keys and views of `take`, as a stock Half-Life client sends them at `fps`.
fn played_again(take: &Take, settings: Settings, fps: f64) -> Take {
    let player = Player { max_speed: 0.0, ..take.shots()[0].step.player };
    let mut again = Take::in_map(take.bsp(), settings, player).unwrap();
    let mut due_ms = 0.0;
    for shot in take.shots() {
        due_ms += f64::from(shot.command.msec);
        while due_ms > again.shots().len() as f64 * 1000.0 / fps {
            let (buttons, held) = (shot.command.buttons, again.player().previous_buttons);
            let amount = |key: Buttons| {
                f64::from(buttons.contains(key)) * if held.contains(key) { 400.0 } else { 200.0 }
            };
            let clock_ms = |frames: usize| (frames as f64 * 1000.0 / fps).floor();
            let msec = (clock_ms(again.shots().len() + 1) - clock_ms(again.shots().len())) as u8;
            again.run(Command {
                msec,
                forward: amount(W) - amount(S),
                side: amount(D) - amount(A),
                ..shot.command
            });
        }
    }
    again
}

/// A run, five hops, a double duck, a crouch, a stair and a drop.
fn course(settings: Settings, fps: f64) -> Take {
    let stair = Brush::block([-900.0, -7000.0, 0.0], [-600.0, 7000.0, 12.0]);
    let player = Player { max_speed: 0.0, ..flying([-1200.0, 0.0, 36.5].into(), [0.0; 3].into()) };
    let mut take = Take::new(&Stage::new([floor(), stair]), settings, player);
    take.hold(5, NONE, Aim::Yaw(0.0)).hold(230, W, Aim::Still).hold(1, W | DUCK, Aim::Still).hold(
        40,
        W,
        Aim::Still,
    );
    for _ in 0..5 {
        take.hold(1, JUMP, Aim::Still).strafe(12, 3.0, NONE, |player| player.on_ground);
    }
    take.hold(60, W | DUCK, Aim::Still).hold(40, NONE, Aim::Still);
    played_again(&take, settings, fps)
}

fn read(take: &Take, has_map: bool) -> Analysed {
    let mut reader = Reader::new();
    reader.take_maps(has_map.then(|| Source::from_bytes("kz_a.bsp", take.bsp())));
    let demo = reader.read(&Source::from_bytes(NAME, take.server_replay())).unwrap();
    assert_eq!(demo.analysis().timeline().has_map(), has_map);
    demo
}

#[test]
fn the_inferred_velocities_and_command_lengths_are_the_true_ones() {
    for has_map in [false, true] {
        let [mut explained, mut bounded, mut timed] = [Rate::default(); 3];
        for seed in 0..u64::from(seeded(8).cases) {
            let fps = [250.0, 100.0, 131.0, 1000.0][seed as usize % 4];
            let settings =
                half_life([300.0, 320.0][seed as usize / 4 % 2], [10.0, 10.0, 100.0][seed as usize % 3]);
            let takes = [random_wall(seed), random_slide(seed), random_jump(seed)];
            // These may have no strafe in open air to show the settings by, so they get the likeliest.
            let takes = takes.map(|take| played_again(&take, half_life(300.0, 10.0), fps));
            for take in takes.into_iter().chain((seed < 8).then(|| course(settings, fps))) {
                let demo = read(&take, has_map);
                for (frame, shot) in demo.analysis().frames().zip(take.shots()).skip(3) {
                    let truth = shot.step.player;
                    explained.count(frame.motion().is_explained());
                    if let Some(parts) = frame.velocity_parts() {
                        bounded.count(
                            parts
                                .iter()
                                .zip(truth.velocity.to_array())
                                .all(|(part, truth)| part.contains(truth)),
                        );
                    }
                    if frame.motion().is_explained() && truth.speed() > 50.0 {
                        timed.count(frame.command().unwrap().msec == shot.command.msec);
                    }
                }
            }
        }
        println!(
            "map {has_map}: {explained} explained, {bounded} inside their bounds, {timed} of the true length"
        );
        let least = if has_map { [0.995, 0.995, 0.999] } else { [0.99, 0.995, 0.999] };
        for (rate, least) in [explained, bounded, timed].iter().zip(least) {
            assert!(rate.share() >= least, "map {has_map}: {rate}");
        }
    }
}

#[test]
fn only_the_settings_that_the_movement_shows_are_given() {
    let settings = |take: &Take| {
        let conditions = read(take, false).analysis().timeline().conditions(0..take.shots().len());
        Vec::from_iter(conditions.settings.iter().map(|setting| (setting.name, setting.max)))
    };
    for (gravity, max_speed, air_accelerate) in
        [(800.0, 300.0, 10.0), (800.0, 320.0, 100.0), (600.0, 270.0, 10.0)]
    {
        assert_eq!(
            settings(&course(Settings { gravity, ..half_life(max_speed, air_accelerate) }, 250.0)),
            [("sv_gravity", gravity), ("sv_maxspeed", max_speed), ("sv_airaccelerate", air_accelerate)]
        );
    }
    let mut walk = Take::standing(&Stage::new([floor()]), [0.0; 3]);
    let walk = played_again(walk.hold(100, W, Aim::Still), half_life(320.0, 100.0), 250.0);
    assert_eq!(settings(&walk), [("sv_maxspeed", 320.0)]);
}

#[test]
fn a_name_gives_the_map_and_the_steam_id() {
    for (name, map, account, anonymous) in [
        (NAME, "kz_a", Some(8_484_849), "kz_a_pure.dat"),
        ("kz_1_2_0_0_7_noob (2).dat", "kz_1_2", Some(14), "kz_1_2_noob (2).dat"),
        ("cup_kz_a_0_0_7_PRO_1234.dat", "kz_a", Some(14), "cup_kz_a_PRO_1234.dat"),
        ("cup_map_0_0_7_pro.dat", "cup_map", Some(14), "cup_map_pro.dat"),
        ("kz_a_0_1_4242424 (2).dat", "kz_a", Some(8_484_849), "kz_a (2).dat"),
        ("kz_a_2_0_26.dat", "kz_a_2_0_26", None, "kz_a_2_0_26.dat"),
        ("kz_a_v1.1.dat", "kz_a_v1.1", None, "kz_a_v1.1.dat"),
    ] {
        let steam_id = account.map(|account: u64| 76_561_197_960_265_728 + account);
        assert_eq!(
            ReplayName::of(name),
            ReplayName { map: map.into(), steam_id, anonymous: anonymous.into() }
        );
    }
}

#[test]
fn a_replay_is_one_run_whose_map_is_found_by_its_name_or_its_fit() {
    let take = course(half_life(300.0, 10.0), 250.0);
    let (replay, other_map) = (take.server_replay(), map("slide_lj"));
    let desk = Desk::with(&[
        (NAME, &replay),
        ("kz_a.bsp", take.bsp()),
        ("far/mine.bin", &replay),
        (&format!("old/{NAME}"), &replay),
        ("old/kz_a.bsp", &other_map),
    ]);
    let all = desk.run(&format!("{NAME} --json")).json();
    assert_eq!(
        json!([
            all["demo"]["kind"],
            all["demo"]["network_protocol"],
            all["map_files"],
            all["warnings"],
            all["flags"]
        ]),
        json!(["server_replay", null, ["kz_a.bsp"], [], []])
    );
    let seconds = take.shots().len() as f64 / 250.0;
    assert!((all["runs"][0]["time_s"].as_f64().unwrap() - seconds).abs() < 0.01, "{}", all["runs"]);
    desk.run(NAME).says(0, &["all of the server's replay", "are inferred"]);
    assert_eq!(desk.run("far/mine.bin --json").json()["demo"]["map"], "");
    desk.run("far/mine.bin --map old").says(1, &["does not give its map"]);
    desk.run("far/mine.bin").says(0, &["Unknown map"]);
    desk.run(&format!("compare far/mine.bin {NAME}")).says(0, &["from start to finish"]);
    assert_eq!(desk.run("far/mine.bin --map kz_a.bsp --json").json()["demo"]["map"], "kz_a");
    assert_eq!(desk.run(&format!("old/{NAME} --json")).json()["warnings"][0]["code"], "wrong_map");
}

#[test]
fn the_steam_id_stays_out_of_reports_pictures_and_their_names() {
    let desk = Desk::with(&[(NAME, &course(half_life(300.0, 10.0), 100.0).server_replay())]);
    for line in ["report -o out", "chart --kind overview -o out", "chart --kind overview -o a.svg"] {
        assert_eq!(desk.run(&format!("{line} {NAME}")).code, 0);
    }
    assert_eq!(desk.list("out"), ["kz_a_pure-overview.png", "kz_a_pure-report.html"]);
    let demo = read(&course(half_life(300.0, 10.0), 100.0), false);
    assert_eq!(
        demo.subject(kzdem::Language::English).shared(kzdem::Language::English).selection.file,
        "kz_a_pure.dat"
    );
    assert!(!String::from_utf8(desk.get("a.svg")).unwrap().contains("4242424"));
}

#[test]
fn another_dat_is_named_alone_and_passed_over_in_a_folder() {
    let replay = course(half_life(300.0, 10.0), 100.0).server_replay();
    let mut noise = [0; 3000];
    fastrand::Rng::with_seed(1).fill(&mut noise);
    let desk =
        Desk::with(&[("all/a.dat", &replay), ("all/zeros.dat", &[0; 3000]), ("all/noise.dat", &noise)]);
    for name in ["all/zeros.dat", "all/noise.dat"] {
        desk.run(name).says(1, &[name, "not a replay of an HL KZ server"]);
    }
    assert_eq!(desk.run("all --json").json()["demo"]["kind"], "server_replay");
}

#[test]
fn a_damaged_replay_keeps_its_start_and_has_no_run() {
    let whole = course(half_life(300.0, 10.0), 100.0).server_replay();
    let mut spoilt = whole.clone();
    spoilt[9004..9008].copy_from_slice(&f32::NAN.to_le_bytes());
    let mut from_button = whole[..9000].to_vec();
    from_button[28] |= Buttons::USE.bits() as u8;
    for (file, code) in [(&whole[..9010], "truncated"), (&from_button, "truncated"), (&spoilt, "bad_record")]
    {
        let all = Desk::with(&[(NAME, file)]).run(&format!("{NAME} --json")).json();
        assert_eq!(
            json!([all["demo"]["frames"], all["runs"], all["warnings"][0]["code"]]),
            json!([300, [], code])
        );
    }
    let mut dice = fastrand::Rng::with_seed(1);
    for _ in 0..seeded(20).cases {
        let mut file = whole.clone();
        (0..200).for_each(|_| {
            file[dice.usize(1000..whole.len()) / 30 * 30 + dice.choice([4, 6, 10, 14, 22, 28, 29]).unwrap()] =
                dice.u8(..)
        });
        Reader::new().read(&Source::from_bytes(NAME, file)).unwrap();
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_real_replay_is_explained_with_and_without_its_map() {
    let path = corpus!().path("replays/bkz_goldbhop_0_0_1_pure.dat");
    let readers = [Reader::new().without_maps(), Reader::new().maps_at(corpus!().path("maps"))];
    let [bare, mapped] = readers.map(|reader| reader.open(&path).unwrap());
    for (demo, least) in [(&bare, 0.985), (&mapped, 0.995)] {
        let analysis = demo.analysis();
        let explained = analysis.frames().filter(|frame| frame.motion().is_explained()).count();
        println!("{explained} of 12234 steps");
        assert!(explained as f64 >= least * 12234.0, "{explained}");
        assert!((analysis.runs()[0].time_s - 48.98).abs() < 0.005);
        let settings = analysis.timeline().conditions(0..12235).settings;
        assert_eq!(Vec::from_iter(settings.iter().map(|setting| setting.max)), [800.0, 300.0, 10.0]);
    }
    let speeds = bare.analysis().frames().zip(mapped.analysis().frames());
    let both = speeds.filter_map(|(bare, mapped)| bare.speed().zip(mapped.speed()));
    let mut agree = Rate::default();
    both.for_each(|(bare, mapped)| agree.count(bare.low <= mapped.high && mapped.low <= bare.high));
    println!("{agree} speeds agree");
    assert!(agree.share() > 0.998, "{agree}");
    // The player turns round at an oblique wall, where a walk beside a steep slope would move alike.
    for demo in [&bare, &mapped] {
        let contacts = demo.analysis().contacts().iter();
        let there = Vec::from_iter(contacts.filter(|contact| (4200..4300).contains(&contact.first_frame)));
        assert!(there.iter().all(|contact| contact.tilt_deg.contains(90.0)), "{there:?}");
        assert!(there.iter().any(|contact| contact.indices.len() >= 65), "{there:?}");
        // A ceiling keeps the player ducked in the air, so the key pushes less, and nothing is touched.
        for frame in demo.analysis().frames_in(3657..3663) {
            assert!(
                frame.motion() == Motion::Free && frame.dv().unwrap().contains(3.996),
                "{}",
                frame.number()
            );
        }
    }
}
