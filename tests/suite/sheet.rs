//! The moderator's sheet: a row for each input, and flags for exactly what differs.

use std::collections::HashMap;

use kzdem_analysis::NamedTime;
use kzdem_demo::UserInfo;
use kzdem_physics::{Player, Settings};
use kzdem_simulate::{Aim, Recorder, Stage, Take};
use serde_json::{Value, json};

use crate::corpus;
use crate::corpus::{SLIDE, analyse};
use crate::program::{Desk, Run, demo, named_demo};
use crate::scenes::{W, floor};
use crate::timers::Server;

const STEAM_ID: &str = "76561197960265729";

type Row = HashMap<String, String>;

fn rows(run: &Run) -> Vec<Row> {
    csv::Reader::from_reader(run.out.as_bytes()).deserialize().map(Result::unwrap).collect()
}

/// The file, the flags and whether there is an error, of each row.
fn flags(rows: &[Row]) -> Vec<(&str, &str, bool)> {
    rows.iter().map(|row| (&*row["file"], &*row["flags"], !row["error"].is_empty())).collect()
}

/// The flags of each difference with its frames.
fn differences(file: &[u8]) -> Value {
    let analysis = Desk::with(&[("a.dem", file)]).run("a.dem --json").json();
    let differences = analysis["differences"].as_array().unwrap().iter();
    differences.map(|difference| json!([difference["flags"], difference["frames"]])).collect()
}

fn walker(settings: Settings) -> Take {
    let stage = Stage::new([floor()]);
    Take::new(&stage, settings, *Take::standing(&stage, [0.0; 3]).player())
}

/// A second's walk, a run of three seconds from frame 98 to 398, and another second. `change` is called
/// before each second.
fn timed_walk(recorder: &Recorder, change: impl Fn(usize, &mut Take)) -> Vec<u8> {
    let mut take = walker(Settings::default());
    let mut run_ms = 0;
    for second in 0..5 {
        change(second, &mut take);
        take.hold(100, W, Aim::Yaw(0.0));
        run_ms += 100 * u32::from(take.msec) * u32::from((1..=3).contains(&second));
        match second {
            0 => take.say("Timer started"),
            3 => take.say(&format!("You finished kzdem_stage in 00:{:05.2}", f64::from(run_ms) / 1000.0)),
            _ => &mut take,
        };
    }
    recorder.record(&take)
}

fn equipped() -> Recorder {
    let mut recorder = Recorder::default();
    let settings = [("cl_lw", "1"), ("rate", "25000"), ("*sid", STEAM_ID)];
    recorder.user_settings = settings.map(|(key, value)| (key.into(), value.into())).into();
    recorder.cheats = Some(false);
    recorder.weapons = vec![(0, "usp".into())];
    recorder
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn six_demos_give_six_rows_and_only_what_differs_is_flagged() {
    let corpus = corpus!();
    let desk = Desk::with(&[
        ("in/1_0020.23.dem", &corpus.bytes(SLIDE)),
        ("in/2_0020.21.dem", &corpus.bytes(SLIDE)),
        ("in/3.dem", &demo("slow_run")),
        ("in/4.dem", &corpus.bytes("faults/gravity-0.5.dem")),
        ("in/5.dem", &corpus.bytes("unusual/crashed.dem")),
        ("in/6.dem", &corpus.bytes("varied/hltv.dem")),
    ]);
    let run = Run::of(desk.command().current_dir(desk.path("in")).args(desk.list("in")).arg("--csv=demos"));
    let rows = rows(&run);
    assert_eq!(
        flags(&rows),
        [
            ("1_0020.23.dem", "", false),
            ("2_0020.21.dem", "time_mismatch", false),
            ("3.dem", "teleport", false),
            // Its jump key is held throughout, and jumps three times.
            ("4.dem", "settings gravity", false),
            ("5.dem", "damaged", false),
            ("6.dem", "", true),
        ]
    );
    let cells = ["player", "server_build", "run_time_s", "file_name_time_s", "teleports"]
        .map(|column| &rows[1][column]);
    assert_eq!((run.code, cells.map(String::as_str)), (1, ["g-Lp", "5999", "20.23", "20.21", "0"]));
    desk.run("in").says(
        1,
        &["6 inputs: 1 with no flag, 4 with flags, 1 not analysed", "says 20.21 s", "knife", "HLTV"],
    );
    desk.run("info in/1_0020.23.dem").says(0, &["sv_cheats 0, cl_lw 1", "25000", "Weapon: knife"]);
}

#[test]
fn every_input_has_a_row_in_the_terminal_the_csv_and_the_index() {
    let honest = timed_walk(&equipped(), |_, _| {});
    let desk = Desk::with(&[
        ("in/a [1]_0003.00.dem", &honest),
        ("in/b_0002.99.dem", &honest),
        ("in/c.dem", &honest[..honest.len() - 5000]),
        ("in/d_0001.00.dem", b""),
    ]);
    let run = desk.run("in --csv=demos");
    assert!(run.out.starts_with(
        "file,map,player,steam_id,server_build,run_time_s,file_name_time_s,fps_min,fps_mean,fps_max,teleports,pauses,flags,error,rules\n"
    ));
    let rows = rows(&run);
    let flags: Vec<_> = flags(&rows).into_iter().map(|(_, flags, has_error)| (flags, has_error)).collect();
    assert_eq!(flags, [("", false), ("time_mismatch", false), ("damaged", false), ("", true)]);
    assert_eq!(
        [&rows[0]["steam_id"], &rows[0]["fps_mean"], &rows[3]["file_name_time_s"]],
        [STEAM_ID, "100", "1"]
    );
    assert_eq!(desk.run("in --csv=demos --lang zh").out, run.out);

    let text = desk.run("in");
    text.says(1, &["time mismatch", "not analysed", "frames 98-398", "usp", "25000", "4.99 s", STEAM_ID]);
    assert!(text.out.ends_with("  kzdem report in -o reports --open\n"), "{text:?}");

    desk.run("report in -o out").says(1, &["index.html"]);
    let index = String::from_utf8(desk.get("out/index.html")).unwrap();
    let links: Vec<&str> =
        index.split("<a href=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert_eq!(links, ["a%20%5B1%5D_0003.00-report.html", "b_0002.99-report.html", "c-report.html"]);
    assert!(index.matches("<tbody").count() == 4 && index.contains(STEAM_ID) && !index.contains("in/"));
    for report in ["a [1]_0003.00", "b_0002.99", "c"] {
        assert!(
            !String::from_utf8(desk.get(&format!("out/{report}-report.html"))).unwrap().contains(STEAM_ID)
        );
    }
    assert!(!desk.run("in/b_0002.99.dem --all").out.contains(STEAM_ID));
}

#[test]
fn an_index_replaces_an_index_but_not_somebodys_page_and_names_stay_text() {
    let desk = Desk::with(&[("in/a.dem", &named_demo("corner", "<i>", b"=<script>\x1b")), ("in/b.dem", b"")]);
    desk.put("site/index.html", b"mine");
    for folder in ["out", "out", "site"] {
        desk.run(&format!("report in -o {folder}")).says(1, &["index.html"]);
    }
    assert_eq!(desk.list("out"), ["a-report.html", "index.html"]);
    assert!(
        desk.get("site/index.html") == b"mine"
            && desk.get("site/kzdem-index.html") == desk.get("out/index.html")
    );
    let index = String::from_utf8(desk.get("out/index.html")).unwrap();
    assert!(
        index.contains("&lt;script&gt;") && !["<script", "<i>", "\x1b"].iter().any(|raw| index.contains(raw))
    );
    assert!(rows(&desk.run("in --csv=demos"))[0]["player"].starts_with("'="));
}

#[test]
fn only_what_happens_during_the_run_is_flagged_and_its_frames_are_named() {
    let recorder = equipped();
    let teleport = |at: usize| {
        move |second, take: &mut Take| _ = (second == at).then(|| take.teleport([0.0, 900.0, 36.1].into()))
    };
    assert_eq!(differences(&timed_walk(&recorder, teleport(2))), json!([[["teleport"], [[199, 199]]]]));
    let outside = timed_walk(&recorder, |second, take| {
        if second == 4 {
            take.hold(5, W, Aim::Still)
                .teleport([0.0, 900.0, 36.1].into())
                .intervene(|player| player.gravity_factor = 0.5);
        }
    });
    assert_eq!(differences(&outside), json!([]));

    let in_third_second = |set: fn(&mut Player, bool)| {
        differences(&timed_walk(&recorder, |second, take| {
            _ = take.intervene(|player| set(player, second == 2))
        }))
    };
    let gravity = in_third_second(|player, is_on| player.gravity_factor = if is_on { 0.5 } else { 1.0 });
    assert_eq!(gravity, json!([[["gravity"], [[199, 298]]]]));
    let speed = in_third_second(|player, is_on| player.max_speed = if is_on { 260.0 } else { 250.0 });
    assert_eq!(speed, json!([[["settings"], [[199, 298]]]]));

    let mut armed = equipped();
    armed.weapons =
        [(0, "ak47"), (50, "knife"), (200, "scout"), (250, "usp")].map(|(at, name)| (at, name.into())).into();
    let desk = Desk::with(&[("a.dem", &timed_walk(&armed, |_, _| {}))]);
    desk.run("a.dem").says(0, &["holds scout, where", "(frames 200-249)", "Weapon: knife, scout, usp"]);
    assert_eq!(
        desk.run("info a.dem --json").json()["demo"]["setup"]["weapons"],
        json!(["ak47", "knife", "scout", "usp"])
    );
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn a_new_level_and_the_choice_of_a_team_are_no_teleport_and_no_noclip() {
    let file = corpus!().bytes("varied/level-change.dem");
    assert_eq!(differences(&file), json!([[["settings"], [[0, 2115]]], [["fps"], [[0, 2115]]]]));
    let analysis = analyse(&file);
    assert_eq!(analysis.timeline().coverage().teleports, 0);
    assert_eq!(analysis.frame(1100).unwrap().motion(), kzdem_analysis::Motion::Spectating);
}

#[test]
fn a_frame_rate_is_flagged_throughout_or_for_a_time() {
    let at = |msec: fn(usize) -> u8| {
        differences(&timed_walk(&equipped(), |second, take| take.msec = msec(second)))
    };
    for wrong in [at(|_| 5), at(|_| 11)] {
        assert_eq!(wrong, json!([[["fps"], [[98, 398]]]]));
    }
    // A fast second and a slow one leave the mean as it was.
    assert_eq!(at(|second| [10, 10, 5, 15, 10][second]), json!([[["fps"], [[198, 397]]]]));
}

#[test]
fn settings_are_flagged_for_the_frames_in_which_they_differ() {
    let settings = Settings { gravity: 400.0, air_accelerate: 100.0, ..Settings::default() };
    let changed = Recorder::default().record(walker(settings).hold(50, W, Aim::Still));
    assert_eq!(
        differences(&changed),
        json!([[["settings", "gravity"], [[0, 49]]], [["settings"], [[0, 49]]]])
    );

    let late = Recorder { late_settings_frames: 20, ..Recorder::default() };
    assert_eq!(differences(&late.record(walker(Settings::default()).hold(50, W, Aim::Still))), json!([]));

    let server = Server::with(&[b"Bob", b"Alice"])
        .sends(2, |packet| packet.cheats(false))
        .sends(100, |packet| packet.print(b"\"sv_cheats\" changed to \"1\"\n"))
        .sends(200, |packet| packet.print(b"\"sv_cheats\" changed to \"0\"\n"))
        .says(300, "\"sv_cheats\" changed to \"1\"")
        .sends(400, |packet| packet.user_info(&UserInfo { slot: 1, info: b"\\name\\Alice\\cl_lw\\0" }))
        .sends(500, |packet| packet.user_info(&UserInfo { slot: 0, info: b"\\name\\Bob\\cl_lw\\0" }));
    assert_eq!(
        differences(&server.demo()),
        json!([[["settings"], [[100, 199]]], [["settings"], [[500, 999]]]])
    );
}

#[test]
fn a_timer_that_was_paused_or_ran_slow_is_flagged() {
    let readings = [(100, 1), (120, 1), (220, 2), (320, 2), (420, 2), (520, 2), (620, 3), (720, 4), (820, 5)];
    let paused = Server::with(&[b"Bob"]).sets_clock(&readings).says(850, "You finished kz_a in 00:04.50");
    let slow = Server::with(&[b"Bob"]).says(100, "Timer started").says(900, "You finished kz_a in 00:07.00");
    let rows = rows(
        &Desk::with(&[("a.dem", &paused.demo()), ("b.dem", &slow.demo())]).run("a.dem b.dem --csv=demos"),
    );
    assert_eq!(flags(&rows), [("a.dem", "pause", false), ("b.dem", "time_mismatch", false)]);
    assert_eq!([&rows[0]["pauses"], &rows[1]["pauses"]], ["1", "0"]);
}

#[test]
fn the_run_that_the_name_gives_is_judged_and_a_chosen_range_has_no_name() {
    let two = (Server::with(&[b"Bob"]).says(100, "Timer started").says(300, "You finished kz_a in 00:02.00"))
        .says(400, "Timer started")
        .says(900, "You finished kz_a in 00:05.00")
        .demo();
    let desk = Desk::with(&[("a_0005.00.dem", &two), ("b_0004.00.dem", &two)]);
    let cells = |line: &str| -> Vec<[String; 3]> {
        let cells = |row: &Row| ["run_time_s", "file_name_time_s", "flags"].map(|column| row[column].clone());
        rows(&desk.run(line)).iter().map(cells).collect()
    };
    assert_eq!(cells(". --csv=demos"), [["5", "5", ""], ["2", "4", "time_mismatch"]]);
    assert_eq!(cells(". --csv=demos --frames 0-100"), [["1", "", ""], ["1", "", ""]]);
    assert!(!desk.run("b_0004.00.dem --time 1-2").out.contains("file name"));
    assert_eq!(
        desk.run("b_0004.00.dem --time 1-2 --json").json()["runs"][0]["matches_file_name"],
        Value::Null
    );
}

#[test]
fn a_time_in_a_name_is_read_in_its_usual_spellings() {
    let server =
        Server::with(&[b"Bob"]).says(100, "Timer started").says(900, "You finished kz_a in 01:20.23");
    let analysis = analyse(&server.demo());
    let runs = analysis.runs();
    let found = |name: &str| NamedTime::find(name, runs).map(|time| time.agrees_with(&runs[0]));
    let spellings = "0120.CC 00120.CC 0120.CC7 0120,CC 0120_CC 0120-CC 0120CC 01-20.CC 01_20.CC 1:20.CC 01.20.CC \
        01-20-CC 01_20_CC 1m20.CCs 1m20sCC 1M20.CC 80.CC 80.CCs 1分20.CC秒";
    for spelling in spellings.split_whitespace() {
        for (hundredths, agrees) in [("23", true), ("22", false), ("24", false)] {
            let time = spelling.replace("CC", hundredths);
            for name in [format!("kz_map2[h]_x_7_{time}.dem"), format!("Bob {time}.DEM.gz")] {
                assert_eq!(found(&name), Some(agrees), "{name}");
            }
        }
    }
    for (name, agrees) in
        [("a_0120.dem", true), ("a_0119.dem", false), ("a_1m20s.dem", true), ("a_0020.23 (2).dem", false)]
    {
        assert_eq!(found(name), Some(agrees), "{name}");
    }
    let others = "274_dcj.dem 255.12_lj.dem run_2023.12.25.dem 25.12.23.dem 2023.01.20.dem 3.1.80.23.dem 2024-01-05_18-30-11.dem demo_0001.dem \
        cs1.6_v1.20.dem gravity-0.5.dem surf-250fps.dem";
    for name in others.split_whitespace() {
        assert_eq!(found(name), None, "{name}");
    }
}

#[test]
fn a_demo_and_its_zip_are_told_apart() {
    let fixtures = Run::of(
        Desk::with(&[]).command().current_dir(env!("CARGO_MANIFEST_DIR")).args(["fixtures", "--csv"]),
    );
    let slides =
        rows(&fixtures).into_iter().filter(|row| row["kind"] == "slide" && row["file"].contains("slide_lj"));
    let files: Vec<String> = slides.map(|row| row["file"].replace('\\', "/")).collect();
    assert_eq!(files, ["fixtures/slide_lj.dem", "fixtures/slide_lj.zip/slide_lj.dem"]);

    let name = format!("{}.dem", "long_name_".repeat(7));
    let desk =
        Desk::with(&[(&format!("one/{name}"), &demo("corner")), (&format!("two/{name}"), &demo("corner"))]);
    desk.run(".").says(0, &["  1  …", "  2  two"]);
}
